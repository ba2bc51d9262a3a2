package sim

import (
	"fmt"

	"quartermaster/core/game"
)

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
// Larvae and eggs are not things: an egg is one Thing for each unit that it holds. Each Scarab,
// Interceptor and nuke is one. A morphing building has its target type.
type Thing struct {
	Type game.MetaType
	// DoneAt is the frame at which it is finished; any frame up to the position's means that it is.
	// For a depot a recent one also means that workers are still walking there.
	DoneAt int32
	// BusyUntil is the frame from which a producer can start something, a worker mines again or a
	// refinery yields again.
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

// Limits on what can be simulated.
const (
	MaxThings = 10_000
	MaxSteps  = 10_000
)

// Counts counts the things of each type, finished or not. For an upgrade that is its level.
func (p *Position) Counts() (counts game.Counts) {
	for i := range p.Things {
		counts[p.Things[i].Type]++
	}
	return counts
}

// lastDoneAt is the frame by which all things of a type are finished.
func (p *Position) lastDoneAt(t game.MetaType) (frame int32) {
	for i := range p.Things {
		if p.Things[i].Type == t {
			frame = max(frame, p.Things[i].DoneAt)
		}
	}
	return frame
}

// Check reports what is wrong with a position that cannot be simulated.
func (p *Position) Check() error {
	switch {
	case p == nil:
		return fmt.Errorf("no position was given")
	case !p.Race.Valid():
		return fmt.Errorf("the position has unknown %v", p.Race)
	case p.Frame < 0 || p.Frame > game.MaxFrame:
		return fmt.Errorf("the position's frame, %d, is not between 0 and %d", p.Frame, game.MaxFrame)
	case min(p.Minerals, p.Gas) < -maxBank/Scale || p.SupplyUsed < 0 || p.SupplyUsed > 10*game.MaxSupply:
		return fmt.Errorf("the position's money or supply is out of range: %d minerals, %d gas, %d supply", p.Minerals, p.Gas, p.SupplyUsed)
	case len(p.Things) > MaxThings:
		return fmt.Errorf("the position has %d things; the limit is %d", len(p.Things), MaxThings)
	}
	for i := range p.Things {
		if t := &p.Things[i]; t.Type >= game.NumTypes || t.DoneAt > 2*game.MaxFrame {
			return fmt.Errorf("thing %d of the position has an unknown type, or is never finished", i+1)
		}
	}
	return nil
}
