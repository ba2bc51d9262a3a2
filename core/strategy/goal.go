package strategy

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// DetectionPriority is added to the priority of what answers cloak, which puts it above all else.
const DetectionPriority = 1 << 30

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

// Amend readies a goal that the host has set: it puts detection first against cloak, and cuts totals
// down to the levels that exist and to the supply cap. Totals that are met already stay in.
func (s *Strategy) Amend(p *sim.Position, intel *Intel, goal search.Goal) search.Goal {
	if p.Race != s.Race {
		return New("", p.Race, nil).Amend(p, intel, goal)
	}
	d := s.detection(survey(p, intel))
	for _, item := range goal {
		if item.Type.Kind() != game.UnitKind {
			item.Count = min(item.Count, item.Type.MaxLevel())
		}
		item.Priority = min(item.Priority, DetectionPriority-maxPriority-1)
		d.merge(item)
	}
	d.sort()
	d.keepRoomForWorkers()
	d.fitSupply()
	return slices.DeleteFunc(d.items, func(item search.GoalItem) bool { return item.Count <= 0 })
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
