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

type plan = []game.MetaType

// late is a rich position after the scout's time, with finished things added to those of the start.
func late(race game.Race, things totals) *sim.Position {
	p := sim.Start(race)
	p.Frame, p.Minerals, p.Gas = 20_000, 5000, 5000
	for kind := range game.All() {
		p.Things = append(p.Things, slices.Repeat([]sim.Thing{{Type: kind}}, int(things[kind]))...)
	}
	return p
}

func depotOf(p *sim.Position) *sim.Thing {
	return &p.Things[slices.IndexFunc(p.Things, func(t sim.Thing) bool { return t.Type.Is(game.IsDepot) })]
}

// starts gives the frames, counted from the position, at which steps start under the realistic model.
func starts(t *testing.T, from *sim.Position, steps plan) (frames []int32) {
	t.Helper()
	model := sim.Realistic()
	played, err := sim.Run(&model, from, steps)
	require.NoError(t, err)
	for _, step := range played {
		frames = append(frames, step.Start-from.Frame)
	}
	return frames
}

func compile(t testing.TB, model sim.Model, from *sim.Position, steps plan) (*sim.Rules, *sim.State) {
	var room game.Counts
	for _, kind := range steps {
		room[kind]++
	}
	rules, state := new(sim.Rules), new(sim.State)
	require.NoError(t, rules.Compile(&model, from, &room))
	rules.Reset(state)
	return rules, state
}

func TestMiningFollowsThePublishedTable(t *testing.T) {
	rules, _ := compile(t, sim.Realistic(), sim.Start(game.Terran), nil)
	for workers, perMinute := range map[int32]int32{5: 325, 9: 585, 13: 741, 17: 896, 21: 1052, 27: 1285, 29: 1285} {
		rate, _ := rules.Income(workers, 0, 9)
		assert.InEpsilon(t, perMinute, rate*1429/sim.Scale, 0.01, "%d SCVs", workers)
	}
}

func TestQueuedUnitsLoseNoLatencyButNewThingsDo(t *testing.T) {
	assert.Equal(t, []int32{3, 305, 607}, starts(t, late(game.Protoss, nil), plan{game.Probe, game.Probe, game.Probe}))
	const placed = 3 + game.SiteWalk
	assert.Equal(t, []int32{placed, placed + 450 + 71 + 3}, starts(t, late(game.Protoss, nil), plan{game.Pylon, game.Gateway}))
}

func TestTheLarvaCountdownFreezesAtThree(t *testing.T) {
	from := late(game.Zerg, totals{game.Overlord: 2})
	assert.Equal(t, []int32{3, 3, 3, 345, 687}, starts(t, from, slices.Repeat(plan{game.Drone}, 5)))
}

func TestEachCarrierFillsOnlyItself(t *testing.T) {
	from := late(game.Protoss, totals{game.Carrier: 1, game.Interceptor: 2})
	from.Things = append(from.Things, sim.Thing{Type: game.Carrier, DoneAt: from.Frame + 2000})
	assert.Equal(t, []int32{3, 305, 2000, 2302}, starts(t, from, slices.Repeat(plan{game.Interceptor}, 4)))

	model := sim.Realistic()
	steps, err := sim.Run(&model, from, slices.Repeat(plan{game.Interceptor}, 7))
	assert.Len(t, steps, 6)
	assert.Equal(t, &sim.StuckError{Index: 6, Type: game.Interceptor, Wait: sim.NoHolder}, err)
}

func fewestMiners(t *testing.T, from *sim.Position) int32 {
	_, state := compile(t, sim.Realistic(), from, nil)
	return slices.MinFunc(state.Outlook(nil), func(a, b sim.Economy) int { return int(a.Miners - b.Miners) }).Miners
}

func TestOnlyOneScoutLeaves(t *testing.T) {
	from := late(game.Terran, totals{game.SCV: 4})
	from.Frame = 1000
	assert.EqualValues(t, 7, fewestMiners(t, from))
	from.Things[len(from.Things)-1].BusyUntil = sim.Never
	assert.EqualValues(t, 7, fewestMiners(t, from), "one is out already")
	from.Things = from.Things[:2]
	assert.EqualValues(t, 1, fewestMiners(t, from), "the last worker stays")
}

