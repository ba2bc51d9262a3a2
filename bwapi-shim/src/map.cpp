#include "quartermaster/bwapi/map.hpp"

#include <algorithm>
#include <climits>
#include <iterator>
#include <tuple>

namespace qm::bwapi {
namespace {

using BWAPI::Broodwar;
using BWAPI::TilePosition;
using Units = std::vector<BWAPI::Unit>;

// Distances, in tiles.
constexpr int patchGap = 5;         // between neighbours in a mineral line
constexpr int baseRadius = 11;      // from a depot to its resources
constexpr int gaslessPenalty = 60;  // the extra walk that a geyser is worth
constexpr int smallestPatch = 41;   // minerals; anything less is there to block a path
constexpr std::size_t smallestLine = 4;

int squaredDistance(TilePosition a, TilePosition b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
bool within(TilePosition a, TilePosition b, int tiles) { return squaredDistance(a, b) <= tiles * tiles; }
TilePosition tileOf(BWAPI::Unit resource) { return resource->getInitialTilePosition(); }

// A Unitset's order varies from run to run.
Units sorted(const BWAPI::Unitset &set) {
  Units units(set.begin(), set.end());
  std::sort(units.begin(), units.end(), [](BWAPI::Unit a, BWAPI::Unit b) { return a->getID() < b->getID(); });
  return units;
}

std::vector<Units> mineralLines(Units patches) {
  std::vector<Units> lines;
  while (!patches.empty()) {
    Units line{patches.back()};
    patches.pop_back();
    for (std::size_t i = 0; i < line.size(); ++i) {
      const auto neighbours = std::stable_partition(patches.begin(), patches.end(), [&](BWAPI::Unit patch) {
        return !within(tileOf(patch), tileOf(line[i]), patchGap);
      });
      line.insert(line.end(), neighbours, patches.end());
      patches.erase(neighbours, patches.end());
    }
    if (line.size() >= smallestLine) lines.push_back(line);
  }
  return lines;
}

// The game keeps three tiles clear between a depot and any resource.
bool crowds(TilePosition site, const Units &resources, int width, int height) {
  return std::any_of(resources.begin(), resources.end(), [&](BWAPI::Unit resource) {
    const TilePosition at = tileOf(resource);
    return at.x + width + 3 > site.x && at.y + height + 3 > site.y && at.x < site.x + 7 && at.y < site.y + 6;
  });
}

bool depotFits(TilePosition site) {
  for (int tile = 0; tile < 4 * 3; ++tile) {
    const TilePosition at(site.x + tile % 4, site.y + tile / 4);
    if (!at.isValid() || !Broodwar->isBuildable(at.x, at.y)) return false;
  }
  return true;
}

// The legal site with the shortest trips to a mineral line and the geysers beside it.
TilePosition depotSite(Units served, const Units &patches, const Units &geysers) {
  TilePosition middle(0, 0);
  for (BWAPI::Unit patch : served) middle += tileOf(patch);
  middle = middle / static_cast<int>(served.size());
  for (BWAPI::Unit geyser : geysers) {
    if (within(tileOf(geyser), middle, baseRadius + 3)) served.push_back(geyser);
  }

  TilePosition best = BWAPI::TilePositions::None;
  int shortest = INT_MAX;
  for (int y = middle.y - baseRadius; y <= middle.y + baseRadius; ++y) {
    for (int x = middle.x - baseRadius; x <= middle.x + baseRadius; ++x) {
      const TilePosition site(x, y);
      const BWAPI::Position depot(x * 32 + 64, y * 32 + 48);
      int trips = 0;
      for (BWAPI::Unit resource : served) trips += depot.getApproxDistance(resource->getInitialPosition());
      if (trips < shortest && depotFits(site) && !crowds(site, patches, 2, 1) && !crowds(site, geysers, 4, 2)) {
        shortest = trips;
        best = site;
      }
    }
  }
  return best;
}

// Asked afresh each frame, since a tile can come into sight before the patch on it does.
bool minedOut(BWAPI::Unit patch) {
  if (patch->exists()) return false;
  const TilePosition tile = tileOf(patch);
  return Broodwar->isVisible(tile.x, tile.y) || patch->getResources() < smallestPatch;
}

}  // namespace

Map::Map() : width_(Broodwar->mapWidth()), height_(Broodwar->mapHeight()) {
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) walkable_.push_back(Broodwar->isWalkable(x * 4 + 2, y * 4 + 2));
  }

