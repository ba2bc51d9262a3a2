package arena_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
)

const (
	latency = game.UsualLatency
	rich    = 5000
)

// table is a game under test.
type table struct {
	*arena.Arena
	t      testing.TB
	orders uint32
}

// setUp starts a rich game with no income, so that the bank shows only what is spent, and adds one of each type.
func setUp(t testing.TB, race game.Race, types ...game.MetaType) *table {
	g := open(t, arena.Config{Race: race, NoScout: true, Sites: []game.Base{{Patches: 1, Minerals: 1, Geysers: 1}}}, types...)
	g.play(300)
	require.NoError(t, g.Issue(game.Order{Kind: game.OrderGasWorkers}))
	g.play(300)
	require.NoError(t, g.SetBank(rich, rich))
	return g
}

func open(t testing.TB, config arena.Config, types ...game.MetaType) *table {
	a, err := arena.New(config)
	require.NoError(t, err)
	g := &table{Arena: a, t: t}
	for _, kind := range types {
		g.add(kind, 1)
	}
	return g
}

func (g *table) add(kind game.MetaType, count int32) int32 {
	id, err := g.Add(kind, count)
	require.NoError(g.t, err)
	return id
}

func (g *table) play(frames int32) {
	for range frames {
		g.Step()
	}
}

// until plays until a condition holds, and returns how long that took.
func (g *table) until(holds func() bool) int32 {
	g.t.Helper()
	from := g.Frame()
	for ; !holds(); g.Step() {
		if g.Frame() > from+10_000 {
			require.FailNow(g.t, "it never happens")
		}
	}
	return g.Frame() - from
}

func (g *table) untilCount(kind game.MetaType, count int32) int32 {
	g.t.Helper()
	return g.until(func() bool { return g.Count(kind) == count })
}

func (g *table) all(kind game.MetaType) []game.Unit {
	return slices.DeleteFunc(slices.Clone(g.State().Units), func(u game.Unit) bool { return u.Type != kind })
}

func (g *table) first(kind game.MetaType) game.Unit {
	g.t.Helper()
	require.NotEmpty(g.t, g.all(kind), "there is no %v", kind)
	return g.all(kind)[0]
}

func (g *table) with(flags game.UnitFlags) []game.Unit {
	return slices.DeleteFunc(slices.Clone(g.State().Units), func(u game.Unit) bool { return !u.Has(flags) })
}

// try orders a type from the oldest unit of the kind that makes it.
func (g *table) try(kind game.MetaType) error {
	g.orders++
	order := game.Order{ID: g.orders, Kind: game.OrderKindFor(kind), Type: kind}
	for _, form := range kind.Recipe(0).Source.Family() {
		if makers := g.all(form); len(makers) > 0 && order.Unit == 0 && order.Kind != game.OrderBuild {
			order.Unit, order.Partner = makers[0].ID, makers[len(makers)-1].ID
		}
	}
	return g.Issue(order)
}

func (g *table) order(types ...game.MetaType) {
	g.t.Helper()
	for _, kind := range types {
		require.NoError(g.t, g.try(kind), kind)
	}
}

func (g *table) cancel(kind game.MetaType) {
	g.t.Helper()
	require.NoError(g.t, g.Issue(game.Order{Kind: game.OrderCancel, Unit: g.first(kind).ID}))
	g.play(latency)
}

func (g *table) disturb(kind arena.DisturbanceKind, target game.MetaType, frames int32) {
	g.t.Helper()
	require.NoError(g.t, g.Disturb(arena.Disturbance{Kind: kind, Type: target, Frames: frames}))
}

func (g *table) spent() [2]int32 { return [2]int32{rich - g.State().Minerals, rich - g.State().Gas} }

func (g *table) refusal() game.Refusal {
	g.t.Helper()
	g.until(func() bool { return len(g.State().Refusals) > 0 })
	return g.State().Refusals[0]
}
