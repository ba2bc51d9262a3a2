// Small managers with the interfaces that our UAlbertaBot classes call, and the habits that matter
// to them: a building task is tried for ever, a worker sent ahead stays until it is given a job,
// and the next expansion is always the natural.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "BuildOrder.h"
#include "quartermaster/bwapi/placement.hpp"

namespace UAlbertaBot {

class Building {
 public:
  Building(BWAPI::UnitType ofType, BWAPI::TilePosition) : type(ofType) {}

  BWAPI::UnitType type;
  BWAPI::TilePosition finalPosition = BWAPI::TilePositions::None;
  BWAPI::Unit builderUnit = nullptr;
  bool isGasSteal = false;
};

class WorkerManager {
 public:
  enum Job { Minerals, Move, Build, Scout };

  void onFrame();
  BWAPI::Unit getBuilder(Building &building, bool setJobAsBuilder = true);
  BWAPI::Unit getMoveWorker(BWAPI::Position) { return with(Minerals); }
  void setMoveWorker(int minerals, int gas, BWAPI::Position to);
  void finishedWithWorker(BWAPI::Unit worker);
  bool isWorkerScout(BWAPI::Unit worker) { return jobs[worker->getID()] == Scout; }
  bool isBuilder(BWAPI::Unit worker) { return jobs[worker->getID()] == Build; }
  bool isFree(BWAPI::Unit worker) { return jobs[worker->getID()] == Minerals; }

  BWAPI::Unit with(Job job);
  std::map<int, Job> jobs;
};

class BuildingManager {
 public:
  void update();
  void addBuildingTask(BWAPI::UnitType type, BWAPI::TilePosition desiredLocation, bool isGasSteal);
  BWAPI::TilePosition getBuildingLocation(const Building &building);
  std::vector<BWAPI::UnitType> buildingsQueued();

  static inline bool stalled = false;

 private:
  std::vector<Building> waiting_, rising_;
};

class StrategyManager {
 public:
  const BuildOrder &getOpeningBookBuildOrder() const { return opening; }
  const MetaPairVector getBuildOrderGoal() { return goal(); }

  BuildOrder opening;
  std::function<MetaPairVector()> goal = [] { return MetaPairVector(); };
};

class ProductionManager;

class Global {
 public:
  static void GameStart();
  static WorkerManager &Workers();
  static StrategyManager &Strategy();
  static ProductionManager &Production();
};

}  // namespace UAlbertaBot
