/* Generated from quartermaster.h by `make generate`. Do not edit.
 *
 * QM_FUNCTIONS(X) expands to X(name, (parameters), (arguments)) for each function that returns a
 * qm_status, which is all but qm_abi_version and qm_last_error. A loader can define them all from it.
 */
#ifndef QUARTERMASTER_FUNCTIONS_H
#define QUARTERMASTER_FUNCTIONS_H

#define QM_FUNCTIONS(X) \
  X(qm_destroy, (qm_handle handle), (handle)) \
  X(qm_get_stats, (int32_t collect, qm_stats *stats), (collect, stats)) \
  X(qm_metatype_from_name, (const char *name, qm_metatype *type), (name, type)) \
  X(qm_metatype_from_unit, (int32_t id, qm_metatype *type), (id, type)) \
  X(qm_metatype_from_tech, (int32_t id, qm_metatype *type), (id, type)) \
  X(qm_metatype_from_upgrade, (int32_t id, qm_metatype *type), (id, type)) \
  X(qm_metatypes, (qm_metatype *types, uint32_t capacity, uint32_t *count), (types, capacity, count)) \
  X(qm_metatype_facts, (qm_metatype type, int32_t level, qm_facts *facts), (type, level, facts)) \
  X(qm_state_encode, (const qm_state *state, uint8_t *buffer, uint32_t capacity, uint32_t *size), (state, buffer, capacity, size)) \
  X(qm_simulate, (const qm_start *start, const qm_metatype *order, uint32_t count, qm_step *steps, uint32_t *played), (start, order, count, steps, played)) \
  X(qm_search, (const qm_request *request, const qm_budget *budget, qm_plan *plan), (request, budget, plan)) \
  X(qm_planner_create, (qm_planner *planner), (planner)) \
  X(qm_planner_start, (qm_planner planner, const qm_request *request), (planner, request)) \
  X(qm_planner_improve, (qm_planner planner, const qm_budget *budget, int32_t *done), (planner, budget, done)) \
  X(qm_planner_result, (qm_planner planner, qm_plan *plan), (planner, plan)) \
  X(qm_strategies_load, (const char *path, qm_strategies *strategies), (path, strategies)) \
  X(qm_strategies_parse, (const char *text, uint32_t size, qm_strategies *strategies), (text, size, strategies)) \
  X(qm_strategies_list, (qm_strategies strategies, qm_strategy *list, uint32_t capacity, uint32_t *count), (strategies, list, capacity, count)) \
  X(qm_strategies_find, (qm_strategies strategies, const char *name, qm_strategy *found), (strategies, name, found)) \
  X(qm_strategies_opening, (qm_strategies strategies, const char *name, qm_metatype *order, uint32_t capacity, uint32_t *count), (strategies, name, order, capacity, count)) \
  X(qm_strategies_simulate, (qm_strategies strategies, const char *name, int32_t model, qm_step *steps, uint32_t capacity, uint32_t *count), (strategies, name, model, steps, capacity, count)) \
  X(qm_strategies_select, (qm_strategies strategies, const qm_match *match, qm_strategy *chosen), (strategies, match, chosen)) \
  X(qm_strategies_check, (qm_strategies strategies, int32_t model, char *json, uint32_t capacity, uint32_t *size), (strategies, model, json, capacity, size)) \
  X(qm_engine_create, (int32_t race, const qm_engine_options *options, qm_engine *engine), (race, options, engine)) \
  X(qm_use_strategy, (qm_engine engine, qm_strategies strategies, const char *name), (engine, strategies, name)) \
  X(qm_queue_create, (qm_queue *queue), (queue)) \
  X(qm_queue_item, (qm_queue queue, qm_metatype type, int32_t priority, int32_t blocking), (queue, type, priority, blocking)) \
  X(qm_queue_as_highest_priority, (qm_queue queue, qm_metatype type, int32_t blocking), (queue, type, blocking)) \
  X(qm_queue_as_lowest_priority, (qm_queue queue, qm_metatype type, int32_t blocking), (queue, type, blocking)) \
  X(qm_queue_add, (qm_queue queue, const qm_new_item *item, uint32_t *id), (queue, item, id)) \
  X(qm_queue_remove, (qm_queue queue, uint32_t id), (queue, id)) \
  X(qm_set_build_order, (qm_queue queue, const qm_metatype *order, uint32_t count), (queue, order, count)) \
  X(qm_queue_items, (qm_queue queue, qm_item *items, uint32_t capacity, uint32_t *count), (queue, items, capacity, count)) \
  X(qm_trigger, (qm_engine engine, int32_t trigger), (engine, trigger)) \
  X(qm_enable_trigger, (qm_engine engine, int32_t trigger, int32_t enabled), (engine, trigger, enabled)) \
  X(qm_set_planning, (qm_engine engine, int32_t planning), (engine, planning)) \
  X(qm_set_goal, (qm_engine engine, const qm_goal_item *goal, uint32_t count), (engine, goal, count)) \
  X(qm_clear_goal, (qm_engine engine), (engine)) \
  X(qm_set_plan, (qm_engine engine, const qm_metatype *plan, uint32_t count), (engine, plan, count)) \
  X(qm_get_goal, (qm_engine engine, qm_goal_item *goal, uint32_t capacity, uint32_t *count), (engine, goal, capacity, count)) \
  X(qm_set_limits, (qm_engine engine, const qm_limits *limits), (engine, limits)) \
  X(qm_cancel, (qm_engine engine, int32_t unit), (engine, unit)) \
  X(qm_update, (qm_engine engine, const uint8_t *state, uint32_t size, qm_output *output), (engine, state, size, output)) \
  X(qm_poll, (qm_engine engine, qm_output *output), (engine, output)) \
  X(qm_get_status, (qm_engine engine, qm_engine_status *status), (engine, status)) \
  X(qm_record, (qm_engine engine, const char *path), (engine, path)) \
  X(qm_replay, (const char *path, qm_replay_report *report), (path, report)) \
  X(qm_arena_create, (int32_t race, const qm_arena_options *options, qm_arena *arena), (race, options, arena)) \
  X(qm_arena_add, (qm_arena arena, qm_metatype type, int32_t count, int32_t *last_unit), (arena, type, count, last_unit)) \
  X(qm_arena_set_bank, (qm_arena arena, int32_t minerals, int32_t gas), (arena, minerals, gas)) \
  X(qm_arena_state, (qm_arena arena, uint8_t *buffer, uint32_t capacity, uint32_t *size), (arena, buffer, capacity, size)) \
  X(qm_arena_issue, (qm_arena arena, const qm_order *order, int32_t *accepted), (arena, order, accepted)) \
  X(qm_arena_step, (qm_arena arena, const qm_order *orders, uint32_t count, int32_t frames), (arena, orders, count, frames)) \
  X(qm_arena_disturb, (qm_arena arena, const qm_disturbance *disturbance), (arena, disturbance)) \
  X(qm_arena_history, (qm_arena arena, qm_history_entry *history, uint32_t capacity, uint32_t *count), (arena, history, capacity, count)) \
  X(qm_arena_summary, (qm_arena arena, qm_engine engine, qm_summary *summary), (arena, engine, summary)) \
  X(qm_arena_play, (qm_arena arena, qm_engine engine, int32_t frames, qm_summary *summary), (arena, engine, frames, summary)) \
  X(qm_clock_parse, (const char *text, int32_t *frame), (text, frame)) \
  X(qm_clock_format, (int32_t frame, char *text, uint32_t capacity, uint32_t *size), (frame, text, capacity, size)) \
  X(qm_build_order_parse, (const char *text, qm_metatype *order, uint32_t capacity, uint32_t *count), (text, order, capacity, count)) \
  X(qm_build_order_format, (const qm_step *steps, uint32_t count, char *text, uint32_t capacity, uint32_t *size), (steps, count, text, capacity, size)) \
  X(qm_chart, (const qm_chart_order *orders, uint32_t count, int32_t format, char *document, uint32_t capacity, uint32_t *size), (orders, count, format, document, capacity, size))

#endif
