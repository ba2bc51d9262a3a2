#pragma once

#include "managers.hpp"
