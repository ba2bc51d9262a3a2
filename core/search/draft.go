package search

import (
	"math"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// draft is a plan with its times and its score.
type draft struct {
	types     []game.MetaType
	times     []span
	gasNeeded int32
	score
}

type span struct{ start, end int32 }

func (d *draft) clear() {
	d.types, d.times, d.score = d.types[:0], d.times[:0], score{merit: math.MaxInt64, cost: math.MaxInt64}
}

// add appends the step that a state has just done.
func (d *draft) add(t game.MetaType, after *sim.State) {
	d.types = append(d.types, t)
	d.times = append(d.times, span{after.Frame(), after.End()})
}

// tally counts the steps of each type.
func (d *draft) tally() (made game.Counts) {
	for _, t := range d.types {
		made[t]++
	}
	return made
}

func (d *draft) copyFrom(other *draft) {
	d.types, d.times = append(d.types[:0], other.types...), append(d.times[:0], other.times...)
	d.gasNeeded, d.score = other.gasNeeded, other.score
}

// play times and scores the draft's types from the beginning, and reports whether they are legal.
func (p *problem) play(d *draft, state *sim.State, aim int32) bool {
	d.gasNeeded, d.times = p.gasNeeded(d.types), d.times[:0]
	p.rewind(state, d.gasNeeded)
	for _, t := range d.types {
		if state.Do(t) != sim.NoWait {
			return false
		}
		d.times = append(d.times, span{state.Frame(), state.End()})
	}
	d.score = p.judge(d, aim)
	return true
}
