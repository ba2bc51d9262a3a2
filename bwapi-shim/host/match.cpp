#include "match.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

#include "../standin/game/arena_game.hpp"
#include "platform.hpp"

namespace host {
namespace {

// A jam is money and room in the supply, but no start for longer than a prerequisite takes to build.
constexpr int jamFrames = 720, jamMinerals = 500, nearlyFullSupply = 380;

void scheduleTrouble(standin::ArenaGame &game) {
  static const char *const buildings[] = {"Spawning Pool", "Supply Depot", "Gateway"};
  const BWAPI::Race race = game.self()->getRace();
  game.arena.disturb({QM_DISTURB_KILL, qm::MetaType::unit(race.getWorker()).code(), 0, 0, qm::frameAt("4:00")});
  game.arena.disturb({QM_DISTURB_KILL, qm::MetaType(buildings[race]).code(), 0, 0, qm::frameAt("6:00")});
  game.arena.disturb({QM_DISTURB_CLOAKED_ENEMY, qm::MetaType("Dark Templar").code(), 0, 0, qm::frameAt("8:00")});
}

struct Moment {
  int minerals, supplyUsed, supplyTotal;
};

std::string padded(const std::string &text, std::size_t width) {
  return std::string(width - (std::min)(width, text.size()), ' ') + text;
}

std::string timeline(const standin::ArenaGame &game, const std::vector<Moment> &moments) {
  std::multimap<int, std::string> lines;
  for (const qm_history_entry &entry : game.arena.history()) {
    if (entry.kind == QM_HISTORY_STARTED) lines.emplace(entry.frame, qm::MetaType(entry.type).label());
    if (entry.kind == QM_HISTORY_DIED) lines.emplace(entry.frame, "* lost: " + qm::MetaType(entry.type).label());
  }
  for (const auto &[frame, text] : game.chat) lines.emplace(frame, "> " + text);

  std::string all = "frame   time   supply\n";
  for (const auto &[frame, text] : lines) {
    const Moment &then = moments[(std::min)(static_cast<std::size_t>(frame), moments.size() - 1)];
    const std::string supply = std::to_string((then.supplyUsed + 1) / 2) + "/" + std::to_string(then.supplyTotal / 2);
    all += padded(std::to_string(frame), 5) + padded(qm::clock(frame), 7) + padded(supply, 9) + "  " + text + "\n";
  }
  const qm_summary end = game.arena.summary();
  return all + "After " + qm::clock(end.frame) + ": " + std::to_string(end.workers) + " workers, an army worth " +
         std::to_string(end.army_value) + ", " + std::to_string(end.minerals) + " minerals and " + std::to_string(end.gas) +
         " gas unspent, " + std::to_string(end.supply_blocked_frames) + " frames supply-blocked\n";
}

std::string failure(const standin::ArenaGame &game, const std::vector<Moment> &moments) {
  for (const auto &[frame, text] : game.chat) {
    if (text.rfind("Quartermaster: ", 0) == 0) return text;
  }
  std::vector<bool> started(moments.size() + 1);
  for (const qm_history_entry &entry : game.arena.history()) {
    if (entry.kind == QM_HISTORY_STARTED) started[entry.frame] = true;
  }
  int stalled = 0;
  for (std::size_t frame = 0; frame < moments.size(); ++frame) {
    const bool couldSpend = moments[frame].minerals >= jamMinerals && moments[frame].supplyUsed < nearlyFullSupply;
    stalled = couldSpend && !started[frame] ? stalled + 1 : 0;
    if (stalled == jamFrames) return "production jammed at " + qm::clock(static_cast<int>(frame) - jamFrames);
  }
  return game.self()->gatheredMinerals() == 0 ? "nothing was mined" : "";
}

}  // namespace

Outcome play(const std::string &modulePath, BWAPI::Race race, int frames) {
  standin::ArenaGame game(race);
  scheduleTrouble(game);
  std::vector<Moment> moments;
  {
    const Module module(modulePath);
    module.find<void(BWAPI::Game *)>("gameInit")(&game);
    const std::unique_ptr<BWAPI::AIModule> bot(module.find<BWAPI::AIModule *()>("newAIModule")());
    bot->onStart();
    for (; game.frame < frames; game.step()) {
      moments.push_back({game.self()->minerals(), game.self()->supplyUsed(), game.self()->supplyTotal()});
      bot->onFrame();
    }
    bot->onEnd(false);
  }
  return {timeline(game, moments), Module::isLoaded(modulePath) ? "the module cannot be unloaded" : failure(game, moments)};
}

}  // namespace host
