package production_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/play"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/search"
	"quartermaster/core/strategy"
)

func TestQueueEmptyFiresOnceTheOpeningHasRunToItsEnd(t *testing.T) {
	m := newMatch(t, game.Protoss, 50, 0, nil, withOpening(t, game.Protoss, "4 x Probe", "Pylon", "Gateway", "Zealot"))
	m.playUntil("a trigger", func() bool { return len(m.events(production.EventTrigger)) > 0 })
	assert.Equal(t, []string{"trigger: queue empty"}, m.lines(production.EventTrigger))
	assert.Equal(t, append(times(4, game.Probe), game.Pylon, game.Gateway, game.Zealot), m.ordered()[:7])
	assert.Len(t, m.events(production.EventReplan), 1)
	assert.Equal(t, queue.FromPlan, m.Manager.Items()[0].Origin)
}

func TestQueueEmptyFiresOncePerEmptying(t *testing.T) {
	m := newMatch(t, game.Protoss, 500, 0, nil)
	m.setGoal(things{game.Probe: 4})
	m.play(500)
	assert.Equal(t, 1, m.fired(production.QueueEmpty))
	for _, blocking := range []bool{true, false} {
		before := m.fired(production.QueueEmpty)
		m.queueFirst(game.Probe, blocking)
		m.play(500)
		assert.Equal(t, before+1, m.fired(production.QueueEmpty))
	}
}

func TestThePlanAfterOneThatOnlyWaitsBeginsEarly(t *testing.T) {
	file, err := strategy.Parse("test", []byte(`{"Strategy": {"Strategies": {"S": {
		"Race": "Protoss", "Expand": false, "Goal": [{"Add": {"Zealot": 1}, "Total": {"Arbiter": 1}}]
	}}}}`))
	require.NoError(t, err)
	m := newMatch(t, game.Protoss, 5000, 5000, things{game.Probe: 26, game.Pylon: 10, game.Gateway: 1}, func(c *play.Config) {
		c.Strategy = file.Strategies[0]
	})
	m.playUntil("the Arbiter", func() bool { return len(m.starts(game.Arbiter)) > 0 })
	assert.Greater(t, len(m.starts(game.Zealot)), 5, "one plan holds at most four")
	assert.Less(t, m.Arena.Frame(), int32(4*(900+71)+250), "the tech for it is not put off")
}

func TestAGoalThatIsLostAgainIsPlannedFor(t *testing.T) {
	m := newMatch(t, game.Protoss, 500, 0, things{game.Pylon: 1, game.Gateway: 1, game.Zealot: 1})
	m.setGoal(things{game.Zealot: 1})
	m.play(100)
	m.disturb(arena.Kill, game.Zealot, 0)
	m.play(60)
	assert.Len(t, m.starts(game.Zealot), 1)
}

func TestSupplyDeadlockDropsTheOpeningAndReplans(t *testing.T) {
	m := newMatch(t, game.Terran, 50, 0, nil, withOpening(t, game.Terran, "9 x SCV", "go aggressive"))
	m.playUntilThereAre(11, game.SCV)
	assert.Equal(t, "trigger: supply deadlock (SCV)", m.lines(production.EventTrigger)[0])
	assert.Equal(t, production.SupplyDeadlock, m.events(production.EventReplan)[0].Trigger)
	assert.Equal(t, []string{"drop go aggressive: a new plan replaces its build order"}, m.lines(production.EventDrop))
}

func TestSupplyDeadlockSeesHalfASupplyAsTooLittleForZerglings(t *testing.T) {
	m := newMatch(t, game.Zerg, 500, 0, things{game.SpawningPool: 1, game.Drone: 4, game.Zergling: 1})
	m.setBuildOrder(game.Zergling)
	m.playUntilThereAre(3, game.Zergling)
	assert.Equal(t, 1, m.fired(production.SupplyDeadlock))
}

