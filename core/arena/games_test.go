package arena_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
)

// flail gives an order at random: mostly a sensible one, sometimes any order to any unit.
func (g *table) flail(random *rand.Rand) {
	state := g.State()
	anyUnit := func() int32 { return state.Units[random.IntN(len(state.Units))].ID }
	kind := game.MetaType(random.IntN(game.NumTypes))
	switch roll := random.IntN(100); {
	case len(state.Units) == 0:
	case roll < 2:
		_ = g.Issue(game.Order{
			ID: g.orders, Kind: game.OrderKind(random.IntN(14)), Type: kind, Unit: anyUnit(), Partner: anyUnit(), Count: random.Int32N(9) - 3,
		})
	case roll < 10 && g.CanStart(state.Race.Worker()):
		_ = g.try(state.Race.Worker())
	case g.CanStart(kind) && (!kind.Is(game.IsBuilding) || len(g.all(kind)) < 2 || kind.SupplyProvided() > 0 && roll < 30):
		_ = g.try(kind)
	}
}

// audit recounts from the units what the state gives as totals, and follows every link.
func (g *table) audit() {
	s := g.State()
	byID := map[int32]game.Unit{}
	var used, total int32
	var finished game.Counts
	for _, u := range s.Units {
		require.NotContains(g.t, byID, u.ID)
		byID[u.ID] = u
		switch r := u.Type.Recipe(0); {
		case u.Has(game.Completed):
			used, total = used+u.Type.SupplyUsed(), total+u.Type.SupplyProvided()
			finished[u.Type]++
		case r == nil:
			used += u.Making.SupplyUsed() * u.Making.Recipe(0).Yields
		case r.Method == game.MorphBuilding:
			total += u.Type.SupplyProvided()
			finished[r.Source]++
		default:
			used += u.Type.SupplyUsed() * r.Yields
		}
	}
	for _, u := range s.Units {
		if u.Link != game.NoUnit {
			require.Contains(g.t, byID, u.Link, "%+v", u)
		}
	}
	for kind := range game.All() {
		if kind.Kind() == game.UnitKind && kind.Makeable() && kind.Recipe(0).Method != game.Load {
			require.Equal(g.t, finished[kind], g.Count(kind), kind)
		}
	}
	require.GreaterOrEqual(g.t, min(s.Minerals, s.Gas), int32(0))
	require.Equal(g.t, min(total, game.MaxSupply), s.SupplyTotal)
	if finished[game.NuclearSilo] == 0 {
		require.Equal(g.t, used, s.SupplyUsed)
	}
}

func playWildly(t *testing.T, seed uint64) *table {
	random := rand.New(rand.NewPCG(seed, 0))
	race := game.Races[seed%3]
	g := open(t, arena.Config{Race: race, Latency: 1 + random.Int32N(6), NoCompensation: true, Chaos: arena.Rough(), Seed: seed}, race.Refinery())
	g.add(race.Worker(), 12)
	g.add(race.SupplyProvider(), 6)
	require.NoError(t, g.SetBank(20_000, 20_000))
	for g.Frame() < 20_000 {
		g.flail(random)
		if g.Step(); g.Frame()%500 == 0 {
			g.audit()
		}
	}
	return g
}

func TestWildGamesKeepTheirBooks(t *testing.T) {
	methods, events := map[game.Method]bool{}, map[arena.EventKind]bool{}
	for seed := range uint64(30) {
		for _, e := range playWildly(t, seed).History() {
			if events[e.Kind] = true; e.Kind == arena.Finished {
				methods[e.Type.Recipe(0).Method] = true
			}
		}
	}
	assert.Len(t, methods, 9)
	assert.Len(t, events, 4)
}

func TestASeedGivesOneGame(t *testing.T) {
	assert.Equal(t, playWildly(t, 1).History(), playWildly(t, 1).History())
	deaths := func(seed uint64) []arena.Event {
		g := open(t, arena.Config{Race: game.Terran, Chaos: arena.Chaos{WorkerDeaths: 100, BuildingDeaths: 100}, Seed: seed})
		g.add(game.SCV, 10)
		g.play(5000)
		assert.Equal(t, []int32{4, 1}, []int32{g.Count(game.SCV), g.Count(game.CommandCenter)}, "the last are spared")
		return slices.Clone(g.History())
	}
	assert.NotEqual(t, deaths(1), deaths(2))
}

// lateGame has 200 units, 60 of them mining at three bases.
func lateGame(t testing.TB) *table {
	g := open(t, arena.Config{Race: game.Terran, NoScout: true, Sites: slices.Repeat([]game.Base{{Patches: 8, Minerals: 1 << 24, Geysers: 1, Gas: 1 << 24}}, 9)})
	g.add(game.CommandCenter, 2)
	g.add(game.Refinery, 3)
	g.add(game.SupplyDepot, 24)
	g.add(game.Barracks, 10)
	g.add(game.SCV, 56)
	g.add(game.Marine, 100)
	require.Len(t, g.State().Units, 200)
	return g
}

func TestAnOrdinaryFrameDoesNotAllocate(t *testing.T) {
	g := lateGame(t)
	require.NoError(t, g.SetBank(rich, rich))
	g.order(game.Marine, game.Academy)
	g.play(100)
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		for range 40 {
			g.State()
			g.CanStart(game.Refinery)
			g.Step()
		}
	}))
}

func BenchmarkFrame(b *testing.B) {
	g := lateGame(b)
	for b.Loop() {
		if g.Frame() == game.MaxFrame {
			g = lateGame(b)
		}
		g.State()
		g.Step()
	}
}
