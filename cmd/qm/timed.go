package main

import (
	"fmt"

	"quartermaster/core/chart"
	"quartermaster/core/check"
	"quartermaster/core/game"
	"quartermaster/core/notation"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// timed is a build order with its times, from the start of a game.
type timed struct {
	title   string
	race    game.Race
	opening []strategy.Step // as written, commands included
	steps   []sim.Step      // in the order of their starts
	finish  int32
	short   bool // of its last step, or of the goal that it is compared on
	remarks []string
}

func newTimed(title string, race game.Race, played check.Played) timed {
	order := timed{title: title, race: race, opening: played.Opening, steps: played.Steps, finish: lastEnd(played.Steps)}
	if played.SupplyAdded {
		order.remark("The file leaves supply to the bot, so it was added where the opening runs out")
	}
	return order
}

// timeStrategy simulates an opening. If a step can never start, the result holds those before it.
func timeStrategy(model *sim.Model, s *strategy.Strategy) (timed, error) {
	played, stuck := check.Play(model, s)
	if stuck != nil {
		stuck = verdict{stuck}
	}
	return newTimed(s.Name, s.Race, played), stuck
}

func lastEnd(steps []sim.Step) (end int32) {
	for _, s := range steps {
		end = max(end, s.End)
	}
	return end
}

func isCommand(s strategy.Step) bool { return s.Type == game.None }

func typesMade(opening []strategy.Step) []game.MetaType {
	return (&strategy.Strategy{Opening: opening}).Types()
}

func (t *timed) remark(format string, args ...any) {
	t.remarks = append(t.remarks, fmt.Sprintf(format, args...))
}

// compare remarks on how the finish stands to another order's, if there is one.
func (t *timed) compare(other *timed) {
	switch {
	case other == nil:
	case t.finish < other.finish:
		t.remark("%s sooner than the other order", duration(other.finish-t.finish))
	case t.finish > other.finish:
		t.remark("%s later than the other order", duration(t.finish-other.finish))
	default:
		t.remark("The same finish as the other order")
	}
}

func (t *timed) chart() chart.Order {
	return chart.Order{Title: t.title, From: sim.Start(t.race), Steps: t.steps, Finish: t.finish, Short: t.short}
}

// entries is the order as a strategy file lists it.
func (t *timed) entries() []string {
	if t.opening == nil {
		return each(typesOf(t.steps), notation.ConfigName)
	}
	var entries []string
	for _, step := range t.opening {
		entry := step.String()
		if !isCommand(step) && step.Location == "" {
			entry = notation.ConfigName(step.Type)
		}
		if step.Chained && len(entries) > 0 {
			entries[len(entries)-1] += " then " + entry
		} else {
			entries = append(entries, entry)
		}
	}
	return entries
}
