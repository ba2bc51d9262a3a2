package search_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

const ample = 300_000

func TestFastestMatchesWhatCanBeWorkedOutByHand(t *testing.T) {
	// With money to spare, eight Zealots take the time of one Gateway and one Zealot.
	rich := &search.Request{
		Model: sim.Classic(), From: position(game.Protoss, 5000, 0, times(4, game.Pylon)...),
		Goal: search.Goal{want(game.Zealot, 8)}, Objective: search.Fastest,
	}
	result := solve(t, rich, ample)
	assert.EqualValues(t, 900+600, result.Finish-result.Begin)
	assert.Equal(t, slices.Concat(times(8, game.Gateway), times(8, game.Zealot)), result.Types())

	// Four Drones earn the Pool's other 150 minerals in 834 frames; then it and an egg take their time.
	assert.EqualValues(t, 834+1200+420, solve(t, fromStart(search.Fastest, want(game.Zergling, 2)), ample).Finish)
}

func TestEconomyKeepsTheBaseMakingWorkers(t *testing.T) {
	for _, goal := range []search.GoalItem{want(game.Dragoon, 6), want(game.SiegeTank, 3)} {
		worker := goal.Type.Race().Worker()
		result := solve(t, fromStart(search.Economy, goal), ample)
		var busy int32
		for _, step := range result.Steps {
			if step.Type == worker {
				busy += min(step.End, result.Finish) - step.Start
			}
		}
		const untilSaturated = (25 - 4) * 300
		assert.Greater(t, busy, min(result.Finish, untilSaturated)*95/100, goal)
		assert.LessOrEqual(t, count(result, worker), 25-4+25*count(result, goal.Type.Race().Depot()), goal)

		fastest := solve(t, fromStart(search.Fastest, goal), ample)
		assert.Greater(t, count(result, worker), count(fastest, worker), goal)
		assert.Less(t, result.Finish, fastest.Finish*115/100, goal)
	}
}

func TestEconomyGivesEverySecondLarvaToDrones(t *testing.T) {
	r := &search.Request{
		Model: sim.Classic(), Goal: search.Goal{want(game.Zergling, 12)}, Limits: search.Limits{NoExpansion: true},
		From: position(game.Zerg, 2000, 0, game.SpawningPool, game.Overlord, game.Overlord, game.Overlord),
	}
	result := solve(t, r, ample)
	assert.InDelta(t, count(result, game.Zergling), count(result, game.Drone), 1)
	assert.Zero(t, count(result, game.Extractor))
}

func TestEconomyLeavesSupplyForTheNextRound(t *testing.T) {
	for _, goal := range []search.GoalItem{want(game.Zealot, 8), want(game.Marine, 12), want(game.Hydralisk, 9)} {
		r := fromStart(search.Economy, goal)
		result := solve(t, r, ample)
		used, total := r.From.SupplyUsed, result.Steps[0].SupplyTotal
		for _, step := range result.Steps {
			used += step.Type.Recipe(0).Supply
			if step.End <= result.Finish {
				total += step.Type.SupplyProvided()
			}
		}
		assert.GreaterOrEqual(t, total-used, goal.Type.SupplyUsed(), goal)
	}
}

func TestEconomyStartsNothingAfterTheFinish(t *testing.T) {
	for _, goal := range []search.GoalItem{want(game.Zergling, 12), want(game.Marine, 4), want(game.Dragoon, 3)} {
		r := fromStart(search.Economy, goal)
		for _, r.Model = range models {
			result := solve(t, r, ample)
			assert.Less(t, result.Steps[len(result.Steps)-1].Start, result.Finish, goal)
		}
	}
}

func TestEconomyBuildsNothingJustToFitDronesUnderTheCap(t *testing.T) {
	from := position(game.Zerg, 3000, 0, slices.Concat(times(25, game.Overlord), times(390, game.Zergling), types{game.SpawningPool})...)
	r := &search.Request{Model: sim.Realistic(), From: from, Goal: search.Goal{want(game.Zergling, 392), want(game.Carapace, 1)}}
	assert.Zero(t, count(solve(t, r, ample), game.Hatchery))
}

func TestEconomyAddsNoProducerThatIncomeCannotFeed(t *testing.T) {
	// Twelve SCVs and this bank keep four Factories busy at most, though the bank would buy more.
	from := position(game.Terran, 1500, 600, slices.Concat(times(8, game.SCV), times(8, game.SupplyDepot), types{game.Barracks, game.Factory, game.Factory})...)
	r := &search.Request{Model: sim.Classic(), From: from, Goal: search.Goal{want(game.Vulture, 12)}}
	r.Limits.Caps = []search.Cap{{Type: game.SCV, Max: 12}}
	result := solve(t, r, ample)
	assert.LessOrEqual(t, count(result, game.Factory), int32(2))
	assert.Equal(t, from.Frame, result.Steps[slices.Index(result.Types(), game.Vulture)].Start, "idle Factories start at once")
}

