#include "arena_game.hpp"

#include <algorithm>

namespace standin {
namespace {

using namespace BWAPI;

qm_arena_options withoutWalks(qm_arena_options options) {
  options.travel_percent = 1;
  options.no_scout = 1;
  return options;
}

UnitType unitType(qm::MetaType type) { return type.isUnit() ? UnitType(type.id()) : UnitTypes::None; }

}  // namespace

ArenaGame::ArenaGame(Race race, qm_arena_options options)
    : World(race), arena(static_cast<qm::Race>(race.getID()), withoutWalks(options)), compensating_(!options.no_compensation) {
  refresh();
}

void ArenaGame::step() {
  moveWorkers();
  arena.step();
  screen.clear();
  refresh();
}

bool ArenaGame::issue(const UnitCommand &command) {
  if (!command.unit->exists() || command.unit->isLoaded()) return false;
  const int id = command.unit->getID();
  switch (command.kind) {
    case UnitCommand::Train:
      return order(QM_ORDER_TRAIN, qm::MetaType::unit(command.extra), id);
    case UnitCommand::Morph:
      return order(QM_ORDER_MORPH, qm::MetaType::unit(command.extra), id);
    case UnitCommand::BuildAddon:
      return order(QM_ORDER_ADDON, qm::MetaType::unit(command.extra), id);
    case UnitCommand::Research:
      return order(QM_ORDER_RESEARCH, qm::MetaType::tech(command.extra), id);
    case UnitCommand::Upgrade:
      return order(QM_ORDER_UPGRADE, qm::MetaType::upgrade(command.extra), id);
    case UnitCommand::UseTech: {
      const bool dark = command.extra == TechTypes::Dark_Archon_Meld;
      const UnitType archon = dark ? UnitTypes::Protoss_Dark_Archon : UnitTypes::Protoss_Archon;
      return order(QM_ORDER_MERGE, qm::MetaType::unit(archon), id, command.target->getID());
    }
    case UnitCommand::Build:
    case UnitCommand::Move:
    case UnitCommand::Stop:
    case UnitCommand::Gather:
    case UnitCommand::RightClick:
      return send(command);
    default:
      return cancel(command);
  }
}

bool ArenaGame::order(int32_t kind, qm::MetaType type, int32_t unit, int32_t partner) {
  return arena.issue({++lastOrder_, kind, type.code(), unit, partner, 0, 0, 0, ""});
}

// BWAPI has a command for each kind of work, and refuses the wrong one.
bool ArenaGame::cancel(const UnitCommand &command) {
  const Unit unit = command.unit;
  const bool fits = (command.kind == UnitCommand::CancelConstruction && unit->getType().isBuilding() && !unit->isCompleted()) ||
                    (command.kind == UnitCommand::CancelAddon && unit->getAddon() && !unit->getAddon()->isCompleted()) ||
                    (command.kind == UnitCommand::CancelTrain && unit->isTraining()) ||
                    (command.kind == UnitCommand::CancelMorph && unit->isMorphing()) ||
                    (command.kind == UnitCommand::CancelResearch && unit->isResearching()) ||
                    (command.kind == UnitCommand::CancelUpgrade && unit->isUpgrading());
  return fits && order(QM_ORDER_CANCEL, {}, unit->getID());
}

void ArenaGame::refresh() {
  const qm::State &state = arena.state();
  frame = state.frame;
  latency = state.latency;

  // Every unit is placed before any is shown, since they refer to each other.
  std::vector<Unit> present;
  for (const qm_unit &seen : state.units) {
    const UnitType type = unitType(seen.type);
    Unit unit = getUnit(seen.id);
    if (!unit || !unit->exists() || (type.isBuilding() && !unit->getType().isBuilding())) {
      unit = place(seen.id, type, siteOf(seen, state), self());
    }
    present.push_back(unit);
  }
  const auto byId = [](Unit a, Unit b) { return a->getID() < b->getID(); };
  std::sort(present.begin(), present.end(), byId);
  for (Unit unit : own_) {
    if (!std::binary_search(present.begin(), present.end(), unit, byId)) remove(unit);
  }
  own_ = std::move(present);

  for (const qm_unit &seen : state.units) show(seen);
  for (Unit unit : own_) {
    if (unit->isTraining()) findTrainee(unit);
  }
  showPlayers(state);
  showResources(state);
}

TilePosition ArenaGame::siteOf(const qm_unit &seen, const qm::State &state) {
  const UnitType type = unitType(seen.type);
  if (!type.isBuilding()) return bases.front().site + TilePosition(0, 3);
  for (const qm_unit &parent : state.units) {
    if (type.isAddon() && parent.link == seen.id) return getUnit(parent.id)->getTilePosition() + TilePosition(4, 1);
  }
  for (const auto &[worker, errand] : errands_) {
    const TilePosition site(errand.command.position);
    const bool placing = errand.command.kind == UnitCommand::Build && errand.command.extra == type && errand.arrived;
    const auto isThere = [&](Unit unit) { return unit->getType().isBuilding() && unit->getTilePosition() == site; };
    if (placing && std::none_of(self()->getUnits().begin(), self()->getUnits().end(), isThere)) return site;
  }
  for (Base &base : bases) {
    const TilePosition site = type.isRefinery() ? base.geyser->getTilePosition() : base.site;
    if (!(type.isRefinery() || type.isResourceDepot()) || !canBuildHere(site, type)) continue;
    base.explored = true;
    return site;
  }
  TilePosition site(23, 2);
  while (!isBuildable(site.x, site.y, true)) site = site.y < 36 ? site + TilePosition(0, 4) : TilePosition(site.x + 7, 2);
  return site;
}

void ArenaGame::show(const qm_unit &seen) {
  const Unit unit = getUnit(seen.id);
  UnitInterface::Data &data = unit->data;
  const Position position = data.position;
  data = {};
  data.id = seen.id;
  data.player = self();
  data.position = position;
  data.type = unitType(seen.type);
  data.completed = seen.flags & QM_UNIT_COMPLETED;
  data.lifted = seen.flags & QM_UNIT_LIFTED;
  data.powered = !(seen.flags & QM_UNIT_UNPOWERED);
  data.hasNuke = seen.ammunition > 0 && data.type.isBuilding();
  if (data.type == UnitTypes::Protoss_Carrier) data.interceptors = seen.ammunition;
  if (data.type == UnitTypes::Protoss_Reaver) data.scarabs = seen.ammunition;
  if (data.type == UnitTypes::Zerg_Larva) data.hatchery = getUnit(seen.link);
  if (data.type.producesLarva()) data.remainingTrainTime = seen.larva_timer;
  if (data.type.isBuilding()) (data.completed ? data.addon : data.buildUnit) = getUnit(seen.link);
  if (data.type.isWorker() && data.completed) showErrand(seen, unit);
  showWork(seen, unit);
}

void ArenaGame::showWork(const qm_unit &seen, Unit unit) {
  UnitInterface::Data &data = unit->data;
  const qm::MetaType making = seen.making;
  const bool compensated = compensating_ && frame - unit->lastCommandFrame < latency;
  if (!data.completed) {
    data.idle = false;
    data.morphing = data.type.getRace() == Races::Zerg;
    data.buildType = data.type.isBuilding() ? data.type : unitType(making);
    data.remainingBuildTime = compensated && unit->lastCommand.kind == UnitCommand::Morph ? 0 : seen.remaining;
    if (data.type == UnitTypes::Protoss_Archon || data.type == UnitTypes::Protoss_Dark_Archon) {
      data.completed = true;
      data.order = Orders::CompletingArchonSummon;
      data.remainingBuildTime = 0;
    }
  } else if (making.isTech() || making.isUpgrade()) {
    if (making.isTech()) data.tech = making.id();
    if (making.isUpgrade()) data.upgrade = making.id();
    data.remainingResearchTime = seen.remaining;
  } else if (unitType(making).isAddon()) {
    data.constructing = data.addon != nullptr;
    if (!data.addon) data.order = Orders::PlaceAddon;
  } else if (making.isUnit()) {
    data.trainingQueueCount = seen.queued;
    std::fill_n(data.trainingQueue, seen.queued, unitType(seen.next));
    data.trainingQueue[0] = unitType(making);
    data.remainingTrainTime = seen.remaining;
  }
}

void ArenaGame::findTrainee(Unit producer) {
  UnitInterface::Data &data = producer->data;
  for (Unit unit : own_) {
    if (unit->getType() != data.trainingQueue[0] || unit->isCompleted() || unit->getBuildUnit()) continue;
    if (unit->getRemainingBuildTime() != data.remainingTrainTime) continue;
    data.buildUnit = unit;
    unit->data.buildUnit = producer;
    break;
  }
  if (compensating_ && producer->lastCommand.kind == UnitCommand::Train && frame - producer->lastCommandFrame < latency) {
    data.remainingTrainTime = producer->lastCommand.getUnitType().buildTime();
  }
}

void ArenaGame::showPlayers(const qm::State &state) {
  PlayerInterface::Data &player = self()->data;
  player.minerals = state.minerals;
  player.gas = state.gas;
  player.gatheredMinerals = state.gatheredMinerals;
  player.gatheredGas = state.gatheredGas;
  player.supplyUsed = state.supplyUsed;
  player.supplyTotal = state.supplyTotal;
  for (const qm_level &level : state.levels) {
    const qm::MetaType type = level.type;
    if (type.isTech()) player.researched[type.id()] = true;
    if (type.isUpgrade()) player.levels[type.id()] = level.level;
  }

  constexpr int firstEnemyId = 900000;
  for (int id = firstEnemyId; getUnit(id); ++id) remove(getUnit(id));
  for (std::size_t i = 0; i < state.enemies.size(); ++i) {
    const Unit unit = place(firstEnemyId + static_cast<int>(i), unitType(state.enemies[i].type), {40, 40}, enemy());
    unit->data.cloaked = state.enemies[i].cloaked != 0;
  }
}

void ArenaGame::showResources(const qm::State &state) {
  for (const qm_base &seen : state.bases) {
    Base &base = bases[baseIndex(getUnit(seen.depot)->getTilePosition())];
    base.geyser->data.resources = seen.gas;
    for (std::size_t i = 0; i < base.patches.size(); ++i) {
      UnitInterface::Data &patch = base.patches[i]->data;
      patch.exists = patch.exists && static_cast<int>(i) < seen.patches;
      if (patch.exists) patch.resources = seen.minerals / seen.patches;
    }
  }
}

}  // namespace standin
