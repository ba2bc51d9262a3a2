// Tests what the C++ wrapper adds to the C interface.
#include <algorithm>
#include <new>

#include "games.hpp"

static long newCalls = 0;

__attribute__((noinline)) void *operator new(size_t size) {
  newCalls++;
  if (void *memory = std::malloc(size ? size : 1)) return memory;
  throw std::bad_alloc();
}
__attribute__((noinline)) void operator delete(void *memory) noexcept { std::free(memory); }
__attribute__((noinline)) void operator delete(void *memory, size_t) noexcept { std::free(memory); }

namespace {

using qm::Race;

void objectsOwnTheirHandles() {
  const uint64_t before = stats().handles;
  {
    qm::Engine first(Race::Zerg), second(Race::Terran);
    first.queueAsLowestPriority("Drone");
    second = std::move(first);
    qm::Engine third(std::move(second));
    CHECK(third.items().at(0).type == qm::MetaType("Drone"));
    CHECK(statusOf([&] { second.clear(); }) == QM_ERROR_HANDLE);
    CHECK(statusOf([] { qm::Engine unmade(Race::Unknown); }) == QM_ERROR_ARGUMENT);
  }
  CHECK(stats().handles == before);
}

void plainStructsMatchTheSchema() {
  qm::State state;
  state.units = {{1, 2, 3, 4, 5, 6, 7, QM_UNIT_UNAVAILABLE, 9, 10}};
  state.levels = {{11, 12}};
  state.enemies = {{13, 14}};
  state.bases = {{15, 16, 17, 18, 19}};
  state.refusals = {{20, QM_REFUSED_NO_SITE}};
  qm::StateEncoder encoder;
  const qm::Bytes bytes = encoder.encode(state);
  const auto &wire = *qm::fb::GetState(bytes.data);
  const auto &unit = *wire.units()->Get(0);
  const auto &base = *wire.bases()->Get(0);
  CHECK(unit.id() == 1 && unit.type() == 2 && unit.making() == 3 && unit.next() == 4 && unit.remaining() == 5);
  CHECK(unit.larva_timer() == 6 && unit.link() == 7 && unit.queued() == 9 && unit.ammunition() == 10);
  CHECK(unit.flags() == qm::fb::UnitFlags::Unavailable && wire.free_sites() == -1);
  CHECK(wire.levels()->Get(0)->level() == 12 && wire.enemies()->Get(0)->cloaked() == 14);
  CHECK(base.depot() == 15 && base.patches() == 16 && base.minerals() == 17 && base.geysers() == 18 && base.gas() == 19);
  CHECK(wire.refusals()->Get(0)->reason() == qm::fb::RefusalReason::NoSite);

  qm::State back;
  back.decode(bytes);
  CHECK(same(back.units, state.units) && same(back.bases, state.bases) && same(back.refusals, state.refusals));
  CHECK(statusOf([&] { back.decode({bytes.data, bytes.size / 2}); }) == QM_ERROR_STATE);
}

void encodingInCppLosesNothing() {
  for (int race = 0; race < 3; race++) {
    qm::Engine direct = exampleEngine(raceNumber(race)), reencoded = exampleEngine(raceNumber(race));
    qm::Arena game = roughArena(raceNumber(race), 1);
    for (int frame = 0; frame < 8000; frame++) {
      const qm::Output &output = direct.update(game.encodedState());
      CHECK(same(output, reencoded.update(game.state())));
      game.step(output.orders);
    }
  }
}

void anOrdinaryFrameAllocatesNothing() {
  qm::Arena game(Race::Terran);
  game.add("Supply Depot", 20);
  game.add("Barracks", 4);
  game.add("Marine", 150);
  game.add("SCV", 21);
  qm::Engine engine(Race::Terran);
  engine.setBuildOrder(qm::BuildOrder(10, "Engineering Bay"));
  game.play(engine, 1000);
  const qm::State &state = game.state();
  CHECK(state.units.size() >= 200);

  qm::State frame = state;
  frame.minerals = 0;
  const auto play = [&](int frames) {
    for (; frames > 0; frames--, frame.frame++) engine.update(frame);
  };
  play(20);
  // Go's count is the whole process's: over several runs, the runtime's own odd allocation rounds away.
  const int runs = 10;
  const uint64_t inGo = stats(true).allocations;
  const long inCpp = newCalls;
  play(runs * 20);
  CHECK(newCalls == inCpp && (stats().allocations - inGo) / runs == 0);
}

void aFloodOfOrdersArrivesWhole() {
  qm::Arena game(Race::Terran);
  game.add("Supply Depot", 20);
  game.add("Barracks", 120);
  game.setBank(10000, 0);
  qm::Engine engine(Race::Terran);
  engine.setPlanning(qm::Planning::Off);
  engine.setBuildOrder(qm::BuildOrder(120, "Marine"));
  const qm::Output &output = engine.update(game.state());
  CHECK(output.orders.size() == 120 && output.reservedMinerals == 120 * 50);
  for (const qm_order &order : output.orders) CHECK(game.issue(order));
}

void aStateThatMakesNoSenseStartsNothingImpossible() {
  const auto ordersAfter = [](auto change) {
    qm::Arena game(Race::Protoss);
    game.setBank(500, 0);
    qm::State state = game.state();
    change(state);
    qm::Engine engine(Race::Protoss);
    engine.setPlanning(qm::Planning::Off);
    engine.setBuildOrder({"Probe"});
    const auto &orders = engine.update(state).orders;
    return std::count_if(orders.begin(), orders.end(), [](const qm_order &order) { return order.kind == QM_ORDER_TRAIN; });
  };
  const auto with = [](qm::MetaType type) {
    return [=](qm::State &s) { s.units.push_back({900, type.code(), 0, 0, 0, 0, QM_NO_UNIT, QM_UNIT_COMPLETED, 0, 0}); };
  };
  CHECK(ordersAfter(with("SCV")) == 1 && ordersAfter(with("Command Center")) == 1);
  CHECK(ordersAfter(with(qm::MetaType::unit(16))) == 1);
  CHECK(ordersAfter([](qm::State &s) { s.minerals = -50; }) == 0);
  CHECK(ordersAfter([](qm::State &s) { s.supplyUsed = 600; }) == 0);
  CHECK(statusOf([&] { ordersAfter(with(qm_metatype{64})); }) == QM_ERROR_STATE);
  CHECK(statusOf([&] { ordersAfter([](qm::State &s) { s.race = Race::Zerg; }); }) == QM_ERROR_STATE);
  CHECK(statusOf([&] { ordersAfter([](qm::State &s) { s.frame = -1; }); }) == QM_ERROR_STATE);
}

void aLookNowAndThenSeesNoFalseJam() {
  qm::Arena game(Race::Protoss);
  qm::Engine engine(Race::Protoss);
  game.summary(engine);
  game.step({}, 1000);
  engine.queueAsLowestPriority("Probe");
  CHECK(!game.summary(engine).jammed);
}

long countOf(const qm::Plan &plan, qm::MetaType type) {
  const qm::BuildOrder order = plan.buildOrder();
  return std::count(order.begin(), order.end(), type);
}

void everyPartOfARequestArrives() {
  const auto budget = qm::Budget::ofWork(30000);
  qm::Request request(Race::Protoss, {{"Zealot", 4}});
  const qm::Plan economy = qm::search(request, budget);
  request.objective = qm::Objective::Fastest;
  const qm::Plan fastest = qm::search(request, budget);
  CHECK(fastest.finish <= economy.finish && countOf(fastest, "Probe") < countOf(economy, "Probe"));
  CHECK(same(qm::simulate(Race::Protoss, fastest.buildOrder()), fastest.steps));
  CHECK(qm::search(request, qm::Budget::ofWork(30000, 2)).finish <= fastest.finish);

  CHECK(qm::search(request, qm::Budget::ofWork(0)).work < 1000 && qm::Budget(std::chrono::seconds(0)).microseconds == 1);

  qm::Request warm = request;
  warm.hint = fastest.buildOrder();
  CHECK(qm::Planner(warm).result().finish <= fastest.finish);

  qm::Request limited = request;
  limited.limits.reserveMinerals = 400;
  CHECK(qm::search(limited, budget).finish > fastest.finish);

  qm::Request opened = request;
  opened.opening = qm::parseBuildOrder("8 pylon");
  CHECK(qm::search(opened, budget).begin == qm::simulate(Race::Protoss, opened.opening).back().start);

  qm::Request reordered(Race::Protoss);
  reordered.hint = {"Pylon", "Gateway", "Zealot", "Probe", "Probe"};
  reordered.reorder = true;
  const qm::BuildOrder better = qm::search(reordered, budget).buildOrder();
  CHECK(better != reordered.hint && std::is_permutation(better.begin(), better.end(), reordered.hint.begin(), reordered.hint.end()));

  qm::Request army(qm::Start(Race::Protoss, qm::Model::Classic));
  army.objective = qm::Objective::Army;
  army.units = {"Zealot"};
  army.horizon = qm::frameAt("4:00");
  army.enemy = {"Spawning Pool", "Zergling"};
  const qm::Plan strongest = qm::search(army, budget);
  CHECK(strongest.armyValue > 0 && strongest.armyValue <= 100 * countOf(strongest, "Zealot"));

  qm::Arena game(Race::Protoss);
  game.add("Zealot", 3);
  game.step({}, 100);
  const qm::Plan live = qm::search({game.encodedState(), {{"Zealot", 4}}}, std::chrono::milliseconds(1));
  CHECK(live.begin == 100 && countOf(live, "Zealot") == 1);
}

void textsOfAnyLengthArrive() {
  const qm::BuildOrder order = exampleStrategies().opening("Gateway Expand");
  const std::vector<qm_step> steps = exampleStrategies().simulate("Gateway Expand");
  CHECK(steps.size() == order.size());
  CHECK(qm::parseBuildOrder(qm::format(qm::simulate(Race::Protoss, order))) == order);
  const std::string page = qm::chart({{"A", Race::Protoss, order}, {"B", Race::Protoss, {}, steps}}, qm::ChartFormat::Html);
  CHECK(page.size() == std::strlen(page.c_str()) && page.find("</svg>") != std::string::npos);
  CHECK(qm::clock(qm::frameAt("125:07")) == "125:07" && qm::MetaType::unit(66).label() == "Dragoon");
  CHECK(exampleStrategies().list().size() == 3 && qm::MetaType::all().size() > 150);
}

}  // namespace

int main() {
  objectsOwnTheirHandles();
  plainStructsMatchTheSchema();
  encodingInCppLosesNothing();
  anOrdinaryFrameAllocatesNothing();
  aFloodOfOrdersArrivesWhole();
  aStateThatMakesNoSenseStartsNothingImpossible();
  aLookNowAndThenSeesNoFalseJam();
  everyPartOfARequestArrives();
  textsOfAnyLengthArrive();
  std::puts("C++ wrapper: passed");
}
