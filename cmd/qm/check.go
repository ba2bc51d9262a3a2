package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/check"
	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

type checkOptions struct {
	model       sim.Model
	notes, json bool
}

func checkCommand() *cobra.Command {
	var o checkOptions
	cmd := &cobra.Command{
		Use:   "check FILE [STRATEGY...]",
		Short: "Find the openings in a strategy file that jam, and how to fix them",
		Long: `Simulate every opening in a strategy file, or those named. Name each step that is misspelt,
jams, is supply-blocked or lacks a prerequisite, with the fix. Exits with 1 if there is one.`,
		Example:           "  qm check examples/strategies.json\n  qm check examples/strategies.json \"Factory Expand\" --json",
		Args:              needsFile,
		ValidArgsFunction: completeStrategy(strategy.MaxValues),
		RunE:              o.run,
	}
	addModelFlag(cmd, &o.model)
	cmd.Flags().BoolVar(&o.notes, "notes", false, "also say where openings that leave supply to the bot run out of it")
	addJSONFlag(cmd, &o.json)
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) error {
	file, _, err := readStrategyFile(cmd, args[0])
	if err != nil {
		return err
	}
	chosen, err := named(file, args[1:])
	if err != nil {
		return err
	}
	for _, warning := range file.Warnings {
		cmd.PrintErrln("warning:", warning)
	}
	reports := each(chosen, func(s *strategy.Strategy) check.Report { return check.Strategy(&o.model, file.Name, s) })
	var text strings.Builder
	var faulty int
	for _, report := range reports {
		for _, problem := range report.Problems {
			fmt.Fprintln(&text, problem)
		}
		for _, note := range report.Notes {
			if o.notes {
				fmt.Fprintln(&text, "note:", note)
			}
		}
		if !report.OK {
			faulty++
		}
	}
	var found error
	if faulty > 0 {
		found = no("problems in %d of %s", faulty, counted(len(reports), "opening"))
	} else {
		fmt.Fprintf(&text, "No problems in %s\n", counted(len(reports), "opening"))
	}
	if o.json {
		return cmp.Or(printLines(cmd, reports), found)
	}
	return cmp.Or(printText(cmd, text.String()), found)
}

// named picks strategies by name, faulty ones too. With no names it picks all.
func named(file *strategy.File, names []string) ([]*strategy.Strategy, error) {
	isNamed := func(name string) func(*strategy.Strategy) bool {
		return func(s *strategy.Strategy) bool { return game.Fold(s.Name) == game.Fold(name) }
	}
	if len(names) == 0 {
		return file.Strategies, nil
	}
	var chosen []*strategy.Strategy
	for _, name := range names {
		s, err := file.Find(name)
		if err != nil {
			i := slices.IndexFunc(file.Strategies, isNamed(name))
			if i < 0 {
				return nil, err
			}
			s = file.Strategies[i]
		}
		chosen = append(chosen, s)
	}
	return chosen, nil
}
