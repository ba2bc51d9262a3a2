package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

const (
	keepGathering    = -1
	fewestOnMinerals = 3   // unless an item waits for gas
	barrenFrames     = 300 // several trips to the farthest geyser
)

// gasControl decides how many workers gather gas.
type gasControl struct {
	until     int32 // the total gathered at which they stop, or keepGathering
	ordered   int32 // what the host was last told; negative before it first is
	staffedAt int32 // when it was last told to send workers to gas that had none

	// A state does not say which refineries have lost their depot. So when workers are sent to gas and
	// none comes, the refineries are taken to be barren until it does, or until a depot is finished.
	barren           []int32
	flowedAt         int32
	gathered, depots int32
}

// gatherGas keeps workers on gas until they have gathered that much more, or for good if it is negative.
func (m *Manager) gatherGas(amount int32) {
	m.gas.until = keepGathering
	if amount >= 0 {
		m.gas.until = m.census.GatheredGas + min(amount, maxMoney)
	}
	m.forecast.fresh, m.reviewAt = false, 0
}

// gasLeft is what remains to be gathered, or keepGathering.
func (m *Manager) gasLeft() int32 {
	if m.gas.until == keepGathering || m.options.NoGasOrders {
		return keepGathering
	}
	return max(0, m.gas.until-m.census.GatheredGas)
}

// gasFlowsAt is the earliest that gas comes in, allowing for the walk of workers who were taken off it.
func (m *Manager) gasFlowsAt() int32 {
	sent := m.gas.staffedAt
	if m.gas.ordered == 0 {
		sent = m.census.Frame
	}
	return sent + m.model.FirstGas
}

// hideBarren marks the barren refineries in a census that is yet to be counted, and forgets those that are gone.
func (g *gasControl) hideBarren(c *census) {
	g.barren = slices.DeleteFunc(g.barren, func(id int32) bool {
		u := c.unit(id)
		if u != nil {
			u.Flags |= game.Unavailable
		}
		return u == nil
	})
}

// watchGas looks for barren refineries.
func (m *Manager) watchGas() {
	c, g := &m.census, &m.gas
	finished, _ := c.refineries()
	depots, flowed := c.done.Total(c.Race.Depot()), c.GatheredGas != g.gathered
	if depots > g.depots || flowed && finished == 0 {
		g.barren = g.barren[:0]
	}
	mining := c.Frame-m.learner.deliveredAt < barrenFrames/2 // or else the host reports no totals, or has pulled its workers
	if flowed || finished == 0 || g.ordered <= 0 || !mining {
		g.flowedAt = c.Frame
	}
	g.gathered, g.depots = c.GatheredGas, depots
	if c.Frame-g.flowedAt < barrenFrames {
		return
	}
	for u := range c.each(c.Race.Refinery()) {
		if u.Flags&(game.Completed|game.Unavailable) == game.Completed && len(g.barren) < MaxOpenOrders {
			g.barren = append(g.barren, u.ID)
		}
	}
}

func (m *Manager) workersPerRefinery() int32 {
	if m.strategy == nil {
		return game.WorkersPerGeyser
	}
	return max(1, m.strategy.WorkersPerRefinery())
}

func (m *Manager) hasGasForAnyItem() bool {
	return m.books.gas > 0 && !slices.ContainsFunc(m.queue.Items(), func(item queue.Item) bool {
		recipe, _ := m.recipeFor(item.Type)
		return recipe != nil && recipe.Gas > m.books.gas
	})
}

// staffGas tells the host when the number of workers that belong on gas changes.
func (m *Manager) staffGas() {
	c := &m.census
	finished, _ := c.refineries()
	finished += int32(len(m.gas.barren))
	if m.options.NoGasOrders || finished == 0 && m.gas.ordered <= 0 {
		return
	}
	var workers int32
	if m.gasLeft() != 0 {
		miners := c.done[c.Race.Worker()] - c.workersWith(game.Scouting)
		workers = max(0, min(m.workersPerRefinery()*finished, miners-1))
		if miners-workers < fewestOnMinerals && m.hasGasForAnyItem() {
			workers = max(0, miners-fewestOnMinerals)
		}
	}
	if workers != m.gas.ordered {
		if m.gas.ordered <= 0 {
			m.gas.staffedAt = c.Frame
		}
		m.gas.ordered = workers
		m.send(game.Order{Kind: game.OrderGasWorkers, Unit: game.NoUnit, Partner: game.NoUnit, Count: workers})
	}
}
