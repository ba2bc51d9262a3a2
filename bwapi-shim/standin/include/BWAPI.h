// A stand-in for the part of BWAPI 4.4 that the shim uses, so that it can be tested without StarCraft.
// Names, numbers and return types are BWAPI's. What a unit or player reports is in its `data`,
// which a test or a game fills in.
#pragma once

#include <string>
#include <unordered_set>

#include "BWAPI/Types.h"

namespace BWAPI {

class UnitInterface;
class PlayerInterface;
using Unit = UnitInterface *;
using Player = PlayerInterface *;
using Unitset = std::unordered_set<Unit>;
using Playerset = std::unordered_set<Player>;

struct UnitCommand {
  enum Kind {
    None, Train, Morph, Build, BuildAddon, Research, Upgrade, UseTech, Move, Stop, Gather, RightClick,
    CancelConstruction, CancelAddon, CancelTrain, CancelMorph, CancelResearch, CancelUpgrade
  };
  Kind kind = None;
  Unit unit = nullptr;
  int extra = UnitTypes::Enum::None;  // the id of a unit, tech or upgrade type
  Unit target = nullptr;
  Position position = {};

  UnitType getUnitType() const { return extra; }
};

class Game {
 public:
  virtual ~Game() = default;

  virtual int getFrameCount() const = 0;
  virtual int getLatencyFrames() const = 0;
  virtual Player self() const = 0;
  virtual Player enemy() const = 0;
  virtual Playerset &enemies() = 0;
  virtual Unit getUnit(int id) const = 0;

  virtual int mapWidth() const = 0;
  virtual int mapHeight() const = 0;
  virtual std::string mapFileName() const = 0;
  virtual std::string mapHash() const = 0;
  virtual const TilePosition::list &getStartLocations() const = 0;
  virtual const Unitset &getStaticMinerals() const = 0;
  virtual const Unitset &getStaticGeysers() const = 0;
  virtual bool isWalkable(int walkX, int walkY) const = 0;
  virtual bool isBuildable(int x, int y, bool includeBuildings = false) const = 0;
  virtual bool isVisible(int x, int y) const = 0;
  virtual bool isExplored(int x, int y) const = 0;
  virtual bool hasCreep(int x, int y) const = 0;
  virtual bool hasPower(TilePosition site, UnitType type) const = 0;
  virtual bool hasPath(Position from, Position to) const = 0;
  virtual bool canBuildHere(TilePosition site, UnitType type, Unit builder = nullptr, bool checkExplored = false) = 0;

  void printf(const char *format, ...);
  void drawTextScreen(int x, int y, const char *format, ...);

  // Not in BWAPI: where commands and text arrive.
  virtual bool issue(const UnitCommand &command) = 0;
  virtual void say(const char *text) = 0;
  virtual void draw(const char *text) = 0;
};

extern Game *BroodwarPtr;
struct GameWrapper {
  Game *operator->() const { return BroodwarPtr; }
};
extern GameWrapper Broodwar;

// Its methods are virtual so that a call costs what it does in BWAPI.
class UnitInterface {
 public:
  struct Data {
    int id = 0;
    Player player = nullptr;
    UnitType type, buildType;
    TechType tech;
    UpgradeType upgrade;
    Order order = Orders::Nothing;
    Position position;
    UnitType trainingQueue[5];
    int trainingQueueCount = 0;
    int remainingBuildTime = 0, remainingTrainTime = 0, remainingResearchTime = 0;
    int interceptors = 0, scarabs = 0, resources = 0, initialResources = 0;
    Unit buildUnit = nullptr, addon = nullptr, hatchery = nullptr;
    bool exists = true, completed = true, morphing = false, constructing = false, idle = true, moving = false;
    bool lifted = false, powered = true, hasNuke = false, hallucination = false, cloaked = false;
    bool loaded = false, burrowed = false, stasised = false, lockedDown = false, maelstrommed = false;
    bool gatheringMinerals = false, gatheringGas = false, carrying = false;
  } data;
  UnitCommand lastCommand;
  int lastCommandFrame = 0;

  virtual ~UnitInterface() = default;

  virtual int getID() const { return data.id; }
  virtual bool exists() const { return data.exists; }
  virtual Player getPlayer() const { return data.player; }
  virtual UnitType getType() const { return data.type; }
  virtual Order getOrder() const { return data.order; }
  virtual Position getPosition() const { return data.position; }
  virtual TilePosition getTilePosition() const {
    return TilePosition(Position(data.position.x - data.type.tileWidth() * 16, data.position.y - data.type.tileHeight() * 16));
  }
  virtual UnitCommand getLastCommand() const { return lastCommand; }
  virtual int getLastCommandFrame() const { return lastCommandFrame; }

  virtual UnitType getInitialType() const { return data.type; }
  virtual Position getInitialPosition() const { return data.position; }
  virtual TilePosition getInitialTilePosition() const { return getTilePosition(); }
  virtual int getInitialResources() const { return data.initialResources; }
  virtual int getResources() const { return data.resources; }