func TestSupplyDeadlockDoesNotFire(t *testing.T) {
	for name, c := range map[string]struct {
		race  game.Race
		extra things
		order []game.MetaType
	}{
		"with a provider on its way":        {game.Protoss, things{game.Probe: 5}, list(game.Pylon, game.Probe)},
		"with a depot on its way":           {game.Terran, things{game.SCV: 6}, list(game.CommandCenter, game.SCV)},
		"with a Drone about to be building": {game.Zerg, things{game.Drone: 5}, list(game.SpawningPool, game.Drone)},
		"for an item that takes none":       {game.Terran, things{game.SCV: 9}, list(game.Barracks)},
		"at the cap":                        {game.Protoss, things{game.Pylon: 25, game.Zealot: 98}, list(game.Probe)},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, c.race, 500, 0, c.extra)
			m.setBuildOrder(c.order...)
			m.play(2500)
			assert.Zero(t, m.fired(production.SupplyDeadlock))
			assert.Empty(t, m.queued())
		})
	}
}

func TestCriticalLossFiresForABuildingOrAWorker(t *testing.T) {
	for _, lost := range list(game.SCV, game.Barracks, game.SupplyDepot, game.MachineShop, game.Drone, game.Extractor, game.Probe, game.Assimilator) {
		m := newMatch(t, lost.Race(), 0, 0, nil)
		if lost == game.MachineShop {
			m.add(game.Factory, 1)
		}
		m.add(lost, 1)
		m.play(10)
		m.disturb(arena.Kill, lost, 0)
		m.play(1)
		assert.Contains(t, m.lines(production.EventTrigger), "trigger: critical loss ("+lost.Label()+")")
	}
}

func TestCriticalLossFiresForAnUnfinishedBuilding(t *testing.T) {
	m := newMatch(t, game.Protoss, 100, 0, nil)
	m.setBuildOrder(game.Pylon)
	m.play(200)
	m.disturb(arena.Kill, game.Pylon, 0)
	m.play(1)
	assert.Equal(t, 1, m.fired(production.CriticalLoss))
}

func TestCriticalLossDoesNotFire(t *testing.T) {
	unfinished := func(m *match) int32 {
		m.play(200)
		units := m.Arena.State().Units
		return units[len(units)-1].ID
	}
	for name, c := range map[string]struct {
		race   game.Race
		extra  things
		order  []game.MetaType
		happen func(*match)
	}{
		"for a soldier": {game.Terran, things{game.Marine: 1}, nil, func(m *match) { m.disturb(arena.Kill, game.Marine, 0) }},
		"for morphs": {
			game.Zerg, things{game.SpawningPool: 1, game.Drone: 2},
			list(game.Extractor, game.CreepColony, game.Lair, game.SunkenColony), func(*match) {},
		},
		"for a scout": {game.Protoss, nil, nil, func(m *match) { m.play(game.ScoutLeaves + 10); m.killWorker(game.Scouting) }},
		"for our cancel": {game.Protoss, nil, list(game.Pylon), func(m *match) {
			require.NoError(t, m.Manager.Cancel(unfinished(m)))
		}},
		"for the host's own cancel": {game.Terran, nil, list(game.SupplyDepot), func(m *match) {
			require.NoError(t, m.Arena.Issue(game.Order{ID: 999, Kind: game.OrderCancel, Unit: unfinished(m)}))
		}},
		"for a lift": {game.Terran, things{game.Factory: 1, game.MachineShop: 1}, nil, func(m *match) { m.disturb(arena.Lift, game.Factory, 0) }},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, c.race, 1000, 1000, c.extra, func(c *play.Config) { c.Arena.NoScout = false })
			m.setBuildOrder(c.order...)
			m.play(10)
			c.happen(m)
			m.play(2000)
			assert.Zero(t, m.fired(production.CriticalLoss))
			assert.Empty(t, m.queued())
			assert.Zero(t, m.Arena.Count(game.Pylon)+m.Arena.Count(game.SupplyDepot))
		})
	}
}

func TestLossesInQuickSuccessionReplanTwice(t *testing.T) {
	m := newMatch(t, game.Terran, 0, 0, things{game.SCV: 16, game.SupplyDepot: 3})
	m.setGoal(things{game.Marine: 20})
	m.play(100)
	for range 8 {
		m.disturb(arena.Kill, game.SCV, 0)
		m.play(10)
	}
	m.play(200)
	assert.Equal(t, 2, m.fired(production.CriticalLoss), "at the first loss, and after the last")
	assert.Len(t, m.events(production.EventReplan), 3)
}

