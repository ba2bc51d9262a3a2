// Simulation, search and charts in C++. Include quartermaster.hpp rather than this.
#ifndef QUARTERMASTER_SEARCH_HPP
#define QUARTERMASTER_SEARCH_HPP

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "quartermaster/state.hpp"

namespace qm {

enum class Model : int32_t { Realistic = QM_MODEL_REALISTIC, Classic = QM_MODEL_CLASSIC };

enum class Objective : int32_t {
  Economy = QM_OBJECTIVE_ECONOMY,
  Fastest = QM_OBJECTIVE_FASTEST,
  Army = QM_OBJECTIVE_ARMY,
  ArmyArea = QM_OBJECTIVE_ARMY_AREA
};

// Where a simulation or a search begins: frame 0 for a race, or a live state, which is not copied.
struct Start : qm_start {
  Start(Race ofRace, Model under = Model::Realistic)
      : qm_start{static_cast<int32_t>(ofRace), static_cast<int32_t>(under), nullptr, 0} {}
  Start(Bytes live, Model under = Model::Realistic)
      : qm_start{QM_UNKNOWN_RACE, static_cast<int32_t>(under), live.data, live.size} {}
};

// A total to reach. A higher priority is delivered first, and a deadline is a frame.
struct GoalItem {
  MetaType type;
  int32_t count = 1, priority = 0, deadline = 0;
};
using Goal = std::vector<GoalItem>;

struct Cap {
  MetaType type;
  int32_t most = 0;
};

struct Limits {
  std::vector<Cap> caps;
  bool noExpansion = false;
  int32_t reserveMinerals = 0, reserveGas = 0;
};

// The fields are explained at qm_request.
struct Request {
  Request(Start from, Goal wanted = {}) : start(from), goal(std::move(wanted)) {}

  Start start;
  Goal goal;
  Objective objective = Objective::Economy;
  Limits limits;
  BuildOrder opening, hint, units, enemy;
  int32_t horizon = 0;
  uint32_t seed = 0;
  bool manageGas = false, reorder = false;
};

// A time, such as 2ms, or Budget::ofWork(n), which gives the same plan everywhere. The default is 5 ms.
struct Budget : qm_budget {
  Budget() : qm_budget{} {}
  template <class Rep, class Period>
  Budget(std::chrono::duration<Rep, Period> time, int32_t threadCount = 1)
      : qm_budget{std::chrono::ceil<std::chrono::microseconds>(time).count(), 0, threadCount, 0} {
    if (microseconds < 1) microseconds = 1;  // No time left must not mean the default.
  }

  static Budget ofWork(int64_t steps, int32_t threadCount = 1) {
    Budget budget;
    budget.work = steps < 1 ? 1 : steps;
    budget.threads = threadCount;
    return budget;
  }
};

enum class PlanStatus : int32_t {
  Feasible = QM_PLAN_FEASIBLE,
  Optimal = QM_PLAN_OPTIMAL,
  Infeasible = QM_PLAN_INFEASIBLE
};

// The fields are explained at qm_plan.
struct Plan {
  PlanStatus status = PlanStatus::Infeasible;
  std::string reason;
  std::vector<qm_step> steps;
  std::vector<qm_outcome> outcomes;
  int32_t begin = 0, finish = 0, lowerBound = 0, armyValue = 0, gasNeeded = 0;
  uint32_t goalSteps = 0;
  int64_t work = 0;

