// Command qm plans, simulates, checks and charts Brood War build orders.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

const version = "0.1.0"

// Exit codes.
const (
	exitNo          = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// verdict is an error that answers a sound question with no, such as an impossible goal.
type verdict struct{ error }

func no(format string, args ...any) error { return verdict{fmt.Errorf(format, args...)} }

var errInterrupted = errors.New("interrupted")

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	cmd.PrintErrf("%s: %v\n", cmd.CommandPath(), err)
	switch {
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	case errors.As(err, new(verdict)):
		return exitNo
	}
	return exitBadInput
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "qm",
		Short: "Plan, simulate, check and chart Brood War build orders",
		Long: `Plan, simulate, check and chart Brood War build orders.

Exit codes:
    0  done
    1  the answer is no: an impossible goal, a missed deadline, a jam, a replay that differs
    2  bad usage, or input that cannot be read
  130  stopped by Ctrl-C, after printing the result so far`,
		Example: `  qm plan protoss dragoon=12 observer=1
  qm simulate "9 overlord, 12 hatch, 11 pool, 3 x ling" --chart hatch.html
  qm check examples/strategies.json`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(planCommand(), simulateCommand(), optimizeCommand(), checkCommand(), playCommand(), replayCommand(), typesCommand())
	for _, cmd := range root.Commands() {
		cmd.Flags().SortFlags = false
	}
	return root
}

// needsFile shows how a command is used if it is given no argument.
func needsFile(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return usageError(cmd)
	}
	return nil
}

func usageError(cmd *cobra.Command) error {
	return fmt.Errorf("usage: %s, as in\n%s", cmd.UseLine(), cmd.Example)
}
