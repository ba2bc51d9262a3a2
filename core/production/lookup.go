package production

import (
	"iter"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// each yields the buildings of a type, or its finished units if others are made from them.
func (c *census) each(t game.MetaType) iter.Seq[*game.Unit] {
	return func(yield func(*game.Unit) bool) {
		for i := c.first[t]; i != 0 && yield(&c.Units[i-1]); i = c.next[i-1] {
		}
	}
}

// unit finds a unit by its id, or returns nil.
func (c *census) unit(id int32) *game.Unit {
	for i := range c.Units {
		if c.Units[i].ID == id {
			return &c.Units[i]
		}
	}
	return nil
}

// workersWith counts the finished workers that are in any of the conditions.
func (c *census) workersWith(flags game.UnitFlags) (number int32) {
	for conditions, workers := range c.workers {
		if game.UnitFlags(conditions)*game.Scouting&flags != 0 {
			number += workers
		}
	}
	return number
}

// addon is the add-on that a building has or is building, and whether it is finished.
func (c *census) addon(u *game.Unit) (t game.MetaType, finished bool) {
	if u.Making.Is(game.IsAddon) {
		return u.Making, false
	}
	if c.Race == game.Terran {
		if linked := c.roster.find(u.Link); linked != nil && linked.Type.Is(game.IsAddon) && makes(u.Type, linked.Type) {
			return linked.Type, linked.Has(game.Completed)
		}
	}
	return game.None, false
}

// satisfies reports whether a prerequisite holds now. A morphing building serves as its earlier forms.
func (c *census) satisfies(need, product game.MetaType) bool {
	if c.done[need] > 0 {
		return true
	}
	for _, later := range need.Family()[1:] {
		if c.done[later] > 0 || c.first[later] != 0 && product.Kind() != game.Tech {
			return true
		}
	}
	return false
}

// resources sums the patches and geysers beside the depots, or only beside those that take cargo.
func (c *census) resources(inUse bool) (sum game.Base) {
	add := func(b *game.Base, depot *game.Unit) {
		if !inUse || depot != nil && takesCargo(depot) {
			sum.Patches += b.Patches
			sum.Geysers += b.Geysers
		}
	}
	for i := range c.Bases {
		add(&c.Bases[i], c.roster.find(c.Bases[i].Depot))
	}
	if len(c.Bases) == 0 {
		for _, form := range c.Race.Depot().Family() {
			for depot := range c.each(form) {
				add(&sim.StandardBase, depot)
			}
		}
	}
	return sum
}

func takesCargo(depot *game.Unit) bool {
	return !depot.Has(game.Lifted) && (depot.Has(game.Completed) || methodOf(depot.Type) == game.MorphBuilding)
}

// refineries counts the player's refineries that can yield gas now or later: a stolen geyser is Unavailable.
func (c *census) refineries() (finished, all int32) {
	for u := range c.each(c.Race.Refinery()) {
		if !u.Has(game.Unavailable) {
			all++
			if u.Has(game.Completed) {
				finished++
			}
		}
	}
	return finished, all
}
