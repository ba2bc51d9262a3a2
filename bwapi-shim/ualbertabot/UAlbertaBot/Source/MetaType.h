// Quartermaster's replacement for UAlbertaBot's file of this name.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "Common.h"

namespace UAlbertaBot {

namespace MetaTypes {
enum { Unit, Tech, Upgrade, Command, Default };
}

// A unit, tech or upgrade type. Only making one from a name calls the library.
class MetaType {
 public:
  MetaType() = default;
  // Letter case, spacing and the race are free. An unknown name is reported in the chat area, with
  // the nearest matches, and gives a Default type of no race.
  MetaType(const std::string &name);
  MetaType(BWAPI::UnitType type) : kind_(MetaTypes::Unit), race_(type.getRace()), unit_(type) {}
  MetaType(BWAPI::TechType type) : kind_(MetaTypes::Tech), race_(type.getRace()), tech_(type) {}
  MetaType(BWAPI::UpgradeType type) : kind_(MetaTypes::Upgrade), race_(type.getRace()), upgrade_(type) {}

  const size_t &type() const { return kind_; }
  bool isUnit() const { return kind_ == MetaTypes::Unit; }
  bool isTech() const { return kind_ == MetaTypes::Tech; }
  bool isUpgrade() const { return kind_ == MetaTypes::Upgrade; }
  bool isCommand() const { return kind_ == MetaTypes::Command; }
  bool isBuilding() const { return unit_.isBuilding(); }
  bool isRefinery() const { return unit_.isRefinery(); }

  const BWAPI::Race &getRace() const { return race_; }
  const BWAPI::UnitType &getUnitType() const { return unit_; }
  const BWAPI::TechType &getTechType() const { return tech_; }
  const BWAPI::UpgradeType &getUpgradeType() const { return upgrade_; }

  int supplyRequired() const { return unit_.supplyRequired(); }
  int mineralPrice() const;
  int gasPrice() const;
  BWAPI::UnitType whatBuilds() const;
  std::string getName() const;

 private:
  size_t kind_ = MetaTypes::Default;
  BWAPI::Race race_ = BWAPI::Races::None;
  BWAPI::UnitType unit_ = BWAPI::UnitTypes::None;
  BWAPI::TechType tech_ = BWAPI::TechTypes::None;
  BWAPI::UpgradeType upgrade_ = BWAPI::UpgradeTypes::None;
};

using MetaPair = std::pair<MetaType, size_t>;
using MetaPairVector = std::vector<MetaPair>;

}  // namespace UAlbertaBot
