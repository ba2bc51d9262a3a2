// UAlbertaBot's main.cpp still includes this. Quartermaster needs no setting up.
#pragma once

#include "Timer.hpp"

namespace BOSS {

inline void init() {}

}  // namespace BOSS
