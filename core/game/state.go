package game

// NoUnit stands where a unit's id is absent.
const NoUnit int32 = -1

// State is one frame of a game as its player sees it. It is close to what BWAPI reports, quirks
// included, so that hosts only copy and the engine does the interpreting.
type State struct {
	Frame                         int32
	Race                          Race
	Minerals, Gas                 int32
	GatheredMinerals, GatheredGas int32 // since the start of the game
	SupplyUsed, SupplyTotal       int32
	Latency                       int32  // frames from a command to its effect
	Levels                        Counts // finished techs and upgrades
	Units                         []Unit // the player's own
	Enemies                       []Enemy
	Bases                         []Base // empty if the host does not know: each depot is then a standard base
	FreeSites                     int32  // places left to expand to; negative if unknown
	Refusals                      []Refusal
}

// Unit is one of the player's units or buildings.
type Unit struct {
	ID int32
	// Type is the type now: Larva, Egg, LurkerEgg and Cocoon included. A morphing building has its
	// target type and is not Completed. It is None for a type that Quartermaster does not know.
	Type MetaType
	// Making is what an egg holds, or the unit, ammunition, add-on, tech or upgrade being worked on.
	// A unit in training, like an add-on, is also listed by itself, not Completed.
	Making MetaType
	// Next is the training queue's second item, already paid for.
	Next MetaType
	// Queued is the length of the training queue, its head included.
	Queued uint8
	// Ammunition counts finished Scarabs, Interceptors or nukes, which are not listed by themselves.
	Ammunition uint8
	Flags      UnitFlags
	// Remaining counts down the listed time of the unit itself if it is not Completed, else of Making.
	// It rests at zero through closing animations.
	Remaining int32
	// LarvaTimer is a hatchery's countdown to its next larva, frozen at the cap.
	LarvaTimer int32
	// Link is a building's add-on, a larva's hatchery or the SCV at work on an unfinished building.
	Link int32
}

// UnitFlags is a set of a unit's conditions.
type UnitFlags uint8

// The conditions of a unit.
const (
	Completed UnitFlags = 1 << iota
	Lifted
	Unpowered
	Scouting // a worker away from the economy, whose death is no loss
	OnMinerals
	OnGas
	Constructing // a worker on its way to a site, or at work there
	Unavailable  // takes no production order: loaded, burrowed, in stasis, or held back by the host; or a refinery with no depot beside it
)

// Has reports whether the unit is in any of the conditions.
func (u *Unit) Has(flags UnitFlags) bool { return u.Flags&flags != 0 }

// Enemy is an enemy unit in sight. Units that are alike need listing only once.
type Enemy struct {
	Type    MetaType
	Cloaked bool // or burrowed
}

// Base is the resources beside one of the player's depots, finished or not.
// A depot that no Base names, such as a macro Hatchery, mines nothing.
type Base struct {
	Depot             int32 // unit id
	Patches, Minerals int32 // mineral fields, and what is left in them
	Geysers, Gas      int32 // with or without a refinery, and what is left in them
}
