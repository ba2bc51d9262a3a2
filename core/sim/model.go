// Package sim predicts when the steps of a build order start. Income is continuous, arithmetic is
// integer, and time jumps from one event to the next.
//
// Run answers for one plan. Rules and State are the same simulator in the form that a search needs:
// compiled once, then stepped and copied without allocating.
package sim

import (
	"errors"
	"fmt"
	"strings"

	"quartermaster/core/game"
)

// Scale is the number of parts in one mineral or gas, in rates and in a State's bank.
const Scale = 10_000

// Model is an economy's parameters. Times are in frames, and rates in 1/Scale for each frame.
type Model struct {
	MineralRate    [len(game.Races)]int32 // of a worker with a patch to itself, by race
	CrowdedPercent [len(game.Races)]int32 // what a patch's second and third workers add; 0 for patches without limit
	GasRate        int32                  // of each of a refinery's three workers
	DistantGas     bool                   // a refinery yields before the depot beside it is finished
	Depletion      bool                   // patches and geysers run out
	Expansion      game.Base              // what a new base brings

	GameStart int32 // the mining that the first four workers lose before their first delivery
	FirstTrip int32 // the same for a new worker
	FirstGas  int32 // the same for a new refinery's workers

	Travel          int32 // a builder's walk to a site in its base, and again back
	ExpansionTravel int32 // the same to a new base, for its builder and for the workers that move there
	Latency         int32 // from an order to its effect; it delays the first step, and the use of each new thing

	ScoutLeaves, ScoutReturns int32 // the frames between which one worker is away

	LarvaPeriod   int32
	SharedLarvae  bool // all hatcheries spawn together, on multiples of LarvaPeriod
	ClosingFrames bool // things take the real game's frames beyond their listed time
}

// Classic is BOSS's idealised economy, kept so that planners can be compared on equal terms.
func Classic() Model {
	return Model{
		MineralRate: [...]int32{450, 450, 450}, GasRate: 700, DistantGas: true, Expansion: StandardBase,
		LarvaPeriod: 336, SharedLarvae: true,
	}
}

// Realistic follows the real game.
func Realistic() Model {
	// Income comes in loads. A steady flow gives the same on average if it begins half a trip
	// before the first load.
	const (
		firstLoad    = 200 // recorded games show 175 to 225
		usualTrip    = 172 // over the three races
		firstTrip    = firstLoad - usualTrip/2
		firstGasTrip = game.GasTripFrames - game.GeyserFrames/2
	)
	m := Model{
		GasRate: game.CargoSize * Scale / game.GasTripFrames, Depletion: true,
		Expansion: game.Base{Patches: game.ExpansionPatches, Minerals: game.ExpansionPatches * 1500, Geysers: 1, Gas: 5000},
		GameStart: firstTrip, FirstTrip: firstTrip, FirstGas: firstGasTrip,
		Travel: game.SiteWalk, ExpansionTravel: game.BaseWalk, Latency: game.UsualLatency,
		ScoutLeaves: game.ScoutLeaves, ScoutReturns: game.ScoutReturns,
		LarvaPeriod: game.LarvaFrames, ClosingFrames: true,
	}
	for _, race := range game.Races {
		trip := race.MineralTripFrames()
		m.MineralRate[race] = game.CargoSize * Scale / trip
		// Three workers keep a patch occupied, so the second and third share what the first leaves.
		m.CrowdedPercent[race] = 100 * (trip - game.PatchFrames) / (2 * game.PatchFrames)
	}
	return m
}

// ParseModel returns the model with a name: "realistic" or "classic".
func ParseModel(name string) (Model, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "realistic":
		return Realistic(), nil
	case "classic":
		return Classic(), nil
	}
	return Model{}, fmt.Errorf("unknown model %.40q: use realistic or classic", name)
}

// Duration is the time from the start of a step until its product can be used.
func (m *Model) Duration(t game.MetaType, r *game.Recipe) int32 {
	if m.ClosingFrames {
		return r.Frames + game.ExtraFrames(t)
	}
	return r.Frames
}

// check refuses parameters under which the simulator's arithmetic would not hold.
func (m *Model) check() error {
	within := func(low, high int32, values ...int32) bool {
		for _, v := range values {
			if v < low || v > high {
				return false
			}
		}
		return true
	}
	if !within(50, 2000, m.MineralRate[0], m.MineralRate[1], m.MineralRate[2], m.GasRate) ||
		!within(0, 100, m.CrowdedPercent[0], m.CrowdedPercent[1], m.CrowdedPercent[2], m.Expansion.Patches, m.Expansion.Geysers) ||
		!within(0, 5000, m.GameStart, m.FirstTrip, m.FirstGas, m.Travel, m.ExpansionTravel, m.Latency) ||
		!within(0, game.MaxFrame, m.ScoutLeaves, m.ScoutReturns) || !within(1, 5000, m.LarvaPeriod) {
		return errors.New("the model's rates or times are out of range: start from Realistic or Classic")
	}
	return nil
}
