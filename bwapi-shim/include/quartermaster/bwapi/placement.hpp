// The default choice of a building's site.
#pragma once

#include <vector>

#include "quartermaster/bwapi/hooks.hpp"
#include "quartermaster/bwapi/snapshot.hpp"

namespace qm::bwapi {

// A site that is promised to a builder, or at which one has failed.
struct Claim {
  BWAPI::TilePosition site;
  BWAPI::UnitType type;
};

bool isClaimed(BWAPI::TilePosition site, const std::vector<Claim> &claims);

// Whether the terrain and other buildings leave room. Units that can move away do not count.
bool hasRoom(BWAPI::TilePosition site, BWAPI::UnitType type);

// A depot takes the next free base, and a refinery a geyser of the player's. Anything else goes as
// close to a base as it can while leaving lanes, add-on slots and mining paths clear.
// Returns TilePositions::None if there is no room.
BWAPI::TilePosition findSite(const Task &task, const Snapshot &snapshot, const std::vector<Claim> &claims);

}  // namespace qm::bwapi