  Units patches = sorted(Broodwar->getStaticMinerals());
  patches.erase(std::remove_if(patches.begin(), patches.end(),
                               [](BWAPI::Unit patch) { return patch->getInitialResources() < smallestPatch; }),
                patches.end());
  const Units geysers = sorted(Broodwar->getStaticGeysers());

  addBase(Broodwar->self()->getStartLocation());
  for (TilePosition start : Broodwar->getStartLocations()) addBase(start);
  for (const Units &line : mineralLines(patches)) addBase(depotSite(line, patches, geysers));
  for (BWAPI::Unit patch : patches) {
    if (Base *base = baseAt(tileOf(patch))) base->patches.push_back(patch);
  }
  for (BWAPI::Unit geyser : geysers) {
    if (Base *base = baseAt(tileOf(geyser))) base->geysers.push_back(geyser);
  }
  for (Base &base : bases_) base.patchesLeft = base.patches;
  if (!bases_.empty()) sortForExpanding();
}

void Map::addBase(TilePosition site) {
  if (site.isValid() && !baseAt(site)) bases_.emplace_back().site = site;
}

Base *Map::baseAt(TilePosition tile) {
  Base *nearest = nullptr;
  for (Base &base : bases_) {
    if (!within(base.site, tile, baseRadius)) continue;
    if (!nearest || squaredDistance(base.site, tile) < squaredDistance(nearest->site, tile)) nearest = &base;
  }
  return nearest;
}

void Map::sortForExpanding() {
  const TilePosition start = bases_.front().site;
  std::vector<int> walk(walkable_.size(), width_ * height_);
  flood(start, [&](TilePosition tile, int steps) {
    walk[tile.y * width_ + tile.x] = steps;
    return false;
  });
  for (Base &base : bases_) base.reachable = Broodwar->hasPath(BWAPI::Position(start), BWAPI::Position(base.site));
  const auto rank = [&](const Base &base) {
    const int steps = walk[base.site.y * width_ + base.site.x] + (base.geysers.empty() ? gaslessPenalty : 0);
    return std::make_tuple(steps, squaredDistance(base.site, start));
  };
  std::stable_sort(bases_.begin() + 1, bases_.end(), [&](const Base &a, const Base &b) { return rank(a) < rank(b); });
}

void Map::update(const std::vector<BWAPI::Unit> &depots) {
  for (Base &base : bases_) base.depot = nullptr;
  for (BWAPI::Unit depot : depots) {
    const TilePosition tile = depot->getTilePosition();
    Base *base = baseAt(tile);
    if (!base) continue;
    if (!base->depot || squaredDistance(tile, base->site) < squaredDistance(base->depot->getTilePosition(), base->site)) {
      base->depot = depot;
    }
  }
  for (Base &base : bases_) {
    if (!base.depot) continue;
    base.patchesLeft.clear();
    std::remove_copy_if(base.patches.begin(), base.patches.end(), std::back_inserter(base.patchesLeft), minedOut);
  }
}

const Base *Map::baseOfGeyser(TilePosition tile) const {
  for (const Base &base : bases_) {
    for (BWAPI::Unit geyser : base.geysers) {
      if (tileOf(geyser) == tile) return &base;
    }
  }
  return nullptr;
}

void Map::flood(TilePosition from, const std::function<bool(TilePosition, int)> &visit) const {
  if (!from.isValid()) return;
  std::vector<bool> open = walkable_;
  std::vector<std::pair<TilePosition, int>> frontier{{from, 0}};
  open[from.y * width_ + from.x] = false;
  for (std::size_t next = 0; next < frontier.size(); ++next) {
    const auto [tile, steps] = frontier[next];
    if (visit(tile, steps)) return;
    for (int around = 0; around < 9; ++around) {
      const int x = tile.x + around % 3 - 1, y = tile.y + around / 3 - 1;
      if (!isWalkable(x, y) || !open[y * width_ + x]) continue;
      open[y * width_ + x] = false;
      frontier.emplace_back(TilePosition(x, y), steps + 1);
    }
  }
}

}  // namespace qm::bwapi
