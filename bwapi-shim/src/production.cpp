#include "quartermaster/bwapi/production.hpp"

#include <chrono>

#include "quartermaster/bwapi/commands.hpp"

namespace qm::bwapi {
namespace {

using BWAPI::Broodwar;

Match thisMatch(uint32_t seed) {
  Match match{race(Broodwar->self()->getRace())};
  if (const BWAPI::Player enemy = Broodwar->enemy()) {
    match.enemyRace = race(enemy->getRace());
    match.enemy = enemy->getName();
  }
  match.map = Broodwar->mapFileName();
  match.mapHash = Broodwar->mapHash();
  match.mapSize = static_cast<int32_t>(Broodwar->getStartLocations().size());
  // A weighted mix must not give the same strategy in every game.
  match.seed = seed != 0 ? seed : static_cast<uint32_t>(std::chrono::system_clock::now().time_since_epoch().count() / 1000);
  return match;
}

Task taskOf(const qm_order &order) {
  return {order.id, unitType(order.type), order.text, order.tag, Broodwar->getUnit(order.partner)};
}

}  // namespace

bool Production::start() {
  snapshot_.reset();
  engine_.reset();
  builders_.emplace(hooks);
  construction().refusals.clear();
  miners_ = {};
  lastFrame_ = -1;
  reservedMinerals_ = reservedGas_ = 0;
  error_.clear();
  if (!Broodwar->self()) return false;  // a replay
  snapshot_.emplace();
  return attempt([&] {
    engine_.emplace(race(Broodwar->self()->getRace()), options);
    if (hooks.goal) engine_->setPlanning(Planning::AskForGoal);
  });
}

bool Production::start(const std::string &strategyFile, const std::string &strategy) {
  return start() && attempt([&] {
           const Strategies strategies = Strategies::load(strategyFile);
           engine_->useStrategy(strategies, strategy.empty() ? strategies.select(thisMatch(options.seed)).name : strategy);
         });
}

Engine &Production::engine() {
  if (!engine_) throw Error(QM_ERROR_HANDLE, error_.empty() ? "production has not started" : error_);
  return *engine_;
}

bool Production::update() {
  if (!snapshot_) {
    if (Broodwar->self()) report("call Production::start before Production::update");
    return false;
  }
  // onFrame goes on being called while the game is paused.
  if (Broodwar->getFrameCount() == lastFrame_) return engine_.has_value();
  lastFrame_ = Broodwar->getFrameCount();

  Construction &buildings = construction();
  snapshot_->take([&](BWAPI::Unit unit) {
    const Role role = hooks.role ? hooks.role(unit) : Role::Automatic;
    return unit->getType().isWorker() && buildings.employs(unit) ? Role::Builder : role;
  });
  buildings.update(*snapshot_);
  const bool played = engine_ && attempt([&] { play(); });
  if (hooks.manageMining) miners_.update(*snapshot_, buildings);
  return played;
}

void Production::play() {
  snapshot_->state().refusals = construction().refusals;
  const Output &output = engine_->update(snapshot_->state());
  construction().refusals.clear();
  reservedMinerals_ = output.reservedMinerals;
  reservedGas_ = output.reservedGas;

  // A hook's mistake must not lose the rest of the frame's orders.
  for (const qm_event &event : output.events) {
    if (event.kind == QM_EVENT_STARTED) construction().started(event.order);
    if (hooks.onEvent) attempt([&] { hooks.onEvent(event); });
  }
  for (const qm_order &order : output.orders) attempt([&] { carryOut(order); });
  if (output.wantsGoal && hooks.goal) engine_->setGoal(hooks.goal());
}

void Production::carryOut(const qm_order &order) {
  switch (order.kind) {
    case QM_ORDER_PREPARE:
      return construction().prepare(taskOf(order), *snapshot_);
    case QM_ORDER_BUILD:
      return construction().build(taskOf(order), *snapshot_);
    case QM_ORDER_RELEASE:
      return construction().release(order.id);
    case QM_ORDER_RESUME: {
      const BWAPI::Unit building = Broodwar->getUnit(order.unit);
      return construction().resume({order.id, building->getType(), order.text, order.tag}, building, *snapshot_);
    }
    case QM_ORDER_GAS_WORKERS:
      miners_.setGasWorkers(order.count);
      if (hooks.onGasWorkers) hooks.onGasWorkers(order.count);
      return;
    case QM_ORDER_COMMAND:
      if (hooks.onCommand) hooks.onCommand(order.text);
      return;
    default:
      if (!command(order)) construction().refusals.push_back({order.id, QM_REFUSED_REJECTED});
  }
}

void Production::report(const std::string &message) {
  if (message == error_) return;
  error_ = message;
  if (hooks.onError) {
    hooks.onError(message);
  } else {
    Broodwar->printf("Quartermaster: %s", message.c_str());
  }
}

}  // namespace qm::bwapi
