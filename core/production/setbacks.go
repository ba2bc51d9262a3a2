package production

import (
	"quartermaster/core/game"
	"quartermaster/core/queue"
)

const (
	maxFailures     = 8 // in a row, before an item is dropped
	maxSiteFailures = 4
	siteRetryFrames = 40 // doubled at each of the next two failures
)

// setback is what has gone wrong with a type since one was last started.
type setback struct {
	cause     Cause
	failures  int32
	unit      int32 // the producer that failed last
	retryAt   int32
	prepareAt int32
	// Until asideUntil the type holds nothing up: it has no site, or waits for something out of our hands.
	asideUntil int32
	stuckSince int32 // the frame, plus one, since which its producers or its income have been out of action
}

func (m *Manager) isSetAside(item *queue.Item) bool {
	return m.census.Frame < m.setbacks[item.Type].asideUntil
}

// retry puts a failed order's item back in the queue, to wait longer at each failure, or drops it.
func (m *Manager) retry(o *order, reason Reason) {
	s, now := &m.setbacks[o.item.Type], m.census.Frame
	s.cause, s.unit = Cause{Reason: reason}, o.Unit
	if now >= s.retryAt { // orders that fail together count once
		s.failures++
	}
	most := int32(maxFailures)
	s.retryAt = now + 1<<clamp(s.failures-1, 0, 6)
	if reason == NoSite {
		s.cause.For, most = o.Type, maxSiteFailures
		s.retryAt = now + siteRetryFrames<<clamp(s.failures-1, 0, 2)
	}
	if reason == NoSite || s.failures >= most {
		s.asideUntil = s.retryAt
	}
	kind := EventDrop
	if o.item.ID != 0 && s.failures < most && m.queue.Restore(o.item) == nil {
		kind = EventRetry
	}
	if o.item.ID == 0 {
		o.item = queue.Item{Text: "cancel " + o.Type.Label()}
	}
	m.report(kind, &o.item, s.cause).Order = o.ID
	m.edited()
}

// stuckFor is how long a type has been out of action, this frame included.
func (m *Manager) stuckFor(t game.MetaType) int32 {
	s := &m.setbacks[t]
	if s.stuckSince == 0 {
		s.stuckSince = m.census.Frame + 1
	}
	return m.census.Frame + 1 - s.stuckSince
}
