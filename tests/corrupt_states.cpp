// corrupt_states [BUFFERS [SEED]]
//
// Damaged states from real games cause no crash, hang or large allocation, and those that are refused
// leave the engine as its twin, which never sees them.
#include <sys/mman.h>

#include "nonsense.hpp"

namespace {

using Buffer = std::vector<uint8_t>;

std::vector<Buffer> statesOfAGame(qm::Race race) {
  qm::Engine engine = exampleEngine(race);
  qm::Arena game = roughArena(race, 1);
  std::vector<Buffer> states;
  for (int i = 0; i < 60; i++) {
    const qm::Bytes bytes = game.encodedState();
    states.emplace_back(bytes.data, bytes.data + bytes.size);
    game.play(engine, 300);
  }
  return states;
}

void damage(Run &run, Buffer &buffer) {
  // Half of the damage goes to the front, where the offsets and lengths are.
  const size_t at = run.below(run.oneIn(2) ? std::min<size_t>(buffer.size(), 160) : buffer.size());
  const int32_t word = run.oneIn(2) ? run.extreme() : static_cast<int32_t>(run.below(2 * buffer.size()));
  switch (run.below(8)) {
    case 0: buffer.resize(at + 1); break;
    case 1: buffer.erase(buffer.begin() + at, buffer.begin() + at + (buffer.size() > 1)); break;
    case 2:
    case 3: std::memcpy(&buffer[at & ~3u], &word, std::min<size_t>(4, buffer.size() - (at & ~3u))); break;
    case 4:
    case 5: buffer[at] ^= 1 << run.below(8); break;
    default: buffer[at] = static_cast<uint8_t>(run.random());
  }
}

// Copies a buffer to just before a page that cannot be read, so that reading past its end is fatal.
qm::Bytes fenced(const Buffer &buffer) {
  constexpr size_t room = 1 << 16;
  static uint8_t *const fence = [] {
    auto *pages = static_cast<uint8_t *>(mmap(nullptr, 2 * room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    CHECK(pages != MAP_FAILED && mprotect(pages + room, room, PROT_NONE) == 0);
    return pages + room;
  }();
  CHECK(buffer.size() <= room);
  std::memcpy(fence - buffer.size(), buffer.data(), buffer.size());
  return {fence - buffer.size(), static_cast<uint32_t>(buffer.size())};
}

}  // namespace

int main(int argc, char **argv) {
  Run run(argc, argv, 20000);
  const std::vector<Buffer> games[] = {statesOfAGame(raceNumber(0)), statesOfAGame(raceNumber(1)), statesOfAGame(raceNumber(2))};
  const qm::MetaType goals[] = {"Lurker", "Goliath", "Dragoon"};
  long sent = 0, refused = 0;
  for (long round = 0; sent < run.size; round++) {
    Run::progress();
    qm::Engine engine = exampleEngine(raceNumber(round)), twin = exampleEngine(raceNumber(round));
    const std::vector<Buffer> &states = games[round % 3];
    // A damaged frame number can jump ahead, and all later states would be refused for that alone.
    for (size_t i = run.below(states.size()), turns = 0; turns < 100 && sent < run.size; turns++, sent++) {
      if (engine.status().frame > qm::fb::GetState(states[i].data())->frame() && ++i == states.size()) break;
      Buffer buffer = states[i];
      do damage(run, buffer);
      while (run.oneIn(3));
      const qm::Bytes bytes = fenced(buffer);

      const qm::Output *output = nullptr;
      if (statusOf([&] { output = &engine.update(bytes); }) == QM_OK) {
        CHECK(same(*output, twin.update(bytes)));
      } else {
        refused++;
      }
      if (run.oneIn(20)) statusOf([&] { qm::search({bytes, {{goals[round % 3], 4}}}, qm::Budget::ofWork(200)); });
    }
    CHECK(same(engine.items(), twin.items()));
  }
  const long peak = processFigure("VmHWM:") / 1024;
  std::printf("corrupt states: %ld sent, %ld refused, at most %ld MB resident\n", sent, refused, peak);
  CHECK(refused > sent / 10 && refused < sent * 9 / 10 && peak < 64);
}
