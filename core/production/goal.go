package production

import (
	"fmt"
	"slices"

	"quartermaster/core/game"
	"quartermaster/core/queue"
	"quartermaster/core/search"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

// SetGoal gives the totals to plan for at each trigger from now on, in place of the strategy's rules.
// It is planned for in the next Update if the manager asked for a goal or has nothing to do.
func (m *Manager) SetGoal(goal search.Goal) error {
	p := &m.planner
	if p.hasHostGoal && slices.Equal(goal, p.hostGoal) {
		p.answered = p.answered || p.asked
		return nil
	}
	if err := checkRequest(&search.Request{Model: m.options.Model, Goal: goal}); err != nil {
		return err
	}
	for _, item := range goal {
		if !item.Type.Makeable() || m.playing && item.Type.Race() != m.census.Race {
			return fmt.Errorf("the goal asks for %s, which this player cannot order", item.Type.Label())
		}
	}
	p.hostGoal, p.hasHostGoal, p.answered = append(p.hostGoal[:0], goal...), true, true
	return nil
}

// ClearGoal goes back to the strategy's rules.
func (m *Manager) ClearGoal() { m.planner.hasHostGoal = false }

// checkRequest says what the planner would refuse in a request's model, limits or goal.
func checkRequest(r *search.Request) error {
	race := game.Protoss
	if len(r.Goal) > 0 {
		race = r.Goal[0].Type.Race()
	}
	r.From = sim.Start(race)
	return new(search.Planner).Start(r)
}

// hasGoals reports whether anything could answer a trigger with a new build order.
func (m *Manager) hasGoals() bool {
	switch m.options.Planning {
	case Search:
		if m.strategy != nil {
			return m.planner.hasHostGoal || !m.strategy.NoSearch
		}
		return m.planner.hasHostGoal || m.triggers.intel.Cloak
	case NoPlanning:
		return false
	}
	return true
}

// goalsRecur reports whether another goal follows once this one is under way, which it does not after a standing one.
func (m *Manager) goalsRecur() bool {
	return m.options.Planning == AskForGoal || m.options.Planning == Search && !m.planner.hasHostGoal && m.strategy != nil
}

// Goal is what the manager would plan for if a trigger fired now. It is nil before the first Update.
func (m *Manager) Goal() search.Goal {
	if !m.playing || !m.hasGoals() {
		return nil
	}
	c, intel, rules := &m.census, &m.triggers.intel, m.strategy
	intel.IdleWorkers = 0
	if c.workersWith(game.OnMinerals) > 0 { // or else the host does not say what its workers do
		intel.IdleWorkers = c.workers[0]
	}
	if rules != nil && !m.planner.hasHostGoal {
		return m.roundsOf(rules)
	}
	if rules == nil {
		rules = strategy.New("", c.Race, nil)
	}
	var goal search.Goal
	if m.planner.hasHostGoal {
		goal = m.planner.hostGoal
	}
	return rules.Amend(m.position(), intel, goal)
}

// roundsOf is a strategy's goal, taken several times over if minerals pile up: one round never pays for
// another producer. More rounds than there is gas for would only put off the next look at the rules.
func (m *Manager) roundsOf(rules *strategy.Strategy) search.Goal {
	const mineralsPerRound, gasPerRefinery, mostRounds = 200, 700, 4
	intel := &m.triggers.intel
	gas := m.books.gas + gasPerRefinery*max(1, m.refineriesOrdered())
	for intel.Rounds = clamp(1+m.books.minerals/mineralsPerRound, 1, mostRounds); ; intel.Rounds-- {
		if goal := rules.Goal(m.position(), intel); intel.Rounds == 1 || m.gasFor(goal) <= gas {
			return goal
		}
	}
}

func (m *Manager) gasFor(goal search.Goal) (gas int32) {
	for _, item := range goal {
		if recipe, _ := m.recipeFor(item.Type); recipe != nil {
			gas += max(0, item.Count-m.census.all.Total(item.Type)) * recipe.Gas / recipe.Yields
		}
	}
	return gas
}

// isMet reports whether all of a goal is finished or in production.
func (m *Manager) isMet(goal search.Goal) bool {
	return !slices.ContainsFunc(goal, func(item search.GoalItem) bool { return m.census.all.Total(item.Type) < item.Count })
}

// reachable is the items of an impossible goal that can be had together, the most urgent first.
// It reports the others, once for each spell in which they are out of reach.
func (m *Manager) reachable(goal search.Goal) search.Goal {
	const mostTried = 12 // each try costs a first plan
	p := &m.planner
	kept := make(search.Goal, 0, len(goal))
	var unreachable typeSet
	tries := 0
	for _, item := range goal {
		if m.isMet(search.Goal{item}) || tries == mostTried {
			continue
		}
		tries++
		if p.request.Goal = append(kept, item); m.startSearch() {
			kept = p.request.Goal
			continue
		}
		if unreachable.add(item.Type); !p.unreachable.has(item.Type) {
			m.report(EventDrop, &queue.Item{Type: item.Type}, Cause{Reason: Unreachable})
		}
	}
	p.unreachable = unreachable
	return kept
}
