package notation

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"quartermaster/core/game"
	"quartermaster/core/sim"
)

func parse(t testing.TB, text string) []game.MetaType {
	order, err := Parse([]byte(text))
	require.NoError(t, err, text)
	return order.Items
}

func simulate(items []game.MetaType) ([]sim.Step, error) {
	model := sim.Realistic()
	return sim.Run(&model, sim.Start(items[0].Race()), items)
}

var spellings = []string{
	"4 x probe, pylon, 2 x probe, gateway, zealot, zealot",
	"8 pylon, 10 gate, 2x zealot",
	"8/9 - Pylon\n10/17 – Gateway (at the ramp, if you can)\n10/17 — 2 Zealots\n",
	"\ufeff# Two zealots\r\n\r\nSupply  Clock  Item\r\n  8/9  0:52  PYLON  # late\r\n 10/17  1:20  gateway\r\n10 2:00 Zealot x2\r\n",
	"supply,time,item\r8,0:52,Pylon\r10,1:20,\"Gateway\"\r,,Zealot\r,,Zealot",
	"Pylon;8\nGateway;10\nZealot ×2",
	"Pylon @ 8 -> Gateway at 10 supply → Zealot then Zealot",
	"1. 8 Pylon\n2) 10 Gateway\n* Zealot\n• Zealot",
	"| Supply | Item |\n|---|---|\n| 8 | Pylon |\n| 10 | Gateway |\n| 10 | Zealot + Zealot |",
	"8\u00a0Pylon\n１０\tProtoss_Gateway\nzealots x 2 // go",
	"sep=;\n2 Gate\n\nSupply;Item;Count;Remarks\n8.0;Pylon;;\"ramp; not Forge\"\n10.0;Gateway;1;\n;Zealot;2;then Probe\n",
	"```text\n\x1b[1m8 Pylon\x1b[0m\n10 Gateway\nbuild Zealot x2\n```",
	"Supply,Item,Count\n8.0,Pylon @ natural,1.0\n10.0,Gateway,1.0\n,Zealot,2.0",
	"8pylon;10gate;lot;lot",
	`["Probe", "Probe", "2 x worker", "Pylon", "Probe", "Probe", "Gateway", "Zealot", "Zealot"]`,
}

