package production

import (
	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// claims is what the waiting items above one will need.
type claims struct {
	minerals, gas, supply int32
	sources               typeSet
	any                   bool
	holding               bool // a planned item waits
}

func (c *claims) add(recipe *game.Recipe) {
	c.minerals += recipe.Minerals
	c.gas += recipe.Gas
	c.supply += max(recipe.Supply, 0)
	c.any = true
	if recipe.Method != game.Construct {
		c.sources.add(firstForm(recipe.Source))
	}
}

// leave reports whether a recipe takes nothing that is claimed.
func (c *claims) leave(b *books, supplyTotal int32, recipe *game.Recipe) bool {
	return !c.sources.has(firstForm(recipe.Source)) &&
		(recipe.Minerals == 0 || b.minerals-c.minerals >= recipe.Minerals) &&
		(recipe.Gas == 0 || b.gas-c.gas >= recipe.Gas) &&
		(recipe.Supply <= 0 || supplyTotal-b.supplyUsed-c.supply >= recipe.Supply)
}

// dispatch goes down the queue and starts everything that can start. Only in a review does it repair
// items, or look past a planned one that waits.
func (m *Manager) dispatch(review bool) {
	var claimed claims
	var waiting typeSet // where one item of a type cannot pass, no later one can
	for i, repairs := 0, 0; i < m.queue.Len() && len(m.open) < MaxOpenOrders; {
		item := &m.queue.Items()[i]
		if claimed.holding && (item.Command != queue.Make || !review || i > lookAhead && claimed.minerals > m.books.minerals) {
			return
		}
		if item.Command != queue.Make {
			if m.carryOut(i) {
				continue
			} else if item.Blocking {
				return
			}
			i++
			continue
		}
		recipe, reason := m.recipeFor(item.Type)
		if recipe == nil {
			m.drop(i, Cause{Reason: reason})
			continue
		}
		cause := Cause{Reason: Behind}
		if !claimed.holding || !waiting.has(item.Type) {
			cause = m.obstacle(item, recipe)
		}
		if cause.Reason == Ready && m.mayStart(i, recipe, &claimed) {
			m.start(i, recipe)
			review = true
			continue
		}
		if review && !claimed.holding && cause.Reason != Ready && repairs < maxRepairs && (item.Blocking || !waiting.has(item.Type)) && m.mend(i, recipe, cause) {
			if repairs++; m.replanIsDue() {
				return
			}
			continue
		}
		if !m.isSetAside(item) {
			if holdsBack(item) {
				return
			}
			claimed.add(recipe)
			claimed.holding = claimed.holding || item.Blocking
		}
		waiting.add(item.Type)
		i++
	}
}

// mayStart reports whether a ready item may start ahead of those that wait above it. The host's items
// pass whatever is not blocking. Otherwise an item passes only what it does not delay.
func (m *Manager) mayStart(index int, recipe *game.Recipe, claimed *claims) bool {
	item := &m.queue.Items()[index]
	if !claimed.holding && (!claimed.any || item.Origin != queue.FromPlan) {
		return true
	}
	// An early refinery takes workers off minerals, and an early Zerg building a Drone: all else pays for that.
	if claimed.holding && (item.Type.Is(game.IsRefinery) || recipe.Source == game.Drone) {
		if minerals, _ := m.queueCost(); minerals > m.books.minerals {
			return false
		}
	}
	return claimed.leave(&m.books, m.census.SupplyTotal, recipe) || index <= lookAhead && !m.delaysEarlier(index)
}

// holdsBack reports whether nothing at all passes an item.
func holdsBack(item *queue.Item) bool { return item.Blocking && item.Origin != queue.FromPlan }

// drop gives up the item at an index.
func (m *Manager) drop(index int, cause Cause) {
	item := m.queue.Take(index)
	m.report(EventDrop, &item, cause)
	m.edited()
}
