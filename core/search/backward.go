package search

import (
	"cmp"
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
	neededBy game.Counts // how long before the finish the first of a type must be ready
	dues     []int32
	tasks    []task
	// limit, if set, is a finish for which to add producers to the design as they prove needed.
	limit int32
	aim   int32 // the finish that urgent items are counted back from
}

// survey finds the producers that exist when planning begins.
func (b *backward) survey(p *problem) {
	for kind := range b.existing {
		b.existing[kind], b.machines[kind] = b.existing[kind][:0], b.machines[kind][:0]
	}
	b.problem = p
	for _, t := range p.types {
		recipe := p.kinds[t].recipe
		kind := machineKind(recipe)
		if kind == game.None {
			continue
		}
		// The type that the most producers suit sees them all.
		if b.dues = p.root.Producers(b.dues[:0], t); len(b.dues) > len(b.existing[kind]) {
			b.existing[kind] = b.existing[kind][:0]
			for _, free := range b.dues {
				b.existing[kind] = append(b.existing[kind], machine{free: free})
			}
		}
	}
	for _, t := range p.types {
		if recipe := p.kinds[t].recipe; recipe.Attached != game.None {
			b.markAddons(recipe, p.root.Producers(b.dues[:0], t))
		}
	}
	for _, kind := range p.sources {
		for i := range b.existing[kind] {
			if m := &b.existing[kind][i]; kind != game.Larva {
				m.free = max(m.free, p.begin)
			}
		}
	}
}

// markAddons marks the producers that have a recipe's add-on, knowing them by when they are free.
func (b *backward) markAddons(recipe *game.Recipe, frames []int32) {
	parents := b.existing[recipe.Source]
	if slices.ContainsFunc(parents, func(m machine) bool { return m.addon != game.None }) {
		return
	}
	for _, free := range frames {
		if i := slices.Index(parents, machine{free: free}); i >= 0 {
			parents[i].addon = recipe.Attached
		} else {
			parents = append(parents, machine{free: free, addon: recipe.Attached})
		}
	}
	b.existing[recipe.Source] = parents
}

// machineKind is the key under which a recipe's producers are kept.
func machineKind(recipe *game.Recipe) game.MetaType {
	if recipe.Method == game.Construct {
		return game.None
	}
	return recipe.Source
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
				machines[i].tail = b.idleHatchery()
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

// fit gives a job's tail on a machine, and the machine's tail with that job.
func (b *backward) fit(m *machine, recipe *game.Recipe, due, frames int32) (job, machine int32) {
	if recipe.Method == game.Hatch {
		// A hatchery stores larvae, so its last few eggs can all start together.
		period := b.model.LarvaPeriod
		job = max(due+frames, m.tail-period)
		return job, max(m.tail+period, job)
	}
	job = max(due, m.tail) + frames
	return job, job
}

func (b *backward) choose(d *design, t game.MetaType, recipe *game.Recipe) (best *machine) {
	machines, thrift := b.machines[machineKind(recipe)], d.thrift
	if b.limit > 0 {
		thrift = thriftScale
	}
	plain := recipe.Attached == game.None && recipe.Method != game.Attach && recipe.Consumes == 0
	bestCost := sim.Never
	for i := range machines {
		m := &machines[i]
		switch {
		case plain:
		case recipe.Attached != game.None && m.addon != recipe.Attached:
			continue
		case recipe.Method == game.Attach && (m.addon != t || !m.bare):
			continue
		case recipe.Consumes > 0 && m.tail > 0 && t != game.Lair && t != game.Hive:
			continue
		}
		if cost := m.tail*thriftScale + (m.free-b.begin)*thrift; cost < bestCost {
			best, bestCost = m, cost
		}
	}
	return best
}

// addMachine adds a producer for a recipe to the design, if one could be ready by a frame.
func (b *backward) addMachine(d *design, recipe *game.Recipe, by int32) *machine {
	kind := machineKind(recipe)
	t := cmp.Or(recipe.Attached, producerOf(recipe))
	k := &b.kinds[t]
	if recipe.Consumes > 0 || b.must[t]+int32(d.extra[t]) >= b.room[t] || k.earliest+k.frames > by {
		return nil
	}
	d.extra[t]++
	if i := slices.IndexFunc(b.machines[kind], func(m machine) bool { return m.addon == game.None }); i >= 0 && t.Is(game.IsAddon) {
		b.machines[kind][i].addon = t
		return &b.machines[kind][i]
	}
	m := machine{free: k.earliest + k.frames, addon: recipe.Attached}
	if t.Is(game.IsAddon) {
		m.free += b.kinds[recipe.Source].frames
	}
	if kind == game.Larva {
		m.tail = b.idleHatchery()
	}
	b.machines[kind] = append(b.machines[kind], m)
	return &b.machines[kind][len(b.machines[kind])-1]
}

// idleHatchery is the tail of a hatchery with no eggs to its name.
func (b *backward) idleHatchery() int32 { return -game.MaxLarvae * b.model.LarvaPeriod }
