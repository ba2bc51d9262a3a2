// The choices that a bot can take over from the shim.
#pragma once

#include <functional>
#include <string>

#include "quartermaster/bwapi/types.hpp"

namespace qm::bwapi {

// A building that needs a site and a builder.
struct Task {
  uint32_t order = 0;
  BWAPI::UnitType type;
  std::string location;          // from the strategy file or the queued item, such as "natural"; often empty
  uint32_t tag = 0;              // the bot's mark on the queued item
  BWAPI::Unit beside = nullptr;  // the unpowered building that a Pylon is for
};

// What one of the bot's units is for.
enum class Role {
  Automatic,  // judged by what it is doing
  Scout,      // a worker that is left alone, and whose death is no loss
  Builder,    // a worker that has been sent to a site
  HeldBack    // takes no order from Quartermaster
};

// Every hook is optional.
struct Hooks {
  // The top left tile of a site. None means that there is no room, and Unknown leaves it to the shim.
  std::function<BWAPI::TilePosition(const Task &)> chooseSite;
  // The worker for a site, or null if none is free. It is the shim's until releaseBuilder.
  std::function<BWAPI::Unit(const Task &, BWAPI::TilePosition site)> chooseBuilder;
  // A builder that is still a live worker is no longer needed.
  std::function<void(BWAPI::Unit)> releaseBuilder;
  // Asked of every unit in every frame.
  std::function<Role(BWAPI::Unit)> role;
  // Asked when a trigger fires, in place of the strategy file's rules. Set it before Production::start.
  std::function<Goal()> goal;

  std::function<void(const qm_event &)> onEvent;
  // A command in the opening, such as "go scout".
  std::function<void(const std::string &)> onCommand;
  // How many workers the plan wants on gas. Negative means three for each refinery.
  std::function<void(int count)> onGasWorkers;
  // Replaces the message in the game's chat area.
  std::function<void(const std::string &)> onError;

  // Clear it if the bot sends its workers to mine by itself.
  bool manageMining = true;
};

}  // namespace qm::bwapi
