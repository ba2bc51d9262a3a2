package production_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/search"
)

// These are twenty faults that users of UAlbertaBot and Steamhammer have reported in public.

func TestFault01GatewayWaitsForPowerAndTakesOneBuilder(t *testing.T) {
	m := newMatch(t, game.Protoss, 400, 0, nil)
	m.setBuildOrder(game.Pylon, game.Gateway)
	m.playUntilThereAre(1, game.Gateway)
	assert.Equal(t, list(game.Pylon, game.Gateway), m.ordered())
	require.Len(t, m.given(game.OrderPrepare), 1)
	assert.Equal(t, m.given(game.OrderPrepare)[0].ID, m.given(game.OrderBuild)[1].ID)
	assert.InDelta(t, m.starts(game.Pylon)[0]+450+71, m.starts(game.Gateway)[0], 12)
}

func TestFault02LairCountsAsABase(t *testing.T) {
	m := newMatch(t, game.Zerg, 600, 100, things{game.SpawningPool: 1, game.Drone: 4})
	m.setBuildOrder(game.Lair)
	m.playUntilThereAre(1, game.Lair)
	m.setGoal(things{game.Hatchery: 2})
	m.play(3000)
	assert.Len(t, m.starts(game.Hatchery), 1)
}

func TestFault03HiveResearchesOverlordSpeed(t *testing.T) {
	m := newMatch(t, game.Zerg, 150, 150, things{game.Hive: 1})
	m.setBuildOrder(game.PneumatizedCarapace)
	m.playUntilThereAre(1, game.PneumatizedCarapace)
	assert.Equal(t, list(game.PneumatizedCarapace), m.ordered())
}

func TestFault04PylonIsRetriedWhenItsProbeDies(t *testing.T) {
	for name, silent := range map[string]bool{"reported": false, "unreported": true} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, game.Protoss, 200, 0, things{game.Probe: 6})
			m.setBuildOrder(game.Pylon, game.Probe)
			m.play(20)
			m.killWorker(game.Constructing)
			m.Arena.Step()
			if silent {
				m.Arena.Step() // the manager never sees the frame with the refusal
			}
			m.play(200)
			assert.Len(t, m.starts(game.Pylon), 1)
			m.playUntilThereAre(10, game.Probe)
			assert.Equal(t, list(game.Pylon, game.Pylon, game.Probe), m.ordered())
		})
	}
}

func TestFault05WithNoWorkersTheBankIsUsedOrNoIncomeIsReported(t *testing.T) {
	for bank, want := range map[int32]string{100: "replan", 40: "drop Zealot: no plan reaches it"} {
		m := newManager(t)
		require.NoError(t, m.SetGoal(search.Goal{{Type: game.Zealot, Count: 1}}))
		result := update(t, m, stateOf(game.Protoss, bank, game.Nexus, game.Pylon, game.Gateway), 1)
		require.Len(t, result.Events, 2)
		assert.Contains(t, result.Events[1].String(), want)
		assert.Equal(t, bank == 100, len(result.Orders) > 0)
	}
	m := newManager(t, game.Zealot)
	result := update(t, m, stateOf(game.Protoss, 40, game.Nexus, game.Pylon, game.Gateway), 200)
	assert.Equal(t, "drop Zealot: there is no income to pay for it", result.Events[0].String())
}

func TestFault06OverSupplyAndRunningResearchArePlannedFrom(t *testing.T) {
	m := newMatch(t, game.Protoss, 150, 150, things{game.Probe: 12, game.Zealot: 6, game.Pylon: 1, game.Gateway: 1, game.CyberneticsCore: 1})
	m.setBuildOrder(game.SingularityCharge)
	m.play(20)
	m.setGoal(things{game.Zealot: 8, game.SingularityCharge: 1})
	m.playUntilThereAre(8, game.Zealot)
	assert.Len(t, m.starts(game.SingularityCharge), 1)
	assert.Empty(t, m.events(production.EventDrop))
}

func TestFault07EachCommandCountsOnceAndIsConfirmed(t *testing.T) {
	m := newManager(t, game.Drone, game.Drone)
	s := stateOf(game.Zerg, 50, append(list(game.Larva, game.Larva, game.Hatchery, game.Overlord), times(7, game.Drone)...)...)
	require.Len(t, update(t, m, s, 1).Orders, 1)

	// The old BWAPI charges the supply twice, so that 8/9 reads as 9/9.
	s.Units[0].Type, s.Units[0].Making, s.SupplyUsed = game.Egg, game.Drone, 18
	result := update(t, m, s, 1)
	require.Len(t, result.Orders, 1)
	assert.Equal(t, int32(2), result.Orders[0].Unit)

	// The game then drops the first command, and carries out the second.
	s.Units[0].Type, s.Units[0].Making = game.Larva, game.None
	s.Units[1].Type, s.Units[1].Making, s.SupplyUsed = game.Egg, game.Drone, 16
	result = update(t, m, s, 20)
	require.Len(t, result.Orders, 1)
	assert.Equal(t, int32(1), result.Orders[0].Unit)
	assert.Equal(t, "Drone", result.Events[0].String())
	assert.Equal(t, "retry Drone: the order never showed in the game", result.Events[1].String())
}

