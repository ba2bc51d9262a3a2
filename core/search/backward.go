package search

import (
	"slices"

	"quartermaster/core/game"
)

// task is a step with its tail: how long before the finish it has to start.
type task struct {
	tail int32
	t    game.MetaType
}

// backward schedules a set of steps as late as each can be. That spends money last, which leaves
// the most for workers first.
type backward struct {
	*problem
	existing [game.NumTypes][]machine
	machines [game.NumTypes][]machine
	neededBy game.Counts // how long before the finish the first of a type must be ready
	dues     []int32
	tasks    []task
	// limit, if set, is a finish for which to add producers to the design as they prove needed.
	limit int32
	aim   int32 // the finish that urgent items are counted back from
}

// schedule lists the steps, the longest tail first. Workers count only if they must be finished.
// Urgent items are counted back from aim, unless that is 0.
func (b *backward) schedule(d *design, steps *game.Counts, aim int32) []task {
	b.tasks, b.aim = b.tasks[:0], aim
	b.setUpMachines(steps)
	for _, t := range b.types {
		b.neededBy[t] = 0
	}
	if steps[d.last] > 0 {
		b.scheduleType(d, d.last, steps[d.last])
	}
	for _, t := range slices.Backward(b.types) {
		if steps[t] > 0 && t != b.refinery && t != d.last {
			b.scheduleType(d, t, steps[t])
		}
	}
	// Each type's tasks are already in order, and types nearly so.
	slices.Reverse(b.tasks)
	for i := 1; i < len(b.tasks); i++ {
		moving, j := b.tasks[i], i
		for ; j > 0 && b.tasks[j-1].tail < moving.tail; j-- {
			b.tasks[j] = b.tasks[j-1]
		}
		b.tasks[j] = moving
	}
	return b.tasks
}

// squeeze is schedule, but adds a producer to the design whenever a job would not fit before a finish.
func (b *backward) squeeze(d *design, steps *game.Counts, finish int32) []task {
	b.limit = finish
	defer func() { b.limit = 0 }()
	return b.schedule(d, steps, 0)
}

// findDues says how long before the finish each step of a type must be finished, the least first.
func (b *backward) findDues(t game.MetaType, count int32) []int32 {
	b.dues = append(b.dues[:0], make([]int32, count)...)
	for _, kind := range [...]game.MetaType{t, game.Larva} {
		i := 0
		for j := range b.machines[kind] {
			if m := &b.machines[kind][j]; m.isNew && (kind == t || t == game.Hatchery) {
				b.dues[i] = max(b.dues[i], m.tail)
				i++
			}
		}
	}
	slices.Sort(b.dues)
	if b.have.Total(t) == 0 {
		b.dues[count-1] = max(b.dues[count-1], b.neededBy[t])
	}
	return b.dues
}

func (b *backward) scheduleType(d *design, t game.MetaType, count int32) {
	k := &b.kinds[t]
	var later int32 // the tail of the next level
	for i, due := range b.findDues(t, count) {
		recipe, frames := k.recipe, k.frames
		due = max(due, b.urgency(d, t, count-int32(i)))
		if recipe.Method == game.Research {
			recipe = t.Recipe(b.have[t] + count - 1 - int32(i))
			due, frames = max(due, later), b.model.Duration(t, recipe)
		}
		tail := b.assign(d, t, recipe, due, frames)
		later = tail
		if t == b.depot {
			tail += d.early[t]
		}
		b.tasks = append(b.tasks, task{tail, t})
		for _, need := range recipe.Needs {
			b.neededBy[need] = max(b.neededBy[need], tail)
		}
	}
}

// urgency is how long before the finish the design wants the nth step of a type to be finished.
func (b *backward) urgency(d *design, t game.MetaType, nth int32) (due int32) {
	for i := range b.urgent {
		if item := &b.urgent[i]; item.Type == t && nth <= item.steps && b.aim > 0 {
			due = max(due, b.aim-item.target)
			if d.haste > 0 {
				due = b.aim - b.kinds[t].earliest
			}
		}
	}
	if value := b.kinds[t].value; value > 0 && d.haste > 0 && b.aim > 0 {
		if i := slices.IndexFunc(b.armies.enemy, func(m milestone) bool { return m.lead > (nth-1)*value }); i >= 0 {
			due = max(due, b.aim-b.armies.enemy[i].frame)
		}
	}
	if t != b.depot && t != b.provider {
		due += d.early[t]
	}
	return max(due, 0)
}

// assign gives a job to the producer on which it needs the least time, and returns its tail.
func (b *backward) assign(d *design, t game.MetaType, recipe *game.Recipe, due, frames int32) int32 {
	tail := due + frames
	for range max(1, recipe.Consumes) {
		m := b.choose(d, t, recipe)
		if m == nil {
			continue
		}
		start, tied := b.fit(m, recipe, due, frames)
		if b.limit > 0 && max(m.free+tied, b.kinds[t].earliest+start) > b.limit && start > tail {
			if added := b.addMachine(d, recipe, b.limit-tail); added != nil {
				m = added
				start, tied = b.fit(m, recipe, due, frames)
			}
		}
		tail, m.tail = max(tail, start), tied
		m.bare = m.bare && recipe.Method != game.Attach
	}
	return tail
}
