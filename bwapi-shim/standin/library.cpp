// The stand-in's counterpart of BWAPILIB, which is linked into each module and into the host.
#include <BWAPI.h>

#include <cstdarg>
#include <cstdio>
#include <vector>

#include "quartermaster.hpp"

namespace BWAPI {

Game *BroodwarPtr = nullptr;
GameWrapper Broodwar;

namespace {

struct Facts : qm_facts {
  std::string text = "None";
  int width = 1, height = 1;
};

void setSize(Facts &facts) {
  const std::string label = facts.label;
  const auto isOneOf = [&](std::initializer_list<const char *> labels) {
    return std::find(labels.begin(), labels.end(), label) != labels.end();
  };
  if (!(facts.traits & QM_IS_BUILDING)) return;
  facts.width = 3;
  facts.height = 2;
  if (facts.traits & QM_IS_REFINERY) {
    facts.width = 4;
  } else if (facts.traits & QM_IS_DEPOT || isOneOf({"Gateway", "Stargate", "Barracks", "Factory", "Starport",
                                                    "Engineering Bay", "Science Facility"})) {
    facts.width = 4;
    facts.height = 3;
  } else if (facts.traits & (QM_IS_ADDON | QM_IS_DETECTOR) ||
             isOneOf({"Pylon", "Creep Colony", "Sunken Colony", "Spire", "Greater Spire", "Nydus Canal"})) {
    facts.width = 2;
  }
}

constexpr int idsOfAKind = 256;

std::vector<Facts> readFacts() {
  std::vector<Facts> all(4 * idsOfAKind, Facts{});
  for (Facts &facts : all) facts.race = Races::None;
  for (qm::MetaType type : qm::MetaType::all()) {
    Facts &facts = all[QM_METATYPE_KIND(type.code()) * idsOfAKind + type.id()];
    static_cast<qm_facts &>(facts) = type.facts();
    facts.text = facts.name;
    setSize(facts);
  }
  all[QM_KIND_UNIT * idsOfAKind + UnitTypes::Resource_Mineral_Field].width = 2;
  all[QM_KIND_UNIT * idsOfAKind + UnitTypes::Resource_Vespene_Geyser].width = 4;
  all[QM_KIND_UNIT * idsOfAKind + UnitTypes::Resource_Vespene_Geyser].height = 2;
  return all;
}

const Facts &facts(int kind, int id) {
  static const std::vector<Facts> all = readFacts();
  return all[kind * idsOfAKind + id];
}
const Facts &facts(UnitType type) { return facts(QM_KIND_UNIT, type); }
const Facts &facts(TechType type) { return facts(QM_KIND_TECH, type); }
const Facts &facts(UpgradeType type) { return facts(QM_KIND_UPGRADE, type); }

UnitType source(const Facts &of) { return of.source != 0 ? UnitType(QM_METATYPE_ID(of.source)) : UnitTypes::None; }

}  // namespace

UnitType Race::getWorker() const {
  return *this == Races::Zerg ? UnitTypes::Zerg_Drone : *this == Races::Terran ? UnitTypes::Terran_SCV : UnitTypes::Protoss_Probe;
}
UnitType Race::getRefinery() const {
  return *this == Races::Zerg     ? UnitTypes::Zerg_Extractor
         : *this == Races::Terran ? UnitTypes::Terran_Refinery
                                  : UnitTypes::Protoss_Assimilator;
}

const std::string &UnitType::getName() const { return facts(*this).text; }
Race UnitType::getRace() const { return facts(*this).race; }
int UnitType::mineralPrice() const { return facts(*this).minerals; }
int UnitType::gasPrice() const { return facts(*this).gas; }
int UnitType::buildTime() const { return facts(*this).frames; }
int UnitType::supplyRequired() const { return facts(*this).supply_used; }
std::pair<UnitType, int> UnitType::whatBuilds() const { return {source(facts(*this)), 1}; }
int UnitType::tileWidth() const { return facts(*this).width; }
int UnitType::tileHeight() const { return facts(*this).height; }
bool UnitType::isBuilding() const { return facts(*this).traits & QM_IS_BUILDING; }
bool UnitType::isAddon() const { return facts(*this).traits & QM_IS_ADDON; }
bool UnitType::isWorker() const { return facts(*this).traits & QM_IS_WORKER; }
bool UnitType::isRefinery() const { return facts(*this).traits & QM_IS_REFINERY; }
bool UnitType::isResourceDepot() const { return facts(*this).traits & QM_IS_DEPOT; }
bool UnitType::producesLarva() const { return facts(*this).traits & QM_SPAWNS_LARVAE; }
bool UnitType::requiresPsi() const { return facts(*this).traits & QM_NEEDS_POWER; }
bool UnitType::requiresCreep() const { return facts(*this).traits & QM_NEEDS_CREEP; }
bool UnitType::canBuildAddon() const {
  return *this == UnitTypes::Terran_Command_Center || *this == UnitTypes::Terran_Factory ||
         *this == UnitTypes::Terran_Starport || *this == UnitTypes::Terran_Science_Facility;
}

const std::string &TechType::getName() const { return facts(*this).text; }
Race TechType::getRace() const { return facts(*this).race; }
int TechType::mineralPrice() const { return facts(*this).minerals; }
int TechType::gasPrice() const { return facts(*this).gas; }
UnitType TechType::whatResearches() const { return source(facts(*this)); }

const std::string &UpgradeType::getName() const { return facts(*this).text; }
Race UpgradeType::getRace() const { return facts(*this).race; }
int UpgradeType::mineralPrice() const { return facts(*this).minerals; }
int UpgradeType::gasPrice() const { return facts(*this).gas; }
UnitType UpgradeType::whatUpgrades() const { return source(facts(*this)); }

void Game::printf(const char *format, ...) {
  char text[512];
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  say(text);
}

void Game::drawTextScreen(int /*x*/, int /*y*/, const char *format, ...) {
  char text[512];
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  draw(text);
}

}  // namespace BWAPI
