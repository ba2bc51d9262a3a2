// random_calls [CALLS [SEED]]
//
// Calls every function in a random order, with arguments made up from their types and names: null
// pointers, stale handles, unknown constants and extreme numbers among sound ones. A pointer that is
// not null always leads to enough memory, which is the caller's side of the contract.
#include <filesystem>
#include <functional>
#include <map>
#include <sstream>
#include <tuple>

#include "nonsense.hpp"
#include "quartermaster/functions.h"

namespace {

class Caller {
 public:
  explicit Caller(Run &of) : run(of) {}

  template <class... Parameters>
  qm_status call(qm_status (*function)(Parameters...), const char *names) {
    std::istringstream list(names + 1);
    const auto nextName = [&]() -> std::string {
      std::string name;
      list >> name;
      return name.substr(0, name.size() - 1);
    };
    kept.clear();
    created = {};
    outputs = 0;
    length = run.below(8);
    byteLength = 0;
    if (run.oneIn(50)) race = raceNumber(run.below(3));
    const qm_status status = std::apply(function, std::tuple<Parameters...>{make(Parameters{}, nextName())...});
    if (status == QM_OK && created.second) remember(created.first, *created.second);
    return status;
  }

  void destroyAll() {
    for (auto &kind : handles) {
      for (const qm_handle handle : kind.second) qm_destroy(handle);
    }
  }

 private:
  using Name = const std::string &;

  static bool isHandle(Name name) {
    return name == "engine" || name == "queue" || name == "arena" || name == "planner" || name == "strategies";
  }

  void remember(Name kind, qm_handle handle) {
    // Most new handles are dropped at once, so that the others live long enough to get somewhere.
    auto &live = handles[kind];
    live.push_back(handle);
    if (live.size() <= 2) return;
    const auto victim = run.oneIn(8) ? live.begin() : live.end() - 1;
    qm_destroy(*victim);
    live.erase(victim);
  }

  int32_t small(uint32_t limit) { return run.oneIn(25) ? run.extreme() : static_cast<int32_t>(run.below(limit)); }
  int32_t anyRace() { return run.oneIn(20) ? small(9) : static_cast<int32_t>(race); }
  uint32_t count(uint32_t truth) { return run.oneIn(30) ? run.oneOf({0u, 1u << 22, 1u << 31, ~0u}) : truth; }

  int32_t make(int32_t, Name name) {
    if (name == "race") return anyRace();
    if (name == "collect") return run.oneIn(50);
    return small(name == "frames" || name == "id" || name == "minerals" || name == "unit" ? 200 : 4);
  }

  uint32_t make(uint32_t, Name name) {
    if (name == "handle" || isHandle(name)) {
      const bool anyKind = run.oneIn(name == "handle" ? 30 : 15);
      const auto &live = handles[anyKind ? run.oneOf({"engine", "arena", "planner", "strategies"})
                                 : name == "queue" && run.oneIn(2) ? "engine" : name];
      return live.empty() ? run.oneOf({0u, 1u << 30, ~0u}) : run.oneOf(live);
    }
    if (name == "type") return typeOf(run, race);
    if (name == "capacity") return run.oneOf({0u, 1u, 10u, 5000u, 1u << 20});
    if (name == "size") return count(run.oneIn(10) ? run.below(byteLength + 1) : byteLength);
    return count(name == "count" ? length : run.below(20));
  }

  const char *make(const char *, Name name) {
    if (run.oneIn(20)) return nullptr;
    const std::string text =
        name == "path" ? run.oneOf({"recording", "strategies", "", ".", "missing/file"})
        : name == "text" && run.oneIn(2)
            ? R"({"Strategies": {"A": {"Race": "Zerg", "OpeningBuildOrder": ["3 x Drone", "go gas until 50", "Lair"]}}})"
            : run.oneOf<std::string>({"A", "Gateway Expand", "Factory Expand", "Hatchery Hydras", "Probe", "6:00", "", "\xff\xfe",
                                      "9 pool, 2 lings", std::string(300, 'x'), std::string(5000, '9')});
    byteLength = static_cast<uint32_t>(text.size());
    return keep(text)->c_str();
  }

