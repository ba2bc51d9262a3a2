package production

import (
	"slices"

	"quartermaster/core/game"
)

const (
	buildTimeout = 1500 // beyond the builder's expected arrival
	mergeTimeout = 200  // templar first walk to each other
	absentFrames = 96   // for which an open build order may have no builder
)

// pretend makes the census show an order as latency compensation would, so that each is counted once
// whether or not the game shows it yet.
func (m *Manager) pretend(o *order, u *game.Unit) {
	frames := o.recipe.Frames + max(0, o.issued+m.census.Latency-m.census.Frame)
	switch o.recipe.Method {
	case game.Hatch, game.MorphUnit:
		u.Type, u.Making, u.Remaining, u.Flags = game.Egg, o.Type, frames, 0
	case game.Merge:
		if partner := m.census.unit(o.Partner); partner != nil {
			partner.Type = game.None
		}
		fallthrough
	case game.MorphBuilding:
		u.Type, u.Remaining, u.Flags = o.Type, frames, 0
	default:
		if u.Making == game.None {
			u.Making, u.Remaining, u.Queued = o.Type, frames, 1
		} else {
			u.Next, u.Queued = o.Type, 2
		}
	}
}

// shows reports whether an order's unit is carrying it out.
func (m *Manager) shows(o *order, u *game.Unit) bool {
	switch o.Kind {
	case game.OrderCancel:
		return u == nil || u.Type != o.before.Type || u.Making != o.before.Making || u.Queued < o.before.Queued
	case game.OrderMerge:
		partner := m.census.unit(o.Partner)
		return u != nil && u.Type == o.Type || partner != nil && partner.Type == o.Type
	}
	switch {
	case u == nil:
		return false
	case o.Kind == game.OrderMorph:
		return u.Type != o.before.Type
	case o.Kind == game.OrderTrain && o.before.Making != game.None:
		// A new head that waits for supply shows no countdown, so time has to tell it from the old one.
		oldHeadDone := u.Remaining > o.before.Remaining || m.census.Frame > o.issued+o.before.Remaining+m.census.Latency+4
		return u.Queued > 1 && u.Next == o.Type || u.Making == o.Type && oldHeadDone
	}
	return u.Making == o.Type
}

// followCommands confirms or fails each open order that names a unit. It runs before the census is counted.
func (m *Manager) followCommands(previousFrame int32) {
	c := &m.census
	for i := 0; i < len(m.open); {
		o := &m.open[i]
		if o.Kind == game.OrderBuild {
			i++
			continue
		}
		u, age, patience := c.unit(o.Unit), c.Frame-o.issued, 2*c.Latency+8
		if o.Kind == game.OrderMerge {
			patience = mergeTimeout
		}
		o.shown = m.shows(o, u)
		// A host that skips frames can skip the whole of a short job.
		missed := u != nil && o.recipe != nil && c.Frame-previousFrame >= o.recipe.Frames
		switch {
		case o.shown && age > c.Latency+1 || missed:
			m.confirm(i)
		case !o.shown && (u == nil || age > patience):
			m.fail(i, Unconfirmed)
		default:
			if o.Kind == game.OrderMorph && u.Making == game.None && roles[c.Race][u.Type].role == egg {
				u.Making = o.Type
			}
			if !o.shown && o.recipe != nil {
				m.pretend(o, u)
			}
			i++
		}
	}
}

// takeRefusals fails the orders that the host could not carry out.
func (m *Manager) takeRefusals(refusals []game.Refusal) {
	for _, refusal := range refusals {
		reason := Refused
		switch refusal.Reason {
		case game.NoSite:
			reason = NoSite
		case game.NoBuilder:
			reason = Builder
		}
		index := slices.IndexFunc(m.open, func(o order) bool { return o.ID == refusal.Order })
		if index < 0 {
			index = slices.IndexFunc(m.open, func(o order) bool { return slices.Contains(o.twins, refusal.Order) })
		}
		if index >= 0 {
			m.fail(index, reason)
		} else {
			m.refusePreparation(refusal.Order)
		}
	}
}

// siteBegun confirms the build order whose builder was due first at a new building.
// Nothing says which of two such orders it is, so the other takes on this one's id as well.
func (m *Manager) siteBegun(t game.MetaType) {
	first := -1
	for i := range m.open {
		if o := &m.open[i]; o.Kind == game.OrderBuild && o.Type == t && (first < 0 || o.arrives < m.open[first].arrives) {
			first = i
		}
	}
	if first < 0 {
		return
	}
	begun, alone := &m.open[first], true
	for i := range m.open {
		if o := &m.open[i]; i != first && o.Kind == game.OrderBuild && o.Type == t {
			o.twins, alone = append(o.twins, begun.ID), false
		}
	}
	if alone && len(begun.twins) == 0 {
		m.learnTravel(begun)
	}
	m.confirm(first)
}

// expireSites fails build orders that have taken too long, or that no worker is seen to act on.
func (m *Manager) expireSites() {
	c := &m.census
	walking := c.workersWith(game.Constructing)
	m.seesBuilders = m.seesBuilders || walking > 0
	if c.Race == game.Terran {
		for _, i := range c.unfinished {
			if u := &c.Units[i]; methodOf(u.Type) == game.Construct && u.Link != game.NoUnit {
				walking--
			}
		}
	}
	if walking > 0 || !m.seesBuilders {
		m.builderSeenAt = c.Frame
	}
	for i := len(m.open) - 1; i >= 0; i-- {
		o := &m.open[i]
		if o.Kind == game.OrderBuild && (c.Frame > o.arrives+buildTimeout || c.Frame > max(o.issued, m.builderSeenAt)+absentFrames) {
			m.release(o.Order)
			m.fail(i, Unconfirmed)
			m.recount()
		}
	}
}

func (m *Manager) release(o game.Order) {
	o.Kind = game.OrderRelease
	m.send(o)
}

func (m *Manager) confirm(index int) {
	o := &m.open[index]
	if o.Kind != game.OrderCancel {
		m.report(EventStart, &o.item, Cause{}).Order = o.ID
	}
	m.setbacks[o.item.Type] = setback{}
	m.open = slices.Delete(m.open, index, index+1)
}

// fail closes an order, and puts its item back in the queue unless it has failed too often.
func (m *Manager) fail(index int, reason Reason) {
	o := m.open[index]
	m.open = slices.Delete(m.open, index, index+1)
	if reason == Unconfirmed {
		for _, id := range o.twins {
			twin := o.Order
			twin.ID = id
			m.release(twin)
		}
	}
	m.retry(&o, reason)
}
