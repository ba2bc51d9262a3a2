package production_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/sim"
)

var timedPlans = flag.Int("plans", 24, "how many plans are timed against their predictions")

// Goals are random, for each race in turn, and every second one begins in the middle of a game.
func TestUndisturbedPlansFinishWhenPredicted(t *testing.T) {
	armies := [][]game.MetaType{
		game.Zerg:    {game.Zergling, game.Hydralisk, game.Mutalisk, game.Lurker, game.Scourge},
		game.Terran:  {game.Marine, game.Vulture, game.SiegeTank, game.Goliath, game.Wraith, game.Medic},
		game.Protoss: {game.Zealot, game.Dragoon, game.DarkTemplar, game.Reaver, game.Corsair},
	}
	var sum, worst float64
	var within int
	for seed := range *timedPlans {
		random, race := rand.New(rand.NewPCG(uint64(seed), 0)), game.Races[seed%len(game.Races)]
		pick := func() game.MetaType { return armies[race][random.IntN(len(armies[race]))] }
		m := newMatch(t, race, 50, 0, nil, func(c *play.Config) { c.Arena.NoScout, c.Options = false, production.DefaultOptions() })
		goal := things{}
		if seed%2 == 1 {
			goal[pick()] = 4 + random.Int32N(4)
			m.setGoal(goal)
			m.play(1)
			m.playUntil("the first goal is under way", func() bool { return len(m.queued()) == 0 })
		}
		goal[pick()] += 4 + random.Int32N(8)
		goal[pick()] += 2 + random.Int32N(6)
		goal[race.Depot()] = 2 * random.Int32N(2)
		off := math.Abs(m.percentLate(goal))
		if sum, worst = sum+off, max(worst, off); off <= 2 {
			within++
		}
	}
	mean := sum / float64(*timedPlans)
	t.Logf("%d of %d plans are within 2%% of their span; the mean error is %.2f%% and the worst %.1f%%", within, *timedPlans, mean, worst)
	assert.Less(t, mean, 1.0)
	assert.GreaterOrEqual(t, within, *timedPlans*9/10)
}

// percentLate plays a goal, and compares its finish with the prediction at the end of the first search.
func (m *match) percentLate(goal things) float64 {
	m.setGoal(goal)
	m.play(1)
	m.playUntil("the search ends", func() bool { return !m.Manager.Plan().Searching })
	plan := m.Manager.Plan()
	m.playUntil("the goal", func() bool { return m.reached(goal) })
	return 100 * float64(m.Arena.Frame()-plan.Finish) / float64(plan.Finish-plan.Begin)
}

func TestLearningMakesPredictionsHoldForASlowMiner(t *testing.T) {
	late := func(learns bool) float64 {
		m := newMatch(t, game.Protoss, 50, 0, nil, func(c *play.Config) { c.Arena.MiningPercent, c.Options.NoLearning = 75, !learns })
		m.setGoal(things{game.Zealot: 6})
		m.playUntilThereAre(6, game.Zealot)
		return m.percentLate(things{game.Zealot: 36})
	}
	assert.InDelta(t, 0, late(true), 4)
	assert.Greater(t, late(false), 8.0)
}

func (m *match) reached(totals things) bool {
	for t, want := range totals {
		var have int32
		for _, form := range t.Family() {
			have += m.Arena.Count(form)
		}
		if have < want {
			return false
		}
	}
	return true
}

func TestMiningRatesAndTravelTimesAreLearnt(t *testing.T) {
	given := sim.Realistic()
	for _, c := range []struct{ mining, travel int32 }{{70, 250}, {100, 100}, {120, 50}} {
		m := newMatch(t, game.Protoss, 50, 0, nil, func(config *play.Config) {
			config.Arena.MiningPercent, config.Arena.TravelPercent = c.mining, c.travel
		})
		m.setGoal(things{game.Dragoon: 24})
		m.play(10_000)
		learnt := m.Manager.Model()
		assert.InEpsilon(t, given.MineralRate[game.Protoss]*c.mining/100, learnt.MineralRate[game.Protoss], 0.1, c)
		assert.InDelta(t, game.SiteWalk*c.travel/100, learnt.Travel, 25, c)
	}
}

func TestLearningCanBeSwitchedOff(t *testing.T) {
	m := newMatch(t, game.Protoss, 50, 0, nil, func(c *play.Config) {
		c.Arena.MiningPercent, c.Arena.TravelPercent, c.Options.NoLearning = 60, 300, true
	})
	m.setGoal(things{game.Zealot: 2})
	m.play(5000)
	assert.Equal(t, sim.Realistic(), m.Manager.Model())
}
