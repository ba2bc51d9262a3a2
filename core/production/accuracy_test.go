package production_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/sim"
)

func TestUndisturbedPlansFinishWithinTwoPercentOfTheirSpan(t *testing.T) {
	for _, c := range []struct {
		name       string
		race       game.Race
		first, aim things // the first goal is played before the one that is timed
	}{
		{"Zealots", game.Protoss, nil, things{game.Zealot: 8}},
		{"Dragoons", game.Protoss, nil, things{game.Dragoon: 12, game.Observer: 1}},
		{"mid-game Reavers", game.Protoss, things{game.Dragoon: 6}, things{game.Dragoon: 16, game.Reaver: 2, game.Nexus: 2}},
		{"mid-game Carriers", game.Protoss, things{game.Zealot: 8, game.Nexus: 2}, things{game.Carrier: 4}},
		{"Marines", game.Terran, nil, things{game.Marine: 16, game.Medic: 2, game.StimPacks: 1}},
		{"Tanks", game.Terran, nil, things{game.SiegeTank: 4, game.TankSiegeMode: 1}},
		{"mid-game mech", game.Terran, things{game.Vulture: 4}, things{game.SiegeTank: 6, game.Goliath: 8, game.CommandCenter: 2}},
		{"mid-game Vessels", game.Terran, things{game.Marine: 12, game.CommandCenter: 2}, things{game.Marine: 40, game.ScienceVessel: 2}},
		{"Zerglings", game.Zerg, nil, things{game.Zergling: 24, game.MetabolicBoost: 1}},
		{"Mutalisks", game.Zerg, nil, things{game.Mutalisk: 9}},
		{"mid-game Lurkers", game.Zerg, things{game.Hydralisk: 6, game.Hatchery: 2}, things{game.Hydralisk: 16, game.Lurker: 4}},
		{"mid-game Ultralisks", game.Zerg, things{game.Zergling: 12, game.Hatchery: 3}, things{game.Ultralisk: 4, game.Zergling: 30}},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := newMatch(t, c.race, 50, 0, nil, func(c *play.Config) { c.Arena.NoScout, c.Options = false, production.DefaultOptions() })
			if c.first != nil {
				m.setGoal(c.first)
				m.play(1)
				m.playUntil("the first goal is under way", func() bool { return len(m.queued()) == 0 })
			}
			m.setGoal(c.aim)
			m.play(1)
			m.playUntil("the search ends", func() bool { return !m.Manager.Plan().Searching })
			plan, replans := m.Manager.Plan(), len(m.events(production.EventReplan))
			m.playUntil("the goal", func() bool { return m.reached(c.aim) })
			span, late := plan.Finish-plan.Begin, m.Arena.Frame()-plan.Finish
			t.Logf("span %d, late by %d (%.1f%%)", span, late, 100*float64(late)/float64(span))
			assert.InDelta(t, 0, late, float64(span)/50)
			assert.Len(t, m.events(production.EventReplan), replans)
		})
	}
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
