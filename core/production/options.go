package production

import (
	"fmt"

	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// MaxFrameWork is the largest FrameWork: about a second.
const MaxFrameWork = 50_000_000

// Options says how a Manager plans. Start from DefaultOptions.
type Options struct {
	Model       sim.Model // the starting point of what the manager learns
	Objective   search.Objective
	Limits      search.Limits // on plans; its reserve is kept from the host's items too
	Planning    Planning
	TriggersOff TriggerSet // those that the manager does not fire by itself
	// FrameWork and PlanWork are the simulated steps that a search may take in one frame and in all.
	// No clock is ever read, so the same calls always give the same decisions.
	FrameWork, PlanWork int64
	Seed                uint32
	NoLearning          bool // plan with Model as it is
	NoGasOrders         bool // the host alone decides who gathers gas
}

// Planning says where a new build order comes from when a trigger fires.
type Planning uint8

// The sources of build orders. Under the last three the old one runs on until it is replaced.
const (
	Search     Planning = iota // search for the goal of SetGoal, or else of the strategy
	AskForGoal                 // answer WantsGoal, and search once the host calls SetGoal
	AskForPlan                 // answer WantsPlan: the host has a planner, and calls SetPlan
	NoPlanning                 // only report the trigger
)

// DefaultOptions plans for a sound economy under the realistic model, in about a millisecond a frame.
func DefaultOptions() Options {
	return Options{Model: sim.Realistic(), Objective: search.Economy, FrameWork: 20_000, PlanWork: 200_000}
}

func (o *Options) validate() error {
	switch {
	case o.Planning > NoPlanning:
		return fmt.Errorf("unknown way of planning %d", o.Planning)
	case o.TriggersOff>>numTriggers != 0:
		return fmt.Errorf("the set of triggers %#x holds an unknown one", uint8(o.TriggersOff))
	case o.FrameWork < 1 || o.FrameWork > MaxFrameWork || o.PlanWork < 1:
		return fmt.Errorf("the work budgets are %d a frame and %d a plan: each is at least 1, and the first at most %d",
			o.FrameWork, o.PlanWork, MaxFrameWork)
	case o.Objective != search.Economy && o.Objective != search.Fastest:
		return fmt.Errorf("a manager plans for goals: its objective is economy or fastest, not %v", o.Objective)
	}
	return checkRequest(&search.Request{Model: o.Model, Limits: o.Limits})
}
