package main

// #include "capi.h"
import "C"

import (
	"cmp"
	"fmt"

	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/record"
	"quartermaster/core/search"
	"quartermaster/core/strategy"
)

type engine struct {
	*record.Engine
	race   game.Race
	frame  int32      // of the last update, or -1
	state  game.State // the memory that each update decodes into
	outbox outbox
}

func (e *engine) explain() []production.Explanation { return e.Manager.Explain() }

// Do refuses another race's types at once: the manager learns its race only from the first state.
func (e *engine) Do(c record.Call) (uint32, error) {
	types := append([]game.MetaType{c.Type}, c.Types...)
	for _, item := range c.Goal {
		types = append(types, item.Type)
	}
	for _, t := range types {
		if t != game.None && t.Race() != e.race {
			return 0, fmt.Errorf("%s is %v, and the engine plays %v", t.Label(), t.Race(), e.race)
		}
	}
	return e.Engine.Do(c)
}

func withEngine(handle C.qm_engine, body func(*engine) error) C.qm_status {
	return guard(func() error { return with(handle, "an engine", body) })
}

//export qm_engine_create
func qm_engine_create(race C.int32_t, options *C.const_engine_options, handle *C.qm_engine) C.qm_status {
	return create(handle, func() (*engine, error) {
		r, badRace := readRace(race)
		o, badOptions := readEngineOptions(cmp.Or(options, new(C.qm_engine_options)))
		if err := cmp.Or(badRace, badOptions); err != nil {
			return nil, err
		}
		recorded, err := record.New(o)
		return &engine{Engine: recorded, race: r, frame: -1}, err
	})
}

func readEngineOptions(from *C.qm_engine_options) (production.Options, error) {
	o := production.DefaultOptions()
	o.FrameWork, o.PlanWork = cmp.Or(int64(from.work), o.FrameWork), cmp.Or(int64(from.plan_work), o.PlanWork)
	o.Seed, o.NoLearning, o.NoGasOrders = uint32(from.seed), from.no_learning != 0, from.no_gas_orders != 0
	var badModel, badObjective, badPlanning error
	o.Model, badModel = readModel(from.model)
	o.Objective, badObjective = readEnum[search.Objective]("objective", from.objective)
	o.Planning, badPlanning = readEnum[production.Planning]("way of planning", from.planning)
	return o, cmp.Or(badModel, badObjective, badPlanning)
}

//export qm_use_strategy
func qm_use_strategy(handle C.qm_engine, from C.qm_strategies, name *C.const_char) C.qm_status {
	return withStrategy(from, name, func(file *strategies, s *strategy.Strategy) error {
		return with(handle, "an engine", func(e *engine) error {
			if s.Race != e.race {
				return fmt.Errorf("the strategy %q is for %v, and the engine plays %v", s.Name, s.Race, e.race)
			}
			return do(e, record.Call{Op: record.UseStrategy, Strategy: s.Name, Source: file.source, File: file.File}, nil)
		})
	})
}

//export qm_trigger
func qm_trigger(handle C.qm_engine, trigger C.int32_t) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		t, err := readEnum[uint8]("trigger", trigger)
		return do(e, record.Call{Op: record.Trigger, Trigger: t}, err)
	})
}

//export qm_enable_trigger
func qm_enable_trigger(handle C.qm_engine, trigger, enabled C.int32_t) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		t, err := readEnum[uint8]("trigger", trigger)
		return do(e, record.Call{Op: record.EnableTrigger, Trigger: t, Enabled: enabled != 0}, err)
	})
}

//export qm_set_planning
func qm_set_planning(handle C.qm_engine, planning C.int32_t) C.qm_status {
	return withEngine(handle, func(e *engine) (err error) {
		options := e.Manager.Options()
		options.Planning, err = readEnum[production.Planning]("way of planning", planning)
		return do(e, record.Call{Op: record.SetOptions, Options: &options}, err)
	})
}

//export qm_set_limits
func qm_set_limits(handle C.qm_engine, limits *C.const_limits) C.qm_status {
	return withEngine(handle, func(e *engine) (err error) {
		if limits == nil {
			return null("limits")
		}
		options := e.Manager.Options()
		options.Limits, err = readLimits(limits)
		return do(e, record.Call{Op: record.SetOptions, Options: &options}, err)
	})
}

//export qm_set_goal
func qm_set_goal(handle C.qm_engine, items *C.const_goal_item, count C.uint32_t) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		goal, err := readGoal(items, count)
		return do(e, record.Call{Op: record.SetGoal, Goal: goal}, err)
	})
}

//export qm_clear_goal
func qm_clear_goal(handle C.qm_engine) C.qm_status {
	return withEngine(handle, func(e *engine) error { return do(e, record.Call{Op: record.ClearGoal}, nil) })
}

//export qm_set_plan
func qm_set_plan(handle C.qm_engine, plan *C.const_metatype, count C.uint32_t) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		types, err := readTypes("the plan", plan, count)
		return do(e, record.Call{Op: record.SetPlan, Types: types}, err)
	})
}

//export qm_cancel
func qm_cancel(handle C.qm_engine, unit C.int32_t) C.qm_status {
	return withEngine(handle, func(e *engine) error { return do(e, record.Call{Op: record.Cancel, Unit: int32(unit)}, nil) })
}

//export qm_get_goal
func qm_get_goal(handle C.qm_engine, goal *C.qm_goal_item, capacity C.uint32_t, count *C.uint32_t) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		return writeList(e.Manager.Plan().Goal, goal, capacity, count, writeGoalItem)
	})
}

//export qm_get_status
func qm_get_status(handle C.qm_engine, status *C.qm_engine_status) C.qm_status {
	return withEngine(handle, func(e *engine) error {
		if status == nil {
			return null("status")
		}
		plan := e.Manager.Plan()
		minerals, gas := e.Manager.Reserved()
		*status = C.qm_engine_status{
			work: C.int64_t(plan.Work), searching: flag(plan.Searching), plan_status: C.int32_t(plan.Status),
			plan_begin: C.int32_t(plan.Begin), plan_finish: C.int32_t(plan.Finish), frame: C.int32_t(e.frame),
			queue_length: C.uint32_t(len(e.Manager.Items())), reserved_minerals: C.int32_t(minerals), reserved_gas: C.int32_t(gas),
		}
		return nil
	})
}
