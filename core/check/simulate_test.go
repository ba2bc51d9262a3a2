package check

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/sim"
	"quartermaster/core/strategy"
)

func lastStep(t *testing.T, m sim.Model, entries string) sim.Step {
	t.Helper()
	s := file(t, entries).Strategies[0]
	steps, err := Simulate(&m, s.Race, s.Opening)
	require.NoError(t, err)
	require.Len(t, steps, len(s.Types()))
	return steps[len(steps)-1]
}

func TestWithoutEconomyCommandsAnOpeningIsAPlainPlan(t *testing.T) {
	s := file(t, "go defensive, 4 x probe, pylon @ wall then gateway, go queue barrier, zealot, nexus @ natural").Strategies[0]
	want, err := sim.Run(&realistic, sim.Start(s.Race), s.Types())
	require.NoError(t, err)
	steps, err := Simulate(&realistic, s.Race, s.Opening)
	require.NoError(t, err)
	assert.Equal(t, want, steps)
}

func TestGasCommandsMoveWorkers(t *testing.T) {
	const before, after = "5 x drone, spawning pool, extractor, ", "metabolic boost, 2 x hatchery"
	always, until := lastStep(t, realistic, before+after), lastStep(t, realistic, before+"go gas until 100, "+after)
	assert.Less(t, until.Start, always.Start)
	assert.EqualValues(t, gasUnderWay, until.Gas)
	assert.Equal(t, always, lastStep(t, realistic, before+"go stop gas, go start gas, "+after))
}

func TestAWorkerAwayCostsItsMining(t *testing.T) {
	start := func(commands string) int32 { return lastStep(t, sim.Classic(), "probe, "+commands+"nexus").Start }
	assert.Greater(t, start("go scout, "), start(""))
	assert.InDelta(t, start("go scout, "), start("go post worker, "), 1)
	assert.Greater(t, start("go pull workers 3, "), start("go post worker, "))
	assert.Equal(t, start("go pull workers 3, "), start("go pull workers leaving 1, "))
	assert.Equal(t, start(""), start("go pull workers 9, go release workers, "))
}

func TestTheExtractorTrickGoesOneOverTheSupplyFor13Minerals(t *testing.T) {
	trick := lastStep(t, sim.Classic(), "5 x drone, go extractor trick drone")
	assert.Equal(t, []int32{18, 18}, []int32{trick.SupplyUsed, trick.SupplyTotal})
	next := lastStep(t, sim.Classic(), "5 x drone, go extractor trick drone, overlord")
	assert.EqualValues(t, 20, next.SupplyUsed)
	const nineDrones = 9 * 0.045
	assert.InDelta(t, (100-37)/nineDrones, next.Start-trick.Start, 25)
	assert.Equal(t, lastStep(t, realistic, "2 x drone"), lastStep(t, realistic, "go extractor trick drone, drone"), "with supply free it is a plain Drone")
}

func TestAnImpliedColonysMorphHoldsNothingUp(t *testing.T) {
	f, err := strategy.Parse("", []byte(`{"Skills": {}, "Strategies": {"S": {"OpeningBuildOrder":
		["5 x drone", "spawning pool", "sunken colony", "overlord", "hatchery"]}}}`))
	require.NoError(t, err)
	steps, err := Simulate(&realistic, game.Zerg, f.Strategies[0].Opening)
	require.NoError(t, err)
	pool, creep, sunken, overlord, hatchery := steps[5], steps[6], steps[7], steps[8], steps[9]
	assert.Equal(t, max(pool.End, creep.End)+realistic.Latency, sunken.Start)
	assert.Less(t, overlord.Start, sunken.Start)
	assert.Greater(t, hatchery.Start, sunken.Start)
}

func TestAStuckStepIsCountedAmongTheCommands(t *testing.T) {
	steps, err := Simulate(&realistic, game.Terran, file(t, "scv, go defensive, marine, go scout").Strategies[0].Opening)
	assert.Len(t, steps, 1)
	assert.Equal(t, &sim.StuckError{Index: 2, Type: game.Marine, Wait: sim.WaitProducer, WaitsFor: game.Barracks}, err)
}