  const uint8_t *make(const uint8_t *, Name) {
    const qm::Bytes bytes = encoder.encode(anyState());
    byteLength = bytes.size;
    return run.oneIn(20) ? nullptr : keep(std::vector<uint8_t>(bytes.data, bytes.data + bytes.size))->data();
  }

  // An array of `length` values, which serves for a single one too.
  template <class T>
  const T *make(const T *, Name) {
    if (run.oneIn(25)) return nullptr;
    std::vector<T> items(std::max(length, 1u));
    for (T &item : items) fill(item);
    return keep(items)->data();
  }

  template <class T>
  T *make(T *, Name name) {
    if (run.oneIn(25)) return nullptr;
    T *const out = room<T>();
    if constexpr (std::is_same_v<T, qm_handle>) {
      if (isHandle(name)) created = {name, out};
    } else if constexpr (std::is_same_v<T, qm_plan>) {
      *out = {};
      out->steps = make(out->steps, "");
      out->outcomes = make(out->outcomes, "");
      out->step_capacity = make(0u, "capacity");
      out->outcome_capacity = make(0u, "capacity");
    } else if constexpr (std::is_same_v<T, qm_output>) {
      *out = {};
      out->orders = make(out->orders, "");
      out->events = make(out->events, "");
      out->order_capacity = run.below(100);
      out->event_capacity = run.below(100);
    }
    return out;
  }

  template <class T>
  void list(const T *&items, uint32_t &size) {
    items = make(items, "");
    size = count(run.oneIn(2) ? 0 : length);
  }

  void fill(qm_metatype &type) { type = typeOf(run, race); }
  void fill(qm_cap &cap) { cap = {typeOf(run, race), small(20)}; }
  void fill(qm_goal_item &item) { item = {typeOf(run, race), small(3), small(2), small(9000)}; }
  void fill(qm_budget &budget) { budget = {run.oneOf({0, 50, -1}), run.oneOf({1, 500, 500, -1}), run.oneOf({0, 1, 2, -1, -2, 999}), 0}; }
  void fill(qm_arena_options &o) { o = {small(7), small(2), run.oneOf({0, 0, 25, 400, -1}), small(900), small(2), small(2), 1}; }
  void fill(qm_disturbance &d) { d = {small(12), typeOf(run, race), small(8), small(100), small(1000)}; }
  void fill(qm_new_item &item) { item = {typeOf(run, race), small(3), small(9), small(2), 1, make("", "")}; }
  void fill(qm_match &m) { m = {anyRace(), small(9), make("", ""), make("", ""), make("", ""), make("", ""), small(9), 1}; }
  void fill(qm_engine_options &o) {
    o = {run.oneOf({300, 300, 1, -1}), run.oneOf({900, 900, 1, -1}), small(2), small(2), 1, small(4), small(2), small(2)};
  }
  void fill(qm_step &s) {
    s = {typeOf(run, race), small(99), small(999), small(99), small(99), small(99), small(99), small(10), typeOf(run, race), small(99)};
  }
  void fill(qm_order &o) {
    o = {run.below(9), 1 + small(12) % 99, typeOf(run, race), small(12), small(12), small(9), small(99), 0, "macro"};
    if (run.oneIn(50)) std::memset(o.text, 'x', sizeof o.text);
  }
  void fill(qm_limits &limits) {
    limits = {nullptr, 0, small(2), small(99), small(99)};
    list(limits.caps, limits.cap_count);
  }
  void fill(qm_start &start) {
    start = {anyRace(), small(2), nullptr, 0};
    if (run.oneIn(2)) return;
    start.state = make(start.state, "");
    start.state_size = make(0u, "size");
  }
  void fill(qm_chart_order &o) {
    o.title = make("", "");
    fill(o.start);
    list(o.order, o.count);
    o.steps = nullptr;
    if (run.oneIn(3)) {
      o.order = nullptr;
      list(o.steps, o.count);
    }
  }
  void fill(qm_request &r) {
    fill(r.start);
    if (run.oneIn(3)) fill(r.limits);
    list(r.goal, r.goal_count);
    list(r.hint, r.hint_count);
    if (run.oneIn(5)) list(r.opening, r.opening_count);
    if (run.oneIn(5)) list(r.enemy, r.enemy_count);
    r.objective = small(4);
    r.horizon = small(20000);
    r.manage_gas = small(2);
    r.reorder = run.oneIn(5);
    r.units = make(r.units, "");
    r.unit_count = count(r.objective >= QM_OBJECTIVE_ARMY);
  }
  void fill(qm_state &to) {
    const qm::State &s = *keep(anyState());
    to = {s.frame, anyRace(), s.minerals, s.gas, 0, 0, s.supplyUsed, s.supplyTotal, s.latency, s.freeSites,
          count(s.units.size()), count(s.levels.size()), count(s.enemies.size()), count(s.bases.size()), count(s.refusals.size()),
          s.units.data(), s.levels.data(), s.enemies.data(), run.oneIn(20) ? nullptr : s.bases.data(), s.refusals.data()};
  }

