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
	cursor      int
	atCursor    sim.State
	state       sim.State
	aim         int32
	temperature int32 // in cost
	work        int64
}

// begin starts from a legal plan.
func (a *annealer) load(from *draft) {
	a.current.copyFrom(from)
	a.aim = from.finish - K[2]
	a.play(&a.current, &a.state, a.aim)
	a.work += int64(len(from.types))
	a.made = game.Counts{}
	for _, t := range from.types {
		a.made[t]++
	}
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
	added, removed, ok := a.move()
	if !ok {
		return false
	}
	a.made[added]++
	a.made[removed]--
	if a.reachesGoal(&a.made) && a.evaluate(a.current.cost+int64(a.temperature)*int64(a.random.exponential())>>8) {
		gasChanged := a.candidate.gasNeeded != a.current.gasNeeded
		a.current, a.candidate = a.candidate, a.current
		if gasChanged {
			a.restartSweep()
		}
		return true
	}
	a.made[added]--
	a.made[removed]++
	return false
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
		latest = a.current.finish + int32((limit-a.current.cost)/frameCost) + K[8]
	}
	c.times = slices.Grow(append(c.times[:0], a.current.times[:a.cursor]...), len(c.types))[:len(c.types)]
	state := &a.state
	state.CopyFrom(&a.atCursor)
	for i := a.cursor; i < len(c.types); i++ {
		t := c.types[i]
		if state.Do(t) != sim.NoWait || state.End() > latest || state.Frame()+a.kinds[t].chain > latest && state.Room(t)+1 == a.root.Room(t) {
			a.work += int64(i-a.cursor) + 1
			return false
		}
		c.times[i] = span{state.Frame(), state.End()}
	}
	a.work += int64(len(c.types)-a.cursor) + 2
	c.score = a.judge(c, state, a.aim)
	return c.cost <= limit
}
