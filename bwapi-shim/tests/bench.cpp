// Times Production::update at 200 units: snapshot, encoding, the library's update, builders and miners.
#include <ctime>
#include <numeric>

#include "crowded_game.hpp"

// The thread's own time, so that other work on the machine does not count. One reading is included.
static double cpuMicroseconds() {
  timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

int main() {
  std::vector<double> microseconds;
  for (int round = 0; round < 10; ++round) {
    CrowdedGame crowded;
    for (int frame = 0; frame < 1000; ++frame, crowded.game.step()) {
      const double before = cpuMicroseconds();
      CHECK(crowded.production.update());
      microseconds.push_back(cpuMicroseconds() - before);
    }
  }
  std::sort(microseconds.begin(), microseconds.end());
  const std::size_t frames = microseconds.size();
  std::printf("shim frame, 200 units or more: median %.1f us, mean %.1f us, 99th percentile %.1f us, over %zu frames\n",
              microseconds[frames / 2], std::accumulate(microseconds.begin(), microseconds.end(), 0.0) / frames,
              microseconds[frames * 99 / 100], frames);
}
