// The defaults for sites, builders and mining, and the hooks that replace them.
#include "test.hpp"

namespace {

using qm::bwapi::Role;
using qm::bwapi::Task;

template <class Test>
int workers(Test test) {
  const Unitset &units = Broodwar->self()->getUnits();
  return static_cast<int>(std::count_if(units.begin(), units.end(), [&](Unit unit) { return unit->getType().isWorker() && (unit->*test)(); }));
}

Unit builder() {
  for (Unit unit : Broodwar->self()->getUnits()) {
    if (unit->getType().isWorker() && unit->isConstructing()) return unit;
  }
  return nullptr;
}

void kill(Bot &bot, Unit unit) { bot.game.arena.disturb({QM_DISTURB_KILL, 0, unit->getID(), 0, 0}); }

TEST(everyBaseIsFoundFromItsResources) {
  World world(Races::Terran);
  const qm::bwapi::Map map;
  CHECK(map.bases().size() == 9 && map.bases()[0].site == world.bases[0].site);
  for (const qm::bwapi::Base &base : map.bases()) {
    const World::Base &real = world.bases[World::baseIndex(base.site)];
    CHECK(base.site == real.site && base.patches.size() == real.patches.size() && base.geysers.size() == 1);
  }
}

TEST(theNaturalIsTheNearestBaseByGround) {
  for (const bool wallToTheEast : {false, true}) {
    World world(Races::Terran);
    world.isCliff = [&](int x, int y) { return wallToTheEast ? x == 40 && y < 60 : y == 40 && x < 60; };
    CHECK(qm::bwapi::Map().bases()[1].site == world.bases[wallToTheEast ? 3 : 1].site);
  }
}

TEST(sitesLeaveLanesAddonSlotsAndMiningPathsClear) {
  World world(Races::Terran);
  world.isCliff = [](int x, int) { return x == 30; };
  std::vector<Unit> buildings{world.add(UnitTypes::Terran_Command_Center)};
  qm::bwapi::Snapshot snapshot;
  for (;;) {
    const UnitType type = buildings.size() % 2 ? UnitTypes::Terran_Factory : UnitTypes::Terran_Supply_Depot;
    snapshot.take({});
    const TilePosition site = qm::bwapi::findSite({0, type, ""}, snapshot, {});
    if (site == TilePositions::None) break;
    const int width = type.tileWidth() + (type.canBuildAddon() ? 2 : 0);
    CHECK(site.x + width <= 30);
    for (int y = std::max(site.y - 1, 0); y <= site.y + type.tileHeight(); ++y) {
      for (int x = std::max(site.x - 1, 0); x <= site.x + width; ++x) {
        const bool inside = x >= site.x && x < site.x + width && y >= site.y && y < site.y + type.tileHeight();
        CHECK(!inside || x < 10 || x >= 20 || y < 13 || y >= 21);
        for (Unit other : buildings) {
          const TilePosition at = other->getTilePosition();
          CHECK(x < at.x || y < at.y || x >= at.x + other->getType().tileWidth() || y >= at.y + other->getType().tileHeight());
        }
      }
    }
    buildings.push_back(world.add(type, site));
  }
  CHECK(buildings.size() > 30);
}

TEST(noSiteClosesAPassage) {
  World world(Races::Terran);
  // The only ground beyond the mining paths is a corridor as wide as a Supply Depot.
  world.isCliff = [](int x, int y) { return !(x >= 10 && x < 20 && y >= 11 && y < 20) && !(x >= 20 && y >= 16 && y < 18); };
  world.add(UnitTypes::Terran_Command_Center);
  qm::bwapi::Snapshot snapshot;
  snapshot.take({});
  CHECK(world.canBuildHere({25, 16}, UnitTypes::Terran_Supply_Depot));
  CHECK(qm::bwapi::findSite({0, UnitTypes::Terran_Supply_Depot, ""}, snapshot, {}) == TilePositions::None);
}

TEST(aPylonForAnUnpoweredBuildingPowersIt) {
  World world(Races::Protoss);
  world.add(UnitTypes::Protoss_Nexus);
  const Unit gateway = world.add(UnitTypes::Protoss_Gateway, {30, 30});
  qm::bwapi::Snapshot snapshot;
  snapshot.take({});
  world.add(UnitTypes::Protoss_Pylon, qm::bwapi::findSite({0, UnitTypes::Protoss_Pylon, "power", 0, gateway}, snapshot, {}));
  CHECK(world.hasPower({30, 30}, UnitTypes::Protoss_Gateway));
}

TEST(aMacroHatcheryStaysHomeAndOthersExpandIntoTheFog) {
  Bot bot(Races::Zerg);
  bot.queue("Hatchery", "Macro");
  bot.queue("Hatchery");
  bot.queue("Hatchery");
  bot.play(500);
  std::vector<int> bases;
  for (Unit unit : Broodwar->self()->getUnits()) {
    if (unit->getType() == UnitTypes::Zerg_Hatchery) bases.push_back(World::baseIndex(unit->getTilePosition()));
  }
  std::sort(bases.begin(), bases.end());
  CHECK(bases == std::vector<int>{0, 0, 1, 3} && bot.retries == 0);
}

TEST(aBuilderThatDiesOnTheWayIsReplaced) {
  Bot bot(Races::Protoss);
  bot.queue("Pylon");
  bot.play(10);
  kill(bot, builder());
  bot.play(200);
  CHECK(started(bot.game, "Pylon") == 1 && bot.retries == 1 && bot.production.reservedMinerals() == 0);
}

TEST(anotherSCVFinishesAnAbandonedBuilding) {
  Bot bot(Races::Terran);
  bot.queue("Supply Depot");
  bot.play(200);
  kill(bot, builder());
  bot.play(900);
  CHECK(started(bot.game, "Supply Depot") == 1 && finished(bot.game, "Supply Depot") == 1);
  CHECK(workers(&UnitInterface::isGatheringMinerals) == 3);
}

TEST(aSiteThatIsTakenOnTheWayIsGivenUp) {
  Bot bot(Races::Protoss);
  bot.queue("Pylon");
  bot.play(10);
  const TilePosition taken(builder()->lastCommand.position);
  bot.game.add(UnitTypes::Terran_Supply_Depot, taken, bot.game.enemy());
  bot.play(400);
  CHECK(started(bot.game, "Pylon") == 1 && first("Pylon")->getTilePosition() != taken);
}

TEST(withNoRoomTheRestOfProductionGoesOn) {
  Bot bot(Races::Protoss);
  bot.production.hooks.chooseSite = [](const Task &) { return TilePositions::None; };
  bot.production.engine().queueAsLowestPriority("Pylon", false);
  bot.queue("Probe");
  bot.play(100);
  CHECK(started(bot.game, "Probe") == 1 && !builder() && workers(&UnitInterface::isGatheringMinerals) == 4);
}

TEST(aBuilderSentAheadReturnsWhenItsItemIsRemoved) {
  Bot bot(Races::Protoss);
  bot.game.arena.setBank(300, 0);
  bot.game.refresh();
  bot.queue("Nexus");
  do {
    bot.play(1);
    CHECK(bot.production.reservedMinerals() == 0 && bot.game.frame < 1000);
  } while (workers(&UnitInterface::isGatheringMinerals) == 4);
  bot.production.engine().clear();
  bot.play(20);
  CHECK(workers(&UnitInterface::isGatheringMinerals) == 4);
}

TEST(theBotsOwnSiteAndBuilderAreUsed) {
  Bot bot(Races::Terran);
  const Unit scv = first("SCV");
  std::vector<Unit> released;
  bot.production.hooks.chooseSite = [](const Task &task) { return task.location == "wall" ? TilePosition(30, 5) : TilePositions::Unknown; };
  bot.production.hooks.chooseBuilder = [&](const Task &, TilePosition) { return scv; };
  bot.production.hooks.releaseBuilder = [&](Unit unit) { released.push_back(unit); };
  bot.queue("Supply Depot", "wall");
  bot.play(400);
  CHECK(first("Supply Depot")->getTilePosition() == TilePosition(30, 5) && builder() == scv && released.empty());
  bot.play(400);
  CHECK(released == std::vector<Unit>{scv});
}

TEST(workersSpreadOverPatchesBasesAndGas) {
  Bot bot(Races::Protoss, {"Pylon", "Pylon", "Assimilator"});
  bot.game.arena.add("Probe", 15);
  bot.production.options.no_gas_orders = 1;
  CHECK(bot.production.start());
  bot.play(200);
  CHECK(workers(&UnitInterface::isGatheringGas) == 3 && workers(&UnitInterface::isGatheringMinerals) == 16);
  bot.game.arena.add("Nexus");
  bot.play(400);
  Unitset patches;
  for (Unit unit : Broodwar->self()->getUnits()) {
    if (unit->isGatheringMinerals()) patches.insert(unit->lastCommand.target);
  }
  CHECK(patches.size() == 16);
}

TEST(aPatchThatCannotBeReachedIdlesNobody) {
  Bot bot(Races::Protoss);
  bot.game.bases[0].patches[4]->data.completed = false;  // so that the stand-in refuses it
  bot.game.arena.add("Probe", 8);
  bot.play(20);
  CHECK(workers(&UnitInterface::isGatheringMinerals) == 12);
}

TEST(theNumberOnGasFollowsTheOrders) {
  Bot bot(Races::Zerg, {"Extractor"});
  const qm::bwapi::Builders builders(bot.production.hooks);
  qm::bwapi::Snapshot snapshot;
  qm::bwapi::Miners miners;
  for (const int wanted : {2, 0, 9, 1}) {
    miners.setGasWorkers(wanted);
    for (int i = 0; i < 150; ++i, bot.game.step()) {
      snapshot.take({});
      miners.update(snapshot, builders);
    }
    CHECK(workers(&UnitInterface::isGatheringGas) == std::min(wanted, 3) && workers(&UnitInterface::isIdle) == 0);
  }
}

TEST(workersThatTheBotUsesAreLeftAlone) {
  Bot bot(Races::Protoss);
  const Unit scout = first("Probe");
  bot.production.hooks.role = [&](Unit unit) { return unit == scout ? Role::Scout : Role::Automatic; };
  bot.queue("Pylon");
  bot.play(200);
  CHECK(scout->lastCommand.kind == UnitCommand::None && started(bot.game, "Pylon") == 1);
}

TEST(miningCanBeLeftToTheBot) {
  Bot bot(Races::Protoss);
  bot.production.hooks.manageMining = false;
  bot.play(50);
  CHECK(workers(&UnitInterface::isIdle) == 4);
}

}  // namespace
