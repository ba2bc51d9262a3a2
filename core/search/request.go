// Package search plans build orders. A Planner has a legal plan as soon as it starts, and improves
// it for as long as it is given.
//
// It first sketches plans from a few numbers (how many producers, when to stop workers), scheduling
// what the goal needs as late as it can be and fitting workers into the slack. It then anneals the
// best sketches step by step. Everything is integer, so a seed and a work budget give the same plan
// on every platform.
package search

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// Limits on a request.
const (
	MaxGoalItems = 256
	MaxGoalCount = 400  // of one type
	MaxPlanSteps = 1000 // that a goal can need
)

// GoalItem asks for a total of one type, counting those that exist or are in production.
type GoalItem struct {
	Type     game.MetaType
	Count    int32 // individuals, or an upgrade's level
	Priority int32 // a higher one is reached as early as it can be, before the lower ones
	Deadline int32 // the frame by which it should be finished; 0 for none
}

// Goal is what a plan must reach. A type may appear twice, as in "2 by 5:00, and 8 in all".
type Goal []GoalItem

// Counts gives the greatest total asked of each type.
func (g Goal) Counts() (counts game.Counts) {
	for _, item := range g {
		counts[item.Type] = max(counts[item.Type], item.Count)
	}
	return counts
}

// Objective is what makes one plan better than another.
type Objective uint8

// The objectives.
const (
	Economy  Objective = iota // the earliest finish that keeps workers and supply coming
	Fastest                   // the earliest finish
	Army                      // the most army value by the horizon
	ArmyArea                  // the largest area under army value, up to the horizon
)

var objectiveNames = []string{"economy", "fastest", "army", "army-area"}

func (o Objective) String() string {
	if int(o) >= len(objectiveNames) {
		return fmt.Sprintf("objective %d", uint8(o))
	}
	return objectiveNames[o]
}

// ParseObjective reads an objective's name.
func ParseObjective(name string) (Objective, error) {
	if i := slices.IndexFunc(objectiveNames, func(known string) bool { return game.Fold(known) == game.Fold(name) }); i >= 0 {
		return Objective(i), nil
	}
	return 0, fmt.Errorf("unknown objective %.40q: use economy, fastest, army or army-area", name)
}

// Cap is the most of a type that a plan may bring the player to.
type Cap struct {
	Type game.MetaType
	Max  int32
}

// Limits are what the caller forbids.
type Limits struct {
	Caps                        []Cap
	NoExpansion                 bool  // no depot that the goal does not need
	ReserveMinerals, ReserveGas int32 // never spent
	// Reorder makes the plan the steps of the Hint, no more and no fewer, with the last one
	// finished as early as it can be. The Hint must be legal, and the Goal empty.
	Reorder bool
}

// Request is a planning problem. A Planner copies what it needs, and keeps no reference to it.
type Request struct {
	Model     sim.Model
	From      *sim.Position
	Opening   []game.MetaType // played first, as it is; planning begins when its last step starts
	Goal      Goal
	Objective Objective
	Limits    Limits
	Hint      []game.MetaType // an earlier plan to start from; what no longer fits is left out
	Seed      uint32
	// ManageGas lets the plan count on workers leaving gas once Result.GasNeeded is gathered.
	ManageGas bool

	// For the army objectives, under which the goal may be empty:
	Horizon int32           // the frame at which the army is valued
	Units   []game.MetaType // what the army may be made of
	Enemy   []sim.Step      // the enemy's build order, to fall as little behind as possible at any time
}

// Budget says how long to search. Whichever of Time and Work is set and runs out first ends it.
type Budget struct {
	Time    time.Duration
	Work    int64 // in simulated steps; the result then depends on nothing else but the request
	Threads int   // how many searches run side by side, each with this budget; one by default
}

func (o Objective) valuesArmy() bool { return o == Army || o == ArmyArea }

func (r *Request) check() error {
	switch {
	case r.From == nil:
		return errors.New("the request has no position to plan from")
	case r.Limits.Reorder && (len(r.Goal) > 0 || r.Objective.valuesArmy()):
		return errors.New("a request to reorder steps takes no goal and no army objective")
	case r.Objective > ArmyArea:
		return fmt.Errorf("unknown %v", r.Objective)
	case max(len(r.Goal), len(r.Limits.Caps), len(r.Units)) > MaxGoalItems:
		return fmt.Errorf("a goal, its caps and its army units are each limited to %d items", MaxGoalItems)
	case max(len(r.Opening), len(r.Hint), len(r.Enemy)) > sim.MaxSteps:
		return fmt.Errorf("an opening, a hint and an enemy's build order are each limited to %d steps", sim.MaxSteps)
	case uint32(r.Limits.ReserveMinerals) > maxReserve || uint32(r.Limits.ReserveGas) > maxReserve:
		return fmt.Errorf("a reserve must be between 0 and %d", maxReserve)
	case anyUnknown(r.Opening) || anyUnknown(r.Hint) || anyUnknown(r.Units):
		return errors.New("the opening, the hint or the army units hold an unknown type")
	}
	for _, item := range r.Goal {
		switch {
		case isUnknown(item.Type):
			return errors.New("the goal holds an unknown type")
		case item.Count < 0 || item.Count > MaxGoalCount:
			return fmt.Errorf("the goal asks for %d of %s; a count must be between 0 and %d", item.Count, item.Type.Label(), MaxGoalCount)
		case item.Deadline < 0 || item.Deadline > game.MaxFrame:
			return fmt.Errorf("the deadline for %s must be between frames 0 and %d", item.Type.Label(), game.MaxFrame)
		}
	}
	for _, limit := range r.Limits.Caps {
		if isUnknown(limit.Type) || limit.Max < 0 {
			return errors.New("a cap needs a known type and a count of 0 or more")
		}
	}
	if r.Objective.valuesArmy() {
		return r.checkArmy()
	}
	return nil
}

func (r *Request) checkArmy() error {
	if r.Horizon <= r.From.Frame || r.Horizon > game.MaxFrame {
		return fmt.Errorf("the %v objective needs a horizon after frame %d and up to %d", r.Objective, r.From.Frame, game.MaxFrame)
	}
	if len(r.Units) == 0 {
		return fmt.Errorf("the %v objective needs the units that the army may be made of", r.Objective)
	}
	for _, t := range r.Units {
		if !t.IsArmy() || t.Race() != r.From.Race {
			return fmt.Errorf("%s is not a %v army unit", t.Label(), r.From.Race)
		}
	}
	return nil
}

const maxReserve = 50_000

func anyUnknown(types []game.MetaType) bool { return slices.ContainsFunc(types, isUnknown) }

func isUnknown(t game.MetaType) bool { return t == game.None || t >= game.NumTypes }