func TestCloakFiresOnceAndBringsDetection(t *testing.T) {
	for race, detector := range map[game.Race]game.MetaType{game.Protoss: game.PhotonCannon, game.Terran: game.MissileTurret, game.Zerg: game.SporeColony} {
		m := newMatch(t, race, 1000, 0, things{race.Worker(): 4})
		m.play(10)
		m.disturb(arena.CloakedEnemy, game.Wraith, 50)
		m.play(100)
		m.disturb(arena.CloakedEnemy, game.Ghost, 50)
		m.playUntilThereAre(1, detector)
		assert.Equal(t, 1, m.fired(production.Cloak))
	}
}

func TestCloakFiresForWhatCanHideAndNotForWhatOnlyMight(t *testing.T) {
	for enemy, want := range map[game.MetaType]int{game.DarkTemplar: 1, game.Observer: 1, game.Lurker: 1, game.Wraith: 0, game.Ghost: 0, game.Zealot: 0} {
		m := newMatch(t, game.Protoss, 0, 0, nil)
		m.disturb(arena.VisibleEnemy, enemy, 0)
		m.play(10)
		assert.Equal(t, want, m.fired(production.Cloak), enemy)
	}
}

func TestTriggersThatAreOffFireOnlyByTheHostsHand(t *testing.T) {
	m := newMatch(t, game.Protoss, 500, 0, things{game.Probe: 6})
	all := []production.Trigger{production.QueueEmpty, production.SupplyDeadlock, production.CriticalLoss, production.Cloak}
	for _, trigger := range all {
		require.NoError(t, m.Manager.SetTrigger(trigger, false))
	}
	m.setGoal(things{game.Zealot: 30})
	m.setBuildOrder(game.Probe)
	m.play(200)
	m.disturb(arena.Kill, game.Probe, 0)
	m.disturb(arena.CloakedEnemy, game.DarkTemplar, 0)
	m.play(1500)
	assert.Empty(t, m.events(production.EventTrigger))
	assert.Equal(t, list(game.Pylon, game.Probe), m.ordered(), "the deadlock is still repaired")
	for _, trigger := range all {
		require.NoError(t, m.Manager.Trigger(trigger))
		m.play(1)
		assert.Equal(t, 1, m.fired(trigger))
	}
	assert.Len(t, m.events(production.EventReplan), 4)
}

func TestAReplanKeepsAndAllowsForTheHostsItems(t *testing.T) {
	m := newMatch(t, game.Protoss, 0, 0, things{game.Pylon: 2, game.Probe: 6})
	m.setBuildOrder(game.Forge)
	id := m.queueFirst(game.Gateway, false)
	m.setGoal(things{game.Zealot: 1})
	require.NoError(t, m.Manager.Trigger(production.CriticalLoss))
	m.play(1)
	assert.Equal(t, id, m.Manager.Items()[0].ID)
	assert.NotContains(t, m.queued(), game.Forge)
	m.playUntilThereAre(1, game.Zealot)
	assert.Len(t, m.starts(game.Gateway), 1)
	assert.Equal(t, game.Gateway, m.ordered()[0], "planned items do not starve it")
}

func TestATriggerWithNoGoalKeepsTheBuildOrder(t *testing.T) {
	for _, way := range []production.Planning{production.Search, production.NoPlanning} {
		m := newMatch(t, game.Protoss, 0, 0, nil, planning(way))
		if way == production.NoPlanning {
			m.setGoal(things{game.Zealot: 5})
		}
		m.setBuildOrder(game.Nexus)
		m.play(10)
		m.disturb(arena.Kill, game.Probe, 0)
		m.play(10)
		assert.Equal(t, 1, m.fired(production.CriticalLoss))
		assert.Equal(t, list(game.Nexus), m.queued())
	}
}

