package production_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/search"
	"quartermaster/core/strategy"
)

// match is a game in the arena, with all the orders given in it.
type match struct {
	*play.Game
	t      *testing.T
	orders []given
}

type given struct {
	game.Order
	frame int32
}

type things map[game.MetaType]int32

// newMatch starts a game with a bank and some finished things beyond the usual.
func newMatch(t *testing.T, race game.Race, minerals, gas int32, extra things, change ...func(*play.Config)) *match {
	config := play.Config{Arena: arena.Config{Race: race, NoScout: true}, Options: production.DefaultOptions()}
	config.Options.FrameWork, config.Options.PlanWork = 10_000, 40_000
	for _, f := range change {
		f(&config)
	}
	g, err := play.New(config)
	require.NoError(t, err)
	m := &match{Game: g, t: t}
	g.Observe = func(s *game.State, result production.Result) {
		for _, order := range result.Orders {
			m.orders = append(m.orders, given{order, s.Frame})
		}
	}
	require.NoError(t, g.Arena.SetBank(minerals, gas))
	for _, addons := range []bool{false, true} {
		for t := range game.All() {
			if extra[t] > 0 && t.Is(game.IsAddon) == addons {
				m.add(t, extra[t])
			}
		}
	}
	return m
}

func withOpening(t *testing.T, race game.Race, entries ...string) func(*play.Config) {
	var steps []strategy.Step
	for _, entry := range entries {
		parsed, err := strategy.ParseEntry(entry)
		require.NoError(t, err)
		steps = append(steps, parsed...)
	}
	return func(c *play.Config) { c.Strategy = strategy.New("test", race, steps) }
}

func planning(way production.Planning) func(*play.Config) {
	return func(c *play.Config) { c.Options.Planning = way }
}

func (m *match) add(t game.MetaType, count int32) int32 {
	id, err := m.Arena.Add(t, count)
	require.NoError(m.t, err)
	return id
}

func (m *match) play(frames int32) {
	m.t.Helper()
	require.NoError(m.t, m.Run(m.Arena.Frame()+frames))
}

func (m *match) playUntil(what string, holds func() bool) {
	m.t.Helper()
	for end := m.Arena.Frame() + 15_000; !holds(); m.play(1) {
		if m.Arena.Frame() == end {
			require.FailNow(m.t, "never happened: "+what, "%v\n%v", m.Timeline, m.Manager.Explain())
		}
	}
}

func (m *match) playUntilThereAre(count int32, t game.MetaType) {
	m.t.Helper()
	m.playUntil(t.String(), func() bool { return m.Arena.Count(t) >= count })
}

func (m *match) playUntilOrder(kind game.OrderKind) given {
	m.t.Helper()
	before := len(m.given(kind))
	m.playUntil(kind.String(), func() bool { return len(m.given(kind)) > before })
	return m.given(kind)[before]
}

func (m *match) setBuildOrder(types ...game.MetaType) {
	require.NoError(m.t, m.Manager.SetBuildOrder(queue.Items(types...)))
}

func (m *match) queueFirst(t game.MetaType, blocking bool) uint32 {
	id, err := m.Manager.QueueAsHighestPriority(queue.Item{Type: t, Blocking: blocking})
	require.NoError(m.t, err)
	return id
}

func (m *match) setGoal(totals things) {
	var goal search.Goal
	for t := range game.All() {
		if totals[t] > 0 {
			goal = append(goal, search.GoalItem{Type: t, Count: totals[t]})
		}
	}
	require.NoError(m.t, m.Manager.SetGoal(goal))
}

func (m *match) disturb(kind arena.DisturbanceKind, t game.MetaType, frames int32) {
	require.NoError(m.t, m.Arena.Disturb(arena.Disturbance{Kind: kind, Type: t, Frames: frames}))
}

func (m *match) killWorker(flag game.UnitFlags) {
	units := m.Arena.State().Units
	at := slices.IndexFunc(units, func(u game.Unit) bool { return u.Has(flag) })
	require.NoError(m.t, m.Arena.Disturb(arena.Disturbance{Kind: arena.Kill, Unit: units[at].ID}))
}

func (m *match) given(kind game.OrderKind) []given {
	return slices.DeleteFunc(slices.Clone(m.orders), func(o given) bool { return o.Kind != kind })
}

// ordered lists what was ordered to be made, in order.
func (m *match) ordered() (types []game.MetaType) {
	for _, order := range m.orders {
		if order.Kind <= game.OrderBuild {
			types = append(types, order.Type)
		}
	}
	return types
}

// starts lists the frames at which the arena started a type.
func (m *match) starts(t game.MetaType) (frames []int32) {
	for _, event := range m.Arena.History() {
		if event.Kind == arena.Started && event.Type == t {
			frames = append(frames, event.Frame)
		}
	}
	return frames
}

func (m *match) events(kind production.EventKind) (events []production.Event) {
	for _, entry := range m.Timeline {
		if entry.Kind == kind {
			events = append(events, entry.Event)
		}
	}
	return events
}

func (m *match) lines(kind production.EventKind) (lines []string) {
	for _, event := range m.events(kind) {
		lines = append(lines, event.String())
	}
	return lines
}

func (m *match) fired(trigger production.Trigger) int {
	return len(slices.DeleteFunc(m.events(production.EventTrigger), func(e production.Event) bool { return e.Trigger != trigger }))
}

func (m *match) queued() (types []game.MetaType) {
	for _, item := range m.Manager.Items() {
		types = append(types, item.Type)
	}
	return types
}

func list(types ...game.MetaType) []game.MetaType { return types }

func times(count int, t game.MetaType) []game.MetaType { return slices.Repeat(list(t), count) }

// stateOf writes a state by hand: finished units with ids from 1, and the supply that they come to.
func stateOf(race game.Race, minerals int32, types ...game.MetaType) *game.State {
	s := &game.State{Race: race, Frame: 100, Minerals: minerals, Latency: 3, FreeSites: -1}
	for i, t := range types {
		s.Units = append(s.Units, game.Unit{ID: int32(i + 1), Type: t, Flags: game.Completed, Link: game.NoUnit})
		s.SupplyUsed += t.SupplyUsed()
		s.SupplyTotal += t.SupplyProvided()
	}
	return s
}

func newManager(t testing.TB, buildOrder ...game.MetaType) *production.Manager {
	m, err := production.New(production.DefaultOptions())
	require.NoError(t, err)
	require.NoError(t, m.SetBuildOrder(queue.Items(buildOrder...)))
	return m
}

// update shows a manager a state for some frames, and gathers what it answers.
func update(t testing.TB, m *production.Manager, s *game.State, frames int) (all production.Result) {
	for range frames {
		result, err := m.Update(s)
		require.NoError(t, err)
		all.Orders, all.Events = append(all.Orders, result.Orders...), append(all.Events, result.Events...)
		all.Wants = max(all.Wants, result.Wants)
		s.Frame, s.Refusals = s.Frame+1, nil
	}
	return all
}
