// Reads the player's side of the game into a State.
#pragma once

#include <vector>

#include "quartermaster/bwapi/hooks.hpp"
#include "quartermaster/bwapi/map.hpp"

namespace qm::bwapi {

// Make one for each game, once it has started.
class Snapshot {
 public:
  // Reads the present frame, reusing its memory. role may be empty.
  void take(const std::function<Role(BWAPI::Unit)> &role);

  State &state() { return state_; }
  const State &state() const { return state_; }

  // The unit behind each of state().units, in the order of their ids.
  const std::vector<BWAPI::Unit> &units() const { return units_; }
  const Map &map() const { return map_; }

 private:
  // BWAPI allocates a list to show a training queue, so each is read only when it can have changed.
  struct TrainingQueue {
    int producer;
    BWAPI::Unit trainee;
    int remaining;
    BWAPI::UnitType first, second;
    uint8_t length;
  };

  void sortRoster();
  void readUnit(BWAPI::Unit unit, const std::function<Role(BWAPI::Unit)> &role);
  void readProducer(BWAPI::Unit unit, qm_unit &out);
  void readTraining(BWAPI::Unit unit, qm_unit &out);
  void readBases();
  void markUnitsAwayFromBases();
  void readLevels();
  void readEnemies();

  Map map_;
  State state_;
  std::vector<BWAPI::Unit> unsorted_, roster_, units_, depots_;
  std::vector<TrainingQueue> queues_, lastQueues_;
};

}  // namespace qm::bwapi
