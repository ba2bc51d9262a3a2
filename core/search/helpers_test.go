package search_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

type types = []game.MetaType

func want(t game.MetaType, count int32) search.GoalItem {
	return search.GoalItem{Type: t, Count: count}
}

// fromStart asks for a goal from frame 0 of the classic model.
func fromStart(objective search.Objective, goal ...search.GoalItem) *search.Request {
	return &search.Request{Model: sim.Classic(), From: sim.Start(goal[0].Type.Race()), Goal: goal, Objective: objective}
}

// position is the start of a game with a bank and further finished things.
func position(race game.Race, minerals, gas int32, things ...game.MetaType) *sim.Position {
	p := sim.Start(race)
	p.Frame, p.Minerals, p.Gas = 6000, minerals, gas
	for _, t := range things {
		p.Things = append(p.Things, sim.Thing{Type: t})
		p.SupplyUsed += t.SupplyUsed()
	}
	return p
}

func times(count int, t game.MetaType) types { return slices.Repeat(types{t}, count) }

func without(p *sim.Position, t game.MetaType) *sim.Position {
	p.SupplyUsed -= p.Counts()[t] * t.SupplyUsed()
	p.Things = slices.DeleteFunc(p.Things, func(thing sim.Thing) bool { return thing.Type == t })
	return p
}

// solve plans, and checks the result against a replay of its steps.
func solve(t *testing.T, r *search.Request, work int64) search.Result {
	t.Helper()
	result, err := search.Plan(r, search.Budget{Work: work})
	require.NoError(t, err)
	require.NotEqual(t, search.Infeasible, result.Status, result.Reason)
	checkResult(t, r, result)
	return result
}

func checkResult(t *testing.T, r *search.Request, result search.Result) {
	t.Helper()
	steps, err := sim.Run(&r.Model, r.From, slices.Concat(r.Opening, result.Types()))
	require.NoError(t, err)
	goal := r.Goal.Counts()
	finish, met := sim.Finish(r.From, steps, &goal)
	require.True(t, met, "the plan %v ends short of %v", result.Types(), r.Goal)
	require.LessOrEqual(t, result.LowerBound, result.Finish)
	exact := !r.ManageGas && r.Limits.ReserveMinerals+r.Limits.ReserveGas == 0
	if exact && len(result.Steps) > 0 {
		require.Equal(t, steps[len(r.Opening):], result.Steps)
	}
	if exact && r.Horizon == 0 && !r.Limits.Reorder {
		require.Equal(t, max(finish, result.Begin), result.Finish)
	}
}

func count(result search.Result, t game.MetaType) (n int32) {
	for _, step := range result.Steps {
		if step.Type == t {
			n++
		}
	}
	return n
}

func makeable(race game.Race) types {
	return slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool {
		return t.Race() != race || !t.Makeable() || t == game.InfestedTerran
	})
}

// randomOpening plays random legal steps, with enough workers and supply to keep going.
func randomOpening(random *rand.Rand, m *sim.Model, race game.Race, length int) (opening types) {
	all := makeable(race)
	for tries := 0; len(opening) < length && tries < 40*length; tries++ {
		next := all[random.IntN(len(all))]
		if random.IntN(12) == 0 {
			next = race.Worker()
		}
		if _, err := sim.Run(m, sim.Start(race), append(opening, next)); err == nil && (race != game.Zerg || len(opening) > 3 || !next.Is(game.IsBuilding)) {
			opening = append(opening, next)
		}
	}
	return opening
}

var models = []sim.Model{sim.Classic(), sim.Realistic()}
