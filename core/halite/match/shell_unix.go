//go:build unix

package match

import (
	"os"
	"os/exec"
	"syscall"
)

// shell prepares a command in a process group of its own, so that killAll reaches its children.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killAll(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }
