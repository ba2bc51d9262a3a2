package strategy

import (
	"github.com/tailscale/hujson"

	"quartermaster/core/game"
)

// Settings are the keys outside the strategy section that bear on production, or their defaults.
// The arrays are indexed by race.
type Settings struct {
	UseBuildOrderSearch  bool // from Modules
	WorkersPerRefinery   [len(game.Races)]int32
	WorkersPer100Patches [len(game.Races)]int32 // WorkersPerPatch, times 100
	MaxWorkers           [len(game.Races)]int32 // AbsoluteMaxWorkers
}

var defaultSettings = Settings{
	UseBuildOrderSearch:  true,
	WorkersPerRefinery:   [...]int32{3, 3, 3},
	WorkersPer100Patches: [...]int32{250, 250, 250},
	MaxWorkers:           [...]int32{75, 75, 75},
}

// workerLimits is how many workers a goal may ask for.
type workerLimits struct{ perRefinery, per100Patches, most int32 }

func (s *Settings) workerLimits(race game.Race) workerLimits {
	return workerLimits{s.WorkersPerRefinery[race], s.WorkersPer100Patches[race], s.MaxWorkers[race]}
}

func (r *reader) settings(top []hujson.ObjectMember) Settings {
	s := defaultSettings
	modules := r.members(r.field(top, "Modules"), "Modules")
	s.UseBuildOrderSearch = r.boolean(r.field(modules, "UseBuildOrderSearch"), "UseBuildOrderSearch", true)
	macro := r.members(r.field(top, "Macro"), "Macro")
	r.numberByRace(&s.WorkersPerRefinery, macro, "WorkersPerRefinery", 1, 10)
	r.numberByRace(&s.WorkersPer100Patches, macro, "WorkersPerPatch", 100, 1000)
	r.numberByRace(&s.MaxWorkers, macro, "AbsoluteMaxWorkers", 1, 1000)
	return s
}

// numberByRace reads a number for all races, or an object with one for each.
func (r *reader) numberByRace(into *[len(game.Races)]int32, section []hujson.ObjectMember, key string, scale, high int32) {
	v := r.field(section, key)
	if v != nil && v.Value.Kind() == '{' {
		for _, race := range game.Races {
			if n, ok := r.number(r.field(r.members(v, key), race.String()), key, scale, 0, high); ok {
				into[race] = n
			}
		}
	} else if n, ok := r.number(v, key, scale, 0, high); ok {
		*into = [...]int32{n, n, n}
	}
}
