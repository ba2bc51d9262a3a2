package strategy

import (
	"cmp"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// draft is a goal in the making.
type draft struct {
	now     *situation
	workers workerLimits
	items   search.Goal
}

// apply adds the wishes of the rules that hold.
func (d *draft) apply(priority int32, rules ...rule) {
	for _, r := range rules {
		if !r.when.holds(d.now) {
			continue
		}
		for _, w := range r.wishes {
			item := search.GoalItem{Type: w.what, Count: w.count, Priority: priority + r.priority, Deadline: r.deadline}
			if w.more {
				if w.what.IsArmy() {
					item.Count *= min(max(d.now.Rounds, 1), game.MaxSupply)
				}
				item.Count += d.now.have.Total(w.what)
			}
			if d.missing(item) > 0 {
				d.merge(item)
			}
		}
	}
}

// merge adds an item. Of two for a type, the larger count, higher priority and earlier deadline stand.
func (d *draft) merge(item search.GoalItem) {
	i := d.find(item.Type)
	if i < 0 {
		d.items = append(d.items, item)
		return
	}
	old := &d.items[i]
	old.Count, old.Priority = max(old.Count, item.Count), max(old.Priority, item.Priority)
	old.Deadline = min(cmp.Or(old.Deadline, item.Deadline), cmp.Or(item.Deadline, old.Deadline))
}

func (d *draft) sort() {
	slices.SortStableFunc(d.items, func(a, b search.GoalItem) int { return cmp.Compare(b.Priority, a.Priority) })
}

// droneHeadroom is the supply that must be left for a goal to count Drones: buildings use some up,
// and their replacements need room.
const droneHeadroom = 16

// with finishes a copy of the draft with some more rules.
func (d draft) with(rules ...rule) search.Goal {
	d.items = slices.Clone(d.items)
	d.apply(0, rules...)
	d.sort()
	d.limit()
	d.keepRoomForWorkers()
	if room, drones := d.fitSupply(), d.find(game.Drone); room < droneHeadroom && drones >= 0 {
		d.items[drones].Count = 0
	}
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
		case t == game.InfestedTerran && now.have[game.InfestedCommandCenter] == 0:
			item.Count = 0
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

// keepRoomForWorkers gives a fifth of the supply left to workers, in a sorted goal that would take more
// than all of it and names none. Such a goal would otherwise have to be mined for by those there are.
func (d *draft) keepRoomForWorkers() {
	const share, fewest = 5, 4
	worker, room := d.now.Race.Worker(), game.MaxSupply-d.now.SupplyUsed
	var asked int32
	for _, item := range d.items {
		asked += max(0, d.missing(item)) * item.Type.SupplyUsed()
	}
	more := min(room/share/worker.SupplyUsed(), d.workers.most-d.now.have[worker])
	if asked > room && more >= fewest && d.find(worker) < 0 {
		d.merge(search.GoalItem{Type: worker, Count: d.now.have[worker] + more, Priority: d.items[len(d.items)-1].Priority})
	}
}

// fitSupply shares the supply left under the cap among the items: by priority, and within one
// priority in turn, so that an army keeps its mix. It returns what is left over.
func (d *draft) fitSupply() int32 {
	room := game.MaxSupply - d.now.SupplyUsed
	for rest := d.items; len(rest) > 0; {
		size := 1
		for size < len(rest) && rest[size].Priority == rest[0].Priority {
			size++
		}
		room = d.share(rest[:size], room)
		rest = rest[size:]
	}
	return room
}

func (d *draft) share(items search.Goal, room int32) int32 {
	var denied game.Counts
	for _, item := range items {
		if item.Type.SupplyUsed() > 0 && item.Type.Makeable() {
			denied[item.Type] = max(0, d.missing(item))
		}
	}
	for granted := true; granted; {
		granted = false
		for _, item := range items {
			t := item.Type
			if denied[t] == 0 {
				continue
			}
			if yields := t.Recipe(0).Yields; t.SupplyUsed()*yields <= room {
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
