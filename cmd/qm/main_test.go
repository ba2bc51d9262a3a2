package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
)

func TestMistakesGetTheirCauseAndExitCode(t *testing.T) {
	for _, c := range []struct {
		args    string
		code    int
		message string
	}{
		{"plann", exitBadInput, "Did you mean this?"},
		{"plan", exitBadInput, "usage: qm plan"},
		{"plan protoss", exitBadInput, "usage: qm plan"},
		{"plan protos zealot", exitBadInput, `unknown race "protos"`},
		{"plan dragon=2", exitBadInput, "did you mean Dragoon"},
		{"plan zerg zealot", exitBadInput, "Zealot is a Protoss type"},
		{"plan 12 dragoons", exitBadInput, "such as dragoon=12"},
		{"plan zealot=", exitBadInput, "nothing follows"},
		{"plan zealot=x", exitBadInput, "no count"},
		{"plan zealot by soon", exitBadInput, "no time"},
		{"plan then", exitBadInput, "name the race"},
		{"plan zerg then", exitBadInput, "the goal is empty"},
		{"plan zealot --budget 5", exitBadInput, "with its unit"},
		{"plan zealot --work 1k1", exitBadInput, "whole number"},
		{"plan zealot --budget 5ms --work 5", exitBadInput, "[budget work]"},
		{"plan zealot --horizon 5:00", exitBadInput, "go with --objective army"},
		{"plan protoss --objective army", exitBadInput, "needs --horizon and --units"},
		{"plan zealot --cap gateway", exitBadInput, "needs a number"},
		{"plan zealot --opening drone", exitBadInput, "the order is Zerg"},
		{"plan zealot --chart out.png", exitBadInput, ".svg or .html"},
		{"plan zealot --jsonl", exitBadInput, "takes no arguments"},
		{"plan marine=300", exitNo, "supply"},
		{"plan zealot --opening zealot", exitNo, "needs a Gateway"},
		{"simulate missing.txt", exitBadInput, "no such file"},
		{"simulate " + examples, exitBadInput, "Factory Expand"},
		{"simulate " + examples + ":Factory_Expnd", exitBadInput, "Factory Expand"},
		{"simulate 8 pylon, zealot", exitNo, "add a Gateway"},
		{"optimize 8 pylon, zealot", exitNo, "add a Gateway"},
		{"check", exitBadInput, "usage: qm check"},
		{"replay " + examples, exitBadInput, "recording"},
		{"simulate 8 pylon, 10 gate, 13 dragoon", exitNo, "before Dragoon (entry 3)"},
		{"simulate 10 gate", exitNo, "before Probe 5 of 6 (entry 1)"},
		{"play " + save(t, "empty.json", `{"Strategies": {}}`), exitBadInput, "has no strategies"},
		{"types larva", exitNo, "Larva cannot be ordered\n"},
		{"types zerg marine", exitNo, "Marine is a Terran type"},
		{"types dragon", exitNo, "Dragoon"},
	} {
		o := qm(strings.Fields(c.args)...)
		assert.Equal(t, c.code, o.code, c.args)
		assert.Contains(t, o.err, c.message, c.args)
	}
}

func TestTheVersionIsTheLibrarys(t *testing.T) {
	header, err := os.ReadFile(repository + "/include/quartermaster.h")
	require.NoError(t, err)
	assert.Contains(t, string(header), `QM_VERSION "`+version+`"`)
	assert.Equal(t, outcome{out: "qm version " + version + "\n"}, qm("--version"))
}

func TestAWarmStartNeedNotPlay(t *testing.T) {
	assert.Contains(t, quickPlan(t, "zealot", "--warm", "8 pylon, zealot").Plan, game.Gateway)
}

