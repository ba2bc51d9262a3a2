//go:build conformance

package check

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/strategy"
)

// publicFiles gives each file's openings and entries, how many openings have a fault, and how many
// leave supply to the bot.
var publicFiles = map[string]struct{ openings, entries, flagged, noted int }{
	"ualbertabot.txt":        {13, 364, 3, 0},
	"akbot.json":             {13, 372, 3, 0},
	"commandcenter.txt":      {4, 84, 0, 0},
	"steamhammer-1.2.2.json": {34, 631, 1, 24},
	"volasbot.json":          {241, 4285, 1, 178},
	"bluebluesky.json":       {35, 994, 0, 5},
}

func readData(t testing.TB, path ...string) []byte {
	t.Helper()
	require.NotEmpty(t, os.Getenv("QM_DATA"), "set QM_DATA, or run make conformance")
	data, err := os.ReadFile(filepath.Join(os.Getenv("QM_DATA"), filepath.Join(path...)))
	require.NoError(t, err)
	return data
}

type written struct {
	Race              string
	OpeningBuildOrder []string
}

// readPlainly reads a file with none of the loader's code.
func readPlainly(t *testing.T, data []byte) map[string]written {
	t.Helper()
	type section struct{ Strategies map[string]written }
	var top struct {
		Strategy section
		BWAPI    section `json:"BWAPI Strategy"`
	}
	require.NoError(t, json.Unmarshal(data, &top))
	if top.BWAPI.Strategies != nil {
		return top.BWAPI.Strategies
	}
	return top.Strategy.Strategies
}

func normal(name string, race game.Race) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, "_", " ")), strings.ToLower(race.String())+" ")
}

func TestConformanceNoEntryIsDroppedOrMisread(t *testing.T) {
	for name, want := range publicFiles {
		data := readData(t, "configs", name)
		f, err := strategy.Parse(name, data)
		require.NoError(t, err)
		require.Len(t, f.Strategies, want.openings, name)
		plain, lines, entries := readPlainly(t, data), strings.Split(string(data), "\n"), 0
		for _, s := range f.Strategies {
			require.Empty(t, s.Problems)
			require.Equal(t, plain[s.Name].Race, s.Race.String())
			source := plain[s.Name].OpeningBuildOrder
			entries += len(source)
			var expected, got []string
			for _, entry := range source {
				count := 1
				if number, rest, ok := strings.Cut(entry, " x "); ok {
					count, err = strconv.Atoi(strings.TrimSpace(number))
					require.NoError(t, err)
					entry = rest
				}
				for range count {
					for part := range strings.SplitSeq(entry, " then ") {
						expected = append(expected, normal(part, s.Race))
					}
				}
			}
			for _, step := range s.Opening {
				require.Contains(t, lines[step.Line-1], `"`+source[step.Entry-1]+`"`)
				switch {
				case step.Implied:
					require.Equal(t, "volasbot.json", name)
				case step.Type == game.None:
					got = append(got, step.Command.Text)
				default:
					got = append(got, strings.TrimSuffix(normal(step.Type.String(), s.Race)+" @ "+step.Location, " @ "))
				}
			}
			assert.Equal(t, expected, got, "%s: %s", name, s.Name)
		}
		assert.Equal(t, want.entries, entries, name)
	}
}

func TestConformanceEveryMatchupGetsAnOpening(t *testing.T) {
	for name := range publicFiles {
		f, err := strategy.Parse(name, readData(t, "configs", name))
		require.NoError(t, err)
		assert.Len(t, f.Warnings, map[string]int{"volasbot.json": 18}[name], "%s: %v", name, f.Warnings)
		for _, s := range f.Strategies {
			for seed := range uint32(8) {
				enemy := game.Race(seed % 4)
				chosen, err := f.Select(strategy.Match{Race: s.Race, EnemyRace: enemy, EnemyRaceKnown: enemy.Valid(), Seed: seed})
				require.NoError(t, err)
				assert.Equal(t, s.Race, chosen.Race)
			}
		}
	}
}

// firstShortfall adds up supply and gas along an opening, with no simulator, and returns the first
// step for which either falls short, counting from 1.
func firstShortfall(s *strategy.Strategy, gasOnly bool) (int, Kind) {
	used, total := int32(8), map[game.Race]int32{game.Zerg: 18, game.Terran: 20, game.Protoss: 18}[s.Race]
	const plenty = 1 << 20
	gas := int32(plenty)
	var started game.Counts
	for i, step := range s.Opening {
		switch step.Command.Kind {
		case strategy.GasUntil:
			gas = step.Command.Amount + gasUnderWay
		case strategy.StartGas:
			gas = plenty
		}
		t := step.Makes()
		if t == game.None {
			continue
		}
		recipe, lent := t.Recipe(started[t]), int32(0)
		if step.Type == game.None && started[game.Extractor] <= started[game.Hatchery] {
			lent = 2
		}
		if used += recipe.Supply; recipe.Supply > 0 && used > total+lent && !gasOnly {
			return i + 1, Supply
		}
		if gas -= recipe.Gas; gas < 0 {
			return i + 1, Gas
		}
		if started[t]++; recipe.Method != game.MorphBuilding {
			total += t.SupplyProvided()
		}
	}
	return 0, ""
}

func TestConformanceEachFlaggedOpeningHasARealDefect(t *testing.T) {
	for name, want := range publicFiles {
		f, err := strategy.Parse(name, readData(t, "configs", name))
		require.NoError(t, err)
		flagged, noted := 0, 0
		for i, report := range File(&realistic, f) {
			step, kind := firstShortfall(f.Strategies[i], false)
			found := slices.SortedFunc(slices.Values(slices.Concat(report.Problems, report.Notes)), func(a, b Problem) int { return a.Step - b.Step })
			require.Equal(t, step == 0, found == nil, "%s: %s: %v", name, report.Name, found)
			if found != nil {
				assert.Equal(t, []any{step, kind}, []any{found[0].Step, found[0].Kind}, found[0].Error())
			}
			if noted += len(report.Notes); !report.OK {
				flagged++
				step, kind = firstShortfall(f.Strategies[i], f.Strategies[i].AutoSupply)
				assert.Equal(t, []any{step, kind}, []any{report.Problems[0].Step, report.Problems[0].Kind}, report.Problems[0].Error())
			}
			require.NotNil(t, report.Mended)
			step, _ = firstShortfall(strategy.New("", report.Race, report.Mended), false)
			assert.Zero(t, step, "%s: %s, once mended", name, report.Name)
		}
		assert.Equal(t, []int{want.flagged, want.noted}, []int{flagged, noted}, name)
	}
}

func BenchmarkConformanceLargestFile(b *testing.B) {
	data := readData(b, "configs", "volasbot.json")
	b.ReportAllocs()
	for b.Loop() {
		f, err := strategy.Parse("volasbot.json", data)
		require.NoError(b, err)
		File(&realistic, f)
	}
}
