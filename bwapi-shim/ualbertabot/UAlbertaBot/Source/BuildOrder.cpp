#include "BuildOrder.h"

namespace UAlbertaBot {

void BuildOrder::add(const MetaType &type) {
  if (race_ == BWAPI::Races::None) race_ = type.getRace();
  if (type.getRace() == race_ && race_ != BWAPI::Races::None) {
    types_.push_back(type);
  } else if (BWAPI::BroodwarPtr) {
    BWAPI::Broodwar->printf("Quartermaster: %s is not of its build order's race", type.getName().c_str());
  }
}

}  // namespace UAlbertaBot
