package arena_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
)

// provide adds a type if it is missing, after whatever must hold it.
func (g *table) provide(kind game.MetaType, count int32) {
	if kind.Is(game.IsAddon) {
		g.provide(kind.Recipe(0).Source, 1)
	}
	if g.Count(kind) < count {
		g.add(kind, count)
	}
}

func TestEveryTypeIsMadeAtItsPriceAndTime(t *testing.T) {
	for kind := range game.All() {
		for level := range kind.MaxLevel() {
			r, race := kind.Recipe(level), kind.Race()
			g := setUp(t, race, race.SupplyProvider())
			g.provide(r.Source, max(1, r.Consumes))
			for _, need := range r.Needs {
				g.provide(need, 1)
			}
			g.add(kind, level)
			had, supply := g.Count(kind), g.State().SupplyUsed
			require.NoError(t, g.Obstacle(kind), kind)
			g.order(kind)
			want := latency + r.Frames + game.ExtraFrames(kind)
			if kind.Is(game.IsRefinery) {
				want += game.GeyserWalk
			} else if r.Method == game.Construct {
				want += game.SiteWalk
			}
			assert.Equal(t, want, g.untilCount(kind, had+r.Yields), kind)
			assert.Equal(t, [2]int32{r.Minerals, r.Gas}, g.spent(), kind)
			assert.Equal(t, supply+r.Supply, g.State().SupplyUsed, kind)
		}
	}
}

func TestMeasuredExtraFrames(t *testing.T) {
	for kind, extra := range map[game.MetaType]int32{
		game.Marine: 2, game.StimPacks: 1, game.Overlord: 33, game.Pylon: 71, game.Hatchery: 8, game.Lair: 9, game.SupplyDepot: 2,
	} {
		assert.Equal(t, extra, game.ExtraFrames(kind), kind)
	}
}

func TestAQueueIsPaidAtOnceAndWaitsForSupply(t *testing.T) {
	g := setUp(t, game.Protoss)
	g.add(game.Probe, 3)
	g.order(slices.Repeat([]game.MetaType{game.Probe}, 5)...)
	assert.ErrorIs(t, g.try(game.Probe), arena.ErrProducer, "there are five slots")
	g.play(latency)
	nexus := g.first(game.Nexus)
	assert.Equal(t, []any{game.Probe, game.Probe, uint8(5), int32(300)}, []any{nexus.Making, nexus.Next, nexus.Queued, nexus.Remaining})
	assert.Equal(t, [2]int32{250, 0}, g.spent())
	assert.EqualValues(t, 16, g.State().SupplyUsed)
	assert.Len(t, g.all(game.Probe), 8, "the one in training is listed")

	assert.EqualValues(t, 2*302, g.untilCount(game.Probe, 9))
	g.play(500)
	assert.Len(t, g.all(game.Probe), 9)
	assert.EqualValues(t, 302+500+1, g.Stats().SupplyBlockedFrames)
	g.add(game.Pylon, 1)
	assert.EqualValues(t, 1+302, g.untilCount(game.Probe, 10))
}

func TestTwinsAreOneUnfinishedUnitAfterHatching(t *testing.T) {
	g := setUp(t, game.Zerg, game.SpawningPool)
	larva := g.first(game.Larva).ID
	g.order(game.Zergling)
	g.play(latency + 420 + 17)
	egg := g.first(game.Egg)
	assert.Equal(t, []any{larva, game.Zergling, int32(0)}, []any{egg.ID, egg.Making, egg.Remaining})
	g.Step()
	assert.Equal(t, []game.Unit{{ID: larva, Type: game.Zergling, Link: game.NoUnit}}, g.all(game.Zergling))
	assert.EqualValues(t, 15, g.untilCount(game.Zergling, 2))
}

