// Hands Quartermaster's buildings to UAlbertaBot's BuildingManager and WorkerManager.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "BuildOrderQueue.h"
#include "BuildingData.h"
#include "BuildingManager.h"
#include "Global.h"
#include "WorkerManager.h"
#include "quartermaster/bwapi/builders.hpp"

namespace UAlbertaBot {

// Two jobs go to the shim's own Builders, with WorkerManager's workers: abandoned buildings, which
// BuildingManager leaves, and depots, since UAlbertaBot's next expansion is always its natural.
class BuildingTasks : public qm::bwapi::Construction {
 public:
  using Task = qm::bwapi::Task;
  using Snapshot = qm::bwapi::Snapshot;

  explicit BuildingTasks(BuildingManager &manager) : manager_(manager) {
    hooks_.chooseSite = [this](const Task &task) { return depotSite(task); };
    hooks_.chooseBuilder = [](const Task &task, BWAPI::TilePosition site) {
      Building building(task.type, site);
      building.finalPosition = site;
      return Global::Workers().getBuilder(building);
    };
    hooks_.releaseBuilder = [](BWAPI::Unit worker) { Global::Workers().finishedWithWorker(worker); };
  }

  // BuildingManager has had its turn, and taken the workers that it wanted from those sent ahead.
  void update(const Snapshot &snapshot) override {
    sentAhead_.erase(std::remove_if(sentAhead_.begin(), sentAhead_.end(), isOffItsErrand), sentAhead_.end());
    for (; sentAhead_.size() > prepared_.size(); sentAhead_.pop_back()) Global::Workers().finishedWithWorker(sentAhead_.back());

    builders_.update(snapshot);
    refusals.insert(refusals.end(), builders_.refusals.begin(), builders_.refusals.end());
    builders_.refusals.clear();
  }

  void prepare(const Task &task, const Snapshot &snapshot) override {
    if (task.type.isResourceDepot()) return builders_.prepare(task, snapshot);
    if (isGasSteal(task) || prepared_.count(task.order) != 0) return;
    const BWAPI::TilePosition site = siteFor(task);
    if (!site.isValid()) return;
    const BWAPI::Position middle = qm::bwapi::centre(site, task.type);
    const BWAPI::Unit worker = Global::Workers().getMoveWorker(middle);
    if (!worker) return;
    Global::Workers().setMoveWorker(0, 0, middle);
    sentAhead_.push_back(worker);
    prepared_.insert(task.order);
  }

  void build(const Task &task, const Snapshot &snapshot) override {
    if (task.type.isResourceDepot()) return builders_.build(task, snapshot);
    prepared_.erase(task.order);
    if (!adopt(task.type)) {
      // Given a task with no site, BuildingManager takes another worker for it in every frame.
      if (!siteFor(task).isValid()) return refusals.push_back({task.order, QM_REFUSED_NO_SITE});
      manager_.addBuildingTask(task.type, BWAPI::Broodwar->self()->getStartLocation(), isGasSteal(task));
    }
    open_[task.order] = task.type;
  }

  void resume(const Task &task, BWAPI::Unit building, const Snapshot &snapshot) override {
    builders_.resume(task, building, snapshot);
  }

  void release(uint32_t order) override {
    builders_.release(order);
    prepared_.erase(order);
    const auto found = open_.find(order);
    if (found == open_.end()) return;
    withdrawn_.insert(found->second);
    open_.erase(found);
  }

  bool employs(BWAPI::Unit worker) const override {
    return Global::Workers().isBuilder(worker) || std::count(sentAhead_.begin(), sentAhead_.end(), worker) != 0;
  }

  void started(uint32_t order) override { open_.erase(order); }

 private:
  static bool isOffItsErrand(BWAPI::Unit worker) {
    WorkerManager &workers = Global::Workers();
    return !worker->exists() || workers.isBuilder(worker) || workers.isWorkerScout(worker) || workers.isFree(worker);
  }

  static bool isGasSteal(const Task &task) { return task.tag == BuildOrderQueue::gasStealTag; }

  BWAPI::TilePosition siteFor(const Task &task) {
    Building building(task.type, BWAPI::Broodwar->self()->getStartLocation());
    building.isGasSteal = isGasSteal(task);
    return manager_.getBuildingLocation(building);
  }

  // BuildingManager's choice if it is free, and otherwise the shim's.
  BWAPI::TilePosition depotSite(const Task &task) {
    const BWAPI::TilePosition site = siteFor(task);
    const bool isOpen = task.location.empty() && qm::bwapi::hasRoom(site, task.type) && !builders_.hasClaimed(site);
    return isOpen ? site : BWAPI::TilePositions::Unknown;
  }

  // BuildingManager never gives a task up, so one whose order was withdrawn serves the next order
  // of its type, which would otherwise be built twice.
  bool adopt(BWAPI::UnitType type) {
    const auto found = withdrawn_.find(type);
    if (found == withdrawn_.end()) return false;
    withdrawn_.erase(found);
    const std::vector<BWAPI::UnitType> waiting = manager_.buildingsQueued();
    return std::count(waiting.begin(), waiting.end(), type) >
           std::count_if(open_.begin(), open_.end(), [&](const auto &order) { return order.second == type; });
  }

  BuildingManager &manager_;
  std::set<uint32_t> prepared_;
  std::map<uint32_t, BWAPI::UnitType> open_;
  std::multiset<BWAPI::UnitType> withdrawn_;
  std::vector<BWAPI::Unit> sentAhead_;
  qm::bwapi::Hooks hooks_;
  qm::bwapi::Builders builders_{hooks_};
};

}  // namespace UAlbertaBot
