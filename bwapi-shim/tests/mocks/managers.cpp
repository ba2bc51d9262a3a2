#include "managers.hpp"

#include "ProductionManager.h"

namespace UAlbertaBot {
namespace {

using namespace BWAPI;

std::unique_ptr<ProductionManager> production;
std::optional<qm::bwapi::Snapshot> snapshot;

Unit standing(const Building &building) {
  for (Unit unit : Broodwar->self()->getUnits()) {
    if (unit->getType() == building.type && unit->getTilePosition() == building.finalPosition) return unit;
  }
  return nullptr;
}

}  // namespace

void Global::GameStart() {
  production.reset();
  snapshot.emplace();
  Workers() = {};
  Strategy() = {};
  BuildingManager::stalled = false;
}

WorkerManager &Global::Workers() {
  static WorkerManager workers;
  return workers;
}

StrategyManager &Global::Strategy() {
  static StrategyManager strategy;
  return strategy;
}

ProductionManager &Global::Production() {
  if (!production) production.reset(new ProductionManager);
  return *production;
}

void WorkerManager::onFrame() {
  snapshot->take({});
  int onGas = 0;
  Unit refinery = nullptr;
  for (std::size_t i = 0; i < snapshot->units().size(); ++i) {
    const Unit unit = snapshot->units()[i];
    onGas += unit->isGatheringGas();
    if (unit->getType().isRefinery() && snapshot->state().units[i].flags == QM_UNIT_COMPLETED) refinery = unit;
  }
  for (Unit unit : snapshot->units()) {
    if (!unit->getType().isWorker() || !unit->isCompleted() || !isFree(unit)) continue;
    if (refinery && onGas < 3 && !unit->isGatheringGas()) {
      onGas += unit->gather(refinery);
    } else if (unit->isIdle()) {
      unit->gather(snapshot->map().bases()[0].patches[0]);
    }
  }
}

Unit WorkerManager::with(Job job) {
  for (const auto &[id, itsJob] : jobs) {
    const Unit worker = Broodwar->getUnit(id);
    if (itsJob == job && worker->exists() && worker->getType().isWorker() && worker->isCompleted() && !worker->isGatheringGas()) {
      return worker;
    }
  }
  return nullptr;
}

Unit WorkerManager::getBuilder(Building &building, bool setJobAsBuilder) {
  const Unit worker = building.isGasSteal ? with(Scout) : with(Move) ? with(Move) : with(Minerals);
  if (worker && setJobAsBuilder) jobs[worker->getID()] = Build;
  return worker;
}

void WorkerManager::setMoveWorker(int, int, Position to) {
  const Unit worker = getMoveWorker(to);
  jobs[worker->getID()] = Move;
  worker->move(to);
}

void WorkerManager::finishedWithWorker(Unit worker) {
  jobs[worker->getID()] = Minerals;
  worker->stop();
}

void BuildingManager::update() {
  for (auto at = waiting_.begin(); at != waiting_.end() && !stalled;) {
    if (standing(*at)) {
      rising_.push_back(*at);
      at = waiting_.erase(at);
      continue;
    }
    Building &building = *at++;
    if (!building.builderUnit || !building.builderUnit->exists()) {
      building.finalPosition = TilePositions::None;
      building.finalPosition = getBuildingLocation(building);
      building.builderUnit = Global::Workers().getBuilder(building);
    }
    const Unit builder = building.builderUnit;
    if (builder && !builder->isConstructing() && !builder->build(building.type, building.finalPosition)) {
      builder->move(Position(building.finalPosition));
    }
  }
  const auto letGo = [](const Building &building) {
    if (building.builderUnit->exists() && building.builderUnit->isConstructing()) return false;
    Global::Workers().finishedWithWorker(building.builderUnit);
    return true;
  };
  rising_.erase(std::remove_if(rising_.begin(), rising_.end(), letGo), rising_.end());
}

void BuildingManager::addBuildingTask(UnitType type, TilePosition desiredLocation, bool isGasSteal) {
  waiting_.emplace_back(type, desiredLocation).isGasSteal = isGasSteal;
}

TilePosition BuildingManager::getBuildingLocation(const Building &building) {
  if (building.isGasSteal) return Broodwar->getStartLocations().back() + TilePosition(0, -5);
  if (building.type.isResourceDepot()) return snapshot->map().bases()[1].site;
  std::vector<qm::bwapi::Claim> claims;
  for (const Building &other : waiting_) claims.push_back({other.finalPosition, other.type});
  return qm::bwapi::findSite({0, building.type, ""}, *snapshot, claims);
}

std::vector<UnitType> BuildingManager::buildingsQueued() {
  std::vector<UnitType> types;
  for (const Building &building : waiting_) types.push_back(building.type);
  return types;
}

}  // namespace UAlbertaBot
