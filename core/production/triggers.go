package production

import (
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/strategy"
)

// Trigger is a reason to plan anew.
type Trigger uint8

// The triggers.
const (
	QueueEmpty     Trigger = iota // nothing is left to start
	SupplyDeadlock                // the next item needs supply that neither exists nor is on its way
	CriticalLoss                  // a building or a worker died
	Cloak                         // a cloaked enemy is seen for the first time
	numTriggers
)

func (t Trigger) String() string {
	if t >= numTriggers {
		return fmt.Sprintf("trigger %d", uint8(t))
	}
	return [...]string{"queue empty", "supply deadlock", "critical loss", "cloak"}[t]
}

// MarshalText writes the trigger's name.
func (t Trigger) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t Trigger) check() error {
	if t >= numTriggers {
		return fmt.Errorf("unknown %v", t)
	}
	return nil
}

// TriggerSet has the bit 1<<t for each trigger t in it.
type TriggerSet uint8

// Has reports whether a trigger is in the set.
func (s TriggerSet) Has(t Trigger) bool { return s&(1<<t) != 0 }

const (
	// calmFrames is the least time between two replans for losses or deadlocks, so that a raid does not thrash the plan.
	calmFrames = 96
	// stalledFrames is how long items that block nothing may wait alone before the queue counts as empty.
	stalledFrames = 120
)

// triggers is what has fired and not been answered, and what it takes to tell.
type triggers struct {
	due     TriggerSet
	about   [numTriggers]game.MetaType
	calmAt  [numTriggers]int32
	intel   strategy.Intel
	inSight game.Counts

	empty       bool  // QueueEmpty has fired, and the queue has been empty since
	busyAt      int32 // the last frame with a blocking item that was not set aside
	startedAt   int32 // the last frame with an order
	refundUntil int32 // a building that vanishes before this frame was cancelled
}

// Trigger fires a trigger in the next Update, even one that is switched off.
func (m *Manager) Trigger(t Trigger) error {
	if err := t.check(); err != nil {
		return err
	}
	k := &m.triggers
	k.due |= 1 << t
	k.about[t], k.calmAt[t] = game.None, 0
	k.intel.Cloak = k.intel.Cloak || t == Cloak
	return nil
}

// SetTrigger says whether the manager fires a trigger by itself.
func (m *Manager) SetTrigger(t Trigger, on bool) error {
	if err := t.check(); err != nil {
		return err
	}
	m.options.TriggersOff |= 1 << t
	if on {
		m.options.TriggersOff &^= 1 << t
	}
	return nil
}

// detect fires a trigger that the state calls for.
func (m *Manager) detect(t Trigger, about game.MetaType) {
	if k := &m.triggers; !m.options.TriggersOff.Has(t) && !k.due.Has(t) && (t != SupplyDeadlock || m.census.Frame >= k.calmAt[t]) {
		k.due |= 1 << t
		k.about[t] = about
	}
}

// ripe is the triggers to answer in this frame.
func (m *Manager) ripe() TriggerSet {
	set := m.triggers.due
	if m.census.Frame < m.triggers.calmAt[CriticalLoss] && set == 1<<CriticalLoss {
		return 0
	}
	return set
}

// fire reports the ripe triggers, and returns the gravest.
func (m *Manager) fire() (gravest Trigger, fired bool) {
	k, set := &m.triggers, m.ripe()
	for t := QueueEmpty; set>>t != 0; t++ {
		if set.Has(t) {
			m.report(EventTrigger, &queue.Item{Type: k.about[t]}, Cause{}).Trigger = t
			k.calmAt[t], gravest = m.census.Frame+calmFrames, t
		}
	}
	k.due &^= set
	return gravest, set != 0
}

// noteEmptiness fires QueueEmpty once each time that the queue runs out.
func (m *Manager) noteEmptiness() {
	k, items := &m.triggers, m.queue.Items()
	for i := range items {
		if items[i].Blocking && !m.isSetAside(&items[i]) {
			k.busyAt, k.empty = m.census.Frame, false
			return
		}
	}
	if len(items) == 0 && !k.empty || len(items) > 0 && !k.empty && m.census.Frame-k.busyAt >= stalledFrames && m.hasGoals() {
		k.empty = true
		m.detect(QueueEmpty, game.None)
	}
}

func (m *Manager) noteEnemies(enemies []game.Enemy) {
	k := &m.triggers
	for _, enemy := range enemies {
		t := enemy.Type
		if t >= game.NumTypes {
			t = game.None
		}
		k.inSight[t]++
		k.intel.Enemies[t] = max(k.intel.Enemies[t], k.inSight[t])
		hidden := enemy.Cloaked || t.Is(game.AlwaysCloaked) || t == game.Lurker
		if hidden && !k.intel.Cloak && !m.options.TriggersOff.Has(Cloak) {
			k.intel.Cloak = true
			m.detect(Cloak, t)
		}
	}
	if len(enemies) > 0 {
		k.inSight = game.Counts{}
	}
}

// noteBalance takes the change in minerals that mining does not explain. A rise is a refund.
func (k *triggers) noteBalance(c *census, change int32) {
	const leastRefund = 50 * 3 / 4
	if change >= leastRefund {
		k.refundUntil = c.Frame + c.Latency + 2
	}
}

// noteChanges confirms the build orders that new buildings answer, and looks for losses.
func (m *Manager) noteChanges() {
	r := &m.census.roster
	open := len(m.open)
	var vanished int // Drones that may have become an Extractor
	for was, is := range r.changes {
		if is != nil && is.Type == game.Extractor && was == nil {
			vanished++
		}
	}
	for was, is := range r.changes {
		switch {
		case is == nil && was.Type == game.Drone && vanished > 0:
			vanished--
		case is == nil && m.isLoss(was):
			m.detect(CriticalLoss, was.Type)
			m.planner.moved = true
		}
	}
	for was, is := range r.changes {
		if is != nil && methodOf(is.Type) == game.Construct && (was == nil || !was.Type.Is(game.IsBuilding)) {
			m.siteBegun(is.Type)
		}
	}
	if len(m.open) != open {
		m.recount()
	}
}

// isLoss reports whether a unit that is gone was a building or a worker, and died.
func (m *Manager) isLoss(was *game.Unit) bool {
	c := &m.census
	switch {
	case was.Type.Is(game.IsWorker):
		becomesExtractor := was.Has(game.Constructing) && m.hasOpen(game.OrderBuild, game.Extractor)
		return was.Has(game.Completed) && !was.Has(game.Scouting) && !becomesExtractor
	case !was.Type.Is(game.IsBuilding):
		return false
	case !was.Has(game.Completed) && (c.Frame < m.triggers.refundUntil || m.hasOpen(game.OrderCancel, was.Type)):
		return false
	case was.Type.Is(game.IsAddon):
		// An add-on turns neutral when its building lifts off.
		for parent := range c.each(was.Type.Recipe(0).Source) {
			if parent.Has(game.Lifted) {
				return false
			}
		}
	}
	return true
}
