package sim

import (
	"fmt"
	"sync"

	"quartermaster/core/game"
)

// Step is one item of a plan, with its predicted times.
type Step struct {
	Type       game.MetaType
	Start, End int32
	// The player's resources at Start, just before the step takes its share.
	Minerals, Gas           int32
	SupplyUsed, SupplyTotal int32
	// Wait is what the step waited for last, for Waited frames after the step before it started.
	Wait     Wait
	WaitsFor game.MetaType // the prerequisite or producer, if Wait is for one
	Waited   int32
}

// Describe is Do with an account of the step. For a step that can never start it returns a
// *StuckError with no Index, and the state is of no further use.
func (s *State) Describe(t game.MetaType) (Step, *StuckError) {
	r, before := s.rule(t), s.ledger
	gate, wait, waitsFor := s.Gate(t)
	if lack := s.Do(t); lack != NoWait {
		stuck := &StuckError{Type: t, Wait: lack}
		if t.Race() != s.rules.race {
			stuck.Wait = NotOurRace
		} else if lack == WaitPrerequisite || lack == WaitProducer {
			stuck.Wait, stuck.WaitsFor = wait, waitsFor
		}
		return Step{}, stuck
	}
	for s.rules.supplies.peek(s.cells, 0)>>stampShift <= s.frame {
		s.creditSupply()
	}
	step := Step{
		Type: t, Start: s.frame, End: s.lastEnd, Waited: s.frame - before.frame,
		Minerals: s.minerals/Scale + r.recipe.Minerals, Gas: s.gas/Scale + r.recipe.Gas,
		SupplyUsed: before.supplyUsed, SupplyTotal: s.supplyCredited,
	}
	switch {
	case step.Waited == 0:
	case gate == s.frame:
		step.Wait, step.WaitsFor = wait, waitsFor
	case r.gas > 0 && s.gas < max(s.gasRate, before.gasRate):
		step.Wait = WaitGas
	default:
		step.Wait = WaitMinerals
	}
	return step, nil
}

type workspace struct {
	rules Rules
	state State
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Run plays a plan, each step at the first frame where it can start. If one never can, Run returns
// the steps before it and a *StuckError.
func Run(m *Model, from *Position, plan []game.MetaType) ([]Step, error) {
	if len(plan) > MaxSteps {
		return nil, fmt.Errorf("the plan has %d steps; the limit is %d", len(plan), MaxSteps)
	}
	var room game.Counts
	for i, t := range plan {
		if t >= game.NumTypes {
			return nil, fmt.Errorf("step %d has an unknown type", i+1)
		}
		room[t]++
	}
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	if err := w.rules.Compile(m, from, &room); err != nil {
		return nil, err
	}
	w.rules.Reset(&w.state)
	steps := make([]Step, 0, len(plan))
	for i, t := range plan {
		step, stuck := w.state.Describe(t)
		if stuck != nil {
			stuck.Index = i
			return steps, stuck
		}
		steps = append(steps, step)
	}
	return steps, nil
}
