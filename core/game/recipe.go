package game

// Method is a way of making something.
type Method uint8

// The ways of making things. Each says what Recipe.Source is.
const (
	Construct     Method = iota + 1 // a worker puts up a building
	Hatch                           // a larva becomes an egg
	Train                           // a building trains a unit
	Research                        // a building, or a later form of it, researches a tech or upgrade
	Attach                          // a building adds an add-on
	MorphBuilding                   // a building becomes another
	MorphUnit                       // a unit becomes another
	Merge                           // two templar become one Archon
	Load                            // a Carrier, Reaver or Nuclear Silo makes its ammunition
)

// Recipe is what it takes to make a type, or one level of an upgrade.
type Recipe struct {
	Method        Method
	Source        MetaType
	Minerals, Gas int32
	Frames        int32      // the listed build time
	Needs         []MetaType // must be finished; includes a Pylon for power, and Attached
	Attached      MetaType   // the add-on that the producer itself must have
	Supply        int32      // the change in used supply at the start; negative when a Drone is spent
	Yields        int32      // individuals made
	Consumes      int32      // individuals of Source used up, larvae aside
}

// Limits of the game.
const (
	MaxSupply = 400
	MaxLarvae = 3 // for each hatchery
)

// Capacity is how much of an ammunition type one holder takes, given the finished upgrades.
func Capacity(ammunition MetaType, levels *Counts) int32 {
	switch ammunition {
	case Interceptor:
		return 4 << min(levels[CarrierCapacity], 1)
	case Scarab:
		return 5 << min(levels[ReaverCapacity], 1)
	default:
		return 1
	}
}

// CapacityUpgrade is the upgrade that doubles the Capacity for an ammunition type, or None.
func CapacityUpgrade(ammunition MetaType) MetaType {
	switch ammunition {
	case Interceptor:
		return CarrierCapacity
	case Scarab:
		return ReaverCapacity
	default:
		return None
	}
}

func (row *unitRow) recipe() Recipe {
	source := &unitTable[row.source]
	r := Recipe{
		Source: row.source, Minerals: row.minerals, Gas: row.gas, Frames: row.frames,
		Needs: row.needs, Yields: 1,
	}
	if row.traits&Twins != 0 {
		r.Yields = 2
	}
	if row.traits&NeedsPower != 0 {
		r.Needs = append(needs{Pylon}, r.Needs...)
	}
	for _, need := range row.needs {
		if need.isUnitRow() && unitTable[need].traits&IsAddon != 0 && unitTable[need].source == row.source {
			r.Attached = need
		}
	}
	switch {
	case row.source == Larva:
		r.Method = Hatch
	case row.source == Carrier || row.source == Reaver || row.source == NuclearSilo:
		r.Method = Load
	case row.traits&IsAddon != 0:
		r.Method = Attach
	case row.source == Drone:
		r.Method, r.Consumes = Construct, 1
	case source.traits&IsWorker != 0:
		r.Method = Construct
	case row.traits&IsBuilding != 0:
		r.Method, r.Consumes = MorphBuilding, 1
	case source.traits&IsBuilding != 0:
		r.Method = Train
	case row.source == HighTemplar || row.source == DarkTemplar:
		r.Method, r.Consumes = Merge, 2
	default:
		r.Method, r.Consumes = MorphUnit, 1
	}
	r.Supply = row.supplyUsed*r.Yields - source.supplyUsed*r.Consumes
	return r
}

func (row *researchRow) recipes() []Recipe {
	var all []Recipe
	for _, level := range row.levels {
		r := Recipe{
			Method: Research, Source: row.source,
			Minerals: level.minerals, Gas: level.gas, Frames: level.frames, Yields: 1,
		}
		if level.need != None {
			r.Needs = needs{level.need}
		}
		all = append(all, r)
	}
	return all
}