func TestLarvaeComeOnACountdownThatFreezesAtThree(t *testing.T) {
	g := setUp(t, game.Zerg)
	g.order(game.Drone, game.Drone)
	assert.EqualValues(t, latency, g.untilCount(game.Larva, 1))
	assert.EqualValues(t, 342, g.untilCount(game.Larva, 2))
	assert.EqualValues(t, 342, g.untilCount(game.Larva, 3))
	g.play(1000)
	assert.EqualValues(t, 3, g.Count(game.Larva))
	assert.EqualValues(t, 342, g.first(game.Hatchery).LarvaTimer)
	g.order(game.Hatchery)
	g.untilCount(game.Hatchery, 2)
	assert.EqualValues(t, 4, g.Count(game.Larva), "a new hatchery has one")
}

func TestAMorphingLairIsAWorkingHatcheryAndSpawnsAsItFinishes(t *testing.T) {
	g := setUp(t, game.Zerg, game.SpawningPool, game.Overlord)
	g.order(game.Lair)
	g.play(1400)
	assert.Zero(t, g.first(game.Lair).Flags)
	assert.EqualValues(t, 34, g.State().SupplyTotal)
	assert.True(t, g.CanStart(game.EvolutionChamber))
	assert.ErrorIs(t, g.Obstacle(game.Spire), arena.ErrPrerequisite)
	g.order(game.Drone, game.Drone, game.Drone)
	g.untilCount(game.Lair, 1)
	assert.EqualValues(t, 1, g.Count(game.Larva))
}

func TestLaterFormsResearchAndStandIn(t *testing.T) {
	g := setUp(t, game.Zerg, game.Lair, game.QueensNest, game.HydraliskDen)
	g.order(game.Hive)
	g.play(latency)
	assert.True(t, g.CanStart(game.Spire))
	assert.ErrorIs(t, g.Obstacle(game.LurkerAspect), arena.ErrPrerequisite)
	g.untilCount(game.Hive, 1)
	g.order(game.LurkerAspect, game.PneumatizedCarapace)
	assert.ErrorIs(t, g.try(game.LurkerAspect), arena.ErrResearched)
}

func TestABusyBuildingNeitherMorphsNorTrains(t *testing.T) {
	zerg := setUp(t, game.Zerg, game.SpawningPool)
	zerg.order(game.Burrowing)
	zerg.play(latency)
	assert.ErrorIs(t, zerg.try(game.Lair), arena.ErrProducer)

	terran := setUp(t, game.Terran, game.Factory, game.Factory)
	terran.order(game.MachineShop)
	terran.play(latency)
	assert.ErrorIs(t, terran.try(game.Vulture), arena.ErrProducer)
	terran.untilCount(game.MachineShop, 1)
	bare := terran.all(game.Factory)[1].ID
	assert.ErrorIs(t, terran.Issue(game.Order{Kind: game.OrderTrain, Type: game.SiegeTank, Unit: bare}), arena.ErrProducer)
	terran.order(game.SiegeTank)
}

func TestAmmunitionStopsAtCapacity(t *testing.T) {
	g := setUp(t, game.Protoss, game.Carrier)
	g.add(game.Interceptor, 3)
	g.order(game.Interceptor)
	assert.ErrorIs(t, g.try(game.Interceptor), arena.ErrProducer)
	g.untilCount(game.Interceptor, 4)
	assert.Empty(t, g.all(game.Interceptor))
	assert.False(t, g.CanStart(game.Interceptor))
	g.add(game.CarrierCapacity, 1)
	assert.True(t, g.CanStart(game.Interceptor))

	g = setUp(t, game.Terran, game.NuclearSilo, game.NuclearMissile)
	assert.EqualValues(t, 8+16, g.State().SupplyUsed)
	g.disturb(arena.Fire, game.NuclearSilo, 0)
	assert.EqualValues(t, 8, g.State().SupplyUsed)
}

