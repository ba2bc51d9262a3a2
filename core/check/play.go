package check

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// Played is an opening with its times.
type Played struct {
	Opening     []strategy.Step // commands included
	Steps       []sim.Step      // in the order of their starts
	SupplyAdded bool            // Opening has providers that the strategy leaves to its bot
}

// PlayOpening is Simulate with the steps in the order of their starts.
func PlayOpening(m *sim.Model, race game.Race, opening []strategy.Step) (Played, error) {
	steps, err := Simulate(m, race, opening)
	slices.SortStableFunc(steps, func(a, b sim.Step) int { return cmp.Compare(a.Start, b.Start) })
	return Played{Opening: opening, Steps: steps}, err
}

// Play times a strategy's opening, with any supply that it leaves to its bot. If a step can never
// start, the result holds those before it, and the error gives the fix if one is known.
func Play(m *sim.Model, s *strategy.Strategy) (Played, error) {
	played, stuck := PlayOpening(m, s.Race, s.Opening)
	if stuck == nil {
		return played, nil
	}
	report := Strategy(m, "", s)
	if i := slices.IndexFunc(report.Problems, func(p Problem) bool { return p.Kind != SupplyBlock }); i >= 0 {
		problem := report.Problems[i]
		problem.Strategy = ""
		return played, problem
	}
	if report.Mended == nil {
		return played, stuck
	}
	played, err := PlayOpening(m, s.Race, report.Mended)
	played.SupplyAdded = true
	return played, err
}
