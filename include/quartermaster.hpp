// Quartermaster for C++17: a header-only wrapper of quartermaster.h, which explains each call.
//
// Objects own their handles and can be moved. A refused call throws qm::Error. An object keeps
// buffers of its own, so use each from one thread at a time.
#ifndef QUARTERMASTER_HPP
#define QUARTERMASTER_HPP

#include "quartermaster/arena.hpp"
#include "quartermaster/base.hpp"
#include "quartermaster/engine.hpp"
#include "quartermaster/search.hpp"
#include "quartermaster/state.hpp"

#endif
