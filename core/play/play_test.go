package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/strategy"
)

func TestTheTimelineReadsAsABuildOrder(t *testing.T) {
	g, err := play.New(play.Config{Strategy: testStrategies(t)[0]})
	require.NoError(t, err)
	require.NoError(t, g.Run(minute))
	assert.Equal(t, " 0:00     4/9  Probe", g.Timeline[0].String())
	assert.Regexp(t, `^ 0:\d\d     8/9  Pylon$`, g.Timeline[4].String())
	assert.Regexp(t, `(?s)^At 0:59: supply 9/9, 8 workers.*No jam$`, g.Summary().String())
}

func TestUndisturbedGamesAreSupplyBlockedForUnderTwoPercentOfFrames(t *testing.T) {
	var blocked, frames int32
	for _, written := range testStrategies(t) {
		s := *written
		s.Opening = nil // an opening's blocks are its author's choice
		g, err := play.New(play.Config{Strategy: &s})
		require.NoError(t, err)
		require.NoError(t, g.Run(10*minute))
		blocked, frames = blocked+g.Summary().SupplyBlockedFrames, frames+g.Arena.Frame()
	}
	assert.Less(t, blocked, frames/50)
}

func TestARushWithSmallGoalsStillGrowsItsEconomy(t *testing.T) {
	file, err := strategy.Parse("rush.json", []byte(`{"Strategy": {"Strategies": {"Rush": {"Race": "Zerg",
		"OpeningBuildOrder": ["Drone", "Spawning Pool", "4 x Zergling"], "Goal": [{"Add": {"Zergling": 6}}]}}}}`))
	require.NoError(t, err)
	g, err := play.New(play.Config{Strategy: file.Strategies[0]})
	require.NoError(t, err)
	require.NoError(t, g.Run(6*minute))
	assert.GreaterOrEqual(t, g.Arena.Count(game.Drone), int32(10))
}

// The manager is never run, so whatever is queued stays.
func TestTheWatchSeesJamsAndNotTheHostsOwnBlocking(t *testing.T) {
	for want, c := range map[string]struct {
		minerals int32
		order    []game.MetaType
	}{
		"jam from 0:00 to 0:10: Probe could have started, and nothing did":                     {50, []game.MetaType{game.Probe}},
		"jam from 0:00 to 0:40: Zealot waited with nothing under way: the producer is missing": {100, []game.MetaType{game.Zealot}},
		"": {50, []game.MetaType{game.Nexus, game.Probe}},
	} {
		g, err := play.New(play.Config{Arena: arena.Config{Race: game.Protoss}, Options: production.DefaultOptions()})
		require.NoError(t, err)
		require.NoError(t, g.Arena.SetBank(c.minerals, 0))
		require.NoError(t, g.Manager.SetBuildOrder(queue.Items(c.order...)))
		for watch := play.NewWatch(); err == nil && g.Arena.Frame() < 1200; g.Arena.Step() {
			err = watch.Check(g.Arena, g.Manager)
		}
		if want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
}
