package search

import (
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// prover tries every list of the goal's types, workers, supply, refineries and depots, leaving out
// only those that the bound shows cannot beat the best plan. Reaching the end proves that plan optimal.
type prover struct {
	bounder
	states   [proofDepth + 1]sim.State // before each step of the path
	path     []choice
	made     game.Counts
	plan     draft
	work     int64
	progress progress
}

// choice is one step of the list being tried.
type choice struct {
	index  int   // in types
	finish int32 // of the steps so far that the goal needs
}

type progress uint8

const (
	underWay progress = iota
	proven
	abandoned
)

const (
	// maxProofSteps is the largest goal, in the steps that it needs, for which a proof is worth trying.
	maxProofSteps = 12
	// proofDepth bounds the lists tried. A longer one that the bound cannot rule out ends the attempt.
	proofDepth = 30
	nodeWork   = 12
)

// worthProving reports whether trying every list could end in time, and would settle the matter.
func (p *problem) worthProving() bool {
	return p.objective == Fastest && p.least.total <= maxProofSteps && !p.manageGas && !p.limits.Reorder
}

func (p *prover) prepare(problem *problem, wanted bool) {
	p.bounder.prepare(problem)
	p.work, p.progress = 0, abandoned
	if wanted && p.worthProving() && len(p.urgent) == 0 && p.floor == p.earliestFloor && !p.loadsAmmunition() {
		p.states[0].CopyFrom(&p.root)
		p.made, p.path, p.progress = game.Counts{}, append(p.path[:0], choice{-1, p.floor}), underWay
	}
}

// loadsAmmunition marks the goals that have two roads, more holders or larger ones, where the
// planner knows only one.
func (p *problem) loadsAmmunition() bool { return p.must[game.Scarab]+p.must[game.Interceptor] > 0 }

// firstAmmunition is the earliest that any of it can be finished, by either road.
func (p *problem) firstAmmunition() (frame int32) {
	for _, t := range [...]game.MetaType{game.Interceptor, game.Scarab} {
		if k := &p.kinds[t]; p.must[t] > 0 && p.have[k.recipe.Source] == 0 {
			frame = max(frame, k.earliest+k.frames)
		}
	}
	return frame
}

// step tries one more list. It returns it if it may reach the goal before a frame.
func (p *prover) step(before int32) *draft {
	p.work++
	depth := len(p.path) - 1
	at := &p.path[depth]
	if at.index++; at.index == len(p.types) {
		if p.path = p.path[:depth]; depth == 0 {
			p.progress = proven
		} else {
			p.made[p.types[p.path[depth-1].index]]--
		}
		return nil
	}
	if depth == proofDepth {
		p.progress = abandoned
		return nil
	}
	t, next, finish := p.types[at.index], &p.states[depth+1], at.finish
	next.CopyFrom(&p.states[depth])
	if p.made[t] >= p.allowed(t, proofDepth) || next.Do(t) != sim.NoWait {
		return nil
	}
	if p.made[t] < int32(p.quota[t]) {
		finish = max(finish, next.End())
	}
	if max(finish, next.Frame()) >= before {
		return nil
	}
	p.work += nodeWork
	if p.made[t]++; p.complete() {
		p.made[t]--
		return p.found()
	}
	if p.lowest(next, &p.made, before) < before {
		p.path = append(p.path, choice{-1, finish})
	} else {
		p.made[t]--
	}
	return nil
}

func (p *prover) found() *draft {
	p.plan.clear()
	for _, c := range p.path {
		p.plan.types = append(p.plan.types, p.types[c.index])
	}
	p.play(&p.plan, &p.states[len(p.path)], sim.Never)
	return &p.plan
}

func (p *prover) complete() bool {
	for _, t := range p.types {
		if p.made[t] < p.must[t] {
			return false
		}
	}
	return p.reachesGoal(&p.made)
}
