// Strategies, the queue and the production manager in C++. Include quartermaster.hpp rather than this.
#ifndef QUARTERMASTER_ENGINE_HPP
#define QUARTERMASTER_ENGINE_HPP

#include <string>
#include <vector>

#include "quartermaster/search.hpp"

namespace qm {

struct Strategy {
  Race race;
  std::string name;
};

// The fields are explained at qm_match.
struct Match {
  Race race;
  Race enemyRace = Race::Unknown;
  std::string enemy = {}, map = {};
  int32_t mapSize = 0;
  uint32_t seed = 0;
  std::string mapHash = {}, enemyPlan = {};
};

// A loaded strategy file.
class Strategies : public detail::Handle {
 public:
  static Strategies load(const std::string &path) {
    return {std::in_place, [&](qm_handle *out) { return qm_strategies_load(path.c_str(), out); }};
  }
  static Strategies parse(const std::string &text) {
    return {std::in_place, [&](qm_handle *out) { return qm_strategies_parse(text.c_str(), detail::count(text), out); }};
  }

  std::vector<Strategy> list() const {
    std::vector<Strategy> all;
    for (const auto &found : detail::list<qm_strategy>([&](auto... out) { return qm_strategies_list(handle(), out...); })) {
      all.push_back(from(found));
    }
    return all;
  }

  Strategy find(const std::string &name) const {
    qm_strategy found;
    qm::check(qm_strategies_find(handle(), name.c_str(), &found));
    return from(found);
  }

  // The strategy that the file gives for a match.
  Strategy select(const Match &match) const {
    const qm_match plain{static_cast<int32_t>(match.race), static_cast<int32_t>(match.enemyRace),
                         match.enemy.c_str(), match.map.c_str(), match.mapHash.c_str(), match.enemyPlan.c_str(),
                         match.mapSize, match.seed};
    qm_strategy chosen;
    qm::check(qm_strategies_select(handle(), &plain, &chosen));
    return from(chosen);
  }

  BuildOrder opening(const std::string &name) const {
    return detail::types([&](auto... out) { return qm_strategies_opening(handle(), name.c_str(), out...); });
  }

  // The opening's times, with its commands and any supply that it leaves to the bot.
  std::vector<qm_step> simulate(const std::string &name, Model model = Model::Realistic) const {
    return detail::list<qm_step>(
        [&](auto... out) { return qm_strategies_simulate(handle(), name.c_str(), static_cast<int32_t>(model), out...); });
  }

  // The JSON lines of `qm check --json`.
  std::string check(Model model = Model::Realistic) const {
    return detail::text([&](auto... out) { return qm_strategies_check(handle(), static_cast<int32_t>(model), out...); },
                        1 << 17);
  }

 private:
  template <class Create>
  Strategies(std::in_place_t tag, Create create) : Handle(tag, create) {}
  static Strategy from(const qm_strategy &plain) { return {static_cast<Race>(plain.race), plain.name}; }
};

// A BuildOrderQueue on its own, and the part of an Engine that is one.
class Queue : public detail::Handle {
 public:
  Queue() : Handle(std::in_place, qm_queue_create) {}

  // Each returns the item's id. The tag comes back in the item's orders and events.
  uint32_t queueItem(MetaType type, int32_t priority, bool blocking = true, uint32_t tag = 0) {
    return add({type.code(), QM_AT_PRIORITY, priority, blocking, tag, nullptr});
  }
  uint32_t queueAsHighestPriority(MetaType type, bool blocking = true, uint32_t tag = 0) {
    return add({type.code(), QM_AT_HIGHEST, 0, blocking, tag, nullptr});
  }
  uint32_t queueAsLowestPriority(MetaType type, bool blocking = true, uint32_t tag = 0) {
    return add({type.code(), QM_AT_LOWEST, 0, blocking, tag, nullptr});
  }
  uint32_t add(const qm_new_item &item) {
    uint32_t id = 0;
    check(qm_queue_add(handle(), &item, &id));
    return id;
  }

  void remove(uint32_t id) { check(qm_queue_remove(handle(), id)); }
  void clear() { setBuildOrder({}); }

  // Clears the queue and inserts the list, all blocking.
  void setBuildOrder(const BuildOrder &order) {
    check(qm_set_build_order(handle(), detail::codes(order), detail::count(order)));
  }

  // Highest priority first, with why each waits. The list lasts until the next call.
  const std::vector<qm_item> &items() const {
    detail::fill(items_, [&](auto... out) { return qm_queue_items(handle(), out...); });
    return items_;
  }

 protected:
  template <class Create>
  Queue(std::in_place_t tag, Create create) : Handle(tag, create) {}

