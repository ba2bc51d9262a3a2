package game

import (
	"fmt"
	"strings"
)

// Race is a playable race, numbered as in BWAPI.
type Race uint8

// The races.
const (
	Zerg Race = iota
	Terran
	Protoss
)

// Races lists the playable races.
var Races = [...]Race{Zerg, Terran, Protoss}

var raceNames = [...]string{"Zerg", "Terran", "Protoss"}

// ParseRace reads a race's name in any letter case.
func ParseRace(name string) (Race, error) {
	for race, known := range raceNames {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return Race(race), nil
		}
	}
	return 0, fmt.Errorf("unknown race %.40q: use Protoss, Terran or Zerg", name)
}

// Valid reports whether the value is one of the three races.
func (r Race) Valid() bool { return r <= Protoss }

func (r Race) String() string {
	if !r.Valid() {
		return fmt.Sprintf("race %d", uint8(r))
	}
	return raceNames[r]
}

// MarshalText writes the race's name.
func (r Race) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name as ParseRace does.
func (r *Race) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRace(string(text))
	return err
}

// Worker is the race's miner and builder.
func (r Race) Worker() MetaType { return [...]MetaType{Drone, SCV, Probe}[r] }

// Depot is the building that takes the race's cargo.
func (r Race) Depot() MetaType { return [...]MetaType{Hatchery, CommandCenter, Nexus}[r] }

// Refinery is the race's building on a geyser.
func (r Race) Refinery() MetaType { return [...]MetaType{Extractor, Refinery, Assimilator}[r] }

// SupplyProvider is what the race makes for supply.
func (r Race) SupplyProvider() MetaType { return [...]MetaType{Overlord, SupplyDepot, Pylon}[r] }
