// The map's bases, and which of them are the player's.
#pragma once

#include <functional>
#include <vector>

#include "quartermaster/bwapi/types.hpp"

namespace qm::bwapi {

struct Base {
  BWAPI::TilePosition site;                   // of its depot
  std::vector<BWAPI::Unit> patches, geysers;  // static units
  std::vector<BWAPI::Unit> patchesLeft;       // as last seen with a depot there
  bool reachable = false;                     // by ground from the player's start
  BWAPI::Unit depot = nullptr;                // the player's, finished or not

  bool isFree() const { return reachable && !depot && !patchesLeft.empty(); }
};

class Map {
 public:
  // Finds the bases of the game in progress.
  Map();

  // Takes the player's landed depots.
  void update(const std::vector<BWAPI::Unit> &depots);

  // The player's start comes first, and the rest in the order in which to expand.
  const std::vector<Base> &bases() const { return bases_; }

  // The base that has a geyser on the tile, or null.
  const Base *baseOfGeyser(BWAPI::TilePosition tile) const;

  // By the terrain alone. A tile off the map is not.
  bool isWalkable(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_ && walkable_[y * width_ + x]; }

  // Visits the tiles that can be walked to, nearest first, until visit returns true.
  void flood(BWAPI::TilePosition from, const std::function<bool(BWAPI::TilePosition, int steps)> &visit) const;

 private:
  void addBase(BWAPI::TilePosition site);
  Base *baseAt(BWAPI::TilePosition tile);
  void sortForExpanding();

  int width_, height_;
  std::vector<bool> walkable_;
  std::vector<Base> bases_;
};

}  // namespace qm::bwapi
