// Production as a whole: starting, errors, drawing, and what a frame costs.
#include <dlfcn.h>

#include <cstring>
#include <new>

#include "crowded_game.hpp"
#include "quartermaster/functions.h"

static int allocations = 0, libraryCalls = 0;

void *operator new(std::size_t size) {
  ++allocations;
  if (void *memory = std::malloc(size ? size : 1)) return memory;
  throw std::bad_alloc();
}
void *operator new(std::size_t size, const std::nothrow_t &) noexcept { return operator new(size); }
void *operator new[](std::size_t size) { return operator new(size); }
void operator delete(void *memory) noexcept { std::free(memory); }
void operator delete(void *memory, std::size_t) noexcept { std::free(memory); }
void operator delete[](void *memory) noexcept { std::free(memory); }
void operator delete[](void *memory, std::size_t) noexcept { std::free(memory); }

// Stands between this program and every function of the library. The arena's are the game's calls.
#define COUNT_CALLS(name, parameters, arguments)                                         \
  qm_status name parameters {                                                            \
    static const auto real = reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, #name)); \
    libraryCalls += std::strncmp(#name, "qm_arena_", 9) != 0;                            \
    return real arguments;                                                               \
  }
QM_FUNCTIONS(COUNT_CALLS)

namespace {

// In an ordinary frame nothing happens: no event, no command on its way, no unit new or finished.
TEST(anOrdinaryFrameIsOneCallAndAllocatesNothing) {
  CrowdedGame crowded;
  int ordinary = 0, lastCensus = 0;
  bool eventful = false;
  crowded.production.hooks.onEvent = [&](const qm_event &) { eventful = true; };
  for (int frame = 0; frame < 1000; ++frame, crowded.game.step()) {
    eventful = false;
    allocations = libraryCalls = 0;
    CHECK(crowded.production.update());
    CHECK(libraryCalls == 1);
    const int made = allocations;
    int census = 0;
    for (Unit unit : crowded.game.self()->getUnits()) {
      census += 1 + unit->isCompleted();
      eventful = eventful || qm::bwapi::commandInFlight(unit);
    }
    if (std::exchange(lastCensus, census) != census || eventful) continue;
    CHECK(made == 0);
    ++ordinary;
  }
  CHECK(ordinary > 800);
}

TEST(aGoalHookIsAskedWhenTheQueueRunsDry) {
  ArenaGame game(Races::Terran);
  Production production;
  int asked = 0;
  production.hooks.goal = [&] {
    ++asked;
    return qm::Goal{{qm::bwapi::metaType(UnitTypes::Terran_Marine), 2}};
  };
  CHECK(production.start());
  for (; game.frame < 5000; game.step()) {
    libraryCalls = 0;
    CHECK(production.update() && libraryCalls <= 2);
  }
  CHECK(finished(game, "Marine") == 2 && asked > 1 && asked < 200);
}

TEST(aMissingFileIsSaidOnceAndTheWorkersStillMine) {
  ArenaGame game(Races::Zerg);
  Production production;
  CHECK(!production.start("no/such%s.json"));
  for (; game.frame < 400; game.step()) production.update();
  CHECK(game.chat.size() == 1 && said(game, "no/such%s.json") && game.self()->gatheredMinerals() > 0);
}

TEST(namesInAnyEncodingSelectAStrategy) {
  ArenaGame game(Races::Zerg);
  game.enemy()->data.name = "\xc0\xfa\xb1\xd7";  // BWAPI passes on the game's own bytes
  game.enemy()->data.race = Races::Random;
  Production production;
  CHECK(production.start(STRATEGY_FILE) && !production.engine().items().empty());
}

TEST(updatingBeforeStartingIsAnErrorAndNoCrash) {
  World world(Races::Zerg);
  Production production;
  CHECK(!production.update() && !production.update() && world.chat.size() == 1);
  CHECK(!production.attempt([&] { production.engine(); }));
}

TEST(aPausedGameGetsNoSecondCommand) {
  Bot bot(Races::Protoss);
  bot.queue("Probe");
  libraryCalls = 0;
  for (int i = 0; i < 10; ++i) CHECK(bot.production.update());
  CHECK(libraryCalls == 1);
}

TEST(oneProductionServesGameAfterGame) {
  Production production;
  for (Race race : {Races::Zerg, Races::Terran}) {
    ArenaGame game(race);
    CHECK(production.start(STRATEGY_FILE));
    for (; game.frame < 500; game.step()) CHECK(production.update());
    CHECK(finished(game, qm::bwapi::metaType(race.getWorker())) > 0);
  }
}

TEST(roughGamesKeepGoing) {
  for (uint32_t seed = 0; seed < 3; ++seed) {
    qm_arena_options options{};
    options.rough = 1;
    options.seed = seed;
    options.latency = 2 + 2 * seed;
    options.no_compensation = seed == 1;
    ArenaGame game(static_cast<int>(seed), options);
    Production production;
    production.options.plan_work = 5000;
    CHECK(production.start(STRATEGY_FILE));
    for (; game.frame < 11000; game.step()) CHECK(production.update());
    CHECK(game.arena.summary().workers >= 15 && game.arena.history().back().frame > 10000);
  }
}

TEST(theQueueItsWaitsAndTheSearchAreDrawn) {
  ArenaGame game(Races::Protoss);
  Production production;
  production.hooks.goal = [] { return qm::Goal{{"Zealot", 3}}; };
  CHECK(production.start());
  for (; game.frame < 50; game.step()) production.update();
  const int below = qm::bwapi::drawQueue(production.engine(), 0, 0, 5);
  CHECK(below == 6 * qm::bwapi::lineHeight && qm::bwapi::drawSearch(production.engine(), 0, below) > below);
  for (const char *part : {"Probe", "minerals", "3 Zealot"}) CHECK(game.screen.find(part) != std::string::npos);
}

TEST(aSearchAllowsForBuildingsThatAreOnTheirWay) {
  ArenaGame game(Races::Protoss);
  qm::bwapi::Search search;
  const auto gateways = [&](const std::vector<UnitType> &pending) {
    const qm::BuildOrder plan = search.plan({{"Gateway", 1}}, pending, qm::Budget::ofWork(2000)).buildOrder();
    return std::count(plan.begin(), plan.end(), qm::MetaType("Gateway"));
  };
  CHECK(gateways({}) == 1);
  CHECK(gateways({UnitTypes::Protoss_Pylon, UnitTypes::Protoss_Gateway}) == 0);
  CHECK(gateways({named("Fleet Beacon")}) == 1);
}

}  // namespace
