package play_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/strategy"
)

var soakGames = flag.Int("games", 18, "how many games the soak plays")

const minute = 60_000 / game.FrameMilliseconds

func testStrategies(t testing.TB) []*strategy.Strategy {
	file, err := strategy.Load("testdata/strategies.json")
	require.NoError(t, err)
	for _, s := range file.Strategies {
		require.Empty(t, s.Problems)
	}
	return file.Strategies
}

// Every game has deaths, refused and lost commands, blocked sites, lifts and power cuts. In every
// third, the host also queues items at random, whether or not they can be made.
func TestSoakShowsNoJamDoubleOrderOrLeak(t *testing.T) {
	strategies := testStrategies(t)
	for seed := range *soakGames {
		s := strategies[seed%len(strategies)]
		t.Run(fmt.Sprint(seed, "_", s.Name), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			options := production.DefaultOptions()
			options.FrameWork, options.PlanWork, options.Seed = 4000, 12_000, uint32(seed)
			g, err := play.New(play.Config{Strategy: s, Options: options, Arena: arena.Config{
				Seed: uint64(seed), Chaos: arena.Rough(), Latency: 2 + random.Int32N(5), NoCompensation: random.IntN(2) == 0,
				MiningPercent: 80 + random.Int32N(40), TravelPercent: 50 + random.Int32N(150),
			}})
			require.NoError(t, err)
			books := auditor{game: g, live: map[uint32]game.Order{}, items: map[uint32]bool{}}
			g.Observe = books.observe
			meddles := random.IntN(3) == 0
			for frame := int32(minute); frame <= 20*minute; frame += minute / 2 {
				if err := g.Run(frame); err != nil {
					require.NoError(t, err, scene(g))
				}
				require.NoError(t, books.fault)
				if meddles && frame > 4*minute {
					queueAnything(t, g.Manager, s.Race, random)
				}
			}
			require.NoError(t, books.close())
			require.Greater(t, g.Summary().Starts, 10)
		})
	}
}

// scene is the end of the timeline and the top of the queue.
func scene(g *play.Game) string {
	var b strings.Builder
	for _, entry := range g.Timeline[max(0, len(g.Timeline)-8):] {
		fmt.Fprintln(&b, entry)
	}
	state := g.Arena.State()
	fmt.Fprintln(&b, state.Minerals, "minerals,", state.Gas, "gas, open:", g.Manager.OpenOrders())
	waiting := g.Manager.Explain()
	for _, e := range waiting[:min(len(waiting), 10)] {
		fmt.Fprintf(&b, "%v, blocking %v: %v\n", e.Origin, e.Blocking, e)
	}
	return b.String()
}

func queueAnything(t *testing.T, m *production.Manager, race game.Race, random *rand.Rand) {
	types := slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool { return t.Race() != race || !t.Makeable() })
	_, err := m.QueueItem(queue.Item{Type: types[random.IntN(len(types))], Priority: random.Int32N(41) - 20, Blocking: random.IntN(4) == 0})
	require.NoError(t, err)
}

// auditor checks the manager's orders and reservations against the arena's own history.
type auditor struct {
	game    *play.Game
	live    map[uint32]game.Order // given, and not yet reported as started, retried or dropped
	items   map[uint32]bool       // reported as started
	failed  []uint32
	highest uint32
	fault   error
}

func (a *auditor) faultf(format string, values ...any) {
	if a.fault == nil {
		a.fault = fmt.Errorf("frame %d: %s", a.game.Arena.Frame(), fmt.Sprintf(format, values...))
	}
}

func (a *auditor) observe(s *game.State, result production.Result) {
	for _, event := range result.Events {
		if _, live := a.live[event.Order]; !live {
			continue
		}
		delete(a.live, event.Order)
		if event.Kind != production.EventStart {
			a.failed = append(a.failed, event.Order)
		} else if a.items[event.Item] {
			a.faultf("item %d, %v, started twice", event.Item, event.Type)
		}
		a.items[event.Item] = event.Kind == production.EventStart
	}
	for _, order := range result.Orders {
		if order.Kind > game.OrderBuild {
			continue
		}
		if _, live := a.live[order.ID]; live || order.Kind != game.OrderBuild && order.ID <= a.highest {
			a.faultf("order %d was given twice", order.ID)
		}
		a.live[order.ID], a.highest = order, max(a.highest, order.ID)
	}
	// A building is always reserved for; anything else only until the game shows it.
	var least, most int32
	for _, order := range a.live {
		price := order.Type.Recipe(s.Levels[order.Type]).Minerals
		if most += price; order.Kind == game.OrderBuild {
			least += price
		}
	}
	if reserved, _ := a.game.Manager.Reserved(); reserved < least || reserved > most {
		a.faultf("%d minerals are reserved, and the live orders come to between %d and %d", reserved, least, most)
	}
}

// close stops production, and checks that all that was reserved is given back and that the game started no more
// of any type than the manager knows of.
func (a *auditor) close() error {
	g := a.game
	options := g.Manager.Options()
	options.Planning = production.NoPlanning
	if err := g.Manager.SetOptions(options); err != nil {
		return err
	}
	for end := g.Arena.Frame() + minute; g.Arena.Frame() < end; {
		g.Manager.Clear()
		if err := g.Step(); err != nil {
			return err
		}
	}
	if minerals, gas := g.Manager.Reserved(); minerals != 0 || gas != 0 || len(g.Manager.OpenOrders()) > 0 {
		a.faultf("%d minerals and %d gas stay reserved, for %v", minerals, gas, g.Manager.OpenOrders())
	}
	var surplus game.Counts
	for _, entry := range g.Timeline {
		if entry.Kind == production.EventStart {
			surplus[entry.Type]--
		}
	}
	history := g.Arena.History()
	for i, event := range history {
		if event.Kind != arena.Started {
			continue
		}
		// What is destroyed within moments of its start is rightly ordered again.
		lostAtOnce := slices.Contains(a.failed, event.Order) && slices.ContainsFunc(history[i:], func(e arena.Event) bool {
			return (e.Kind == arena.Died || e.Kind == arena.Cancelled) && e.Frame <= event.Frame+8 && (e.Unit == event.Unit || e.Type == event.Type)
		})
		// No state shows a building that dies in the frame of its placing, so any order of its type may be the one retried.
		neverSeen := slices.Contains(history[i:], arena.Event{Frame: event.Frame, Kind: arena.Died, Type: event.Type, Unit: event.Unit})
		if !lostAtOnce && !neverSeen {
			surplus[event.Type]++
		}
	}
	for t := range game.All() {
		if surplus[t] > 0 {
			a.faultf("the game started %d more of %v than the manager knows of", surplus[t], t)
		}
	}
	return a.fault
}