func TestCancelsRefundAndRevert(t *testing.T) {
	type types = []game.MetaType
	for _, c := range []struct {
		given           types
		made, cancelled game.MetaType
		lost            [2]int32
	}{
		{nil, game.Probe, game.Nexus, [2]int32{}},
		{nil, game.Pylon, game.Pylon, [2]int32{25, 0}},
		{nil, game.Barracks, game.Barracks, [2]int32{38, 0}},
		{types{game.Academy}, game.StimPacks, game.Academy, [2]int32{}},
		{types{game.Factory}, game.MachineShop, game.MachineShop, [2]int32{13, 13}},
		{nil, game.Drone, game.Egg, [2]int32{}},
		{nil, game.SpawningPool, game.SpawningPool, [2]int32{50, 0}},
		{types{game.SpawningPool}, game.Lair, game.Lair, [2]int32{38, 25}},
		{types{game.Hydralisk, game.LurkerAspect}, game.Lurker, game.LurkerEgg, [2]int32{}},
		{types{game.Mutalisk, game.GreaterSpire}, game.Guardian, game.Cocoon, [2]int32{}},
	} {
		g := setUp(t, c.made.Race(), c.given...)
		source := c.made.Recipe(0).Source
		sources, supply := g.Count(source), g.State().SupplyUsed
		if source == game.Larva {
			sources--
		}
		g.order(c.made)
		g.play(100)
		g.cancel(c.cancelled)
		assert.Equal(t, c.lost, g.spent(), c.made)
		assert.Equal(t, []int32{sources, supply}, []int32{g.Count(source), g.State().SupplyUsed}, c.made)
		assert.Len(t, g.with(game.Completed), len(g.State().Units), c.made)
		assert.True(t, g.CanStart(c.made), c.made)
	}
}

func TestTheExtractorTrickCostsThirteenMinerals(t *testing.T) {
	g := setUp(t, game.Zerg)
	g.add(game.Drone, 5)
	assert.ErrorIs(t, g.try(game.Drone), arena.ErrSupply)
	g.order(game.Extractor)
	g.until(func() bool { return g.CanStart(game.Drone) })
	geyser := g.first(game.Extractor).ID
	g.order(game.Drone)
	g.cancel(game.Extractor)
	assert.Equal(t, []int32{20, 18}, []int32{g.State().SupplyUsed, g.State().SupplyTotal})
	assert.Equal(t, [2]int32{50 + 13, 0}, g.spent())
	g.order(game.Extractor)
	g.untilCount(game.Extractor, 1)
	assert.Equal(t, geyser, g.first(game.Extractor).ID)
}

func TestLatencyCompensationShowsAllButConstruction(t *testing.T) {
	g := setUp(t, game.Zerg, game.Hydralisk, game.LurkerAspect)
	g.order(game.Lurker, game.SpawningPool)
	assert.Equal(t, [2]int32{50, 100}, g.spent())
	assert.Equal(t, game.Lurker, g.first(game.Egg).Making, "the wrong egg, as in BWAPI")
	g.play(latency)
	assert.Len(t, g.all(game.LurkerEgg), 1)
}

func TestWithoutCompensationACommandCanBeAcceptedAndLost(t *testing.T) {
	g := open(t, arena.Config{Race: game.Terran, Latency: 6, NoCompensation: true})
	g.order(game.SCV, game.SCV)
	g.play(5)
	assert.EqualValues(t, 50, g.State().Minerals)
	assert.False(t, g.CanStart(game.SCV), "the truth knows better")
	g.Step()
	assert.EqualValues(t, 1, g.first(game.CommandCenter).Queued)
	assert.EqualValues(t, 1, g.Stats().Lost)
	assert.Empty(t, g.State().Refusals)
}

func TestArmyValueCountsWhatUnitsMorphedFrom(t *testing.T) {
	assert.EqualValues(t, 25+250, setUp(t, game.Zerg, game.Zergling, game.Lurker, game.Overlord).Stats().ArmyValue)
	assert.EqualValues(t, 400, setUp(t, game.Protoss, game.Archon, game.PhotonCannon).Stats().ArmyValue)
}
