package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
)

const (
	maxRepairs     = 64  // in one pass down the queue
	disabledFrames = 720 // for which lifted or unpowered producers are waited for, before another is built
)

// mend looks at an item that cannot start, and reports whether it changed the queue. If the item
// never could start, it puts what is missing ahead of it, or drops it.
func (m *Manager) mend(index int, recipe *game.Recipe, waits Cause) bool {
	c, item := &m.census, &m.queue.Items()[index]
	if s := &m.setbacks[item.Type]; c.Frame < s.retryAt {
		// Protoss buildings run out of powered ground long before they run out of ground.
		cramped := s.cause.Reason == NoSite && s.failures == maxSiteFailures-1 && item.Type.Is(game.NeedsPower)
		return cramped && !m.isComing(game.Pylon) && m.provide(index, game.Pylon, s.cause)
	}
	for _, need := range recipe.Needs {
		if need != recipe.Attached && !c.satisfies(need, item.Type) && c.all.Total(need) == 0 {
			return m.provide(index, need, Cause{Prerequisite, need})
		}
	}
	if changed, lacks := m.mendProducer(index, recipe); lacks {
		return changed
	}
	switch b := &m.books; {
	case waits.Reason == Geyser && b.inFlight == 0 && !m.hasOpen(game.OrderBuild, c.Race.Depot()):
		m.drop(index, waits)
		return true
	case waits.Reason == SupplyCap && item.Origin != queue.FromHost && b.inFlight == 0:
		m.drop(index, waits)
		return true
	case waits.Reason == Supply && b.inFlight == 0 && b.supplyUsed-b.supplyFreed+recipe.Supply > b.supplyLater:
		return m.breakDeadlock(index)
	}
	return m.mendIncome(index, recipe)
}

// isComing reports whether one of a type is ordered or in production.
func (m *Manager) isComing(t game.MetaType) bool { return m.census.all[t] > m.census.done[t] }

// mendProducer deals with an item that nothing can make, now or later, and reports whether it is one.
func (m *Manager) mendProducer(index int, recipe *game.Recipe) (changed, lacks bool) {
	c, item := &m.census, &m.queue.Items()[index]
	t, source := item.Type, recipe.Source
	switch recipe.Method {
	case game.Construct:
		if c.all[source] <= 0 && m.books.sites == 0 {
			return m.provide(index, source, Cause{Reason: Builder}), true
		}
		return false, false
	case game.Hatch:
		if c.first[game.Larva] == 0 && c.all.Total(game.Hatchery) == 0 {
			return m.provide(index, game.Hatchery, Cause{Reason: Larva}), true
		}
		return false, false
	}
	var standing, able int32
	var conditions game.UnitFlags // of those that are suitable but disabled
	for _, form := range sources(recipe) {
		unbuilt := c.all[form] - c.done[form]
		for u := range c.each(form) {
			switch {
			case !u.Has(game.Completed):
			case !c.suits(u, t, recipe):
				standing++
			case u.Has(disabled):
				conditions |= u.Flags
			default:
				able++
			}
		}
		if recipe.Attached == game.None {
			able += unbuilt
		}
	}
	switch {
	case able >= max(recipe.Consumes, 1) || recipe.Method == game.Load && m.holdsMoreSoon(t):
		return false, false
	case conditions != 0 && m.stuckFor(t) < disabledFrames:
		return m.awaitProducer(index, source, conditions), true
	case recipe.Attached != game.None:
		return m.provide(index, recipe.Attached, Cause{Prerequisite, recipe.Attached}), true
	case standing > 0 && recipe.Method == game.Load:
		m.drop(index, Cause{Full, source})
		return true, true
	case standing > 0 && !m.isNeeded(index):
		m.drop(index, Cause{NoParent, source})
		return true, true
	}
	return m.provide(index, source, Cause{Producer, source}), true
}

// holdsMoreSoon reports whether research under way will make room for more ammunition.
func (m *Manager) holdsMoreSoon(t game.MetaType) bool {
	c := &m.census
	return c.all[t] < c.all[t.Recipe(0).Source]*game.Capacity(t, &c.all) && game.Capacity(t, &c.all) > game.Capacity(t, &c.done)
}

// isNeeded reports whether the add-on at an index is there for the sake of the item below it.
func (m *Manager) isNeeded(index int) bool {
	items := m.queue.Items()
	if index+1 == len(items) || items[index+1].Command != queue.Make {
		return false
	}
	addon := items[index].Type
	recipe, _ := m.recipeFor(items[index+1].Type)
	return recipe != nil && (recipe.Source == addon || slices.Contains(recipe.Needs, addon)) &&
		(m.census.all[addon] == 0 || m.setbacks[items[index+1].Type].stuckSince != 0)
}

