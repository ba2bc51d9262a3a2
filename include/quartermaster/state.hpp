// A game's state in C++, and its encoding as a FlatBuffer. Include quartermaster.hpp rather than this.
#ifndef QUARTERMASTER_STATE_HPP
#define QUARTERMASTER_STATE_HPP

#include <cstring>
#include <vector>

#include "quartermaster/base.hpp"
#include "quartermaster/state_generated.h"

namespace qm {

// An encoded state, in memory that belongs to whatever made it.
struct Bytes {
  const uint8_t *data = nullptr;
  uint32_t size = 0;
};

// One frame of a game. The fields are explained in state.fbs.
struct State {
  int32_t frame = 0;
  Race race = Race::Zerg;
  int32_t minerals = 0, gas = 0, gatheredMinerals = 0, gatheredGas = 0;
  int32_t supplyUsed = 0, supplyTotal = 0, latency = 0;
  int32_t freeSites = -1;
  std::vector<qm_unit> units;
  std::vector<qm_level> levels;
  std::vector<qm_enemy> enemies;
  std::vector<qm_base> bases;
  std::vector<qm_refusal> refusals;

  // Empties the lists for the next frame, and keeps their memory.
  void clear() {
    units.clear();
    levels.clear();
    enemies.clear();
    bases.clear();
    refusals.clear();
  }

  // Reads an encoded state, such as the arena's, into the memory that this one already has.
  void decode(Bytes bytes) {
    flatbuffers::Verifier verifier(bytes.data, bytes.size);
    if (!bytes.data || !fb::VerifyStateBuffer(verifier)) throw Error(QM_ERROR_STATE, "the state is corrupt");
    const fb::State &from = *fb::GetState(bytes.data);
    frame = from.frame();
    race = static_cast<Race>(from.race());
    minerals = from.minerals();
    gas = from.gas();
    gatheredMinerals = from.gathered_minerals();
    gatheredGas = from.gathered_gas();
    supplyUsed = from.supply_used();
    supplyTotal = from.supply_total();
    latency = from.latency();
    freeSites = from.free_sites();
    copy(from.units(), units);
    copy(from.levels(), levels);
    copy(from.enemies(), enemies);
    copy(from.bases(), bases);
    copy(from.refusals(), refusals);
  }

 private:
  template <class Wire, class Plain>
  static void copy(const flatbuffers::Vector<const Wire *> *from, std::vector<Plain> &to) {
    to.resize(from ? from->size() : 0);
    if (!to.empty()) std::memcpy(to.data(), from->Data(), to.size() * sizeof(Plain));
  }
};

// Encodes one state after another in the same memory, so that a frame allocates nothing.
class StateEncoder {
 public:
  // The result lasts until the next call.
  Bytes encode(const State &state) {
    builder_.Clear();
    const auto units = list<fb::Unit>(state.units);
    const auto levels = list<fb::Level>(state.levels);
    const auto enemies = list<fb::Enemy>(state.enemies);
    const auto bases = list<fb::Base>(state.bases);
    const auto refusals = list<fb::Refusal>(state.refusals);
    fb::FinishStateBuffer(
        builder_, fb::CreateState(builder_, state.frame, static_cast<fb::Race>(state.race), state.minerals, state.gas,
                                  state.gatheredMinerals, state.gatheredGas, state.supplyUsed, state.supplyTotal,
                                  state.latency, state.freeSites, units, levels, enemies, bases, refusals));
    return {builder_.GetBufferPointer(), builder_.GetSize()};
  }

 private:
  template <class Wire, class Plain>
  flatbuffers::Offset<flatbuffers::Vector<const Wire *>> list(const std::vector<Plain> &items) {
    static_assert(FLATBUFFERS_LITTLEENDIAN && sizeof(Wire) == sizeof(Plain), "the C structs are the wire's");
    if (items.empty()) return {};
    Wire *room = nullptr;
    const auto offset = builder_.CreateUninitializedVectorOfStructs(items.size(), &room);
    std::memcpy(static_cast<void *>(room), items.data(), items.size() * sizeof(Plain));
    return offset;
  }

  flatbuffers::FlatBufferBuilder builder_{16 * 1024};
};

}  // namespace qm

#endif
