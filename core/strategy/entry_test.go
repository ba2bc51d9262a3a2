package strategy

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
)

func spell(steps []Step) string {
	words := make([]string, len(steps))
	for i, step := range steps {
		words[i] = step.String()
	}
	return strings.Join(words, ", ")
}

func TestEntriesReadAsAuthorsWriteThem(t *testing.T) {
	for entry, want := range map[string]string{
		"SPIRE":                        "Spire",
		"Terran_Supply_Depot":          "Supply Depot",
		"melee attacks":                "Melee Attacks",
		"  siege  tank\ttank mode ":    "Siege Tank",
		"U 238 shells":                 game.U238Shells.Label(),
		"2 x drone":                    "Drone, Drone",
		"2X Drones":                    "Drone, Drone",
		"2\u00a0×\u00a0drone":          "Drone, Drone",
		"drone x2":                     "Drone, Drone",
		"nexus x 2 @ natural":          "Nexus @ natural, Nexus @ natural",
		"0 x drone":                    "",
		"2 x creep colony @ Natural":   "Creep Colony @ natural, Creep Colony @ natural",
		"hatchery@min_only":            "Hatchery @ min only",
		"pylon @ wall THEN go scout":   "Pylon @ wall, go scout",
		"Go Post Worker @ enemy main":  "go post worker @ enemy main",
		"pylon then 2 x photon cannon": "Pylon, Photon Cannon, Photon Cannon",
	} {
		steps, err := ParseEntry(entry)
		require.NoError(t, err, entry)
		assert.Equal(t, want, spell(steps), entry)
	}
}

func TestEconomyCommandsAreTyped(t *testing.T) {
	for entry, want := range map[string]Command{
		"go gas until 250":            {Kind: GasUntil, Amount: 250},
		"go start gas":                {Kind: StartGas},
		"go stop gas":                 {Kind: StopGas},
		"go extractor trick drone":    {Kind: ExtractorTrick, Unit: game.Drone},
		"go extractor trick zergling": {Kind: ExtractorTrick, Unit: game.Zergling},
		"go queue barrier":            {Kind: QueueBarrier},
		"go scout once around":        {Kind: Scout},
		"go post worker @ hidden":     {Kind: SendWorkers, Amount: 1},
		"go pull workers 3":           {Kind: SendWorkers, Amount: 3},
		"go pull workers leaving 2":   {Kind: KeepWorkers, Amount: 2},
		"go release workers":          {Kind: ReleaseWorkers},
		"go steal gas":                {Kind: HostCommand},
		"go dance 3":                  {Kind: HostCommand},
		"lift barracks":               {Kind: HostCommand},
	} {
		steps, err := ParseEntry(entry)
		require.NoError(t, err, entry)
		want.Text = entry
		assert.Equal(t, want, steps[0].Command)
		ours := []CommandKind{GasUntil, StartGas, StopGas, ExtractorTrick, QueueBarrier}
		assert.Equal(t, !slices.Contains(ours, want.Kind), want.ForHost(), entry)
	}
}

func TestOnlyCommandsChainedToResearchWaitInTheBackground(t *testing.T) {
	steps, err := ParseEntry("pylon then go scout then singularity charge then go aggressive then go rush")
	require.NoError(t, err)
	var chained, background []bool
	for _, step := range steps {
		chained, background = append(chained, step.Chained), append(background, step.Background)
	}
	assert.Equal(t, []bool{false, true, true, true, true}, chained)
	assert.Equal(t, []bool{false, false, false, true, true}, background)
}

func TestBadEntriesSayWhy(t *testing.T) {
	for entry, want := range map[string]string{
		"dron":                       "did you mean Drone",
		"":                           "missing",
		"4 x":                        "missing",
		"pylon then":                 "missing",
		"9 overlord":                 `write "9 x Overlord" for that many`,
		"-4 x drone":                 "unknown type",
		"401 x drone":                "at most 400",
		"99999999999999999999 x scv": "at most 400",
		"larva":                      "nothing that a player can order",
		"pylon @":                    "needs one location",
		"go gas until":               "whole number",
		"go gas until -5":            "whole number",
		"go gas until 1.5":           "whole number",
		"go gas untill 100":          `did you mean "go gas until 100"`,
		"go gas until lots":          "whole number",
		"go stop gas 5":              "takes no number",
		"go extractor trick hydra":   "drone or zergling",
		"go " + strings.Repeat("a", MaxStepLength):   "at most 200 bytes",
		strings.Repeat("a", MaxEntryLength+1):        "at most 1000 bytes",
		strings.Repeat("400 x scv then ", 5) + "scv": "at most 2000 steps",
	} {
		_, err := ParseEntry(entry)
		assert.ErrorContains(t, err, want, entry)
	}
}

func FuzzParseEntry(f *testing.F) {
	for _, seed := range []string{"4 x drone", "pylon @ wall then go scout", "go gas until 100", "scv x2", "go post worker@main", "pylon@then"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		steps, _ := ParseEntry(entry)
		for _, step := range steps {
			again, err := ParseEntry(step.String())
			if len(step.String()) > MaxStepLength {
				continue
			}
			require.NoError(t, err)
			step.Chained, step.Background = false, false
			require.Equal(t, []Step{step}, again)
		}
	})
}
