// refused_calls [GAMES [SEED]]
//
// Two engines play each game. One gets random calls, sound or not, and short buffers. Its twin gets
// only the calls that it accepts. They must agree in every frame, and the recording must replay.
#include <functional>

#include "nonsense.hpp"

namespace {

using Call = std::function<void(qm::Engine &)>;

Call randomCall(Run &run, qm::Race race) {
  const qm::MetaType type = typeOf(run, race);
  const int32_t number = run.oneIn(3) ? run.extreme() : static_cast<int32_t>(run.below(5));
  const bool flag = run.oneIn(2);
  const uint32_t id = run.below(200);
  qm::BuildOrder list;
  qm::Goal goal;
  for (uint32_t left = run.below(6); left > 0; left--) {
    list.push_back(typeOf(run, race));
    goal.push_back({list.back(), run.oneIn(8) ? run.extreme() : 1 + static_cast<int32_t>(run.below(3)), number});
  }
  const char *name = run.oneOf({"Gateway Expand", "Factory Expand", "Hatchery Hydras", "None"});
  return run.oneOf<Call>({
      [=](qm::Engine &e) { e.queueItem(type, number, flag, id); },
      [=](qm::Engine &e) { e.queueAsHighestPriority(type, flag); },
      [=](qm::Engine &e) { e.add({type.code(), number, 0, flag, id, "macro"}); },
      [=](qm::Engine &e) { e.remove(id); },
      [=](qm::Engine &e) { e.setBuildOrder(list); },
      [=](qm::Engine &e) { e.setPlan(list); },
      [=](qm::Engine &e) { e.setGoal(goal); },
      [=](qm::Engine &e) { e.clearGoal(); },
      [=](qm::Engine &e) { e.setLimits({{{type, number}}, flag, number, 0}); },
      [=](qm::Engine &e) { e.setPlanning(static_cast<qm::Planning>(flag ? 0 : number)); },
      [=](qm::Engine &e) { e.trigger(static_cast<qm::Trigger>(number)); },
      [=](qm::Engine &e) { e.enableTrigger(static_cast<qm::Trigger>(number), flag); },
      [=](qm::Engine &e) { e.cancel(static_cast<int32_t>(id)); },
      [=](qm::Engine &e) { e.useStrategy(exampleStrategies(), name); },
  });
}

// Updates with room for no more than two orders and events at a time.
qm::Output updateInSips(Run &run, qm::Engine &engine, qm::Bytes state) {
  qm_order orders[2];
  qm_event events[2];
  qm_output out{};
  out.orders = orders;
  out.events = events;
  qm::Output all;
  for (bool first = true; first || out.more > 0; first = false) {
    out.order_capacity = run.below(3);
    out.event_capacity = run.below(3);
    qm::check(first ? qm_update(engine.handle(), state.data, state.size, &out) : qm_poll(engine.handle(), &out));
    CHECK(out.order_count <= out.order_capacity && out.event_count <= out.event_capacity);
    all.orders.insert(all.orders.end(), orders, orders + out.order_count);
    all.events.insert(all.events.end(), events, events + out.event_count);
  }
  all.reservedMinerals = out.reserved_minerals;
  all.queueLength = out.queue_length;
  return all;
}

long accepted = 0, refused = 0;

bool isAccepted(qm_status status) {
  ++(status == QM_OK ? accepted : refused);
  return status == QM_OK;
}

void playGame(Run &run, qm::Race race, const std::string &recording) {
  qm::Engine engine = exampleEngine(race), twin = exampleEngine(race);
  qm::Arena game = roughArena(race, run.random());
  qm::StateEncoder encoder;
  qm::State state;
  engine.record(recording);
  uint32_t frames = 0;
  for (int turn = 0; turn < 3000; turn++) {
    if (run.oneIn(20)) {
      const Call call = randomCall(run, race);
      if (isAccepted(statusOf([&] { call(engine); }))) call(twin);
    }
    if (run.oneIn(50)) engine.items();  // A question must change no decision either.
    if (run.oneIn(200)) CHECK(same(engine.items(), twin.items()));

    state = game.state();
    while (run.oneIn(12)) spoil(run, state);
    const qm::Bytes bytes = encoder.encode(state);
    qm::Output output;
    if (isAccepted(statusOf([&] { output = updateInSips(run, engine, bytes); }))) {
      CHECK(same(output, twin.update(bytes)));
      frames++;
    }
    game.step(output.orders, run.oneOf({0, 1, 1, 2, 8, 24}));
  }
  const qm_replay_report report = qm::replay(recording);
  check_that(!report.difference[0], report.difference, recording.c_str(), 0);
  CHECK(report.frames == frames);
}

}  // namespace

int main(int argc, char **argv) {
  Run run(argc, argv, 12);
  const std::string recording = "build/refused-calls-" + std::to_string(getpid());
  for (long game = 0; game < run.size; game++) {
    Run::progress();
    playGame(run, raceNumber(game), recording);
  }
  CHECK(accepted > 0 && refused > 0 && std::remove(recording.c_str()) == 0);
  std::printf("refused calls: %ld changed nothing, among %ld accepted\n", refused, accepted);
}
