package production_test

import (
	"flag"
	"math"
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
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

func TestPositionReadsBWAPIsQuirks(t *testing.T) {
	const now, done, none = 1000, game.Completed, game.NoUnit
	for name, c := range map[string]struct {
		units []game.Unit
		want  []sim.Thing
	}{
		"an egg holds twins": {
			[]game.Unit{{Type: game.Egg, Making: game.Zergling, Remaining: 100}},
			[]sim.Thing{{Type: game.Zergling, DoneAt: now + 133}, {Type: game.Zergling, DoneAt: now + 133}},
		},
		"newborn twins are one unit": {
			[]game.Unit{{Type: game.Scourge}},
			[]sim.Thing{{Type: game.Scourge, DoneAt: now + 7}, {Type: game.Scourge, DoneAt: now + 7}},
		},
		"a Lurker's egg may not say what it holds": {
			[]game.Unit{{Type: game.LurkerEgg, Remaining: 10}}, []sim.Thing{{Type: game.Lurker, DoneAt: now + 43}},
		},
		"a morphing Lair has larvae": {
			[]game.Unit{{ID: 1, Type: game.Lair, Remaining: 500, LarvaTimer: 90}, {ID: 2, Type: game.Larva, Link: 1}},
			[]sim.Thing{{Type: game.Lair, DoneAt: now + 509, Larvae: 1, NextLarva: now + 90, Base: sim.StandardBase}},
		},
		"a unit in training is listed twice": {
			[]game.Unit{{ID: 1, Type: game.Barracks, Flags: done, Making: game.Marine, Next: game.Medic, Queued: 2, Remaining: 8}, {ID: 2, Type: game.Marine, Remaining: 8}},
			[]sim.Thing{{Type: game.Marine, DoneAt: now + 10}, {Type: game.Medic, DoneAt: now + 462}, {Type: game.Barracks, BusyUntil: now + 462}},
		},
		"so is an add-on": {
			[]game.Unit{{ID: 1, Type: game.Factory, Flags: done, Making: game.MachineShop, Remaining: 9, Link: 2}, {ID: 2, Type: game.MachineShop, Remaining: 9}},
			[]sim.Thing{{Type: game.MachineShop, DoneAt: now + 10}, {Type: game.Factory, BusyUntil: now + 10, Addon: game.MachineShop}},
		},
		"a countdown rests at zero": {[]game.Unit{{Type: game.Pylon}}, []sim.Thing{{Type: game.Pylon, DoneAt: now + 36}}},
		"a lifted building makes nothing": {
			[]game.Unit{{Type: game.Barracks, Flags: done | game.Lifted, Link: none}}, []sim.Thing{{Type: game.Barracks, BusyUntil: sim.Never}},
		},
		"ammunition is held": {
			[]game.Unit{{Type: game.Reaver, Flags: done, Ammunition: 1}}, []sim.Thing{{Type: game.Scarab}, {Type: game.Reaver, BusyUntil: now}},
		},
		"another race's worker and unknown types do not count": {
			[]game.Unit{{ID: 1, Type: game.Zealot, Flags: done}, {ID: 2, Type: game.SCV, Flags: done}, {ID: 3, Flags: done}, {ID: 4, Type: 250, Flags: done}},
			[]sim.Thing{{Type: game.Zealot}},
		},
	} {
		p, err := production.PositionOf(&game.State{Frame: now, Race: c.units[0].Type.Race(), Units: c.units})
		require.NoError(t, err, name)
		assert.Equal(t, c.want, p.Things, name)
	}
}

func TestAnEggThatForgetsItsContentsIsStillCounted(t *testing.T) {
	s := stateOf(game.Zerg, 500, append(list(game.Egg, game.Larva, game.Hatchery, game.Overlord), times(9, game.Drone)...)...)
	s.Units[0].Flags, s.Units[0].Making = 0, game.Overlord
	m := newManager(t, game.Drone)
	update(t, m, s, 1)
	s.Units[0].Making = game.None
	s.Units[5].Flags |= game.Scouting // any change, so that the roster is taken again
	assert.Empty(t, update(t, m, s, 20))
}

func TestStatesThatMakeNoSenseGetSensibleResults(t *testing.T) {
	for name, spoil := range map[string]func(*game.State){
		"negative money": func(s *game.State) { s.Minerals, s.Gas = -50, math.MinInt32 },
		"300 supply":     func(s *game.State) { s.SupplyUsed, s.SupplyTotal = 600, 600 },
		"only another race's producer": func(s *game.State) {
			s.Units[0].Type = game.CommandCenter
			s.Minerals = 399
		},
	} {
		s, m := stateOf(game.Protoss, 500, game.Nexus, game.Probe, game.SCV), newManager(t, game.Probe)
		spoil(s)
		assert.Empty(t, update(t, m, s, 20).Orders, name)
		assert.GreaterOrEqual(t, m.Position().Minerals, int32(0), name)
	}
}

func TestAPausedGameGetsEachOrderOnce(t *testing.T) {
	s, m := stateOf(game.Protoss, 500, game.Nexus, game.Probe), newManager(t, game.Probe, game.Probe)
	var orders int
	for range 100 {
		result, err := m.Update(s)
		require.NoError(t, err)
		orders += len(result.Orders)
	}
	assert.Equal(t, 1, orders)
}

// The same game is played twice. In one, each frame also has calls that are refused or only read.
func TestRefusedCallsAndQuestionsChangeNoDecision(t *testing.T) {
	run := func(meddle func(*match)) []given {
		m := newMatch(t, game.Terran, 50, 0, nil, withOpening(t, game.Terran, "4 x SCV", "Supply Depot", "Barracks", "Marine"), func(c *play.Config) {
			c.Arena.Chaos, c.Arena.Seed = arena.Rough(), 7
		})
		for m.play(1); m.Arena.Frame() < 8000; m.play(3) {
			meddle(m)
		}
		return m.orders
	}
	badOptions := production.DefaultOptions()
	badOptions.Model.GasRate = -1
	assert.Equal(t, run(func(*match) {}), run(func(m *match) {
		show := func(s game.State) error { _, err := m.Manager.Update(&s); return err }
		frame := m.Arena.Frame()
		require.ErrorContains(t, show(game.State{Race: game.Terran, Frame: frame - 2}), "frame")
		require.ErrorContains(t, show(game.State{Race: game.Zerg, Frame: frame}), "was Terran and is now Zerg")
		require.ErrorContains(t, show(game.State{Race: 9, Frame: frame}), "unknown race 9")
		require.ErrorContains(t, show(game.State{Race: game.Terran, Frame: frame, Enemies: make([]game.Enemy, production.MaxUnits+1)}), "limit")
		require.Error(t, m.Manager.SetBuildOrder(queue.Items(game.SCV, game.Larva)))
		require.Error(t, m.Manager.SetPlan(queue.Items(game.None)))
		require.Error(t, m.Manager.SetGoal(search.Goal{{Type: game.Marine, Count: -1}}))
		require.ErrorContains(t, m.Manager.SetGoal(search.Goal{{Type: game.Zealot, Count: 1}}), "Zealot")
		require.ErrorContains(t, m.Manager.SetGoal(search.Goal{{Type: game.SpiderMine, Count: 1}}), "Spider Mine")
		require.Error(t, m.Manager.SetOptions(badOptions))
		require.Error(t, m.Manager.SetStrategy(strategy.New("other", game.Zerg, nil)))
		require.Error(t, m.Manager.Trigger(4))
		require.Error(t, m.Manager.Remove(0))
		require.Error(t, m.Manager.Cancel(-5))
		m.Manager.Explain()
		m.Manager.Position()
		m.Manager.Goal()
	}))
}

var nonsenseGames = flag.Uint64("nonsense", 300, "how many games of random states and calls are played")

func TestRandomStatesAndCallsNeverCrash(t *testing.T) {
	for seed := range *nonsenseGames {
		playNonsense(t, seed)
	}
}

func playNonsense(t *testing.T, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	race := game.Races[random.IntN(len(game.Races))]
	own := slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool { return t.Race() != race })
	anyType := func() game.MetaType {
		return []game.MetaType{game.MetaType(random.Uint32()), game.None, race.Worker(), own[random.IntN(len(own))]}[min(random.IntN(10), 3)]
	}
	number := func() int32 {
		return []int32{math.MinInt32, math.MaxInt32, -1, 0, random.Int32N(10), random.Int32N(2000)}[min(random.IntN(10), 5)]
	}
	anyUnit := func() game.Unit {
		flags := game.Completed
		if random.IntN(3) == 0 {
			flags = game.UnitFlags(random.Uint32())
		}
		return game.Unit{
			ID: random.Int32N(60) - 2, Type: anyType(), Making: anyType(), Next: anyType(), Queued: uint8(number()), Ammunition: uint8(number()),
			Flags: flags, Remaining: number(), LarvaTimer: number(), Link: random.Int32N(60) - 2,
		}
	}
	options := production.DefaultOptions()
	options.FrameWork, options.PlanWork = 200, 400
	m, err := production.New(options)
	require.NoError(t, err)
	if random.IntN(2) == 0 {
		s := strategy.New("", race, nil)
		s.AutoSupply = random.IntN(2) == 0
		require.NoError(t, m.SetStrategy(s))
	}
	s := game.State{Race: race, Frame: random.Int32N(2) * (game.MaxFrame - 20_000), Units: make([]game.Unit, 1+random.IntN(50))}
	for i := range s.Units {
		s.Units[i] = anyUnit()
	}
	for range 60 {
		item := queue.Item{Type: anyType(), Priority: number(), Blocking: random.IntN(4) == 0, Amount: number(), Command: queue.Command(max(0, random.IntN(24)-16))}
		switch random.IntN(8) {
		case 0:
			_ = m.SetGoal(search.Goal{{Type: anyType(), Count: random.Int32N(30), Priority: number()}, {Type: anyType(), Count: 1}})
		case 1:
			_ = m.Trigger(production.Trigger(random.IntN(5)))
		case 2:
			_ = m.Cancel(random.Int32N(60))
		case 3:
			_ = m.SetPlan([]queue.Item{item, item})
		default:
			_, _ = m.QueueItem(item)
		}
		s.Frame += random.Int32N(3) * random.Int32N(150)
		s.Minerals, s.Gas, s.GatheredMinerals, s.GatheredGas = number(), number(), number(), number()
		s.SupplyUsed, s.SupplyTotal, s.Latency, s.FreeSites = number()/8, number(), number(), number()
		s.Levels[own[random.IntN(len(own))]], s.Units[random.IntN(len(s.Units))] = number(), anyUnit()
		s.Enemies = []game.Enemy{{Type: anyType(), Cloaked: random.IntN(50) == 0}}
		s.Bases = []game.Base{{Depot: random.Int32N(60), Patches: number(), Minerals: number(), Geysers: number(), Gas: number()}}[:random.IntN(2)]
		s.Refusals = []game.Refusal{{Order: random.Uint32N(20), Reason: game.RefusalReason(random.IntN(5))}}
		result, err := m.Update(&s)
		require.NoError(t, err)
		for _, order := range result.Orders {
			require.True(t, order.Kind > game.OrderPrepare || order.Type.Makeable() && order.Type.Race() == race, "seed %d: %v", seed, order)
		}
		for _, event := range result.Events {
			require.NotContains(t, event.String(), "%!")
		}
		require.Len(t, m.Explain(), len(m.Items()))
		_, err = sim.Run(&options.Model, m.Position(), nil)
		require.NoError(t, err, "seed %d", seed)
	}
}
