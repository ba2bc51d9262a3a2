package strategy

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/game"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// position is the start of a game with more finished things, written as entries.
func position(t testing.TB, race game.Race, entries ...string) *sim.Position {
	t.Helper()
	p := sim.Start(race)
	for _, entry := range entries {
		steps, err := ParseEntry(entry)
		require.NoError(t, err)
		for _, step := range steps {
			thing := sim.Thing{Type: step.Type}
			if step.Type.Is(game.IsDepot) {
				thing.Base = sim.StandardBase
			}
			p.Things, p.SupplyUsed = append(p.Things, thing), p.SupplyUsed+step.Type.SupplyUsed()
		}
	}
	return p
}

func totals(goal search.Goal) string {
	words := make([]string, len(goal))
	for i, item := range goal {
		words[i] = fmt.Sprintf("%s %d", item.Type.Label(), item.Count)
	}
	return strings.Join(words, ", ")
}

func requireWithinCap(t testing.TB, p *sim.Position, goal search.Goal) {
	t.Helper()
	have, supply := p.Counts(), int32(0)
	for _, item := range goal {
		missing := item.Count - have.Total(item.Type)
		require.Positive(t, missing)
		supply += missing * item.Type.SupplyUsed()
	}
	require.LessOrEqual(t, supply, max(0, game.MaxSupply-p.SupplyUsed), totals(goal))
}

func TestBuiltInRulesAreSound(t *testing.T) {
	f := mustParse(t, string(defaultsFile))
	assert.Empty(t, f.Warnings)
	assert.Len(t, f.Strategies, 13)
	for _, s := range f.Strategies {
		assert.Empty(t, s.Problems)
	}
}

func TestUAlbertaBotsStrategiesKeepTheirGoals(t *testing.T) {
	for _, c := range []struct{ name, has, want string }{
		{"Protoss_ZealotRush", "3 x zealot", "Zealot 11"},
		{"Protoss_ZealotRush", "2 x nexus", "Zealot 8, Dragoon 4, Observer 1"},
		{"Protoss_DragoonRush", "dragoon", "Dragoon 7"},
		{"Protoss_DTRush", "nexus", "Dark Templar 2, Dragoon 4"},
		{"Protoss_Drop", "probe", "Zealot 4, Shuttle 1"},
		{"Protoss_Drop", "zealot", "Zealot 9"},
		{"Terran_MarineRush", "5 x marine", "Marine 13"},
		{"Terran_MarineRush", "6 x marine", "Marine 14, Engineering Bay 1"},
		{"Terran_4RaxMarines", "6 x marine", "Marine 14"},
		{"Terran_VultureRush", "9 x vulture", "Vulture 17, " + game.TankSiegeMode.Label() + " 1, Siege Tank 4"},
		{"Terran_TankPush", "siege mode", "Goliath 6, Siege Tank 6"},
		{"Zerg_ZerglingRush", "zergling", "Zergling 7"},
		{"Zerg_9Pool", "drone", "Zergling 6, Hydralisk 4, Drone 9"},
		{"Zerg_2HatchHydra", "drone", "Hydralisk 8, Drone 9, Grooved Spines 1"},
		{"Zerg_3HatchMuta", "drone", "Mutalisk 12, Drone 9"},
		{"Zerg_3HatchScourge", "40 x scourge", "Scourge 52, Drone 8"},
		{"Zerg_3HatchScourge", "41 x scourge", "Hydralisk 12, Drone 8"},
	} {
		race, err := game.ParseRace(strings.Split(c.name, "_")[0])
		require.NoError(t, err)
		assert.Equal(t, c.want, totals(New(c.name, race, nil).Goal(position(t, race, c.has), &Intel{})), c.name)
	}
}

func TestConditions(t *testing.T) {
	p := position(t, game.Zerg, "3 x zergling", "hive")
	p.Frame, p.Gas = 9000, 30
	p.Things = append(p.Things, sim.Thing{Type: game.Spire, DoneAt: 9001})
	intel := &Intel{IdleWorkers: 2}
	intel.Enemies[game.Wraith] = 1
	for text, want := range map[string]bool{
		"Zerglings == 3": true, "zergling>3": false, "Lair": true, "no lair": false, "bases = 2": true,
		"spire": true, "finished spire": false, "time >= 6:00": true, "time < 9000": false,
		"workers != 4": false, "supply = 6": true, "minerals <= 50 and gas < 30": false, "patches = 18": true,
		"cloak or Idle_Workers > 1": true, "not cloak": true, "enemy wraith": true, "enemy zealot": false,
		"lair or cloak and gas > 99": true,
	} {
		c, err := parseCondition(text, game.Zerg)
		require.NoError(t, err, text)
		assert.Equal(t, want, c.holds(survey(p, intel)), text)
	}
}

