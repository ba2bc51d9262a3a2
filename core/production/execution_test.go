package production_test

import (
	"fmt"
	"math/rand/v2"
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

func TestEveryTypeCanBeQueuedAtTheStartOfAGame(t *testing.T) {
	for wanted := range game.All() {
		if !wanted.Makeable() {
			continue
		}
		m := newMatch(t, wanted.Race(), 10_000, 10_000, things{wanted.Race().Worker(): 4})
		for range wanted.MaxLevel() {
			m.queueFirst(wanted, true)
		}
		if wanted == game.InfestedTerran {
			m.play(1)
			assert.Equal(t, []string{"drop Infested Terran: it needs a free Infested Command Center"}, m.lines(production.EventDrop))
			continue
		}
		want := m.Arena.Count(wanted) + wanted.MaxLevel()
		for m.Arena.Count(wanted) < want && m.Arena.Frame() < 25_000 {
			m.play(200)
		}
		assert.GreaterOrEqual(t, m.Arena.Count(wanted), want, wanted)
		assert.Empty(t, m.events(production.EventRetry), wanted)
		assert.Zero(t, m.Arena.Stats().Refused, wanted)
	}
}

func TestABuildOrderKeepsItsExactOrder(t *testing.T) {
	choices := list(game.SCV, game.SCV, game.Marine, game.Vulture, game.Medic, game.SupplyDepot, game.Barracks, game.Bunker, game.SiegeTank)
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		m := newMatch(t, game.Terran, 500, 0, things{game.SCV: 8}, func(c *play.Config) { c.Arena.NoCompensation = seed%2 == 0 })
		items := make([]queue.Item, 20)
		for i := range items {
			items[i] = queue.Item{Type: choices[random.IntN(len(choices))], Tag: uint32(i + 1)}
		}
		require.NoError(t, m.Manager.SetBuildOrder(items))
		m.playUntil("the end", func() bool { return len(m.queued()) == 0 })
		next := uint32(1)
		for _, order := range m.orders {
			if order.Tag != 0 && order.Kind <= game.OrderBuild {
				require.Equal(t, next, order.Tag)
				next++
			}
		}
		assert.Equal(t, uint32(21), next)
	}
}

func TestOnlyANonBlockingItemIsPassedAndItKeepsItsPlace(t *testing.T) {
	for blocking, want := range map[bool][]game.MetaType{true: list(game.Nexus, game.Probe), false: list(game.Probe, game.Nexus)} {
		m := newMatch(t, game.Protoss, 50, 0, nil)
		m.queueFirst(game.Probe, true)
		m.queueFirst(game.Nexus, blocking)
		m.play(3000)
		assert.Equal(t, want, m.ordered())
	}
}

func TestProducersHaveNoGapsAtAnyLatency(t *testing.T) {
	for latency := int32(1); latency <= 8; latency++ {
		for _, plain := range []bool{false, true} {
			m := newMatch(t, game.Protoss, 500, 0, nil, func(c *play.Config) { c.Arena.Latency, c.Arena.NoCompensation = latency, plain })
			m.setBuildOrder(times(3, game.Probe)...)
			m.play(1000)
			assert.Equal(t, []int32{latency, latency + 302, latency + 604}, m.starts(game.Probe))
			assert.Len(t, m.ordered(), 3)
		}
	}
}

func TestABuilderArrivesWithTheMoney(t *testing.T) {
	for _, building := range list(game.Pylon, game.Nexus) {
		m := newMatch(t, game.Protoss, 0, 0, things{game.Probe: 5})
		m.setBuildOrder(building)
		paid := m.playUntilOrder(game.OrderBuild).frame
		m.play(400)
		assert.Len(t, m.given(game.OrderPrepare), 1)
		assert.LessOrEqual(t, m.starts(building)[0]-paid, int32(game.SiteWalk-12), building)
	}
}

