// The settings that our UAlbertaBot classes read.
#pragma once

#include <BWAPI.h>

namespace Config::Modules {
inline bool UsingBuildOrderSearch = true;
}

namespace Config::Debug {
inline bool DrawProductionInfo = false, DrawBuildOrderSearchInfo = false, DrawBOSSStateInfo = false;
}
