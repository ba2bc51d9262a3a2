package arena

import (
	"slices"

	"quartermaster/core/game"
)

const (
	occupations     = game.OnMinerals | game.OnGas | game.Constructing | game.Scouting
	workersPerPatch = 3 // more add nothing
)

// interrupt leaves a worker with nothing to do. It keeps its cargo.
func (a *Arena) interrupt(u *unit) {
	m := u.miner
	if m.base != nil {
		m.base.miners--
	}
	if m.geyser != nil {
		m.geyser.staff--
	}
	if m.building != nil {
		m.building.crew, m.building.Link = nil, game.NoUnit
	}
	if at := slices.IndexFunc(a.errands, func(e errand) bool { return e.worker == u }); at >= 0 {
		a.refuse(a.takeErrand(at).order, ErrNoBuilder)
	}
	if a.scout == u {
		a.scout = nil
	}
	m.setPatch(nil)
	m.leg, m.base, m.geyser, m.building = resting, nil, nil, nil
	u.Flags &^= occupations
	u.due, a.restaff = never, true
}

// dismiss frees a worker that is a walk away from the minerals.
func (a *Arena) dismiss(u *unit, walk int32) {
	a.interrupt(u)
	u.miner.home = a.frame + walk
}

func (a *Arena) setOff(u *unit, occupation game.UnitFlags) {
	m := u.miner
	u.Flags |= occupation
	m.leg, u.due = going, max(m.home, a.frame+a.config.Latency+a.shuttle(u))
	if m.cargo != (money{}) {
		m.leg = returning
	}
}

func (a *Arena) putOnGas(u *unit, g *geyser) {
	a.interrupt(u)
	u.miner.geyser = g
	g.staff++
	a.setOff(u, game.OnGas)
}

func (a *Arena) putOnMinerals(u *unit, b *base) {
	u.miner.base = b
	b.miners++
	u.miner.setPatch(b.quietestPatch())
	a.setOff(u, game.OnMinerals)
	u.due += scatter(u, 2*tripScatter+1)
}

func (b *base) isMinable() bool { return b.takesCargo() && len(b.patches) > 0 }

// crowding is 0 while each of so many miners has a patch, 1 while another still helps, and then 2.
func (b *base) crowding(miners int32) int32 {
	switch patches := int32(len(b.patches)); {
	case miners <= patches:
		return 0
	case miners <= workersPerPatch*patches:
		return 1
	}
	return 2
}

// emptiestBase is where one more miner earns most, or nil if there is nowhere to mine.
func (a *Arena) emptiestBase() (best *base) {
	for i := range a.bases {
		if b := &a.bases[i]; b.isMinable() &&
			(best == nil || (b.miners+1)*int32(len(best.patches)) < (best.miners+1)*int32(len(b.patches))) {
			best = b
		}
	}
	return best
}

// spareWorker is the one that is missed least: idle, or else empty-handed at a crowded base, or
// as a last resort on gas.
func (a *Arena) spareWorker() (best *unit) {
	bestScore := int32(-1)
	for _, u := range a.units {
		m := u.miner
		if m == nil || u.Has(game.Constructing|game.Scouting) {
			continue
		}
		var score int32
		if m.base != nil {
			score = 4 + 4*m.base.crowding(m.base.miners)
		} else if m.geyser == nil {
			score = 16
		}
		if m.leg == going && m.home <= a.frame {
			score++
		}
		if score > bestScore {
			best, bestScore = u, score
		}
	}
	return best
}

// staff gives every free worker its place, after any change.
func (a *Arena) staff() {
	if !a.restaff {
		return
	}
	for _, u := range a.units {
		if m := u.miner; m != nil && (m.base != nil && !m.base.isMinable() || m.geyser != nil && !m.geyser.works()) {
			if m.base != nil && m.base.takesCargo() { // the last loads of a base that is mined out
				a.unload(m)
			}
			a.dismiss(u, a.walkTo(m.base, m.geyser))
		}
	}
	a.staffGas()
	for _, u := range a.units {
		if u.miner != nil && !u.Has(occupations) {
			if b := a.emptiestBase(); b != nil {
				a.putOnMinerals(u, b)
			}
		}
	}
	a.transfer()
	a.restaff = false
}

// transfer moves miners to a base where they earn more.
func (a *Arena) transfer() {
	for to := a.emptiestBase(); to != nil && to.crowding(to.miners+1) < 2; to = a.emptiestBase() {
		u := a.spareWorker()
		if u == nil || u.miner.base == nil || u.miner.base.crowding(u.miner.base.miners) <= to.crowding(to.miners+1) {
			return
		}
		a.dismiss(u, a.walkTo(to, nil))
		a.putOnMinerals(u, to)
	}
}

// staffGas fills refineries in turn, those with gas left first. One worker always stays on minerals.
func (a *Arena) staffGas() {
	wanted := int32(-1)
	for _, u := range a.units {
		if u.miner != nil && !u.Has(game.Constructing|game.Scouting) {
			wanted++
		}
	}
	if a.gasWorkers >= 0 {
		wanted = min(wanted, a.gasWorkers)
	}
	for _, depleted := range [...]bool{false, true} {
		for i := range a.bases {
			for _, g := range a.bases[i].geysers {
				if g.works() && (g.gas == 0) == depleted {
					share := max(0, min(wanted, game.WorkersPerGeyser))
					wanted -= share
					a.staffGeyser(g, share)
				}
			}
		}
	}
}

func (a *Arena) staffGeyser(g *geyser, count int32) {
	for _, u := range a.units {
		if g.staff <= count {
			break
		}
		if u.miner != nil && u.miner.geyser == g {
			a.dismiss(u, 0)
		}
	}
	for range count - g.staff {
		a.putOnGas(a.spareWorker(), g)
	}
}

func (a *Arena) moveScout() {
	switch {
	case a.frame == game.ScoutLeaves && !a.config.NoScout && a.done[a.config.Race.Worker()] >= game.FewestToScout:
		if u := a.spareWorker(); u != nil {
			a.interrupt(u)
			u.Flags |= game.Scouting
			a.scout = u
		}
	case a.frame == game.ScoutReturns && a.scout != nil:
		a.dismiss(a.scout, 0)
	}
}
