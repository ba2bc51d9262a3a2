// Debugging text on the game's screen. Both functions call the library, and throw as it does.
#pragma once

#include "quartermaster/bwapi/types.hpp"

namespace qm::bwapi {

constexpr int lineHeight = 10;

// The top of the queue, with what each item waits for and when it should start.
// Returns the y of the next free line.
int drawQueue(const Queue &queue, int x, int y, std::size_t mostItems = 12);

// The latest search, its goal, and the money reserved. Returns the y of the next free line.
int drawSearch(const Engine &engine, int x, int y);

}  // namespace qm::bwapi
