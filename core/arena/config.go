package arena

import (
	"errors"
	"fmt"

	"quartermaster/core/game"
)

// Limits on what a game is given.
const (
	MaxLatency = 24
	MaxSites   = 64
	MaxUnits   = 1700 // the game's own limit; Add refuses to pass it
	maxPatches = 32
	maxGeysers = 4
	maxAmount  = 1 << 24
)

// Config describes a game. Every zero value is the usual one.
type Config struct {
	Race    game.Race
	Latency int32 // frames from an order to its effect; game.UsualLatency if zero
	// NoCompensation turns off BWAPI's latency compensation, which shows commands other than
	// construction as if they had taken effect already.
	NoCompensation bool
	MiningPercent  int32 // mining speed, from 25 to 400; 100 if zero
	TravelPercent  int32 // length of builders' walks, from 1 to 1000; 100 if zero
	NoScout        bool  // otherwise a worker is away from game.ScoutLeaves to game.ScoutReturns
	// Sites is the map: the starting base, then expansions in the order in which they are taken.
	// Empty means a main base and eight expansions. The Depot fields are not used.
	Sites []game.Base
	// Frame is the first frame, for a mid-game position: see also Add and SetBank.
	Frame  int32
	Script []Disturbance // each happens at its Frame
	Chaos  Chaos
	Seed   uint64 // for Chaos; nothing else is random
}

// Chaos is seeded random trouble. Each interval is the mean number of frames between two
// disturbances, and zero means never. The last depot and the last four workers are spared.
type Chaos struct {
	WorkerDeaths, ArmyDeaths, BuildingDeaths int32
	Lifts, PowerCuts, BlockedSites           int32 // each lasts up to 720 frames
	CloakedEnemies, Shots                    int32
	RefusePercent                            int32 // orders refused, with a Refusal
	DropPercent                              int32 // commands accepted and then lost, with none
}

// Rough is the trouble of a hard-fought game.
func Rough() Chaos {
	return Chaos{
		WorkerDeaths: 1500, ArmyDeaths: 300, BuildingDeaths: 4000,
		Lifts: 6000, PowerCuts: 6000, BlockedSites: 6000, CloakedEnemies: 15000, Shots: 500,
		RefusePercent: 3, DropPercent: 1,
	}
}

func usualSites() []game.Base {
	sites := []game.Base{{Patches: 9, Minerals: 9 * 1500, Geysers: 1, Gas: 5000}}
	for range 8 {
		sites = append(sites, game.Base{Patches: game.ExpansionPatches, Minerals: game.ExpansionPatches * 1500, Geysers: 1, Gas: 5000})
	}
	return sites
}

func within(name string, value, least, most int32) error {
	if value < least || value > most {
		return fmt.Errorf("%s is %d, and must be from %d to %d", name, value, least, most)
	}
	return nil
}

func (c *Config) validate() error {
	if !c.Race.Valid() {
		return fmt.Errorf("%v is not playable", c.Race)
	}
	if len(c.Sites) > MaxSites {
		return fmt.Errorf("a map has at most %d sites, not %d", MaxSites, len(c.Sites))
	}
	for i, site := range c.Sites {
		if err := errors.Join(
			within("the number of patches", site.Patches, 0, maxPatches),
			within("the amount of minerals", site.Minerals, site.Patches, maxAmount),
			within("the number of geysers", site.Geysers, 0, maxGeysers),
			within("the amount of gas", site.Gas, 0, maxAmount),
		); err != nil {
			return fmt.Errorf("site %d: %w", i, err)
		}
	}
	for i, d := range c.Script {
		if err := d.validate(); err != nil {
			return fmt.Errorf("disturbance %d: %w", i, err)
		}
	}
	return errors.Join(
		within("the latency", c.Latency, 1, MaxLatency),
		within("the mining percentage", c.MiningPercent, 25, 400),
		within("the travel percentage", c.TravelPercent, 1, 1000),
		within("the first frame", c.Frame, 0, game.MaxFrame),
		within("the percentage refused", c.Chaos.RefusePercent, 0, 100),
		within("the percentage dropped", c.Chaos.DropPercent, 0, 100),
	)
}
