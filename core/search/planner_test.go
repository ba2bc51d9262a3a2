package search_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

func TestEveryTypeCanBePlannedFromTheStart(t *testing.T) {
	for _, race := range game.Races {
		for i, target := range makeable(race) {
			for _, objective := range []search.Objective{search.Fastest, search.Economy} {
				r := fromStart(objective, want(target, target.MaxLevel()))
				r.Model = models[i%2]
				solve(t, r, 3000)
			}
		}
	}
}

func TestThereIsALegalPlanBeforeAnySearch(t *testing.T) {
	for _, goal := range []search.Goal{
		{want(game.Dragoon, 50), want(game.Carrier, 6), want(game.Probe, 64)},
		{want(game.Marine, 100), want(game.SiegeTank, 20), want(game.SCV, 60)},
		{want(game.Zergling, 160), want(game.Lurker, 30), want(game.Drone, 60)},
	} {
		result := solve(t, fromStart(search.Economy, goal...), 0)
		assert.Zero(t, result.Work)
	}
}

// randomLiveRequest has anything in its position: losses, work in progress, lifted buildings, over-supply.
func randomLiveRequest(random *rand.Rand) *search.Request {
	race := game.Races[random.IntN(3)]
	all := makeable(race)
	from := position(race, random.Int32N(4)*random.Int32N(500), random.Int32N(2)*random.Int32N(400))
	from.FreeSites = random.Int32N(4) - 1
	from.Things = slices.DeleteFunc(from.Things, func(sim.Thing) bool { return random.IntN(8) == 0 })
	for range random.IntN(60) {
		thing := sim.Thing{Type: all[random.IntN(len(all))]}
		switch random.IntN(12) {
		case 0, 1, 2, 3:
			thing.Type = race.Worker()
		case 4:
			thing.DoneAt = from.Frame + random.Int32N(2000)
		case 5:
			thing.BusyUntil = []int32{from.Frame + random.Int32N(2000), sim.Never}[random.IntN(2)]
		}
		if thing.Type.Kind() == game.UnitKind || from.Counts()[thing.Type] == 0 {
			from.Things, from.SupplyUsed = append(from.Things, thing), from.SupplyUsed+thing.Type.SupplyUsed()
		}
	}
	from.SupplyUsed += random.Int32N(8) / 7 * random.Int32N(400)
	r := &search.Request{Model: models[random.IntN(2)], From: from, Objective: search.Objective(random.IntN(2)), Seed: random.Uint32()}
	for range 1 + random.IntN(3) {
		item := want(all[random.IntN(len(all))], 1)
		if item.Type.Kind() == game.UnitKind {
			item.Count += random.Int32N(6)
		}
		item.Priority, item.Deadline = random.Int32N(8)/7, random.Int32N(8)/7*(from.Frame+random.Int32N(5000))
		r.Goal = append(r.Goal, item)
	}
	if random.IntN(4) == 0 {
		r.Limits = search.Limits{NoExpansion: true, Caps: []search.Cap{{Type: all[random.IntN(len(all))]}, {Type: race.Worker(), Max: 12}}}
	}
	if random.IntN(4) == 0 {
		r.Hint = randomOpening(random, &r.Model, race, 6)
	}
	if army := all[random.IntN(len(all))]; army.IsArmy() {
		r.Objective, r.Units, r.Horizon = search.Army+search.Objective(random.IntN(2)), types{army}, from.Frame+1+random.Int32N(6000)
	}
	r.ManageGas = random.IntN(4) == 0
	return r
}

func TestLivePositionsGetALegalPlanOrAReason(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var planned int
	for range 1200 {
		r := randomLiveRequest(random)
		result, err := search.Plan(r, search.Budget{Work: 20_000})
		require.NoError(t, err)
		if result.Status == search.Infeasible {
			require.NotEmpty(t, result.Reason)
			continue
		}
		checkResult(t, r, result)
		planned++
	}
	assert.Greater(t, planned, 800)
}

func TestAReusedPlannerAnswersAsANewOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var reused search.Planner
	for range 150 {
		r := randomLiveRequest(random)
		var fresh search.Planner
		for _, p := range []*search.Planner{&reused, &fresh} {
			require.NoError(t, p.Start(r))
			p.Improve(search.Budget{Work: 40_000})
		}
		require.Equal(t, fresh.Result(), reused.Result())
	}
}

