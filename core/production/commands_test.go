package production_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/sim"
)

func bookOnly(t *testing.T, race game.Race, minerals int32, extra things, entries ...string) *match {
	return newMatch(t, race, minerals, 0, extra, withOpening(t, race, entries...), planning(production.NoPlanning))
}

func (m *match) gasWorkers() (counts []int32) {
	for _, order := range m.given(game.OrderGasWorkers) {
		counts = append(counts, order.Count)
	}
	return counts
}

func TestGasUntilGathersThatMuchAndStops(t *testing.T) {
	m := bookOnly(t, game.Zerg, 500, things{game.Drone: 5, game.SpawningPool: 1}, "Extractor", "go gas until 100", "Metabolic Boost")
	m.play(3000)
	assert.Equal(t, []int32{3, 0}, m.gasWorkers())
	assert.InDelta(t, 112, m.Arena.State().GatheredGas, 12)
	assert.Len(t, m.starts(game.MetabolicBoost), 1)
}

func TestGasStopsAndStarts(t *testing.T) {
	m := bookOnly(t, game.Terran, 0, things{game.SCV: 4, game.Refinery: 1}, "SCV", "go stop gas", "Barracks", "go start gas")
	m.play(1500)
	assert.Equal(t, []int32{3, 0, 3}, m.gasWorkers())
}

func TestAnItemThatLacksGasPutsWorkersBack(t *testing.T) {
	m := bookOnly(t, game.Terran, 500, things{game.SCV: 4, game.Refinery: 1, game.Barracks: 1}, "go stop gas", "Factory")
	m.playUntilThereAre(1, game.Factory)
	assert.Equal(t, []string{"repair: back on gas for Factory"}, m.lines(production.EventRepair))
	assert.Equal(t, []int32{3, 0}, m.gasWorkers())
}

func TestTheLastFewWorkersLeaveGasThatIsNotNeeded(t *testing.T) {
	m := newMatch(t, game.Terran, 0, 0, things{game.Refinery: 1, game.Barracks: 1})
	m.setBuildOrder(game.Factory)
	m.play(1000)
	assert.Equal(t, []int32{3, 1}, m.gasWorkers())
}

func TestTheHostCanKeepGasToItself(t *testing.T) {
	m := newMatch(t, game.Terran, 0, 0, things{game.Refinery: 1}, func(c *play.Config) { c.Options.NoGasOrders = true })
	m.play(100)
	assert.Empty(t, m.orders)
}

func TestTheExtractorTrickPassesTheSupplyLimit(t *testing.T) {
	for _, plain := range []bool{false, true} {
		m := newMatch(t, game.Zerg, 50, 0, nil, withOpening(t, game.Zerg, "5 x Drone", "go extractor trick drone", "Overlord", "Extractor"),
			planning(production.NoPlanning), func(c *play.Config) { c.Arena.NoCompensation = plain })
		m.playUntilOrder(game.OrderCancel)
		m.play(10)
		state := m.Arena.State()
		assert.Equal(t, [2]int32{20, 18}, [2]int32{state.SupplyUsed, state.SupplyTotal})
		m.playUntilThereAre(1, game.Extractor)
		assert.Len(t, m.starts(game.Drone), 6)
		assert.Equal(t, []string{"trigger: queue empty"}, m.lines(production.EventTrigger))
	}
}

func TestTheExtractorTrickIsSkippedWhenSupplyIsFree(t *testing.T) {
	m := bookOnly(t, game.Zerg, 100, nil, "go extractor trick drone")
	m.play(100)
	assert.Equal(t, list(game.Drone), m.ordered())
}

func TestABarrierHoldsUntilTheBuilderHasBegun(t *testing.T) {
	m := bookOnly(t, game.Protoss, 500, nil, "Nexus", "go queue barrier", "Probe")
	m.play(400)
	assert.Greater(t, m.starts(game.Probe)[0], m.starts(game.Nexus)[0])
}

func TestCommandsAndLocationsReachTheHostInOrder(t *testing.T) {
	m := bookOnly(t, game.Protoss, 0, nil, "go defensive", "Pylon @ wall then go scout while safe", "Probe", "go aggressive")
	m.play(1500)
	var texts []string
	for _, order := range m.orders {
		texts = append(texts, order.Kind.String()+" "+order.Text)
	}
	assert.Equal(t, []string{"command go defensive", "prepare wall", "build wall", "command go scout while safe", "train ", "command go aggressive"}, texts)
}

func TestACommandChainedToResearchWaitsForItAndHoldsNothingUp(t *testing.T) {
	m := newMatch(t, game.Zerg, 500, 100, nil, withOpening(t, game.Zerg, "Burrowing then go aggressive", "Drone"), planning(production.NoPlanning))
	m.play(10)
	assert.Len(t, m.starts(game.Drone), 1)
	assert.InDelta(t, 1210, m.playUntilOrder(game.OrderCommand).frame, 10)
}

func TestAnOpeningThatLeavesSupplyToTheBotGetsItInTime(t *testing.T) {
	m := newMatch(t, game.Zerg, 50, 0, things{game.Drone: 8, game.Overlord: 1, game.SpawningPool: 1}, withOpening(t, game.Zerg, "30 x Zergling"),
		func(c *play.Config) { c.Strategy.AutoSupply = true })
	m.playUntil("a trigger", func() bool { return len(m.events(production.EventTrigger)) > 0 })
	assert.Equal(t, []string{"trigger: queue empty"}, m.lines(production.EventTrigger))
	assert.GreaterOrEqual(t, len(m.starts(game.Zergling)), 29)
	assert.Less(t, m.Arena.Stats().SupplyBlockedFrames, m.Arena.Frame()/20)
}

func TestAScoutIsNotCountedOnForIncome(t *testing.T) {
	m := newMatch(t, game.Protoss, 0, 0, nil, func(c *play.Config) { c.Arena.NoScout = false })
	m.play(game.ScoutLeaves + 100)
	away := slices.DeleteFunc(m.Manager.Position().Things, func(thing sim.Thing) bool { return thing.BusyUntil <= m.Arena.Frame() })
	require.Len(t, away, 1)
	assert.Equal(t, game.Probe, away[0].Type)
}
