package production

import (
	"fmt"

	"quartermaster/core/game"
)

// Limits on a state. The game itself stops at 1,700 units for all players together.
const (
	MaxUnits   = 4096 // each of units, enemies, bases and refusals
	maxLatency = 72
	maxMoney   = 1 << 24
	maxWait    = 1 << 14 // more than anything takes to make
)

// census is the manager's own copy of a state, cleaned and counted.
type census struct {
	game.State
	done, all game.Counts // finished, and with what is in production; a morphing Lair is only a Lair
	roster    roster

	// The finished units and the buildings of a type form a list. Links are indices into Units, plus one.
	first [game.NumTypes]uint16
	next  []uint16

	working    []uint16 // indices of finished units that are making something
	unfinished []uint16 // indices of units that are not
	inTraining game.Counts

	workers       [1 << 5]int32 // by their flags from Scouting up
	fingerprint   uint32        // of the units that the roster follows, in any order
	supplyTaken   int32         // by units and the heads of training queues
	supplyQueued  int32         // by the rest of those queues
	provided      int32
	providedLater int32
}

func clamp(value, least, most int32) int32 { return max(least, min(value, most)) }

func checkState(s *game.State) error {
	switch {
	case s == nil:
		return fmt.Errorf("no state was given")
	case !s.Race.Valid():
		return fmt.Errorf("the state has unknown %v", s.Race)
	case s.Frame < 0 || s.Frame > game.MaxFrame:
		return fmt.Errorf("the state's frame, %d, is not between 0 and %d", s.Frame, game.MaxFrame)
	case max(len(s.Units), len(s.Enemies), len(s.Bases), len(s.Refusals)) > MaxUnits:
		return fmt.Errorf("the state has %d units, %d enemies, %d bases and %d refusals; the limit for each is %d",
			len(s.Units), len(s.Enemies), len(s.Bases), len(s.Refusals), MaxUnits)
	}
	return nil
}

// take copies a state, bringing figures that make no sense to the nearest that do.
func (c *census) take(s *game.State) {
	units, bases := append(c.Units[:0], s.Units...), append(c.Bases[:0], s.Bases...)
	c.State = *s
	c.Units, c.Bases, c.Enemies, c.Refusals = units, bases, nil, nil
	c.Minerals, c.Gas = clamp(s.Minerals, 0, maxMoney), clamp(s.Gas, 0, maxMoney)
	c.GatheredMinerals, c.GatheredGas = clamp(s.GatheredMinerals, 0, maxMoney), clamp(s.GatheredGas, 0, maxMoney)
	c.SupplyUsed, c.SupplyTotal = clamp(s.SupplyUsed, 0, 4*game.MaxSupply), clamp(s.SupplyTotal, 0, game.MaxSupply)
	c.Latency = clamp(s.Latency, 1, maxLatency)
	for i := range bases {
		b := &bases[i]
		b.Patches, b.Geysers = clamp(b.Patches, 0, 64), clamp(b.Geysers, 0, 8)
		b.Minerals, b.Gas = clamp(b.Minerals, 0, maxMoney), clamp(b.Gas, 0, maxMoney)
	}
	if cap(c.next) < len(units) {
		c.next = make([]uint16, cap(units))
	}
}

