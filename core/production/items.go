package production

import (
	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/strategy"
)

// Items returns the queue, highest priority first. It is only for reading, and only until the next call.
func (m *Manager) Items() []queue.Item { return m.queue.Items() }

// QueueItem adds an item at its Priority and returns its id. The item survives replans.
func (m *Manager) QueueItem(item queue.Item) (uint32, error) {
	return m.add(m.queue.QueueItem, item)
}

// QueueAsHighestPriority is QueueItem at a priority above all others.
func (m *Manager) QueueAsHighestPriority(item queue.Item) (uint32, error) {
	return m.add(m.queue.QueueAsHighestPriority, item)
}

// QueueAsLowestPriority is QueueItem at a priority below all others.
func (m *Manager) QueueAsLowestPriority(item queue.Item) (uint32, error) {
	return m.add(m.queue.QueueAsLowestPriority, item)
}

func (m *Manager) add(insert func(queue.Item) (uint32, error), item queue.Item) (uint32, error) {
	item.Origin = queue.FromHost
	id, err := insert(item)
	if err == nil {
		m.edited()
	}
	return id, err
}

// SetBuildOrder clears the queue and inserts a list, which runs in exact order until a trigger drops it.
func (m *Manager) SetBuildOrder(list []queue.Item) error {
	if err := m.queue.SetBuildOrder(list, queue.FromBuildOrder); err != nil {
		return err
	}
	m.overruled()
	return nil
}

// SetPlan is SetBuildOrder for a host with a planner of its own: it keeps the items queued one by one.
func (m *Manager) SetPlan(list []queue.Item) error {
	return m.replaceBuildOrder(list, queue.FromBuildOrder)
}

func (m *Manager) replaceBuildOrder(list []queue.Item, origin queue.Origin) error {
	if err := m.queue.Replace(inBuildOrder, list, origin); err != nil {
		return err
	}
	m.overruled()
	return nil
}

// isReplanned reports whether a replan drops an item. One in the background finishes what was begun.
func isReplanned(item *queue.Item) bool { return inBuildOrder(item) && !item.Background }

// inBuildOrder reports whether an item was queued as part of a list.
func inBuildOrder(item *queue.Item) bool {
	return item.Origin != queue.FromHost && item.Origin != queue.FromRepair
}

// Remove takes an item out of the queue.
func (m *Manager) Remove(id uint32) error {
	if err := m.queue.Remove(id); err != nil {
		return err
	}
	m.overruled()
	return nil
}

// RemoveAll takes every item of a type out of the queue, and returns their number.
func (m *Manager) RemoveAll(t game.MetaType) int {
	removed := m.queue.RemoveFunc(func(item *queue.Item) bool { return item.Type == t })
	if removed > 0 {
		m.overruled()
	}
	return removed
}

// Clear empties the queue. Orders already given stand.
func (m *Manager) Clear() {
	m.queue.Clear()
	m.overruled()
}

// overruled stops a search that would undo the host's edit.
func (m *Manager) overruled() {
	m.planner.searching, m.planner.asked = false, false
	m.edited()
}

var commands = map[strategy.CommandKind]queue.Command{
	strategy.NoCommand: queue.Make, strategy.StartGas: queue.StartGas, strategy.StopGas: queue.StopGas,
	strategy.GasUntil: queue.GasUntil, strategy.ExtractorTrick: queue.ExtractorTrick, strategy.QueueBarrier: queue.Barrier,
}

func openingItems(steps []strategy.Step) []queue.Item {
	items := make([]queue.Item, len(steps))
	for i := range steps {
		step, item := &steps[i], &items[i]
		*item = queue.Item{Type: step.Makes(), Text: step.Location, Command: commands[step.Command.Kind], Amount: step.Command.Amount}
		if step.Command.ForHost() {
			item.Command = queue.HostCommand
		}
		if item.Command == queue.Make {
			item.Background = step.Background
			continue
		}
		item.Text = step.Command.Text
		if step.Background && i > 0 && item.Type == game.None && methodOf(items[i-1].Type) == game.Research {
			item.Type = items[i-1].Type
		}
	}
	return items
}
