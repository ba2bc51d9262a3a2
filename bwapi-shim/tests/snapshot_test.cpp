// Each unit here is set up as BWAPI 4.4's source shows it at one awkward moment.
#include "test.hpp"

namespace {

using qm::bwapi::Role;

struct Scene : World {
  explicit Scene(Race race) : World(race) { frame = 1000; }

  const qm::State &state() {
    snapshot.take(role);
    return snapshot.state();
  }

  qm_unit seen(Unit unit) {
    for (const qm_unit &listed : state().units) {
      if (listed.id == unit->getID()) return listed;
    }
    return {};
  }

  Unit morphing(const char *shown, const char *product, int remaining) {
    const Unit unit = add(named(shown));
    unit->data.completed = false;
    unit->data.morphing = true;
    unit->data.buildType = product ? named(product) : UnitTypes::None;
    unit->data.remainingBuildTime = remaining;
    return unit;
  }

  qm::bwapi::Snapshot snapshot;
  std::function<Role(Unit)> role;
};

bool is(qm_metatype code, const char *name) { return code == qm::MetaType(name).code(); }

TEST(eggsShowTheirProductWithoutATrainingQueue) {
  Scene scene(Races::Zerg);
  const qm_unit egg = scene.seen(scene.morphing("Egg", "Zergling", 100));
  CHECK(is(egg.type, "Egg") && is(egg.making, "Zergling") && egg.remaining == 100 && egg.flags == 0);
}

TEST(aCommandedLurkerIsALurkerEggWithAllItsTimeLeft) {
  Scene scene(Races::Zerg);
  const Unit unit = scene.morphing("Egg", "Lurker", 0);
  unit->lastCommandFrame = scene.frame - 1;
  const qm_unit egg = scene.seen(unit);
  CHECK(is(egg.type, "Lurker Egg") && is(egg.making, "Lurker") && egg.remaining == 600);
}

TEST(aUnitThatHasNotYetGrownItsShellIsShownInIt) {
  Scene scene(Races::Zerg);
  CHECK(is(scene.seen(scene.morphing("Larva", "Drone", 300)).type, "Egg"));
  CHECK(is(scene.seen(scene.morphing("Mutalisk", "Devourer", 600)).type, "Cocoon"));
}

TEST(closingAnimationsHaveNoTimeLeft) {
  Scene scene(Races::Zerg);
  CHECK(scene.seen(scene.morphing("Egg", "Overlord", 0)).remaining == 0);
  const qm_unit hatched = scene.seen(scene.morphing("Overlord", nullptr, 0));
  CHECK(is(hatched.type, "Overlord") && hatched.making == 0 && hatched.flags == 0);
}

TEST(aMorphingLairKeepsItsBaseAndItsLarvae) {
  Scene scene(Races::Zerg);
  const Unit lair = scene.morphing("Lair", "Lair", 0), larva = scene.add(UnitTypes::Zerg_Larva);
  lair->lastCommandFrame = scene.frame - 1;
  lair->data.remainingTrainTime = 120;
  larva->data.hatchery = lair;
  const qm_unit seen = scene.seen(lair);
  CHECK(is(seen.type, "Lair") && seen.flags == 0 && seen.making == 0 && seen.remaining == 1500 && seen.larva_timer == 120);
  CHECK(scene.seen(larva).link == lair->getID() && scene.state().bases.at(0).depot == lair->getID());
}

TEST(aMergingArchonIsNotCompleted) {
  Scene scene(Races::Protoss);
  const Unit archon = scene.add(UnitTypes::Protoss_Archon);
  CHECK(scene.seen(archon).flags == QM_UNIT_COMPLETED);
  archon->data.order = Orders::CompletingArchonSummon;
  CHECK(scene.seen(archon).flags == 0);
}

TEST(hallucinationsSpellsAndAmmunitionAreNotListed) {
  Scene scene(Races::Protoss);
  scene.add(UnitTypes::Protoss_Zealot)->data.hallucination = true;
  for (UnitType type : {UnitTypes::Protoss_Interceptor, UnitTypes::Protoss_Scarab, UnitTypes::Spell_Disruption_Web}) scene.add(type);
  scene.add(UnitTypes::Protoss_Carrier)->data.interceptors = 3;
  CHECK(scene.state().units.size() == 1 && scene.state().units[0].ammunition == 3);
}

TEST(aTrainingQueueIsFollowedFromItemToItem) {
  Scene scene(Races::Protoss);
  const Unit gateway = scene.add(UnitTypes::Protoss_Gateway), zealot = scene.add(UnitTypes::Protoss_Zealot);
  UnitInterface::Data &data = gateway->data;
  data.trainingQueue[data.trainingQueueCount++] = UnitTypes::Protoss_Zealot;
  data.buildUnit = zealot;
  data.remainingTrainTime = zealot->data.remainingBuildTime = 2;
  zealot->data.completed = false;
  CHECK(scene.seen(gateway).queued == 1);

  // Latency compensation gives the producer the new item's time.
  data.trainingQueue[data.trainingQueueCount++] = UnitTypes::Protoss_Dragoon;
  data.remainingTrainTime = 750;
  gateway->lastCommandFrame = scene.frame++;
  qm_unit seen = scene.seen(gateway);
  CHECK(is(seen.making, "Zealot") && is(seen.next, "Dragoon") && seen.queued == 2 && seen.remaining == 2);

  // The Dragoon waits for supply.
  scene.frame += 20;
  data.trainingQueue[0] = data.trainingQueue[--data.trainingQueueCount];
  data.buildUnit = nullptr;
  data.remainingTrainTime = 0;
  seen = scene.seen(gateway);
  CHECK(is(seen.making, "Dragoon") && seen.next == 0 && seen.queued == 1 && seen.remaining == 750);
}

TEST(anAddonIsBeingMadeFromItsCommandOnwards) {
  Scene scene(Races::Terran);
  const Unit factory = scene.add(UnitTypes::Terran_Factory);
  CHECK(factory->buildAddon(named("Machine Shop")));
  factory->data.order = Orders::PlaceAddon;
  CHECK(is(scene.seen(factory).making, "Machine Shop") && scene.seen(factory).remaining == 600);

  // The game keeps an add-on in its parent's training queue.
  const Unit shop = scene.add(named("Machine Shop"));
  shop->data.completed = false;
  shop->data.remainingBuildTime = 500;
  factory->data.order = Orders::Nothing;
  factory->data.addon = factory->data.buildUnit = shop;
  factory->data.trainingQueue[factory->data.trainingQueueCount++] = shop->getType();
  const qm_unit seen = scene.seen(factory);
  CHECK(is(seen.making, "Machine Shop") && seen.remaining == 500 && seen.queued == 0 && seen.link == shop->getID());
}

TEST(anAbandonedBuildingHasNoSCV) {
  Scene scene(Races::Terran);
  const Unit depot = scene.add(UnitTypes::Terran_Supply_Depot), scv = scene.add(UnitTypes::Terran_SCV);
  depot->data.completed = false;
  depot->data.buildUnit = scv;
  CHECK(scene.seen(depot).link == scv->getID());
  scene.remove(scv);
  CHECK(scene.seen(depot).link == QM_NO_UNIT);
}

TEST(workersAreFlaggedByWhatTheyDoOrByTheirRole) {
  Scene scene(Races::Protoss);
  scene.add(UnitTypes::Protoss_Nexus);
  const Unit probe = scene.add(UnitTypes::Protoss_Probe);
  const auto flags = [&] { return scene.seen(probe).flags - QM_UNIT_COMPLETED; };
  probe->data.idle = false;
  probe->data.loaded = true;
  CHECK(flags() == QM_UNIT_UNAVAILABLE);
  probe->data.gatheringGas = true;
  CHECK(flags() == QM_UNIT_ON_GAS);
  probe->data.loaded = probe->data.gatheringGas = false;
  CHECK(flags() == 0);
  probe->data.position = {3000, 3000};
  CHECK(flags() == QM_UNIT_SCOUTING);
  probe->data.gatheringMinerals = true;
  CHECK(flags() == QM_UNIT_ON_MINERALS);
  scene.role = [](Unit) { return Role::Scout; };
  CHECK(flags() == QM_UNIT_SCOUTING);
}

TEST(basesHoldWhatIsLeftBesideTheirDepots) {
  Scene scene(Races::Zerg);
  const Unit hatchery = scene.add(UnitTypes::Zerg_Hatchery, scene.bases[0].site);
  scene.add(UnitTypes::Zerg_Hatchery, scene.bases[0].site + TilePosition(6, 0));
  scene.remove(scene.bases[0].patches[0]);
  scene.bases[0].patches[1]->data.resources = 100;
  const qm::State &state = scene.state();
  CHECK(state.bases.size() == 1 && state.freeSites == 8);
  const qm_base &base = state.bases[0];
  CHECK(base.depot == hatchery->getID() && base.patches == 8 && base.minerals == 7 * 1500 + 100 && base.geysers == 1 && base.gas == 5000);
}

TEST(aPatchInTheFogIsNotMinedOut) {
  Scene scene(Races::Zerg);
  scene.add(UnitTypes::Zerg_Hatchery, scene.bases[1].site);
  scene.remove(scene.bases[1].patches[0]);
  CHECK(scene.state().bases.at(0).patches == 7);
  scene.bases[1].explored = true;
  CHECK(scene.state().bases.at(0).patches == 6);
  scene.bases[1].patches[0]->data.exists = true;  // it came into sight after its tile
  CHECK(scene.state().bases.at(0).patches == 7);
}

TEST(aStolenGeyserIsUnavailable) {
  Scene scene(Races::Protoss);
  scene.add(UnitTypes::Protoss_Nexus);
  CHECK(scene.seen(scene.add(UnitTypes::Protoss_Assimilator, scene.bases[0].geyser->getTilePosition())).flags == QM_UNIT_COMPLETED);
  CHECK(scene.seen(scene.add(UnitTypes::Protoss_Assimilator, scene.bases[8].geyser->getTilePosition())).flags & QM_UNIT_UNAVAILABLE);
}

TEST(enemiesAreListedOnceForEachKind) {
  Scene scene(Races::Protoss);
  for (int i = 0; i < 6; ++i) scene.add(UnitTypes::Zerg_Lurker, {40, 40}, scene.enemy())->data.burrowed = i < 2;
  const std::vector<qm_enemy> &enemies = scene.state().enemies;
  CHECK(enemies.size() == 2 && !enemies[0].cloaked && enemies[1].cloaked && is(enemies[1].type, "Lurker"));
}

TEST(theEngineAcceptsAllThatBWAPICanReport) {
  World world(Races::Terran);
  for (int id = 0; id < UnitTypes::Enum::None; ++id) {
    world.add(id);
    world.add(id, {40, 40}, world.enemy());
  }
  PlayerInterface::Data &self = world.self()->data;
  std::fill(std::begin(self.researched), std::end(self.researched), true);
  std::fill(std::begin(self.levels), std::end(self.levels), 1);
  self.minerals = -50;
  self.supplyUsed = 420;
  Production production;
  CHECK(production.start() && production.update());
}

}  // namespace
