package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/record"
)

type playOptions struct {
	config    play.Config
	until     int32
	rough     bool
	recording string
	narrator  narrator
}

func playCommand() *cobra.Command {
	o := playOptions{config: play.Config{Options: production.DefaultOptions()}}
	cmd := &cobra.Command{
		Use:   "play FILE [STRATEGY]",
		Short: "Play a strategy in the arena, with the production manager",
		Long: `Play a strategy in the arena, a headless game that stands in for StarCraft. The production
manager runs the opening and then plans for the strategy's goals. Exits with 1 on a jam.`,
		Example: `  qm play examples/strategies.json "Gateway Expand" --until 10:00
  qm play examples/strategies.json "Hatchery Hydras" --rough --seed 7 --record game.qmrec`,
		Args:              needsFile,
		ValidArgsFunction: completeStrategy(1),
		RunE:              o.run,
	}
	flags := cmd.Flags()
	addClockFlag(cmd, &o.until, "until", "15:00", "`clock` time or frame at which the game ends")
	flags.BoolVar(&o.rough, "rough", false, "add random deaths, blocked sites, lost power, refused commands and cloaked enemies")
	flags.Uint32Var(&o.config.Options.Seed, "seed", 0, "seed of the search, and of --rough")
	flags.Int32Var(&o.config.Arena.Latency, "latency", game.UsualLatency, "`frames` from an order to its effect")
	flags.StringVar(&o.recording, "record", "", "record the game into a `file`, for qm replay")
	o.narrator.addFlags(cmd)
	return cmd
}

func (o *playOptions) run(cmd *cobra.Command, args []string) error {
	file, text, err := readStrategyFile(cmd, args[0])
	if err != nil {
		return err
	}
	if o.config.Strategy, err = pickStrategy(file, strings.Join(args[1:], " ")); err != nil {
		return err
	}
	if o.config.Arena.Latency < 1 {
		return fmt.Errorf("--latency must be from 1 to %d", arena.MaxLatency)
	}
	if o.rough {
		o.config.Arena.Chaos, o.config.Arena.Seed = arena.Rough(), uint64(o.config.Options.Seed)
	}
	g, err := play.New(o.config)
	if err != nil {
		return err
	}
	if o.recording == "" {
		return o.play(cmd, g)
	}
	if err := spare(o.recording, args[0]); err != nil {
		return err
	}
	// The same states give the same decisions, so a second manager can make the recording.
	twin, err := record.New(o.config.Options)
	if err != nil {
		return err
	}
	if _, err := twin.Do(record.Call{Op: record.UseStrategy, Source: text, File: file, Strategy: o.config.Strategy.Name}); err != nil {
		return err
	}
	if err := twin.Record(o.recording); err != nil {
		return err
	}
	g.Observe = func(state *game.State, _ production.Result) { _, _ = twin.Update(state) } // the first has accepted it
	return errors.Join(o.play(cmd, g), twin.TakeFailure(), twin.Close())
}

type summaryJSON struct {
	Kind                string `json:"kind"`
	Frame               int32  `json:"frame"`
	SupplyUsed          int32  `json:"supply_used"`
	SupplyTotal         int32  `json:"supply_total"`
	Workers             int32  `json:"workers"`
	ArmyValue           int32  `json:"army_value"`
	Minerals            int32  `json:"minerals"`
	Gas                 int32  `json:"gas"`
	SupplyBlockedFrames int32  `json:"supply_blocked_frames"`
	Jam                 string `json:"jam,omitempty"`
}

func (o *playOptions) play(cmd *cobra.Command, g *play.Game) (err error) {
	job, told := startJob(cmd), 0
	clock := func() string { return game.Clock(g.Arena.Frame()) }
	for frame := int32(0); err == nil && frame < o.until && job.advance(float64(frame)/float64(o.until), clock); frame++ {
		err = g.Step()
		for ; told < len(g.Timeline); told++ {
			o.narrator.tell(g.Timeline[told])
		}
		o.narrator.explain(frame, g.Manager)
	}
	stopped := job.finish()
	if _, jammed := errors.AsType[*play.JamError](err); jammed {
		err = no("production jammed")
	}
	s := g.Summary()
	asJSON := summaryJSON{"summary", s.Frame, s.SupplyUsed, s.SupplyTotal, s.Workers, s.ArmyValue, s.Minerals, s.Gas, s.SupplyBlockedFrames, s.Jam}
	return cmp.Or(o.narrator.conclude(cmd, s.String(), asJSON), err, stopped)
}

// spare refuses to write a file over the one that was read.
func spare(output, input string) error {
	to, toErr := os.Stat(output)
	from, fromErr := os.Stat(input)
	if toErr == nil && fromErr == nil && os.SameFile(to, from) {
		return fmt.Errorf("%s is the strategy file: record into another", output)
	}
	return nil
}