  qm::State anyState() {
    const size_t index = static_cast<size_t>(race);
    if (games[index].play(players[index], 10).frame > 20000) {
      games[index] = roughArena(race, run.random());
      players[index] = exampleEngine(race);
    }
    qm::State state = games[index].state();
    while (run.oneIn(2)) spoil(run, state);
    return state;
  }

  template <class T>
  T *keep(T value) {
    const auto copy = std::make_shared<T>(std::move(value));
    kept.push_back(copy);
    return copy.get();
  }

  template <class T>
  T *room() {
    if (outputs == rooms.size()) rooms.emplace_back(1 << 20);
    return reinterpret_cast<T *>(rooms[outputs++].data());
  }

  Run &run;
  qm::Race race = qm::Race::Zerg;
  qm::Arena games[3] = {roughArena(raceNumber(0), 1), roughArena(raceNumber(1), 1), roughArena(raceNumber(2), 1)};
  qm::Engine players[3] = {exampleEngine(raceNumber(0)), exampleEngine(raceNumber(1)), exampleEngine(raceNumber(2))};
  qm::StateEncoder encoder;
  std::map<std::string, std::vector<qm_handle>> handles;

  // Of the present call:
  std::vector<std::shared_ptr<void>> kept;
  std::vector<std::vector<int64_t>> rooms;
  size_t outputs = 0;
  uint32_t length = 0, byteLength = 0;
  std::pair<std::string, qm_handle *> created;
};

struct Function {
  const char *name;
  qm_status (*call)(Caller &);
  long successes, refusals;
};

#define ENTRY(name, parameters, arguments) {#name, [](Caller &caller) { return caller.call(name, #arguments); }, 0, 0},
Function functions[] = {QM_FUNCTIONS(ENTRY)};

}  // namespace

int main(int argc, char **argv) {
  namespace fs = std::filesystem;
  Run run(argc, argv, 30000);
  Caller caller(run);
  const uint64_t handles = stats().handles;

  // Calls write to the paths that they are given, so those are all in a folder of this run's own.
  const fs::path original = fs::absolute(STRATEGY_FILE), folder = fs::absolute("build/random-calls-" + std::to_string(getpid()));
  fs::create_directory(folder);
  fs::current_path(folder);

  for (long i = 0; i < run.size; i++) {
    if (i % 200 == 0) {
      Run::progress();
      fs::remove("strategies");
      fs::copy_file(original, "strategies");
    }
    Function &function = functions[run.below(std::size(functions))];
    const qm_status status = function.call(caller);
    check_that(status == QM_OK || (status > QM_OK && status < QM_ERROR_FORKED && qm_last_error()[0]), function.name, "call", i);
    ++(status == QM_OK ? function.successes : function.refusals);
  }
  caller.destroyAll();
  fs::remove_all(folder);

  long refusals = 0;
  for (const Function &function : functions) {
    check_that(function.successes > 0 && function.refusals > 0, function.name, "never both accepted and refused", 0);
    refusals += function.refusals;
  }
  CHECK(stats().handles == handles);
  std::printf("random calls: %ld made, %ld refused\n", run.size, refusals);
}
