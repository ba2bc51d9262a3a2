// Quartermaster's replacement for UAlbertaBot's file of this name.
#pragma once

#include <vector>

#include "MetaType.h"

namespace UAlbertaBot {

class BuildOrder {
 public:
  BuildOrder() = default;
  BuildOrder(const BWAPI::Race &race, const std::vector<MetaType> &types = {}) : race_(race), types_(types) {}

  // A build order with no race takes that of its first item. An item of another race is reported
  // in the chat area, and left out.
  void add(const MetaType &type);

  size_t size() const { return types_.size(); }
  const BWAPI::Race &getRace() const { return race_; }
  const MetaType &operator[](const size_t &index) const { return types_[index]; }
  MetaType &operator[](const size_t &index) { return types_[index]; }

 private:
  BWAPI::Race race_ = BWAPI::Races::None;
  std::vector<MetaType> types_;
};

}  // namespace UAlbertaBot
