package sim

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
)

// Finish is the frame from which a goal's totals hold for good, counting finished things only.
// It is never before the position's frame, and is Never if the steps end short of the goal.
func Finish(from *Position, steps []Step, goal *game.Counts) (frame int32, met bool) {
	frame = from.Frame
	for t, count := range goal {
		if count > 0 {
			frame = max(frame, FinishOf(from, steps, game.MetaType(t), count))
		}
	}
	return frame, frame != Never
}

// FinishOf is Finish for a goal of one type.
func FinishOf(from *Position, steps []Step, t game.MetaType, count int32) int32 {
	type event struct{ order, amount int32 } // completions come before the starts of the same frame
	events := make([]event, 0, 128)
	counts := func(form game.MetaType) int32 {
		if slices.Contains(t.Family(), form) {
			return 1
		}
		return 0
	}
	var have int32
	finishes := func(made game.MetaType, frame, yield int32) {
		amount := yield*counts(made) - counts(made.EarlierForm())
		if frame <= from.Frame {
			have += amount
		} else if amount != 0 {
			events = append(events, event{2 * frame, amount})
		}
	}
	for i := range from.Things {
		thing := &from.Things[i]
		have += counts(thing.Type.EarlierForm())
		finishes(thing.Type, thing.DoneAt, 1)
	}
	for i := range steps {
		step, recipe := &steps[i], steps[i].Type.Recipe(0)
		finishes(step.Type, step.End, recipe.Yields)
		if recipe.Source == t && recipe.Consumes > 0 && recipe.Method != game.MorphBuilding {
			events = append(events, event{2*step.Start + 1, -recipe.Consumes})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.order, b.order) })
	since := from.Frame
	for _, e := range events {
		if have < count {
			since = e.order / 2
		}
		have += e.amount
	}
	if have < count {
		return Never
	}
	return since
}
