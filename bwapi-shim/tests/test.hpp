// What the shim's tests share.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "../../tests/check.h"
#include "../standin/game/arena_game.hpp"
#include "quartermaster/bwapi.hpp"

using namespace BWAPI;
using qm::bwapi::Production;
using standin::ArenaGame;
using standin::World;

struct Test {
  Test(const char *itsName, void (*itsBody)()) : name(itsName), body(itsBody) { all().push_back(*this); }
  static std::vector<Test> &all() {
    static std::vector<Test> tests;
    return tests;
  }
  const char *name;
  void (*body)();
};

#define TEST(name)                           \
  static void name();                        \
  static const Test name##Test(#name, name); \
  static void name()

inline UnitType named(const char *name) { return qm::bwapi::unitType(name); }

// The player's first unit of a type, or null.
inline Unit first(const char *name) {
  const UnitType type = named(name);
  Unit found = nullptr;
  for (Unit unit : Broodwar->self()->getUnits()) {
    if (unit->getType() == type && (!found || unit->getID() < found->getID())) found = unit;
  }
  return found;
}

inline int history(const ArenaGame &game, int32_t kind, qm::MetaType type) {
  const std::vector<qm_history_entry> all = game.arena.history();
  return static_cast<int>(std::count_if(all.begin(), all.end(), [&](const qm_history_entry &entry) {
    return entry.kind == kind && entry.type == type.code();
  }));
}
inline int started(const ArenaGame &game, qm::MetaType type) { return history(game, QM_HISTORY_STARTED, type); }
inline int finished(const ArenaGame &game, qm::MetaType type) { return history(game, QM_HISTORY_FINISHED, type); }

inline bool said(const World &world, const std::string &part) {
  return std::any_of(world.chat.begin(), world.chat.end(),
                     [&](const auto &line) { return line.second.find(part) != std::string::npos; });
}

// A bare bot with a full bank, which makes only what a test queues.
struct Bot {
  explicit Bot(Race race, const std::vector<const char *> &extras = {}, qm_arena_options options = {}) : game(race, options) {
    for (const char *name : extras) game.arena.add(name);
    game.arena.setBank(5000, 5000);
    game.refresh();
    production.options.planning = QM_PLANNING_OFF;
    production.hooks.onEvent = [this](const qm_event &event) { retries += event.kind == QM_EVENT_RETRY; };
    CHECK(production.start());
  }

  void queue(qm::MetaType type, const char *location = nullptr) {
    production.engine().add({type.code(), QM_AT_LOWEST, 0, 1, 0, location});
  }

  void play(int frames) {
    for (int i = 0; i < frames; ++i, game.step()) CHECK(production.update());
  }

  ArenaGame game;
  Production production;
  int retries = 0;
};
