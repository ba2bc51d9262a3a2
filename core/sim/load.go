package sim

import "quartermaster/core/game"

// depletionHorizon is how far ahead the end of a base's minerals is worth entering.
const depletionHorizon = 30_000

// load fills the initial state from the position.
func (c *compiler) load() {
	s, from := &c.initial, c.from
	s.ledger = ledger{
		frame: from.Frame, lastEnd: from.Frame, nextChange: horizon, gasWanted: allGas,
		minerals: min(from.Minerals, maxBank/Scale) * Scale, gas: min(from.Gas, maxBank/Scale) * Scale,
		supplyUsed: from.SupplyUsed, freeSites: from.FreeSites,
	}
	for i := range from.Things {
		if thing := &from.Things[i]; thing.Type.Race() == c.race && thing.Type != game.None {
			c.loadThing(thing)
		}
	}
	if m := &c.model; from.Frame < m.ScoutLeaves && m.ScoutLeaves < m.ScoutReturns {
		s.schedule(m.ScoutLeaves, change(miners, -1))
		s.schedule(m.ScoutReturns, change(miners, 1))
	}
	s.reassign()
	for s.nextChange <= s.frame {
		s.passChange()
	}
	s.supplyCredited = min(s.supplyCredited, game.MaxSupply)
}

func (c *compiler) loadThing(thing *Thing) {
	s, t, now := &c.initial, thing.Type, c.from.Frame
	done := max(thing.DoneAt, now)
	free := max(done, thing.BusyUntil)
	if t == c.race.Worker() {
		c.loadWorker(done, free)
		return
	}
	e := c.effectsOf(t)
	s.cells[e.ready] = min(s.cells[e.ready], done)
	s.cells[e.holds] += e.capacity
	if q := c.findPool(t, thing.Addon != game.None); q.at != unused && free < horizon {
		q.push(s.cells, free)
	}
	// A morphing building already serves as each of its earlier forms.
	serves := done
	for form := earlierForm(t); form != game.None; form = earlierForm(form) {
		if cell := c.types[form].ready; cell != unused {
			s.cells[cell] = now
		}
		serves = now
	}
	if provides := t.SupplyProvided(); serves == now {
		s.supplyCredited += provides
	} else if provides > 0 {
		c.supplies.push(s.cells, stamp(done, provides))
	}
	switch {
	case t.Is(game.IsRefinery):
		s.cells[freeGeysers]--
		s.schedule(done, change(refineries, 1))
	case t.Is(game.IsDepot):
		c.loadDepot(thing, serves)
	}
}

func (c *compiler) loadWorker(done, free int32) {
	s := &c.initial
	if done > s.frame {
		free += c.model.FirstTrip
	}
	switch free = max(free, c.model.GameStart); {
	case free == s.frame:
		s.stocks[miners]++
	case free < horizon:
		s.schedule(free, change(miners, 1))
	}
}

func (c *compiler) loadDepot(thing *Thing, serves int32) {
	s, base := &c.initial, thing.Base
	base.Patches, base.Geysers = max(0, min(base.Patches, maxAmount)), max(0, min(base.Geysers, maxAmount))
	s.addBase(&base, serves)
	if c.crowdedRate > 0 && base.Patches > 1 && base.Minerals > 0 {
		// One patch is left, so that an estimate never makes a goal impossible.
		rate := base.Patches * (c.mineralRate + c.crowdedRate)
		if lasts := min(base.Minerals, maxBank/Scale) * Scale / rate; lasts < depletionHorizon {
			s.schedule(serves+lasts, change(patches, 1-base.Patches))
		}
	}
	if thing.Type.Is(game.SpawnsLarvae) {
		c.larvae.push(s.cells, c.firstLarva(thing, serves))
	}
}

// firstLarva is the frame from which a hatchery has had, or will have, a larva.
func (c *compiler) firstLarva(thing *Thing, serves int32) int32 {
	now, period := c.from.Frame, c.model.LarvaPeriod
	if serves > now {
		return serves
	}
	next := max(now+1, min(thing.NextLarva, now+period))
	if c.model.SharedLarvae {
		next = now - now%period + period
	} else if thing.Larvae >= game.MaxLarvae {
		next = now + period
	}
	return next - max(0, min(thing.Larvae, game.MaxLarvae))*period
}

// earlierForm is the building that a type morphs from, or None.
func earlierForm(t game.MetaType) game.MetaType {
	if r := t.Recipe(0); r != nil && r.Method == game.MorphBuilding {
		return r.Source
	}
	return game.None
}
