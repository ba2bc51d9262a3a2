// The game in which a frame's cost is tested and measured.
#pragma once

#include "test.hpp"

// Three Terran bases and 200 units, with ten Barracks busy and a queue waiting on them.
struct CrowdedGame : Bot {
  CrowdedGame() : Bot(Races::Terran) {
    const std::pair<const char *, int> extras[] = {{"Command Center", 2}, {"Refinery", 3}, {"Supply Depot", 22},
                                                   {"Barracks", 10},      {"SCV", 56},     {"Marine", 92}};
    for (const auto &[name, count] : extras) game.arena.add(name, count);
    for (const char *name : {"Zergling", "Hydralisk", "Mutalisk"}) game.arena.disturb(QM_DISTURB_VISIBLE_ENEMY, name);
    game.refresh();
    production.engine().setPlanning(qm::Planning::Search);
    production.engine().setBuildOrder(qm::BuildOrder(60, "Marine"));
    play(500);
    CHECK(game.self()->getUnits().size() >= 200);
  }
};
