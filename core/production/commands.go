package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

// putOffCommand waits for a level of research to finish.
type putOffCommand struct {
	item  queue.Item
	level int32
}

// commandObstacle is what a command at the head of the queue waits for.
func (m *Manager) commandObstacle(item *queue.Item) Cause {
	switch {
	case item.Command == queue.Barrier && len(m.open) > 0:
		return Cause{Behind, m.open[0].Type}
	case item.Command == queue.CancelRefinery && m.books.inFlight > 0:
		return Cause{Reason: Behind}
	case item.Command == queue.ExtractorTrick && m.trickHelps(item.Type):
		// The Drone mines nothing while it is an Extractor, so it goes only when the unit is all but ready.
		const earnedMeanwhile = 2 * game.CargoSize
		recipe := item.Type.Recipe(0)
		for _, need := range recipe.Needs {
			if !m.census.satisfies(need, item.Type) {
				return Cause{Prerequisite, need}
			}
		}
		if cause := m.lackOfProducer(item.Type, recipe); cause.Reason != Ready {
			return cause
		}
		if m.books.minerals < game.Extractor.Recipe(0).Minerals+recipe.Minerals-earnedMeanwhile {
			return Cause{Reason: Minerals}
		}
	}
	return Cause{}
}

// trickHelps reports whether a unit lacks just the supply that an extractor trick lends, and the trick can be played.
func (m *Manager) trickHelps(t game.MetaType) bool {
	c, recipe := &m.census, t.Recipe(0)
	short := m.books.supplyUsed - m.books.supplyFreed + recipe.Supply - c.SupplyTotal
	return short > 0 && short <= game.Drone.SupplyUsed() && m.freeBuilders() > 1 && c.all.Total(game.Hatchery) > 0 &&
		m.hasFreeGeyser() && m.queue.Len() < queue.MaxItems-2 &&
		!slices.ContainsFunc(recipe.Needs, func(need game.MetaType) bool { return c.all.Total(need) == 0 })
}

// carryOut runs the command at an index if it can, and reports whether it did.
func (m *Manager) carryOut(index int) bool {
	item := m.queue.Items()[index]
	if m.commandObstacle(&item).Reason != Ready || item.Command == queue.Barrier && index > 0 {
		return false
	}
	if item.Command == queue.ExtractorTrick {
		index += m.spellOutTrick(index, &item)
	}
	m.queue.Take(index)
	m.edited()
	if t := item.Type; methodOf(t) == game.Research && m.isComing(t) && len(m.putOff) < queue.MaxItems {
		m.putOff = append(m.putOff, putOffCommand{item, m.census.all[t]})
	} else {
		m.run(item)
	}
	return true
}

// spellOutTrick puts the steps of an extractor trick ahead of it, and returns their number.
func (m *Manager) spellOutTrick(index int, trick *queue.Item) (added int) {
	steps := []queue.Item{{Type: trick.Type, Origin: trick.Origin}}
	if m.trickHelps(trick.Type) {
		cancel := queue.Item{Command: queue.CancelRefinery, Text: "cancel Extractor", Origin: queue.FromRepair}
		steps = []queue.Item{{Type: game.Extractor, Origin: trick.Origin}, steps[0], cancel}
	}
	for _, step := range steps {
		step.Blocking, step.Tag = true, trick.Tag
		if _, err := m.queue.InsertBefore(index+added, step); err == nil {
			added++
		}
	}
	return added
}

func (m *Manager) run(item queue.Item) {
	item.Type = game.None
	var id uint32
	switch item.Command {
	case queue.HostCommand:
		id = m.send(orderFor(game.OrderCommand, &item)).ID
	case queue.GasUntil:
		m.gatherGas(max(0, item.Amount-m.books.gas))
	case queue.StartGas:
		m.gatherGas(keepGathering)
	case queue.StopGas:
		m.gatherGas(0)
	case queue.CancelRefinery:
		var newest *game.Unit
		for u := range m.census.each(m.census.Race.Refinery()) {
			if !u.Has(game.Completed|game.Unavailable) && (newest == nil || u.Remaining > newest.Remaining) {
				newest = u
			}
		}
		if newest == nil {
			return
		}
		m.cancel(newest, &item)
	}
	m.report(EventStart, &item, Cause{}).Order = id
}

// runPutOffCommands runs the commands whose research has finished, or has been lost.
func (m *Manager) runPutOffCommands() {
	m.putOff = slices.DeleteFunc(m.putOff, func(p putOffCommand) bool {
		t := p.item.Type
		due := m.census.done[t] >= p.level ||
			!m.isComing(t) && !slices.ContainsFunc(m.queue.Items(), func(item queue.Item) bool { return item.Type == t })
		if due {
			m.run(p.item)
		}
		return due
	})
}
