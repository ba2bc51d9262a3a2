package sim

import (
	"slices"

	"quartermaster/core/game"
)

// compiler holds what Compile needs only while it runs.
type compiler struct {
	*Rules
	from                    *Position
	room                    *game.Counts
	have                    game.Counts
	finished, holdersLoaded game.Counts
}

func (c *compiler) newCell(value int32) int32 {
	c.initial.cells = append(c.initial.cells, value)
	return int32(len(c.initial.cells) - 1)
}

func (c *compiler) newRing(capacity int32) (q ring) {
	c.initial.cells, q = newRing(c.initial.cells, capacity)
	return q
}

// most is how many of a type, in any of its forms, there can ever be.
func (c *compiler) most(t game.MetaType) int32 { return c.have.Total(t) + c.room.Total(t) }

func (c *compiler) layOutEconomy() {
	race := c.race
	const scoutChanges, changesPerBase = 2, 4
	c.changes = c.newRing(c.most(race.Worker()) + c.most(race.Refinery()) + changesPerBase*c.most(race.Depot()) + scoutChanges)
	c.supplies = c.newRing(c.most(race.SupplyProvider()) + c.most(race.Depot()))
	if race == game.Zerg {
		c.larvae = c.newRing(c.most(game.Hatchery))
	}
}

func (c *compiler) readyCell(t game.MetaType) int32 {
	if c.types[t].ready == unused {
		c.types[t].ready = c.newCell(Never)
	}
	return c.types[t].ready
}

func (c *compiler) findPool(kind game.MetaType, hasAddon bool) ring {
	if i := slices.IndexFunc(c.pools, func(p pool) bool { return p.kind == kind && p.hasAddon == hasAddon }); i >= 0 {
		return c.pools[i].ring
	}
	return ring{}
}

func (c *compiler) pool(kind game.MetaType, hasAddon bool) ring {
	q := c.findPool(kind, hasAddon)
	if q.at == unused {
		q = c.newRing(c.most(kind))
		c.pools = append(c.pools, pool{kind, hasAddon, q})
	}
	return q
}

// addRules compiles a type, with a rule for each level that there is room for.
func (c *compiler) addRules(t game.MetaType) {
	entry, room := &c.types[t], c.room[t]
	entry.rule = int32(len(c.rules))
	if t.Kind() == game.UnitKind {
		entry.room = c.newCell(room)
		c.rules = append(c.rules, c.ruleFor(t, t.Recipe(0)))
		return
	}
	room = min(room, t.MaxLevel()-c.have[t])
	entry.room, entry.levelMask = c.newCell(room), -1
	for level := c.have[t] + room - 1; level >= c.have[t]; level-- {
		r := c.ruleFor(t, t.Recipe(level))
		if level > c.have[t] {
			r.needs[levelBefore] = c.newCell(Never)
		} else {
			r.needs[levelBefore] = c.newCell(c.from.lastDoneAt(t))
		}
		if int32(len(c.rules)) > entry.rule {
			r.ready, r.matters = c.rules[len(c.rules)-1].needs[levelBefore], true
		}
		c.rules = append(c.rules, r)
	}
}

func (c *compiler) ruleFor(t game.MetaType, recipe *game.Recipe) rule {
	r := rule{
		method: recipe.Method, noProducer: WaitProducer, recipe: recipe,
		minerals: recipe.Minerals * Scale, gas: recipe.Gas * Scale,
		frames: c.model.Duration(t, recipe), supply: recipe.Supply, takes: max(recipe.Consumes, 1),
		notBefore: c.from.Frame + c.model.Latency,
	}
	for i, need := range recipe.Needs {
		r.needs[i] = c.readyCell(need)
	}
	c.chooseProducers(&r)
	switch {
	case t.Is(game.IsRefinery):
		r.slot, r.noSlot = freeGeysers, NoGeyser
	case recipe.Method == game.Load:
		c.types[t].slot = c.newCell(0)
		r.slot, r.noSlot = c.types[t].slot, NoHolder
		if r.upgraded = c.capacity(t) - game.Capacity(t, &game.Counts{}); r.upgraded > 0 {
			r.upgrade = c.readyCell(game.CapacityUpgrade(t))
		}
	}
	if recipe.Method == game.Construct {
		c.chargeTravel(&r, t)
	}
	return r
}

// chooseProducers lists the pools that can serve a rule, the preferred one first, and where each
// producer goes afterwards.
func (c *compiler) chooseProducers(r *rule) {
	add := func(from, to ring) {
		r.producers[r.choices].from, r.producers[r.choices].to = from, to
		r.choices++
	}
	stays := func(q ring) { add(q, q) }
	switch source := r.recipe.Source; {
	case r.method == game.Construct:
	case r.method == game.Hatch:
		stays(c.larvae)
		r.noProducer = WaitLarva
	case r.method == game.Attach:
		add(c.pool(source, false), c.pool(source, true))
	case r.recipe.Consumes > 0:
		add(c.pool(source, false), ring{})
	case r.recipe.Attached != game.None:
		stays(c.pool(source, true))
	default:
		for _, form := range source.Family() {
			stays(c.pool(form, false))
		}
		if c.canHaveAddon(source) {
			stays(c.pool(source, true))
		}
	}
}

func (c *compiler) canHaveAddon(parent game.MetaType) bool {
	return slices.ContainsFunc(addons, func(t game.MetaType) bool { return t.Recipe(0).Source == parent && c.most(t) > 0 })
}

var addons = slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool { return !t.Is(game.IsAddon) })

// chargeTravel makes a building pay for its builder's walk.
func (c *compiler) chargeTravel(r *rule, t game.MetaType) {
	travel, back := c.model.Travel, c.model.Travel
	switch {
	case t.Is(game.IsRefinery):
		travel = travel * game.GeyserWalk / game.SiteWalk
		back = travel
	case t.Is(game.IsDepot) && c.from.FreeSites != 0:
		travel, back = c.model.ExpansionTravel, c.model.ExpansionTravel
		if c.race == game.Terran {
			back = 0 // it stays to mine there
		}
	}
	if c.have.Total(c.race.Depot()) > 0 { // else there is no mining to lose
		r.minerals += travel * c.mineralRate
	}
	r.notBefore += travel
	r.builderAway = [...]int32{game.Zerg: Never, game.Terran: r.frames + back, game.Protoss: back}[c.race]
}

// capacity is how much of an ammunition type a holder takes, counting on upgrades that may yet come.
func (c *compiler) capacity(ammunition game.MetaType) int32 {
	return max(game.Capacity(ammunition, &c.have), game.Capacity(ammunition, c.room))
}

var ammunitionOf = [game.NumTypes]game.MetaType{game.Carrier: game.Interceptor, game.Reaver: game.Scarab, game.NuclearSilo: game.NuclearMissile}

// effectsOf says what a new thing of a type brings that some rule asks about.
func (c *compiler) effectsOf(t game.MetaType) effects {
	e := effects{ready: max(c.types[t].ready, discarded), joins: c.findPool(t, false)}
	switch t {
	case c.race.Worker():
		e.role = worker
	case c.race.Refinery():
		e.role = refinery
	case c.race.Depot():
		e.role, e.provides = depot, t.SupplyProvided()
	case c.race.SupplyProvider():
		e.provides = t.SupplyProvided()
	}
	if held := ammunitionOf[t]; c.types[held].slot != unused {
		e.role, e.holds, e.capacity = holder, c.types[held].slot, c.capacity(held)
	}
	return e
}
