package main

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
)

func TestGoalsAreReadHoweverTheyAreSpaced(t *testing.T) {
	want := search.Goal{
		{Type: game.Observer, Count: 1, Priority: 2}, {Type: game.DarkTemplar, Count: 2, Priority: 1, Deadline: 8572},
		{Type: game.Zealot, Count: 1, Priority: 1}, {Type: game.Assimilator, Count: 2},
	}
	for _, args := range [][]string{
		{"observer=1", "then", "dark_templar=2", "by", "6:00", "zealot", "then", "assimilator=2"},
		{"Obs THEN Dark Templar = 2 BY 8572, Protoss_Zealot, then gas=2"},
	} {
		goal, err := parseGoal(game.Protoss, goalWords(args))
		require.NoError(t, err)
		assert.Equal(t, want, goal)
	}
}

func TestTheDefaultsAreRealisticAndEconomic(t *testing.T) {
	plain := quickPlan(t, "zealot=4")
	assert.Equal(t, plain, quickPlan(t, "protoss zealot=4 --model realistic --objective economy"))
	assert.NotEqual(t, plain.Starts, quickPlan(t, "zealot=4 --model classic").Starts)
	assert.Greater(t, plain.counts()[game.Probe], quickPlan(t, "zealot=4 --objective fastest").counts()[game.Probe])
}

func TestLimitsReachThePlanner(t *testing.T) {
	assert.EqualValues(t, 1, quickPlan(t, "zealot=10 --cap gate=1").counts()[game.Gateway])
	assert.Positive(t, quickPlan(t, "carrier=12").counts()[game.Nexus])
	assert.Zero(t, quickPlan(t, "carrier=12 --no-expansion").counts()[game.Nexus])
	for _, s := range quickPlan(t, "dragoon --reserve-minerals 40 --reserve-gas 100").Steps {
		assert.GreaterOrEqual(t, s.Minerals, s.Type.Recipe(0).Minerals+40)
		assert.True(t, s.Type != game.Dragoon || s.Gas >= 150)
	}
}

func TestAPriorityComesSooner(t *testing.T) {
	assert.Less(t, quickPlan(t, "observer then zealot=12").Goal[0].Finish, quickPlan(t, "zealot=12 then observer").Goal[1].Finish)
}

func TestAMissedDeadlineStillPrintsThePlan(t *testing.T) {
	o := qm("plan", "zealot", "by", "1:00", "--work", "10k")
	assert.Equal(t, exitNo, o.code)
	assert.Regexp(t, `Zealot\n(?s:.*)# 1 Zealot at \d:\d\d, [\d.]+ s late for 1:00`, o.out)
}

func TestAnArmyAnswersAnEnemysRush(t *testing.T) {
	const army = "--objective army --units zealot --horizon 6:00"
	firstZealot := func(r reply) int32 {
		for _, s := range r.Steps {
			if s.Type == game.Zealot {
				return s.End
			}
		}
		return game.MaxFrame
	}
	alone := quickPlan(t, army)
	assert.Equal(t, 100*alone.counts()[game.Zealot], alone.ArmyValue)
	assert.Less(t, firstZealot(quickPlan(t, army, "--enemy", "4 pool, 5 x ling")), firstZealot(alone))
}

func TestEveryPrintedFormIsReadBack(t *testing.T) {
	args := []string{"plan", "lurker=2", "ling=6", "--work", "100k", "--opening", "9 pool"}
	want := succeed(t, args...)
	for _, format := range []string{"table", "brief", "config"} {
		printed := qm(append(args, "--format", format)...).out
		assert.Equal(t, want.Steps, succeed(t, "simulate", save(t, "order.txt", printed)).Steps, format)
		assert.Equal(t, want.Steps, replies(t, invoke(t.Context(), printed, "simulate", "-", "--json").out)[0].Steps, format)
	}
}

func TestAWarmStartNeedsNoSearchToMatchItsPlan(t *testing.T) {
	args := []string{"plan", "dragoon=6", "--objective", "fastest", "--opening", "8 pylon"}
	good := append(args, "--work", "200k")
	finish, printed := succeed(t, good...).Finish, qm(good...).out
	assert.Greater(t, succeed(t, append(args, "--work", "0")...).Finish, finish)
	assert.LessOrEqual(t, succeed(t, append(args, "--work", "0", "--warm", printed)...).Finish, finish)
}