func TestADryGeyserYieldsAQuarter(t *testing.T) {
	from := late(game.Protoss, totals{game.Assimilator: 1, game.Probe: 10, game.Pylon: 1, game.Gateway: 1, game.CyberneticsCore: 1})
	from.Gas = 0
	assert.InDelta(t, 50/0.216, starts(t, from, plan{game.Dragoon})[0], 2)
	depotOf(from).Base.Gas = 20
	assert.InDelta(t, (20+4*30)/0.216, starts(t, from, plan{game.Dragoon})[0], 5)
}

func TestABaseRunsOut(t *testing.T) {
	from := late(game.Protoss, totals{game.Probe: 5})
	from.Minerals = 0
	plenty := starts(t, from, plan{game.Nexus})[0]
	depotOf(from).Base.Minerals = 450
	assert.Equal(t, plenty, starts(t, from, plan{game.Nexus})[0])
	depotOf(from).Base.Minerals = 200
	assert.Greater(t, starts(t, from, plan{game.Nexus})[0], 2*plenty)
}

func TestWorkersLoseTheWalkToANewBase(t *testing.T) {
	from := late(game.Protoss, totals{game.Probe: 14})
	from.Minerals = 0
	from.Things = append(from.Things, sim.Thing{Type: game.Nexus, Base: sim.Realistic().Expansion})
	settled := starts(t, from, plan{game.Nexus})[0]
	from.Things[len(from.Things)-1].DoneAt = from.Frame + 1
	const walkersShare = (5*476 + 2*261.0) / (16*476 + 2*261)
	assert.InDelta(t, walkersShare*game.BaseWalk, starts(t, from, plan{game.Nexus})[0]-settled, 3)
}

func TestTheBankAloneRebuildsALostDepot(t *testing.T) {
	from := late(game.Terran, nil)
	lose(from, func(t sim.Thing) bool { return t.Type == game.CommandCenter })
	from.Minerals = 400
	assert.Equal(t, []int32{3 + game.BaseWalk}, starts(t, from, plan{game.CommandCenter}))
}

func TestSupplyStopsAtTheCap(t *testing.T) {
	from := late(game.Protoss, totals{game.Pylon: 23})
	from.SupplyUsed = game.MaxSupply - 2
	model := sim.Realistic()
	_, err := sim.Run(&model, from, plan{game.Pylon, game.Pylon, game.Probe, game.Probe})
	assert.Equal(t, &sim.StuckError{Index: 3, Type: game.Probe, Wait: sim.WaitSupply}, err)
}

func TestADebtHoldsUpOnlyWhatCostsThatResource(t *testing.T) {
	from := late(game.Protoss, totals{game.HighTemplar: 2})
	from.Gas = -100
	assert.Equal(t, []int32{3}, starts(t, from, plan{game.Probe}))
	from.Minerals = -100
	assert.Equal(t, []int32{3}, starts(t, from, plan{game.Archon}))
}

func TestRealisticPlansNeverOverspendOrGoBack(t *testing.T) {
	model := sim.Realistic()
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 4))
		from := midGame(random, game.Races[seed%3])
		steps, legal := playRandomPlan(random, newOracle(from), 40)
		for i := range from.Things {
			if base := &from.Things[i].Base; base.Patches > 0 {
				base.Minerals, base.Gas = 1+random.Int32N(3000), random.Int32N(500)
			}
		}
		played, err := sim.Run(&model, from, steps[:len(legal)])
		require.NoError(t, err, "seed %d: what is legal in one model is legal in the other", seed)
		last := from.Frame
		for _, step := range played {
			recipe := step.Type.Recipe(0)
			require.GreaterOrEqual(t, step.Start, last)
			require.GreaterOrEqual(t, step.Minerals, recipe.Minerals)
			require.GreaterOrEqual(t, step.Gas, recipe.Gas)
			require.True(t, recipe.Supply <= 0 || step.SupplyUsed+recipe.Supply <= step.SupplyTotal)
			last = step.Start
		}
	}
}
