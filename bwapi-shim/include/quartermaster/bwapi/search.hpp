// Planning alone, for a bot that keeps its own production manager.
#pragma once

#include <vector>

#include "quartermaster/bwapi/snapshot.hpp"

namespace qm::bwapi {

// Make one for each game, once it has started.
class Search {
 public:
  // Plans from the present frame. pending is the buildings that the bot has handed to builders but
  // not yet started: the plan allows for them, and leaves them out. Throws Error if refused.
  Plan plan(const Goal &goal, const std::vector<BWAPI::UnitType> &pending = {}, const Budget &budget = {});

  std::function<Role(BWAPI::Unit)> role;  // as in Hooks
  Objective objective = Objective::Economy;
  Limits limits;

 private:
  Snapshot snapshot_;
  StateEncoder encoder_;
};

}  // namespace qm::bwapi