  virtual UnitType getBuildType() const { return data.buildType; }
  virtual UnitType::list getTrainingQueue() const {
    return UnitType::list(data.trainingQueue, data.trainingQueue + data.trainingQueueCount);
  }
  virtual TechType getTech() const { return data.tech; }
  virtual UpgradeType getUpgrade() const { return data.upgrade; }
  virtual int getRemainingBuildTime() const { return data.remainingBuildTime; }
  virtual int getRemainingTrainTime() const { return data.remainingTrainTime; }
  virtual int getRemainingResearchTime() const { return data.remainingResearchTime; }
  virtual int getRemainingUpgradeTime() const { return data.remainingResearchTime; }
  virtual Unit getBuildUnit() const { return data.buildUnit; }
  virtual Unit getAddon() const { return data.addon; }
  virtual Unit getHatchery() const { return data.hatchery; }
  virtual int getInterceptorCount() const { return data.interceptors; }
  virtual int getScarabCount() const { return data.scarabs; }
  virtual bool hasNuke() const { return data.hasNuke; }

  virtual bool isCompleted() const { return data.completed; }
  virtual bool isMorphing() const { return data.morphing; }
  virtual bool isConstructing() const { return data.constructing || data.morphing; }
  virtual bool isTraining() const { return data.trainingQueueCount > 0; }
  virtual bool isResearching() const { return data.tech != TechTypes::None; }
  virtual bool isUpgrading() const { return data.upgrade != UpgradeTypes::None; }
  virtual bool isIdle() const { return data.idle; }
  virtual bool isMoving() const { return data.moving; }
  virtual bool isLifted() const { return data.lifted; }
  virtual bool isPowered() const { return data.powered; }
  virtual bool isHallucination() const { return data.hallucination; }
  virtual bool isCloaked() const { return data.cloaked; }
  virtual bool isLoaded() const { return data.loaded; }
  virtual bool isBurrowed() const { return data.burrowed; }
  virtual bool isStasised() const { return data.stasised; }
  virtual bool isLockedDown() const { return data.lockedDown; }
  virtual bool isMaelstrommed() const { return data.maelstrommed; }
  virtual bool isGatheringMinerals() const { return data.gatheringMinerals; }
  virtual bool isGatheringGas() const { return data.gatheringGas; }
  virtual bool isCarryingMinerals() const { return data.carrying && !data.gatheringGas; }
  virtual bool isCarryingGas() const { return data.carrying && data.gatheringGas; }

  bool train(UnitType type) { return issue(UnitCommand::Train, type); }
  bool morph(UnitType type) { return issue(UnitCommand::Morph, type); }
  bool build(UnitType type, TilePosition site) { return issue(UnitCommand::Build, type, nullptr, Position(site)); }
  bool buildAddon(UnitType type) { return issue(UnitCommand::BuildAddon, type); }
  bool research(TechType tech) { return issue(UnitCommand::Research, tech); }
  bool upgrade(UpgradeType type) { return issue(UnitCommand::Upgrade, type); }
  bool useTech(TechType tech, Unit target) { return issue(UnitCommand::UseTech, tech, target); }
  bool move(Position to) { return issue(UnitCommand::Move, UnitTypes::None, nullptr, to); }
  bool gather(Unit resource) { return issue(UnitCommand::Gather, UnitTypes::None, resource); }
  bool rightClick(Unit target) { return issue(UnitCommand::RightClick, UnitTypes::None, target); }
  bool stop() { return issue(UnitCommand::Stop); }
  bool cancelConstruction() { return issue(UnitCommand::CancelConstruction); }
  bool cancelAddon() { return issue(UnitCommand::CancelAddon); }
  bool cancelTrain() { return issue(UnitCommand::CancelTrain); }
  bool cancelMorph() { return issue(UnitCommand::CancelMorph); }
  bool cancelResearch() { return issue(UnitCommand::CancelResearch); }
  bool cancelUpgrade() { return issue(UnitCommand::CancelUpgrade); }

 private:
  bool issue(UnitCommand::Kind kind, int extra = UnitTypes::None, Unit target = nullptr, Position position = {}) {
    const UnitCommand command{kind, this, extra, target, position};
    if (!Broodwar->issue(command)) return false;
    lastCommand = command;
    lastCommandFrame = Broodwar->getFrameCount();
    return true;
  }
};

class PlayerInterface {
 public:
  struct Data {
    std::string name;
    Race race;
    TilePosition start;
    int minerals = 0, gas = 0, gatheredMinerals = 0, gatheredGas = 0, supplyUsed = 0, supplyTotal = 0;
    bool researched[TechTypes::Enum::MAX] = {};
    int levels[UpgradeTypes::Enum::MAX] = {};
    Unitset units;
  } data;

  virtual ~PlayerInterface() = default;

  virtual std::string getName() const { return data.name; }
  virtual Race getRace() const { return data.race; }
  virtual TilePosition getStartLocation() const { return data.start; }
  virtual const Unitset &getUnits() const { return data.units; }
  virtual int minerals() const { return data.minerals; }
  virtual int gas() const { return data.gas; }
  virtual int gatheredMinerals() const { return data.gatheredMinerals; }
  virtual int gatheredGas() const { return data.gatheredGas; }
  virtual int supplyUsed() const { return data.supplyUsed; }
  virtual int supplyTotal() const { return data.supplyTotal; }
  virtual bool hasResearched(TechType tech) const { return data.researched[tech]; }
  virtual int getUpgradeLevel(UpgradeType upgrade) const { return data.levels[upgrade]; }
  int allUnitCount(UnitType type) const {
    int count = 0;
    for (Unit unit : data.units) count += unit->getType() == type;
    return count;
  }
};

class AIModule {
 public:
  virtual ~AIModule() = default;
  virtual void onStart() {}
  virtual void onFrame() {}
  virtual void onEnd(bool /*isWinner*/) {}
};

}  // namespace BWAPI
