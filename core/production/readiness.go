package production

import (
	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// recipeFor is how the next of a type is made, or nil with the reason why none can be.
func (m *Manager) recipeFor(t game.MetaType) (*game.Recipe, Reason) {
	if t.Race() != m.census.Race {
		return nil, OtherRace
	}
	if recipe := t.Recipe(m.census.all[t]); recipe != nil {
		return recipe, Ready
	}
	return nil, AlreadyStarted
}

// obstacle is what keeps an item from starting in this frame, were it first in the queue.
func (m *Manager) obstacle(item *queue.Item, recipe *game.Recipe) Cause {
	c, b, t := &m.census, &m.books, item.Type
	if s := &m.setbacks[t]; c.Frame < s.retryAt {
		return s.cause
	}
	for _, need := range recipe.Needs {
		if !c.satisfies(need, t) {
			return Cause{Prerequisite, need}
		}
	}
	switch {
	case recipe.Method == game.Research && c.all[t] > c.done[t]:
		return Cause{Prerequisite, t}
	case recipe.Supply > 0 && b.supplyUsed+recipe.Supply > c.SupplyTotal:
		if b.supplyUsed-b.supplyFreed+recipe.Supply > game.MaxSupply {
			return Cause{Reason: SupplyCap}
		}
		return Cause{Reason: Supply}
	case m.lacksGeyser(item):
		return Cause{Reason: Geyser}
	}
	if cause := m.lackOfProducer(t, recipe); cause.Reason != Ready {
		return cause
	}
	return m.lackOfMoney(recipe)
}

func (m *Manager) lackOfMoney(recipe *game.Recipe) Cause {
	switch {
	case recipe.Gas > max(m.books.gas, 0):
		return Cause{Reason: Gas}
	case recipe.Minerals > max(m.books.minerals, 0):
		return Cause{Reason: Minerals}
	}
	return Cause{}
}

// lacksGeyser reports whether an item is a refinery with no free geyser. One with a location, such as
// the enemy's geyser, is left to the host.
func (m *Manager) lacksGeyser(item *queue.Item) bool {
	return item.Type.Is(game.IsRefinery) && item.Text == "" && !m.hasFreeGeyser()
}

func (m *Manager) hasFreeGeyser() bool {
	return m.census.resources(false).Geysers > m.refineriesOrdered()
}

// refineriesOrdered counts refineries on the player's own geysers, with those not yet begun.
func (m *Manager) refineriesOrdered() int32 {
	_, number := m.census.refineries()
	for i := range m.open {
		if o := &m.open[i]; o.Kind == game.OrderBuild && o.Type.Is(game.IsRefinery) {
			number++
		}
	}
	return number
}

func (m *Manager) lackOfProducer(t game.MetaType, recipe *game.Recipe) Cause {
	c := &m.census
	switch recipe.Method {
	case game.Construct:
		if m.freeBuilders() <= 0 {
			return Cause{Reason: Builder}
		}
	case game.Hatch:
		for larva := range c.each(game.Larva) {
			if !larva.Has(game.Unavailable) {
				return Cause{}
			}
		}
		return Cause{Reason: Larva}
	default:
		if producer, _ := m.chooseProducer(t, recipe); producer == nil {
			return Cause{Producer, recipe.Source}
		}
	}
	return Cause{}
}

func (m *Manager) freeBuilders() int32 {
	c := &m.census
	free := c.done[c.Race.Worker()] - m.books.sites
	if c.Race == game.Terran {
		for _, i := range c.unfinished {
			if methodOf(c.Units[i].Type) == game.Construct {
				free--
			}
		}
	}
	return free
}

// disabled are the conditions in which a unit takes no orders.
const disabled = game.Lifted | game.Unpowered | game.Unavailable

// sources are the types of unit that can carry out a recipe.
func sources(recipe *game.Recipe) []game.MetaType {
	if family := recipe.Source.Family(); recipe.Method != game.Research {
		return family[:1]
	}
	return recipe.Source.Family()
}

// suits reports whether a unit of a source type has the add-on, the bare side or the room that a type needs.
func (c *census) suits(u *game.Unit, t game.MetaType, recipe *game.Recipe) bool {
	switch {
	case recipe.Method == game.Load:
		held := int32(u.Ammunition)
		if u.Making != game.None {
			held += int32(max(u.Queued, 1))
		}
		return held < game.Capacity(t, &c.done)
	case recipe.Method == game.Attach || recipe.Attached != game.None:
		addon, _ := c.addon(u)
		return addon == recipe.Attached
	}
	return true
}

// chooseProducer picks who is to make a type now, with a partner if it takes two. It returns nil if nobody can.
func (m *Manager) chooseProducer(t game.MetaType, recipe *game.Recipe) (best, partner *game.Unit) {
	c := &m.census
	if recipe.Method == game.Hatch {
		return m.chooseLarva(), nil
	}
	const hasAddon, nearlyFree, lastRefused = 1, 2, 4
	least := 0
	for _, source := range sources(recipe) {
		for u := range c.each(source) {
			if u.Flags&(disabled|game.Completed) != game.Completed || u.Making != game.None && !c.takesNextOrder(u, recipe) || !c.suits(u, t, recipe) {
				continue
			}
			drawbacks := 0
			if addon, finished := c.addon(u); addon != game.None && !finished {
				continue
			} else if addon != game.None {
				drawbacks += hasAddon
			}
			if u.Making != game.None {
				drawbacks += nearlyFree
			}
			if s := &m.setbacks[t]; s.failures > 0 && s.unit == u.ID {
				drawbacks += lastRefused
			}
			if best == nil || drawbacks < least {
				best, partner, least = u, best, drawbacks
			} else if partner == nil {
				partner = u
			}
		}
	}
	switch {
	case recipe.Method != game.Merge:
		return best, nil
	case partner == nil:
		return nil, nil
	}
	return best, partner
}

// takesNextOrder reports whether a busy producer will be free by the time that a command reaches it.
// Only training can be queued behind other work.
func (c *census) takesNextOrder(u *game.Unit, recipe *game.Recipe) bool {
	trains := recipe.Method == game.Train || recipe.Method == game.Load
	return trains && u.Queued == 1 && u.Remaining <= c.Latency && methodOf(u.Making) == recipe.Method
}

// chooseLarva takes from the fullest hatchery, whose countdown would be the first to freeze.
func (m *Manager) chooseLarva() (best *game.Unit) {
	var buffer [32]*game.Unit
	larvae := buffer[:0]
	for larva := range m.census.each(game.Larva) {
		if !larva.Has(game.Unavailable) {
			if larvae = append(larvae, larva); len(larvae) == len(buffer) {
				break
			}
		}
	}
	var most, soonest int32
	for _, larva := range larvae {
		var siblings, timer int32
		for _, other := range larvae {
			if other.Link == larva.Link {
				siblings++
			}
		}
		if hatchery := m.census.unit(larva.Link); hatchery != nil && siblings >= most {
			timer = hatchery.LarvaTimer
		}
		if siblings > most || siblings == most && timer < soonest {
			best, most, soonest = larva, siblings, timer
		}
	}
	return best
}
