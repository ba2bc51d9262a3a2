package strategy

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// DetectionPriority is added to the priority of what answers cloak, which puts it above all else.
const DetectionPriority = 10 * maxPriority

// workersPerExpansion come with each new base, as far as they have work.
const workersPerExpansion = 10

// Goal is what to plan for from a position of the strategy's race: totals that are not met yet,
// highest priority first, and within the supply cap. If the rules ask for nothing that can be made,
// it is more of the opening's army, or else upgrades. It is empty only when those are exhausted too.
func (s *Strategy) Goal(p *sim.Position, intel *Intel) search.Goal {
	if p.Race != s.Race {
		return New("", p.Race, nil).Goal(p, intel)
	}
	now := survey(p, intel)
	standing := s.detection(now)
	if s.shouldExpand(now) {
		standing.apply(0, rule{when: always, wishes: []wish{{s.Race.Depot(), 1, true}, {s.Race.Worker(), workersPerExpansion, true}}})
	}
	if s.asksForMore(now) {
		return standing.with(s.rules.goal...)
	}
	goal := standing.with(s.carryOn(now))
	for _, upgrades := range lateUpgrades[s.Race] {
		if len(goal) == 0 {
			goal = standing.with(upgradeRule(upgrades))
		}
	}
	return goal
}

// Detection is the part of Goal that answers cloak, for a host that sets the rest of its goal itself.
func (s *Strategy) Detection(p *sim.Position, intel *Intel) search.Goal {
	if p.Race != s.Race {
		return New("", p.Race, nil).Detection(p, intel)
	}
	return s.detection(survey(p, intel)).with()
}

func (s *Strategy) detection(now *situation) draft {
	d := draft{now: now, workers: s.workers}
	if now.Cloak {
		d.apply(DetectionPriority, s.rules.detection...)
	}
	return d
}

func (s *Strategy) asksForMore(now *situation) bool {
	return len(draft{now: now, workers: s.workers}.with(s.rules.goal...)) > 0
}

// shouldExpand takes one base at a time, so that a rule about a full bank does not ask for several.
func (s *Strategy) shouldExpand(now *situation) bool {
	depot := s.Race.Depot()
	return now.FreeSites != 0 && now.have.Total(depot) == now.finished.Total(depot) && s.rules.expand.holds(now)
}

// draft is a goal in the making.
type draft struct {
	now     *situation
	workers workerLimits
	items   search.Goal
}

// apply adds the wishes of the rules that hold. Of two wishes for a type, the larger count, the
// higher priority and the earlier deadline stand.
func (d *draft) apply(priority int32, rules ...rule) {
	for _, r := range rules {
		if !r.when.holds(d.now) {
			continue
		}
		for _, w := range r.wishes {
			item := search.GoalItem{Type: w.what, Count: w.count, Priority: priority + r.priority, Deadline: r.deadline}
			if w.more {
				item.Count += d.now.have.Total(w.what)
			}
			if d.missing(item) <= 0 {
				continue
			}
			if i := d.find(w.what); i < 0 {
				d.items = append(d.items, item)
			} else {
				old := &d.items[i]
				old.Count, old.Priority = max(old.Count, item.Count), max(old.Priority, item.Priority)
				old.Deadline = min(cmp.Or(old.Deadline, item.Deadline), cmp.Or(item.Deadline, old.Deadline))
			}
		}
	}
}

// with finishes a copy of the draft with some more rules.
func (d draft) with(rules ...rule) search.Goal {
	d.items = slices.Clone(d.items)
	d.apply(0, rules...)
	slices.SortStableFunc(d.items, func(a, b search.GoalItem) int { return cmp.Compare(b.Priority, a.Priority) })
	d.limit()
	d.fitSupply()
	d.limit() // ammunition may have lost its holders
	return slices.DeleteFunc(d.items, func(item search.GoalItem) bool { return d.missing(item) <= 0 })
}

func (d *draft) find(t game.MetaType) int {
	return slices.IndexFunc(d.items, func(item search.GoalItem) bool { return item.Type == t })
}

func (d *draft) missing(item search.GoalItem) int32 { return item.Count - d.now.have.Total(item.Type) }

// planned is how many of a type there will be once the goal is met.
func (d *draft) planned(t game.MetaType) int32 {
	if i := d.find(t); i >= 0 {
		return max(d.items[i].Count, d.now.have.Total(t))
	}
	return d.now.have.Total(t)
}

// limit cuts each total down to what can exist, or in the case of workers be of use.
func (d *draft) limit() {
	now := d.now
	newBases := d.planned(now.Race.Depot()) - now.have.Total(now.Race.Depot())
	if now.FreeSites >= 0 {
		newBases = min(newBases, now.FreeSites)
	}
	patches := now.patches + newBases*sim.StandardBase.Patches
	geysers := now.geysers + newBases*sim.StandardBase.Geysers
	for i := range d.items {
		item := &d.items[i]
		switch t := item.Type; {
		case t.Kind() != game.UnitKind:
			item.Count = min(item.Count, t.MaxLevel())
		case t.Is(game.IsWorker):
			item.Count = min(item.Count, d.workers.most, patches*d.workers.per100Patches/100+geysers*d.workers.perRefinery)
		case t.Is(game.IsRefinery):
			item.Count = min(item.Count, geysers)
		case t.Recipe(0).Method == game.Load:
			holders := d.planned(t.Recipe(0).Source)
			if t == game.NuclearMissile {
				holders = max(holders, 1) // the planner builds a silo, which takes no supply
			}
			item.Count = min(item.Count, holders*game.Capacity(t, &now.finished))
		}
	}
}

// fitSupply shares the supply left under the cap among the items: by priority, and within one
// priority in turn, so that an army keeps its mix.
func (d *draft) fitSupply() {
	room := game.MaxSupply - d.now.SupplyUsed
	for rest := d.items; len(rest) > 0; {
		size := 1
		for size < len(rest) && rest[size].Priority == rest[0].Priority {
			size++
		}
		room = d.share(rest[:size], room)
		rest = rest[size:]
	}
}

func (d *draft) share(items search.Goal, room int32) int32 {
	var denied game.Counts
	for _, item := range items {
		if item.Type.SupplyUsed() > 0 {
			denied[item.Type] = max(0, d.missing(item))
		}
	}
	for granted := true; granted; {
		granted = false
		for _, item := range items {
			t := item.Type
			if yields := t.Recipe(0).Yields; denied[t] > 0 && t.SupplyUsed()*yields <= room {
				room -= t.SupplyUsed() * yields
				denied[t], granted = max(0, denied[t]-yields), true
			}
		}
	}
	for i := range items {
		items[i].Count -= denied[items[i].Type]
	}
	return room
}
