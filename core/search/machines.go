package search

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// machine is a producer being scheduled backward from the finish.
type machine struct {
	free  int32         // the first frame at which it could work
	tail  int32         // how long before the finish its work so far begins
	addon game.MetaType // that it has or will get
	isNew bool
	bare  bool // its add-on is still to be scheduled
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
