#include "quartermaster/bwapi/commands.hpp"

namespace qm::bwapi {
namespace {

bool merge(BWAPI::Unit templar, BWAPI::Unit partner, BWAPI::UnitType into) {
  const bool dark = into == BWAPI::UnitTypes::Protoss_Dark_Archon;
  return partner && templar->useTech(dark ? BWAPI::TechTypes::Dark_Archon_Meld : BWAPI::TechTypes::Archon_Warp, partner);
}

bool cancel(BWAPI::Unit unit) {
  if (unit->isMorphing()) return unit->cancelMorph();
  if (!unit->isCompleted()) return unit->cancelConstruction();
  if (unit->isResearching()) return unit->cancelResearch();
  if (unit->isUpgrading()) return unit->cancelUpgrade();
  if (unit->getAddon() && !unit->getAddon()->isCompleted()) return unit->cancelAddon();
  return unit->cancelTrain();
}

}  // namespace

bool command(const qm_order &order) {
  const BWAPI::Unit unit = BWAPI::Broodwar->getUnit(order.unit);
  if (!unit) return false;
  switch (order.kind) {
    case QM_ORDER_TRAIN:
      return unit->train(unitType(order.type));
    case QM_ORDER_MORPH:
      return unit->morph(unitType(order.type));
    case QM_ORDER_MERGE:
      return merge(unit, BWAPI::Broodwar->getUnit(order.partner), unitType(order.type));
    case QM_ORDER_ADDON:
      return unit->buildAddon(unitType(order.type));
    case QM_ORDER_RESEARCH:
      return unit->research(techType(order.type));
    case QM_ORDER_UPGRADE:
      return unit->upgrade(upgradeType(order.type));
    case QM_ORDER_CANCEL:
      return cancel(unit);
    default:
      return false;
  }
}

}  // namespace qm::bwapi