func TestAllCoresDoNoWorseThanOne(t *testing.T) {
	const goal = "tank=6 --objective fastest --seed 3"
	assert.LessOrEqual(t, quickPlan(t, goal+" --all-cores").Finish, quickPlan(t, goal).Finish)
}

func TestAnInterruptedSearchPrintsItsBestPlan(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	o := invoke(interrupted, "", "plan", "carrier=4", "--budget", "1h", "--json")
	assert.Equal(t, exitInterrupted, o.code)
	assert.EqualValues(t, 4, replies(t, o.out)[0].counts()[game.Carrier])
}

func TestEachLineIsAnsweredAndBadOnesStopNothing(t *testing.T) {
	lines := [][2]string{
		{"\ufeff" + `{"id":"a","race":"zerg","opening":["Zerg_Drone"],"goal":{"Zerg_Zergling":6},"stage":[1]}`, ""},
		{`{"id":7,"race":"Zerg","goal":{"Zergling":"six"}}`, `unexpected string in the goal`},
		{`{"race":"Zerg","opening":"AAEC"}`, `unexpected string in the opening`},
		{`{"race":"Zerg","goal":{"Zerglin":1}}`, "did you mean Zergling"},
		{`{"race":"Zerg","goal":{"Zergling":-1}}`, "negative"},
		{`{"race":"Zerg","goal":{"Ultralisk":99}}`, "supply"},
		{`{"race":"Zerg","opening":["Zergling"]}`, "Spawning Pool"},
		{`{"goal":{}}`, "the race is missing"},
		{`{`, "unexpected end"},
		{strings.Repeat("x", 2*maxLineBytes+5), "longer than"},
		{`{"race":"Terran"}`, ""},
	}
	input := strings.Join(each(lines, func(l [2]string) string { return l[0] }), "\r\n\n")
	o := invoke(t.Context(), input, "plan", "--jsonl", "--work", "10k")
	require.Zero(t, o.code, o.err)
	all := replies(t, o.out)
	require.Len(t, all, len(lines))
	for i, line := range lines {
		assert.Contains(t, all[i].Error, line[1])
		assert.Equal(t, line[1] == "", all[i].Plan != nil && all[i].Error == "", "%.60s", line[0])
	}
	assert.Equal(t, []any{"a", 7.0}, []any{all[0].ID, all[1].ID})
	assert.EqualValues(t, 3, all[0].counts()[game.Zergling])
}

func TestSimulatedLinesLeaveOutTheOpening(t *testing.T) {
	o := invoke(t.Context(), `{"id":"b","race":"Protoss","opening":["Probe"],"goal":{},"plan":["Probe"]}
		{"race":"Protoss","goal":{"Probe":5},"plan":["Probe","Probe"]}
		{"race":"Protoss","goal":{"Zealot":1},"plan":[]}`, "simulate", "--jsonl", "--model", "classic")
	assert.Equal(t, `{"id":"b","starts":[300],"finish":600}
{"starts":[0,300],"finish":300}
{"error":"the plan ends short of Protoss_Zealot"}
`, o.out)
}

func FuzzEveryLineGetsAPlanOrAnError(f *testing.F) {
	f.Add(`{"id":[],"race":"Zerg","opening":["Drone"],"goal":{"Lurker":2},"plan":["Overlord"]}`)
	f.Add("null\n[]\n{\"race\":\"terran\",\"goal\":{\"Larva\":1,\"nuke\":1}}")
	f.Fuzz(func(t *testing.T, input string) {
		for _, args := range [][]string{{"plan", "--jsonl", "--work", "500"}, {"simulate", "--jsonl"}} {
			o := invoke(t.Context(), input, args...)
			require.Zero(t, o.code, o.err)
			for line := range strings.Lines(o.out) {
				require.Regexp(t, `"(error|starts)":`, line)
			}
		}
	})
}

func FuzzGoal(f *testing.F) {
	f.Add("terran goliath=4 by 6:00 then siege tank = 4, stim")
	f.Add("= by then 3")
	f.Fuzz(func(t *testing.T, text string) {
		race, words, _ := takeRace(goalWords([]string{text}), nil)
		goal, _ := parseGoal(race, words)
		for _, item := range goal {
			require.True(t, item.Type.Makeable() && item.Type.Race() == race && item.Count >= 0, item)
		}
	})
}
