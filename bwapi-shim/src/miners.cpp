#include "quartermaster/bwapi/miners.hpp"

#include <algorithm>
#include <climits>

namespace qm::bwapi {
namespace {

constexpr int framesBetweenRounds = 4;
constexpr int refusedFrames = 480;
constexpr int workersPerRefinery = 3;
constexpr int crowdingPenalty = 800;  // pixels that a worker will walk to share its patch with one fewer

// A Hatchery takes cargo while it becomes a Lair or a Hive.
bool takesCargo(BWAPI::Unit depot) {
  return depot && (depot->isCompleted() || depot->getType().whatBuilds().first.isBuilding());
}

int distance(BWAPI::Unit a, BWAPI::Unit b) { return a->getPosition().getApproxDistance(b->getPosition()); }

}  // namespace

void Miners::update(const Snapshot &snapshot, const Construction &construction) {
  if (snapshot.state().frame < nextFrame_) return;
  nextFrame_ = snapshot.state().frame + framesBetweenRounds;
  if (snapshot.state().frame >= refusedUntil_) refused_.clear();
  listPosts(snapshot);
  listMiners(snapshot, construction);
  for (Miner &miner : miners_) {
    if (!miner.post) assign(&miner, bestPatchFor(miner.worker));
  }
  staffGas();
  evenOutPatches();
}

void Miners::listPosts(const Snapshot &snapshot) {
  posts_.clear();
  for (const Base &base : snapshot.map().bases()) {
    if (!takesCargo(base.depot)) continue;
    for (BWAPI::Unit patch : base.patchesLeft) {
      if (patch->exists()) posts_.push_back({patch, false, 0});
    }
  }
  const qm_metatype refinery = metaType(BWAPI::Broodwar->self()->getRace().getRefinery()).code();
  for (std::size_t i = 0; i < snapshot.units().size(); ++i) {
    const qm_unit &seen = snapshot.state().units[i];
    if (seen.type != refinery || seen.flags != QM_UNIT_COMPLETED) continue;
    const BWAPI::Unit unit = snapshot.units()[i];
    const Base *base = snapshot.map().baseOfGeyser(unit->getTilePosition());
    if (base && takesCargo(base->depot)) posts_.push_back({unit, true, 0});
  }
}

void Miners::listMiners(const Snapshot &snapshot, const Construction &construction) {
  lastMiners_.swap(miners_);
  miners_.clear();
  miners_.reserve(lastMiners_.capacity());
  const qm_metatype type = metaType(BWAPI::Broodwar->self()->getRace().getWorker()).code();
  auto last = lastMiners_.begin();
  for (std::size_t i = 0; i < snapshot.units().size(); ++i) {
    const qm_unit &seen = snapshot.state().units[i];
    const BWAPI::Unit worker = snapshot.units()[i];
    const int mining = seen.flags & (QM_UNIT_ON_MINERALS | QM_UNIT_ON_GAS);
    if (seen.type != type || seen.flags - mining != QM_UNIT_COMPLETED || construction.employs(worker)) continue;

    // Both lists are in the order of ids.
    while (last != lastMiners_.end() && last->worker->getID() < seen.id) ++last;
    const bool known = last != lastMiners_.end() && last->worker == worker;
    const bool justSent = known && last->resource && commandInFlight(worker);
    if (!mining && !justSent && !worker->isIdle()) continue;

    Miner &miner = miners_.emplace_back(Miner{worker, nullptr, nullptr});
    if (!known || !(mining || justSent)) continue;
    const auto post = std::find_if(posts_.begin(), posts_.end(), [&](const Post &p) { return p.resource == last->resource; });
    if (post == posts_.end()) continue;
    miner = {worker, post->resource, &*post};
    ++post->staff;
  }
}

void Miners::staffGas() {
  int room = 0, staff = 0;
  for (const Post &post : posts_) {
    if (!post.gas) continue;
    room += workersPerRefinery;
    staff += post.staff;
  }
  const int wanted = gasWorkers_ < 0 ? room : (std::min)(gasWorkers_, room);
  if (Post *refinery = emptiest(true); refinery && refinery->staff < workersPerRefinery && staff < wanted) {
    assign(nearestMiner(refinery->resource, false, 0), refinery);
  } else if (const Post *patch = emptiest(false); patch && staff > wanted) {
    if (Miner *miner = nearestMiner(patch->resource, true, 0)) assign(miner, bestPatchFor(miner->worker));
  }
}

void Miners::evenOutPatches() {
  if (Post *patch = emptiest(false)) assign(nearestMiner(patch->resource, false, patch->staff + 2), patch);
}

bool Miners::isOpen(const Post &post, bool gas) const {
  return post.gas == gas && std::find(refused_.begin(), refused_.end(), post.resource) == refused_.end();
}

Miners::Post *Miners::emptiest(bool gas) {
  Post *best = nullptr;
  for (Post &post : posts_) {
    if (isOpen(post, gas) && (!best || post.staff < best->staff)) best = &post;
  }
  return best;
}

Miners::Post *Miners::bestPatchFor(BWAPI::Unit worker) {
  Post *best = nullptr;
  int least = INT_MAX;
  for (Post &post : posts_) {
    const int cost = distance(worker, post.resource) + post.staff * crowdingPenalty;
    if (cost < least && isOpen(post, false)) {
      least = cost;
      best = &post;
    }
  }
  return best;
}

// A worker with cargo would waste it, and one inside a refinery takes no command.
Miners::Miner *Miners::nearestMiner(BWAPI::Unit to, bool gas, int leastStaff) {
  Miner *best = nullptr;
  for (Miner &miner : miners_) {
    if ((miner.post ? miner.post->gas : false) != gas || (miner.post ? miner.post->staff : 0) < leastStaff) continue;
    const BWAPI::Unit worker = miner.worker;
    if (worker->isCarryingMinerals() || worker->isCarryingGas() || worker->isLoaded()) continue;
    if (!best || distance(worker, to) < distance(best->worker, to)) best = &miner;
  }
  return best;
}

void Miners::assign(Miner *miner, Post *post) {
  if (!miner || !post) return;
  if (!miner->worker->gather(post->resource)) {
    // It has no path, say. Being empty, it would be every worker's first choice for ever.
    if (refused_.empty()) refusedUntil_ = BWAPI::Broodwar->getFrameCount() + refusedFrames;
    return refused_.push_back(post->resource);
  }
  if (miner->post) --miner->post->staff;
  ++post->staff;
  miner->resource = post->resource;
  miner->post = post;
}

}  // namespace qm::bwapi
