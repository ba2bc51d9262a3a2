package strategy

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

const sample = `{
  "Macro": {"WorkersPerPatch": {"Zerg": 1.6}, "AbsoluteMaxWorkers": 60},
  "Modules": {"UseBuildOrderSearch": false},
  "Strategy": {
    "Zerg": "Pool",
    "Strategies": {
      "Pool": {"Race": "Zerg", "OpeningBuildOrder": [
        "2 x drone",
        "spawning pool @ main"]},
      "Gate": {"Race": "Protoss", "OpeningBuildOrder": ["pylon"], "Goal": [{"If": "time > 1:00", "Add": {"Zealot": 2}}]}
    }
  }
}`

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	f, err := Parse("bot.json", []byte(text))
	require.NoError(t, err)
	return f
}

func only(t testing.TB, body string) *Strategy {
	t.Helper()
	return mustParse(t, `{"Strategies": {"S": `+body+`}}`).Strategies[0]
}

func TestLoadKeepsOrderPlacesAndSettings(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bot.json")
	require.NoError(t, os.WriteFile(path, []byte(sample), 0o600))
	f, err := Load(path)
	require.NoError(t, err)
	assert.Empty(t, f.Warnings)
	assert.Equal(t, []Step{
		{Type: game.Drone, Line: 8, Entry: 1}, {Type: game.Drone, Line: 8, Entry: 1},
		{Type: game.SpawningPool, Location: "main", Line: 9, Entry: 2},
	}, f.Strategies[0].Opening)
	assert.Equal(t, Settings{false, [...]int32{3, 3, 3}, [...]int32{160, 250, 250}, [...]int32{60, 60, 60}}, f.Settings)
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	want := mustParse(t, sample)
	for name, text := range map[string]string{
		"BOM":             "\ufeff" + sample,
		"UTF-16":          utf16,
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(sample, "\n", " //\r"),
		"capitals":        strings.ReplaceAll(strings.ToUpper(sample), "FALSE", "false"),
		"comments":        strings.ReplaceAll(sample, "\n", ` /* " [ */ // caf`+"\xe9 {\n") + "// end",
		"trailing commas": strings.ReplaceAll(sample, `"]`, `",]`),
		"quoted numbers":  strings.ReplaceAll(sample, "60", `"60"`),
		"CommandCenter":   strings.Replace(sample, `"Strategy"`, `"SC2API Strategy": {"Strategies": 1}, "BWAPI Strategy"`, 1),
	} {
		f := mustParse(t, text)
		s, err := f.Select(Match{Race: game.Zerg})
		require.NoError(t, err, name)
		assert.Equal(t, want.Strategies[0].Opening, s.Opening, name)
		assert.Equal(t, want.Settings, f.Settings, name)
		assert.Empty(t, f.Warnings, name)
	}
}

func TestOneBadOpeningLeavesTheOthers(t *testing.T) {
	f := mustParse(t, strings.Replace(sample, "spawning pool", "spawnin pool", 1))
	const message = `bot.json:9: Pool, entry 2: unknown type "spawnin pool"; did you mean Spawning Pool?`
	_, err := f.Find("Pool")
	require.EqualError(t, err, message)
	_, err = f.Select(Match{Race: game.Zerg})
	require.EqualError(t, err, message)
	_, err = f.Find("gate")
	require.NoError(t, err)
	_, err = f.Find("Gaet")
	require.EqualError(t, err, `bot.json: no strategy is named "Gaet"; did you mean "Gate"?`)
}

func TestFaultsInAStrategyAreNamedOnce(t *testing.T) {
	for body, want := range map[string]string{
		`[]`:                                 "must be an object",
		`{}`:                                 `"Race" is missing`,
		`{"OpeningBuildOrder": ["pilon"]}`:   "did you mean Pylon",
		`{"Race": "Zreg"}`:                   `did you mean "Zerg"`,
		`{"Race": "Zerg", "race": "Terran"}`: "given twice",
		`{"Race": "Zerg", "OpeningBuildOrdr": []}`:                              `did you mean "OpeningBuildOrder"`,
		`{"Race": "Zerg", "BuildOrder": []}`:                                    `did you mean "OpeningBuildOrder"`,
		`{"Race": "Zerg", "OpeningBuildOrder": "drone"}`:                        "must be a list",
		`{"Race": "Zerg", "OpeningBuildOrder": [4]}`:                            "entry 1: an entry must be text",
		`{"Race": "Zerg", "OpeningBuildOrder": ["3 x scv"]}`:                    "SCV is made by Terran, not Zerg",
		`{"Race": "Terran", "OpeningBuildOrder": ["go extractor trick drone"]}`: "is for Zerg",
		`{"Race": "Zerg", "Goals": []}`:                                         `did you mean "Goal"`,
		`{"Race": "Zerg", "Goal": [{"Ad": {"Drone": 1}}]}`:                      `did you mean "Add"`,
		`{"Race": "Zerg", "Goal": [{"If": "cloak"}]}`:                           `needs "Add" or "Total"`,
		`{"Race": "Zerg", "Goal": {"Add": {"Marine": 1}}}`:                      "made by Terran",
		`{"Race": "Zerg", "Goal": {"Add": {"Drone": 1.5}}}`:                     "whole number from 0 to 400",
		`{"Race": "Zerg", "Goal": {"Total": {"Carapace": 4}}}`:                  "from 0 to 3",
		`{"Race": "Zerg", "Goal": {"Add": {"Drone": 1}, "By": "soon"}}`:         "no time",
		`{"Race": "Zerg", "Expand": "mineral > 5"}`:                             `did you mean "minerals"`,
		`{"Race": "Zerg", "Expand": "Lair => 1"}`:                               "no condition",
		`{"Race": "Zerg", "Expand": "Lair > 1 && gas > 5"}`:                     `join conditions with "and"`,
		`{"Race": "Zerg", "Expand": "(Lair or Spire) and gas"}`:                 "no brackets",
		`{"OpeningBuildOrder": [` + strings.Repeat(`"400 x scv",`, 7) + `]}`:    "at most 2000 steps",
		`{"Race": "Zerg", "Expand": [` + strings.Repeat(`"gas",`, 201) + `]}`:   "at most 200 rules",
	} {
		problems := only(t, body).Problems
		require.Len(t, problems, 1, body)
		assert.ErrorContains(t, problems[0], want, body)
	}
}