func TestSpareMoneyPassesAPlannedItemOnlyIfThatIsNotDelayed(t *testing.T) {
	for bank, passes := range map[int32]bool{0: false, 5000: true} {
		m := newMatch(t, game.Protoss, bank, 0, things{game.Pylon: 3, game.Probe: 18}, func(c *play.Config) { c.Options.Objective = search.Fastest })
		if m.setGoal(things{game.Nexus: 2}); passes {
			m.setGoal(things{game.Zealot: 1})
		}
		m.play(10)
		last := m.queued()[len(m.queued())-1]
		_, err := m.Manager.QueueAsLowestPriority(queue.Item{Type: game.Forge})
		require.NoError(t, err)
		m.play(2000)
		assert.Equal(t, passes, slices.Index(m.ordered(), game.Forge) < slices.Index(m.ordered(), last))
	}
}

func TestTheHostsReserveIsNeverSpent(t *testing.T) {
	m := newMatch(t, game.Protoss, 300, 0, things{game.Probe: 4}, func(c *play.Config) {
		c.Options.Limits.ReserveMinerals, c.Options.Limits.ReserveGas = 300, 40
	})
	m.setGoal(things{game.Dragoon: 2})
	m.queueFirst(game.Forge, true)
	m.playUntil("two Dragoons", func() bool {
		state := m.Arena.State()
		require.GreaterOrEqual(t, state.Minerals, int32(300))
		require.GreaterOrEqual(t, state.Gas, min(40, state.GatheredGas))
		return m.Arena.Count(game.Dragoon) == 2
	})
}

func TestASuitableProducerIsNotHiddenByOthers(t *testing.T) {
	m := newMatch(t, game.Terran, 2000, 2000, things{game.SupplyDepot: 2, game.Barracks: 1, game.Factory: 3, game.MachineShop: 1, game.EngineeringBay: 2})
	m.setBuildOrder(game.Vulture, game.Vulture, game.SiegeTank, game.InfantryWeapons, game.InfantryArmor)
	m.play(10)
	assert.Len(t, m.events(production.EventStart), 5)
	assert.Zero(t, m.Arena.Stats().Refused)
}

func TestEachWayOfMakingHasItsOrder(t *testing.T) {
	for made, c := range map[game.MetaType]struct {
		kind  game.OrderKind
		extra things
	}{
		game.SunkenColony:   {game.OrderMorph, things{game.SpawningPool: 1, game.CreepColony: 1}},
		game.Lurker:         {game.OrderMorph, things{game.Hydralisk: 1, game.LurkerAspect: 1}},
		game.Archon:         {game.OrderMerge, things{game.HighTemplar: 2}},
		game.Scarab:         {game.OrderTrain, things{game.Reaver: 1}},
		game.NuclearMissile: {game.OrderTrain, things{game.NuclearSilo: 1, game.SupplyDepot: 1}},
		game.ComsatStation:  {game.OrderAddon, things{game.Academy: 1}},
		game.Burrowing:      {game.OrderResearch, nil},
	} {
		m := newMatch(t, made.Race(), 200, 200, c.extra)
		m.setBuildOrder(made)
		m.playUntilThereAre(1, made)
		require.Len(t, m.orders, 1, made)
		assert.Equal(t, c.kind, m.orders[0].Kind, made)
		minerals, gas := m.Manager.Reserved()
		assert.Zero(t, minerals+gas, made)
	}
}

func TestAnUpgradeIsPricedAtItsLevel(t *testing.T) {
	s := stateOf(game.Protoss, 149, game.Nexus, game.Probe, game.Probe, game.Pylon, game.Forge, game.TemplarArchives)
	s.Gas, s.Levels[game.GroundWeapons] = 150, 1
	m := newManager(t, game.GroundWeapons)
	assert.Empty(t, update(t, m, s, 1).Orders)
	s.Minerals = 150
	assert.Len(t, update(t, m, s, 1).Orders, 1)
	minerals, gas := m.Reserved()
	assert.Equal(t, [2]int32{150, 150}, [2]int32{minerals, gas})
}

