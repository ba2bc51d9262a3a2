// UAlbertaBot's types as Quartermaster's, and back. It works with either MetaType.h.
#pragma once

#include <algorithm>

#include "Global.h"
#include "MetaType.h"
#include "WorkerManager.h"
#include "quartermaster/bwapi/hooks.hpp"

namespace UAlbertaBot {

inline qm::MetaType toQuartermaster(const MetaType &type) {
  if (type.isTech()) return qm::bwapi::metaType(type.getTechType());
  if (type.isUpgrade()) return qm::bwapi::metaType(type.getUpgradeType());
  return type.isUnit() ? qm::bwapi::metaType(type.getUnitType()) : qm::MetaType();
}

inline MetaType fromQuartermaster(qm::MetaType type) {
  if (type.isTech()) return qm::bwapi::techType(type);
  if (type.isUpgrade()) return qm::bwapi::upgradeType(type);
  return type.isUnit() ? qm::bwapi::unitType(type) : MetaType();
}

// As in BOSS, a type that is listed twice takes its last count.
inline qm::Goal toQuartermaster(const MetaPairVector &pairs) {
  qm::Goal goal;
  for (const MetaPair &pair : pairs) {
    const qm::MetaType type = toQuartermaster(pair.first);
    goal.erase(std::remove_if(goal.begin(), goal.end(), [&](const qm::GoalItem &item) { return item.type == type; }), goal.end());
    if (pair.second > 0) goal.push_back({type, static_cast<int32_t>(pair.second)});
  }
  return goal;
}

inline qm::bwapi::Role roleOf(BWAPI::Unit unit) {
  const bool scout = unit->getType().isWorker() && Global::Workers().isWorkerScout(unit);
  return scout ? qm::bwapi::Role::Scout : qm::bwapi::Role::Automatic;
}

}  // namespace UAlbertaBot
