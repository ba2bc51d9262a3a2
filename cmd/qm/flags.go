package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// parsedFlag is a flag whose text a function turns into a value.
type parsedFlag[T any] struct {
	value *T
	text  string
	parse func(string) (T, error)
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return "value" }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.value, err = f.parse(text)
	return err
}

// addFlag declares a parsed flag. The usage names its argument in backquotes; choices complete it.
func addFlag[T any](cmd *cobra.Command, value *T, parse func(string) (T, error), name, initial, usage string, choices ...string) {
	flag := &parsedFlag[T]{value: value, parse: parse}
	if initial != "" {
		must(flag.Set(initial))
	}
	cmd.Flags().Var(flag, name, usage)
	completeFlag(cmd, name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	must(cmd.RegisterFlagCompletionFunc(name, complete))
}

// must is for mistakes in this program, which no input can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func addModelFlag(cmd *cobra.Command, model *sim.Model) {
	addFlag(cmd, model, sim.ParseModel, "model", "realistic", "economy `model`: realistic, or classic as in BOSS", "realistic", "classic")
}

func addClockFlag(cmd *cobra.Command, frame *int32, name, initial, usage string) {
	addFlag(cmd, frame, game.ParseClock, name, initial, usage)
}

func addJSONFlag(cmd *cobra.Command, on *bool) {
	cmd.Flags().BoolVar(on, "json", false, "print JSON, one object a line")
}

// parseCount reads a whole number that is not negative.
func parseCount(text string) (int32, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%.40q is no count: write a whole number, such as 12", text)
	}
	return int32(n), nil
}