// awaitProducer deals with an item whose producers are all disabled, which may yet pass.
func (m *Manager) awaitProducer(index int, source game.MetaType, conditions game.UnitFlags) bool {
	item := &m.queue.Items()[index]
	s := &m.setbacks[item.Type]
	s.cause = Cause{Unavailable, source}
	if conditions&game.Unpowered != 0 {
		s.cause.Reason = Unpowered
	}
	if item.Origin == queue.FromPlan {
		s.asideUntil = m.census.Frame + 2*reviewFrames
	}
	return s.cause.Reason == Unpowered && m.restorePower()
}

// provide puts a type ahead of the item that lacks it, and reports whether the queue changed.
func (m *Manager) provide(index int, missing game.MetaType, cause Cause) bool {
	items := m.queue.Items()
	item := items[index]
	is := func(other queue.Item) bool { return other.Type == missing && other.Command == queue.Make }
	if until := m.setbacks[missing].asideUntil; m.census.Frame < until {
		m.setbacks[item.Type].asideUntil = max(m.setbacks[item.Type].asideUntil, min(until, m.census.Frame+2*reviewFrames))
	}
	if slices.ContainsFunc(items[:index], is) {
		return false
	}
	below := items[index+1:]
	switch at := slices.IndexFunc(below, is); {
	case !m.canProvide(missing, &typeSet{}):
		m.drop(index, cause)
	case at >= 0 && !item.Blocking && !slices.ContainsFunc(below[:at], func(other queue.Item) bool { return holdsBack(&other) }):
		return false // it will have its turn
	case !m.putAhead(index, &item, missing, cause):
		m.drop(index, cause)
	}
	return true
}

// putAhead places a type at an index for an item's sake: one from further down, or else a new one.
// The host's own items are never moved, so that they keep their exact order.
func (m *Manager) putAhead(index int, item *queue.Item, missing game.MetaType, cause Cause) bool {
	added := queue.Item{Type: missing, Blocking: item.Blocking, Origin: item.Origin}
	if !isReplanned(item) {
		added.Origin = queue.FromRepair
	}
	below := m.queue.Items()[index+1:]
	at := slices.IndexFunc(below, func(other queue.Item) bool { return other.Type == missing && other.Command == queue.Make })
	if at >= 0 && below[at].Origin != queue.FromHost && below[at].Origin != queue.FromBuildOrder {
		m.queue.Promote(index+1+at, index, added.Origin)
	} else if _, err := m.queue.InsertBefore(index, added); err != nil {
		return false
	}
	m.report(EventRepair, item, cause).Added = missing
	m.edited()
	return true
}

// canProvide reports whether repairs could lead to a type: they cannot without a builder or a depot to
// make one, a geyser or an income, and they give up on a type that keeps failing.
func (m *Manager) canProvide(t game.MetaType, pending *typeSet) bool {
	c := &m.census
	recipe, _ := m.recipeFor(t)
	if s := &m.setbacks[t]; recipe == nil || pending.has(t) || s.failures >= maxFailures && c.Frame < s.retryAt {
		return false
	}
	path := *pending
	path.add(t)
	has := func(need game.MetaType) bool {
		if need == game.Larva && c.first[need] == 0 {
			need = game.Hatchery
		}
		return c.all.Total(need) > 0 || m.canProvide(need, &path)
	}
	switch {
	case recipe.Minerals > m.books.minerals && m.incomeLacks(false) != game.None && !m.canRestoreIncome(false):
		return false
	case t.Is(game.IsRefinery) && !m.hasFreeGeyser() && !m.hasOpen(game.OrderBuild, c.Race.Depot()):
		return false
	case recipe.Gas > max(m.books.gas, 0) && m.refineriesOrdered() == 0 && !m.canProvide(c.Race.Refinery(), &path):
		return false
	case recipe.Supply > 0 && m.books.supplyUsed-m.books.supplyFreed+recipe.Supply > game.MaxSupply:
		return false
	case recipe.Supply > 0 && m.books.supplyUsed+recipe.Supply > m.books.supplyLater && !m.canProvide(c.Race.SupplyProvider(), &path):
		return false
	}
	for _, need := range recipe.Needs {
		if !has(need) {
			return false
		}
	}
	return has(recipe.Source)
}
