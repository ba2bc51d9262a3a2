// BWAPI's types as MetaTypes, and back. None of these calls the library.
#pragma once

#include <BWAPI.h>

#include "quartermaster.hpp"

namespace qm::bwapi {

inline MetaType metaType(BWAPI::UnitType type) {
  return type == BWAPI::UnitTypes::None ? MetaType() : MetaType::unit(type.getID());
}
inline MetaType metaType(BWAPI::TechType type) {
  return type == BWAPI::TechTypes::None ? MetaType() : MetaType::tech(type.getID());
}
inline MetaType metaType(BWAPI::UpgradeType type) {
  return type == BWAPI::UpgradeTypes::None ? MetaType() : MetaType::upgrade(type.getID());
}

// Each is None for a MetaType of another kind.
inline BWAPI::UnitType unitType(MetaType type) {
  return type.isUnit() ? BWAPI::UnitType(type.id()) : BWAPI::UnitTypes::None;
}
inline BWAPI::TechType techType(MetaType type) {
  return type.isTech() ? BWAPI::TechType(type.id()) : BWAPI::TechTypes::None;
}
inline BWAPI::UpgradeType upgradeType(MetaType type) {
  return type.isUpgrade() ? BWAPI::UpgradeType(type.id()) : BWAPI::UpgradeTypes::None;
}

// Random is Unknown.
inline Race race(BWAPI::Race of) { return of.getID() <= QM_PROTOSS ? static_cast<Race>(of.getID()) : Race::Unknown; }

// The middle of a building whose top left corner is on a tile.
inline BWAPI::Position centre(BWAPI::TilePosition site, BWAPI::UnitType type) {
  return {site.x * 32 + type.tileWidth() * 16, site.y * 32 + type.tileHeight() * 16};
}

// Whether a unit's last command may not yet have reached the game.
inline bool commandInFlight(BWAPI::Unit unit) {
  const int given = unit->getLastCommandFrame();
  return BWAPI::Broodwar->getFrameCount() - given <= BWAPI::Broodwar->getLatencyFrames() + 1;
}

}  // namespace qm::bwapi
