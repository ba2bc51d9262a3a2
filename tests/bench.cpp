// Times each part of the interface through C and through C++, and fails if an ordinary frame allocates.
#include <algorithm>
#include <numeric>
#include <thread>

#include "games.hpp"

namespace {

using namespace std::chrono_literals;

// Wall time is what a host sees. The thread's CPU time leaves out other programs, but includes reading the clocks.
class Timings {
 public:
  template <class Call>
  void time(Call call) {
    const double cpu = now(CLOCK_THREAD_CPUTIME_ID), wall = now(CLOCK_MONOTONIC);
    call();
    wall_.push_back(now(CLOCK_MONOTONIC) - wall);
    cpu_.push_back(now(CLOCK_THREAD_CPUTIME_ID) - cpu);
  }
  void dropLast() {
    wall_.pop_back();
    cpu_.pop_back();
  }

  void print(const char *label) {
    CHECK(!wall_.empty());
    std::sort(wall_.begin(), wall_.end());
    const auto at = [&](double share) { return wall_[static_cast<size_t>(share * (wall_.size() - 1))]; };
    std::printf("%-50s %6zu %9.1f %9.1f %9.1f %9.1f %9.1f\n", label, wall_.size(), at(0.5), at(0.99), at(1),
                std::accumulate(cpu_.begin(), cpu_.end(), 0.0) / cpu_.size(), *std::max_element(cpu_.begin(), cpu_.end()));
  }

 private:
  static double now(clockid_t clock) {
    timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1e6 + time.tv_nsec / 1e3;
  }