func TestFault08ZerglingsNeedNoOtherTech(t *testing.T) {
	m := newMatch(t, game.Zerg, 500, 0, things{game.SpawningPool: 1, game.Drone: 5})
	m.setGoal(things{game.Zergling: 24})
	m.playUntilThereAre(24, game.Zergling)
	assert.Subset(t, list(game.Zergling, game.Drone, game.Overlord, game.Hatchery), m.ordered())
}

func TestFault09AHatchedOverlordIsSupplyOnItsWay(t *testing.T) {
	m := newMatch(t, game.Zerg, 500, 0, things{game.Drone: 5})
	m.setBuildOrder(game.Overlord, game.Drone)
	m.playUntilThereAre(10, game.Drone)
	assert.Equal(t, list(game.Overlord, game.Drone), m.ordered())
	assert.Zero(t, m.fired(production.SupplyDeadlock))

	finished := stateOf(game.Zerg, 500, append(list(game.Larva, game.Hatchery, game.Overlord, game.Overlord), times(9, game.Drone)...)...)
	finished.SupplyTotal = 18
	assert.Empty(t, update(t, newManager(t, game.Drone), finished, 20), "finished, and not yet in the total")
}

func TestFault10ADisplacedBuilderIsReleased(t *testing.T) {
	m := newMatch(t, game.Protoss, 0, 0, things{game.Probe: 4})
	m.setBuildOrder(game.Pylon)
	first := m.playUntilOrder(game.OrderPrepare)
	m.queueFirst(game.Nexus, true)
	m.play(1)
	require.Len(t, m.given(game.OrderRelease), 1)
	assert.Equal(t, first.ID, m.given(game.OrderRelease)[0].ID)
	m.playUntilThereAre(1, game.Pylon)
	assert.Len(t, m.given(game.OrderPrepare), 3, "once for the Nexus, and once more for the Pylon")
	assert.Empty(t, m.Manager.OpenOrders())
}

func TestFault11ABuilderLeavesByPrerequisitesToo(t *testing.T) {
	m := newMatch(t, game.Zerg, 1000, 1000, things{game.SpawningPool: 1})
	m.setBuildOrder(game.Lair, game.Spire)
	left := m.playUntilOrder(game.OrderPrepare).frame
	m.playUntilThereAre(1, game.Lair)
	assert.InDelta(t, game.SiteWalk, m.Arena.Frame()-left, 16)
	m.play(16)
	assert.Len(t, m.starts(game.Spire), 1)
}

func TestFault12ADestroyedDenIsRebuiltAndSaidSo(t *testing.T) {
	m := newMatch(t, game.Zerg, 0, 300, things{game.SpawningPool: 1, game.HydraliskDen: 1, game.Drone: 4})
	m.queueFirst(game.MuscularAugments, true)
	m.play(50)
	m.disturb(arena.Kill, game.HydraliskDen, 0)
	m.playUntilThereAre(1, game.MuscularAugments)
	assert.Equal(t, []string{"repair: Hydralisk Den before Muscular Augments, as it needs a free Hydralisk Den"}, m.lines(production.EventRepair))
}

func TestFault13UnitsAreMadeWhileTheHiveWaitsForItsLair(t *testing.T) {
	m := newMatch(t, game.Zerg, 900, 300, things{game.Lair: 1, game.SpawningPool: 1, game.QueensNest: 1, game.Drone: 8, game.Overlord: 4})
	m.setBuildOrder(game.PneumatizedCarapace)
	m.play(10)
	m.setGoal(things{game.Hive: 1, game.Zergling: 6})
	m.playUntilThereAre(1, game.PneumatizedCarapace)
	assert.Len(t, m.starts(game.Zergling), 3)
	m.play(10)
	assert.Len(t, m.starts(game.Hive), 1, "the Hive was not delayed")
}

func TestFault14IdleFactoriesWorkFirst(t *testing.T) {
	m := newMatch(t, game.Terran, 1000, 0, things{game.SCV: 12, game.SupplyDepot: 5, game.Barracks: 1, game.Factory: 3})
	m.setGoal(things{game.Vulture: 9})
	m.play(20)
	assert.Len(t, m.starts(game.Vulture), 3)
	m.playUntilThereAre(9, game.Vulture)
	assert.Empty(t, m.starts(game.Factory))
}

