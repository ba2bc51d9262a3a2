package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/record"
)

func replayCommand() *cobra.Command {
	var n narrator
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Reproduce every decision of a recorded game",
		Long: `Make a recorded game's calls again, without the game, and compare each decision with the recorded
one. A file that a crash cut short is replayed as far as it goes. Exits with 1 if a decision differs.`,
		Example: `  qm play examples/strategies.json "Factory Expand" --until 5:00 --quiet --record game.qmrec
  qm replay game.qmrec --explain 3:30`,
		Args: cobra.MatchAll(needsFile, cobra.MaximumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error { return replay(cmd, args[0], &n) },
	}
	n.addFlags(cmd)
	return cmd
}

type replayJSON struct {
	Kind string `json:"kind"`
	record.Report
}

// replay prints as it goes, which shows its progress.
func replay(cmd *cobra.Command, path string, n *narrator) error {
	in, err := open(cmd, path)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	report, err := record.Replay(in, func(f *record.Frame) error {
		s := &f.State
		bank := play.Resources{Minerals: s.Minerals, Gas: s.Gas, SupplyUsed: s.SupplyUsed, SupplyTotal: s.SupplyTotal}
		for _, event := range f.Result.Events {
			n.tell(play.Entry{Event: event, Resources: bank})
		}
		n.explain(s.Frame, f.Manager)
		return n.flush(cmd)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	summary := fmt.Sprintf("Replayed %s up to %s, with %s and %s", counted(report.Frames, "frame"), game.Clock(report.LastFrame),
		counted(report.Orders, "order"), counted(report.Events, "event"))
	if report.Truncated {
		summary += "\nThe recording was cut short there"
	}
	var differs error
	if report.Difference == "" {
		summary += "\nEvery decision was reproduced"
	} else {
		differs = no("a decision differs from the recorded one: %s", report.Difference)
	}
	return cmp.Or(n.conclude(cmd, summary, replayJSON{"summary", report}), differs)
}