func TestImpossibleGoalsGiveTheirReason(t *testing.T) {
	noSites := position(game.Terran, 0, 0)
	noSites.FreeSites = 0
	for _, c := range []struct {
		from   *sim.Position
		goal   search.GoalItem
		caps   []search.Cap
		reason string
	}{
		{sim.Start(game.Protoss), want(game.Marine, 1), nil, "Marine is a Terran type"},
		{sim.Start(game.Protoss), want(game.Zealot, 99), nil, "needs 202 supply"},
		{sim.Start(game.Protoss), want(game.GroundWeapons, 4), nil, "no level 4"},
		{sim.Start(game.Zerg), want(game.Larva, 9), nil, "cannot be made"},
		{sim.Start(game.Zerg), want(game.InfestedTerran, 1), nil, "Infested Command Center cannot be made"},
		{noSites, want(game.Refinery, 2), nil, "no free geyser"},
		{without(position(game.Protoss, 40, 0), game.Probe), want(game.Zealot, 1), nil, "no income"},
		{without(without(position(game.Terran, 900, 0), game.SCV), game.CommandCenter), want(game.Marine, 1), nil, "no worker"},
		{sim.Start(game.Protoss), want(game.Zealot, 1), []search.Cap{{Type: game.Gateway}}, "Gateway, which is capped at 0"},
		{sim.Start(game.Terran), want(game.Marine, 20), []search.Cap{{Type: game.SupplyDepot, Max: 1}, {Type: game.CommandCenter, Max: 1}}, "supply"},
	} {
		r := &search.Request{Model: sim.Classic(), From: c.from, Goal: search.Goal{c.goal}, Limits: search.Limits{Caps: c.caps}}
		result, err := search.Plan(r, search.Budget{Work: 1000})
		require.NoError(t, err)
		assert.Equal(t, search.Infeasible, result.Status, c.reason)
		assert.Contains(t, result.Reason, c.reason)
		assert.Empty(t, result.Steps)
	}
}

func TestHardButPossibleGoalsAreNotCalledImpossible(t *testing.T) {
	nearCap := func(supply int32) *sim.Position {
		return position(game.Zerg, 0, 0, times(int(supply)-8, game.Zergling)...)
	}
	lifted := position(game.Terran, 0, 0)
	lifted.Things = append(lifted.Things, sim.Thing{Type: game.Barracks, BusyUntil: sim.Never})
	oneDrone := without(position(game.Zerg, 200, 0), game.Drone)
	oneDrone.Things, oneDrone.SupplyUsed = append(oneDrone.Things, sim.Thing{Type: game.Drone}), 2
	for name, r := range map[string]search.Request{
		"no workers, but a bank":   {From: without(position(game.Protoss, 50, 0), game.Probe), Goal: search.Goal{want(game.Dragoon, 2)}},
		"the bank alone":           {From: without(without(position(game.Protoss, 200, 0, game.Gateway, game.Pylon), game.Probe), game.Nexus), Goal: search.Goal{want(game.Zealot, 2)}},
		"no depot":                 {From: without(position(game.Terran, 450, 0), game.CommandCenter), Goal: search.Goal{want(game.Vulture, 2)}},
		"one Drone":                {From: oneDrone, Goal: search.Goal{want(game.Hydralisk, 2)}},
		"over supply":              {From: position(game.Protoss, 0, 0, times(20, game.Zealot)...), Goal: search.Goal{want(game.Zealot, 21)}},
		"a lifted producer":        {From: lifted, Goal: search.Goal{want(game.Marine, 1)}},
		"gas at the cap":           {From: nearCap(374), Goal: search.Goal{want(game.Ultralisk, 3), want(game.Drone, 5)}},
		"buildings free supply":    {From: nearCap(398), Goal: search.Goal{want(game.Hatchery, 2), want(game.Drone, 5), want(game.Extractor, 1)}},
		"research at a Hive alone": {From: without(position(game.Zerg, 0, 0, game.Hive), game.Hatchery), Goal: search.Goal{want(game.Antennae, 1)}},
	} {
		t.Run(name, func(t *testing.T) {
			r.Model = sim.Classic()
			if name == "research at a Hive alone" {
				r.From.Things[len(r.From.Things)-1].Base = sim.StandardBase
			}
			solve(t, &r, 5000)
			r.Model = sim.Realistic()
			solve(t, &r, 5000)
		})
	}
}