func TestPlansCountAWalkingBuildersBuildingAndItsPrice(t *testing.T) {
	m := newMatch(t, game.Zerg, 250, 0, nil)
	m.setBuildOrder(game.SpawningPool)
	m.play(5)
	p := m.Manager.Position()
	assert.Equal(t, int32(50), p.Minerals)
	assert.Equal(t, int32(1), p.Counts()[game.SpawningPool])
	assert.Equal(t, int32(3), p.Counts()[game.Drone])
	assert.Equal(t, int32(6), p.SupplyUsed)
}

func TestRefusedAndLostOrdersAreRetriedInPlace(t *testing.T) {
	for _, trouble := range []arena.DisturbanceKind{arena.RefuseOrders, arena.DropCommands} {
		m := newMatch(t, game.Protoss, 50, 0, nil)
		m.disturb(trouble, game.None, 30)
		m.setBuildOrder(game.Probe, game.Pylon)
		m.playUntilThereAre(1, game.Pylon)
		assert.Len(t, m.starts(game.Probe), 1)
		assert.Less(t, m.starts(game.Probe)[0], int32(60))
		assert.NotEmpty(t, m.events(production.EventRetry))
	}
}

func TestAnItemThatKeepsFailingIsDropped(t *testing.T) {
	m := newMatch(t, game.Protoss, 500, 0, nil)
	m.disturb(arena.RefuseOrders, game.None, 0)
	m.setBuildOrder(game.Probe)
	m.play(200)
	assert.Equal(t, []string{"drop Probe: the game refused the order"}, m.lines(production.EventDrop))
}

func TestWhatCanNeverStartIsDroppedWithItsReason(t *testing.T) {
	m := newMatch(t, game.Protoss, 1000, 1000, things{game.Assimilator: 1, game.Reaver: 1, game.SingularityCharge: 1})
	m.setBuildOrder(append(list(game.Marine, game.SingularityCharge, game.Assimilator), times(6, game.Scarab)...)...)
	m.play(700)
	assert.Equal(t, []string{
		"drop Marine: it belongs to another race", "drop Singularity Charge: it is done or under way",
		"drop Assimilator: it needs a free geyser", "drop Scarab: there is no room in any Reaver",
	}, m.lines(production.EventDrop))
	assert.Equal(t, int32(5), m.Arena.Count(game.Scarab))
}

func TestAGasItemGetsARefinery(t *testing.T) {
	m := newMatch(t, game.Terran, 500, 0, things{game.Barracks: 1})
	m.setBuildOrder(game.Factory)
	m.playUntilThereAre(1, game.Factory)
	assert.Equal(t, []string{"repair: Refinery before Factory, as it needs gas"}, m.lines(production.EventRepair))
}

func TestARefineryWithoutItsDepotIsReplaced(t *testing.T) {
	s := stateOf(game.Protoss, 500, append(list(game.Nexus, game.Pylon, game.CyberneticsCore, game.Assimilator), times(8, game.Probe)...)...)
	m := newManager(t, game.SingularityCharge)
	var orders []game.Order
	for range 50 {
		s.GatheredMinerals += game.CargoSize
		orders = append(orders, update(t, m, s, 8).Orders...)
	}
	assert.True(t, slices.ContainsFunc(orders, func(o game.Order) bool { return o.Kind == game.OrderBuild && o.Type == game.Assimilator }))
}

func TestALiftedProducerIsWaitedForAndThenReplaced(t *testing.T) {
	for frames, barracks := range map[int32]int{300: 0, 0: 1} {
		m := newMatch(t, game.Terran, 500, 0, things{game.Barracks: 1})
		m.disturb(arena.Lift, game.Barracks, frames)
		m.setBuildOrder(game.Marine)
		m.play(100)
		assert.Equal(t, "Marine: no orders can be given to the Barracks", m.Manager.Explain()[0].String())
		m.playUntilThereAre(1, game.Marine)
		assert.Len(t, m.starts(game.Barracks), barracks)
		assert.Zero(t, m.Arena.Stats().Refused)
	}
}

