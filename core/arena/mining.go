package arena

import (
	"slices"

	"quartermaster/core/game"
)

// A worker that finds its patch taken walks to a free one, where it may be beaten again. These
// were set so that nine patches give Liquipedia's figures for 9 to 27 SCVs.
const (
	patchHop    = 28 // frames to the other patch
	maxHops     = 2  // on one trip, after which it waits
	tripScatter = 18 // how much a trip can differ from the mean
)

type base struct {
	depot   *unit
	patches []*patch // those that have minerals left
	geysers []*geyser
	miners  int32
	left    money
}

type patch struct {
	minerals int32
	freeAt   int32
	regulars int32 // the workers that come back to it
}

type geyser struct {
	id       int32 // which its refineries take
	base     *base
	gas      int32
	freeAt   int32
	refinery *unit
	staff    int32
}

type leg uint8

const (
	resting leg = iota
	going
	gathering
	returning
)

// miner is a worker's part in the economy. It has a base and patch, a geyser, a building or none.
type miner struct {
	leg      leg
	cargo    money
	base     *base
	patch    *patch
	geyser   *geyser
	building *unit
	home     int32 // the frame at which it is back from an errand
	hops     int32
	trips    uint32
}

func (a *Arena) layOut(b *base, site game.Base) {
	for i := range site.Patches {
		p := &patch{minerals: (site.Minerals + i) / site.Patches}
		b.patches = append(b.patches, p)
		b.left.minerals += p.minerals
	}
	for i := range site.Geysers {
		g := &geyser{id: a.newID(), base: b, gas: (site.Gas + i) / site.Geysers}
		b.geysers = append(b.geysers, g)
		b.left.gas += g.gas
	}
}

func (b *base) takesCargo() bool {
	return b.depot != nil && b.depot.countsAs != game.None && !b.depot.Has(game.Lifted)
}

func (g *geyser) works() bool {
	return g.refinery != nil && g.refinery.Has(game.Completed) && g.base.takesCargo()
}

// paced scales a part of a trip by the mining speed.
func (a *Arena) paced(frames int32) int32 {
	return (frames*100 + a.config.MiningPercent/2) / a.config.MiningPercent
}

// shuttle is the walk between a worker's resource and its depot.
func (a *Arena) shuttle(u *unit) int32 {
	if u.miner.geyser != nil {
		return a.paced((game.GasTripFrames - game.GeyserFrames) / 2)
	}
	return a.paced((a.config.Race.MineralTripFrames() - game.PatchFrames) / 2)
}

// scatter is a number below n that is fixed by the worker and its trip, so no seed changes mining.
func scatter(u *unit, n int32) int32 {
	u.miner.trips++
	hash := (uint32(u.ID)<<16 + u.miner.trips) * 0x9e3779b1
	hash = (hash ^ hash>>15) * 0x85ebca6b
	return int32(hash>>16) % n
}

// mine moves a worker on to the next leg of its trip.
func (a *Arena) mine(u *unit) {
	m := u.miner
	switch m.leg {
	case going:
		if m.geyser != nil {
			a.queueAt(u, &m.geyser.freeAt, game.GeyserFrames)
		} else {
			a.reachPatch(u)
		}
	case gathering:
		a.loadCargo(m)
		m.leg, u.due = returning, a.frame+a.shuttle(u)
	case returning:
		a.unload(m)
		m.leg, u.due = going, a.frame+a.shuttle(u)
		if m.geyser == nil {
			u.due += scatter(u, 2*tripScatter+1) - tripScatter
		}
	}
}

func (a *Arena) unload(m *miner) {
	a.bank.add(m.cargo)
	a.gathered.add(m.cargo)
	m.cargo = money{}
}

func (a *Arena) queueAt(u *unit, freeAt *int32, frames int32) {
	*freeAt = max(*freeAt, a.frame) + a.paced(frames)
	u.miner.leg, u.due = gathering, *freeAt
}

func (a *Arena) reachPatch(u *unit) {
	m := u.miner
	if len(m.base.patches) == 0 {
		return // until it is given another base
	}
	if p := a.choosePatch(u); p != m.patch {
		m.setPatch(p)
		m.hops++
		u.due = a.frame + a.paced(patchHop)
		return
	}
	m.hops = 0
	a.queueAt(u, &m.patch.freeAt, game.PatchFrames)
}

func (a *Arena) choosePatch(u *unit) *patch {
	own, b := u.miner.patch, u.miner.base
	if own.minerals == 0 {
		return b.quietestPatch()
	}
	if own.freeAt <= a.frame || u.miner.hops >= maxHops {
		return own
	}
	first := int(scatter(u, int32(len(b.patches))))
	for i := range b.patches {
		if p := b.patches[(first+i)%len(b.patches)]; p.freeAt <= a.frame {
			return p
		}
	}
	if p := b.quietestPatch(); own.regulars > workersPerPatch && p.regulars < workersPerPatch {
		return p
	}
	return own
}

func (b *base) quietestPatch() *patch {
	return slices.MinFunc(b.patches, func(p, q *patch) int { return int(p.regulars - q.regulars) })
}

func (m *miner) setPatch(p *patch) {
	if m.patch != nil {
		m.patch.regulars--
	}
	if m.patch = p; p != nil {
		p.regulars++
	}
}

func (a *Arena) loadCargo(m *miner) {
	if g := m.geyser; g != nil {
		taken := min(g.gas, game.CargoSize)
		g.gas -= taken
		g.base.left.gas -= taken
		if m.cargo.gas = taken; taken < game.CargoSize {
			m.cargo.gas = game.DepletedGas
		}
		return
	}
	m.cargo.minerals = min(m.patch.minerals, game.CargoSize)
	m.patch.minerals -= m.cargo.minerals
	m.base.left.minerals -= m.cargo.minerals
	if m.patch.minerals == 0 {
		m.base.patches = slices.DeleteFunc(m.base.patches, func(p *patch) bool { return p == m.patch })
		a.restaff = true
	}
}
