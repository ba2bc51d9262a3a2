package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/sim"
)

const (
	forPower      = "power" // the location of a Pylon for a building that has lost its own
	repowerFrames = 1440    // between two such Pylons
	resumeFrames  = 48      // between two looks for abandoned construction
)

// upkeep is the state of the work that no item asks for.
type upkeep struct {
	repowerAt, resumeAt int32
	unattended, before  []site
}

// site is an unfinished Terran building with no SCV.
type site struct{ id, remaining, orderedAt int32 }

// maintain is the part of a review that no waiting item calls for.
func (m *Manager) maintain() {
	m.runPutOffCommands()
	m.watchGas()
	m.supplyOpening()
	if m.census.Race == game.Terran && m.census.Frame >= m.upkeep.resumeAt {
		m.resumeConstruction()
	}
}

// resumeConstruction sends an SCV to each building that has had none, and has not grown, since the last look.
func (m *Manager) resumeConstruction() {
	const walkFrames = 8 * resumeFrames
	c, k := &m.census, &m.upkeep
	k.resumeAt, k.before, k.unattended = c.Frame+resumeFrames, k.unattended, k.before[:0]
	for _, i := range c.unfinished {
		u := &c.Units[i]
		if methodOf(u.Type) != game.Construct || u.Link != game.NoUnit || len(k.unattended) == MaxOpenOrders {
			continue
		}
		now := site{id: u.ID, remaining: u.Remaining, orderedAt: -walkFrames}
		if at := slices.IndexFunc(k.before, func(s site) bool { return s.id == now.id && s.remaining == now.remaining }); at >= 0 {
			if now = k.before[at]; c.Frame >= now.orderedAt+walkFrames {
				now.orderedAt = c.Frame
				m.send(game.Order{Kind: game.OrderResume, Type: u.Type, Unit: u.ID, Partner: game.NoUnit})
			}
		}
		k.unattended = append(k.unattended, now)
	}
}

// unpowered returns a finished building that has no power, or nil.
func (m *Manager) unpowered() *game.Unit {
	if c := &m.census; c.Race == game.Protoss {
		for i := range c.Units {
			if u := &c.Units[i]; u.Flags&(game.Completed|game.Unpowered) == game.Completed|game.Unpowered && u.Type.Is(game.NeedsPower) {
				return u
			}
		}
	}
	return nil
}

// restorePower queues a Pylon for an unpowered building, unless one was tried lately, and reports whether it did.
func (m *Manager) restorePower() bool {
	u := m.unpowered()
	if u == nil || m.census.Frame < m.upkeep.repowerAt {
		return false
	}
	if _, err := m.queue.QueueAsHighestPriority(queue.Item{Type: game.Pylon, Text: forPower, Origin: queue.FromRepair}); err != nil {
		return false
	}
	m.upkeep.repowerAt = m.census.Frame + repowerFrames
	m.report(EventRepair, &queue.Item{Type: u.Type}, Cause{Unpowered, u.Type}).Added = game.Pylon
	m.surveyor.fresh = false
	m.edited()
	return true
}

// powerAt is when unpowered buildings should work again, or sim.Never if the last Pylon did not help.
func (m *Manager) powerAt() int32 {
	queued := m.upkeep.repowerAt - repowerFrames
	at := queued + m.model.Travel + m.model.Duration(game.Pylon, game.Pylon.Recipe(0))
	if m.upkeep.repowerAt == 0 || m.census.Frame > at && !m.isComing(game.Pylon) {
		return sim.Never
	}
	return max(at, m.census.Frame+1)
}
