// Quartermaster's replacement for UAlbertaBot's file of this name.
#pragma once

#include <vector>

#include "BOSSManager.h"
#include "BuildOrder.h"
#include "BuildOrderQueue.h"
#include "BuildingManager.h"
#include "BuildingTasks.h"

namespace UAlbertaBot {

// Takes its opening and its goals from StrategyManager, and owns and updates BuildingManager.
class ProductionManager {
 public:
  void update();
  // Losses are read from the game's state, so there is nothing to do.
  void onUnitDestroy(BWAPI::Unit) {}
  // Drops the present plan, and plans for StrategyManager's goal.
  void performBuildOrderSearch();
  void drawProductionInformation(int x, int y);
  void queueGasSteal();
  std::vector<BWAPI::UnitType> buildingsQueued() { return buildingManager_.buildingsQueued(); }
  // An idle unit that makes the type, or null.
  BWAPI::Unit getProducer(MetaType type, BWAPI::Position closestTo = BWAPI::Positions::None);

  // These three are not public in UAlbertaBot.
  void setBuildOrder(const BuildOrder &buildOrder);
  BuildOrderQueue &queue() { return queue_; }
  qm::bwapi::Production &quartermaster() { return production_; }

 private:
  friend class Global;
  ProductionManager();

  BuildingManager buildingManager_;
  BuildingTasks tasks_{buildingManager_};
  qm::bwapi::Production production_{tasks_};
  BuildOrderQueue queue_{production_};
};

}  // namespace UAlbertaBot