  BuildOrder buildOrder() const {
    BuildOrder order;
    for (const qm_step &step : steps) order.emplace_back(step.type);
    return order;
  }
};

namespace detail {

static_assert(sizeof(GoalItem) == sizeof(qm_goal_item) && sizeof(Cap) == sizeof(qm_cap), "the same fields as in C");
inline const qm_goal_item *plain(const Goal &goal) { return reinterpret_cast<const qm_goal_item *>(goal.data()); }

inline qm_limits plain(const Limits &limits) {
  return {reinterpret_cast<const qm_cap *>(limits.caps.data()), count(limits.caps), limits.noExpansion,
          limits.reserveMinerals, limits.reserveGas};
}

inline qm_request plain(const Request &r) {
  return {r.start, plain(r.limits),
          plain(r.goal), codes(r.opening), codes(r.hint), codes(r.units), codes(r.enemy),
          count(r.goal), count(r.opening), count(r.hint), count(r.units), count(r.enemy),
          static_cast<int32_t>(r.objective), r.horizon, r.seed, r.manageGas, r.reorder};
}

template <class Call>
Plan plan(Call call) {
  // Left uninitialised: only the pages that the plan reaches are touched.
  struct Room {
    qm_step steps[QM_MAX_PLAN];
    qm_outcome outcomes[QM_MAX_GOAL];
  };
  const std::unique_ptr<Room> room(new Room);
  qm_plan out{};
  out.steps = room->steps;
  out.step_capacity = QM_MAX_PLAN;
  out.outcomes = room->outcomes;
  out.outcome_capacity = QM_MAX_GOAL;
  check(call(&out));
  return {static_cast<PlanStatus>(out.status), out.reason,
          std::vector<qm_step>(out.steps, out.steps + out.step_count),
          std::vector<qm_outcome>(out.outcomes, out.outcomes + out.outcome_count),
          out.begin, out.finish, out.lower_bound, out.army_value, out.gas_needed, out.goal_steps, out.work};
}

}  // namespace detail

// Plans in one call. An impossible goal is no error: its plan is Infeasible, with the reason.
inline Plan search(const Request &request, const Budget &budget = {}) {
  const qm_request plain = detail::plain(request);
  return detail::plan([&](qm_plan *out) { return qm_search(&plain, &budget, out); });
}

// A search spread over several calls. It has a legal plan from the start, which never gets worse.
class Planner : public detail::Handle {
 public:
  Planner() : Handle(std::in_place, qm_planner_create) {}
  explicit Planner(const Request &request) : Planner() { start(request); }

  void start(const Request &request) {
    const qm_request plain = detail::plain(request);
    check(qm_planner_start(handle(), &plain));
  }

  // Returns true once more search cannot help.
  bool improve(const Budget &budget) {
    int32_t done = 0;
    check(qm_planner_improve(handle(), &budget, &done));
    return done != 0;
  }

  Plan result() const {
    return detail::plan([&](qm_plan *out) { return qm_planner_result(handle(), out); });
  }
};

// Plays a build order. A step that can never start throws, with QM_ERROR_STUCK.
inline std::vector<qm_step> simulate(const Start &start, const BuildOrder &order) {
  std::vector<qm_step> steps(order.size());
  uint32_t played = 0;
  check(qm_simulate(&start, detail::codes(order), detail::count(order), steps.data(), &played));
  return steps;
}

// Reads a build order as players write one, such as "8 pylon, 10 gateway".
inline BuildOrder parseBuildOrder(const std::string &text) {
  return detail::types([&](auto... out) { return qm_build_order_parse(text.c_str(), out...); });
}

// Writes steps as players do: supply, clock and item.
inline std::string format(const std::vector<qm_step> &steps) {
  return detail::text([&](auto... out) { return qm_build_order_format(steps.data(), detail::count(steps), out...); });
}

enum class ChartFormat : int32_t { Svg = QM_CHART_SVG, Html = QM_CHART_HTML };

struct ChartOrder {
  std::string title;
  Start start;
  BuildOrder order;
  std::vector<qm_step> steps = {};  // Steps that already have their times, to draw in place of order.
};

// Draws one build order, or two side by side.
inline std::string chart(const std::vector<ChartOrder> &orders, ChartFormat as = ChartFormat::Svg) {
  std::vector<qm_chart_order> plain;
  for (const ChartOrder &o : orders) {
    if (o.steps.empty()) {
      plain.push_back({o.title.c_str(), o.start, detail::codes(o.order), detail::count(o.order), nullptr});
    } else {
      plain.push_back({o.title.c_str(), o.start, nullptr, detail::count(o.steps), o.steps.data()});
    }
  }
  return detail::text(
      [&](auto... out) { return qm_chart(plain.data(), detail::count(plain), static_cast<int32_t>(as), out...); },
      1 << 17);
}

}  // namespace qm

#endif
