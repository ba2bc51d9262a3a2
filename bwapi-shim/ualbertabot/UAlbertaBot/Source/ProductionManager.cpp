#include "ProductionManager.h"

#include <climits>
#include <utility>

#include "QuartermasterTypes.h"
#include "StrategyManager.h"
#include "quartermaster/bwapi/drawing.hpp"

namespace UAlbertaBot {

ProductionManager::ProductionManager() {
  qm::bwapi::Hooks &hooks = production_.hooks;
  hooks.manageMining = false;
  production_.options.no_gas_orders = 1;
  hooks.role = roleOf;
  if (Config::Modules::UsingBuildOrderSearch) {
    hooks.goal = [] { return toQuartermaster(Global::Strategy().getBuildOrderGoal()); };
  } else {
    production_.options.planning = QM_PLANNING_OFF;
  }
  hooks.onEvent = [](const qm_event &event) {
    if (event.kind != QM_EVENT_STARTED && Config::Debug::DrawBuildOrderSearchInfo) BWAPI::Broodwar->printf("%s", event.text);
  };
  if (production_.start()) setBuildOrder(Global::Strategy().getOpeningBookBuildOrder());
}

void ProductionManager::setBuildOrder(const BuildOrder &buildOrder) {
  qm::BuildOrder types;
  for (size_t i = 0; i < buildOrder.size(); ++i) types.push_back(toQuartermaster(buildOrder[i]));
  production_.attempt([&] { production_.engine().setBuildOrder(types); });
}

void ProductionManager::update() {
  buildingManager_.update();
  production_.update();
  if (Config::Debug::DrawBuildOrderSearchInfo) production_.attempt([&] { qm::bwapi::drawSearch(production_.engine(), 490, 100); });
}

void ProductionManager::performBuildOrderSearch() {
  if (Config::Modules::UsingBuildOrderSearch) production_.attempt([&] { production_.engine().trigger(qm::Trigger::QueueEmpty); });
}

void ProductionManager::drawProductionInformation(int x, int y) { queue_.drawQueueInformation(x - 25, y + 20); }

void ProductionManager::queueGasSteal() {
  queue_.queueAsHighestPriority(BWAPI::Broodwar->self()->getRace().getRefinery(), true, true);
}

BWAPI::Unit ProductionManager::getProducer(MetaType type, BWAPI::Position closestTo) {
  BWAPI::Unit best = nullptr;
  std::pair<int, int> least(INT_MAX, INT_MAX);
  for (BWAPI::Unit unit : BWAPI::Broodwar->self()->getUnits()) {
    if (unit->getType() != type.whatBuilds() || !unit->isCompleted() || unit->isLifted() || !unit->isPowered()) continue;
    if (unit->isTraining() || unit->isResearching() || unit->isUpgrading() || unit->isConstructing()) continue;
    if (type.getUnitType().isAddon() && unit->getAddon()) continue;
    const std::pair<int, int> rank(closestTo.isValid() ? unit->getPosition().getApproxDistance(closestTo) : 0, unit->getID());
    if (rank < least) {
      least = rank;
      best = unit;
    }
  }
  return best;
}

}  // namespace UAlbertaBot
