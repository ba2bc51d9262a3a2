#include "MetaType.h"

#include "QuartermasterTypes.h"

namespace UAlbertaBot {

MetaType::MetaType(const std::string &name) {
  try {
    *this = fromQuartermaster(qm::MetaType(name));
  } catch (const qm::Error &failure) {
    if (BWAPI::BroodwarPtr) BWAPI::Broodwar->printf("Quartermaster: %s", failure.what());
  }
}

int MetaType::mineralPrice() const {
  if (isTech()) return tech_.mineralPrice();
  return isUpgrade() ? upgrade_.mineralPrice() : unit_.mineralPrice();
}

int MetaType::gasPrice() const {
  if (isTech()) return tech_.gasPrice();
  return isUpgrade() ? upgrade_.gasPrice() : unit_.gasPrice();
}

BWAPI::UnitType MetaType::whatBuilds() const {
  if (isTech()) return tech_.whatResearches();
  return isUpgrade() ? upgrade_.whatUpgrades() : unit_.whatBuilds().first;
}

std::string MetaType::getName() const {
  if (isTech()) return tech_.getName();
  return isUpgrade() ? upgrade_.getName() : unit_.getName();
}

}  // namespace UAlbertaBot
