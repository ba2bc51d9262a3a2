package sim

import "quartermaster/core/game"

// Never is a frame later than any other.
const Never int32 = 1 << 30

// Position is a moment of a game, in the terms that prediction needs.
type Position struct {
	Race          game.Race
	Frame         int32
	Minerals, Gas int32 // in the bank and not promised to anything
	SupplyUsed    int32 // work in progress included
	Things        []Thing
	FreeSites     int32 // how many more depots can be new bases; negative for no limit
}

// Thing is one unit, building, tech or upgrade level, finished or on its way.
// Larvae and eggs are not things: an egg is one Thing for each unit that it holds.
type Thing struct {
	Type game.MetaType
	// DoneAt is the frame at which it is finished; any frame up to the position's means that it is.
	DoneAt int32
	// BusyUntil is the frame from which a producer can start something, or a worker mines again.
	// It is Never for a lifted building or a scout.
	BusyUntil int32
	// Addon is the add-on that it has or is building, which is also a Thing by itself.
	Addon game.MetaType
	// Larvae is a finished hatchery's stock, and NextLarva the frame of its next one.
	Larvae, NextLarva int32
	// Base is the resources beside a depot; its Depot field is not used.
	Base game.Base
}

// StandardBase is the resources of a usual starting base.
var StandardBase = game.Base{Patches: 9, Minerals: 9 * 1500, Geysers: 1, Gas: 5000}

// Start is the position at frame 0.
func Start(race game.Race) *Position {
	p := &Position{Race: race, Minerals: 50, SupplyUsed: 8, FreeSites: -1, Things: make([]Thing, 0, 6)}
	depot := Thing{Type: race.Depot(), Base: StandardBase}
	if race == game.Zerg {
		depot.Larvae = game.MaxLarvae
		p.Things = append(p.Things, Thing{Type: game.Overlord})
	}
	worker := Thing{Type: race.Worker()}
	p.Things = append(p.Things, depot, worker, worker, worker, worker)
	return p
}
