#include "quartermaster/bwapi/builders.hpp"

#include <algorithm>
#include <climits>

namespace qm::bwapi {
namespace {

using BWAPI::Broodwar;
using BWAPI::TilePosition;

constexpr int retryFrames = 12;      // long enough for a passing unit to leave a site
constexpr int mostFailures = 5;
constexpr int spoiledFrames = 1440;  // for which a site that failed is avoided
constexpr int cargoPenalty = 96;     // pixels

bool isOwnWorker(BWAPI::Unit unit) {
  return unit->exists() && unit->getPlayer() == Broodwar->self() && unit->getType().isWorker();
}

bool isExplored(TilePosition site, BWAPI::UnitType type) {
  for (int y = 0; y < type.tileHeight(); ++y) {
    for (int x = 0; x < type.tileWidth(); ++x) {
      if (!Broodwar->isExplored(site.x + x, site.y + y)) return false;
    }
  }
  return true;
}

// No event marks every start: a refinery is a morphed geyser, and an Extractor's Drone is destroyed.
bool standsAt(TilePosition site, BWAPI::UnitType type, const Snapshot &snapshot) {
  const qm_metatype wanted = metaType(type).code();
  for (std::size_t i = 0; i < snapshot.units().size(); ++i) {
    if (snapshot.state().units[i].type == wanted && snapshot.units()[i]->getTilePosition() == site) return true;
  }
  return false;
}

}  // namespace

void Builders::update(const Snapshot &snapshot) {
  for (Job &job : jobs_) follow(job, snapshot);
  jobs_.erase(std::remove_if(jobs_.begin(), jobs_.end(), [](const Job &job) { return job.stage == Stage::Over; }),
              jobs_.end());
  if (!spoiled_.empty() && spoiled_.front().until <= snapshot.state().frame) spoiled_.erase(spoiled_.begin());
}

void Builders::prepare(const Task &task, const Snapshot &snapshot) {
  // Failing here is no refusal: the Pylon that the site needs, say, may be done in time.
  if (find(task.order)) return;
  const TilePosition site = chooseSite(task, snapshot);
  const BWAPI::Unit builder = site.isValid() ? chooseBuilder(task, site, snapshot) : nullptr;
  if (!builder) return;
  jobs_.push_back({task, site, builder, Stage::SentAhead});
  builder->move(centre(site, task.type));
}

void Builders::build(const Task &task, const Snapshot &snapshot) {
  Job *job = find(task.order);
  if (job && !Broodwar->canBuildHere(job->site, task.type, job->builder)) {
    end(*job);
    job = nullptr;
  }
  if (!job) {
    const TilePosition site = chooseSite(task, snapshot);
    if (!site.isValid()) return refusals.push_back({task.order, QM_REFUSED_NO_SITE});
    const BWAPI::Unit builder = chooseBuilder(task, site, snapshot);
    if (!builder) return refusals.push_back({task.order, QM_REFUSED_NO_BUILDER});
    job = &jobs_.emplace_back(Job{task, site, builder, Stage::Building});
  }
  job->stage = Stage::Building;
  urge(*job);
}

void Builders::resume(const Task &task, BWAPI::Unit building, const Snapshot &snapshot) {
  const TilePosition site = building->getTilePosition();
  const BWAPI::Unit builder = chooseBuilder(task, site, snapshot);
  if (!builder) return refusals.push_back({task.order, QM_REFUSED_NO_BUILDER});
  Job &job = jobs_.emplace_back(Job{task, site, builder, Stage::Started});
  if (builder->rightClick(building)) return;
  refusals.push_back({task.order, QM_REFUSED_REJECTED});
  end(job);
}

void Builders::release(uint32_t order) {
  Job *job = find(order);
  if (job && job->stage != Stage::Started) end(*job);
}

bool Builders::employs(BWAPI::Unit worker) const {
  return std::any_of(jobs_.begin(), jobs_.end(),
                     [&](const Job &job) { return job.builder == worker && job.stage != Stage::Over; });
}

Builders::Job *Builders::find(uint32_t order) {
  for (Job &job : jobs_) {
    if (job.task.order == order && job.stage != Stage::Over) return &job;
  }
  return nullptr;
}

TilePosition Builders::chooseSite(const Task &task, const Snapshot &snapshot) const {
  const TilePosition chosen = hooks_.chooseSite ? hooks_.chooseSite(task) : BWAPI::TilePositions::Unknown;
  return chosen != BWAPI::TilePositions::Unknown ? chosen : findSite(task, snapshot, claims());
}

std::vector<Claim> Builders::claims() const {
  std::vector<Claim> all;
  for (const Job &job : jobs_) {
    if (job.stage != Stage::Over) all.push_back({job.site, job.task.type});
  }
  for (const Spoiled &spoiled : spoiled_) all.push_back(spoiled.claim);
  return all;
}

BWAPI::Unit Builders::chooseBuilder(const Task &task, TilePosition site, const Snapshot &snapshot) const {
  if (hooks_.chooseBuilder) return hooks_.chooseBuilder(task, site);
  const qm_metatype wanted = metaType(task.type.whatBuilds().first).code();
  BWAPI::Unit best = nullptr;
  int shortest = INT_MAX;
  for (std::size_t i = 0; i < snapshot.units().size(); ++i) {
    const qm_unit &seen = snapshot.state().units[i];
    const BWAPI::Unit worker = snapshot.units()[i];
    if (seen.type != wanted || employs(worker)) continue;
    // The snapshot can still show a builder that was released in this frame as constructing.
    const bool released = std::any_of(jobs_.begin(), jobs_.end(), [&](const Job &job) { return job.builder == worker; });
    const bool idle = seen.flags == QM_UNIT_COMPLETED && worker->isIdle();
    const bool onGas = seen.flags == (QM_UNIT_COMPLETED | QM_UNIT_ON_GAS) && !worker->isLoaded();
    if (seen.flags != (QM_UNIT_COMPLETED | QM_UNIT_ON_MINERALS) && !idle && !onGas && !(released && isOwnWorker(worker))) {
      continue;
    }
    const int walk = worker->getPosition().getApproxDistance(centre(site, task.type)) +
                     (worker->isCarryingMinerals() ? cargoPenalty : 0) + (onGas ? INT_MAX / 2 : 0);
    if (walk < shortest) {
      shortest = walk;
      best = worker;
    }
  }
  return best;
}

void Builders::follow(Job &job, const Snapshot &snapshot) {
  if (job.stage == Stage::Building && standsAt(job.site, job.task.type, snapshot)) job.stage = Stage::Started;
  if (job.stage == Stage::Over) return;

  if (!isOwnWorker(job.builder)) {
    if (job.stage == Stage::Building) refusals.push_back({job.task.order, QM_REFUSED_NO_BUILDER});
    job.stage = Stage::Over;
  } else if (commandInFlight(job.builder) || job.builder->isConstructing()) {
    return;
  } else if (job.stage == Stage::Started) {
    end(job);
  } else if (job.stage == Stage::Building && snapshot.state().frame >= job.nextTry) {
    urge(job);
  }
}

// Gives the build command, which BWAPI refuses for ground that the player has never seen.
void Builders::urge(Job &job) {
  const int frame = Broodwar->getFrameCount();
  job.nextTry = frame + retryFrames;
  if (job.failures == mostFailures) {
    // The game says nothing of why it failed, and a mine or a burrowed unit cannot be seen.
    spoiled_.push_back({{job.site, job.task.type}, frame + spoiledFrames});
    refusals.push_back({job.task.order, QM_REFUSED_REJECTED});
    end(job);
  } else if (isExplored(job.site, job.task.type)) {
    ++job.failures;  // unless the building appears
    job.builder->build(job.task.type, job.site);
  } else if (!job.builder->isMoving() || job.builder->isGatheringMinerals() || job.builder->isGatheringGas()) {
    ++job.failures;
    job.builder->move(centre(job.site, job.task.type));
  }
}

void Builders::end(Job &job) {
  const bool stillGoing = job.stage != Stage::Started;
  job.stage = Stage::Over;
  if (!isOwnWorker(job.builder)) return;
  if (stillGoing) job.builder->stop();
  if (hooks_.releaseBuilder) hooks_.releaseBuilder(job.builder);
}

}  // namespace qm::bwapi
