package sim_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

type totals = map[game.MetaType]int32

// campaigns are goals that follow one another, so all but the first are planned in the thick of a game.
var campaigns = [][]totals{
	{{game.Dragoon: 6, game.SingularityCharge: 1}, {game.Nexus: 2, game.Dragoon: 14, game.Observer: 2}, {game.Archon: 2, game.Zealot: 12, game.PsionicStorm: 1}},
	{{game.Zealot: 8}, {game.Reaver: 2, game.Shuttle: 1, game.Scarab: 5}, {game.Carrier: 4, game.Interceptor: 16}},
	{{game.Nexus: 2, game.Probe: 24, game.Zealot: 2}, {game.DarkTemplar: 4, game.Corsair: 3}, {game.Nexus: 3, game.Dragoon: 16, game.GroundWeapons: 2}},
	{{game.Marine: 12, game.Medic: 2, game.StimPacks: 1}, {game.CommandCenter: 2, game.SiegeTank: 3, game.Marine: 24}, {game.ScienceVessel: 2, game.Marine: 48}},
	{{game.Vulture: 6, game.SpiderMines: 1}, {game.SiegeTank: 6, game.Goliath: 4}, {game.Battlecruiser: 2}},
	{{game.CommandCenter: 2, game.SCV: 24, game.Marine: 4}, {game.Wraith: 6, game.CloakingField: 1}, {game.CommandCenter: 3, game.Goliath: 12, game.VehicleWeapons: 2}},
	{{game.Zergling: 16, game.MetabolicBoost: 1}, {game.Mutalisk: 9}, {game.Guardian: 4, game.Zergling: 40}},
	{{game.Hydralisk: 10, game.GroovedSpines: 1}, {game.Lurker: 4, game.Hydralisk: 16}, {game.Ultralisk: 4, game.Defiler: 1}},
	{{game.Hatchery: 3, game.Drone: 20, game.Zergling: 6}, {game.Mutalisk: 11, game.Scourge: 4}, {game.Hydralisk: 30, game.MissileAttacks: 1}},
}

func goalOf(wanted totals) (goal search.Goal) {
	for t := range game.All() {
		if wanted[t] > 0 {
			goal = append(goal, search.GoalItem{Type: t, Count: wanted[t]})
		}
	}
	return goal
}

func raceOf(wanted totals) game.Race { return goalOf(wanted)[0].Type.Race() }

func percentOff(got, want int32) float64 { return 100 * float64(got-want) / float64(want) }

// finishInArena plays steps to their end, and returns the frame from which the goal held.
func finishInArena(t *testing.T, a *arena.Arena, steps []sim.Step, goal totals) (finish int32) {
	p := newPlayer(a, steps)
	for met := false; p.next < len(steps) || !met; {
		p.playFrame()
		met = true
		for wanted, count := range goal {
			var have int32
			for _, form := range wanted.Family() {
				have += a.Count(form)
			}
			met = met && have >= count
		}
		if !met {
			finish = a.Frame() + 1
			require.Less(t, finish, 2*steps[len(steps)-1].End, "the plan ends short of %v: %+v", goal, a.Stats())
		}
	}
	return finish
}

// dateNewestDepot adds what a manager knows from the frames before, and one state does not tell.
func dateNewestDepot(p *sim.Position, a *arena.Arena) {
	for _, e := range a.History() {
		for i := range p.Things {
			if thing := &p.Things[i]; e.Kind == arena.Finished && e.Type == p.Race.Depot() && thing.Type == e.Type && thing.Base.Depot == e.Unit {
				thing.DoneAt = e.Frame
			}
		}
	}
}

// playCampaign returns, for each goal, how far the span played was from the one predicted, in percent.
func playCampaign(t *testing.T, goals []totals, objective search.Objective, seed uint32) (errors []float64) {
	var played [][]sim.Step
	for _, goal := range goals {
		// Each plan takes over as the last step of the one before starts, with its work in progress.
		a, err := arena.New(arena.Config{Race: raceOf(goal)})
		require.NoError(t, err)
		for _, steps := range played {
			newPlayer(a, steps).startAll(t)
		}
		from, err := production.PositionOf(a.State())
		require.NoError(t, err)
		dateNewestDepot(from, a)
		request := search.Request{Model: sim.Realistic(), From: from, Goal: goalOf(goal), Objective: objective, Seed: seed}
		result, err := search.Plan(&request, search.Budget{Work: 100_000})
		require.NoError(t, err)
		require.NotEqual(t, search.Infeasible, result.Status, result.Reason)
		finish := finishInArena(t, a, result.Steps, goal)
		errors = append(errors, percentOff(finish-from.Frame, result.Finish-from.Frame))
		played = append(played, result.Steps)
	}
	return errors
}

func TestPlansFinishInTheArenaWhenPredicted(t *testing.T) {
	for i, goals := range campaigns {
		for _, objective := range []search.Objective{search.Economy, search.Fastest} {
			t.Run(fmt.Sprint(i, " ", objective), func(t *testing.T) {
				errors := playCampaign(t, goals, objective, 1)
				t.Logf("%+.1f", errors)
				for stage, percent := range errors {
					assert.InDelta(t, 0, percent, 2, "goal %d", stage)
				}
			})
		}
	}
}