func TestAnUnpoweredProducerGetsAPylon(t *testing.T) {
	m := newMatch(t, game.Protoss, 500, 0, things{game.Pylon: 1})
	gateway := m.add(game.Gateway, 1)
	m.disturb(arena.CutPower, game.Gateway, 0)
	m.setBuildOrder(game.Zealot)
	m.playUntilThereAre(1, game.Zealot)
	assert.Equal(t, list(game.Pylon, game.Zealot), m.ordered())
	assert.Equal(t, "power", m.orders[0].Text)
	assert.Equal(t, gateway, m.orders[0].Partner)
}

func TestALostAddonIsRebuilt(t *testing.T) {
	m := newMatch(t, game.Terran, 0, 500, things{game.Barracks: 1, game.Factory: 1, game.MachineShop: 1})
	m.setBuildOrder(game.SiegeTank)
	m.play(10)
	m.disturb(arena.Kill, game.MachineShop, 0)
	m.playUntilThereAre(1, game.SiegeTank)
	assert.Equal(t, list(game.MachineShop, game.SiegeTank), m.ordered())
}

func TestAnSCVKilledAtWorkIsReplaced(t *testing.T) {
	m := newMatch(t, game.Terran, 150, 0, nil)
	m.setBuildOrder(game.Barracks)
	m.play(400)
	m.killWorker(game.Constructing)
	m.playUntilThereAre(1, game.Barracks)
	assert.Len(t, m.given(game.OrderResume), 1)
	assert.Less(t, m.Arena.Frame(), int32(1200+2*game.SiteWalk+120))
}

func TestAMinedOutPlayerExpands(t *testing.T) {
	m := newMatch(t, game.Protoss, 410, 0, things{game.Pylon: 1}, func(c *play.Config) {
		c.Arena.Sites = []game.Base{{Patches: 1, Minerals: 8}, {Patches: 8, Minerals: 8000}}
	})
	m.play(1000)
	m.setGoal(things{game.Zealot: 6})
	m.playUntilThereAre(6, game.Zealot)
	assert.Len(t, m.starts(game.Nexus), 1)
}

func TestTwoSitesOfOneTypeCannotBeConfused(t *testing.T) {
	s := stateOf(game.Protoss, 200, game.Nexus, game.Probe, game.Probe)
	m := newManager(t, game.Pylon, game.Pylon)
	orders := update(t, m, s, 1).Orders
	require.Len(t, orders, 2)
	// The second order's Pylon is placed, and only then does the first one's builder die.
	s.Minerals, s.Units = 100, append(s.Units, game.Unit{ID: 9, Type: game.Pylon, Remaining: 450})
	update(t, m, s, 1)
	s.Refusals = []game.Refusal{{Order: orders[0].ID, Reason: game.NoBuilder}}
	again := update(t, m, s, 5).Orders
	require.Len(t, again, 1)
	assert.Equal(t, game.OrderBuild, again[0].Kind)
}

func TestExplainSaysWhyAndWhen(t *testing.T) {
	m := newMatch(t, game.Protoss, 50, 0, things{game.Probe: 4})
	order := list(game.Probe, game.Pylon, game.Probe, game.Gateway, game.Assimilator, game.Zealot)
	m.setBuildOrder(order...)
	assert.Equal(t, production.NoState, m.Manager.Explain()[0].Reason)
	m.play(1)
	require.NoError(t, m.Arena.SetBank(100, 0))
	m.play(5)
	all := m.Manager.Explain()
	var causes []string
	for _, e := range all {
		causes = append(causes, fmt.Sprint(e.Reason, " ", e.For.Label()))
	}
	assert.Equal(t, []string{"minerals None", "supply None", "prerequisite Pylon", "minerals None", "supply None"}, causes)
	m.playUntilThereAre(1, game.Zealot)
	for _, e := range all {
		starts := m.starts(e.Type)
		assert.InDelta(t, starts[len(starts)-1], e.Start, 80, e.Type)
	}
}

func TestExplainNamesTheItemThatHoldsAnotherBack(t *testing.T) {
	m := newMatch(t, game.Protoss, 100, 0, nil)
	m.setBuildOrder(game.Nexus, game.Probe)
	m.play(1)
	assert.Regexp(t, `^Probe: it comes after Nexus; expected at 1:\d\d$`, m.Manager.Explain()[1].String())
}
