package main

import (
	"errors"
	"math/rand/v2"
	"slices"

	"quartermaster/bench/scenario"
	"quartermaster/core/game"
	"quartermaster/core/sim"
)

// stage is how far a game has come, and how much supply its goal adds.
type stage struct {
	name                             string
	workers, depots, producers, army int
	goalSupply                       int32
}

var stages = []stage{
	{"start", 0, 0, 0, 0, 34},
	{"early", 11, 0, 1, 1, 50},
	{"mid", 25, 1, 3, 6, 80},
	{"late", 42, 2, 5, 14, 130},
}

// An army is its main unit, then lesser ones and research, each wanted in smaller numbers.
var armies = map[game.Race][][]game.MetaType{
	game.Protoss: {
		{game.Zealot}, {game.Dragoon}, {game.Zealot, game.Dragoon}, {game.Dragoon, game.Observer, game.SingularityCharge},
		{game.Dragoon, game.Reaver, game.Shuttle}, {game.Zealot, game.Archon, game.LegEnhancements},
		{game.Zealot, game.Corsair}, {game.Zealot, game.Carrier}, {game.Zealot, game.DarkTemplar},
		{game.Zealot, game.Dragoon, game.HighTemplar, game.PsionicStorm}, {game.Dragoon, game.Zealot, game.Arbiter},
	},
	game.Terran: {
		{game.Marine}, {game.Vulture}, {game.Marine, game.Medic, game.StimPacks}, {game.Goliath, game.SiegeTank},
		{game.Vulture, game.SiegeTank, game.TankSiegeMode}, {game.Marine, game.Wraith}, {game.Vulture, game.Goliath},
		{game.Marine, game.Firebat, game.Dropship}, {game.Marine, game.Medic, game.ScienceVessel},
		{game.Marine, game.Battlecruiser}, {game.Marine, game.SiegeTank},
	},
	game.Zerg: {
		{game.Zergling}, {game.Hydralisk, game.GroovedSpines}, {game.Mutalisk}, {game.Zergling, game.Mutalisk},
		{game.Zergling, game.Hydralisk}, {game.Zergling, game.Lurker}, {game.Hydralisk, game.Lurker},
		{game.Mutalisk, game.Scourge}, {game.Zergling, game.Ultralisk}, {game.Mutalisk, game.Guardian},
		{game.Zergling, game.MetabolicBoost},
	},
}

func invent(random *rand.Rand, race game.Race, stage stage) scenario.Scenario {
	army := armies[race][random.IntN(len(armies[race]))]
	s := scenario.Scenario{Race: race, Stage: stage.name, Opening: inventOpening(random, race, stage, army[0]), Goal: map[game.MetaType]int32{}}
	have := sim.Start(race).Counts()
	for _, t := range s.Opening {
		recipe := t.Recipe(0)
		have[t] += recipe.Yields
		have[recipe.Source] -= recipe.Consumes
	}
	supply := stage.goalSupply * int32(50+random.IntN(60)) / 100
	for i, t := range army {
		s.Goal[t] = 1
		if t.IsArmy() {
			share := supply * 2 / 3
			if i == len(army)-1 || !army[i+1].IsArmy() {
				share = supply
			}
			s.Goal[t] = have[t] + max(1, share/max(2, t.SupplyUsed()))
			supply -= share
		}
	}
	if stage.depots > 0 && random.IntN(5) < 2 {
		s.Goal[race.Depot()] = have.Total(race.Depot()) + 1
		s.Goal[race.Worker()] = have[race.Worker()] + 8
	}
	return s
}

// inventOpening shuffles a stage's steps behind a few workers, and adds what each turns out to need.
func inventOpening(random *rand.Rand, race game.Race, stage stage, unit game.MetaType) []game.MetaType {
	opening := []game.MetaType{}
	add := func(t game.MetaType, count int) {
		opening = append(opening, slices.Repeat([]game.MetaType{t}, count)...)
	}
	add(race.Worker(), stage.workers*(85+random.IntN(30))/100)
	lead := min(len(opening), 6)
	add(race.Depot(), stage.depots)
	add(race.Refinery(), random.IntN(stage.depots+1))
	add(unit, stage.army)
	if race == game.Zerg {
		add(game.Hatchery, stage.depots/2)
	} else {
		add(unit.Recipe(0).Source, max(0, stage.producers-1))
	}
	random.Shuffle(len(opening)-lead, func(i, j int) { opening[lead+i], opening[lead+j] = opening[lead+j], opening[lead+i] })
	model := sim.Classic()
	for {
		var stuck *sim.StuckError
		if _, err := sim.Run(&model, sim.Start(race), opening); !errors.As(err, &stuck) {
			return opening
		}
		switch at := stuck.Index; stuck.Wait {
		case sim.WaitSupply:
			opening = slices.Insert(opening, max(0, at-1), race.SupplyProvider())
		case sim.WaitGas:
			opening = slices.Insert(opening, at, race.Refinery())
		case sim.WaitPrerequisite, sim.WaitProducer:
			opening = slices.Insert(opening, at, stuck.WaitsFor)
		default:
			opening = slices.Delete(opening, at, at+1)
		}
	}
}
