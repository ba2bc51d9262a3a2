package search

import (
	"slices"

	"quartermaster/core/game"
)

// move writes a neighbour of the current plan, the same up to the cursor, to the candidate.
// It returns the types that it added and removed, which may be None.
func (a *annealer) move() (added, removed game.MetaType, ok bool) {
	plan, at := append(a.candidate.types[:0], a.current.types...), a.cursor
	defer func() { a.candidate.types = plan }()
	if at == len(plan) {
		added = a.addable()
		plan = append(plan, added)
		return added, game.None, added != game.None
	}
	here := plan[at]
	switch dice := int32(a.random.below(100)); {
	case dice < 25:
		from := a.partner(plan)
		if from < 0 {
			return
		}
		t := plan[from]
		copy(plan[at+1:from+1], plan[at:from])
		plan[at] = t
	case dice < 50:
		to := a.partner(plan)
		if to < 0 {
			return
		}
		copy(plan[at:to], plan[at+1:to+1])
		plan[to] = here
	case dice < 62:
		other := a.partner(plan)
		if other < 0 {
			return
		}
		plan[at], plan[other] = plan[other], plan[at]
	case dice < 78:
		if added = a.addable(); added == game.None {
			return
		}
		plan = slices.Insert(plan, at, added)
	case dice < 92:
		if a.made[here] <= a.must[here] {
			return
		}
		removed, plan = here, slices.Delete(plan, at, at+1)
	default:
		if added = a.addable(); added == game.None || added == here || a.made[here] <= a.must[here] {
			return game.None, game.None, false
		}
		removed, plan[at] = here, added
	}
	return added, removed, true
}

// partner picks a later step of another type than the one at the cursor, most often a near one, or -1.
func (a *annealer) partner(plan []game.MetaType) int {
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

// addable picks an optional type that there is room for, or None.
func (a *annealer) addable() game.MetaType {
	if len(a.optional) == 0 {
		return game.None
	}
	t := pick(a.random, a.optional)
	if a.random.below(3) == 0 {
		t = a.worker
	}
	if a.made[t] >= a.room[t] {
		return game.None
	}
	return t
}