func TestBadRequestsAreErrors(t *testing.T) {
	for message, spoil := range map[string]func(*search.Request){
		"no position":       func(r *search.Request) { r.From = nil },
		"unknown objective": func(r *search.Request) { r.Objective = 9 },
		"unknown type":      func(r *search.Request) { r.Goal[0].Type = 255 },
		"between 0 and 400": func(r *search.Request) { r.Goal[0].Count = -1 },
		"deadline":          func(r *search.Request) { r.Goal[0].Deadline = -1 },
		"256 items":         func(r *search.Request) { r.Goal = slices.Repeat(r.Goal, 257) },
		"reserve":           func(r *search.Request) { r.Limits.ReserveGas = -5 },
		"needs a horizon":   func(r *search.Request) { r.Objective = search.Army },
		"in the opening":    func(r *search.Request) { r.Opening = types{game.Dragoon} },
		"model":             func(r *search.Request) { r.Model = sim.Model{} },
	} {
		r := fromStart(search.Economy, want(game.Zealot, 1))
		spoil(r)
		_, err := search.Plan(r, search.Budget{Work: 1})
		assert.ErrorContains(t, err, message)
	}
}

func TestAPlannerWithNoRequestHasNoPlan(t *testing.T) {
	var p search.Planner
	assert.True(t, p.Improve(search.Budget{Work: 100}))
	assert.Equal(t, search.Infeasible, p.Result().Status)
}

func mixedGoal(objective search.Objective) *search.Request {
	return fromStart(objective, want(game.Vulture, 9), want(game.SiegeTank, 4), want(game.TankSiegeMode, 1))
}

func TestPausingChangesNothingAndMoreWorkIsNeverWorse(t *testing.T) {
	var p search.Planner
	require.NoError(t, p.Start(mixedGoal(search.Fastest)))
	finishes := []int32{p.Result().Finish}
	for range 100 {
		p.Improve(search.Budget{Work: 1777})
		finishes = append(finishes, p.Result().Finish)
	}
	assert.Equal(t, solve(t, mixedGoal(search.Fastest), 177_700), p.Result())
	slices.Reverse(finishes)
	assert.IsNonDecreasing(t, finishes)
	assert.Less(t, finishes[0], finishes[100])
}

func TestAHintIsNeverLost(t *testing.T) {
	good := solve(t, mixedGoal(search.Fastest), 200_000)
	warm := mixedGoal(search.Fastest)
	warm.Hint = good.Types()
	assert.Equal(t, good.Finish, solve(t, warm, 0).Finish)

	warm.Hint = append(types{game.Zealot, game.Battlecruiser}, warm.Hint...)
	assert.Equal(t, good.Finish, solve(t, warm, 0).Finish, "steps that do not fit are left out")
}

func TestThreadsRepeatAndDoNoWorseThanOne(t *testing.T) {
	budget := search.Budget{Work: 40_000, Threads: 4}
	first, err := search.Plan(mixedGoal(search.Fastest), budget)
	require.NoError(t, err)
	again, err := search.Plan(mixedGoal(search.Fastest), budget)
	require.NoError(t, err)
	assert.Equal(t, first, again)
	assert.LessOrEqual(t, first.Finish, solve(t, mixedGoal(search.Fastest), budget.Work).Finish)
}

func TestSearchingAllocatesNothingOnceWarm(t *testing.T) {
	var p search.Planner
	for _, r := range []*search.Request{mixedGoal(search.Fastest), mixedGoal(search.Economy), fromStart(search.Fastest, want(game.Zealot, 4))} {
		plan := func() {
			require.NoError(t, p.Start(r))
			p.Improve(search.Budget{Work: 100_000})
		}
		plan()
		plan()
		assert.Zero(t, testing.AllocsPerRun(6, plan))
	}
}

// The plans pin the search: they must be these on every platform, and a change that moves them says so.
func TestAWorkBudgetGivesTheSamePlanEverywhere(t *testing.T) {
	economy := mixedGoal(search.Economy)
	economy.Model = sim.Realistic()
	assert.Equal(t, []int64{7966, 12312}, []int64{solve(t, mixedGoal(search.Fastest), 25_000).Cost, solve(t, economy, 25_000).Cost})
}
