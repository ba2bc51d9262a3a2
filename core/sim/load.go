package sim

import (
	"slices"

	"quartermaster/core/game"
)

// load fills the initial state from the position.
func (c *compiler) load() {
	s, from := &c.initial, c.from
	s.ledger = ledger{
		frame: from.Frame, lastEnd: from.Frame, nextChange: horizon, gasWanted: allGas,
		minerals: min(from.Minerals, maxBank/Scale) * Scale, gas: min(from.Gas, maxBank/Scale) * Scale,
		supplyUsed: from.SupplyUsed, freeSites: from.FreeSites,
	}
	for i := range from.Things {
		if thing := &from.Things[i]; thing.DoneAt <= from.Frame {
			c.finished[thing.Type]++
		}
	}
	for i := range from.Things {
		if thing := &from.Things[i]; thing.Type.Race() == c.race && thing.Type != game.None {
			c.loadThing(thing)
		}
	}
	c.sendScout()
	if c.model.Depletion {
		c.scheduleDepletion()
	}
	s.reassign()
	for s.nextChange <= s.frame {
		s.passChange()
	}
	s.supplyCredited = min(s.supplyCredited, game.MaxSupply)
	c.continueTransfers()
}

// continueTransfers takes off minerals the workers still on their way to a base that has just been finished.
func (c *compiler) continueTransfers() {
	s := &c.initial
	for i := range c.from.Things {
		thing := &c.from.Things[i]
		if age := s.frame - thing.DoneAt; thing.Type == c.race.Depot() && thing.DoneAt > 0 && age >= 0 && age < c.model.ExpansionTravel {
			added := bounded(thing.Base).Patches
			s.transfer(added, s.stocks[patches]-added, thing.DoneAt)
			s.reassign()
		}
	}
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
	switch q := c.findPool(t, thing.Addon != game.None); {
	case e.role == holder:
		c.loadHolder(thing, &e, free)
	case q.at != unused && free < horizon:
		q.push(s.cells, free)
	}
	// A morphing building already serves as each of its earlier forms.
	for form := t.EarlierForm(); form != game.None; form = form.EarlierForm() {
		if cell := c.types[form].ready; cell != unused {
			s.cells[cell] = now
		}
	}
	serves := c.servesFrom(thing)
	if provides := t.SupplyProvided(); serves == now {
		s.supplyCredited += provides
	} else if provides > 0 {
		c.supplies.push(s.cells, stamp(done, provides))
	}
	switch {
	case t.Is(game.IsRefinery):
		s.cells[freeGeysers]--
		if done > now {
			done += c.model.FirstGas
		}
		if thing.BusyUntil < horizon {
			s.schedule(max(done, thing.BusyUntil), change(refineries, 1))
		}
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

// loadHolder shares ammunition evenly among the finished holders, as a position does not say whose it is.
func (c *compiler) loadHolder(thing *Thing, e *effects, free int32) {
	space := e.capacity
	if thing.DoneAt <= c.from.Frame {
		held := c.have[ammunitionOf[thing.Type]]
		space -= (held + c.holdersLoaded[thing.Type]) / c.finished[thing.Type]
		c.holdersLoaded[thing.Type]++
	}
	if free < horizon {
		c.initial.addHolder(e, free, max(0, space))
	}
}

// sendScout takes a worker away for the model's time, unless the position has one out already.
func (c *compiler) sendScout() {
	m, worker := &c.model, c.race.Worker()
	isScout := func(t Thing) bool { return t.Type == worker && t.BusyUntil >= m.ScoutReturns }
	if c.from.Frame < m.ScoutLeaves && m.ScoutLeaves < m.ScoutReturns &&
		c.have[worker] >= game.FewestToScout && !slices.ContainsFunc(c.from.Things, isScout) {
		c.initial.schedule(m.ScoutLeaves, change(miners, -1))
		c.initial.schedule(m.ScoutReturns, change(miners, 1))
	}
}

func (c *compiler) loadDepot(thing *Thing, serves int32) {
	s, base := &c.initial, bounded(thing.Base)
	s.addBase(&base, serves)
	if thing.Type.Is(game.SpawnsLarvae) {
		c.larvae.push(s.cells, c.firstLarva(thing, serves))
	}
}

// bounded is a base whose numbers fit the simulator's arithmetic.
func bounded(b game.Base) game.Base {
	const most = maxBank / Scale
	return game.Base{
		Patches: max(0, min(b.Patches, maxAmount)), Minerals: max(0, min(b.Minerals, most)),
		Geysers: max(0, min(b.Geysers, maxAmount)), Gas: max(0, min(b.Gas, most)),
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
