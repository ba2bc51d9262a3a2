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
#include "quartermaster/bwapi/construction.hpp"

namespace UAlbertaBot {

class BuildingTasks : public qm::bwapi::Construction {
 public:
  using Task = qm::bwapi::Task;
  using Snapshot = qm::bwapi::Snapshot;

  explicit BuildingTasks(BuildingManager &manager) : manager_(manager) {}

  // BuildingManager has had its turn, and taken the workers that it wanted from those sent ahead.
  void update(const Snapshot &) override {
    eraseIf(sentAhead_, [](BWAPI::Unit worker) { return !worker->exists() || hasNewJob(worker); });
    for (; sentAhead_.size() > prepared_.size(); sentAhead_.pop_back()) Global::Workers().finishedWithWorker(sentAhead_.back());

    eraseIf(resuming_, [](BWAPI::Unit worker) {
      if (!worker->exists()) return true;
      if (worker->isConstructing() || qm::bwapi::commandInFlight(worker)) return false;
      Global::Workers().finishedWithWorker(worker);
      return true;
    });
  }

  void prepare(const Task &task, const Snapshot &) override {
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

  void build(const Task &task, const Snapshot &) override {
    prepared_.erase(task.order);
    if (!adopt(task.type)) {
      // Given a task with no site, BuildingManager takes another worker for it in every frame.
      if (!siteFor(task).isValid()) return refusals.push_back({task.order, QM_REFUSED_NO_SITE});
      manager_.addBuildingTask(task.type, BWAPI::Broodwar->self()->getStartLocation(), isGasSteal(task));
    }
    open_[task.order] = task.type;
  }

  void resume(const Task &task, BWAPI::Unit building, const Snapshot &) override {
    Building site(task.type, building->getTilePosition());
    site.finalPosition = building->getTilePosition();
    const BWAPI::Unit worker = Global::Workers().getBuilder(site);
    if (!worker) return refusals.push_back({task.order, QM_REFUSED_NO_BUILDER});
    resuming_.push_back(worker);
    if (!worker->rightClick(building)) refusals.push_back({task.order, QM_REFUSED_REJECTED});
  }

  void release(uint32_t order) override {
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
  template <class Test>
  static void eraseIf(std::vector<BWAPI::Unit> &workers, Test test) {
    workers.erase(std::remove_if(workers.begin(), workers.end(), test), workers.end());
  }

  static bool hasNewJob(BWAPI::Unit worker) {
    WorkerManager &workers = Global::Workers();
    return workers.isBuilder(worker) || workers.isWorkerScout(worker) || workers.isFree(worker);
  }

  static bool isGasSteal(const Task &task) { return task.tag == BuildOrderQueue::gasStealTag; }

  BWAPI::TilePosition siteFor(const Task &task) {
    Building building(task.type, BWAPI::Broodwar->self()->getStartLocation());
    building.isGasSteal = isGasSteal(task);
    return manager_.getBuildingLocation(building);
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
  std::vector<BWAPI::Unit> sentAhead_, resuming_;
};

}  // namespace UAlbertaBot
