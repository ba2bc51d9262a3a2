package arena

import (
	"slices"

	"quartermaster/core/game"
)

const queueSlots = 5

// unit is the truth about one unit. The embedded Unit is kept as the player would see it.
type unit struct {
	game.Unit
	due      int32         // the next frame in which it has something to do
	countsAs game.MetaType // its finished form, which a morphing building keeps; None before it has one
	supply   int32         // what it holds of the used supply

	job     job
	queue   [queueSlots]request
	product *unit // the unit in training or add-on that its job makes

	parent *unit // of a larva, an add-on or a unit in training
	addon  *unit // kept, though neutral, while the building is lifted
	larvae int32
	crew   *unit // the SCV at work on it
	base   *base // beside a depot
	geyser *geyser
	miner  *miner // set for a finished worker
}

// request is a type, and the order that asked for it.
type request struct {
	what  game.MetaType
	order uint32
}

func isAmmunition(t game.MetaType) bool {
	return t.Makeable() && t.Recipe(0).Method == game.Load
}

func (a *Arena) find(id int32) *unit {
	if id <= 0 || int(id) >= len(a.byID) {
		return nil
	}
	return a.byID[id]
}

func (a *Arena) newID() int32 {
	a.byID = append(a.byID, nil)
	return int32(len(a.byID) - 1)
}

func (a *Arena) create(t game.MetaType) *unit { return a.createWithID(t, a.newID()) }

func (a *Arena) createWithID(t game.MetaType, id int32) *unit {
	u := &unit{Unit: game.Unit{ID: id, Type: t, Link: game.NoUnit}, due: never}
	a.enlist(u)
	return u
}

func (a *Arena) enlist(u *unit) {
	a.units = append(a.units, u)
	a.byID[u.ID] = u
}

func (a *Arena) setSupply(u *unit, supply int32) {
	a.supplyUsed += supply - u.supply
	u.supply = supply
}

func (a *Arena) countAs(u *unit, t game.MetaType) {
	a.done[u.countsAs]--
	a.done[t]++
	a.supplyOffered += t.SupplyProvided() - u.countsAs.SupplyProvided()
	u.countsAs = t
}

// complete makes a unit a finished one of its type.
func (a *Arena) complete(u *unit) {
	u.Flags |= game.Completed
	u.Remaining = 0
	a.countAs(u, u.Type)
	switch {
	case u.Type.Is(game.IsWorker):
		u.miner = &miner{}
		u.due = never
	case u.Type.Is(game.SpawnsLarvae):
		u.due, u.LarvaTimer = 0, 0
		a.growLarva(u)
	case u.Type == game.Pylon:
		a.setPower(true)
	case u.Type.Is(game.NeedsPower) && a.done[game.Pylon] == 0 && u.job.recipe != nil:
		u.Flags |= game.Unpowered
	}
	a.restaff = a.restaff || u.Type.Is(game.IsWorker|game.IsDepot|game.IsRefinery)
}

func (a *Arena) setPower(on bool) {
	for _, u := range a.units {
		if on {
			u.Flags &^= game.Unpowered
		} else if u.Type.Is(game.NeedsPower) && u.Has(game.Completed) {
			u.Flags |= game.Unpowered
		}
	}
}

func (u *unit) attach(addon *unit) {
	u.addon, u.Link, addon.parent = addon, addon.ID, u
}

func (u *unit) settle(b *base) {
	if b != nil {
		u.base = b
		b.setDepot(u)
	}
}

func (u *unit) tap(g *geyser) { u.geyser, g.refinery = g, u }

// setDepot also marks the refineries of a base without one.
func (b *base) setDepot(depot *unit) {
	b.depot = depot
	for _, g := range b.geysers {
		if g.refinery != nil && depot == nil {
			g.refinery.Flags |= game.Unavailable
		} else if g.refinery != nil {
			g.refinery.Flags &^= game.Unavailable
		}
	}
}

// vacate gives up the site or geyser under a building.
func (a *Arena) vacate(u *unit) {
	if u.base != nil {
		u.base.setDepot(nil)
	}
	if u.geyser != nil {
		u.geyser.refinery = nil
	}
	a.restaff = a.restaff || u.base != nil || u.geyser != nil
	u.base, u.geyser = nil, nil
}

// remove takes a unit out of the player's hands, with whatever cannot stay without it.
func (a *Arena) remove(u *unit) {
	at := slices.Index(a.units, u)
	a.units = slices.Delete(a.units, at, at+1)
	a.byID[u.ID] = nil
	if u.miner != nil {
		a.interrupt(u)
	}
	if u.crew != nil {
		a.dismiss(u.crew, a.walkTo(u.base, u.geyser))
	}
	if u.Type == game.Larva {
		u.parent.larvae--
	}
	a.dropJob(u)
	a.abandonAddon(u)
	for u.larvae > 0 {
		a.remove(a.units[slices.IndexFunc(a.units, func(l *unit) bool { return l.Type == game.Larva && l.parent == u })])
	}
	a.vacate(u)
	a.setSupply(u, 0)
	a.countAs(u, game.None)
	if u.Type == game.Pylon && a.done[game.Pylon] == 0 {
		a.setPower(false)
	}
}

// abandonAddon turns a building's add-on neutral.
func (a *Arena) abandonAddon(u *unit) {
	if u.addon != nil && a.find(u.addon.ID) != nil {
		a.refundResearch(u.addon)
		a.remove(u.addon)
		u.addon.Ammunition = 0
		u.Link = game.NoUnit
	}
}

func (a *Arena) growLarva(hatchery *unit) {
	if hatchery.larvae == game.MaxLarvae {
		return
	}
	if hatchery.LarvaTimer--; hatchery.LarvaTimer <= 0 {
		a.spawnLarva(hatchery)
	}
}

func (a *Arena) spawnLarva(hatchery *unit) {
	larva := a.create(game.Larva)
	larva.Flags, larva.Link, larva.parent = game.Completed, hatchery.ID, hatchery
	hatchery.larvae++
	hatchery.LarvaTimer = game.LarvaFrames
}
