package production

import (
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

const (
	idleFrames  = 48 // between two looks for a goal while the queue stays empty
	staleFrames = 24 // after which a search starts again from the present
)

// PlanStatus describes the last search.
type PlanStatus struct {
	Goal          search.Goal
	Begin, Finish int32 // the frame of the trigger, and that at which the goal should be met
	Status        search.Status
	Searching     bool // the plan in the queue is still being improved
	Work          int64
}

// planner is a search spread over frames. Its best plan so far is always the one in the queue.
type planner struct {
	PlanStatus
	search  search.Planner
	request search.Request
	from    sim.Position
	margin  int32 // supply that the request counts as used, and is not
	items   []queue.Item

	searching bool
	moved     bool  // the game or the queue has moved on from the request
	startedAt int32 // the frame of the request
	spent     int64 // work since then

	hostGoal    search.Goal
	hasHostGoal bool
	trigger     Trigger // the last one
	asked       bool    // a trigger awaits the host's goal
	answered    bool    // SetGoal was called since the last Update
	idleUntil   int32
	unreachable typeSet // reported already
}

// Plan describes the last search. Its Goal is only for reading.
func (m *Manager) Plan() PlanStatus {
	status := m.planner.PlanStatus
	status.Searching = m.planner.searching
	return status
}

// replanIsDue reports whether this frame's triggers may replace the build order at once.
func (m *Manager) replanIsDue() bool {
	return m.ripe() != 0 && m.options.Planning == Search && m.hasGoals()
}

// plan answers the triggers and carries the search on. It reports whether the queue needs another look.
func (m *Manager) plan() bool {
	p, now := &m.planner, m.census.Frame
	m.noteEmptiness()
	trigger, fired := m.fire()
	idle := (m.triggers.empty || m.isWindingDown()) && !m.options.TriggersOff.Has(QueueEmpty)
	answered := p.answered && (p.asked || idle)
	p.answered = false
	if fired {
		p.trigger = trigger
	} else if idle && !p.asked {
		p.trigger = QueueEmpty
	}
	if due := fired || idle && now >= p.idleUntil; due || answered {
		p.idleUntil = now + idleFrames
		switch planning := m.options.Planning; {
		case planning == Search || planning == AskForGoal && answered:
			p.asked = false
			return m.replan(fired || answered) || fired
		case planning == AskForGoal:
			p.asked, m.result.Wants = true, WantsGoal
		case planning == AskForPlan && due:
			m.result.Wants = WantsPlan
		}
	}
	return p.searching && m.improve()
}

// isWindingDown reports whether all that is left of a plan is paid for and only waits, while money piles up.
// The next plan then begins early, or producers would stand idle until the last item had started.
func (m *Manager) isWindingDown() bool {
	const spareMinerals, leastFrames, quietFrames = 300, 480, 96
	now, items := m.census.Frame, m.queue.Items()
	if now < m.reviewAt || now < m.planner.Begin+leastFrames || now < m.triggers.startedAt+quietFrames || m.planner.searching || !m.goalsRecur() {
		return false
	}
	minerals, _ := m.queueCost()
	return m.books.minerals >= minerals+spareMinerals && !slices.ContainsFunc(items, func(item queue.Item) bool { return holdsBack(&item) })
}

// replan replaces the build order with a plan for the present goal. With nothing to plan for, it
// leaves the build order be and returns false. Unless asked for, the same plan again is no event.
func (m *Manager) replan(askedFor bool) bool {
	p := &m.planner
	goal := m.Goal()
	if m.isMet(goal) {
		return false
	}
	m.restorePower()
	p.searching, p.Work, p.margin = false, 0, m.supplyMargin(goal)
	if m.pose(goal); !m.startSearch() {
		p.margin = 0
		m.pose(goal)
		m.pose(m.reachable(goal))
		if m.isMet(p.request.Goal) || !m.startSearch() {
			return false
		}
	}
	result := m.think()
	if len(result.Steps) == 0 {
		p.searching = false
		return false
	}
	for i := range m.queue.Items() {
		if item := &m.queue.Items()[i]; isReplanned(item) && (item.Origin == queue.FromBuildOrder || item.Command != queue.Make) {
			m.report(EventDrop, item, Cause{Reason: Replaced})
		}
	}
	p.Goal, p.Begin = p.request.Goal, m.census.Frame
	if !m.install(&result) && !askedFor {
		return true
	}
	e := m.report(EventReplan, &queue.Item{}, Cause{})
	e.Trigger, e.Count, e.Finish = p.trigger, int32(len(result.Steps)), p.Finish
	return true
}

// improve spends another frame's work on the plan. If anything has happened since the search began,
// it begins again from the present and from what is left of the plan, so that no plan is stale.
func (m *Manager) improve() bool {
	p := &m.planner
	if p.moved || m.census.Frame-p.startedAt > staleFrames {
		if m.pose(p.Goal); m.isMet(p.Goal) || !m.startSearch() {
			p.searching = false
			return false
		}
	}
	result := m.think()
	return m.install(&result)
}

// pose makes the request for a goal: after the host's items, and warmed by the rest of the last plan.
func (m *Manager) pose(goal search.Goal) {
	r, o := &m.planner.request, &m.options
	m.planner.from = *m.position()
	m.planner.from.SupplyUsed += m.planner.margin
	*r = search.Request{
		Model: m.model, From: &m.planner.from, Goal: goal, Objective: o.Objective, Seed: o.Seed + uint32(m.census.Frame),
		Opening: r.Opening[:0], Hint: r.Hint[:0], ManageGas: !o.NoGasOrders,
		Limits: search.Limits{
			Caps:        append(r.Limits.Caps[:0], o.Limits.Caps...),
			NoExpansion: o.Limits.NoExpansion, ReserveMinerals: o.Limits.ReserveMinerals, ReserveGas: o.Limits.ReserveGas,
		},
	}
	items := m.queue.Items()
	for i := range items {
		switch item := &items[i]; {
		case !makesType(item) || m.isSetAside(item):
		case item.Origin == queue.FromPlan:
			r.Hint = append(r.Hint, item.Type)
		case !isReplanned(item) && len(r.Opening) < mostAllowedFor:
			r.Opening = append(r.Opening, item.Type)
		}
	}
	r.Opening = m.playable(r.Opening)
	for t := range game.All() {
		if s := &m.setbacks[t]; m.census.Frame < s.retryAt && s.failures >= maxSiteFailures && s.asideUntil == s.retryAt {
			r.Limits.Caps = append(r.Limits.Caps, search.Cap{Type: t, Max: m.census.all.Total(t)})
		}
	}
}

// mostAllowedFor is how many of the host's own items a plan allows for.
const mostAllowedFor = 64

// playable drops from a list the steps that cannot start without a repair.
func (m *Manager) playable(list []game.MetaType) []game.MetaType {
	if len(list) == 0 {
		return list
	}
	items := queue.Items(list...)
	for i := range items {
		items[i].Blocking = true
	}
	m.playQueue(&m.model, items)
	kept := list[:0]
	for i, start := range m.forecast.starts {
		if start != sim.Never {
			kept = append(kept, list[i])
		}
	}
	return kept
}

// startSearch reports whether the request has a plan.
func (m *Manager) startSearch() bool {
	p := &m.planner
	p.moved, p.startedAt, p.spent = false, m.census.Frame, 0
	if p.search.Start(&p.request) != nil {
		return false
	}
	// Result is dear, and a search that is not done at once has a plan.
	return !p.search.Improve(search.Budget{}) || p.search.Result().Status != search.Infeasible
}

// think does one frame's share of the search.
func (m *Manager) think() search.Result {
	p := &m.planner
	share := min(m.options.FrameWork, max(m.options.PlanWork-p.Work, 1))
	done := p.search.Improve(search.Budget{Work: share, Threads: 1})
	result := p.search.Result()
	result.Steps = result.Steps[:result.GoalSteps] // the next plan sees to what follows
	p.Work += max(result.Work-p.spent, share)
	p.spent, p.searching = result.Work, !done && p.Work < m.options.PlanWork
	return result
}

// install puts a plan in the queue, and reports whether it differs from the one there.
func (m *Manager) install(result *search.Result) bool {
	p := &m.planner
	p.Finish, p.Status = result.Finish, result.Status
	m.gatherGas(result.GasNeeded)
	sites := p.request.From.FreeSites
	if m.options.Limits.NoExpansion {
		sites = 0
	}
	p.items = p.items[:0]
	for _, step := range result.Steps {
		item := queue.Item{Type: step.Type}
		if step.Type == m.census.Race.Depot() {
			if sites == 0 {
				item.Text = "macro"
			} else {
				sites--
			}
		}
		p.items = append(p.items, item)
	}
	if m.isInstalled(p.items) {
		return false
	}
	if err := m.queue.Replace(isReplanned, p.items, queue.FromPlan); err != nil {
		p.searching = false // the host's own items fill the queue
		return false
	}
	m.edited()
	p.moved, m.triggers.empty = false, false
	return true
}

func (m *Manager) isInstalled(plan []queue.Item) bool {
	for i := range m.queue.Items() {
		if item := &m.queue.Items()[i]; isReplanned(item) {
			if len(plan) == 0 || item.Origin != queue.FromPlan || item.Type != plan[0].Type {
				return false
			}
			plan = plan[1:]
		}
	}
	return len(plan) == 0
}
