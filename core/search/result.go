package search

import (
	"cmp"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// Status says how good a result is known to be.
type Status uint8

// The statuses.
const (
	Feasible   Status = iota // the plan is legal and reaches the goal
	Optimal                  // and no list of steps within the limits finishes earlier, in this model
	Infeasible               // there is no plan; Reason says why
)

func (s Status) String() string { return [...]string{"feasible", "optimal", "infeasible"}[s] }

// Result is the best plan found so far.
type Result struct {
	Status Status
	Reason string
	Steps  []sim.Step // the plan, without the opening
	// GoalSteps is how many of Steps lead up to the goal. The rest keep the economy going until the
	// finish; a caller who plans again as soon as the goal's last step starts can leave them out.
	GoalSteps  int
	Begin      int32 // the frame at which planning begins
	Finish     int32 // the frame from which the goal holds for good, or the army's last unit is finished
	LowerBound int32 // no plan reaches the goal before this frame
	Work       int64 // given as Budget.Work, it repeats this search
	// Cost is what the search minimises, in frames: the span under Fastest, and more under Economy or
	// with urgent items. It compares results for one request.
	Cost      int64
	Items     []ItemResult
	ArmyValue int32 // minerals and gas in the army by the finish, or the horizon if there is one
	GasNeeded int32 // under ManageGas, what to gather from Begin before workers leave gas; else -1
}

// ItemResult says when one item of the goal is reached.
type ItemResult struct {
	GoalItem
	Finish int32
	Late   int32 // frames past its deadline
}

// Types lists the plan's steps by type alone.
func (r *Result) Types() []game.MetaType {
	types := make([]game.MetaType, len(r.Steps))
	for i := range r.Steps {
		types[i] = r.Steps[i].Type
	}
	return types
}

// Result describes the best plan so far. It shares no memory with the planner.
func (p *Planner) Result() Result {
	if p.active == 0 {
		return Result{Status: Infeasible, Reason: cmp.Or(p.impossible, "the planner has no request"), GasNeeded: -1}
	}
	plan, merit := p.tidy(p.bestOfAll())
	result := Result{Begin: p.begin, Work: p.work, Cost: merit/frameCost - int64(p.begin), GasNeeded: p.gasNeeded(plan)}
	steps := p.describe(plan)
	result.Steps = steps[len(p.opening):]
	result.Finish = p.begin
	for _, item := range p.items {
		finish := max(p.begin, sim.FinishOf(&p.from, steps, item.Type, item.Count))
		reached := ItemResult{GoalItem: item, Finish: finish}
		if item.Deadline > 0 {
			reached.Late = max(0, finish-item.Deadline)
		}
		result.Items = append(result.Items, reached)
		result.Finish = max(result.Finish, finish)
	}
	p.summarise(&result)
	result.LowerBound = p.lowerBound
	if p.settled() {
		result.Status, result.LowerBound = Optimal, result.Finish
	}
	return result
}

// describe plays the opening and a plan, with an account of each step.
func (p *Planner) describe(plan []game.MetaType) []sim.Step {
	steps := append(make([]sim.Step, 0, len(p.opening)+len(plan)), p.opening...)
	p.rewind(&p.state, p.gasNeeded(plan))
	for _, t := range plan {
		step, _ := p.state.Describe(t)
		step.Minerals += p.limits.ReserveMinerals
		step.Gas += p.limits.ReserveGas
		steps = append(steps, step)
	}
	return steps
}

// summarise finds the army's value, and where the goal's own steps end.
func (p *Planner) summarise(result *Result) {
	var made game.Counts
	result.ArmyValue = p.armies.standing
	for i, step := range result.Steps {
		made[step.Type]++
		if value := p.kinds[step.Type].value; value > 0 && (!p.objective.valuesArmy() || step.End <= p.horizon) {
			result.ArmyValue += value
			result.GoalSteps = i + 1
			if p.objective.valuesArmy() {
				result.Finish = max(result.Finish, step.End)
			}
		}
		if made[step.Type] <= p.must[step.Type] {
			result.GoalSteps = i + 1
		}
		if p.limits.Reorder {
			result.Finish = max(result.Finish, step.End)
		}
	}
	if result.GoalSteps == 0 {
		result.GoalSteps = len(result.Steps)
	}
}
