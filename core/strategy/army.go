package strategy

import (
	"slices"

	"quartermaster/core/game"
)

// techUnits pairs tech with the unit that an opening most likely gets it for.
var techUnits = map[game.MetaType]game.MetaType{
	game.CyberneticsCore: game.Dragoon, game.TemplarArchives: game.DarkTemplar, game.FleetBeacon: game.Carrier,
	game.Factory: game.Vulture, game.TankSiegeMode: game.SiegeTank, game.Armory: game.Goliath,
	game.PhysicsLab: game.Battlecruiser, game.HydraliskDen: game.Hydralisk, game.LurkerAspect: game.Lurker,
	game.Spire: game.Mutalisk, game.UltraliskCavern: game.Ultralisk,
}

var basicUnits = [...]game.MetaType{game.Zerg: game.Zergling, game.Terran: game.Marine, game.Protoss: game.Zealot}

// supportUnits are of little use in numbers.
var supportUnits = []game.MetaType{
	game.Shuttle, game.Observer, game.Arbiter, game.DarkArchon, game.Dropship, game.ScienceVessel,
	game.NuclearMissile, game.Queen, game.Defiler, game.Scourge, game.InfestedTerran,
}

// armyShares is the supply that the opening puts into each fighting unit. Tech that it leaves unused
// and its group, such as "dragoons", count as a few units.
func (s *Strategy) armyShares() (shares game.Counts, total int32) {
	add := func(t game.MetaType, count int32) {
		if t.IsArmy() && t.Race() == s.Race && !slices.Contains(supportUnits, t) {
			share := count * t.SupplyUsed() * t.Recipe(0).Yields
			shares[t] += share
			total += share
		}
	}
	types := s.Types()
	for _, t := range types {
		add(t, 1)
	}
	for _, t := range types {
		if unit, ok := techUnits[t]; ok && shares[unit] == 0 {
			add(unit, 2)
		}
	}
	add(s.groupUnit, 4)
	if total == 0 {
		add(basicUnits[s.Race], 1)
	}
	return shares, total
}

// carryOn is the rule for more of the opening's army, in a batch that grows with the economy.
func (s *Strategy) carryOn(now *situation) rule {
	supply := min(max(3*now.have[s.Race.Worker()]/2, 12), 80)
	shares, total := s.armyShares()
	result := rule{when: always, wishes: []wish{{s.Race.Worker(), 4, true}}}
	for t := range game.All() {
		if shares[t] > 0 {
			result.wishes = append(result.wishes, wish{t, max(1, supply*shares[t]/total/t.SupplyUsed()), true})
		}
	}
	return result
}

// lateUpgrades are what a race spends on once its supply is full: for ground units, then for the air.
var lateUpgrades = [...][2][]game.MetaType{
	game.Zerg:    {{game.Carapace, game.MeleeAttacks, game.MissileAttacks}, {game.FlyerCarapace, game.FlyerAttacks}},
	game.Terran:  {{game.InfantryWeapons, game.InfantryArmor, game.VehicleWeapons, game.VehiclePlating}, {game.ShipWeapons, game.ShipPlating}},
	game.Protoss: {{game.GroundWeapons, game.GroundArmor, game.PlasmaShields}, {game.AirWeapons, game.AirArmor}},
}

func upgradeRule(upgrades []game.MetaType) rule {
	result := rule{when: always}
	for _, t := range upgrades {
		result.wishes = append(result.wishes, wish{t, 1, true})
	}
	return result
}
