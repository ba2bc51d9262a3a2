package arena_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
)

const minute = 1429

var endless = []game.Base{{Patches: 9, Minerals: 900_000, Geysers: 1, Gas: 100_000}}

// income is what is gathered in a minute, once workers have settled.
func (g *table) income() (minerals, gas int32) {
	const minutes = 5
	g.play(minute)
	before := *g.State()
	g.play(minutes * minute)
	return (g.State().GatheredMinerals - before.GatheredMinerals) / minutes, (g.State().GatheredGas - before.GatheredGas) / minutes
}

func TestMiningFollowsThePublishedTable(t *testing.T) {
	for workers, want := range map[int32]int32{5: 325, 9: 585, 11: 663, 13: 741, 15: 818, 17: 896, 19: 974, 21: 1052, 23: 1129, 27: 1285, 29: 1285} {
		g := open(t, arena.Config{Race: game.Terran, NoScout: true, Sites: endless})
		g.add(game.SCV, workers-4)
		minerals, _ := g.income()
		assert.InEpsilon(t, want, minerals, 0.04, "%d SCVs", workers)
	}
}

func TestTheFirstLoadComesWhenItDoesInRecordedGames(t *testing.T) {
	for _, race := range game.Races {
		g := open(t, arena.Config{Race: race})
		const logEvery = 25
		first := g.until(func() bool { return g.State().Minerals > 50 })
		assert.InDelta(t, 200, (first+logEvery-1)/logEvery*logEvery, 25)
		assert.EqualValues(t, 58, g.State().Minerals)
	}
}

func TestMiningSpeedScalesIncome(t *testing.T) {
	for _, percent := range []int32{70, 100, 130} {
		g := open(t, arena.Config{Race: game.Protoss, NoScout: true, Sites: endless, MiningPercent: percent}, game.Assimilator)
		g.add(game.Probe, 8)
		minerals, gas := g.income()
		assert.InEpsilon(t, 9*68*percent/100, minerals, 0.03)
		assert.InEpsilon(t, 309*percent/100, gas, 0.03)
	}
}

func TestGasIsStaffedAsOrdered(t *testing.T) {
	g := open(t, arena.Config{Race: game.Terran}, game.Refinery)
	assert.Len(t, g.with(game.OnGas), 3)
	g.disturb(arena.Kill, game.SCV, 0)
	assert.Len(t, g.with(game.OnMinerals), 1, "one always stays")
	g.add(game.SCV, 5)
	for _, c := range [][2]int32{{1, 1}, {0, 0}, {9, 3}, {-1, 3}} {
		require.NoError(t, g.Issue(game.Order{Kind: game.OrderGasWorkers, Count: c[0]}))
		g.Step()
		assert.Len(t, g.with(game.OnGas), int(c[1]))
	}
}

func TestResourcesRunOut(t *testing.T) {
	g := open(t, arena.Config{Race: game.Protoss, NoScout: true, Sites: []game.Base{{Patches: 3, Minerals: 101, Geysers: 1, Gas: 20}}}, game.Assimilator)
	g.add(game.Probe, 4)
	minerals, gas := g.income()
	assert.Zero(t, minerals)
	assert.InDelta(t, 309/4, gas, 1)
	assert.EqualValues(t, 50+101, g.State().GatheredMinerals)
	assert.Equal(t, []game.Base{{Depot: g.first(game.Nexus).ID, Geysers: 1}}, g.State().Bases)
}

func TestWorkersMoveToANewBaseAndFleeALostOne(t *testing.T) {
	g := open(t, arena.Config{Race: game.Terran, NoScout: true, Sites: append(endless, endless...)})
	g.add(game.SCV, 14)
	g.add(game.CommandCenter, 1)
	spread, _ := g.income()
	assert.InEpsilon(t, 2*585, spread, 0.02)
	g.add(game.Refinery, 1)
	g.disturb(arena.Kill, game.CommandCenter, 0)
	crowded, gas := g.income()
	assert.InEpsilon(t, 935, crowded, 0.04)
	assert.Zero(t, gas)
	assert.Equal(t, game.Completed|game.Unavailable, g.first(game.Refinery).Flags)
}

func TestOneWorkerScouts(t *testing.T) {
	g := open(t, arena.Config{Race: game.Zerg})
	assert.EqualValues(t, game.ScoutLeaves, g.until(func() bool { return len(g.with(game.Scouting)) == 1 }))
	assert.Len(t, g.with(game.OnMinerals), 3)
	g.play(game.ScoutReturns - game.ScoutLeaves)
	assert.Len(t, g.with(game.OnMinerals), 4)
}
