package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the output shown in the docs")

const (
	repository = "../.."
	beQM       = "QM_TEST_BE_QM"
)

// TestMain lets the test binary stand in for qm in a shell.
func TestMain(m *testing.M) {
	if os.Getenv(beQM) != "" {
		main()
	}
	os.Exit(m.Run())
}

// shell is a scratch folder that looks like a built checkout, with qm on the path.
type shell string

func newShell(t *testing.T) shell {
	folder := t.TempDir()
	self, err := os.Executable()
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(filepath.Join(folder, "build"), 0o777))
	require.NoError(t, os.Symlink(self, filepath.Join(folder, "build/qm")))
	for _, name := range []string{"examples", "bench"} {
		require.NoError(t, os.CopyFS(filepath.Join(folder, name), os.DirFS(filepath.Join(repository, name))))
	}
	return shell(folder)
}

var (
	callsQM  = regexp.MustCompile(`(^|[|&;] *| -- )((\./)?build/)?qm `)
	exitNote = regexp.MustCompile(`# exits (\d+)$`)
)

// run returns the lines that a command prints. It must exit with 0, or as its comment says.
func (s shell) run(t *testing.T, line string) []string {
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir = string(s)
	cmd.Env = append(os.Environ(), beQM+"=1", "PATH="+filepath.Join(string(s), "build")+":"+os.Getenv("PATH"))
	output, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		require.NoError(t, err)
	}
	want := "0"
	if note := exitNote.FindStringSubmatch(line); note != nil {
		want = note[1]
	}
	assert.Equal(t, want, fmt.Sprint(cmd.ProcessState.ExitCode()), "exit code of %s\n%s", line, output)
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' })
}

// runPage runs the qm commands in a page's sh and console blocks, and returns the page with their
// true output. A line "..." stands for the middle of an output.
func runPage(t *testing.T, page string) (rewritten string, commands int) {
	s, language := newShell(t), ""
	var out []string
	for lines := strings.Split(page, "\n"); len(lines) > 0; {
		line := lines[0]
		out, lines = append(out, line), lines[1:]
		for language != "" && strings.HasSuffix(line, `\`) {
			line += "\n" + lines[0]
			out, lines = append(out, lines[0]), lines[1:]
		}
		command, prompted := strings.CutPrefix(line, "$ ")
		if name, isFence := strings.CutPrefix(line, "```"); isFence {
			language = name
		} else if (language == "sh" || language == "console" && prompted) && callsQM.MatchString(command) {
			commands++
			if output := s.run(t, command); prompted {
				end := slices.IndexFunc(lines, func(l string) bool { return l == "```" || strings.HasPrefix(l, "$ ") })
				out, lines = append(out, elide(output, lines[:end])...), lines[end:]
			}
		}
	}
	return strings.Join(out, "\n"), commands
}

// elide leaves out of an output what the page leaves out.
func elide(output, shown []string) []string {
	head := slices.IndexFunc(shown, func(line string) bool { return strings.TrimSpace(line) == "..." })
	if head < 0 || len(output) < len(shown) {
		return output
	}
	return slices.Concat(output[:head], shown[head:head+1], output[len(output)-(len(shown)-head-1):])
}

func TestDocumentedExamplesRunAndPrintWhatIsShown(t *testing.T) {
	var total int
	for _, pattern := range []string{"README.md", "docs/*.md", "bench/README.md"} {
		paths, err := filepath.Glob(filepath.Join(repository, pattern))
		require.NoError(t, err)
		for _, path := range paths {
			page, err := os.ReadFile(path)
			require.NoError(t, err)
			rewritten, commands := runPage(t, string(page))
			if total += commands; *update && rewritten != string(page) {
				require.NoError(t, os.WriteFile(path, []byte(rewritten), 0o666))
			} else if rewritten != string(page) {
				assert.Equal(t, strings.Split(string(page), "\n"), strings.Split(rewritten, "\n"), "%s is out of date: run make docs", path)
			}
		}
	}
	assert.Greater(t, total, 10)
}

func TestHelpExamplesRun(t *testing.T) {
	s, root := newShell(t), rootCommand()
	for _, cmd := range append(root.Commands(), root) {
		require.NotEmpty(t, cmd.Example, cmd.Name())
		for line := range strings.Lines(cmd.Example) {
			assert.NotEmpty(t, s.run(t, strings.TrimSpace(line)))
		}
	}
}
