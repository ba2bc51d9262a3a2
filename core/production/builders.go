package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

const (
	maxSentAhead = 3
	// lingerFrames is how far a building's start may slip before its builder goes back to work.
	lingerFrames = 160
)

// preparation is a builder sent ahead. It serves whichever item of its type and location starts first,
// so that it outlasts a replan.
type preparation struct {
	game.Order
	departed int32
	wanted   bool
}

func (p *preparation) serves(item *queue.Item) bool {
	return p.Type == item.Type && p.Text == item.Text
}

// expands reports whether a building starts a new base.
func expands(t game.MetaType, location string) bool {
	return t.Is(game.IsDepot) && !game.AtHome(location)
}

// walk is the time that a builder takes to reach an item's site.
func (m *Manager) walk(item *queue.Item) int32 {
	switch {
	case expands(item.Type, item.Text) || item.Text != "" && !game.AtHome(item.Text) && item.Text != forPower:
		return m.model.ExpansionTravel
	case item.Type.Is(game.IsRefinery):
		return m.model.Travel * game.GeyserWalk / game.SiteWalk
	}
	return m.model.Travel
}

// arrival is when a builder could be at an item's site, and the index of the one sent ahead or -1.
func (m *Manager) arrival(item *queue.Item) (frame int32, ahead int) {
	now := m.census.Frame + m.census.Latency
	for i := range m.sentAhead {
		if p := &m.sentAhead[i]; p.serves(item) {
			return max(now, p.departed+m.census.Latency+m.walk(item)), i
		}
	}
	return now + m.walk(item), -1
}

// assignBuilder gives a build order the builder sent ahead for it, if there is one.
func (m *Manager) assignBuilder(o *order) {
	var ahead int
	o.departed = o.issued
	if o.arrives, ahead = m.arrival(&o.item); ahead >= 0 {
		o.ID, o.departed = m.sentAhead[ahead].ID, m.sentAhead[ahead].departed
		m.sentAhead = slices.Delete(m.sentAhead, ahead, ahead+1)
	}
	o.StartFrame = o.arrives
	if u := m.unpowered(); o.Text == forPower && u != nil {
		o.Partner = u.ID
	}
}

// sendBuildersAhead has a builder reach each site as its money and prerequisites do, and recalls
// those whose building has been put off.
func (m *Manager) sendBuildersAhead() {
	var due [maxSentAhead]int
	leaving := due[:0]
	for i := range m.sentAhead {
		m.sentAhead[i].wanted = false
	}
	items := m.queue.Items()
	for i := range items[:min(len(items), lookAhead)] {
		item := &items[i]
		if item.Command != queue.Make || methodOf(item.Type) != game.Construct || item.Text == forPower {
			continue
		}
		starts := m.predict(lookAhead + 1)
		spare := starts[i] - m.census.Frame - m.walk(item)
		k := slices.IndexFunc(m.sentAhead, func(p preparation) bool { return !p.wanted && p.serves(item) })
		switch {
		case spare > lingerFrames || m.heldUp(starts, i) || m.lacksGeyser(item):
		case k >= 0:
			m.sentAhead[k].wanted = true
		case spare <= reviewFrames/2 && len(leaving) < maxSentAhead && m.census.Frame >= m.setbacks[item.Type].prepareAt:
			leaving = append(leaving, i)
		}
	}
	m.sentAhead = slices.DeleteFunc(m.sentAhead, func(p preparation) bool {
		if !p.wanted {
			m.release(p.Order)
		}
		return !p.wanted
	})
	for _, i := range leaving {
		// Two workers stay, or the minerals or the gas would never come.
		if sent := int32(len(m.sentAhead)); sent < maxSentAhead && sent+2 < m.freeBuilders() {
			o := orderFor(game.OrderPrepare, &items[i])
			o.StartFrame = m.forecast.starts[i]
			m.sentAhead = append(m.sentAhead, preparation{Order: m.send(o), departed: m.census.Frame})
		}
	}
}

// refusePreparation forgets a builder that could not be sent ahead, and sends none for that type for a while.
func (m *Manager) refusePreparation(id uint32) {
	if i := slices.IndexFunc(m.sentAhead, func(p preparation) bool { return p.ID == id }); i >= 0 {
		m.setbacks[m.sentAhead[i].Type].prepareAt = m.census.Frame + lingerFrames
		m.sentAhead = slices.Delete(m.sentAhead, i, i+1)
	}
}
