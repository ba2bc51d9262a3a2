// A bot that leaves all of its production to Quartermaster, and plays 15 minutes in the arena.
//
//   example-bot CONFIG STRATEGY [RECORDING]
//
// In StarCraft the loop is the same: describe the frame, call update, and carry out the orders.
#include <cstdio>
#include <quartermaster.hpp>

namespace {

// Things go wrong, so that each trigger has something to answer.
void makeTrouble(qm::Arena &game, qm::Race race) {
  const bool zerg = race == qm::Race::Zerg, terran = race == qm::Race::Terran;
  const auto at = [&](const char *clock, int32_t kind, qm::MetaType type) {
    game.disturb({kind, type.code(), 0, 0, qm::frameAt(clock)});
  };
  at("5:00", QM_DISTURB_KILL, zerg ? "Drone" : terran ? "SCV" : "Probe");
  at("7:00", QM_DISTURB_KILL, zerg ? "Spawning Pool" : terran ? "Barracks" : "Gateway");
  at("9:00", QM_DISTURB_CLOAKED_ENEMY, "Dark Templar");
}

// Starts stand out from the engine's other events, which are indented.
void print(const qm_event &event, const qm::State &state) {
  std::printf("%5s  %3d/%-3d  %s%s\n", qm::clock(event.frame).c_str(), (state.supplyUsed + 1) / 2,
              state.supplyTotal / 2, event.kind == QM_EVENT_STARTED ? "" : "  > ", event.text);
}

bool play(const char *config, const char *name, const char *recording) {
  const auto strategies = qm::Strategies::load(config);
  const qm::Strategy strategy = strategies.find(name);
  qm::Engine engine(strategy.race);
  engine.useStrategy(strategies, strategy.name);
  if (recording) engine.record(recording);

  qm::Arena game(strategy.race);
  makeTrouble(game, strategy.race);

  std::printf("%s\n\nclock  supply   item\n", strategy.name.c_str());
  const int32_t end = qm::frameAt("15:00");
  qm_summary summary{};
  while (summary.frame < end && !summary.jammed) {
    const qm::State &state = game.state();
    const qm::Output &output = engine.update(state);
    for (const qm_event &event : output.events) print(event, state);
    for (const qm_order &order : output.orders) game.issue(order);

    summary = game.summary(engine);
    game.step();
  }

  std::printf("\nAt %s: %d supply, %d workers, an army worth %d, and %d minerals and %d gas unspent.\n",
              qm::clock(summary.frame).c_str(), (summary.supply_used + 1) / 2, summary.workers, summary.army_value,
              summary.minerals, summary.gas);
  std::printf("Supply-blocked for %s. %s\n", qm::clock(summary.supply_blocked_frames).c_str(),
              summary.jammed ? summary.jam : "No jam.");
  return !summary.jammed;
}

}  // namespace

int main(int argc, char **argv) {
  if (argc < 3 || argc > 4) {
    std::fprintf(stderr, "usage: example-bot CONFIG STRATEGY [RECORDING]\n");
    return 2;
  }
  try {
    return play(argv[1], argv[2], argv[3]) ? 0 : 1;
  } catch (const qm::Error &error) {
    std::fprintf(stderr, "example-bot: %s\n", error.what());
    return 2;
  }
}