func TestEconomyDeliversTheArmyEarlyWhenThatIsFree(t *testing.T) {
	from := position(game.Protoss, 1000, 100, game.Pylon, game.Pylon, game.Pylon, game.Gateway, game.Forge)
	r := &search.Request{Model: sim.Classic(), From: from, Goal: search.Goal{want(game.GroundWeapons, 1), want(game.Zealot, 3)}}
	result := solve(t, r, ample)
	var ends []int32
	for _, step := range result.Steps {
		if step.Type == game.Zealot {
			ends = append(ends, step.End-from.Frame)
		}
	}
	assert.Equal(t, from.Frame+4000, result.Finish)
	assert.Equal(t, []int32{600, 1200, 1800}, ends)
}

func TestAHigherPriorityComesAsEarlyAsItWouldAlone(t *testing.T) {
	from := position(game.Protoss, 100, 0, slices.Concat(times(12, game.Probe), times(4, game.Pylon), types{game.Gateway, game.Assimilator, game.CyberneticsCore})...)
	r := &search.Request{Model: sim.Classic(), From: from, Goal: search.Goal{want(game.Observer, 1)}, Objective: search.Fastest}
	alone := solve(t, r, ample)
	r.Goal = search.Goal{want(game.Dragoon, 8), {Type: game.Observer, Count: 1, Priority: 1}}
	for _, r.Objective = range []search.Objective{search.Fastest, search.Economy} {
		result := solve(t, r, ample)
		assert.Equal(t, alone.Finish, result.Items[1].Finish, r.Objective)
		assert.Less(t, result.Steps[slices.Index(result.Types(), game.Dragoon)].Start, alone.Finish, "the rest overlaps it")
	}
}

func TestDeadlinesAreMetOrMissedByTheLeast(t *testing.T) {
	earliest := solve(t, fromStart(search.Fastest, want(game.Marine, 2)), ample)
	require.Equal(t, search.Optimal, earliest.Status)
	for _, spare := range []int32{200, -500} {
		early := search.GoalItem{Type: game.Marine, Count: 2, Deadline: earliest.Finish + spare}
		result := solve(t, fromStart(search.Economy, early, want(game.Goliath, 4)), ample)
		assert.Equal(t, max(0, -spare), result.Items[0].Late)
		assert.Zero(t, result.Items[1].Late)
	}
}

func TestLimitsHold(t *testing.T) {
	r := fromStart(search.Fastest, want(game.Hydralisk, 40))
	free := solve(t, r, ample)
	require.Positive(t, count(free, game.Hatchery))
	require.Greater(t, count(free, game.Drone), int32(8))

	r.Limits = search.Limits{NoExpansion: true, Caps: []search.Cap{{Type: game.Drone, Max: 10}}, ReserveMinerals: 100, ReserveGas: 50}
	result := solve(t, r, ample)
	assert.Zero(t, count(result, game.Hatchery))
	drones := int32(4)
	for _, step := range result.Steps {
		recipe := step.Type.Recipe(0)
		if drones -= recipe.Consumes; step.Type == game.Drone {
			drones++
		}
		assert.GreaterOrEqual(t, step.Minerals-recipe.Minerals, int32(100))
		if recipe.Gas > 0 {
			assert.GreaterOrEqual(t, step.Gas-recipe.Gas, int32(50))
		}
	}
	assert.LessOrEqual(t, drones, int32(10))
}

func TestReorderingKeepsEveryStep(t *testing.T) {
	order := types{game.Pylon, game.Gateway, game.Zealot, game.Probe, game.Probe, game.Probe, game.Zealot}
	r := &search.Request{Model: sim.Classic(), From: sim.Start(game.Protoss), Objective: search.Fastest, Hint: order, Limits: search.Limits{Reorder: true}}
	result := solve(t, r, ample)
	assert.ElementsMatch(t, order, result.Types())
	assert.Less(t, result.Finish, solve(t, r, 0).Finish)
}

func TestWorkersLeaveGasOnceThePlanHasEnough(t *testing.T) {
	from := position(game.Zerg, 0, 60, slices.Concat(times(5, game.Drone), types{game.SpawningPool, game.Extractor, game.Overlord})...)
	r := &search.Request{Model: sim.Realistic(), From: from, Goal: search.Goal{want(game.MetabolicBoost, 1), want(game.Hatchery, 3)}, Objective: search.Fastest}
	staffed := solve(t, r, ample)
	r.ManageGas = true
	managed := solve(t, r, ample)
	assert.EqualValues(t, -1, staffed.GasNeeded)
	assert.EqualValues(t, 40, managed.GasNeeded)
	assert.Less(t, managed.Finish, staffed.Finish)
}

