package production

import "quartermaster/core/game"

const keepGathering = -1

// gasControl decides how many workers gather gas.
type gasControl struct {
	until   int32 // the total gathered at which they stop, or keepGathering
	ordered int32 // what the host was last told; negative before it first is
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

// staffGas tells the host when the number of workers that belong on gas changes.
func (m *Manager) staffGas() {
	c := &m.census
	finished, _ := c.refineries()
	if m.options.NoGasOrders || finished == 0 && m.gas.ordered <= 0 {
		return
	}
	var workers int32
	if m.gasLeft() != 0 {
		miners := c.done[c.Race.Worker()] - c.workersWith(game.Scouting)
		workers = max(0, min(game.WorkersPerGeyser*finished, miners-1))
	}
	if workers != m.gas.ordered {
		m.gas.ordered = workers
		m.send(game.Order{Kind: game.OrderGasWorkers, Unit: game.NoUnit, Partner: game.NoUnit, Count: workers})
	}
}
