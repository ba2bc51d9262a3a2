#include "quartermaster/bwapi/snapshot.hpp"

#include <algorithm>
#include <bitset>

namespace qm::bwapi {
namespace {

using BWAPI::Broodwar;
using BWAPI::UnitType;
namespace Ids = BWAPI::UnitTypes::Enum;

constexpr int scoutingDistance = 30 * 32;  // from the nearest depot

qm_metatype code(UnitType type) { return metaType(type).code(); }
int32_t idOf(BWAPI::Unit unit) { return unit && unit->exists() ? unit->getID() : QM_NO_UNIT; }

// Ammunition is counted by its holder, and spells are units only to the game.
bool isListed(UnitType type) {
  switch (type.getID()) {
    case Ids::Protoss_Interceptor:
    case Ids::Protoss_Scarab:
    case Ids::Terran_Nuclear_Missile:
    case Ids::Terran_Vulture_Spider_Mine:
    case Ids::Spell_Scanner_Sweep:
    case Ids::Spell_Dark_Swarm:
    case Ids::Spell_Disruption_Web:
      return false;
    default:
      return true;
  }
}

bool takesNoOrders(BWAPI::Unit unit) {
  return unit->isLoaded() || unit->isBurrowed() || unit->isStasised() || unit->isLockedDown() || unit->isMaelstrommed();
}

// Latency compensation shows a morph with no time left, as if it were about to end.
int morphTimeLeft(BWAPI::Unit unit, UnitType product) {
  const int remaining = unit->getRemainingBuildTime();
  return remaining == 0 && commandInFlight(unit) ? product.buildTime() : remaining;
}

// The shell is taken from the product: a commanded Lurker shows as a plain Egg, and for a frame
// between the command and the shell a unit shows as itself.
void readShell(BWAPI::Unit unit, qm_unit &out) {
  const UnitType product = unit->getBuildType();
  if (product == BWAPI::UnitTypes::None) return;  // hatching, or cancelled
  switch (product.getID()) {
    case Ids::Zerg_Lurker:
      out.type = code(Ids::Zerg_Lurker_Egg);
      break;
    case Ids::Zerg_Guardian:
    case Ids::Zerg_Devourer:
      out.type = code(Ids::Zerg_Cocoon);
      break;
    default:
      out.type = code(Ids::Zerg_Egg);
  }
  out.making = code(product);
  out.queued = 1;
  out.remaining = morphTimeLeft(unit, product);
}

void readUnfinished(BWAPI::Unit unit, UnitType type, qm_unit &out) {
  const bool morphing = unit->isMorphing();
  out.remaining = unit->getRemainingBuildTime();
  if (!type.isBuilding()) {
    if (morphing) readShell(unit, out);
  } else if (morphing) {
    out.remaining = morphTimeLeft(unit, type);
  } else if (!type.isAddon()) {
    out.link = idOf(unit->getBuildUnit());
  }
}

uint16_t workerFlags(BWAPI::Unit worker) {
  if (worker->isConstructing()) return QM_UNIT_CONSTRUCTING;
  if (worker->isGatheringMinerals()) return QM_UNIT_ON_MINERALS;
  return worker->isGatheringGas() ? QM_UNIT_ON_GAS : 0;
}

uint16_t withRole(uint16_t flags, Role role) {
  const int mining = QM_UNIT_ON_MINERALS | QM_UNIT_ON_GAS;
  switch (role) {
    case Role::Scout:
      return static_cast<uint16_t>((flags & ~mining) | QM_UNIT_SCOUTING);
    case Role::Builder:
      return static_cast<uint16_t>((flags & ~mining) | QM_UNIT_CONSTRUCTING);
    case Role::HeldBack:
      return static_cast<uint16_t>(flags | QM_UNIT_UNAVAILABLE);
    default:
      return flags;
  }
}

}  // namespace

void Snapshot::take(const std::function<Role(BWAPI::Unit)> &role) {
  const BWAPI::Player self = Broodwar->self();
  state_.clear();
  state_.frame = Broodwar->getFrameCount();
  state_.latency = Broodwar->getLatencyFrames();
  state_.race = race(self->getRace());
  // Latency compensation can count a price twice for a moment.
  state_.minerals = (std::max)(self->minerals(), 0);
  state_.gas = (std::max)(self->gas(), 0);
  state_.gatheredMinerals = self->gatheredMinerals();
  state_.gatheredGas = self->gatheredGas();
  state_.supplyUsed = self->supplyUsed();
  state_.supplyTotal = self->supplyTotal();

  sortRoster();
  units_.clear();
  depots_.clear();
  lastQueues_.swap(queues_);
  queues_.clear();
  queues_.reserve(lastQueues_.capacity());
  for (BWAPI::Unit unit : roster_) readUnit(unit, role);
  readBases();
  markUnitsAwayFromBases();
  readLevels();
  readEnemies();
}

// A Unitset is in the order of its pointers' hashes, which would make decisions vary between runs.
void Snapshot::sortRoster() {
  const BWAPI::Unitset &own = Broodwar->self()->getUnits();
  if (std::equal(own.begin(), own.end(), unsorted_.begin(), unsorted_.end())) return;
  unsorted_.assign(own.begin(), own.end());
  roster_ = unsorted_;
  std::sort(roster_.begin(), roster_.end(), [](BWAPI::Unit a, BWAPI::Unit b) { return a->getID() < b->getID(); });
}

void Snapshot::readUnit(BWAPI::Unit unit, const std::function<Role(BWAPI::Unit)> &role) {
  const UnitType type = unit->getType();
  if (!isListed(type) || !unit->exists() || unit->isHallucination()) return;
  units_.push_back(unit);
  qm_unit &out = state_.units.emplace_back();
  out.id = unit->getID();
  out.type = code(type);
  out.link = QM_NO_UNIT;

  const bool archon = type == Ids::Protoss_Archon || type == Ids::Protoss_Dark_Archon;
  const bool completed = unit->isCompleted() && !(archon && unit->getOrder() == BWAPI::Orders::CompletingArchonSummon);
  if (completed) {
    out.flags = QM_UNIT_COMPLETED;
  } else {
    readUnfinished(unit, type, out);
  }

  if (type.isBuilding()) {
    if (unit->isLifted()) out.flags |= QM_UNIT_LIFTED;
    if (!unit->isPowered()) out.flags |= QM_UNIT_UNPOWERED;
    if (type.isResourceDepot() && !unit->isLifted()) depots_.push_back(unit);
    if (type.producesLarva()) out.larva_timer = unit->getRemainingTrainTime();
    if (completed) readProducer(unit, out);
  } else if (completed) {
    if (type.isWorker()) out.flags |= workerFlags(unit);
    if (type == Ids::Zerg_Larva) out.link = idOf(unit->getHatchery());
    if (type == Ids::Protoss_Carrier || type == Ids::Protoss_Reaver) readProducer(unit, out);
    // A worker inside a refinery counts as loaded.
    if (!(out.flags & QM_UNIT_ON_GAS) && takesNoOrders(unit)) out.flags |= QM_UNIT_UNAVAILABLE;
  }
  if (role) out.flags = withRole(out.flags, role(unit));
}

void Snapshot::readProducer(BWAPI::Unit unit, qm_unit &out) {
  const BWAPI::Unit addon = unit->getAddon();
  out.link = idOf(addon);
  out.ammunition = static_cast<uint8_t>(unit->getInterceptorCount() + unit->getScarabCount() + unit->hasNuke());
  if (unit->isTraining()) {
    readTraining(unit, out);
  } else if (unit->isResearching()) {
    out.making = metaType(unit->getTech()).code();
    out.remaining = unit->getRemainingResearchTime();
  } else if (unit->isUpgrading()) {
    out.making = metaType(unit->getUpgrade()).code();
    out.remaining = unit->getRemainingUpgradeTime();
  } else if (out.link != QM_NO_UNIT && !addon->isCompleted()) {
    out.making = code(addon->getType());
    out.remaining = addon->getRemainingBuildTime();
  }

  // An add-on has no unit until it is placed, while its parent's queue can show it as being trained.
  const bool placing = unit->getOrder() == BWAPI::Orders::PlaceAddon;
  if (out.link == QM_NO_UNIT && (placing || unit->isConstructing())) {
    const UnitType ordered = placing ? unit->getLastCommand().getUnitType() : unit->getBuildType();
    if (ordered.isAddon()) {
      out.making = code(ordered);
      out.remaining = ordered.buildTime();
    }
  }
  if (unitType(out.making).isAddon()) out.queued = 0;
}

void Snapshot::readTraining(BWAPI::Unit unit, qm_unit &out) {
  const BWAPI::Unit trainee = unit->getBuildUnit();
  const int remaining = unit->getRemainingTrainTime();
  const auto last = std::find_if(lastQueues_.begin(), lastQueues_.end(),
                                 [&](const TrainingQueue &queue) { return queue.producer == out.id; });
  TrainingQueue &queue = queues_.emplace_back();
  if (last != lastQueues_.end() && last->trainee == trainee && remaining <= last->remaining && !commandInFlight(unit)) {
    queue = *last;
    queue.remaining = remaining;
  } else {
    const UnitType::list items = unit->getTrainingQueue();
    const auto item = [&](std::size_t at) { return at < items.size() ? items[at] : BWAPI::UnitTypes::None; };
    queue = {out.id, trainee, remaining, item(0), item(1), static_cast<uint8_t>(items.size())};
  }
  out.making = code(queue.first);
  out.next = code(queue.second);
  out.queued = queue.length;

  // Latency compensation overwrites the producer's countdown with that of the newest item, and a
  // head that has not begun has none.
  if (idOf(trainee) != QM_NO_UNIT) {
    out.remaining = trainee->getRemainingBuildTime();
  } else {
    out.remaining = trainee || remaining > 0 ? remaining : queue.first.buildTime();
  }
}

void Snapshot::readBases() {
  map_.update(depots_);
  state_.freeSites = 0;
  for (const Base &base : map_.bases()) {
    state_.freeSites += base.isFree();
    if (!base.depot) continue;
    qm_base &out = state_.bases.emplace_back();
    out.depot = base.depot->getID();
    out.patches = static_cast<int32_t>(base.patchesLeft.size());
    out.geysers = static_cast<int32_t>(base.geysers.size());
    for (BWAPI::Unit patch : base.patchesLeft) out.minerals += patch->getResources();
    for (BWAPI::Unit geyser : base.geysers) out.gas += geyser->getResources();
  }
}

// A stolen geyser gives no income, and a worker that roams far from home is a scout.
void Snapshot::markUnitsAwayFromBases() {
  const qm_metatype worker = code(Broodwar->self()->getRace().getWorker());
  const qm_metatype refinery = code(Broodwar->self()->getRace().getRefinery());
  for (std::size_t i = 0; i < units_.size(); ++i) {
    qm_unit &unit = state_.units[i];
    if (unit.type == refinery) {
      const Base *base = map_.baseOfGeyser(units_[i]->getTilePosition());
      if (!base || !base->depot) unit.flags |= QM_UNIT_UNAVAILABLE;
    } else if (unit.type == worker && unit.flags == QM_UNIT_COMPLETED && !depots_.empty() && !units_[i]->isIdle()) {
      const BWAPI::Position at = units_[i]->getPosition();
      const auto isClose = [&](BWAPI::Unit depot) { return at.getApproxDistance(depot->getPosition()) < scoutingDistance; };
      if (std::none_of(depots_.begin(), depots_.end(), isClose)) unit.flags |= QM_UNIT_SCOUTING;
    }
  }
}

void Snapshot::readLevels() {
  const BWAPI::Player self = Broodwar->self();
  for (int id = 0; id < BWAPI::TechTypes::Enum::None; ++id) {
    if (self->hasResearched(id)) state_.levels.push_back({MetaType::tech(id).code(), 1});
  }
  for (int id = 0; id < BWAPI::UpgradeTypes::Enum::None; ++id) {
    if (const int level = self->getUpgradeLevel(id)) state_.levels.push_back({MetaType::upgrade(id).code(), level});
  }
}

void Snapshot::readEnemies() {
  std::bitset<2 * Ids::MAX> seen;
  for (BWAPI::Player enemy : Broodwar->enemies()) {
    for (BWAPI::Unit unit : enemy->getUnits()) {
      const UnitType type = unit->getType();
      const bool cloaked = unit->isCloaked() || unit->isBurrowed();
      const int kind = 2 * type.getID() + cloaked;
      if (!isListed(type) || seen[kind]) continue;
      seen[kind] = true;
      state_.enemies.push_back({code(type), cloaked});
    }
  }
  std::sort(state_.enemies.begin(), state_.enemies.end(), [](const qm_enemy &a, const qm_enemy &b) {
    return a.type != b.type ? a.type < b.type : a.cloaked < b.cloaked;
  });
}

}  // namespace qm::bwapi
