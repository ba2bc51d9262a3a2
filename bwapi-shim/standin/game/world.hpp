// A map and its units behind the stand-in's Game. Nothing in it moves by itself: see ArenaGame.
#pragma once

#include <BWAPI.h>

#include <functional>
#include <map>
#include <vector>

namespace standin {

// A flat map of nine bases, in three rows. The player starts at the first.
class World : public BWAPI::Game {
 public:
  static constexpr int size = 128;

  struct Base {
    BWAPI::TilePosition site;
    std::vector<BWAPI::Unit> patches;
    BWAPI::Unit geyser;
    bool explored;
  };

  // Becomes BWAPI::Broodwar.
  explicit World(BWAPI::Race race);
  ~World() override;
  World(const World &) = delete;
  World &operator=(const World &) = delete;

  // Adds a finished unit of the player's, or of the enemy's, with its top left corner on a tile.
  BWAPI::Unit add(BWAPI::UnitType type, BWAPI::TilePosition tile = {16, 16}, BWAPI::Player owner = nullptr);
  void remove(BWAPI::Unit unit);

  int frame = 0, latency = 3;
  std::vector<Base> bases;
  std::function<bool(int x, int y)> isCliff;
  bool refusing = false;
  std::vector<BWAPI::UnitCommand> commands;  // those that World::issue has accepted
  std::vector<std::pair<int, std::string>> chat;
  std::string screen;

  int getFrameCount() const override { return frame; }
  int getLatencyFrames() const override { return latency; }
  BWAPI::Player self() const override { return &self_; }
  BWAPI::Player enemy() const override { return &enemy_; }
  BWAPI::Playerset &enemies() override { return enemies_; }
  BWAPI::Unit getUnit(int id) const override;

  int mapWidth() const override { return size; }
  int mapHeight() const override { return size; }
  std::string mapFileName() const override { return "(2)Stand-in.scx"; }
  std::string mapHash() const override { return std::string(40, '0'); }
  const BWAPI::TilePosition::list &getStartLocations() const override { return starts_; }
  const BWAPI::Unitset &getStaticMinerals() const override { return patches_; }
  const BWAPI::Unitset &getStaticGeysers() const override { return geysers_; }
  bool isWalkable(int walkX, int walkY) const override { return !isCliff || !isCliff(walkX / 4, walkY / 4); }
  bool isBuildable(int x, int y, bool includeBuildings = false) const override;
  bool isVisible(int x, int y) const override { return isExplored(x, y); }
  bool isExplored(int x, int y) const override { return bases[baseIndex({x, y})].explored; }
  bool hasCreep(int x, int y) const override;
  bool hasPower(BWAPI::TilePosition site, BWAPI::UnitType type) const override;
  bool hasPath(BWAPI::Position, BWAPI::Position) const override { return true; }
  bool canBuildHere(BWAPI::TilePosition site, BWAPI::UnitType type, BWAPI::Unit builder = nullptr,
                    bool checkExplored = false) override;

  bool issue(const BWAPI::UnitCommand &command) override;
  void say(const char *text) override { chat.emplace_back(frame, text); }
  void draw(const char *text) override { screen.append(text).push_back('\n'); }

  // The base whose ninth of the map holds the tile.
  static int baseIndex(BWAPI::TilePosition tile) { return tile.y / 43 * 3 + tile.x / 43; }

 protected:
  // As in BWAPI, an id keeps its object for the whole game.
  BWAPI::Unit place(int id, BWAPI::UnitType type, BWAPI::TilePosition tile, BWAPI::Player owner);

 private:
  BWAPI::Unit addResource(BWAPI::UnitType type, BWAPI::TilePosition tile, int amount);
  bool isTooCloseToResources(BWAPI::TilePosition depot) const;

  mutable BWAPI::PlayerInterface self_, enemy_;
  mutable std::map<int, BWAPI::UnitInterface> units_;
  BWAPI::Playerset enemies_{&enemy_};
  BWAPI::Unitset patches_, geysers_;
  BWAPI::TilePosition::list starts_;
  int nextId_ = 1000000;  // above any that the arena gives
};

}  // namespace standin
