// One game of a module on the stand-in.
#pragma once

#include <BWAPI.h>

#include <string>

namespace host {

struct Outcome {
  std::string timeline;  // what started and died, what the module said, and a summary
  std::string failure;   // empty if production kept going to the end
};

// Loads the module, plays and unloads it, as BWAPI does. On the way a worker dies, then a building,
// and then a cloaked enemy appears.
Outcome play(const std::string &modulePath, BWAPI::Race race, int frames);

}  // namespace host
