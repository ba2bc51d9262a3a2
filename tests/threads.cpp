// threads [ROUNDS]
//
// Engines on different threads do not disturb each other, and overlapping calls on one are safe.
#include <atomic>
#include <set>
#include <thread>

#include "games.hpp"

namespace {

constexpr int threadCount = 8;

template <class Work>
void onThreads(Work work) {
  std::vector<std::thread> threads;
  for (int i = 0; i < threadCount; i++) threads.emplace_back(work, i);
  for (std::thread &thread : threads) thread.join();
}

void gamesSideBySideMatchGamesAlone(uint32_t seed) {
  std::vector<qm_event> alone[3];
  for (int race = 0; race < 3; race++) alone[race] = playExample(raceNumber(race), 7000, seed);
  const qm::Request request(qm::Race::Terran, {{"Goliath", 4}});
  const qm::Budget budget = qm::Budget::ofWork(5000, 2);
  const qm::Plan plan = qm::search(request, budget);
  onThreads([&](int i) {
    CHECK(same(playExample(raceNumber(i), 7000, seed), alone[i % 3]));
    CHECK(same(qm::search(request, budget).steps, plan.steps));
  });
}

void overlappingCallsLoseNothing() {
  qm::Engine engine(qm::Race::Protoss);
  qm::Arena game(qm::Race::Protoss);
  game.setBank(0, 0);
  engine.setPlanning(qm::Planning::Off);
  const qm::Bytes state = game.encodedState();
  const qm::MetaType pylon = "Pylon";
  onThreads([&](int i) {
    for (uint32_t n = 0; n < 50; n++) {
      qm_order orders[4];
      qm_output output{};
      output.orders = orders;
      output.order_capacity = 4;
      uint32_t count = 0;
      engine.queueItem(pylon, i, true, 1 + 50 * i + n);
      CHECK(qm_update(engine.handle(), state.data, state.size, &output) == QM_OK);
      CHECK(qm_queue_items(engine.handle(), nullptr, 0, &count) == QM_ERROR_SHORT_BUFFER && count > n);
    }
  });
  std::set<uint32_t> tags;
  for (const qm_item &item : engine.items()) tags.insert(item.tag);
  CHECK(tags.size() == 50 * threadCount);
}

void destroyingWaitsForCallsUnderWay() {
  qm::Engine engine = exampleEngine(qm::Race::Zerg);
  qm::Arena game(qm::Race::Zerg);
  std::atomic<int> destroyed{0};
  onThreads([&](int i) {
    for (int n = 0; n < 100; n++) {
      qm_summary summary;
      const qm_status status = qm_arena_play(game.handle(), engine.handle(), 5, &summary);
      CHECK(status == QM_OK || status == QM_ERROR_HANDLE);
      CHECK(qm_arena_play(engine.handle(), game.handle(), 5, &summary) == QM_ERROR_HANDLE);
      if (n == 50 + i) destroyed += qm_destroy(engine.handle()) == QM_OK;
    }
  });
  CHECK(destroyed == 1);
}

void eachThreadHasItsOwnMessage() {
  onThreads([](int i) {
    for (int n = 0; n < 500; n++) {
      qm_metatype type;
      CHECK(qm_metatype_from_unit(7000 + i, &type) == QM_ERROR_ARGUMENT);
      std::this_thread::yield();
      CHECK(std::atoi(qm_last_error()) == 7000 + i);
    }
  });
}

}  // namespace

int main(int argc, char **argv) {
  Run run(argc, argv, 1);
  for (long round = 0; round < run.size; round++) {
    Run::progress();
    gamesSideBySideMatchGamesAlone(run.random());
    overlappingCallsLoseNothing();
    destroyingWaitsForCallsUnderWay();
    eachThreadHasItsOwnMessage();
  }
  std::printf("threads: %ld rounds on %d threads\n", run.size, threadCount);
}
