// A game that plays: the arena keeps the economy, and this adds the map, walking and BWAPI's quirks.
#pragma once

#include <map>
#include <vector>

#include "quartermaster.hpp"
#include "world.hpp"

namespace standin {

class ArenaGame : public World {
 public:
  // travel_percent and no_scout are not read: workers walk here, where their bot sends them.
  explicit ArenaGame(BWAPI::Race race, qm_arena_options options = {});

  // Plays a frame.
  void step();

  // Shows what has been done to the arena directly. A building added there is given a site.
  void refresh();

  bool issue(const BWAPI::UnitCommand &command) override;

  qm::Arena arena;

 private:
  // What a worker was last told to do. Unless it is at a resource, an open order keeps the arena from
  // letting it mine.
  struct Errand {
    BWAPI::UnitCommand command;
    BWAPI::Position destination;
    bool arrived = true;
    uint32_t order = 0;
  };

  // arena_game.cpp
  bool order(int32_t kind, qm::MetaType type, int32_t unit, int32_t partner = QM_NO_UNIT);
  bool cancel(const BWAPI::UnitCommand &command);
  void show(const qm_unit &seen);
  void showWork(const qm_unit &seen, BWAPI::Unit unit);
  void findTrainee(BWAPI::Unit producer);
  void showPlayers(const qm::State &state);
  void showResources(const qm::State &state);
  BWAPI::TilePosition siteOf(const qm_unit &seen, const qm::State &state);

  // workers.cpp
  bool send(const BWAPI::UnitCommand &command);
  void moveWorkers();
  void arrive(BWAPI::Unit worker, Errand &errand);
  void keepFromMining(BWAPI::Unit worker, Errand &errand, bool away);
  void showErrand(const qm_unit &seen, BWAPI::Unit worker);

  bool compensating_;
  uint32_t lastOrder_ = 0;
  int gasWorkers_ = -1;
  std::map<int, Errand> errands_;
  std::vector<BWAPI::Unit> own_;  // in the order of their ids
};

}  // namespace standin
