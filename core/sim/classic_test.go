package sim_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// classicTypes is what a race can make under the classic rules, which know no ammunition.
func classicTypes(race game.Race) []game.MetaType {
	return slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool {
		return t.Race() != race || !t.Makeable() || t.Recipe(0).Method == game.Load
	})
}

// looksPossible is a quick guess, from what has been started, that lets random plans run deep.
func looksPossible(o *oracle, have *game.Counts, t game.MetaType) bool {
	r := t.Recipe(have[t])
	if r == nil || r.Gas > 0 && have[o.race.Refinery()] == 0 || t.Is(game.IsRefinery) && have[t] >= o.geysers() {
		return false
	}
	var supply int32
	for provider, count := range have {
		supply += count * game.MetaType(provider).SupplyProvided()
	}
	return (r.Method == game.Hatch || have[r.Source] >= max(1, r.Consumes) || r.Method == game.Research && have.Total(r.Source) > 0) &&
		(r.Method != game.Attach || have[t] == 0) && (r.Source != game.Drone || have[game.Drone] > 5) &&
		(r.Supply <= 0 || o.supplyUsed+r.Supply <= min(supply, game.MaxSupply)) &&
		!slices.ContainsFunc(r.Needs, func(need game.MetaType) bool { return have.Total(need) == 0 })
}

// playRandomPlan plays up to so many steps, a few of them blind, and ends with any that can never start.
func playRandomPlan(random *rand.Rand, o *oracle, length int) (plan []game.MetaType, steps []sim.Step) {
	types := classicTypes(o.race)
	for len(plan) < length {
		have := o.position().Counts()
		next := types[random.IntN(len(types))]
		if random.IntN(150) > 0 {
			choices := slices.DeleteFunc(slices.Clone(types), func(t game.MetaType) bool {
				return !looksPossible(o, &have, t) || t.Is(game.IsBuilding) && have[t] > 0 && random.IntN(4) > 0
			})
			if looksPossible(o, &have, o.race.Worker()) && random.IntN(4) == 0 {
				next = o.race.Worker()
			} else {
				choices = append(choices, o.race.SupplyProvider())
				next = choices[random.IntN(len(choices))]
			}
		}
		plan = append(plan, next)
		step, ok := o.do(next)
		if !ok {
			break
		}
		steps = append(steps, step)
	}
	return plan, steps
}

// requireAgreement plays a random plan in both, and returns the steps that started.
func requireAgreement(t *testing.T, seed uint64, from *sim.Position, length int) []sim.Step {
	t.Helper()
	o, model := newOracle(from), sim.Classic()
	plan, want := playRandomPlan(rand.New(rand.NewPCG(seed, 1)), o, length)
	got, err := sim.Run(&model, from, plan)
	for i := range min(len(got), len(want)) {
		got[i].Wait, got[i].WaitsFor, got[i].Waited = sim.NoWait, game.None, 0
		require.Equal(t, want[i], got[i], "seed %d, step %d of %v", seed, i, plan)
	}
	require.Len(t, got, len(want), "seed %d: %v; plan %v", seed, err, plan)
	require.Equal(t, len(want) < len(plan), err != nil, "seed %d: %v", seed, err)
	return got
}

func TestClassicAgreesWithTheOracleFromTheStart(t *testing.T) {
	methods := map[game.Method]int{}
	for seed := range uint64(90) {
		for _, step := range requireAgreement(t, seed, sim.Start(game.Races[seed%3]), 110) {
			methods[step.Type.Recipe(0).Method]++
		}
	}
	assert.Len(t, methods, 8, "the plans must use every way of making things but ammunition: %v", methods)
}

// midGame is a position with work in progress and busy producers.
func midGame(random *rand.Rand, race game.Race) *sim.Position {
	o := newOracle(sim.Start(race))
	playRandomPlan(random, o, 10+random.IntN(60))
	for range random.IntN(200) {
		o.tick()
	}
	return o.position()
}

func lose(p *sim.Position, lost func(sim.Thing) bool) {
	p.Things = slices.DeleteFunc(p.Things, lost)
}

func TestClassicAgreesWithTheOracleFromLivePositions(t *testing.T) {
	for name, upset := range map[string]func(*rand.Rand, *sim.Position){
		"work in progress": func(*rand.Rand, *sim.Position) {},
		"over supply": func(_ *rand.Rand, p *sim.Position) {
			lose(p, func(t sim.Thing) bool { return t.Type == p.Race.SupplyProvider() })
		},
		"no workers": func(random *rand.Rand, p *sim.Position) {
			lose(p, func(t sim.Thing) bool { return t.Type.Is(game.IsWorker) })
			p.Minerals, p.SupplyUsed = random.Int32N(400), 0
		},
		"no depot": func(_ *rand.Rand, p *sim.Position) {
			lose(p, func(t sim.Thing) bool { return t.Type.Is(game.IsDepot) })
		},
		"losses": func(random *rand.Rand, p *sim.Position) {
			lose(p, func(t sim.Thing) bool {
				return t.Type.Kind() == game.UnitKind && !t.Type.Is(game.IsAddon) && random.IntN(4) == 0
			})
		},
		"busy and lifted": func(random *rand.Rand, p *sim.Position) {
			for i := range p.Things {
				if thing := &p.Things[i]; thing.Type.Kind() == game.UnitKind && random.IntN(3) == 0 {
					thing.BusyUntil = []int32{p.Frame + random.Int32N(2000), sim.Never}[random.IntN(5)/4]
				}
			}
		},
		"rich, near the cap, few sites": func(random *rand.Rand, p *sim.Position) {
			p.Minerals, p.Gas, p.SupplyUsed, p.FreeSites = 5000, 3000, 380+random.Int32N(24), random.Int32N(2)
			for range 26 {
				p.Things = append(p.Things, sim.Thing{Type: p.Race.SupplyProvider(), DoneAt: p.Frame - 600 + random.Int32N(900)})
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			started := 0
			for seed := range uint64(30) {
				random := rand.New(rand.NewPCG(seed, 2))
				from := midGame(random, game.Races[seed%3])
				upset(random, from)
				started += len(requireAgreement(t, seed, from, 30))
			}
			assert.Greater(t, started, 200)
		})
	}
}

func TestFinishIsWhenTheOracleHoldsTheGoalForGood(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 3))
		from := midGame(random, game.Races[seed%3])
		_, steps := playRandomPlan(random, newOracle(from), 30)
		if len(steps) == 0 {
			continue
		}
		wanted := steps[random.IntN(len(steps))].Type
		var goal game.Counts
		goal[wanted] = 1 + random.Int32N(2)

		o, since, next := newOracle(from), sim.Never, 0
		for ; next < len(steps) || o.frame <= steps[next-1].Start+5000; o.tick() {
			for ; next < len(steps) && steps[next].Start == o.frame; next++ {
				o.do(steps[next].Type)
			}
			if o.done.Total(wanted) < goal[wanted] {
				since = sim.Never
			} else {
				since = min(since, o.frame)
			}
		}
		finish, met := sim.Finish(from, steps, &goal)
		require.Equal(t, since, finish, "seed %d, %d of %v", seed, goal[wanted], wanted)
		require.Equal(t, since != sim.Never, met)
	}
}
