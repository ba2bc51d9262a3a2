// lifetime [CYCLES]
//
// An engine with its search stays under 32 MB, and creating, playing and destroying leaks nothing.
#include <filesystem>
#include <thread>

#include "games.hpp"

namespace {

void aWholeGameFits() {
  long heap = 0;
  const long before = processFigure("VmRSS:");
  for (int race = 0; race < 3; race++) {
    qm::Engine engine = exampleEngine(raceNumber(race), {});
    qm::Arena game = roughArena(raceNumber(race), 1);
    for (int i = 0; i < 290; i++) {
      game.play(engine, 100);
      engine.poll();
      heap = std::max(heap, static_cast<long>(stats().heap_bytes / 1024));
    }
  }
  const long resident = processFigure("VmHWM:") - before;
  std::printf("lifetime: a 20-minute game, arena included, takes at most %ld kB of heap and %ld kB of resident memory\n", heap, resident);
  CHECK(heap < 32 * 1024 && resident < 32 * 1024);
}

void cycle(long number, const std::string &recording) {
  const qm::Race race = raceNumber(number);
  const auto file = qm::Strategies::load(STRATEGY_FILE);
  qm::Engine engine(race, thrifty());
  engine.useStrategy(file, file.select({race}).name);
  engine.record(recording);
  qm::Arena game(race);
  game.play(engine, 50);
  engine.trigger(qm::Trigger::Cloak);
  game.play(engine, 50);
  CHECK(engine.status().work > 0);
  qm::Planner planner({game.encodedState(), engine.goal()});
  planner.improve(qm::Budget::ofWork(200, 2));
}

struct Usage {
  qm_stats library = stats(true);
  long resident = processFigure("VmRSS:"), threads = processFigure("Threads:");
  long files = std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
};

}  // namespace

int main(int argc, char **argv) {
  Run run(argc, argv, 500);
  aWholeGameFits();

  const std::string recording = "build/lifetime-" + std::to_string(getpid());
  const auto cycles = [&](long count) {
    for (long i = 0; i < count; i++) {
      Run::progress();
      // Each on a thread of its own, since Go keeps something for every thread that calls it.
      std::thread(cycle, i, recording).join();
    }
    stats(true);  // Pools take two collections to empty.
    return Usage{};
  };
  const Usage before = cycles(200), after = cycles(run.size);
  const long heap = static_cast<long>(after.library.heap_bytes) - static_cast<long>(before.library.heap_bytes);
  std::printf("lifetime: %ld cycles changed the heap by %ld bytes, and resident memory by %ld kB\n", run.size, heap,
              after.resident - before.resident);
  CHECK(after.library.handles == before.library.handles && after.files == before.files);
  CHECK(heap < 64 * 1024 && after.resident - before.resident < 8 * 1024 && after.threads <= before.threads + 4);
  CHECK(std::remove(recording.c_str()) == 0);
}