func TestEverySpellingGivesTheSameOrder(t *testing.T) {
	want := []game.MetaType{
		game.Probe, game.Probe, game.Probe, game.Probe, game.Pylon, game.Probe, game.Probe, game.Gateway, game.Zealot, game.Zealot,
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(spellings[1])
	require.NoError(t, err)
	for _, text := range append(spellings, wide) {
		assert.Equal(t, want, parse(t, text), text)
	}
}

func TestAnUpgradeMayBeWrittenWithItsLevel(t *testing.T) {
	want := parse(t, "8 pylon, 10 ground weapons, ground weapons, ground weapons")
	assert.Equal(t, want, parse(t, "8 pylon, 10 +1 ground weapons, ground weapons 2, level 3 ground weapons"))
	_, err := Parse([]byte("pylon, +2 ground weapons"))
	assert.ErrorContains(t, err, "the next level of Ground Weapons is 1, not 2")
}

func TestSlipsAreNotReadAsSomethingElse(t *testing.T) {
	for text, cause := range map[string]string{
		"zealot x1.5":                         "is no supply or count",
		"Supply,Item\n#N/A,Pylon\n10,Gateway": "line 2: a cell holds the spreadsheet's error #N/A",
		"Item;Supply\nPylon;#DIV/0!":          "error #DIV/0!",
		"12 hatch 11 pool":                    "put a comma",
	} {
		_, err := Parse([]byte(text))
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestZergSupplyFallsAndZerglingsComeInPairs(t *testing.T) {
	want := parse(t, "5 x drone, spawning pool, drone, extractor, overlord, drone, 3 x zergling")
	assert.Equal(t, want, parse(t, "9 pool, 9 gas, 8 ovie, 9 - 6 lings"))
}

func TestAnOrderThatTimesItsWorkersIsTakenAsListed(t *testing.T) {
	assert.Equal(t, []game.MetaType{game.Probe, game.Pylon, game.Probe}, parse(t, "4/9 0:00 Probe\n8/9 0:50 Pylon\n5/9 0:15 Probe"))
}

func TestEveryNameIsReadBack(t *testing.T) {
	for kind := range game.All() {
		if kind.Makeable() {
			for _, name := range []string{kind.Label(), kind.String(), ConfigName(kind), "4 " + kind.Label()} {
				assert.Equal(t, []game.MetaType{kind}, parse(t, name), name)
			}
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, message := range map[string]string{
		"":                              "is empty",
		"8 pylon\n10 gatewya":           `line 2: unknown type "gatewya"; did you mean Gateway?`,
		"8 pylon\n10 rax":               "line 2: Barracks is a Terran type, not a Protoss one",
		"9 pool, 12 zerglings":          `write "12 Zergling" for the supply, or "6 x Zergling" for the count`,
		"9 pool, 6 zergling":            "supply cannot fall from 8 to 6",
		"2 gateway":                     `for a count, write "2 x Gateway"`,
		"12 gas":                        "any race",
		"larva":                         "Larva cannot be ordered",
		"8 pylon\n10":                   `line 2: "10" names no item`,
		"201 x probe":                   "from 1 to 200",
		"0 x probe":                     "from 1 to 200",
		"12 lair 100%":                  `"100%" is no supply or count`,
		"8 9 10 pylon":                  "more numbers than",
		"8/9 pylon 9/17":                "one number too many",
		strings.Repeat("scv,", 5001):    "more than 5000 steps",
		strings.Repeat("99x scv,", 99):  "more than 5000 steps",
		strings.Repeat(" ", MaxBytes+1): "larger than",
	} {
		_, err := Parse([]byte(text))
		assert.ErrorContains(t, err, message, "%.40q", text)
	}
}

func TestWrittenForms(t *testing.T) {
	model := sim.Classic()
	steps, err := sim.Run(&model, sim.Start(game.Protoss), parse(t, "9 pylon, 10 gate, 2 x zealot, probe"))
	require.NoError(t, err)
	assert.Equal(t, "9 Pylon, 10 Gateway, 10 Zealot x2, 14 Probe\n", Brief(steps))
	assert.Regexp(t, `^ Supply  Clock  Item\n    4/9   0:00  Probe\n(?s:.*)   9/17   1:\d\d  Probe +# waits 18 s for supply\n`, Table(steps))
	assert.Equal(t, `"a \"b\"" : { "Race" : "Terran", "OpeningBuildOrder" : ["Siege_Tank_Tank_Mode", "Terran_Ship_Weapons"] }`+"\n",
		Config(`a "b"`, game.Terran, []string{ConfigName(game.SiegeTank), ConfigName(game.ShipWeapons)}))
}

func assertReadsBack(t *testing.T, steps []sim.Step) {
	var items []game.MetaType
	for _, s := range steps {
		items = append(items, s.Type)
	}
	assert.Equal(t, items, parse(t, Table(steps)))
	assert.Equal(t, items, parse(t, Brief(steps)), Brief(steps))
}

func TestRandomOrdersAreReadBackAsWritten(t *testing.T) {
	random, types := rand.New(rand.NewPCG(1, 2)), slices.Collect(game.All())
	for i := range 30 {
		race := game.Races[i%3]
		items := []game.MetaType{race.Worker()}
		for range 1500 {
			next := types[random.IntN(len(types))]
			if random.IntN(50) == 0 {
				next = race.Worker()
			}
			if next.Race() != race {
				continue
			}
			if _, err := simulate(append(items, next)); err == nil {
				items = append(items, next)
			}
		}
		steps, err := simulate(items)
		require.NoError(t, err)
		assertReadsBack(t, steps)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range append(spellings, "9 pool, 9 gas, 8 ovie, 9 - 6 lings", "9 depot, 11 rax, gas, academy, U-238 shells") {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		order, err := Parse(text)
		if err != nil {
			return
		}
		require.LessOrEqual(t, len(order.Items), MaxSteps)
		for _, item := range order.Items {
			require.True(t, item.Makeable() && item.Race() == order.Race, item)
		}
		if steps, _ := simulate(order.Items); len(steps) > 0 {
			assertReadsBack(t, steps)
		}
	})
}
