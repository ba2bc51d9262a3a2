// The stand-in's types and positions. A type's facts come from the Quartermaster library.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <string>
#include <utility>

namespace BWAPI {

template <int Scale>
struct Point {
  using list = std::deque<Point>;
  int x = 0, y = 0;

  constexpr Point() = default;
  constexpr Point(int atX, int atY) : x(atX), y(atY) {}
  template <int From>
  explicit constexpr Point(Point<From> other) : x(other.x * From / Scale), y(other.y * From / Scale) {}

  bool operator==(Point other) const { return x == other.x && y == other.y; }
  bool operator!=(Point other) const { return !(*this == other); }
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point &operator+=(Point other) { return *this = *this + other; }
  Point operator/(int by) const { return {x / by, y / by}; }

  bool isValid() const { return x >= 0 && y >= 0 && x * Scale < 128 * 32 && y * Scale < 128 * 32; }
  int getApproxDistance(Point other) const {
    const int across = std::abs(x - other.x), down = std::abs(y - other.y);
    return (std::max)(across, down) + (std::min)(across, down) * 3 / 8;
  }
};
using Position = Point<1>;
using TilePosition = Point<32>;

namespace Positions {
constexpr Position None{32000, 32032};
}
namespace TilePositions {
constexpr TilePosition None{1000, 1001}, Unknown{1000, 1002};
}

template <int NoneId>
class Type {
 public:
  constexpr Type(int id = NoneId) : id_(id) {}
  constexpr operator int() const { return id_; }
  constexpr int getID() const { return id_; }

 private:
  int id_;
};

class UnitType;

struct Race : Type<7> {
  using Type::Type;
  UnitType getWorker() const;
  UnitType getRefinery() const;
};
namespace Races {
constexpr Race Zerg{0}, Terran{1}, Protoss{2}, Random{6}, None{7};
}

using Order = Type<189>;
namespace Orders {
constexpr Order Nothing{23}, PlaceAddon{36}, CompletingArchonSummon{106};
}

class UnitType : public Type<228> {
 public:
  using Type::Type;
  using list = std::deque<UnitType>;

  const std::string &getName() const;
  Race getRace() const;
  int mineralPrice() const;
  int gasPrice() const;
  int buildTime() const;
  int supplyRequired() const;
  std::pair<UnitType, int> whatBuilds() const;
  int tileWidth() const;
  int tileHeight() const;
  bool isBuilding() const;
  bool isAddon() const;
  bool isWorker() const;
  bool isRefinery() const;
  bool isResourceDepot() const;
  bool producesLarva() const;
  bool requiresPsi() const;
  bool requiresCreep() const;
  bool canBuildAddon() const;
};

struct TechType : Type<44> {
  using Type::Type;
  const std::string &getName() const;
  Race getRace() const;
  int mineralPrice() const;
  int gasPrice() const;
  UnitType whatResearches() const;
};

struct UpgradeType : Type<61> {
  using Type::Type;
  const std::string &getName() const;
  Race getRace() const;
  int mineralPrice() const;
  int gasPrice() const;
  UnitType whatUpgrades() const;
};

// Only the types that the shim and its tests name. Any other is made from its id.
#define QM_STANDIN_UNIT_TYPES(X) \
  X(Terran_Marine, 0) X(Terran_Siege_Tank_Tank_Mode, 5) X(Terran_SCV, 7) X(Terran_Vulture_Spider_Mine, 13) \
  X(Terran_Nuclear_Missile, 14) X(Spell_Scanner_Sweep, 33) X(Zerg_Larva, 35) X(Zerg_Egg, 36) X(Zerg_Zergling, 37) \
  X(Zerg_Hydralisk, 38) X(Zerg_Drone, 41) X(Zerg_Overlord, 42) X(Zerg_Guardian, 44) X(Zerg_Cocoon, 59) \
  X(Protoss_Dark_Templar, 61) X(Zerg_Devourer, 62) X(Protoss_Dark_Archon, 63) X(Protoss_Probe, 64) \
  X(Protoss_Zealot, 65) X(Protoss_Dragoon, 66) X(Protoss_High_Templar, 67) X(Protoss_Archon, 68) \
  X(Protoss_Carrier, 72) X(Protoss_Interceptor, 73) X(Protoss_Reaver, 83) X(Protoss_Scarab, 85) \
  X(Zerg_Lurker_Egg, 97) X(Zerg_Lurker, 103) X(Spell_Disruption_Web, 105) X(Terran_Command_Center, 106) \
  X(Terran_Supply_Depot, 109) X(Terran_Refinery, 110) X(Terran_Factory, 113) X(Terran_Starport, 114) \
  X(Terran_Science_Facility, 116) X(Zerg_Hatchery, 131) X(Zerg_Creep_Colony, 143) X(Zerg_Extractor, 149) \
  X(Protoss_Nexus, 154) X(Protoss_Pylon, 156) X(Protoss_Assimilator, 157) X(Protoss_Gateway, 160) \
  X(Protoss_Forge, 166) X(Resource_Mineral_Field, 176) X(Resource_Vespene_Geyser, 188) X(Spell_Dark_Swarm, 202) \
  X(None, 228)

namespace UnitTypes {
namespace Enum {
#define QM_ENUMERATOR(name, id) name = id,
enum Enum { QM_STANDIN_UNIT_TYPES(QM_ENUMERATOR) MAX = 234 };
#undef QM_ENUMERATOR
}  // namespace Enum
#define QM_CONSTANT(name, id) constexpr UnitType name{id};
QM_STANDIN_UNIT_TYPES(QM_CONSTANT)
#undef QM_CONSTANT
}  // namespace UnitTypes

namespace TechTypes {
namespace Enum {
enum Enum { None = 44, MAX = 47 };
}
constexpr TechType Archon_Warp{23}, Dark_Archon_Meld{28}, None{Enum::None};
}  // namespace TechTypes

namespace UpgradeTypes {
namespace Enum {
enum Enum { None = 61, MAX = 63 };
}
constexpr UpgradeType None{Enum::None};
}  // namespace UpgradeTypes

}  // namespace BWAPI
