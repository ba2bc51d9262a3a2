/* Drives every function of quartermaster.h from C99, and fails if one has never succeeded. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "quartermaster/functions.h"

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

#define ENTRY(name, parameters, arguments) {#name "(", 0},
static struct {
  const char *call;
  int succeeded;
} functions[] = {QM_FUNCTIONS(ENTRY)};

static int succeeds(qm_status status, const char *call) {
  for (uint32_t i = 0; i < COUNT(functions); i++) {
    functions[i].succeeded |= strncmp(call, functions[i].call, strlen(functions[i].call)) == 0;
  }
  return status == QM_OK;
}

#define OK(call) check_that(succeeds(call, #call), #call, __FILE__, __LINE__)
#define REFUSED(call, status, words) CHECK((call) == (status) && strstr(qm_last_error(), words))

static qm_metatype named(const char *name) {
  qm_metatype type = 0;
  OK(qm_metatype_from_name(name, &type));
  return type;
}

static qm_order orders[64];
static qm_event events[2048];
static qm_step steps[QM_MAX_PLAN];
static uint8_t buffer[1 << 16];
static char text[1 << 18];

static qm_output output_with_room(uint32_t for_orders, uint32_t for_events) {
  qm_output output = {.orders = orders, .events = events, .order_capacity = for_orders, .event_capacity = for_events};
  return output;
}

static qm_output update(qm_engine engine, qm_arena arena) {
  qm_output output = output_with_room(COUNT(orders), COUNT(events));
  uint32_t size = 0;
  OK(qm_arena_state(arena, buffer, sizeof buffer, &size));
  OK(qm_update(engine, buffer, size, &output));
  return output;
}

static int fired(qm_output output, int32_t trigger) {
  int times = 0;
  for (uint32_t i = 0; i < output.event_count; i++) {
    times += events[i].kind == QM_EVENT_TRIGGER && events[i].trigger == trigger;
  }
  return times;
}

static void types_come_from_names_and_ids(void) {
  qm_metatype type = 0, all[256];
  OK(qm_metatype_from_unit(64, &type));
  CHECK(type == named("Protoss_Probe") && type == named("probes") && type == QM_METATYPE(QM_KIND_UNIT, 64));
  OK(qm_metatype_from_tech(0, &type));
  CHECK(type == named("Stim Packs"));
  OK(qm_metatype_from_upgrade(13, &type));
  REFUSED(qm_metatype_from_name("Dragon", &type), QM_ERROR_ARGUMENT, "did you mean Dragoon");
  REFUSED(qm_metatype_from_unit(-1, &type), QM_ERROR_ARGUMENT, "-1");
  REFUSED(qm_metatype_from_name(NULL, &type), QM_ERROR_ARGUMENT, "null");

  qm_facts facts;
  OK(qm_metatype_facts(type, 2, &facts));
  CHECK(strcmp(facts.name, "Protoss_Ground_Weapons") == 0 && facts.minerals == 150 && facts.max_level == 3);
  REFUSED(qm_metatype_facts(type, 4, &facts), QM_ERROR_ARGUMENT, "no level 4");
  OK(qm_metatype_facts(named("Zergling"), 1, &facts));
  CHECK(facts.race == QM_ZERG && facts.yields == 2 && facts.traits == QM_TWINS && facts.needs[0] == named("Spawning Pool"));
  OK(qm_metatype_facts(named("Command Center"), 1, &facts));
  CHECK(facts.traits == (QM_IS_BUILDING | QM_IS_DEPOT | QM_CAN_LIFT) && facts.supply_provided == 20);

  uint32_t count = 0, needed = 0;
  REFUSED(qm_metatypes(NULL, 0, &needed), QM_ERROR_SHORT_BUFFER, "room");
  OK(qm_metatypes(all, COUNT(all), &count));
  CHECK(count == needed && count > 150);
  for (uint32_t i = 0; i < count; i++) {
    OK(qm_metatype_facts(all[i], 1, &facts));
    CHECK(named(facts.label) == all[i]);
  }
}

static void a_short_buffer_is_not_overrun(void) {
  uint32_t size = 0;
  int32_t frame = 0;
  OK(qm_clock_parse("6:05", &frame));
  strcpy(text, "......");
  REFUSED(qm_clock_format(frame, text, 4, &size), QM_ERROR_SHORT_BUFFER, "needs room for 5");
  CHECK(size == 5 && strcmp(text, "......") == 0);
  OK(qm_clock_format(frame, text, 5, &size));
  CHECK(strcmp(text, "6:05") == 0 && text[5] == '.');
}

static void a_queue_keeps_priorities(void) {
  qm_queue queue = 0;
  qm_item items[4];
  uint32_t count = 0, id = 0;
  const qm_new_item nexus = {.type = named("Nexus"), .priority = 5, .tag = 77, .location = "natural"};
  OK(qm_queue_create(&queue));
  OK(qm_queue_item(queue, named("Probe"), 5, 1));
  OK(qm_queue_add(queue, &nexus, &id));
  OK(qm_queue_as_highest_priority(queue, named("Pylon"), 1));
  OK(qm_queue_as_lowest_priority(queue, named("Marine"), 0));
  REFUSED(qm_queue_item(queue, named("Larva"), 0, 1), QM_ERROR_ARGUMENT, "Larva");
  OK(qm_queue_items(queue, items, COUNT(items), &count));
  CHECK(count == 4 && items[0].type == named("Pylon") && items[1].type == named("Probe") && !items[3].blocking);
  CHECK(items[2].id == id && items[2].tag == 77 && strcmp(items[2].text, "natural") == 0);
  OK(qm_queue_remove(queue, id));
  CHECK(qm_queue_remove(queue, id) == QM_ERROR_ARGUMENT);
  OK(qm_set_build_order(queue, NULL, 0));
  OK(qm_queue_items(queue, NULL, 0, &count));
  CHECK(count == 0);

  REFUSED(qm_trigger(queue, QM_TRIGGER_CLOAK), QM_ERROR_HANDLE, "not an engine");
  OK(qm_destroy(queue));
  REFUSED(qm_destroy(queue), QM_ERROR_HANDLE, "destroyed");
  qm_queue next = 0;
  OK(qm_queue_create(&next));
  REFUSED(qm_queue_item(queue, named("Probe"), 0, 1), QM_ERROR_HANDLE, "destroyed");
  OK(qm_destroy(next));
}

static void orders_are_read_simulated_and_drawn(void) {
  const qm_start start = {.race = QM_PROTOSS};
  qm_metatype order[32];
  uint32_t count = 0, played = 0, size = 0;
  OK(qm_build_order_parse("8 pylon, 10 gateway, zealot", order, COUNT(order), &count));
  OK(qm_simulate(&start, order, count, steps, &played));
  CHECK(count == 9 && played == 9 && steps[4].type == named("Pylon") && steps[4].supply_used == 16);
  CHECK(steps[8].start >= steps[7].end && steps[8].waits_for == named("Gateway"));
  OK(qm_build_order_format(steps, played, text, sizeof text, &size));
  CHECK(strstr(text, "Gateway") && size == strlen(text) + 1);

  const qm_chart_order chart = {.title = "<b>", .start = start, .order = order, .count = count};
  OK(qm_chart(&chart, 1, QM_CHART_SVG, text, sizeof text, &size));
  CHECK(strstr(text, "<svg") && !strstr(text, "<b>"));

  order[2] = named("Dragoon");
  REFUSED(qm_simulate(&start, order, count, steps, &played), QM_ERROR_STUCK, "Dragoon");
  CHECK(played == 2);
}

static void a_search_meets_its_request(void) {
  const qm_goal_item goal[] = {{named("Dragoon"), 6, 0, 0}, {named("Zealot"), 1, 1, 100}};
  const qm_cap cap = {named("Gateway"), 1};
  qm_request request = {.start = {.race = QM_PROTOSS}, .goal = goal, .goal_count = 2, .limits = {.caps = &cap, .cap_count = 1}};
  const qm_budget budget = {.work = 20000};
  qm_outcome outcomes[2];
  qm_plan plan = {.steps = steps, .step_capacity = 1, .outcomes = outcomes, .outcome_capacity = 2};
  REFUSED(qm_search(&request, &budget, &plan), QM_ERROR_SHORT_BUFFER, "room");
  plan.step_capacity = plan.step_count;
  OK(qm_search(&request, &budget, &plan));
  int gateways = 0, dragoons = 0;
  for (uint32_t i = 0; i < plan.step_count; i++) {
    gateways += steps[i].type == cap.type;
    dragoons += steps[i].type == goal[0].type;
  }
  CHECK(plan.status != QM_PLAN_INFEASIBLE && gateways == 1 && dragoons == 6 && plan.lower_bound <= plan.finish);
  CHECK(plan.outcome_count == 2 && outcomes[1].late == outcomes[1].finish - 100);

  qm_planner planner = 0;
  int32_t done = 0;
  const int32_t in_one_call = plan.finish;
  plan.step_capacity = COUNT(steps);
  OK(qm_planner_create(&planner));
  REFUSED(qm_planner_result(planner, &plan), QM_ERROR_ARGUMENT, "qm_planner_start");
  OK(qm_planner_start(planner, &request));
  OK(qm_planner_improve(planner, &budget, &done));
  request.objective = 9;
  REFUSED(qm_planner_start(planner, &request), QM_ERROR_ARGUMENT, "objective 9");
  OK(qm_planner_result(planner, &plan));
  CHECK(plan.finish == in_one_call);
  OK(qm_destroy(planner));

  request.objective = QM_OBJECTIVE_FASTEST;
  request.start.race = QM_ZERG;
  OK(qm_search(&request, NULL, &plan));
  CHECK(plan.status == QM_PLAN_INFEASIBLE && plan.step_count == 0 && plan.reason[0]);
}

static void strategies_are_listed_chosen_and_checked(void) {
  static const char own[] = "{\"Strategies\": {\"Early\": {\"Race\": \"Zerg\", \"OpeningBuildOrder\": [\"Zergling\"]}}}";
  const qm_match match = {.race = QM_TERRAN, .enemy_race = QM_UNKNOWN_RACE};
  qm_strategies file = 0;
  qm_strategy list[8], one;
  qm_metatype opening[64];
  uint32_t count = 0;
  REFUSED(qm_strategies_load("no such file", &file), QM_ERROR_FILE, "no such file");
  OK(qm_strategies_load(STRATEGY_FILE, &file));
  OK(qm_strategies_list(file, list, COUNT(list), &count));
  OK(qm_strategies_select(file, &match, &one));
  CHECK(count == 3 && list[1].race == QM_TERRAN && strcmp(one.name, list[1].name) == 0);
  OK(qm_strategies_find(file, "hatchery_hydras", &one));
  OK(qm_strategies_opening(file, one.name, opening, COUNT(opening), &count));
  CHECK(one.race == QM_ZERG && count > 5 && opening[5] == named("Overlord"));
  qm_step timed[100];
  OK(qm_strategies_simulate(file, one.name, QM_MODEL_REALISTIC, timed, COUNT(timed), &count));
  CHECK(count > 5 && timed[5].type == named("Overlord") && timed[5].start > timed[4].start);
  REFUSED(qm_strategies_find(file, "Gateway Expend", &one), QM_ERROR_ARGUMENT, "Gateway Expand");
  OK(qm_strategies_check(file, QM_MODEL_REALISTIC, text, sizeof text, &count));
  CHECK(strstr(text, "\"ok\":true") && !strstr(text, "\"ok\":false"));
  OK(qm_destroy(file));

  OK(qm_strategies_parse(own, sizeof own - 1, &file));
  OK(qm_strategies_check(file, QM_MODEL_REALISTIC, text, sizeof text, &count));
  CHECK(strstr(text, "\"ok\":false") && strstr(text, "Spawning Pool"));
  OK(qm_destroy(file));
}

static void orders_wait_for_room(void) {
  qm_unit units[4];
  for (int32_t i = 0; i < 4; i++) {
    units[i] = (qm_unit){.id = i, .type = named(i < 3 ? "Nexus" : "Probe"), .link = QM_NO_UNIT, .flags = QM_UNIT_COMPLETED};
  }
  const qm_state state = {.race = QM_PROTOSS, .minerals = 150, .supply_used = 2, .supply_total = 54, .units = units, .unit_count = 4};
  const qm_metatype probes[] = {units[3].type, units[3].type, units[3].type};
  qm_engine engine = 0;
  uint32_t size = 0;
  OK(qm_state_encode(&state, buffer, sizeof buffer, &size));
  OK(qm_engine_create(QM_PROTOSS, NULL, &engine));
  OK(qm_set_build_order(engine, probes, 3));
  REFUSED(qm_queue_item(engine, named("Marine"), 0, 1), QM_ERROR_ARGUMENT, "the engine plays Protoss");

  qm_output output = output_with_room(1, 0);
  output.events = NULL;
  REFUSED(qm_update(engine, buffer, size / 2, &output), QM_ERROR_STATE, "cut short");
  REFUSED(qm_update(engine, NULL, size, &output), QM_ERROR_ARGUMENT, "null");
  OK(qm_update(engine, buffer, size, &output));
  CHECK(output.reserved_minerals == 150);
  int producers = 0;
  for (uint32_t left = 3; left-- > 0;) {
    CHECK(output.order_count == 1 && output.more == left && orders[0].kind == QM_ORDER_TRAIN);
    producers |= 1 << orders[0].unit;
    OK(qm_poll(engine, &output));
  }
  CHECK(producers == 7 && output.order_count == 0);
  OK(qm_destroy(engine));
}

static void the_host_can_steer(void) {
  const qm_engine_options options = {.planning = QM_PLANNING_ASK_FOR_GOAL};
  const qm_goal_item wanted = {.type = named("Marine"), .count = 2};
  const qm_cap cap = {named("SCV"), 4};
  const qm_limits limits = {.caps = &cap, .cap_count = 1};
  const qm_metatype barracks = named("Barracks");
  qm_engine engine = 0;
  qm_arena arena = 0;
  qm_goal_item goal[QM_MAX_GOAL];
  qm_item items[64];
  qm_engine_status status;
  uint32_t count = 0;
  OK(qm_engine_create(QM_TERRAN, &options, &engine));
  OK(qm_arena_create(QM_TERRAN, NULL, &arena));
  OK(qm_enable_trigger(engine, QM_TRIGGER_QUEUE_EMPTY, 0));
  CHECK(update(engine, arena).wants == QM_WANTS_NOTHING);
  OK(qm_trigger(engine, QM_TRIGGER_QUEUE_EMPTY));
  REFUSED(qm_trigger(engine, 256), QM_ERROR_ARGUMENT, "trigger 256");
  qm_output output = update(engine, arena);
  CHECK(fired(output, QM_TRIGGER_QUEUE_EMPTY) == 1 && output.wants == QM_WANTS_GOAL);

  OK(qm_set_limits(engine, &limits));
  OK(qm_set_goal(engine, &wanted, 1));
  CHECK(update(engine, arena).order_count <= 1);
  OK(qm_get_goal(engine, goal, COUNT(goal), &count));
  CHECK(count == 1 && goal[0].type == wanted.type && goal[0].count == 2);
  OK(qm_queue_items(engine, items, COUNT(items), &count));
  CHECK(count >= 3 && items[0].type != cap.type && items[0].wait == QM_REASON_MINERALS && items[0].expected_start > 0);
  OK(qm_get_status(engine, &status));
  CHECK(status.frame == 0 && status.queue_length == count && status.plan_finish > items[0].expected_start);

  OK(qm_clear_goal(engine));
  OK(qm_set_planning(engine, QM_PLANNING_ASK_FOR_PLAN));
  OK(qm_trigger(engine, QM_TRIGGER_CRITICAL_LOSS));
  CHECK(update(engine, arena).wants == QM_WANTS_PLAN);
  OK(qm_set_plan(engine, &barracks, 1));
  CHECK(update(engine, arena).queue_length == 1);
  OK(qm_destroy(engine));
  OK(qm_destroy(arena));
}

static void the_arena_carries_out_orders(void) {
  qm_arena arena = 0;
  qm_engine engine = 0;
  qm_summary summary;
  qm_history_entry history[16];
  qm_order train = {.id = 9, .kind = QM_ORDER_TRAIN, .type = named("Marine")};
  int32_t accepted = 1;
  uint32_t count = 0;
  OK(qm_arena_create(QM_TERRAN, NULL, &arena));
  OK(qm_arena_add(arena, named("Barracks"), 1, &train.unit));
  OK(qm_arena_set_bank(arena, 0, 0));
  OK(qm_arena_issue(arena, &train, &accepted));
  CHECK(!accepted && strstr(qm_last_error(), "minerals"));
  OK(qm_arena_set_bank(arena, 50, 7));
  OK(qm_arena_step(arena, &train, 1, 20));
  OK(qm_arena_summary(arena, 0, &summary));
  CHECK(summary.frame == 20 && summary.gas == 7 && summary.supply_used == 10 && summary.workers == 4);

  OK(qm_engine_create(QM_TERRAN, &(qm_engine_options){.planning = QM_PLANNING_OFF}, &engine));
  update(engine, arena);
  OK(qm_cancel(engine, train.unit));
  OK(qm_arena_play(arena, engine, 20, &summary));
  OK(qm_arena_history(arena, history, COUNT(history), &count));
  CHECK(count >= 2 && history[count - 2].kind == QM_HISTORY_STARTED && history[count - 2].order == 9);
  CHECK(history[count - 1].kind == QM_HISTORY_CANCELLED && summary.supply_used == 8);
  OK(qm_destroy(engine));
  OK(qm_destroy(arena));
}

static void a_host_that_ignores_its_orders_is_jammed(void) {
  qm_arena arena = 0;
  qm_engine engine = 0;
  qm_summary summary = {0};
  OK(qm_arena_create(QM_ZERG, NULL, &arena));
  OK(qm_engine_create(QM_ZERG, NULL, &engine));
  OK(qm_queue_item(engine, named("Drone"), 0, 1));
  while (summary.frame < 1000 && !summary.jammed) {
    OK(qm_arena_summary(arena, engine, &summary));
    OK(qm_arena_step(arena, NULL, 0, 1));
  }
  CHECK(summary.jammed && strstr(summary.jam, "Drone"));
  OK(qm_destroy(engine));
  OK(qm_destroy(arena));
}

static void a_recorded_game_replays(void) {
  const qm_disturbance death = {.kind = QM_DISTURB_KILL, .type = named("Gateway"), .at = 5000};
  char path[] = "build/recording-XXXXXX";
  qm_strategies file = 0;
  qm_engine engine = 0;
  qm_arena arena = 0;
  qm_summary summary;
  qm_replay_report report;
  CHECK(close(mkstemp(path)) == 0);
  OK(qm_strategies_load(STRATEGY_FILE, &file));
  OK(qm_engine_create(QM_PROTOSS, NULL, &engine));
  REFUSED(qm_use_strategy(engine, file, "Factory Expand"), QM_ERROR_ARGUMENT, "is for Terran");
  OK(qm_use_strategy(engine, file, "Gateway Expand"));
  OK(qm_destroy(file));
  REFUSED(qm_record(engine, "build/no such folder/game"), QM_ERROR_FILE, "no such folder");
  OK(qm_record(engine, path));
  OK(qm_arena_create(QM_PROTOSS, NULL, &arena));
  OK(qm_arena_disturb(arena, &death));
  OK(qm_arena_play(arena, engine, 7000, &summary));
  qm_output output = output_with_room(0, COUNT(events));
  OK(qm_poll(engine, &output));
  CHECK(!summary.jammed && summary.army_value > 0 && fired(output, QM_TRIGGER_CRITICAL_LOSS) == 1);

  OK(qm_replay(path, &report));
  CHECK(report.truncated && report.frames == 7000 && report.events == output.event_count && !report.difference[0]);
  OK(qm_destroy(engine));
  OK(qm_replay(path, &report));
  CHECK(!report.truncated && report.last_frame == 6999 && remove(path) == 0);
  REFUSED(qm_replay(STRATEGY_FILE, &report), QM_ERROR_ARGUMENT, "not a Quartermaster recording");
  OK(qm_destroy(arena));
}

/* Go inspects the pointers on a stack when it grows, as a new thread's must. */
static void *simulate_nothing(void *dangling) {
  uint32_t played = 1;
  OK(qm_simulate(&(qm_start){.race = QM_ZERG}, dangling, 0, dangling, &played));
  CHECK(played == 0);
  return NULL;
}

