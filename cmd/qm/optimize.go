package main

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"quartermaster/core/check"
	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

type optimizeOptions struct {
	model  sim.Model
	budget budget
	output output
}

func optimizeCommand() *cobra.Command {
	var o optimizeOptions
	cmd := &cobra.Command{
		Use:     "optimize {FILE STRATEGY | ORDER}",
		Aliases: []string{"optimise"},
		Short:   "Find a faster order for the same steps",
		Long: `Find an order for an opening's steps in which the last of them is finished sooner. Nothing is
added or dropped, and locations and commands stay with their steps. If no order is found to be
faster, the opening is printed as it is. To add workers or producers, use "qm plan".

` + orderHelp,
		Example: `  qm optimize examples/strategies.json "Gateway Expand" --chart faster.html
  qm optimize "9 pylon, 11 gate, 13 gas, 14 core, 14 dragoon" --format config`,
		ValidArgsFunction: completeStrategy(1),
		RunE:              o.run,
	}
	addModelFlag(cmd, &o.model)
	o.budget.addFlags(cmd)
	o.output.addFlags(cmd)
	return cmd
}

type optimizedJSON struct {
	orderJSON
	OriginalFinish int32    `json:"original_finish"`
	Saved          int32    `json:"saved"`
	Entries        []string `json:"entries"`
}

func (o *optimizeOptions) run(cmd *cobra.Command, args []string) error {
	s, err := readOperands(cmd, args)
	if err != nil {
		return err
	}
	original, err := timeStrategy(&o.model, s)
	if err != nil {
		return err
	}
	best, stopped := o.improve(cmd, original)
	if stopped != nil && !errors.Is(stopped, errInterrupted) {
		return stopped
	}
	saved := original.finish - best.finish
	if best.remarks = original.remarks; saved > 0 {
		best.remark("Finishes at %s instead of %s: %s saved", moment(best.finish), game.Clock(original.finish), duration(saved))
		if now, before := firstFighter(best.steps), firstFighter(original.steps); now != before {
			best.remark("The first army unit is out at %s instead of %s", game.Clock(now), game.Clock(before))
		}
	} else {
		best.remark("Finishes at %s; no faster order was found", moment(best.finish))
	}
	original.title += ", as written"
	asJSON := optimizedJSON{newOrderJSON(answerFor(&best), &best), original.finish, saved, best.entries()}
	return cmp.Or(o.output.show(cmd, best, asJSON, &original), stopped)
}

// firstFighter is when the first army unit is finished, which a faster end may well put off.
func firstFighter(steps []sim.Step) int32 {
	first := sim.Never
	for _, s := range steps {
		if s.Type.IsArmy() {
			first = min(first, s.End)
		}
	}
	return first
}

// improve returns the fastest order found, or the original. The planner knows nothing of commands,
// so each of its plans is timed again with them, and kept only if it is really faster.
func (o *optimizeOptions) improve(cmd *cobra.Command, original timed) (timed, error) {
	best := original
	fixed, opening := fixedPart(&o.model, original.race, original.opening)
	rest := original.opening[fixed:]
	if len(typesMade(rest)) == 0 {
		return best, nil
	}
	request := &search.Request{
		Model: o.model, From: sim.Start(original.race), Opening: opening, Hint: typesMade(rest),
		Objective: search.Fastest, Limits: search.Limits{Reorder: true},
	}
	_, err := o.budget.search(cmd, request, func(result *search.Result) {
		if len(result.Steps) != len(request.Hint) {
			return
		}
		steps := slices.Concat(original.opening[:fixed], rearrange(rest, result.Types()))
		if played, err := check.PlayOpening(&o.model, original.race, steps); err == nil && lastEnd(played.Steps) < best.finish {
			best = newTimed(original.title, original.race, played)
		}
	})
	return best, err
}

// fixedPart is how many steps stay in place because of extractor tricks, which the planner cannot
// play: all up to the supply that covers the last one. It also returns an opening that the planner
// can play in their place.
func fixedPart(model *sim.Model, race game.Race, opening []strategy.Step) (int, []game.MetaType) {
	isTrick := func(s strategy.Step) bool { return s.Command.Kind == strategy.ExtractorTrick }
	var plain, tricked []game.MetaType
	for i, step := range opening {
		if !slices.ContainsFunc(opening[i:], isTrick) {
			standIn := slices.Concat(plain, tricked)
			if _, err := sim.Run(model, sim.Start(race), standIn); err == nil {
				return i, standIn
			}
		}
		if isTrick(step) {
			tricked = append(tricked, step.Makes())
		} else if !isCommand(step) {
			plain = append(plain, step.Type)
		}
	}
	return len(opening), nil
}

// rearrange puts an opening's steps in the order of a plan that has the same types. A command
// follows the step that it followed, but never overtakes another command unless it is chained.
func rearrange(opening []strategy.Step, plan []game.MetaType) []strategy.Step {
	var places [game.NumTypes][]int
	for i, t := range plan {
		places[t] = append(places[t], i)
	}
	type placed struct{ place, origin int }
	order := make([]placed, len(opening))
	lastStep, lastCommand := -1, -1
	for i, step := range opening {
		switch {
		case !isCommand(step):
			lastStep, places[step.Type] = places[step.Type][0], places[step.Type][1:]
			order[i] = placed{lastStep, i}
		case step.Chained && i > 0:
			order[i] = placed{order[i-1].place, i}
		default:
			lastCommand = max(lastCommand, lastStep)
			order[i] = placed{lastCommand, i}
		}
	}
	slices.SortStableFunc(order, func(a, b placed) int { return cmp.Compare(a.place, b.place) })
	previous := -1
	return each(order, func(p placed) strategy.Step {
		step := opening[p.origin]
		step.Chained = step.Chained && previous == p.origin-1
		step.Background = step.Background && step.Chained && isCommand(step)
		previous = p.origin
		return step
	})
}
