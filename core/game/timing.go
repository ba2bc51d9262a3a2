package game

// Timings of the real game, in frames, and its amounts.
const (
	LarvaFrames = 342 // between a hatchery's larvae
	BirthFrames = 15  // the last of an egg's extra frames, when it has its unit's type but is not complete

	CargoSize    = 8  // what one trip yields
	DepletedGas  = 2  // what a trip to an empty geyser yields
	PatchFrames  = 80 // one worker's hold on a mineral patch
	GeyserFrames = 37 // one worker's stay in a refinery

	WorkersPerGeyser = 3 // enough to keep a refinery occupied
	GasTripFrames    = WorkersPerGeyser * GeyserFrames
)

// What is usual, but depends on the map and the player.
const (
	UsualLatency     = 3
	SiteWalk         = 72  // from the minerals to a site in the base: ten tiles at 4.9 pixels a frame, and turning
	GeyserWalk       = 36  // from the minerals to the geyser
	BaseWalk         = 264 // from one base to the next: forty tiles
	ExpansionPatches = 7
	ScoutLeaves      = 2200  // recorded scouts set out from about frame 1200 to 3000,
	ScoutReturns     = 10000 // and none came home in the opening
	FewestToScout    = 4     // a player with fewer workers sends none
)

// MineralTripFrames is a worker's round trip to a patch that it has to itself.
func (r Race) MineralTripFrames() int32 { return [...]int32{170, 176, 168}[r] }

// ExtraFrames is how much longer than its listed time a type takes to become usable, travel aside.
func ExtraFrames(t MetaType) int32 {
	recipe := t.Recipe(0)
	if recipe == nil {
		return 0
	}
	switch recipe.Method {
	case Construct:
		return [...]int32{Zerg: 8, Terran: 2, Protoss: 71}[t.Race()]
	case Hatch, MorphUnit, Merge: // only eggs were measured; the others' animations are taken to be as long
		return 18 + BirthFrames
	case MorphBuilding:
		return 9
	case Train, Load:
		return 2
	default:
		return 1
	}
}
