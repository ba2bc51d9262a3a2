// Each kind of order, from the queue to the game.
#include "test.hpp"

namespace {

struct Case {
  Race race;
  std::vector<const char *> had;
  const char *wanted;
};

TEST(everyKindOfOrderIsCarriedOutOnce) {
  const Case cases[] = {
      {Races::Protoss, {}, "Probe"},
      {Races::Protoss, {}, "Pylon"},
      {Races::Protoss, {}, "Assimilator"},
      {Races::Protoss, {}, "Nexus"},
      {Races::Protoss, {"Pylon", "High Templar", "High Templar"}, "Archon"},
      {Races::Protoss, {"Pylon", "Dark Templar", "Dark Templar"}, "Dark Archon"},
      {Races::Protoss, {"Pylon", "Reaver"}, "Scarab"},
      {Races::Protoss, {"Pylon", "Carrier"}, "Interceptor"},
      {Races::Protoss, {"Pylon", "Cybernetics Core"}, "Singularity Charge"},
      {Races::Terran, {}, "Barracks"},
      {Races::Terran, {"Factory"}, "Machine Shop"},
      {Races::Terran, {"Academy"}, "Stim Packs"},
      {Races::Zerg, {"Spawning Pool"}, "Zergling"},
      {Races::Zerg, {}, "Spawning Pool"},
      {Races::Zerg, {}, "Extractor"},
      {Races::Zerg, {"Spawning Pool"}, "Lair"},
      {Races::Zerg, {"Spawning Pool", "Creep Colony"}, "Sunken Colony"},
      {Races::Zerg, {"Hydralisk Den", "Hydralisk", "Lurker Aspect"}, "Lurker"},
      {Races::Zerg, {"Greater Spire", "Mutalisk"}, "Guardian"},
  };
  for (const Case &test : cases) {
    for (const int noCompensation : {0, 1}) {
      qm_arena_options options{};
      options.no_compensation = noCompensation;
      options.latency = noCompensation ? 6 : 2;
      Bot bot(test.race, test.had, options);
      bot.queue(test.wanted);
      bot.play(qm::MetaType(test.wanted).facts().frames + 500);
      const bool once = started(bot.game, test.wanted) == 1 && finished(bot.game, test.wanted) >= 1;
      check_that(once && bot.retries == 0 && bot.production.reservedMinerals() == 0, test.wanted, __FILE__, __LINE__);
    }
  }
}

TEST(everyKindOfWorkCanBeCancelled) {
  const std::pair<Case, const char *> cases[] = {
      {{Races::Protoss, {}, "Probe"}, "Nexus"},
      {{Races::Protoss, {}, "Pylon"}, "Pylon"},
      {{Races::Protoss, {"Pylon", "Forge"}, "Protoss Ground Weapons"}, "Forge"},
      {{Races::Terran, {"Factory"}, "Machine Shop"}, "Factory"},
      {{Races::Terran, {"Academy"}, "Stim Packs"}, "Academy"},
      {{Races::Zerg, {}, "Drone"}, "Egg"},
      {{Races::Zerg, {}, "Extractor"}, "Extractor"},
      {{Races::Zerg, {"Spawning Pool"}, "Lair"}, "Lair"},
  };
  for (const auto &[test, unit] : cases) {
    Bot bot(test.race, test.had);
    bot.queue(test.wanted);
    bot.play(150);
    bot.production.engine().cancel(first(unit)->getID());
    bot.play(20);
    check_that(history(bot.game, QM_HISTORY_CANCELLED, test.wanted) == 1, test.wanted, __FILE__, __LINE__);
  }
}

TEST(aRefusedCommandIsReportedAndGivenAgain) {
  Bot bot(Races::Protoss);
  bot.game.arena.disturb(QM_DISTURB_REFUSE_ORDERS, {}, 1);
  bot.queue("Probe");
  bot.play(2);
  CHECK(bot.retries == 1);
  bot.play(100);
  CHECK(started(bot.game, "Probe") == 1);
}

TEST(aStrategyFilesCommandsReachTheBot) {
  Bot bot(Races::Protoss);
  std::vector<std::string> commands;
  bot.production.hooks.onCommand = [&](const std::string &text) { commands.push_back(text); };
  const char *file = R"({"Strategy": {"Strategies": {"S": {"Race": "Protoss", "OpeningBuildOrder": ["probe", "go scout"]}}}})";
  bot.production.engine().useStrategy(qm::Strategies::parse(file), "S");
  bot.play(20);
  CHECK(commands.size() == 1 && commands[0].find("scout") != std::string::npos);
}

}  // namespace
