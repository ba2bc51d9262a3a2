#include "world.hpp"

#include <algorithm>

namespace standin {
namespace {

using namespace BWAPI;

bool overlaps(Unit unit, TilePosition corner, int width, int height) {
  const TilePosition at = unit->getTilePosition();
  return at.x < corner.x + width && corner.x < at.x + unit->getType().tileWidth() && at.y < corner.y + height &&
         corner.y < at.y + unit->getType().tileHeight();
}

bool inEllipse(Position middle, Position point, int width, int height) {
  const int x = (point.x - middle.x) * 100 / width, y = (point.y - middle.y) * 100 / height;
  return x * x + y * y <= 100 * 100;
}

template <class Test>
bool any(const Unitset &units, Test test) {
  return std::any_of(units.begin(), units.end(), test);
}

}  // namespace

World::World(Race race) {
  BroodwarPtr = this;
  for (int i = 0; i < 9; ++i) {
    const TilePosition site(16 + i % 3 * 42, 16 + i / 3 * 42);
    Base base{site, {}, addResource(UnitTypes::Resource_Vespene_Geyser, site + TilePosition(0, -5), 5000), i == 0};
    geysers_.insert(base.geyser);
    const int patches = i == 0 ? 9 : 7;
    for (int row = 0; row < patches; ++row) {
      const TilePosition tile = site + TilePosition(-5 - row % 2, 1 - patches / 2 + row);
      patches_.insert(base.patches.emplace_back(addResource(UnitTypes::Resource_Mineral_Field, tile, 1500)));
    }
    bases.push_back(base);
  }
  starts_ = {bases.front().site, bases.back().site};
  self_.data.race = race;
  self_.data.start = starts_.front();
  enemy_.data.name = "Sparring partner";
  enemy_.data.race = Races::Protoss;
}

World::~World() { BroodwarPtr = nullptr; }

Unit World::place(int id, UnitType type, TilePosition tile, Player owner) {
  UnitInterface &unit = units_[id];
  unit.data = {};
  unit.data.id = id;
  unit.data.type = type;
  unit.data.player = owner;
  unit.data.position = Position(tile) + Position(type.tileWidth() * 16, type.tileHeight() * 16);
  if (owner) owner->data.units.insert(&unit);
  return &unit;
}

Unit World::add(UnitType type, TilePosition tile, Player owner) {
  return place(nextId_++, type, tile, owner ? owner : &self_);
}

Unit World::addResource(UnitType type, TilePosition tile, int amount) {
  const Unit resource = place(nextId_++, type, tile, nullptr);
  resource->data.resources = resource->data.initialResources = amount;
  return resource;
}

void World::remove(Unit unit) {
  unit->data.exists = false;
  if (unit->data.player) unit->data.player->data.units.erase(unit);
}

Unit World::getUnit(int id) const {
  const auto found = units_.find(id);
  return found == units_.end() ? nullptr : &found->second;
}

bool World::isBuildable(int x, int y, bool includeBuildings) const {
  if (!TilePosition(x, y).isValid() || (isCliff && isCliff(x, y))) return false;
  if (!includeBuildings) return true;
  const auto covers = [&](Unit unit) { return unit->exists() && overlaps(unit, {x, y}, 1, 1); };
  const auto standsOn = [&](Unit unit) { return unit->getType().isBuilding() && !unit->isLifted() && covers(unit); };
  const Base &base = bases[baseIndex({x, y})];
  return !any(self_.data.units, standsOn) && !any(enemy_.data.units, standsOn) && !covers(base.geyser) &&
         std::none_of(base.patches.begin(), base.patches.end(), covers);
}

bool World::hasCreep(int x, int y) const {
  return any(self_.data.units, [&](Unit unit) {
    const UnitType type = unit->getType();
    const bool spreads = type.producesLarva() && (unit->isCompleted() || type != UnitTypes::Zerg_Hatchery);
    return spreads && inEllipse(unit->getPosition(), Position(x * 32 + 16, y * 32 + 16), 320, 200);
  });
}

bool World::hasPower(TilePosition site, UnitType type) const {
  const Position middle = Position(site) + Position(type.tileWidth() * 16, type.tileHeight() * 16);
  return any(self_.data.units, [&](Unit unit) {
    return unit->getType() == UnitTypes::Protoss_Pylon && unit->isCompleted() && inEllipse(unit->getPosition(), middle, 256, 160);
  });
}

bool World::isTooCloseToResources(TilePosition depot) const {
  const auto isClose = [&](Unit resource) { return resource->exists() && overlaps(resource, depot + TilePosition(-3, -3), 10, 9); };
  return any(patches_, isClose) || any(geysers_, isClose);
}

bool World::canBuildHere(TilePosition site, UnitType type, Unit /*builder*/, bool checkExplored) {
  if (!site.isValid()) return false;
  if (type.isRefinery()) {
    const auto isThere = [&](Unit unit) { return unit->getTilePosition() == site && unit->getType().isRefinery(); };
    return bases[baseIndex(site)].geyser->getTilePosition() == site && !any(self_.data.units, isThere) &&
           !any(enemy_.data.units, isThere);
  }
  for (int y = site.y; y < site.y + type.tileHeight(); ++y) {
    for (int x = site.x; x < site.x + type.tileWidth(); ++x) {
      if (!isBuildable(x, y, true) || (checkExplored && !isExplored(x, y))) return false;
      if (type.requiresCreep() && !hasCreep(x, y)) return false;
    }
  }
  return (!type.requiresPsi() || hasPower(site, type)) && !(type.isResourceDepot() && isTooCloseToResources(site));
}

bool World::issue(const UnitCommand &command) {
  if (refusing) return false;
  commands.push_back(command);
  return true;
}

}  // namespace standin
