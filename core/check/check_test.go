package check

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

var realistic = sim.Realistic()

// file holds one opening, given as entries between commas, with entry n on line n+1.
func file(t testing.TB, entries string) *strategy.File {
	t.Helper()
	list := `"` + strings.ReplaceAll(entries, ", ", "\",\n\"") + `"`
	f, err := strategy.Parse("bot.json", []byte("{\"Strategies\": {\"S\": {\"OpeningBuildOrder\": [\n"+list+"]}}}"))
	require.NoError(t, err)
	return f
}

func TestSoundOpeningsPass(t *testing.T) {
	for _, entries := range []string{
		"4 x probe, pylon, 2 x probe, gateway, assimilator, cybernetics core, dragoon",
		"5 x drone, overlord, 3 x drone", // waits for supply, as players do
		"5 x drone, go extractor trick drone, overlord",
		"4 x drone, extractor, go gas until 88, spawning pool, lair",
		"5 x scv, supply depot, barracks, refinery, factory, machine shop, siege tank",
	} {
		report := File(&realistic, file(t, entries))[0]
		assert.Empty(t, report.Problems, entries)
		assert.True(t, report.OK)
	}
}

func TestEachFaultIsNamedWithAFixThatWorks(t *testing.T) {
	for _, c := range []struct {
		entries string
		kind    Kind
		want    string
	}{
		{"4 x probe, pylon, zealot, gateway", Prerequisite, "bot.json:4: S, entry 3: Zealot can never start: it needs a Gateway; move Gateway (entry 4) before Zealot (entry 3)"},
		{"pylon, gateway, dragoon", Prerequisite, "add a Cybernetics Core before Dragoon (entry 3), and add an Assimilator"},
		{"spawning pool, creep colony, 2 x sunken colony", Prerequisite, "Sunken Colony 2 of 2 can never start: no Creep Colony is left"},
		{"barracks, refinery, factory, siege tank", Prerequisite, "it needs a Machine Shop"},
		{"20 x scv", Supply, "SCV 7 of 20 can never start: it is supply-blocked, as the steps before it provide only 10; add a Supply Depot before SCV"},
		{"7 x probe, pylon", Supply, "move Pylon (entry 2) before Probe"},
		{"5 x drone, 2 x go extractor trick drone", Supply, "supply-blocked"},
		{"4 x drone, extractor, 2 x drone, go extractor trick drone", Supply, "supply-blocked"},
		{"25 x supply depot, 197 x scv", Jam, "past the limit of 200 supply; end the opening before SCV 197 of 197"},
		{"spawning pool, metabolic boost", Gas, "there is no Extractor; add an Extractor"},
		{"4 x drone, spawning pool, extractor, go gas until 100, metabolic boost, lair", Gas, `than "go gas until 100" (entry 4) gathers; make that "go gas until 200"`},
		{"4 x drone, spawning pool, extractor, go stop gas, lair", Gas, `remove "go stop gas" (entry 4)`},
		{"2 x refinery", Jam, "each geyser is taken; remove Refinery 2 of 2"},
		{"4 x drone, 2 x extractor, hatchery", Jam, "move Hatchery (entry 3) before"},
		{"4 x drone, hatchery @ macro, 2 x extractor", Jam, "each geyser is taken"},
		{"4 x drone, extractor, 2 x burrowing", Jam, "no level left; remove"},
		{"5 x creep colony", Jam, "no worker is left to mine; add a Drone"},
		{"5 x scv, barracks, marine, supply depot, 4 x marine", SupplyBlock, "Marine 1 of 4 is supply-blocked for"},
	} {
		f := file(t, c.entries)
		report := File(&realistic, f)[0]
		require.Len(t, report.Problems, 1, c.entries)
		assert.False(t, report.OK)
		assert.Equal(t, c.kind, report.Problems[0].Kind, c.entries)
		assert.ErrorContains(t, report.Problems[0], c.want)
		require.NotNil(t, report.Mended, c.entries)
		_, err := Simulate(&realistic, report.Race, report.Mended)
		assert.NoError(t, err, c.entries)
	}
}

func TestSupplyLeftToTheBotIsOnlyNoted(t *testing.T) {
	s := file(t, "20 x drone").Strategies[0]
	s.AutoSupply = true
	report := Strategy(&realistic, "", s)
	assert.True(t, report.OK)
	require.Len(t, report.Notes, 1)
	assert.ErrorContains(t, report.Notes[0], "supply is left to the bot from Drone 6 of 20 on; add an Overlord")
	assert.Len(t, report.Mended, 22)

	s = file(t, "5 x drone, zergling").Strategies[0]
	s.AutoSupply = true
	report = Strategy(&realistic, "", s)
	require.Len(t, report.Problems, 1)
	assert.Equal(t, Prerequisite, report.Problems[0].Kind)
}

func TestReportsAsJSON(t *testing.T) {
	text, err := json.Marshal(append(File(&realistic, file(t, "probe")), File(&realistic, file(t, "probe, pylom"))...))
	require.NoError(t, err)
	assert.JSONEq(t, `[
		{"name": "S", "race": "Protoss", "line": 1, "ok": true, "problems": []},
		{"name": "S", "race": "Protoss", "line": 1, "ok": false, "problems": [{"file": "bot.json", "line": 3, "strategy": "S",
			"entry": 2, "kind": "unreadable", "message": "unknown type \"pylom\"; did you mean Pylon?"}]}]`, string(text))
}

func TestRandomOpeningsAreMended(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	commands := []string{"go stop gas", "go start gas", "go gas until 50", "go scout", "go pull workers 2", "go release workers"}
	for range 500 {
		race := game.Races[random.IntN(3)]
		types := slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool { return t.Race() != race || !t.Makeable() })
		entries := []string{fmt.Sprintf("%d x %s", 1+random.IntN(8), race.Worker())}
		for range random.IntN(5) {
			entries = append(entries, types[random.IntN(len(types))].String())
			if random.IntN(4) == 0 {
				entries = append(entries, commands[random.IntN(len(commands))])
			}
		}
		f := file(t, strings.Join(entries, ", "))
		written := slices.Clone(f.Strategies[0].Opening)
		report := File(&realistic, f)[0]
		require.Equal(t, written, f.Strategies[0].Opening)
		if _, err := Simulate(&realistic, race, written); err != nil {
			require.False(t, report.OK, entries)
		}
		if assert.NotNil(t, report.Mended, "%q: %v", entries, report.Problems) {
			_, err := Simulate(&realistic, race, report.Mended)
			require.NoError(t, err, entries)
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(`"5 x drone", "go scout", "go extractor trick zergling", "spore colony", "go gas until 8", "lurker"`)
	f.Add(`"go pull workers leaving 0", "nuke", "2 x comsat station", "stim packs then go aggressive"`)
	f.Add(`"nexus @ macro", "archon", "9 x scarab", "4 x ground armor", "go stop gas"`)
	f.Fuzz(func(t *testing.T, entries string) {
		parsed, err := strategy.Parse("f", []byte(`{"Skills": {}, "Strategies": {"S": {"OpeningBuildOrder": [`+entries+`]}}}`))
		if err != nil {
			return
		}
		for _, report := range File(&realistic, parsed) {
			if report.Mended != nil {
				_, err := Simulate(&realistic, report.Race, report.Mended)
				require.NoError(t, err)
			}
			require.False(t, report.OK && len(report.Problems) > 0)
		}
	})
}
