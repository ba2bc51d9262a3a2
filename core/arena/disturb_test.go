package arena_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
)

func TestAScriptRunsOnItsFrames(t *testing.T) {
	g := open(t, arena.Config{Race: game.Protoss, Frame: 100, Script: []arena.Disturbance{
		{Frame: 300, Kind: arena.CloakedEnemy, Type: game.Lurker, Frames: 50},
		{Frame: 200, Kind: arena.Kill, Type: game.Probe},
		{Frame: 250, Kind: arena.Kill, Type: game.Carrier},
	}})
	assert.EqualValues(t, 100, g.untilCount(game.Probe, 3))
	g.play(100)
	assert.Equal(t, []game.Enemy{{Type: game.Lurker, Cloaked: true}}, g.State().Enemies)
	assert.EqualValues(t, 50, g.until(func() bool { return len(g.State().Enemies) == 0 }))
	assert.ErrorIs(t, g.Disturb(arena.Disturbance{Kind: arena.Kill, Type: game.Carrier}), arena.ErrNoTarget)
}

func TestALiftedBuildingLeavesItsAddonUntilItLands(t *testing.T) {
	g := setUp(t, game.Terran, game.Factory, game.MachineShop)
	before := g.first(game.Factory)
	g.order(game.SiegeTank)
	g.play(100)
	g.disturb(arena.Lift, game.Factory, 200)
	assert.Equal(t, [2]int32{}, g.spent())
	assert.Empty(t, g.all(game.MachineShop))
	assert.ErrorIs(t, g.try(game.Vulture), arena.ErrProducer)
	assert.True(t, g.CanStart(game.Starport), "it is still a prerequisite")
	assert.EqualValues(t, 200, g.until(func() bool { return g.CanStart(game.SiegeTank) }))
	assert.Equal(t, before, g.first(game.Factory))
}

func TestAnAddonIsLostByItselfOrWithItsParent(t *testing.T) {
	g := setUp(t, game.Terran, game.Factory, game.MachineShop)
	g.disturb(arena.Kill, game.MachineShop, 0)
	assert.Equal(t, game.NoUnit, g.first(game.Factory).Link)
	g.order(game.MachineShop)
	g.untilCount(game.MachineShop, 1)
	g.disturb(arena.Kill, game.Factory, 0)
	assert.Empty(t, g.all(game.MachineShop))
}

func TestLostPowerPausesTraining(t *testing.T) {
	g := setUp(t, game.Protoss, game.Pylon, game.Gateway)
	g.order(game.Zealot)
	g.play(latency)
	g.disturb(arena.CutPower, game.Gateway, 100)
	assert.EqualValues(t, 100+602, g.untilCount(game.Zealot, 1))

	g.disturb(arena.Kill, game.Pylon, 0)
	assert.ErrorIs(t, g.try(game.Zealot), arena.ErrProducer)
	g.order(game.Pylon)
	g.untilCount(game.Pylon, 1)
	g.order(game.Zealot)
}

func TestALostResearcherRefundsThreeQuarters(t *testing.T) {
	g := setUp(t, game.Terran, game.Academy, game.Academy)
	g.order(game.StimPacks)
	g.play(100)
	g.disturb(arena.Kill, game.Academy, 0)
	assert.Equal(t, [2]int32{25, 25}, g.spent())
	assert.True(t, g.CanStart(game.StimPacks))
}

func TestBlockedSitesAndRefusedOrdersAreReported(t *testing.T) {
	g := setUp(t, game.Protoss)
	g.order(game.Pylon)
	g.disturb(arena.BlockSites, game.None, 200)
	assert.Equal(t, game.Refusal{Order: 1, Reason: game.NoSite}, g.refusal())
	assert.ErrorIs(t, g.Obstacle(game.Pylon), arena.ErrNoSite)
	g.disturb(arena.RefuseOrders, game.None, 10)
	assert.ErrorIs(t, g.try(game.Probe), arena.ErrRefused)
	g.Step()
	assert.Equal(t, []game.Refusal{{Order: 2, Reason: game.Rejected}}, g.State().Refusals)
}

func TestADroppedCommandShowsAndThenIsGone(t *testing.T) {
	g := setUp(t, game.Zerg)
	g.disturb(arena.DropCommands, game.None, 1)
	g.order(game.Drone)
	assert.Len(t, g.all(game.Egg), 1)
	g.play(latency)
	assert.Empty(t, g.all(game.Egg))
	assert.Equal(t, [2]int32{}, g.spent())
	assert.Empty(t, g.State().Refusals)
}

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	for cause, config := range map[string]arena.Config{
		"race 3":   {Race: 3},
		"latency":  {Latency: -1},
		"mining":   {MiningPercent: 5},
		"site 0":   {Sites: []game.Base{{Patches: 4}}},
		"the kind": {Script: []arena.Disturbance{{}}},
	} {
		_, err := arena.New(config)
		assert.ErrorContains(t, err, cause)
	}
	g := setUp(t, game.Terran)
	before := g.with(game.Completed)
	for kind, count := range map[game.MetaType]int32{
		game.Zealot: 1, game.None: 1, 255: 1, game.Refinery: 2, game.MachineShop: 1, game.StimPacks: 2, game.Marine: -1, game.SCV: arena.MaxUnits,
	} {
		_, err := g.Add(kind, count)
		assert.Error(t, err, kind)
	}
	require.Error(t, g.SetBank(-1, 0))
	for _, order := range []game.Order{{}, {Kind: 99}, {Kind: game.OrderTrain, Type: 255}, {Kind: game.OrderBuild, Type: game.Pylon}} {
		assert.ErrorIs(t, g.Issue(order), arena.ErrOrder)
	}
	assert.Equal(t, before, g.with(game.Completed))
}
