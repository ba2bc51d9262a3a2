package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/strategy"
)

func strategyFile(t *testing.T, entries string) string {
	list := `"` + strings.ReplaceAll(entries, ", ", `", "`) + `"`
	return save(t, "bot.json", fmt.Sprintf(`{"Strategies": {"S": {"OpeningBuildOrder": [%s]}}}`, list))
}

// assertOptimizes checks the promise of qm optimize on one opening, and returns the frames saved.
func assertOptimizes(t *testing.T, file, name string) int32 {
	before := succeed(t, "simulate", file, name)
	args := []string{"optimize", file, name, "--work", "100k"}
	after := succeed(t, args...)
	assert.Equal(t, before.counts(), after.counts(), name)
	assert.Equal(t, before.Finish-after.Finish, after.Saved, name)
	assert.GreaterOrEqual(t, after.Saved, int32(0), name)
	if after.Saved > 0 {
		pasted := succeed(t, "simulate", qm(append(args, "--format", "config")...).out)
		assert.Equal(t, after.Steps, pasted.Steps, name)
	}
	return after.Saved
}

func TestOptimizeKeepsTheEndStateAndSavesTime(t *testing.T) {
	for _, entries := range []string{
		"5 x probe, pylon @ wall then go scout, gateway, zealot, 3 x probe, assimilator, cybernetics core",
		"5 x drone, go extractor trick drone, overlord, 3 x drone, spawning pool, 2 x zergling, hatchery @ natural",
		"5 x drone, overlord, spawning pool, extractor, go gas until 100, 4 x drone, zergling, metabolic boost",
	} {
		assert.Positive(t, assertOptimizes(t, strategyFile(t, entries), "S"), entries)
	}
}

func TestOptimizeLeavesAnOrderThatCannotBeBettered(t *testing.T) {
	for _, entries := range []string{"4 x probe", "5 x drone, go extractor trick drone", "probe, go scout"} {
		assert.Zero(t, assertOptimizes(t, strategyFile(t, entries), "S"), entries)
	}
}

func TestCommandsAndLocationsStayWithTheirSteps(t *testing.T) {
	var opening []strategy.Step
	for _, entry := range []string{"go defensive", "probe", "go first", "pylon @ wall then go scout then forge", "go second", "pylon"} {
		steps, err := strategy.ParseEntry(entry)
		require.NoError(t, err)
		opening = append(opening, steps...)
	}
	order := timed{opening: rearrange(opening, []game.MetaType{game.Pylon, game.Pylon, game.Forge, game.Probe})}
	assert.Equal(t, []string{"go defensive", "Pylon @ wall then go scout", "Pylon", "Forge", "Probe", "go first", "go second"}, order.entries())
}
