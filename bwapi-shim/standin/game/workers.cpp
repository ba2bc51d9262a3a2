// ArenaGame's workers, which do nothing until they are told to and walk to wherever they are sent.
#include <cstring>

#include "arena_game.hpp"

namespace standin {
namespace {

using namespace BWAPI;

// In pixels.
constexpr int speed = 5;
constexpr int sight = 224;
constexpr int miningRange = 256;  // the arena counts the trips within it

}  // namespace

bool ArenaGame::send(const UnitCommand &command) {
  const Unit worker = command.unit;
  if (!worker->getType().isWorker() || !worker->isCompleted()) return false;
  Position destination = command.target ? command.target->getPosition() : command.position;
  if (command.kind == UnitCommand::Stop) destination = worker->getPosition();
  if (command.kind == UnitCommand::Gather && (!command.target->exists() || !command.target->isCompleted())) return false;
  if (command.kind == UnitCommand::Build) {
    const UnitType type = command.getUnitType();
    if (self()->minerals() < type.mineralPrice() || self()->gas() < type.gasPrice()) return false;
    if (!canBuildHere(TilePosition(command.position), type, worker, true)) return false;
    destination += Position(type.tileWidth() * 16, type.tileHeight() * 16);
  }
  Errand &errand = errands_[worker->getID()];
  if (errand.command.kind == UnitCommand::Build && errand.arrived) keepFromMining(worker, errand, false);
  errand = {command, destination, false, errand.order};
  return true;
}

void ArenaGame::moveWorkers() {
  int gasWorkers = 0;
  for (auto at = errands_.begin(); at != errands_.end();) {
    const Unit worker = getUnit(at->first);
    if (!worker->exists() || !worker->getType().isWorker()) {
      at = errands_.erase(at);
      continue;
    }
    Errand &errand = (at++)->second;
    const bool gathering = errand.command.kind == UnitCommand::Gather;
    Position &position = worker->data.position;
    if (!errand.arrived) {
      const int left = position.getApproxDistance(errand.destination);
      if (left <= sight) bases[baseIndex(TilePosition(errand.destination))].explored = true;
      if (left <= (gathering ? miningRange : speed)) {
        arrive(worker, errand);
      } else {
        position += Position((errand.destination.x - position.x) * speed, (errand.destination.y - position.y) * speed) / left;
      }
    }
    const bool working = errand.arrived && (errand.command.kind == UnitCommand::Build || errand.command.kind == UnitCommand::RightClick);
    const bool mining = errand.arrived && gathering;
    if (!working) keepFromMining(worker, errand, !mining);
    gasWorkers += mining && errand.command.target->getType().isRefinery();
  }
  if (gasWorkers != gasWorkers_) arena.issue({0, QM_ORDER_GAS_WORKERS, 0, QM_NO_UNIT, QM_NO_UNIT, gasWorkers, 0, 0, ""});
  gasWorkers_ = gasWorkers;
}

void ArenaGame::arrive(Unit worker, Errand &errand) {
  worker->data.position = errand.destination;
  errand.arrived = true;
  const UnitCommand &command = errand.command;
  if (command.kind == UnitCommand::Gather) return;

  keepFromMining(worker, errand, false);
  bool working = false;
  if (command.kind == UnitCommand::RightClick) {
    working = order(QM_ORDER_RESUME, {}, command.target->getID(), worker->getID());
  } else if (const TilePosition site(command.position);
             command.kind == UnitCommand::Build && canBuildHere(site, command.getUnitType())) {
    qm_order build{++lastOrder_, QM_ORDER_BUILD, qm::MetaType::unit(command.extra).code(), worker->getID(), QM_NO_UNIT, 0, 0, 0, ""};
    if (site != bases[baseIndex(site)].site) std::strcpy(build.text, "macro");
    working = arena.issue(build);
  }
  if (working) {
    errand.order = lastOrder_;
  } else {
    errand.command = {};
  }
}

void ArenaGame::keepFromMining(Unit worker, Errand &errand, bool away) {
  if (away && errand.order == 0) {
    static constexpr UnitType anyBuilding[] = {UnitTypes::Zerg_Creep_Colony, UnitTypes::Terran_Supply_Depot, UnitTypes::Protoss_Pylon};
    if (order(QM_ORDER_PREPARE, qm::MetaType::unit(anyBuilding[self()->getRace()]), worker->getID())) errand.order = lastOrder_;
  } else if (!away && errand.order != 0) {
    arena.issue({errand.order, QM_ORDER_RELEASE, 0, QM_NO_UNIT, QM_NO_UNIT, 0, 0, 0, ""});
    errand.order = 0;
  }
}

void ArenaGame::showErrand(const qm_unit &seen, Unit worker) {
  Errand &errand = errands_[seen.id];
  const UnitCommand &command = errand.command;
  const bool building = command.kind == UnitCommand::Build || command.kind == UnitCommand::RightClick;
  const bool finished = building && errand.arrived && !(seen.flags & QM_UNIT_CONSTRUCTING);
  if (finished || (command.kind == UnitCommand::Gather && !command.target->exists())) {
    errand = {{}, {}, true, finished ? 0 : errand.order};
  }

  UnitInterface::Data &data = worker->data;
  const bool gathering = command.kind == UnitCommand::Gather;
  data.idle = command.kind == UnitCommand::None || command.kind == UnitCommand::Stop;
  data.moving = !errand.arrived;
  data.constructing = building && !finished;
  data.gatheringGas = gathering && command.target->getType().isRefinery();
  data.gatheringMinerals = gathering && !data.gatheringGas;
  // A third of a trip is spent with cargo, and for gas a third inside the refinery.
  const int third = (frame + seen.id * 17) / 37 % 3;
  data.carrying = gathering && errand.arrived && third == 2;
  data.loaded = data.gatheringGas && errand.arrived && third == 1;
}

}  // namespace standin
