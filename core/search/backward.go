package search

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// task is a step with its tail: how long before the finish it has to start.
type task struct {
	tail int32
	t    game.MetaType
}

// machine is a producer being scheduled backward from the finish.
type machine struct {
	free  int32         // the first frame at which it could work
	tail  int32         // how long before the finish its work so far begins
	addon game.MetaType // that it has or will get
	isNew bool
	bare  bool // its add-on is still to be scheduled
}

// backward schedules a set of steps as late as each can be. That spends money last, which leaves
// the most for workers first.
type backward struct {
	*problem
	existing [game.NumTypes][]machine
	machines [game.NumTypes][]machine
	sources  []game.MetaType // the kinds of machine
	neededBy game.Counts     // how long before the finish the first of a type must be ready
	dues     []int32
	tasks    []task
}

// survey finds the producers that exist when planning begins.
func (b *backward) survey(p *problem) {
	for _, kind := range b.sources {
		b.existing[kind], b.machines[kind] = b.existing[kind][:0], b.machines[kind][:0]
	}
	b.problem, b.sources = p, b.sources[:0]
	for _, t := range p.types {
		recipe := p.kinds[t].recipe
		kind := machineKind(recipe)
		if kind == game.None {
			continue
		}
		if !slices.Contains(b.sources, kind) {
			b.sources = append(b.sources, kind)
		}
		// Each type sees the producers that suit it, so together they show which have add-ons.
		b.dues = p.root.Producers(b.dues[:0], t)
		for i, free := range b.dues {
			if kind != game.Larva {
				free = max(free, p.begin)
			}
			if i >= len(b.existing[kind]) {
				b.existing[kind] = append(b.existing[kind], machine{free: free})
			}
		}
	}
	for _, t := range p.types {
		for _, addon := range [...]game.MetaType{t, p.kinds[t].recipe.Attached} {
			if addon.Is(game.IsAddon) {
				b.fitExisting(addon)
			}
		}
	}
}

func (b *backward) fitExisting(addon game.MetaType) {
	parents := b.existing[addon.Recipe(0).Source]
	for i := range min(int(b.have[addon]), len(parents)) {
		if addon == game.MachineShop || addon == game.ControlTower {
			parents[len(parents)-1-i].addon = addon
		}
	}
}

// machineKind is the key under which a recipe's producers are kept.
func machineKind(recipe *game.Recipe) game.MetaType {
	if recipe.Method == game.Construct {
		return game.None
	}
	return recipe.Source
}

// schedule lists the steps, the longest tail first. Workers count only if they must be finished.
func (b *backward) schedule(d *design, steps *game.Counts) []task {
	b.tasks = b.tasks[:0]
	b.setUpMachines(steps)
	for _, t := range b.types {
		b.neededBy[t] = 0
	}
	for _, t := range slices.Backward(b.types) {
		if steps[t] > 0 && t != b.provider && t != b.refinery {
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

func (b *backward) setUpMachines(steps *game.Counts) {
	for _, kind := range b.sources {
		source := kind
		if kind == game.Larva {
			source = game.Hatchery
		}
		machines, k := append(b.machines[kind][:0], b.existing[kind]...), &b.kinds[source]
		for range steps[source] {
			machines = append(machines, machine{free: k.earliest + k.frames, isNew: true})
		}
		if kind == game.Larva {
			for i := range machines {
				machines[i].tail = -game.MaxLarvae * b.model.LarvaPeriod
			}
		}
		b.machines[kind] = machines
	}
	for _, t := range b.types {
		if t.Is(game.IsAddon) {
			parents, left := b.machines[b.kinds[t].recipe.Source], steps[t]
			for i := 0; i < len(parents) && left > 0; i++ {
				if parents[i].addon == game.None {
					parents[i].addon, parents[i].bare = t, true
					left--
				}
			}
		}
	}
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
	if t != b.depot && t != b.worker {
		due = d.early[t]
	}
	for i := range b.urgent {
		if item := &b.urgent[i]; item.Type == t && nth <= item.steps {
			due = max(due, d.finish-item.target)
		}
	}
	return due
}

// assign gives a job to the producer on which it needs the least time, and returns its tail.
func (b *backward) assign(d *design, t game.MetaType, recipe *game.Recipe, due, frames int32) int32 {
	machines := b.machines[machineKind(recipe)]
	tail := due + frames
	for range max(1, recipe.Consumes) {
		var best *machine
		bestCost := sim.Never
		for i := range machines {
			m := &machines[i]
			switch {
			case recipe.Attached != game.None && m.addon != recipe.Attached:
			case recipe.Method == game.Attach && (m.addon != t || !m.bare):
			case recipe.Consumes > 0 && m.tail > 0 && t != game.Lair && t != game.Hive:
			default:
				if cost := max(m.tail, due-frames) + (m.free-b.begin)*d.thrift/thriftScale; cost < bestCost {
					best, bestCost = m, cost
				}
			}
		}
		switch {
		case best == nil:
		case recipe.Method == game.Hatch:
			// A hatchery stores larvae, so its last few eggs can all start together.
			period := b.model.LarvaPeriod
			tail = max(tail, best.tail-period)
			best.tail = max(best.tail+period, tail)
		default:
			tail = max(due, best.tail) + frames
			best.tail = tail
			best.bare = best.bare && recipe.Method != game.Attach
		}
	}
	return tail
}
