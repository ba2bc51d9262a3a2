package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// annealer improves a plan one move at a time. It sweeps the plan from front to back, changing it
// only from a cursor on, so the steps before the cursor are never simulated again.
type annealer struct {
	*problem
	random      *random
	current     draft
	candidate   draft
	made        game.Counts // in the current plan
	edits       []edit      // to made, by the candidate
	cursor      int
	atCursor    sim.State
	state       sim.State
	aim         int32
	temperature int32 // in cost
	work        int64
}

// finishAllowance is how much later a plan may finish and still cost less, by having fewer late steps.
const finishAllowance = 64

// load starts from a legal plan, and presses on the steps that end within a margin of its finish.
func (a *annealer) load(from *draft, margin int32) {
	a.current.copyFrom(from)
	a.aim = from.finish - margin
	a.play(&a.current, &a.state, a.aim)
	a.work += int64(len(from.types))
	a.made = from.tally()
	a.restartSweep()
}

func (a *annealer) restartSweep() {
	a.cursor = 0
	a.rewind(&a.atCursor, a.current.gasNeeded)
}

// step tries one move at the cursor, and reports whether it was accepted.
func (a *annealer) step() bool {
	a.work += 2
	if a.cursor < len(a.current.types) {
		a.atCursor.Do(a.current.types[a.cursor])
		a.cursor++
	} else {
		a.restartSweep()
	}
	if !a.move() || !a.evaluate(a.current.cost+int64(a.temperature)*int64(a.random.exponential())>>8) {
		a.undo()
		return false
	}
	gasChanged := a.candidate.gasNeeded != a.current.gasNeeded
	a.current, a.candidate = a.candidate, a.current
	if gasChanged {
		a.restartSweep()
	}
	return true
}

// evaluate times the candidate, and reports whether it is legal and costs no more than the limit.
func (a *annealer) evaluate(limit int64) bool {
	c := &a.candidate
	if c.gasNeeded = a.gasNeeded(c.types); c.gasNeeded != a.current.gasNeeded {
		a.work += int64(len(c.types))
		return a.play(c, &a.state, a.aim) && c.cost <= limit
	}
	latest := sim.Never
	if a.objective == Fastest && len(a.urgent) == 0 {
		latest = a.current.finish + int32((limit-a.current.cost)/frameCost) + finishAllowance
	}
	c.times = slices.Grow(append(c.times[:0], a.current.times[:a.cursor]...), len(c.types))[:len(c.types)]
	state := &a.state
	state.CopyFrom(&a.atCursor)
	for i := a.cursor; i < len(c.types); i++ {
		t := c.types[i]
		if lack := state.Do(t); lack != sim.NoWait || state.Frame()+a.kinds[t].chain > latest && a.tooLate(state, t, latest) {
			a.charge(i - a.cursor + 1)
			return lack == sim.WaitSupply && len(a.edits) > 0 && a.mendSupply(i) && a.evaluate(limit)
		}
		c.times[i] = span{state.Frame(), state.End()}
	}
	a.charge(len(c.types) - a.cursor + 2)
	a.work += a.judgingWork(c)
	c.score = a.judge(c, a.aim)
	return c.cost <= limit
}

// charge counts the work of simulating from the cursor: its steps, or its changes of income if more.
func (a *annealer) charge(steps int) {
	a.work += int64(max(steps, int(a.state.Passed()-a.atCursor.Passed())))
}

// tooLate reports whether the step just done rules out a finish by a frame.
func (a *annealer) tooLate(state *sim.State, t game.MetaType, finish int32) bool {
	nth := a.root.Room(t) - state.Room(t)
	return nth <= a.must[t] && (nth == 1 || state.End() > finish)
}
