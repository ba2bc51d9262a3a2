#include "quartermaster/bwapi/placement.hpp"

#include <algorithm>
#include <cctype>

namespace qm::bwapi {
namespace {

using BWAPI::Broodwar;
using BWAPI::TilePosition;
using BWAPI::UnitType;
namespace Tiles = BWAPI::TilePositions;
namespace Types = BWAPI::UnitTypes;

// Distances, in tiles.
constexpr int baseReach = 28;
constexpr int pylonSpacing = 6;
constexpr int powerReach = 5;

struct Box {
  int left, top, right, bottom;  // the last two are just outside

  Box grown(int tiles) const { return {left - tiles, top - tiles, right + tiles, bottom + tiles}; }
  Box joined(const Box &other) const {
    return {(std::min)(left, other.left), (std::min)(top, other.top), (std::max)(right, other.right),
            (std::max)(bottom, other.bottom)};
  }
};

// A building's tiles, with those of its add-on.
Box footprint(TilePosition site, UnitType type) {
  return {site.x, site.y, site.x + type.tileWidth() + (type.canBuildAddon() ? 2 : 0), site.y + type.tileHeight()};
}

template <class Test>
bool everyTile(const Box &box, Test test) {
  for (int y = box.top; y < box.bottom; ++y) {
    for (int x = box.left; x < box.right; ++x) {
      if (!test(x, y)) return false;
    }
  }
  return true;
}

class Ground {
 public:
  Ground(const Snapshot &snapshot, const std::vector<Claim> &claims)
      : map_(snapshot.map()), width_(Broodwar->mapWidth()), height_(Broodwar->mapHeight()), marks_(width_ * height_) {
    for (const Claim &claim : claims) add(claim.site, claim.type);
    for (BWAPI::Unit unit : snapshot.units()) {
      if (unit->getType().isBuilding() && !unit->isLifted()) add(unit->getTilePosition(), unit->getType());
    }
    for (const Base &base : map_.bases()) {
      const Box depot = footprint(base.site, Types::Terran_Command_Center);
      mark(depot.grown(1), Taken);
      for (const auto *resources : {&base.patchesLeft, &base.geysers}) {
        for (BWAPI::Unit resource : *resources) {
          const Box box = footprint(resource->getInitialTilePosition(), resource->getInitialType());
          mark(box, Resource);
          mark(box.joined(depot), Taken);
        }
      }
    }
  }

  // With spread set, a Pylon keeps away from the others, so that it powers new ground.
  TilePosition nearest(TilePosition anchor, int reach, UnitType type, bool spread) const {
    TilePosition found = Tiles::None;
    map_.flood(anchor, [&](TilePosition site, int steps) {
      if (steps > reach) return true;
      if (!fits(site, type, spread ? Taken | ByPylon : Taken)) return false;
      found = site;
      return true;
    });
    return found;
  }

 private:
  enum Mark : uint8_t { Taken = 1, ByPylon = 2, Resource = 4 };

  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }

  void mark(const Box &box, Mark with) {
    everyTile(box, [&](int x, int y) {
      if (contains(x, y)) marks_[y * width_ + x] |= with;
      return true;
    });
  }

  void add(TilePosition site, UnitType type) {
    mark(footprint(site, type).grown(1), Taken);
    if (type == Types::Protoss_Pylon) mark(footprint(site, type).grown(pylonSpacing - 2), ByPylon);
  }

  // A building that meets obstacles on two sides would close the way between them.
  bool canBeWalkedRound(const Box &box) const {
    const auto isOpen = [&](TilePosition at) { return map_.isWalkable(at.x, at.y) && !(marks_[at.y * width_ + at.x] & Resource); };
    TilePosition at(box.left - 1, box.top - 1);
    int changes = 0, open = 0;
    for (const TilePosition step : {TilePosition(1, 0), TilePosition(0, 1), TilePosition(-1, 0), TilePosition(0, -1)}) {
      for (int left = 1 + (step.x != 0 ? box.right - box.left : box.bottom - box.top); left > 0; --left, at += step) {
        open += isOpen(at);
        changes += isOpen(at) != isOpen(at + step);
      }
    }
    return open > 0 && changes <= 2;
  }

