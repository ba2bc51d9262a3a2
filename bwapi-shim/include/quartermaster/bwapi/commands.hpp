// The orders that are one BWAPI command each.
#pragma once

#include "quartermaster/bwapi/types.hpp"

namespace qm::bwapi {

// Carries out an order to train, morph, merge, build an add-on, research, upgrade or cancel.
// Returns whether BWAPI accepted it.
bool command(const qm_order &order);

}  // namespace qm::bwapi