func TestFilesThatCannotBeReadAreRefusedWithTheirCause(t *testing.T) {
	var many strings.Builder
	for i := range MaxFileSteps/400 + 1 {
		fmt.Fprintf(&many, `"%d": {"OpeningBuildOrder": ["400 x scv"]},`, i)
	}
	for _, c := range [][2]string{
		{" \n", "bot.json: the file is empty"},
		{"{\n\"a\": 1\n\"b\": 2}", "bot.json:3: bad JSON at column 1"},
		{"{\n\"a\": [", "bot.json:2: bad JSON"},
		{`[]`, "must be an object"},
		{`{"Strategy": {}}`, `no "Strategy" section`},
		{`{"QuartermasterVersion": 2, "Strategies": {}}`, "reads up to 1"},
		{`{"RaceRules": {"Zerg": {"Goal": {"Add": {"Dron": 1}}}}, "Strategies": {}}`, "did you mean Drone"},
		{strings.Repeat(" ", MaxFileSize+1), "at most 2097152 bytes"},
		{`/* " */` + strings.Repeat("[", 1<<20), "nest at most 64"},
		{"[" + strings.Repeat("0,", MaxValues) + "]", "at most 100000 values"},
		{`{"Strategies": {` + many.String() + `}}`, "at most 200000 steps"},
		{`{"Strategies": {"S": {"OpeningBuildOrder": [` + strings.Repeat(`"zz",`, 5000) + `]}}}`, "more than 1000 problems"},
	} {
		_, err := Parse("bot.json", []byte(c[0]))
		assert.ErrorContains(t, err, c[1])
	}
}

func TestTheLaterOfTwoDefinitionsCounts(t *testing.T) {
	f := mustParse(t, "{\"Strategies\": {\"S\": {\"Race\": \"Zerg\"},\n\"S\": {\"Race\": \"Terran\"}}}")
	require.Len(t, f.Strategies, 1)
	assert.Equal(t, game.Terran, f.Strategies[0].Race)
	assert.Equal(t, []Problem{{File: "bot.json", Line: 2, Message: `"S" is defined again, and replaces the one on line 1`}}, f.Warnings)
}

func TestSteamhammer3ImpliesCreepColonies(t *testing.T) {
	const strategies = `"Strategies": {"S": {"OpeningBuildOrder": ["creep colony", "2 x sunken colony @ front"]}}}`
	steps := mustParse(t, `{"Skills": {}, `+strategies).Strategies[0].Opening
	assert.Equal(t, "Creep Colony, Sunken Colony @ front, Creep Colony @ front, Sunken Colony @ front", spell(steps))
	assert.True(t, steps[2].Implied && steps[3].Background && !steps[1].Background)
	assert.Len(t, mustParse(t, `{`+strategies).Strategies[0].Opening, 3)
}

func TestSupplyIsAutomaticForSteamhammerOrOnRequest(t *testing.T) {
	for keys, want := range map[string]bool{
		`"Debug": {}`: false, `"Debug": {"DrawStrategyBossInfo": false}`: true, `"IO": {}`: true,
		`"AutoSupply": true`: true, `"Skills": {}, "AutoSupply": false`: false,
	} {
		f := mustParse(t, `{`+keys+`, "Strategies": {"S": {"Race": "Zerg"}, "Own": {"Race": "Zerg", "AutoSupply": true}}}`)
		assert.Equal(t, []bool{want, true}, []bool{f.Strategies[0].AutoSupply, f.Strategies[1].AutoSupply}, keys)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{sample, choosy, string(defaultsFile), `{"Skills":1,"Strategies":{"":{"OpeningBuildOrder":["spore colony"]}}}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse("f", data)
		if err != nil {
			require.ErrorAs(t, err, new(Problem))
			return
		}
		for _, race := range game.Races {
			if s, err := file.Select(Match{Race: race, EnemyName: "Rival", StartLocations: 2}); err == nil {
				require.Equal(t, race, s.Race)
				require.Empty(t, s.Problems)
			}
		}
		for _, s := range file.Strategies {
			if len(s.Problems) == 0 {
				requireWithinCap(t, sim.Start(s.Race), s.Goal(sim.Start(s.Race), &Intel{Cloak: true}))
			}
		}
	})
}
