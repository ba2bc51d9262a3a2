package notation

import (
	"fmt"
	"strings"

	"quartermaster/core/game"
)

// meaning is the type that a name stands for in each race, or None.
type meaning [len(game.Races)]game.MetaType

var slang = map[string][]game.MetaType{
	"worker":    {game.Drone, game.SCV, game.Probe},
	"gas":       {game.Extractor, game.Refinery, game.Assimilator},
	"expand":    {game.Hatchery, game.CommandCenter, game.Nexus},
	"expansion": {game.Hatchery, game.CommandCenter, game.Nexus},

	"gate": {game.Gateway}, "core": {game.CyberneticsCore}, "cyber": {game.CyberneticsCore},
	"cybercore": {game.CyberneticsCore}, "robo": {game.RoboticsFacility}, "supportbay": {game.RoboticsSupportBay},
	"citadel": {game.CitadelOfAdun}, "archives": {game.TemplarArchives}, "cannon": {game.PhotonCannon},
	"battery": {game.ShieldBattery}, "lot": {game.Zealot}, "goon": {game.Dragoon}, "dt": {game.DarkTemplar},
	"ht": {game.HighTemplar}, "obs": {game.Observer}, "sair": {game.Corsair}, "storm": {game.PsionicStorm},
	"goonrange": {game.SingularityCharge}, "dragoonrange": {game.SingularityCharge}, "zealotspeed": {game.LegEnhancements},

	"depot": {game.SupplyDepot}, "rax": {game.Barracks}, "cc": {game.CommandCenter}, "fact": {game.Factory},
	"port": {game.Starport}, "ebay": {game.EngineeringBay}, "turret": {game.MissileTurret},
	"comsat": {game.ComsatStation}, "shop": {game.MachineShop}, "rine": {game.Marine}, "vessel": {game.ScienceVessel},
	"bc": {game.Battlecruiser}, "stim": {game.StimPacks}, "siege": {game.TankSiegeMode}, "mines": {game.SpiderMines},
	"marinerange": {game.U238Shells}, "vulturespeed": {game.IonThrusters}, "goliathrange": {game.CharonBoosters},

	"pool": {game.SpawningPool}, "hatch": {game.Hatchery}, "den": {game.HydraliskDen}, "hydraden": {game.HydraliskDen},
	"evo": {game.EvolutionChamber}, "sunken": {game.SunkenColony}, "spore": {game.SporeColony},
	"ovie": {game.Overlord}, "ovi": {game.Overlord}, "ling": {game.Zergling}, "hydra": {game.Hydralisk},
	"muta": {game.Mutalisk}, "ultra": {game.Ultralisk}, "burrow": {game.Burrowing},
	"lingspeed": {game.MetabolicBoost}, "zerglingspeed": {game.MetabolicBoost}, "hydraspeed": {game.MuscularAugments},
	"hydrarange": {game.GroovedSpines}, "overlordspeed": {game.PneumatizedCarapace},
}

// Meanings returns the types that a name can stand for. It knows all that game.Parse does, and
// players' short forms, such as "rax", or "gas", which is one type in each race.
func Meanings(name string) ([]game.MetaType, error) {
	key := game.Fold(name)
	for _, form := range []string{key, strings.TrimSuffix(key, "s")} {
		if types, ok := slang[form]; ok {
			return types, nil
		}
	}
	t, err := game.Parse(name)
	if err != nil {
		return nil, err
	}
	return []game.MetaType{t}, nil
}

// ParseType reads the name of something that the race can make, as Meanings does.
func ParseType(race game.Race, name string) (game.MetaType, error) {
	m, err := lookUp(name)
	if err != nil {
		return game.None, err
	}
	return m.of(race)
}

func lookUp(name string) (m meaning, err error) {
	types, err := Meanings(name)
	for _, t := range types {
		if !t.Makeable() {
			return m, fmt.Errorf("%s cannot be ordered", t.Label())
		}
		m[t.Race()] = t
	}
	return m, err
}

func (m meaning) first() game.MetaType {
	for _, t := range m {
		if t != game.None {
			return t
		}
	}
	return game.None
}

// race is the only race in which the name means something, if there is but one.
func (m meaning) race() (game.Race, bool) {
	t := m.first()
	var alone meaning
	alone[t.Race()] = t
	return t.Race(), m == alone
}

func (m meaning) of(race game.Race) (game.MetaType, error) {
	if m[race] == game.None {
		return game.None, fmt.Errorf("%s is a %s type, not a %s one", m.first().Label(), m.first().Race(), race)
	}
	return m[race], nil
}

// isPlural reports whether a unit's name was written with an s that is not its own.
func (m meaning) isPlural(written string) bool {
	singular, cut := strings.CutSuffix(game.Fold(written), "s")
	if !cut || m.first().Kind() != game.UnitKind {
		return false
	}
	other, err := lookUp(singular)
	return err == nil && other == m
}