func TestASaturatedBaseExpandsForALargeGoal(t *testing.T) {
	from := position(game.Protoss, 0, 0, slices.Concat(times(22, game.Probe), times(4, game.Pylon), times(3, game.Gateway))...)
	r := &search.Request{Model: sim.Realistic(), From: from, Goal: search.Goal{want(game.Zealot, 60)}}
	assert.Positive(t, count(solve(t, r, ample), game.Nexus))
	r.Goal = search.Goal{want(game.Zealot, 6)}
	assert.Zero(t, count(solve(t, r, ample), game.Nexus))
}

// armyRequest has one Gateway, 550 minerals and one Probe.
func armyRequest(objective search.Objective, frames int32) *search.Request {
	from := position(game.Protoss, 550, 0, slices.Concat(times(6, game.Pylon), types{game.Gateway})...)
	from.Things = append(without(from, game.Probe).Things, sim.Thing{Type: game.Probe})
	return &search.Request{Model: sim.Classic(), From: from, Objective: objective, Units: types{game.Zealot, game.Dragoon}, Horizon: from.Frame + frames}
}

func TestArmyIsTheMostValueByTheHorizon(t *testing.T) {
	// In 1,800 frames one Gateway makes three Zealots; a second adds one, and uses up the bank.
	result := solve(t, armyRequest(search.Army, 1800), ample)
	assert.EqualValues(t, 400, result.ArmyValue)
	assert.ElementsMatch(t, append(times(4, game.Zealot), game.Gateway), result.Types())
	assert.LessOrEqual(t, result.Finish, int32(6000+1800))
}

func TestArmyAreaFavoursEarlyUnits(t *testing.T) {
	firstUnit := func(objective search.Objective) (int32, int32) {
		r := &search.Request{Model: sim.Classic(), From: sim.Start(game.Terran), Objective: objective, Units: types{game.Marine}, Horizon: 8000}
		result := solve(t, r, ample)
		var area int32
		for _, step := range result.Steps {
			if step.Type == game.Marine {
				area += r.Horizon - step.End
			}
		}
		return result.ArmyValue, area
	}
	value, smallerArea := firstUnit(search.Army)
	smallerValue, area := firstUnit(search.ArmyArea)
	assert.Greater(t, value, smallerValue)
	assert.Greater(t, area, smallerArea)
}

func TestTheBestResponseKeepsUpWithARush(t *testing.T) {
	model := sim.Classic()
	rush, err := sim.Run(&model, sim.Start(game.Zerg), slices.Concat(times(5, game.Drone), types{game.SpawningPool, game.Drone, game.Overlord}, times(3, game.Zergling)))
	require.NoError(t, err)
	worstDeficit := func(enemy []sim.Step) (worst int32) {
		r := &search.Request{Model: model, From: sim.Start(game.Terran), Objective: search.Army, Units: types{game.Marine}, Horizon: 9000, Enemy: enemy}
		ours := solve(t, r, ample).Steps
		for i, theirs := range rush[8:] {
			lead := int32(50 * (i + 1))
			for _, step := range ours {
				if step.Type == game.Marine && step.End <= theirs.End {
					lead -= 50
				}
			}
			worst = max(worst, lead)
		}
		return worst
	}
	assert.EqualValues(t, 150, worstDeficit(nil), "left alone, the army comes after the rush")
	assert.Zero(t, worstDeficit(rush))
}

func TestOnlyTheChosenUnitsAreValued(t *testing.T) {
	r := &search.Request{Model: sim.Classic(), From: sim.Start(game.Protoss), Objective: search.Army, Units: types{game.Archon}, Horizon: 11_000}
	result := solve(t, r, ample)
	assert.Greater(t, count(result, game.Archon), int32(3))
	assert.Equal(t, 2*count(result, game.Archon), count(result, game.HighTemplar))
	assert.Equal(t, 400*count(result, game.Archon), result.ArmyValue)
}

func TestACappedHolderIsEnlargedBeforeItIsOverfilled(t *testing.T) {
	r := fromStart(search.Fastest, want(game.Scarab, 10))
	r.Limits.Caps = []search.Cap{{Type: game.Reaver, Max: 1}}
	result := solve(t, r, ample)
	upgraded := result.Steps[slices.Index(result.Types(), game.ReaverCapacity)].End
	scarabs := slices.DeleteFunc(result.Steps, func(step sim.Step) bool { return step.Type != game.Scarab })
	assert.GreaterOrEqual(t, scarabs[5].Start, upgraded)
	assert.Positive(t, result.LowerBound)
}

// Its first sketch aims at the tech chain alone, makes no Drones, and takes five times too long.
func TestAShortSearchRecoversFromAnAimThatLeavesNoRoomForWorkers(t *testing.T) {
	const bestKnown = 8328
	assert.Less(t, solve(t, fromStart(search.Fastest, want(game.Mutalisk, 12)), 16_000).Finish, int32(bestKnown*115/100))
}