// count derives everything from Units. It is most of an ordinary frame's cost.
func (c *census) count() {
	c.done, c.inTraining, c.first, c.workers = game.Counts{}, game.Counts{}, [game.NumTypes]uint16{}, [1 << 5]int32{}
	c.working, c.unfinished = c.working[:0], c.unfinished[:0]
	var fingerprint uint32
	var supply, provided int32
	table, next := &roles[c.Race], c.next[:len(c.Units)]
	for i := len(c.Units) - 1; i >= 0; i-- {
		u := &c.Units[i]
		kind := table[u.Type]
		if kind.role == ignored {
			continue
		}
		if kind.role == egg || !u.Has(game.Completed) && u.Type != game.Larva {
			c.unfinished = append(c.unfinished, uint16(i))
			if kind.role < miner {
				continue
			}
		} else {
			c.done[u.Type]++
			supply += int32(kind.supply)
			provided += int32(kind.provides)
			if kind.role == bystander {
				continue
			}
			if kind.role == miner {
				c.workers[u.Flags/game.Scouting]++
			} else if u.Making != game.None || u.Ammunition > 0 {
				c.working = append(c.working, uint16(i))
			}
		}
		next[i], c.first[u.Type] = c.first[u.Type], uint16(i+1)
		if kind.role >= miner {
			fingerprint += mark(u)
		}
	}
	c.fingerprint, c.supplyTaken, c.provided = fingerprint, supply, provided
	for _, t := range researchTypes[c.Race] {
		if level := c.Levels[t]; level > 0 {
			c.done[t] = min(level, t.MaxLevel())
		}
	}
	c.all, c.supplyQueued, c.providedLater = c.done, 0, 0
	c.countWork()
	c.countUnfinished()
}

// countWork counts ammunition and what producers are making, and clears from them what they cannot be.
func (c *census) countWork() {
	for _, i := range c.working {
		u := &c.Units[i]
		if held := roles[c.Race][u.Type].ammunition; held != game.None {
			u.Ammunition = min(u.Ammunition, uint8(game.Capacity(held, &fullyUpgraded)))
			c.done[held] += int32(u.Ammunition)
			c.all[held] += int32(u.Ammunition)
			c.supplyTaken += int32(u.Ammunition) * held.SupplyUsed()
		}
		if !makes(u.Type, u.Making) || u.Making.Recipe(c.all[u.Making]) == nil {
			u.Making = game.None
			continue
		}
		c.all[u.Making]++
		c.inTraining[u.Making]++
		c.supplyTaken += u.Making.SupplyUsed()
		if waiting := queuedBehind(u); waiting > 0 {
			c.all[u.Next] += waiting
			c.supplyQueued += waiting * u.Next.SupplyUsed()
		}
	}
}

var fullyUpgraded = game.Counts{game.CarrierCapacity: 1, game.ReaverCapacity: 1}

// queuedBehind is how many units wait behind the one in training. All are taken to be like the first.
func queuedBehind(u *game.Unit) int32 {
	const slots = 5
	if u.Queued < 2 || u.Next.Kind() != game.UnitKind || !makes(u.Type, u.Next) {
		return 0
	}
	return int32(min(u.Queued, slots)) - 1
}

// countUnfinished counts eggs and unfinished units, but for those that their producer accounts for.
func (c *census) countUnfinished() {
	kept := c.unfinished[:0]
	for _, i := range c.unfinished {
		u := &c.Units[i]
		if c.inTraining[u.Type] > 0 {
			c.inTraining[u.Type]--
			continue
		}
		if roles[c.Race][u.Type].role == egg {
			u.Making = c.contents(u)
		}
		t, number := product(u)
		c.all[t] += number
		c.supplyTaken += number * t.SupplyUsed()
		if methodOf(t) == game.MorphBuilding {
			c.provided += t.SupplyProvided()
		} else {
			c.providedLater += t.SupplyProvided()
		}
		kept = append(kept, i)
	}
	c.unfinished = kept
}

// contents is what an egg holds. BWAPI sometimes leaves that out for a frame.
func (c *census) contents(u *game.Unit) game.MetaType {
	holds := func(t game.MetaType) bool { return methodOf(t) == game.Hatch || methodOf(t) == game.MorphUnit }
	if holds(u.Making) {
		return u.Making
	}
	if known := c.roster.find(u.ID); known != nil && holds(known.Making) {
		return known.Making
	}
	switch u.Type {
	case game.LurkerEgg:
		return game.Lurker
	case game.Cocoon:
		return game.Guardian
	}
	return game.None
}

// product is what an unfinished unit will be, and how many: twins are one unit until they are complete.
func product(u *game.Unit) (game.MetaType, int32) {
	t := u.Type
	if roles[game.Zerg][t].role == egg {
		t = u.Making
	}
	switch {
	case t == game.None:
		return t, 0
	case t.Is(game.Twins):
		return t, 2
	}
	return t, 1
}
