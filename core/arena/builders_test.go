package arena_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
)

func TestABuildingIsPaidForAtPlacement(t *testing.T) {
	g := setUp(t, game.Protoss)
	require.NoError(t, g.SetBank(100, 0))
	g.order(game.Pylon)
	assert.ErrorIs(t, g.Obstacle(game.Probe), arena.ErrMinerals, "the truth counts the money as promised")
	g.order(game.Probe)
	assert.Equal(t, game.Refusal{Order: 1, Reason: game.Rejected}, g.refusal())
	assert.Empty(t, g.with(game.Constructing))
	g.Step()
	assert.Empty(t, g.State().Refusals)
}

func TestABuilderSentAheadNeedsNoSecondWalk(t *testing.T) {
	for _, prepared := range []game.MetaType{game.SpawningPool, game.CreepColony} {
		g := setUp(t, game.Zerg)
		drone := g.all(game.Drone)[2].ID
		require.NoError(t, g.Issue(game.Order{ID: 7, Kind: game.OrderPrepare, Type: prepared, Unit: drone}))
		g.play(200)
		require.NoError(t, g.Issue(game.Order{ID: 7, Kind: game.OrderBuild, Type: game.SpawningPool}))
		g.play(latency)
		assert.Equal(t, drone, g.first(game.SpawningPool).ID)
	}
}

func TestAReleasedBuilderMinesAgain(t *testing.T) {
	g := open(t, arena.Config{Race: game.Terran})
	require.NoError(t, g.Issue(game.Order{ID: 7, Kind: game.OrderPrepare, Type: game.CommandCenter}))
	assert.Len(t, g.with(game.OnMinerals), 3)
	require.NoError(t, g.Issue(game.Order{ID: 7, Kind: game.OrderRelease}))
	g.Step()
	assert.Len(t, g.with(game.OnMinerals), 4)
}

func TestABuilderThatDiesOnTheWayIsReported(t *testing.T) {
	g := setUp(t, game.Protoss)
	g.order(game.Pylon)
	require.NoError(t, g.Disturb(arena.Disturbance{Kind: arena.Kill, Unit: g.with(game.Constructing)[0].ID}))
	assert.Equal(t, game.Refusal{Order: 1, Reason: game.NoBuilder}, g.refusal())
}

func TestTerranConstructionStopsUntilResumed(t *testing.T) {
	g := setUp(t, game.Terran)
	g.order(game.SupplyDepot)
	g.play(latency + game.SiteWalk + 100)
	require.NoError(t, g.Disturb(arena.Disturbance{Kind: arena.Kill, Unit: g.first(game.SupplyDepot).Link}))
	g.play(1000)
	depot := g.first(game.SupplyDepot)
	assert.Equal(t, []int32{500, game.NoUnit}, []int32{depot.Remaining, depot.Link})
	require.NoError(t, g.Issue(game.Order{Kind: game.OrderResume, Unit: depot.ID}))
	assert.EqualValues(t, latency+game.SiteWalk+502, g.untilCount(game.SupplyDepot, 1))
	assert.Empty(t, g.with(game.Constructing))
}

func TestDepotsTakeSitesAndBringGeysers(t *testing.T) {
	site := game.Base{Patches: 8, Minerals: 9000, Geysers: 1, Gas: 5000}
	g := open(t, arena.Config{Race: game.Zerg, Sites: []game.Base{site, site}, TravelPercent: 200}, game.Extractor)
	require.NoError(t, g.SetBank(rich, 0))
	assert.ErrorIs(t, g.try(game.Extractor), arena.ErrNoSite)
	require.NoError(t, g.Issue(game.Order{ID: 9, Kind: game.OrderBuild, Type: game.Hatchery, Text: "macro"}))
	g.order(game.Hatchery)
	assert.EqualValues(t, latency+2*game.BaseWalk, g.until(func() bool { return g.State().FreeSites == 0 }))
	assert.Len(t, g.all(game.Hatchery), 3)
	assert.Len(t, g.State().Bases, 2)
	assert.True(t, g.CanStart(game.Extractor))
}