func TestAFileCanTurnSearchOffAndSetTheGasStaff(t *testing.T) {
	file, err := strategy.Parse("test", []byte(`{
		"Modules": {"UseBuildOrderSearch": false}, "Macro": {"WorkersPerRefinery": 2},
		"Strategy": {"Strategies": {"S": {"Race": "Terran", "OpeningBuildOrder": ["SCV", "Refinery"]}}}
	}`))
	require.NoError(t, err)
	m := newMatch(t, game.Terran, 500, 0, nil, func(c *play.Config) { c.Strategy = file.Strategies[0] })
	m.play(2000)
	assert.Equal(t, list(game.SCV, game.Refinery), m.ordered())
	assert.Equal(t, 1, m.fired(production.QueueEmpty))
	assert.Equal(t, []int32{2}, m.gasWorkers())
}

func TestTheHostIsAskedForAGoalAndNotInEveryFrame(t *testing.T) {
	m := newMatch(t, game.Protoss, 500, 0, nil, planning(production.AskForGoal))
	var asked int
	m.Observe = func(_ *game.State, result production.Result) {
		if result.Wants == production.WantsGoal {
			asked++
			require.NoError(t, m.Manager.SetGoal(search.Goal{{Type: game.Probe, Count: int32(2 + asked)}}))
		}
	}
	m.play(96)
	assert.Equal(t, 2, asked, "the first two goals are met already")
	m.play(10)
	assert.Len(t, m.starts(game.Probe), 1)
}

func TestTheHostsPlannerReplacesSearch(t *testing.T) {
	m := newMatch(t, game.Protoss, 0, 0, nil, planning(production.AskForPlan))
	var asked int
	m.Observe = func(_ *game.State, result production.Result) {
		if result.Wants == production.WantsPlan {
			asked++
			require.NoError(t, m.Manager.SetPlan(queue.Items(game.Pylon, game.Probe)))
		}
	}
	m.play(10)
	m.queueFirst(game.Nexus, true)
	m.disturb(arena.Kill, game.Probe, 0)
	m.play(10)
	assert.Equal(t, 2, asked)
	assert.Equal(t, list(game.Nexus, game.Pylon, game.Probe), m.queued())
	assert.Zero(t, m.Manager.Plan().Work)
}

func TestProductionGoesOnWhileASearchRunsAndNothingIsMadeTwice(t *testing.T) {
	m := newMatch(t, game.Terran, 300, 0, things{game.SCV: 8, game.SupplyDepot: 2, game.Barracks: 2}, func(c *play.Config) {
		c.Options.FrameWork, c.Options.PlanWork = 300, 300*2000
	})
	m.setGoal(things{game.Marine: 10, game.Academy: 1})
	m.play(1)
	assert.NotEmpty(t, m.ordered())
	m.play(600)
	assert.True(t, m.Manager.Plan().Searching)
	m.playUntilThereAre(10, game.Marine)
	m.play(2000)
	assert.Len(t, m.starts(game.Marine), 10)
	assert.Len(t, m.starts(game.Academy), 1)
}

func TestAGoalPastTheCapLeavesRoomForWorkers(t *testing.T) {
	m := newMatch(t, game.Protoss, 50, 0, nil)
	m.setGoal(things{game.Dragoon: 200})
	m.play(14_000)
	assert.Greater(t, m.Arena.Stats().Workers, int32(30))
	assert.Greater(t, m.Arena.Stats().ArmyValue, int32(4000))
}

func TestWhatCannotBeHadIsLeftOutOfTheGoal(t *testing.T) {
	m := newMatch(t, game.Protoss, 5000, 0, things{game.Pylon: 25, game.Zealot: 94, game.Gateway: 2}, func(c *play.Config) {
		c.Options.Limits.Caps = []search.Cap{{Type: game.Forge}}
	})
	m.setGoal(things{game.Zealot: 120, game.PhotonCannon: 1})
	m.play(4000)
	assert.Equal(t, int32(game.MaxSupply), m.Arena.State().SupplyUsed)
	assert.Equal(t, []string{"drop Photon Cannon: no plan reaches it"}, m.lines(production.EventDrop))
}