func TestRulesForOneTypeMerge(t *testing.T) {
	s := only(t, `{"Race": "Terran", "Goal": [
		{"Add": {"Medic": 1, "Marine": 4}, "By": "7:00"}, {"Total": {"Marine": 3}, "Priority": 2, "By": 100},
		{"Total": {"Marine": 1}, "Priority": 9}]}`)
	assert.Equal(t, search.Goal{
		{Type: game.Marine, Count: 5, Priority: 2, Deadline: 100}, {Type: game.Medic, Count: 1, Deadline: 10000},
	}, s.Goal(position(t, game.Terran, "marine"), &Intel{}))
}

func TestRoundsMultiplyOnlyAddedArmy(t *testing.T) {
	s := only(t, `{"Race": "Terran", "Goal": {"Add": {"Marine": 4, "SCV": 2, "Bunker": 1}, "Total": {"Medic": 2}}}`)
	assert.Equal(t, "Marine 13, SCV 6, Bunker 1, Medic 2", totals(s.Goal(position(t, game.Terran, "marine"), &Intel{Rounds: 3})))
}

func TestDetectionComesFirstAgainstCloak(t *testing.T) {
	for race, want := range map[game.Race]string{
		game.Protoss: "Photon Cannon 2, Observer 1", game.Terran: "Missile Turret 2, Comsat Station 1", game.Zerg: "Spore Colony 1",
	} {
		s := only(t, fmt.Sprintf(`{"Race": %q, "Goal": {"Add": {"workers": 1}, "Priority": 1000}}`, race))
		assert.Equal(t, want+", "+race.Worker().Label()+" 5", totals(s.Goal(sim.Start(race), &Intel{Cloak: true})))
	}
}

func TestAHostsGoalGainsDetectionAndFitsTheCap(t *testing.T) {
	goal := search.Goal{
		{Type: game.Drone, Count: 2}, {Type: game.Carapace, Count: 7}, {Type: game.Larva, Count: 1},
		{Type: game.Hydralisk, Count: math.MaxInt32, Priority: math.MaxInt32}, {Type: game.Queen, Count: 1},
	}
	amended := New("", game.Terran, nil).Amend(sim.Start(game.Zerg), &Intel{Cloak: true}, goal)
	assert.Equal(t, "Spore Colony 1, Hydralisk 196, Drone 2, Carapace 3, Larva 1", totals(amended))
}

func TestARuleForMoreThanTheCapLeavesRoomForWorkers(t *testing.T) {
	for _, race := range game.Races {
		s := only(t, fmt.Sprintf(`{"Race": %q, "Goal": {"Total": {%q: 400}}}`, race, basicUnits[race]))
		army := s.Goal(sim.Start(race), &Intel{}).Counts()[basicUnits[race]] * basicUnits[race].SupplyUsed()
		assert.InDelta(t, 2*165, army, 2*15, race)
	}
}

func TestAStrategysRulesOverrideItsRacesAndThoseTheDefaults(t *testing.T) {
	f := mustParse(t, `{"RaceRules": {"Terran": {"Goal": {"Add": {"Ghost": 1}}, "Detection": []}}, "Strategies": {
		"Terran_MarineRush": {"Race": "Terran"}, "Own": {"Race": "Terran", "Goal": {"Add": {"Medic": 1}}}}}`)
	assert.Equal(t, "Ghost 1", totals(f.Strategies[0].Goal(sim.Start(game.Terran), &Intel{Cloak: true})))
	assert.Equal(t, "Medic 1", totals(f.Strategies[1].Goal(sim.Start(game.Terran), &Intel{Cloak: true})))
}

