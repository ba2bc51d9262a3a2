package strategy

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
)

const choosy = `{"Strategy": {
  "Zerg": "race", "--ZvP": "map",
  "ZvT": {"StrategyMix": [{"Weight": 1, "Strategy": "matchup"}]},
  "ZvZ": {"Zerg": [
    {"Weight": 10, "Weight2": 0, "Strategy": "race"}, {"Weight": 30, "Strategy": "combo"},
    {"Weight": 0, "Strategy": "map"}, {"Weight": 99, "Strategy": "enemi"}, {"Weight": 99, "Strategy": "broken"}]},
  "ZvU": "loop",
  "EnemySpecificStrategy": {"Rival": {"Zerg": "enemy"}, "somebot": "enemy", "Other": {"Terran": "tank"}},
  "MapSpecificStrategy": {"abc": "map", "abc vT": "counter", "Island": "map"},
  "CounterStrategies": {"Counter Fast rush": "counter"},
  "StrategyCombos": {"combo": {"Zerg": "matchup"}, "loop": "loop"},
  "Strategies": {
    "race": {"Race": "Zerg"}, "matchup": {"Race": "Zerg"}, "enemy": {"Race": "Zerg"}, "map": {"Race": "Zerg"},
    "counter": {"Race": "Zerg"}, "broken": {"Race": "Zerg", "OpeningBuildOrder": ["?"]}, "tank": {"Race": "Terran"}
  }}}`

func chosen(t *testing.T, f *File, m Match) string {
	t.Helper()
	s, err := f.Select(m)
	require.NoError(t, err)
	return s.Name
}

func TestTheMostParticularChoiceWins(t *testing.T) {
	f := mustParse(t, choosy)
	for m, want := range map[Match]string{
		{}: "race",
		{EnemyRace: game.Protoss, EnemyRaceKnown: true}:                    "race",
		{EnemyRace: game.Terran, EnemyRaceKnown: true}:                     "matchup",
		{EnemyRace: game.Terran, EnemyRaceKnown: true, EnemyName: "Other"}: "matchup",
		{EnemyRace: game.Terran, EnemyRaceKnown: true, MapHash: "ABC"}:     "counter",
		{EnemyPlan: "Fast rush"}:                                           "counter",
		{EnemyPlan: "Fast rush", EnemyName: "Rival"}:                       "enemy",
		{EnemyName: "Some Bot"}:                                            "enemy",
		{EnemyName: "Rival", MapHash: "abc"}:                               "map",
		{MapName: "island"}:                                                "map",
		{Race: game.Terran}:                                                "tank",
	} {
		assert.Equal(t, want, chosen(t, f, m), "%+v", m)
	}
	_, err := f.Select(Match{Race: game.Protoss})
	require.EqualError(t, err, "bot.json: there is no strategy for Protoss")
	_, err = f.Select(Match{Race: 9})
	require.ErrorContains(t, err, "a race must be")
}

func TestEnemyChoicesCanBeSwitchedOff(t *testing.T) {
	f := mustParse(t, `{"Strategy": {"UseEnemySpecificStrategy": false,`+choosy[len(`{"Strategy": {`):])
	assert.Equal(t, "race", chosen(t, f, Match{EnemyName: "Rival"}))
}

func TestEarlyUAlbertaBotFilesNameOneStrategy(t *testing.T) {
	f := mustParse(t, `{"Strategy Options": {"StrategyName": "b", "Strategies": {"a": {"Race": "Zerg"}, "b": {"Race": "Zerg"}}}}`)
	assert.Equal(t, "b", chosen(t, f, Match{}))
}

func TestMixesFollowTheirWeightsAndSeed(t *testing.T) {
	f := mustParse(t, choosy)
	assert.Equal(t, []Problem{{File: "bot.json", Line: 6, Message: `no strategy is named "enemi", so it is never chosen; did you mean "enemy"?`}}, f.Warnings)
	counts, initials := map[string]int{}, ""
	for seed := range uint32(4000) {
		m := Match{EnemyRaceKnown: true, Seed: seed}
		name := chosen(t, f, m)
		counts[name]++
		initials += name[:1]
		m.StartLocations = 2
		require.Equal(t, "matchup", chosen(t, f, m))
	}
	assert.Len(t, counts, 2)
	assert.InDelta(t, 1000, counts["race"], 100)
	assert.Equal(t, "rmmmmmmrmmmmmmmm", initials[:16], "a seed must keep its choice on every platform and in every release")
}