func TestNamesAreCompleted(t *testing.T) {
	for args, want := range map[string]string{
		"plan|pro":                          "protoss",
		"plan|protoss|dar":                  "dark_archon= dark_templar=",
		"plan|marine=3|sc":                  "science_facility= science_vessel= scv=",
		"plan|zerg|--units|zergling,mut":    "zergling,mutalisk",
		"plan|--model|":                     "realistic classic",
		"types|zerg|hat":                    "hatchery",
		"optimize|" + examples + "|fa":      "Factory Expand",
		"play|" + examples + "|One Name|fa": "",
	} {
		choices, _, _ := strings.Cut(qm(strings.Split("__complete|"+args, "|")...).out, ":")
		assert.Equal(t, want, strings.Join(strings.Fields(choices), " "), args)
	}
}

func TestCheckGivesALineForEachOpening(t *testing.T) {
	file := save(t, "bot.json", `{"Strategies": {"Good": {"OpeningBuildOrder": ["probe"]}, "Bad": {"OpeningBuildOrder": ["probe", "pilon"]}}}`)
	o := qm("check", file, "--json")
	assert.Equal(t, exitNo, o.code)
	assert.Equal(t, []reply{{Name: "Good", OK: true}, {Name: "Bad"}}, replies(t, o.out))
	assert.Equal(t, outcome{out: "No problems in 1 opening\n"}, qm("check", file, "good"))
	assert.Contains(t, qm("check", file, "bad").out, "bot.json:1: Bad, entry 2: unknown type")
}

func TestAPlayedGameIsReplayedEvenIfCutShort(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.qmrec")
	played := qm("play", examples, "Hatchery Hydras", "--until", "5:00", "--rough", "--record", path, "--json", "--explain", "1:00")
	require.Zero(t, played.code, played.err)
	replayed := qm("replay", path, "--json", "--explain", "1:00")
	require.Zero(t, replayed.code, replayed.err)
	then, now := replies(t, played.out), replies(t, replayed.out)
	assert.Equal(t, then[:len(then)-1], now[:len(now)-1])
	assert.Contains(t, now, reply{Kind: "wait", Frame: 1429})

	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, succeed(t, "replay", save(t, "cut.qmrec", string(whole[:len(whole)/2])), "--quiet").Truncated)
}

func TestARecordingNeverReplacesTheStrategyFile(t *testing.T) {
	file := strategyFile(t, "probe")
	assert.Equal(t, exitBadInput, qm("play", file, "--record", file).code)
	assert.Zero(t, qm("check", file).code)
}

func TestAChartShowsBothOrdersAndKeepsNamesAsText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "chart.HTML")
	o := qm("simulate", "8 pylon", "--name", "<b>", "--versus", examples+":gateway expand", "--chart", path)
	require.Zero(t, o.code, o.err)
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(page), ">Gateway Expand<")
	assert.Contains(t, string(page), ">&lt;b&gt;<")
	assert.NotContains(t, string(page), "<b>")
}

func TestAChartCallsNoOrderSoonerThatStopsShort(t *testing.T) {
	path := filepath.Join(t.TempDir(), "chart.svg")
	for _, args := range []string{"plan|dragoon|--work|1k|--versus|pylon", "simulate|pylon, zealot|--versus|8 pylon, gate, zealot"} {
		qm(append(strings.Split(args, "|"), "--chart", path)...)
		drawing, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(drawing), "Stops short at 0:3", args)
		assert.NotContains(t, string(drawing), "sooner", args)
	}
}

func TestTypesAreFoundByNameSlangOrPart(t *testing.T) {
	names := each(replies(t, qm("types", "terran", "siege", "tank", "gas", "plating", "--json").out), func(r reply) string { return r.Name })
	assert.Equal(t, []string{"Terran_Siege_Tank_Tank_Mode", "Terran_Refinery", "Terran_Vehicle_Plating", "Terran_Ship_Plating"}, names)
	assert.Regexp(t, `Zergling x2 +50 +0 +1 +0:17 +420 +Larva +Spawning Pool`, qm("types", "ling").out)
}