func TestExpandsOneBaseAtATimeWhileSitesLast(t *testing.T) {
	s, p := New("Terran_4RaxMarines", game.Terran, nil), sim.Start(game.Terran)
	const stays, expands = "Marine 8", "Command Center 2, SCV 14, Marine 8"
	assert.Equal(t, expands, totals(s.Goal(p, &Intel{IdleWorkers: 11})))
	p.Frame = 8571
	assert.Equal(t, stays, totals(s.Goal(p, &Intel{})))
	p.Frame++
	assert.Equal(t, expands, totals(s.Goal(p, &Intel{})))
	assert.Equal(t, stays, totals(only(t, `{"Race": "Terran", "Expand": false, "Goal": {"Add": {"Marine": 8}}}`).Goal(p, &Intel{})))
	p.FreeSites = 0
	assert.Equal(t, stays, totals(s.Goal(p, &Intel{})))
	p.FreeSites, p.Minerals = 5, 4000
	p.Things = append(p.Things, sim.Thing{Type: game.CommandCenter, DoneAt: 9999})
	assert.Equal(t, stays, totals(s.Goal(p, &Intel{})))
}

func TestAStrategyWithNothingToAskCarriesOnWithItsArmy(t *testing.T) {
	for body, want := range map[string]string{
		`{"Race": "Terran"}`: "SCV 8, Marine 6",
		`{"OpeningBuildOrder": ["4 x marine", "2 x medic", "dropship"]}`: "SCV 8, Marine 4, Medic 2",
		`{"OpeningBuildOrder": ["4 x zergling", "spire"]}`:               "Drone 8, Zergling 6, Mutalisk 1",
		`{"Race": "Protoss", "OpeningGroup": "dark templar"}`:            "Probe 8, Dark Templar 3",
		`{"Race": "Protoss", "Goal": {"Total": {"Probe": 4}}}`:           "Probe 8, Zealot 3",
	} {
		s := only(t, body)
		assert.Equal(t, want, totals(s.Goal(sim.Start(s.Race), &Intel{})), body)
	}
}

func TestGoalsAskOnlyForWhatCanExist(t *testing.T) {
	s := only(t, `{"Race": "Protoss", "Goal": {"Add": {"Zealot": 9, "Dragoon": 9, "Probe": 99, "Assimilator": 3, "Scarab": 9, "Interceptor": 1}}}`)
	assert.Equal(t, "Zealot 9, Dragoon 9, Probe 25, Assimilator 1, Scarab 5", totals(s.Goal(position(t, game.Protoss, "reaver"), &Intel{})))
	assert.Equal(t, "Zealot 1, Dragoon 1, Probe 6, Assimilator 1", totals(s.Goal(position(t, game.Protoss, "95 x corsair"), &Intel{})))
	full := position(t, game.Protoss, "98 x corsair", "assimilator", "3 x ground armor")
	assert.Equal(t, "Ground Weapons 1, Plasma Shields 1", totals(s.Goal(full, &Intel{})))
	assert.Equal(t, "Photon Cannon 2", totals(s.Goal(full, &Intel{Cloak: true})))
}

func TestEveryGoalCanBePlannedUpToAndPastTheSupplyCap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	types := slices.DeleteFunc(slices.Collect(game.All()), func(t game.MetaType) bool { return !t.Makeable() })
	for range 600 {
		wanted, other := types[random.IntN(len(types))], types[random.IntN(len(types))]
		race := wanted.Race()
		if other.Race() != race {
			other = race.Worker()
		}
		count := 1
		if wanted.Kind() == game.UnitKind && !wanted.Is(game.IsBuilding) {
			count += random.IntN(20)
		}
		s := only(t, fmt.Sprintf(`{"Race": %q, "Goal": [{"Add": {%q: %d}}, {"Add": {%q: 1}}]}`, race, wanted, count, other))
		army := (296 + random.IntN(90)) / int(basicUnits[race].SupplyUsed())
		p := position(t, race, "12 x "+race.Worker().Label(), fmt.Sprintf("%d x %s", army, basicUnits[race]))
		p.Frame, p.FreeSites = random.Int32N(20_000), random.Int32N(3)
		goal := s.Goal(p, &Intel{Cloak: random.IntN(2) == 0})
		require.NotEmpty(t, goal)
		requireWithinCap(t, p, goal)
		result, err := search.Plan(&search.Request{Model: sim.Realistic(), From: p, Goal: goal}, search.Budget{Work: 1})
		require.NoError(t, err)
		assert.NotEqual(t, search.Infeasible, result.Status, "%s at supply %d: %s", totals(goal), p.SupplyUsed, result.Reason)
	}
}

func BenchmarkGoal(b *testing.B) {
	s, p := New("", game.Terran, nil), position(b, game.Terran, "60 x scv", "100 x marine", "20 x supply depot")
	intel := &Intel{Cloak: true}
	for b.Loop() {
		s.Goal(p, intel)
	}
}
