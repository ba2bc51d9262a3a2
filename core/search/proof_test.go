package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// enumerate is the earliest finish among all lists of up to that many steps, with no pruning at all.
func enumerate(r *search.Request, choices types, length int) int32 {
	var room game.Counts
	for _, t := range slices.Concat(r.Opening, slices.Repeat(choices, length)) {
		room[t]++
	}
	var rules sim.Rules
	if err := rules.Compile(&r.Model, r.From, &room); err != nil {
		panic(err)
	}
	states, goal, best := make([]sim.State, length+1), r.Goal.Counts(), sim.Never
	steps, _ := sim.Run(&r.Model, r.From, r.Opening)
	rules.Reset(&states[0])
	for _, t := range r.Opening {
		states[0].Do(t)
	}
	var visit func(depth int)
	visit = func(depth int) {
		if depth == 0 || goal[steps[len(steps)-1].Type] > 0 {
			finish, _ := sim.Finish(r.From, steps, &goal)
			best = min(best, max(finish, states[0].Frame()))
		}
		for i := 0; i < len(choices) && depth < length; i++ {
			next := &states[depth+1]
			if next.CopyFrom(&states[depth]); next.Do(choices[i]) == sim.NoWait {
				steps = append(steps, sim.Step{Type: choices[i], Start: next.Frame(), End: next.End()})
				visit(depth + 1)
				steps = steps[:len(steps)-1]
			}
		}
	}
	visit(0)
	return best
}

func TestBoundsAndProofsAgreeWithUnprunedEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, race := range game.Races {
		var compared, proofs int
		for compared < 70 {
			r := &search.Request{Model: models[random.IntN(2)], From: sim.Start(race), Objective: search.Fastest}
			r.From.Minerals += int32(random.IntN(3) * random.IntN(400))
			r.Opening = randomOpening(random, &r.Model, race, random.IntN(14))
			have := r.From.Counts()
			for _, step := range r.Opening {
				have[step] += step.Recipe(0).Yields
			}
			for all := makeable(race); len(r.Goal) <= random.IntN(2); {
				target := all[random.IntN(len(all))]
				if target.Kind() == game.UnitKind {
					r.Goal = append(r.Goal, want(target, have[target]+1+random.Int32N(3)))
				} else {
					r.Goal = append(r.Goal, want(target, 1))
				}
			}
			first, err := search.Plan(r, search.Budget{})
			require.NoError(t, err)
			if first.Status == search.Infeasible || len(first.Steps) > 5 {
				continue
			}
			result := solve(t, r, 300_000)
			choices := append(result.Types(), race.Worker(), race.SupplyProvider(), race.Refinery(), race.Depot())
			slices.Sort(choices)
			best := enumerate(r, slices.Compact(choices), 6)
			name := fmt.Sprintf("%v after %v", r.Goal, r.Opening)
			require.LessOrEqual(t, first.LowerBound, best, name)
			require.LessOrEqual(t, result.LowerBound, best, name)
			if result.Status == search.Optimal {
				proofs++
			}
			if len(result.Steps) <= 6 {
				require.GreaterOrEqual(t, result.Finish, best, name)
			}
			compared++
		}
		assert.Greater(t, proofs, compared*9/10, "%v goals proven", race)
	}
}

func TestSmallGoalsAreProvenOptimal(t *testing.T) {
	for _, goal := range []search.GoalItem{
		want(game.Zealot, 2), want(game.Dragoon, 1), want(game.Probe, 10), want(game.Marine, 4),
		want(game.Vulture, 1), want(game.Zergling, 6), want(game.Hydralisk, 1), want(game.Hatchery, 2),
	} {
		result := solve(t, fromStart(search.Fastest, goal), 1_000_000)
		assert.Equal(t, search.Optimal, result.Status, goal)
		assert.Equal(t, result.Finish, result.LowerBound, goal)
	}
}

func TestOnlyTheFastestObjectiveClaimsOptimality(t *testing.T) {
	assert.Equal(t, search.Feasible, solve(t, fromStart(search.Economy, want(game.Zealot, 1)), 100_000).Status)
}