  std::vector<double> wall_, cpu_;
};

template <class Call>
void repeat(const char *label, int times, Call call) {
  Timings timings;
  call();
  while (times-- > 0) timings.time(call);
  timings.print(label);
}

// A frame of a game that has been played once. An engine given the same states decides the same.
struct Frame {
  qm::State state;
  std::vector<uint8_t> encoded;
  bool ordinary;  // no order, event or search, and about 200 units
};

qm::Engine gameEngine() {
  qm::Engine engine = exampleEngine(qm::Race::Terran, {});
  engine.setPlanning(qm::Planning::AskForGoal);
  return engine;
}

// Asks for Marines, the cheapest way to 200 units with production still running.
void answer(qm::Engine &engine, const qm::State &state) {
  const auto marines = std::count_if(state.units.begin(), state.units.end(),
                                     [](const qm_unit &unit) { return unit.type == qm::MetaType::unit(0); });
  engine.setGoal({{"Marine", static_cast<int32_t>(marines) + 12}});
}

std::vector<Frame> playOnce() {
  qm::Engine engine = gameEngine();
  qm::Arena game(qm::Race::Terran);
  std::vector<Frame> frames;
  for (bool searching = false; game.state().units.size() <= 210;) {
    const qm::State &state = game.state();
    const qm::Bytes bytes = game.encodedState();
    const qm::Output &output = engine.update(bytes);
    frames.push_back({state, {bytes.data, bytes.data + bytes.size}, isOrdinary(output, searching) && state.units.size() >= 190});
    searching = output.searching || output.wantsGoal;
    if (output.wantsGoal) answer(engine, state);
    game.step(output.orders);
    CHECK(frames.size() < 40000);
  }
  return frames;
}

// Each door plays a frame, and says whether a goal is wanted.
bool throughC(qm::Engine &engine, const Frame &frame) {
  static thread_local qm_order orders[256];
  static thread_local qm_event events[256];
  qm_output output{};
  output.orders = orders;
  output.events = events;
  output.order_capacity = output.event_capacity = 256;
  CHECK(qm_update(engine.handle(), frame.encoded.data(), frame.encoded.size(), &output) == QM_OK);
  return output.wants == QM_WANTS_GOAL;
}

bool throughCpp(qm::Engine &engine, const Frame &frame) { return engine.update(frame.state).wantsGoal; }

using Door = bool (*)(qm::Engine &, const Frame &);

Timings timeFrames(const std::vector<Frame> &frames, Door door, bool onlyOrdinary, const char *recording = nullptr) {
  Timings timings;
  for (int game = 0; game < 3; game++) {
    qm::Engine engine = gameEngine();
    if (recording) engine.record(recording);
    for (const Frame &frame : frames) {
      bool wantsGoal = false;
      timings.time([&] { wantsGoal = door(engine, frame); });
      if (onlyOrdinary && !frame.ordinary) timings.dropLast();
      if (wantsGoal) answer(engine, frame.state);
    }
  }
  return timings;
}

uint64_t allocationsOfOrdinaryFrames(const std::vector<Frame> &frames) {
  qm::Engine engine = gameEngine();
  uint64_t total = 0;
  for (const Frame &frame : frames) {
    const uint64_t before = frame.ordinary ? stats().allocations : 0;
    const bool wantsGoal = throughC(engine, frame);
    if (frame.ordinary) total += stats().allocations - before;
    if (wantsGoal) answer(engine, frame.state);
  }
  return total;
}

void timeUpdates(const std::vector<Frame> &frames) {
  timeFrames(frames, throughC, true).print("ordinary frame of 200 units, C");
  timeFrames(frames, throughCpp, true).print("ordinary frame of 200 units, C++ with encoding");

  Timings beside;
  std::thread other([&] { beside = timeFrames(frames, throughC, true); });
  timeFrames(frames, throughC, true);
  other.join();
  beside.print("the same in C, with an engine on another thread");

  const char *recording = "build/bench.recording";
  timeFrames(frames, throughC, true, recording).print("the same in C, while recording");
  repeat("replay of that game", 3, [&] { CHECK(!qm::replay(recording).difference[0]); });
  timeFrames(frames, throughC, false).print("every frame of a game, searches included, C");
}

void timeCrowd(qm::State state) {
  const qm_unit marine{0, qm::MetaType::unit(0).code(), 0, 0, 0, 0, QM_NO_UNIT, QM_UNIT_COMPLETED, 0, 0};
  for (int32_t id = 100000; state.units.size() < 2000; id++) state.units.emplace_back(marine).id = id;
  qm::Engine engine = gameEngine();
  repeat("frame of 2,000 units, C++ with encoding", 5000, [&] {
    state.frame++;
    engine.update(state);
  });
}

void timeSearches(const Frame &late) {
  const qm::Request early(qm::Race::Protoss, {{"Dragoon", 12}, {"Observer", 1}});
  const qm::Request live(qm::Bytes{late.encoded.data(), static_cast<uint32_t>(late.encoded.size())}, {{"Goliath", 6}});
  const qm_request plain = qm::detail::plain(early);
  std::vector<qm_step> steps(QM_MAX_PLAN);
  const auto inC = [&](const qm::Budget &budget) {
    qm_plan plan{};
    plan.steps = steps.data();
    plan.step_capacity = QM_MAX_PLAN;
    CHECK(qm_search(&plain, &budget, &plan) == QM_OK);
  };
  repeat("first legal plan, C", 1000, [&] { inC(qm::Budget::ofWork(1)); });
  repeat("first legal plan, C++", 1000, [&] { qm::search(early, qm::Budget::ofWork(1)); });
  repeat("search with a budget of 1 ms, C", 500, [&] { inC(1ms); });
  repeat("search with a budget of 1 ms, C++", 500, [&] { qm::search(early, 1ms); });
  repeat("search with a budget of 1 ms from 200 units, C++", 500, [&] { qm::search(live, 1ms); });
  qm::Planner planner(early);
  repeat("planner's slice of 200 us, C++", 200, [&] { planner.improve(200us); });
}

void timeTheRest() {
  const qm::BuildOrder opening = exampleStrategies().opening("Gateway Expand");
  qm::Engine engine = exampleEngine(qm::Race::Protoss);
  qm::Arena game(qm::Race::Protoss);
  game.play(engine, 100);
  repeat("type from its name, C++", 10000, [] { qm::MetaType("Protoss_Dragoon"); });
  repeat("queue an item and remove it, C++", 10000, [&] { engine.remove(engine.queueItem(opening[0], 5)); });
  repeat("read the queue with its waits, C++", 10000, [&] { engine.items(); });
  repeat("simulate an opening, C++", 1000, [&] { qm::simulate(qm::Race::Protoss, opening); });
  repeat("chart an opening, C++", 100, [&] { qm::chart({{"", qm::Race::Protoss, opening}}); });
  repeat("load a strategy file, C++", 100, [] { qm::Strategies::load(STRATEGY_FILE); });
  repeat("create and destroy an engine, C++", 1000, [] { exampleEngine(qm::Race::Zerg); });
  repeat("15-minute arena game, C++", 3, [] {
    qm::Engine player = exampleEngine(qm::Race::Protoss, {});
    qm::Arena(qm::Race::Protoss).play(player, qm::frameAt("15:00"));
  });
}

}  // namespace

int main() {
  const std::vector<Frame> frames = playOnce();
  const qm_stats game = stats();

  std::printf("\n%zu-bit, in microseconds%27s %6s %9s %9s %9s %9s %9s\n", 8 * sizeof(void *), "", "calls", "median", "p99",
              "max", "CPU mean", "CPU max");
  timeUpdates(frames);
  const Frame &late = *std::find_if(frames.begin(), frames.end(), [](const Frame &frame) { return frame.ordinary; });
  timeCrowd(late.state);
  timeSearches(late);
  timeTheRest();

  const qm_stats all = stats();
  const uint64_t allocations = allocationsOfOrdinaryFrames(frames);
  std::printf("Go allocations in ordinary frames: %.0f\n", double(allocations));
  std::printf("collections in the first game: %.0f; in this whole run: %.0f, with pauses of %.0f us on average and %.0f us at most\n",
              double(game.collections), double(all.collections), all.pause_ns / 1e3 / std::max<uint64_t>(all.collections, 1),
              all.longest_pause_ns / 1e3);
  CHECK(allocations == 0);
}
