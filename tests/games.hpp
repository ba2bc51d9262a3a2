// What the C++ tests share: games to play, and ways to compare and measure them.
#ifndef QUARTERMASTER_TESTS_GAMES_HPP
#define QUARTERMASTER_TESTS_GAMES_HPP

#include <unistd.h>

#include <quartermaster.hpp>
#include <random>

#include "check.h"

// The size of a run and its seed, from the command line. A run that stops making progress is killed.
struct Run {
  Run(int argc, char **argv, long usual)
      : size(argc > 1 ? std::atol(argv[1]) : usual), seed(argc > 2 ? std::atoi(argv[2]) : 1), random(seed) {
    progress();
  }

  static void progress() { alarm(300); }

  uint32_t below(size_t limit) { return random() % limit; }
  bool oneIn(size_t odds) { return below(odds) == 0; }
  template <class T>
  T oneOf(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }
  template <class T>
  const T &oneOf(const std::vector<T> &choices) {
    return choices[below(choices.size())];
  }
  int32_t extreme() { return oneOf<int32_t>({0, 1, -1, -50, 255, 256, 600, 1 << 24, 1 << 30, INT32_MAX, INT32_MIN}); }

  long size;
  uint32_t seed;
  std::mt19937 random;
};

inline qm::Race raceNumber(long number) { return static_cast<qm::Race>(number % 3); }

// Little enough search that a test spends its time elsewhere.
inline qm_engine_options thrifty() {
  qm_engine_options options{};
  options.work = 500;
  options.plan_work = 1500;
  return options;
}

inline const qm::Strategies &exampleStrategies() {
  static const auto file = qm::Strategies::load(STRATEGY_FILE);
  return file;
}

inline qm::Engine exampleEngine(qm::Race race, const qm_engine_options &options = thrifty()) {
  qm::Engine engine(race, options);
  engine.useStrategy(exampleStrategies(), exampleStrategies().select({race}).name);
  return engine;
}

inline qm::Arena roughArena(qm::Race race, uint32_t seed) {
  qm_arena_options options{};
  options.rough = 1;
  options.seed = seed;
  return qm::Arena(race, options);
}

// The library clears each of these structs before filling it, and none has padding.
template <class T>
bool same(const std::vector<T> &a, const std::vector<T> &b) {
  return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0);
}

inline bool same(const qm::Output &a, const qm::Output &b) {
  return same(a.orders, b.orders) && same(a.events, b.events) && a.reservedMinerals == b.reservedMinerals &&
         a.queueLength == b.queueLength;
}

// The events of a game, which depend only on the arguments.
inline std::vector<qm_event> playExample(qm::Race race, int32_t frames, uint32_t seed = 1) {
  qm::Engine engine = exampleEngine(race);
  roughArena(race, seed).play(engine, frames);
  return engine.poll().events;
}

template <class Call>
qm_status statusOf(Call call) {
  try {
    call();
    return QM_OK;
  } catch (const qm::Error &error) {
    CHECK(error.status() != QM_ERROR_INTERNAL && error.what()[0]);
    return error.status();
  }
}

inline qm_stats stats(bool collect = false) {
  qm_stats result;
  qm::check(qm_get_stats(collect, &result));
  return result;
}

// A line of /proc/self/status, such as "VmRSS:".
inline long processFigure(const char *label) {
  FILE *file = std::fopen("/proc/self/status", "r");
  char line[256];
  long figure = -1;
  while (file && std::fgets(line, sizeof line, file)) {
    if (std::strncmp(line, label, std::strlen(label)) == 0) figure = std::atol(line + std::strlen(label));
  }
  CHECK(figure >= 0 && std::fclose(file) == 0);
  return figure;
}

inline bool isOrdinary(const qm::Output &output, bool wasSearching) {
  return output.orders.empty() && output.events.empty() && !output.searching && !wasSearching;
}

#endif
