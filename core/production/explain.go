package production

import (
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/sim"
)

// Explanation says why an item has not started, and when it should.
type Explanation struct {
	queue.Item
	Cause
	Start int32 // sim.Never if that cannot be foreseen, as when the item needs a repair
}

func (e Explanation) String() string {
	if e.Start == sim.Never {
		return fmt.Sprintf("%s: %s", e.Label(), e.phrase())
	}
	return fmt.Sprintf("%s: %s; expected at %s", e.Label(), e.phrase(), game.Clock(e.Start))
}

// Explain accounts for each item in the queue, as of the last state. It changes no decision.
func (m *Manager) Explain() []Explanation {
	items := m.queue.Items()
	all := make([]Explanation, len(items))
	for i, item := range items {
		all[i] = Explanation{Item: item, Cause: Cause{Reason: NoState}, Start: sim.Never}
	}
	if !m.playing {
		return all
	}
	starts := m.predict(len(items))
	m.forecast.fresh = false // a review's shorter forecast can differ
	var blocker, waiter *queue.Item
	for i := range all {
		e := &all[i]
		e.Cause, e.Start = m.causeFor(&e.Item), starts[i]
		if e.Reason == Ready && blocker != nil {
			e.Cause = Cause{Behind, blocker.Type}
		} else if e.Reason == Ready && waiter != nil && e.Origin == queue.FromPlan {
			e.Cause = Cause{Behind, waiter.Type}
		}
		if e.Command == queue.Make && methodOf(e.Type) == game.Construct {
			arrival, _ := m.arrival(&e.Item)
			e.Start = max(e.Start, arrival)
		}
		if retryAt := m.setbacks[e.Type].retryAt; m.isSetAside(&e.Item) && retryAt > m.census.Frame {
			e.Start = retryAt
		} else if e.Blocking && blocker == nil {
			blocker = &items[i]
		} else if waiter == nil {
			waiter = &items[i]
		}
	}
	return all
}

// causeFor is obstacle, with the finer reasons that only a reader cares about.
func (m *Manager) causeFor(item *queue.Item) Cause {
	if item.Command != queue.Make {
		return m.commandObstacle(item)
	}
	recipe, reason := m.recipeFor(item.Type)
	if recipe == nil {
		return Cause{Reason: reason}
	}
	cause := m.obstacle(item, recipe)
	if s := &m.setbacks[item.Type]; cause.Reason == Producer && s.stuckSince != 0 && s.cause.For == cause.For {
		return s.cause
	}
	return cause
}