static void an_empty_list_may_have_any_address(void) {
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, simulate_nothing, (void *)4) == 0 && pthread_join(thread, NULL) == 0);
}

static void a_forked_child_is_refused(void) {
  int outcome = -1;
  const pid_t child = fork();
  if (child == 0) {
    qm_queue queue = 0;
    alarm(60);
    _exit(qm_queue_create(&queue) == QM_ERROR_FORKED && strstr(qm_last_error(), "fork") ? 0 : 1);
  }
  CHECK(waitpid(child, &outcome, 0) == child && outcome == 0);
}

int main(void) {
  CHECK(qm_abi_version() == QM_ABI_VERSION && qm_last_error()[0] == 0);
  types_come_from_names_and_ids();
  a_short_buffer_is_not_overrun();
  a_queue_keeps_priorities();
  orders_are_read_simulated_and_drawn();
  a_search_meets_its_request();
  strategies_are_listed_chosen_and_checked();
  orders_wait_for_room();
  the_host_can_steer();
  the_arena_carries_out_orders();
  a_host_that_ignores_its_orders_is_jammed();
  a_recorded_game_replays();
  an_empty_list_may_have_any_address();
  a_forked_child_is_refused();

  qm_stats stats;
  OK(qm_get_stats(1, &stats));
  CHECK(stats.handles == 0 && stats.collections > 0);
  for (uint32_t i = 0; i < COUNT(functions); i++) {
    check_that(functions[i].succeeded, functions[i].call, "no test calls this function", 0);
  }
  printf("C interface: all %u functions driven\n", COUNT(functions) + 2);
  return 0;
}
