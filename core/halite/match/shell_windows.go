package match

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shell passes the command line as it is, since cmd.exe has quoting rules of its own.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + command + `"`}
	return cmd
}

func killAll(p *os.Process) error {
	return errors.Join(exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run(), p.Kill())
}
