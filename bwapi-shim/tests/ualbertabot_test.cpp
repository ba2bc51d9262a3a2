// Our UAlbertaBot classes, among mock managers.
#include "../ualbertabot/BOSS/source/BOSS.h"
#include "ProductionManager.h"
#include "test.hpp"

namespace {

using namespace UAlbertaBot;

struct Match : ArenaGame {
  Match(Race race, std::initializer_list<const char *> opening, bool search) : ArenaGame(race) {
    Global::GameStart();
    Config::Modules::UsingBuildOrderSearch = search;
    Config::Debug::DrawProductionInfo = Config::Debug::DrawBuildOrderSearchInfo = false;
    for (const char *name : opening) Global::Strategy().opening.add(MetaType(name));
  }
  ~Match() override { Global::GameStart(); }

  void play(int frames) {
    for (int i = 0; i < frames; ++i, step()) {
      Global::Workers().onFrame();
      Global::Production().update();
    }
    CHECK(!said(*this, "Quartermaster:"));
  }
};

TEST(metaTypesComeFromNamesAndFromBWAPI) {
  World world(Races::Terran);
  const MetaType tank("Terran Siege_Tank_Tank Mode"), stim("Stim_Packs"), range("U_238_Shells"), wrong("Marien");
  CHECK(tank.getUnitType() == UnitTypes::Terran_Siege_Tank_Tank_Mode && tank.supplyRequired() == 4 && !tank.isBuilding());
  CHECK(stim.isTech() && stim.gasPrice() == 100 && stim.whatBuilds() == named("Academy") && stim.getRace() == Races::Terran);
  CHECK(range.isUpgrade() && range.mineralPrice() == 150 && range.getName() == "U_238_Shells");
  CHECK(MetaType(UnitTypes::Terran_Refinery).isRefinery());
  CHECK(wrong.type() == MetaTypes::Default && wrong.getRace() == Races::None && said(world, "did you mean Marine"));
}

TEST(aBuildOrderHoldsOneRace) {
  World world(Races::Protoss);
  BuildOrder order;
  order.add(UnitTypes::Protoss_Probe);
  CHECK(order.getRace() == Races::Protoss && world.chat.empty());
  order.add(UnitTypes::Zerg_Drone);
  CHECK(order.size() == 1 && order[0].getUnitType() == UnitTypes::Protoss_Probe && said(world, "Zerg_Drone"));
}

TEST(aQueueOnItsOwnKeepsPrioritiesAndSkips) {
  World world(Races::Protoss);
  BuildOrderQueue queue;
  CHECK(queue.isEmpty() && !queue.canSkipItem() && !queue.getHighestPriorityItem().metaType.isUnit());
  queue.removeHighestPriorityItem();
  queue.queueItem({UnitTypes::Protoss_Probe, 5, true});
  queue.queueAsHighestPriority(UnitTypes::Protoss_Nexus, false);
  queue.queueAsLowestPriority(UnitTypes::Protoss_Zealot, true);
  queue.queueAsLowestPriority(UnitTypes::Protoss_Zealot, true);
  CHECK(queue.size() == 4 && queue[0].metaType.getUnitType() == UnitTypes::Protoss_Zealot);
  CHECK(queue.getHighestPriorityValue() > 5 && queue.getLowestPriorityValue() < 5);

  // Skipping by assigning through the reference, as UAlbertaBot does, must not lose the Nexus.
  BuildOrderItem &current = queue.getHighestPriorityItem();
  CHECK(queue.canSkipItem());
  queue.skipItem();
  current = queue.getNextHighestPriorityItem();
  CHECK(current.metaType.getUnitType() == UnitTypes::Protoss_Probe && queue.hasNextHighestPriorityItem() && !queue.canSkipItem());
  queue.removeCurrentHighestPriorityItem();
  queue.removeAll(UnitTypes::Protoss_Zealot);
  CHECK(queue.size() == 1 && queue.getHighestPriorityItem().metaType.getUnitType() == UnitTypes::Protoss_Nexus);
  queue.clearAll();
  CHECK(queue.isEmpty() && world.chat.empty());
}

TEST(eachRacePlaysItsOpeningAndThenItsGoals) {
  const std::tuple<Race, const char *, const char *, const char *> games[] = {{Races::Protoss, "Probe", "Pylon", "Dragoon"},
                                                                             {Races::Terran, "SCV", "Supply Depot", "Vulture"},
                                                                             {Races::Zerg, "Drone", "Overlord", "Hydralisk"}};
  for (const auto &[race, worker, supply, soldier] : games) {
    Match match(race, {worker, worker, worker, worker, supply}, true);
    const UnitType type = named(soldier);
    Global::Strategy().goal = [=] { return MetaPairVector{{type, 99}, {type, Broodwar->self()->allUnitCount(type) + 3}}; };
    match.play(10000);
    CHECK(finished(match, soldier) >= 6 && started(match, supply) >= 1);
  }
}

TEST(withSearchOffOnlyTheOpeningIsPlayed) {
  Match match(Races::Protoss, {"Probe"}, false);
  Global::Strategy().goal = [] { return MetaPairVector{{UnitTypes::Protoss_Probe, 9}}; };
  Global::Production().performBuildOrderSearch();
  match.play(1000);
  CHECK(started(match, "Probe") == 1);
}

TEST(theScoutStealsGas) {
  Match match(Races::Protoss, {}, false);
  match.arena.setBank(100, 0);
  Global::Workers().jobs[first("Probe")->getID()] = WorkerManager::Scout;
  Global::Production().queueGasSteal();
  CHECK(Global::Production().queue().getHighestPriorityItem().isGasSteal);
  match.play(1000);
  CHECK(started(match, "Assimilator") == 1 && World::baseIndex(first("Assimilator")->getTilePosition()) == 8);
}

TEST(aTaskThatOutlivesItsOrderIsNotBuiltTwice) {
  Match match(Races::Protoss, {"Pylon"}, false);
  int retries = 0;
  Global::Production().quartermaster().hooks.onEvent = [&](const qm_event &event) { retries += event.kind == QM_EVENT_RETRY; };
  BuildingManager::stalled = true;
  match.play(4000);
  CHECK(retries > 0 && Global::Production().buildingsQueued().size() == 1);
  BuildingManager::stalled = false;
  match.play(1000);
  CHECK(started(match, "Pylon") == 1 && Global::Production().queue().isEmpty());
}

TEST(aWorkerSentAheadIsGivenBack) {
  Match match(Races::Terran, {"Barracks"}, false);
  while (!Global::Workers().with(WorkerManager::Move)) {
    match.play(1);
    CHECK(match.frame < 1000);
  }
  Global::Production().queue().clearAll();
  match.play(3);
  CHECK(!Global::Workers().with(WorkerManager::Move));
}

TEST(aThirdBaseIsTakenThoughTheBotKnowsOnlyItsNatural) {
  Match match(Races::Protoss, {"Nexus", "Nexus"}, false);
  match.arena.setBank(800, 0);
  match.play(450);
  CHECK(match.arena.state().bases.size() == 3 && !Global::Workers().with(WorkerManager::Build));
}

TEST(anSCVThatDiesAtWorkIsReplaced) {
  Match match(Races::Terran, {"Supply Depot"}, false);
  match.play(700);
  const Unit scv = first("Supply Depot")->getBuildUnit();
  match.arena.disturb({QM_DISTURB_KILL, 0, scv->getID(), 0, 0});
  match.play(900);
  CHECK(finished(match, "Supply Depot") == 1 && !Global::Workers().with(WorkerManager::Build));
}

TEST(productionIsDrawnOnlyWhenAskedFor) {
  Match match(Races::Protoss, {"Probe", "Pylon"}, true);
  match.play(10);
  Global::Production().drawProductionInformation(30, 50);
  CHECK(match.screen.empty() && !Global::Production().getProducer(UnitTypes::Protoss_Probe));
  Config::Debug::DrawProductionInfo = true;
  Global::Production().drawProductionInformation(30, 50);
  CHECK(match.screen.find("Pylon") != std::string::npos && Global::Production().getProducer(UnitTypes::Protoss_Pylon) == first("Probe"));
}

TEST(bossAlonePlansForAnotherManager) {
  Match match(Races::Protoss, {}, false);
  BOSS::init();
  BOSSManager boss;
  boss.startNewSearch({{UnitTypes::Protoss_Zealot, 2}});
  CHECK(boss.isSearchInProgress() && boss.getBuildOrder().size() == 0);
  boss.update(30);
  CHECK(!boss.isSearchInProgress());
  Global::Production().setBuildOrder(boss.getBuildOrder());
  match.play(5000);
  CHECK(finished(match, "Zealot") == 2);
  // The plan was never collected with reset, and by now it is stale.
  CHECK(boss.getBuildOrder().size() == 0);
  Config::Debug::DrawBuildOrderSearchInfo = true;
  boss.drawSearchInformation(0, 0);
  CHECK(match.screen.find("2 Protoss_Zealot") != std::string::npos);
}

TEST(bossAloneAddsNoHatcheryOfItsOwn) {
  Match match(Races::Zerg, {}, false);
  match.arena.setBank(3000, 0);
  match.refresh();
  BOSSManager boss;
  boss.startNewSearch({{UnitTypes::Zerg_Zergling, 60}});
  boss.update(30);
  const BuildOrder &plan = boss.getBuildOrder();
  CHECK(plan.size() > 30);
  for (size_t i = 0; i < plan.size(); ++i) CHECK(plan[i].getUnitType() != UnitTypes::Zerg_Hatchery);
}

TEST(aStoppedTimerHoldsItsReading) {
  BOSS::Timer timer;
  timer.start();
  timer.stop();
  const double reading = timer.getElapsedTimeInMilliSec();
  CHECK(reading >= 0 && timer.getElapsedTimeInMilliSec() == reading);
}

}  // namespace