 private:
  mutable std::vector<qm_item> items_;
};

enum class Trigger : int32_t {
  QueueEmpty = QM_TRIGGER_QUEUE_EMPTY,
  SupplyDeadlock = QM_TRIGGER_SUPPLY_DEADLOCK,
  CriticalLoss = QM_TRIGGER_CRITICAL_LOSS,
  Cloak = QM_TRIGGER_CLOAK
};

enum class Planning : int32_t {
  Search = QM_PLANNING_SEARCH,
  AskForGoal = QM_PLANNING_ASK_FOR_GOAL,
  AskForPlan = QM_PLANNING_ASK_FOR_PLAN,
  Off = QM_PLANNING_OFF
};

// What one frame gives the host.
struct Output {
  std::vector<qm_order> orders;
  std::vector<qm_event> events;
  int32_t reservedMinerals = 0, reservedGas = 0;
  uint32_t queueLength = 0;
  bool searching = false;
  bool wantsGoal = false, wantsPlan = false;  // see Planning
};

// One player's production manager.
class Engine : public Queue {
 public:
  explicit Engine(Race race, const qm_engine_options &options = {})
      : Queue(std::in_place,
              [&](qm_handle *out) { return qm_engine_create(static_cast<int32_t>(race), &options, out); }) {}

  void useStrategy(const Strategies &strategies, const std::string &name) {
    check(qm_use_strategy(handle(), strategies.handle(), name.c_str()));
  }

  // Plays one frame, allocating nothing once warm. The output lasts until the next update or poll.
  const Output &update(const State &state) { return update(encoder_.encode(state)); }
  const Output &update(Bytes state) {
    return collect([&](qm_output *out) { return qm_update(handle(), state.data, state.size, out); });
  }

  // The events of frames that Arena::play has played.
  const Output &poll() {
    return collect([&](qm_output *out) { return qm_poll(handle(), out); });
  }

  void trigger(Trigger which) { check(qm_trigger(handle(), static_cast<int32_t>(which))); }
  void enableTrigger(Trigger which, bool on) { check(qm_enable_trigger(handle(), static_cast<int32_t>(which), on)); }
  void setPlanning(Planning how) { check(qm_set_planning(handle(), static_cast<int32_t>(how))); }
  void cancel(int32_t unit) { check(qm_cancel(handle(), unit)); }

  // The goal of later searches, in place of the strategy's until it is cleared.
  void setGoal(const Goal &wanted) { check(qm_set_goal(handle(), detail::plain(wanted), detail::count(wanted))); }
  void clearGoal() { check(qm_clear_goal(handle())); }

  // Replaces the build order as a search does: items that were queued one by one stay.
  void setPlan(const BuildOrder &plan) { check(qm_set_plan(handle(), detail::codes(plan), detail::count(plan))); }

  // The goal of the latest search.
  Goal goal() const {
    Goal latest;
    for (const auto &item : detail::list<qm_goal_item>([&](auto... out) { return qm_get_goal(handle(), out...); })) {
      latest.push_back({item.type, item.count, item.priority, item.deadline});
    }
    return latest;
  }

  void setLimits(const Limits &limits) {
    const qm_limits plain = detail::plain(limits);
    check(qm_set_limits(handle(), &plain));
  }

  qm_engine_status status() const {
    qm_engine_status result;
    check(qm_get_status(handle(), &result));
    return result;
  }

  // Writes the game's calls to a file, for `qm replay`. Call it before the first update.
  void record(const std::string &path) { check(qm_record(handle(), path.c_str())); }

 private:
  static constexpr uint32_t batch = 64;

  template <class Call>
  const Output &collect(Call call) {
    qm_output out{};
    out.orders = orders_.data();
    out.events = events_.data();
    out.order_capacity = out.event_capacity = batch;
    check(call(&out));
    output_.orders.clear();
    output_.events.clear();
    for (;;) {
      output_.orders.insert(output_.orders.end(), out.orders, out.orders + out.order_count);
      output_.events.insert(output_.events.end(), out.events, out.events + out.event_count);
      if (out.more == 0) break;
      check(qm_poll(handle(), &out));
    }
    output_.reservedMinerals = out.reserved_minerals;
    output_.reservedGas = out.reserved_gas;
    output_.queueLength = out.queue_length;
    output_.searching = out.searching != 0;
    output_.wantsGoal = out.wants == QM_WANTS_GOAL;
    output_.wantsPlan = out.wants == QM_WANTS_PLAN;
    return output_;
  }

  StateEncoder encoder_;
  std::vector<qm_order> orders_ = std::vector<qm_order>(batch);
  std::vector<qm_event> events_ = std::vector<qm_event>(batch);
  Output output_;
};

// Makes a recording's calls again, and compares every decision.
inline qm_replay_report replay(const std::string &path) {
  qm_replay_report report;
  check(qm_replay(path.c_str(), &report));
  return report;
}

}  // namespace qm

#endif
