package check

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/strategy"
)

// added is the origin of a step that a fix brought in.
const added = -1

// draft is an opening being mended. Its methods return a changed copy.
type draft struct {
	steps   []strategy.Step
	origins []int // each step's index in the opening as written
}

func newDraft(opening []strategy.Step) draft {
	d := draft{slices.Clone(opening), make([]int, len(opening))}
	for i := range d.origins {
		d.origins[i] = i
	}
	return d
}

func (d draft) insert(at int, step strategy.Step, origin int) draft {
	step.Chained = false
	return draft{slices.Insert(slices.Clip(d.steps), at, step), slices.Insert(slices.Clip(d.origins), at, origin)}
}

func (d draft) remove(at int) draft {
	return draft{slices.Concat(d.steps[:at], d.steps[at+1:]), slices.Concat(d.origins[:at], d.origins[at+1:])}
}

func (d draft) moveUp(from, to int) draft {
	return d.remove(from).insert(to, d.steps[from], d.origins[from])
}

// next finds the first step after i that makes a type, or -1.
func (d draft) next(i int, t game.MetaType) int {
	for i++; i < len(d.steps); i++ {
		if d.steps[i].Type == t {
			return i
		}
	}
	return -1
}

// last finds the last step before i that passes a test, or -1.
func (d draft) last(i int, test func(*strategy.Step) bool) int {
	for i--; i >= 0 && !test(&d.steps[i]); i-- {
	}
	return i
}
