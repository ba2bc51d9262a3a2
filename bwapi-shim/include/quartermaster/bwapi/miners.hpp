// The default care of mining, for a bot that has no worker manager.
#pragma once

#include <vector>

#include "quartermaster/bwapi/construction.hpp"

namespace qm::bwapi {

// Spreads idle and mining workers over the player's patches and refineries. A worker that is doing
// anything else, or has a Role, is left alone.
class Miners {
 public:
  void update(const Snapshot &snapshot, const Construction &construction);

  // A negative count staffs every refinery.
  void setGasWorkers(int count) { gasWorkers_ = count; }

 private:
  struct Post {
    BWAPI::Unit resource;
    bool gas;
    int staff;
  };
  struct Miner {
    BWAPI::Unit worker, resource;
    Post *post;
  };

  void listPosts(const Snapshot &snapshot);
  void listMiners(const Snapshot &snapshot, const Construction &construction);
  void staffGas();
  void evenOutPatches();
  Post *emptiest(bool gas);
  Post *bestPatchFor(BWAPI::Unit worker);
  Miner *nearestMiner(BWAPI::Unit to, bool gas, int leastStaff);
  bool isOpen(const Post &post, bool gas) const;
  void assign(Miner *miner, Post *post);

  int gasWorkers_ = -1, nextFrame_ = 0, refusedUntil_ = 0;
  std::vector<BWAPI::Unit> refused_;  // resources to which BWAPI would not send a worker
  std::vector<Post> posts_;
  std::vector<Miner> miners_, lastMiners_;
};

}  // namespace qm::bwapi