  // canBuildHere is slow, so it is asked last.
  bool fits(TilePosition site, UnitType type, int avoided) const {
    const Box box = footprint(site, type);
    return everyTile(box, [&](int x, int y) { return contains(x, y) && !(marks_[y * width_ + x] & avoided); }) &&
           canBeWalkedRound(box) &&
           (!type.requiresCreep() || everyTile(box, [](int x, int y) { return Broodwar->hasCreep(x, y); })) &&
           (!type.requiresPsi() || Broodwar->hasPower(site, type)) &&
           everyTile(box, [](int x, int y) { return Broodwar->isBuildable(x, y, true); }) &&
           Broodwar->canBuildHere(site, type);
  }

  const Map &map_;
  int width_, height_;
  std::vector<uint8_t> marks_;
};

TilePosition nextGeyser(UnitType type, const Snapshot &snapshot, const std::vector<Claim> &claims) {
  for (const Base &base : snapshot.map().bases()) {
    if (!base.depot) continue;
    for (BWAPI::Unit geyser : base.geysers) {
      const TilePosition site = geyser->getInitialTilePosition();
      if (!isClaimed(site, claims) && Broodwar->canBuildHere(site, type)) return site;
    }
  }
  return Tiles::None;
}

TilePosition nextBase(UnitType type, const Snapshot &snapshot, const std::vector<Claim> &claims) {
  for (const Base &base : snapshot.map().bases()) {
    if (base.isFree() && !isClaimed(base.site, claims) && hasRoom(base.site, type)) return base.site;
  }
  return Tiles::None;
}

TilePosition siteInBase(const Task &task, bool natural, const Snapshot &snapshot, const std::vector<Claim> &claims) {
  const Ground ground(snapshot, claims);
  if (task.beside) return ground.nearest(task.beside->getTilePosition() + TilePosition(1, 1), powerReach, task.type, false);

  const std::vector<Base> &bases = snapshot.map().bases();
  std::vector<TilePosition> anchors;
  if (natural && bases.size() > 1) anchors.push_back(bases[1].site);
  for (const Base &base : bases) {
    if (base.depot) anchors.push_back(base.site);
  }
  if (anchors.empty()) anchors.push_back(Broodwar->self()->getStartLocation());

  for (TilePosition anchor : anchors) {
    TilePosition site = task.type == Types::Protoss_Pylon ? ground.nearest(anchor, baseReach, task.type, true) : Tiles::None;
    if (site == Tiles::None) site = ground.nearest(anchor, baseReach, task.type, false);
    if (site != Tiles::None) return site;
  }
  return Tiles::None;
}

}  // namespace

bool isClaimed(TilePosition site, const std::vector<Claim> &claims) {
  return std::any_of(claims.begin(), claims.end(), [&](const Claim &claim) { return claim.site == site; });
}

bool hasRoom(TilePosition site, UnitType type) {
  const Box box{site.x, site.y, site.x + type.tileWidth(), site.y + type.tileHeight()};
  return site.isValid() && everyTile(box, [](int x, int y) { return Broodwar->isBuildable(x, y, true); });
}

TilePosition findSite(const Task &task, const Snapshot &snapshot, const std::vector<Claim> &claims) {
  std::string location = task.location;
  for (char &letter : location) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));

  if (task.type.isRefinery()) return nextGeyser(task.type, snapshot, claims);
  if (task.type.isResourceDepot() && location != "macro" && location != "main") {
    const TilePosition site = nextBase(task.type, snapshot, claims);
    // With no base left, a Hatchery still gives larvae.
    if (site != Tiles::None || !task.type.producesLarva()) return site;
  }
  return siteInBase(task, location == "natural" || location == "front", snapshot, claims);
}

}  // namespace qm::bwapi
