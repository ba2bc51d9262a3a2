package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// incomeFrames is how long a player with no income is given the benefit of the doubt.
const incomeFrames = 120

// mendIncome deals with an item whose money is not being gathered, and reports whether the queue changed.
func (m *Manager) mendIncome(index int, recipe *game.Recipe) bool {
	item := &m.queue.Items()[index]
	if m.lackOfMoney(recipe).Reason == Ready {
		return false
	}
	short := min(recipe.Gas, 1) * (recipe.Gas - m.books.gas)
	switch lacks := m.incomeLacks(short > 0); {
	case lacks == game.None:
	case lacks != item.Type && m.canRestoreIncome(short > 0):
		return m.provide(index, lacks, Cause{Reason: NoIncome})
	case lacks == item.Type && m.incomeLacks(false) == game.None:
		return false
	case m.stuckFor(item.Type) >= incomeFrames:
		m.drop(index, Cause{Reason: NoIncome})
		return true
	default:
		return false
	}
	if short > 0 && m.refineriesOrdered() == 0 {
		return m.provide(index, m.census.Race.Refinery(), Cause{Reason: Gas})
	}
	if left := m.gasLeft(); short > 0 && left != keepGathering && left < short {
		_, needed := m.queueCost()
		m.gatherGas(needed - m.books.gas)
		m.report(EventRepair, item, Cause{Reason: Gas})
	}
	return false
}

// incomeLacks is the worker or depot without which no minerals, or no gas, will come. It is None if they will.
func (m *Manager) incomeLacks(gas bool) game.MetaType {
	c := &m.census
	worker, depot := c.Race.Worker(), c.Race.Depot()
	switch {
	case c.all.Total(depot) == 0:
		return depot
	case c.all[worker] <= 0 || gas && c.all[worker] == 1: // the first worker always mines minerals
		return worker
	case !gas && !m.isComing(depot) && m.isMinedOut():
		return depot
	}
	return game.None
}

// canRestoreIncome reports whether what the income lacks can be paid for.
func (m *Manager) canRestoreIncome(gas bool) bool {
	c, lacks := &m.census, m.incomeLacks(gas)
	if lacks == c.Race.Depot() && (c.all[c.Race.Worker()] <= 0 || c.FreeSites == 0) {
		return false
	}
	return m.books.minerals >= lacks.Recipe(0).Minerals || m.incomeLacks(false) == game.None
}

// isMinedOut reports whether the bases are known to be empty, and no minerals come from elsewhere.
func (m *Manager) isMinedOut() bool {
	c := &m.census
	return len(c.Bases) > 0 && c.Frame-m.learner.deliveredAt >= dryFrames &&
		!slices.ContainsFunc(c.Bases, func(b game.Base) bool { return b.Patches > 0 })
}

func (m *Manager) queueCost() (minerals, gas int32) {
	for i := range m.queue.Items() {
		if item := &m.queue.Items()[i]; item.Command == queue.Make {
			if recipe, _ := m.recipeFor(item.Type); recipe != nil {
				minerals, gas = minerals+recipe.Minerals, gas+recipe.Gas
			}
		}
	}
	return minerals, gas
}
