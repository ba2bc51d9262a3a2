package search

import (
	"slices"

	"quartermaster/core/game"
)

// edit is a step that the candidate has gained or lost.
type edit struct {
	t      game.MetaType
	change int32
}

// move makes the candidate a neighbour of the current plan, the same up to the cursor.
// It reports whether it found one that still reaches the goal.
func (a *annealer) move() bool {
	a.candidate.types, a.edits = append(a.candidate.types[:0], a.current.types...), a.edits[:0]
	if a.cursor == len(a.current.types) {
		return a.objective != Fastest && a.add()
	}
	switch dice := a.random.below(100); {
	case dice < 27:
		return a.swap()
	case dice < 38:
		return a.bringForward(1)
	case dice < 42:
		return a.bringForward(2 + a.random.below(3))
	case dice < 54:
		return a.putOff()
	case dice < 73:
		return a.add()
	case dice < 90:
		return a.remove(a.cursor) && a.reachesGoal(&a.made)
	default:
		return a.remove(a.cursor) && a.add()
	}
}

// undo takes the candidate's edits back out of the counts.
func (a *annealer) undo() {
	for _, e := range a.edits {
		a.made[e.t] -= e.change
	}
}

func (a *annealer) insert(at int, t game.MetaType) bool {
	if a.made[t] >= a.room[t] {
		return false
	}
	a.made[t]++
	a.edits = append(a.edits, edit{t, 1})
	a.candidate.types = slices.Insert(a.candidate.types, at, t)
	return true
}

func (a *annealer) remove(at int) bool {
	t := a.candidate.types[at]
	if a.made[t] <= a.must[t] {
		return false
	}
	a.made[t]--
	a.edits = append(a.edits, edit{t, -1})
	a.candidate.types = slices.Delete(a.candidate.types, at, at+1)
	return true
}

// add inserts an optional step at the cursor, with what it cannot go without.
func (a *annealer) add() bool {
	if len(a.optional) == 0 {
		return false
	}
	t := pick(a.random, a.optional)
	if a.objective == Economy && a.random.below(5) == 0 {
		t = a.worker
	}
	later := a.cursor + 1 + a.random.below(len(a.candidate.types)-a.cursor+1)
	var ok bool
	switch {
	case t == a.refinery && a.made[t] >= a.geysers+a.made[a.depot]*a.perBase:
		ok = a.insert(a.cursor, t) && a.insert(a.cursor, a.depot)
	case t.Is(game.IsAddon) && a.random.below(2) == 0:
		ok = a.insert(a.cursor, a.kinds[t].recipe.Source) && a.insert(later, t)
	default:
		ok = a.insert(a.cursor, t)
	}
	for ok && !a.reachesGoal(&a.made) {
		ok = len(a.edits) < 4 && a.insert(later, a.worker) // in place of a Drone that the goal counts on
	}
	return ok
}

// mendSupply adds a provider in time for a step that lacks supply.
func (a *annealer) mendSupply(blocked int) bool {
	if slices.Contains(a.edits, edit{a.provider, 1}) || slices.Contains(a.edits, edit{a.provider, -1}) {
		return false
	}
	c, at := &a.candidate, blocked
	for at > a.cursor && c.times[at-1].start+a.kinds[a.provider].frames > a.state.Frame() {
		at--
	}
	if !a.insert(at, a.provider) {
		return false
	}
	if next := slices.Index(c.types[blocked+1:], a.provider); next >= 0 {
		a.remove(blocked + 1 + next)
	}
	return true
}

// partner picks a later step of another type than the one at the cursor, most often a near one, or -1.
func (a *annealer) partner() int {
	plan := a.candidate.types
	reach := len(plan) - a.cursor - 1
	if a.random.below(2) == 0 {
		reach = min(reach, 4)
	}
	for i := a.cursor + 1 + a.random.below(max(reach, 1)); i < len(plan); i++ {
		if plan[i] != plan[a.cursor] {
			return i
		}
	}
	return -1
}

// bringForward moves a few later steps to the cursor.
func (a *annealer) bringForward(count int) bool {
	from := a.partner()
	if from < 0 {
		return false
	}
	stretch := a.candidate.types[a.cursor:min(from+count, len(a.candidate.types))]
	a.rotate(stretch, from-a.cursor)
	return true
}

// putOff moves the step at the cursor to a later place.
func (a *annealer) putOff() bool {
	to := a.partner()
	if to < 0 {
		return false
	}
	a.rotate(a.candidate.types[a.cursor:to+1], 1)
	return true
}

// rotate moves the first steps of a stretch that begins at the cursor to its end.
func (a *annealer) rotate(stretch []game.MetaType, first int) {
	was := a.current.types[a.cursor:][:len(stretch)]
	copy(stretch[copy(stretch, was[first:]):], was[:first])
}

func (a *annealer) swap() bool {
	plan, other := a.candidate.types, a.partner()
	if other < 0 {
		return false
	}
	plan[a.cursor], plan[other] = plan[other], plan[a.cursor]
	return true
}
