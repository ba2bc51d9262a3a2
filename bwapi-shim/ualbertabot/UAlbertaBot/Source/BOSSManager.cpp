#include "BOSSManager.h"

#include <algorithm>
#include <chrono>

#include "Global.h"
#include "ProductionManager.h"
#include "QuartermasterTypes.h"
#include "quartermaster/bwapi/drawing.hpp"

namespace UAlbertaBot {

using BWAPI::Broodwar;

void BOSSManager::startNewSearch(const std::vector<MetaPair> &goalUnits) {
  reset();
  goal_ = toQuartermaster(goalUnits);
  searching_ = !goal_.empty();
}

void BOSSManager::update(double timeLimit) {
  constexpr double enough = 5;
  budget_ = std::chrono::duration<double, std::milli>(timeLimit > 0 ? (std::min)(timeLimit, enough) : enough);
  if (searching_) search();
}

BuildOrder &BOSSManager::getBuildOrder() {
  if (plan_.size() > 0 && planFrame_ != Broodwar->getFrameCount()) search();
  return plan_;
}

void BOSSManager::reset() {
  plan_ = BuildOrder();
  searching_ = false;
}

void BOSSManager::search() {
  reset();
  planFrame_ = Broodwar->getFrameCount();
  if (!search_) {
    search_.emplace().role = roleOf;
    // BuildingManager sends every depot to the natural, so one that the goal did not ask for would jam it.
    search_->limits.noExpansion = true;
  }
  try {
    const qm::Plan plan = search_->plan(goal_, Global::Production().buildingsQueued(), budget_);
    plan_ = BuildOrder(Broodwar->self()->getRace());
    for (const qm_step &step : plan.steps) plan_.add(fromQuartermaster(step.type));
    status_ = plan.status == qm::PlanStatus::Infeasible ? plan.reason : "Planned for " + qm::clock(plan.finish);
  } catch (const qm::Error &failure) {
    if (status_ != failure.what()) Broodwar->printf("Quartermaster: %s", failure.what());
    status_ = failure.what();
  }
}

void BOSSManager::drawSearchInformation(int x, int y) {
  if (!Config::Debug::DrawBuildOrderSearchInfo) return;
  Broodwar->drawTextScreen(x, y, "%s", status_.c_str());
  for (const qm::GoalItem &item : goal_) {
    y += qm::bwapi::lineHeight;
    Broodwar->drawTextScreen(x, y, "%d %s", item.count, fromQuartermaster(item.type).getName().c_str());
  }
}

void BOSSManager::drawStateInformation(int x, int y) {
  if (!Config::Debug::DrawBOSSStateInfo) return;
  for (BWAPI::UnitType building : Global::Production().buildingsQueued()) {
    Broodwar->drawTextScreen(x, y, "Not yet started: %s", building.getName().c_str());
    y += qm::bwapi::lineHeight;
  }
}

}  // namespace UAlbertaBot