func TestFault15DetectionComesFirstAndOverlapsOtherWork(t *testing.T) {
	m := newMatch(t, game.Protoss, 0, 0, things{game.Probe: 18, game.Pylon: 6, game.Gateway: 2, game.CyberneticsCore: 1, game.Assimilator: 1})
	m.setGoal(things{game.Zealot: 20})
	m.play(600)
	seen, zealots := m.Arena.Frame(), len(m.starts(game.Zealot))
	m.disturb(arena.CloakedEnemy, game.DarkTemplar, 0)
	m.playUntilThereAre(1, game.PhotonCannon)
	const forgeThenCannon = 600 + 750 + 2*71
	assert.Less(t, m.Arena.Frame()-seen, int32(forgeThenCannon+300))
	m.playUntilThereAre(1, game.Observer)
	assert.Greater(t, len(m.starts(game.Zealot)), zealots+1)
}

func TestFault16NoRoomBacksOffReportsAndKeepsTraining(t *testing.T) {
	m := newMatch(t, game.Protoss, 1000, 0, things{game.Pylon: 2})
	m.disturb(arena.BlockSites, game.None, 0)
	m.setBuildOrder(game.Gateway, game.Probe, game.Probe)
	m.play(2000)
	assert.Less(t, m.starts(game.Probe)[0], int32(10))
	assert.Equal(t, int32(6), m.Arena.Count(game.Probe))
	assert.Contains(t, m.lines(production.EventDrop), "drop Gateway: there is nowhere to build the Gateway")
	assert.LessOrEqual(t, len(m.given(game.OrderBuild)), 8)
	assert.Empty(t, m.queued())
}

func TestFault17ReservationsEqualTheLiveUnstartedOrders(t *testing.T) {
	m := newMatch(t, game.Terran, 2000, 0, things{game.SCV: 12}, func(c *play.Config) {
		c.Arena.Chaos = arena.Chaos{WorkerDeaths: 400, BlockedSites: 1000, RefusePercent: 20}
	})
	m.setBuildOrder(slices.Repeat(list(game.SupplyDepot, game.Barracks), 10)...)
	for range 10_000 {
		m.play(1)
		var owed int32
		for _, order := range m.Manager.OpenOrders() {
			if order.Kind == game.OrderBuild {
				owed += order.Type.Recipe(0).Minerals
			}
		}
		reserved, _ := m.Manager.Reserved()
		require.Equal(t, owed, reserved)
	}
	assert.NotEmpty(t, m.events(production.EventRetry))
	m.Manager.Clear()
	m.playUntil("all is given back", func() bool { reserved, _ := m.Manager.Reserved(); return reserved == 0 })
}

func TestFault18ALostGeyserIsRetaken(t *testing.T) {
	m := newMatch(t, game.Zerg, 500, 0, things{game.Extractor: 1, game.Drone: 4})
	m.play(10)
	m.disturb(arena.Kill, game.Extractor, 0)
	m.setBuildOrder(game.Extractor)
	m.playUntilThereAre(1, game.Extractor)

	m.disturb(arena.Kill, game.Extractor, 0)
	m.disturb(arena.BlockSites, game.None, 0)
	m.setBuildOrder(game.Extractor, game.Drone)
	m.play(10)
	assert.Len(t, m.starts(game.Drone), 1, "with no site it blocks nothing")
}

func TestFault19ASurplusAddonIsDropped(t *testing.T) {
	m := newMatch(t, game.Terran, 500, 500, things{game.Barracks: 1, game.Factory: 1})
	m.setBuildOrder(game.MachineShop, game.MachineShop, game.Marine)
	m.play(20)
	assert.Equal(t, list(game.MachineShop, game.Marine), m.ordered())
	assert.Equal(t, []string{"drop Machine Shop: there is an add-on on every Factory"}, m.lines(production.EventDrop))

	m.setGoal(things{game.MachineShop: 2})
	m.playUntilThereAre(2, game.MachineShop)
	assert.Len(t, m.starts(game.Factory), 1, "a plan adds the parent")
}

func TestFault20AllThatCanStartDoesInOneFrame(t *testing.T) {
	m := newMatch(t, game.Zerg, 600, 0, things{game.Hatchery: 3, game.SpawningPool: 1, game.Overlord: 2})
	m.setBuildOrder(times(12, game.Zergling)...)
	m.play(1)
	assert.Len(t, m.ordered(), 12)
	m.play(10)
	assert.Equal(t, slices.Repeat([]int32{game.UsualLatency}, 12), m.starts(game.Zergling))
}

// The host's Pool would wait for the Drone further down, and the Zergling before that Drone for the Pool.
func TestAnItemDoesNotWaitForAPlannedOneThatCanNeverStart(t *testing.T) {
	m := newManager(t)
	require.NoError(t, m.SetGoal(search.Goal{{Type: game.Zergling, Count: 4, Priority: 1}, {Type: game.Drone, Count: 4}}))
	s := stateOf(game.Zerg, 6, game.Hatchery, game.Overlord, game.SpawningPool, game.Drone)
	update(t, m, s, 20)
	require.Equal(t, game.Zergling, m.Items()[0].Type)

	s.Units = s.Units[:2]
	_, err := m.QueueAsHighestPriority(queue.Item{Type: game.SpawningPool})
	require.NoError(t, err)
	update(t, m, s, 900)
	assert.Empty(t, m.Items())
}
