package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"time"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

const (
	defaultTime = 5 * time.Millisecond
	maxTime     = 24 * time.Hour
)

func readBudget(b *C.qm_budget) (search.Budget, error) {
	switch {
	case b == nil:
		return search.Budget{Time: defaultTime}, nil
	case b.microseconds < 0 || int64(b.microseconds) > maxTime.Microseconds():
		return search.Budget{}, fmt.Errorf("the budget is %d microseconds, and must be from 0 to %v", b.microseconds, maxTime)
	case b.work < 0:
		return search.Budget{}, fmt.Errorf("the budget of work is %d, below zero", b.work)
	case b.threads < C.QM_ALL_CORES || b.threads > search.MaxThreads:
		return search.Budget{}, fmt.Errorf("the budget has %d threads: give up to %d, or QM_ALL_CORES", b.threads, search.MaxThreads)
	}
	budget := search.Budget{Time: time.Duration(b.microseconds) * time.Microsecond, Work: int64(b.work), Threads: int(b.threads)}
	if budget.Time == 0 && budget.Work == 0 {
		budget.Time = defaultTime
	}
	if b.threads == C.QM_ALL_CORES {
		budget.Threads = min(runtime.GOMAXPROCS(0), search.MaxThreads)
	}
	return budget, nil
}

func readGoal(goal *C.qm_goal_item, count C.uint32_t) (search.Goal, error) {
	return readList("the goal", goal, count, func(item *C.qm_goal_item) (search.GoalItem, error) {
		t, err := readType(&item._type)
		return search.GoalItem{Type: t, Count: int32(item.count), Priority: int32(item.priority), Deadline: int32(item.deadline)}, err
	})
}

func writeGoalItem(item *search.GoalItem, to *C.qm_goal_item) {
	*to = C.qm_goal_item{
		_type: code(item.Type), count: C.int32_t(item.Count), priority: C.int32_t(item.Priority), deadline: C.int32_t(item.Deadline),
	}
}

func readLimits(l *C.qm_limits) (search.Limits, error) {
	caps, err := readList("the list of caps", l.caps, l.cap_count, func(c *C.qm_cap) (search.Cap, error) {
		t, err := readType(&c._type)
		return search.Cap{Type: t, Max: int32(c.max)}, err
	})
	return search.Limits{
		Caps: caps, NoExpansion: l.no_expansion != 0, ReserveMinerals: int32(l.reserve_minerals), ReserveGas: int32(l.reserve_gas),
	}, err
}

func readRequest(r *C.qm_request) (*search.Request, error) {
	if r == nil {
		return nil, null("the request")
	}
	model, badModel := readModel(r.start.model)
	from, badStart := readPosition(&r.start)
	goal, badGoal := readGoal(r.goal, r.goal_count)
	objective, badObjective := readEnum[search.Objective]("objective", r.objective)
	limits, badLimits := readLimits(&r.limits)
	opening, badOpening := readTypes("the opening", r.opening, r.opening_count)
	hint, badHint := readTypes("the hint", r.hint, r.hint_count)
	units, badUnits := readTypes("the list of army units", r.units, r.unit_count)
	enemy, badEnemy := readTypes("the enemy's build order", r.enemy, r.enemy_count)
	if err := cmp.Or(badModel, badStart, badGoal, badObjective, badLimits, badOpening, badHint, badUnits, badEnemy); err != nil {
		return nil, err
	}
	limits.Reorder = r.reorder != 0
	enemySteps, err := playEnemy(&model, enemy)
	return &search.Request{
		Model: model, From: from, Opening: opening, Goal: goal, Objective: objective, Limits: limits, Hint: hint,
		Seed: uint32(r.seed), ManageGas: r.manage_gas != 0, Horizon: int32(r.horizon), Units: units, Enemy: enemySteps,
	}, err
}

func playEnemy(model *sim.Model, order []game.MetaType) ([]sim.Step, error) {
	if len(order) == 0 {
		return nil, nil
	}
	steps, err := sim.Run(model, sim.Start(order[0].Race()), order)
	if err != nil {
		return nil, fmt.Errorf("the enemy's build order: %w", err)
	}
	return steps, nil
}

func writePlan(r *search.Result, plan *C.qm_plan) error {
	err := writeList(r.Steps, plan.steps, plan.step_capacity, &plan.step_count, writeStep)
	plan.outcome_count = C.uint32_t(len(r.Items))
	if plan.outcomes != nil {
		err = cmp.Or(err, writeList(r.Items, plan.outcomes, plan.outcome_capacity, &plan.outcome_count, writeOutcome))
	}
	plan.status, plan.work, plan.goal_steps = C.int32_t(r.Status), C.int64_t(r.Work), C.uint32_t(r.GoalSteps)
	plan.begin, plan.finish, plan.lower_bound = C.int32_t(r.Begin), C.int32_t(r.Finish), C.int32_t(r.LowerBound)
	plan.army_value, plan.gas_needed = C.int32_t(r.ArmyValue), C.int32_t(r.GasNeeded)
	putText(plan.reason[:], r.Reason)
	return err
}

func writeOutcome(item *search.ItemResult, to *C.qm_outcome) {
	writeGoalItem(&item.GoalItem, &to.item)
	to.finish, to.late = C.int32_t(item.Finish), C.int32_t(item.Late)
}

//export qm_search
func qm_search(request *C.const_request, budget *C.const_budget, plan *C.qm_plan) C.qm_status {
	return guard(func() error {
		if plan == nil {
			return null("the plan")
		}
		r, badRequest := readRequest(request)
		b, badBudget := readBudget(budget)
		if err := cmp.Or(badRequest, badBudget); err != nil {
			return err
		}
		result, err := search.Plan(r, b)
		if err != nil {
			return err
		}
		return writePlan(&result, plan)
	})
}

// planner starts each request on the spare, so that one that is refused leaves the plan in hand.
type planner struct {
	*search.Planner // nil until a request is accepted
	spare           *search.Planner
}

func withPlanner(handle C.qm_planner, body func(*planner) error) C.qm_status {
	return guard(func() error { return with(handle, "a planner", body) })
}

var errNotStarted = errors.New("the planner has no request yet: call qm_planner_start first")

//export qm_planner_create
func qm_planner_create(handle *C.qm_planner) C.qm_status {
	return create(handle, func() (*planner, error) { return new(planner), nil })
}

//export qm_planner_start
func qm_planner_start(handle C.qm_planner, request *C.const_request) C.qm_status {
	return withPlanner(handle, func(p *planner) error {
		r, err := readRequest(request)
		if err != nil {
			return err
		}
		if p.spare == nil {
			p.spare = new(search.Planner)
		}
		if err := p.spare.Start(r); err != nil {
			return err
		}
		p.Planner, p.spare = p.spare, p.Planner
		return nil
	})
}

//export qm_planner_improve
func qm_planner_improve(handle C.qm_planner, budget *C.const_budget, done *C.int32_t) C.qm_status {
	return withPlanner(handle, func(p *planner) error {
		b, err := readBudget(budget)
		switch {
		case err != nil:
			return err
		case done == nil:
			return null("done")
		case p.Planner == nil:
			return errNotStarted
		}
		*done = flag(p.Improve(b))
		return nil
	})
}

//export qm_planner_result
func qm_planner_result(handle C.qm_planner, plan *C.qm_plan) C.qm_status {
	return withPlanner(handle, func(p *planner) error {
		switch {
		case plan == nil:
			return null("the plan")
		case p.Planner == nil:
			return errNotStarted
		}
		result := p.Result()
		return writePlan(&result, plan)
	})
}
