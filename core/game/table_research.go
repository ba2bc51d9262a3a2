package game

type levels = []struct {
	minerals, gas, frames int32
	need                  MetaType
}

type researchRow struct {
	kind   Kind
	id     int32
	name   string
	source MetaType
	levels levels
}

// researchTable holds the figures that BWAPI 4.4 reports, less the abilities that units are born with.
var researchTable = [...]researchRow{
	StimPacks:         {Tech, 0, "Stim_Packs", Academy, levels{{100, 100, 1200, None}}},
	Lockdown:          {Tech, 1, "Lockdown", CovertOps, levels{{200, 200, 1500, None}}},
	EMPShockwave:      {Tech, 2, "EMP_Shockwave", ScienceFacility, levels{{200, 200, 1800, None}}},
	SpiderMines:       {Tech, 3, "Spider_Mines", MachineShop, levels{{100, 100, 1200, None}}},
	TankSiegeMode:     {Tech, 5, "Tank_Siege_Mode", MachineShop, levels{{150, 150, 1200, None}}},
	Irradiate:         {Tech, 7, "Irradiate", ScienceFacility, levels{{200, 200, 1200, None}}},
	YamatoGun:         {Tech, 8, "Yamato_Gun", PhysicsLab, levels{{100, 100, 1800, None}}},
	CloakingField:     {Tech, 9, "Cloaking_Field", ControlTower, levels{{150, 150, 1500, None}}},
	PersonnelCloaking: {Tech, 10, "Personnel_Cloaking", CovertOps, levels{{100, 100, 1200, None}}},
	Burrowing:         {Tech, 11, "Burrowing", Hatchery, levels{{100, 100, 1200, None}}},
	SpawnBroodlings:   {Tech, 13, "Spawn_Broodlings", QueensNest, levels{{100, 100, 1200, None}}},
	Plague:            {Tech, 15, "Plague", DefilerMound, levels{{200, 200, 1500, None}}},
	Consume:           {Tech, 16, "Consume", DefilerMound, levels{{100, 100, 1500, None}}},
	Ensnare:           {Tech, 17, "Ensnare", QueensNest, levels{{100, 100, 1200, None}}},
	PsionicStorm:      {Tech, 19, "Psionic_Storm", TemplarArchives, levels{{200, 200, 1800, None}}},
	Hallucination:     {Tech, 20, "Hallucination", TemplarArchives, levels{{150, 150, 1200, None}}},
	Recall:            {Tech, 21, "Recall", ArbiterTribunal, levels{{150, 150, 1800, None}}},
	StasisField:       {Tech, 22, "Stasis_Field", ArbiterTribunal, levels{{150, 150, 1500, None}}},
	Restoration:       {Tech, 24, "Restoration", Academy, levels{{100, 100, 1200, None}}},
	DisruptionWeb:     {Tech, 25, "Disruption_Web", FleetBeacon, levels{{200, 200, 1200, None}}},
	MindControl:       {Tech, 27, "Mind_Control", TemplarArchives, levels{{200, 200, 1800, None}}},
	OpticalFlare:      {Tech, 30, "Optical_Flare", Academy, levels{{100, 100, 1800, None}}},
	Maelstrom:         {Tech, 31, "Maelstrom", TemplarArchives, levels{{100, 100, 1500, None}}},
	LurkerAspect:      {Tech, 32, "Lurker_Aspect", HydraliskDen, levels{{200, 200, 1800, Lair}}},

	InfantryArmor:       {Upgrade, 0, "Terran_Infantry_Armor", EngineeringBay, levels{{100, 100, 4000, None}, {175, 175, 4480, ScienceFacility}, {250, 250, 4960, ScienceFacility}}},
	VehiclePlating:      {Upgrade, 1, "Terran_Vehicle_Plating", Armory, levels{{100, 100, 4000, None}, {175, 175, 4480, ScienceFacility}, {250, 250, 4960, ScienceFacility}}},
	ShipPlating:         {Upgrade, 2, "Terran_Ship_Plating", Armory, levels{{150, 150, 4000, None}, {225, 225, 4480, ScienceFacility}, {300, 300, 4960, ScienceFacility}}},
	Carapace:            {Upgrade, 3, "Zerg_Carapace", EvolutionChamber, levels{{150, 150, 4000, None}, {225, 225, 4480, Lair}, {300, 300, 4960, Hive}}},
	FlyerCarapace:       {Upgrade, 4, "Zerg_Flyer_Carapace", Spire, levels{{150, 150, 4000, None}, {225, 225, 4480, Lair}, {300, 300, 4960, Hive}}},
	GroundArmor:         {Upgrade, 5, "Protoss_Ground_Armor", Forge, levels{{100, 100, 4000, None}, {175, 175, 4480, TemplarArchives}, {250, 250, 4960, TemplarArchives}}},
	AirArmor:            {Upgrade, 6, "Protoss_Air_Armor", CyberneticsCore, levels{{150, 150, 4000, None}, {225, 225, 4480, FleetBeacon}, {300, 300, 4960, FleetBeacon}}},
	InfantryWeapons:     {Upgrade, 7, "Terran_Infantry_Weapons", EngineeringBay, levels{{100, 100, 4000, None}, {175, 175, 4480, ScienceFacility}, {250, 250, 4960, ScienceFacility}}},
	VehicleWeapons:      {Upgrade, 8, "Terran_Vehicle_Weapons", Armory, levels{{100, 100, 4000, None}, {175, 175, 4480, ScienceFacility}, {250, 250, 4960, ScienceFacility}}},
	ShipWeapons:         {Upgrade, 9, "Terran_Ship_Weapons", Armory, levels{{100, 100, 4000, None}, {150, 150, 4480, ScienceFacility}, {200, 200, 4960, ScienceFacility}}},
	MeleeAttacks:        {Upgrade, 10, "Zerg_Melee_Attacks", EvolutionChamber, levels{{100, 100, 4000, None}, {150, 150, 4480, Lair}, {200, 200, 4960, Hive}}},
	MissileAttacks:      {Upgrade, 11, "Zerg_Missile_Attacks", EvolutionChamber, levels{{100, 100, 4000, None}, {150, 150, 4480, Lair}, {200, 200, 4960, Hive}}},
	FlyerAttacks:        {Upgrade, 12, "Zerg_Flyer_Attacks", Spire, levels{{100, 100, 4000, None}, {175, 175, 4480, Lair}, {250, 250, 4960, Hive}}},
	GroundWeapons:       {Upgrade, 13, "Protoss_Ground_Weapons", Forge, levels{{100, 100, 4000, None}, {150, 150, 4480, TemplarArchives}, {200, 200, 4960, TemplarArchives}}},
	AirWeapons:          {Upgrade, 14, "Protoss_Air_Weapons", CyberneticsCore, levels{{100, 100, 4000, None}, {175, 175, 4480, FleetBeacon}, {250, 250, 4960, FleetBeacon}}},
	PlasmaShields:       {Upgrade, 15, "Protoss_Plasma_Shields", Forge, levels{{200, 200, 4000, None}, {300, 300, 4480, CyberneticsCore}, {400, 400, 4960, CyberneticsCore}}},
	U238Shells:          {Upgrade, 16, "U_238_Shells", Academy, levels{{150, 150, 1500, None}}},
	IonThrusters:        {Upgrade, 17, "Ion_Thrusters", MachineShop, levels{{100, 100, 1500, None}}},
	TitanReactor:        {Upgrade, 19, "Titan_Reactor", ScienceFacility, levels{{150, 150, 2500, None}}},
	OcularImplants:      {Upgrade, 20, "Ocular_Implants", CovertOps, levels{{100, 100, 2500, None}}},
	MoebiusReactor:      {Upgrade, 21, "Moebius_Reactor", CovertOps, levels{{150, 150, 2500, None}}},
	ApolloReactor:       {Upgrade, 22, "Apollo_Reactor", ControlTower, levels{{200, 200, 2500, None}}},
	ColossusReactor:     {Upgrade, 23, "Colossus_Reactor", PhysicsLab, levels{{150, 150, 2500, None}}},
	VentralSacs:         {Upgrade, 24, "Ventral_Sacs", Lair, levels{{200, 200, 2400, None}}},
	Antennae:            {Upgrade, 25, "Antennae", Lair, levels{{150, 150, 2000, None}}},
	PneumatizedCarapace: {Upgrade, 26, "Pneumatized_Carapace", Lair, levels{{150, 150, 2000, None}}},
	MetabolicBoost:      {Upgrade, 27, "Metabolic_Boost", SpawningPool, levels{{100, 100, 1500, None}}},
	AdrenalGlands:       {Upgrade, 28, "Adrenal_Glands", SpawningPool, levels{{200, 200, 1500, Hive}}},
	MuscularAugments:    {Upgrade, 29, "Muscular_Augments", HydraliskDen, levels{{150, 150, 1500, None}}},
	GroovedSpines:       {Upgrade, 30, "Grooved_Spines", HydraliskDen, levels{{150, 150, 1500, None}}},
	GameteMeiosis:       {Upgrade, 31, "Gamete_Meiosis", QueensNest, levels{{150, 150, 2500, None}}},
	MetasynapticNode:    {Upgrade, 32, "Metasynaptic_Node", DefilerMound, levels{{150, 150, 2500, None}}},
	SingularityCharge:   {Upgrade, 33, "Singularity_Charge", CyberneticsCore, levels{{150, 150, 2500, None}}},
	LegEnhancements:     {Upgrade, 34, "Leg_Enhancements", CitadelOfAdun, levels{{150, 150, 2000, None}}},
	ScarabDamage:        {Upgrade, 35, "Scarab_Damage", RoboticsSupportBay, levels{{200, 200, 2500, None}}},
	ReaverCapacity:      {Upgrade, 36, "Reaver_Capacity", RoboticsSupportBay, levels{{200, 200, 2500, None}}},
	GraviticDrive:       {Upgrade, 37, "Gravitic_Drive", RoboticsSupportBay, levels{{200, 200, 2500, None}}},
	SensorArray:         {Upgrade, 38, "Sensor_Array", Observatory, levels{{150, 150, 2000, None}}},
	GraviticBoosters:    {Upgrade, 39, "Gravitic_Boosters", Observatory, levels{{150, 150, 2000, None}}},
	KhaydarinAmulet:     {Upgrade, 40, "Khaydarin_Amulet", TemplarArchives, levels{{150, 150, 2500, None}}},
	ApialSensors:        {Upgrade, 41, "Apial_Sensors", FleetBeacon, levels{{100, 100, 2500, None}}},
	GraviticThrusters:   {Upgrade, 42, "Gravitic_Thrusters", FleetBeacon, levels{{200, 200, 2500, None}}},
	CarrierCapacity:     {Upgrade, 43, "Carrier_Capacity", FleetBeacon, levels{{100, 100, 1500, None}}},
	KhaydarinCore:       {Upgrade, 44, "Khaydarin_Core", ArbiterTribunal, levels{{150, 150, 2500, None}}},
	ArgusJewel:          {Upgrade, 47, "Argus_Jewel", FleetBeacon, levels{{100, 100, 2500, None}}},
	ArgusTalisman:       {Upgrade, 49, "Argus_Talisman", TemplarArchives, levels{{150, 150, 2500, None}}},
	CaduceusReactor:     {Upgrade, 51, "Caduceus_Reactor", Academy, levels{{150, 150, 2500, None}}},
	ChitinousPlating:    {Upgrade, 52, "Chitinous_Plating", UltraliskCavern, levels{{150, 150, 2000, None}}},
	AnabolicSynthesis:   {Upgrade, 53, "Anabolic_Synthesis", UltraliskCavern, levels{{200, 200, 2000, None}}},
	CharonBoosters:      {Upgrade, 54, "Charon_Boosters", MachineShop, levels{{100, 100, 2000, Armory}}},
}
