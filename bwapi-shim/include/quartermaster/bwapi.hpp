// Quartermaster for a BWAPI bot. Start with qm::bwapi::Production.
#pragma once

#include "quartermaster/bwapi/drawing.hpp"
#include "quartermaster/bwapi/production.hpp"
#include "quartermaster/bwapi/search.hpp"
