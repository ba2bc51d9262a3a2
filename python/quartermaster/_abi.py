"""Generated from quartermaster.h by `make generate`. Do not edit."""

import ctypes as c

QM_VERSION = "0.1.0"
QM_ABI_VERSION = 1
QM_OK = 0
QM_ERROR_ARGUMENT = 1
QM_ERROR_HANDLE = 2
QM_ERROR_STATE = 3
QM_ERROR_SHORT_BUFFER = 4
QM_ERROR_FILE = 5
QM_ERROR_STUCK = 6
QM_ERROR_FORKED = 7
QM_ERROR_UNAVAILABLE = 8
QM_ERROR_INTERNAL = 9
QM_TEXT_SIZE = 260
QM_ZERG = 0
QM_TERRAN = 1
QM_PROTOSS = 2
QM_UNKNOWN_RACE = 8
QM_KIND_UNIT = 1
QM_KIND_TECH = 2
QM_KIND_UPGRADE = 3
QM_IS_BUILDING = 1 << 0
QM_IS_ADDON = 1 << 1
QM_IS_WORKER = 1 << 2
QM_IS_REFINERY = 1 << 3
QM_IS_DEPOT = 1 << 4
QM_IS_DETECTOR = 1 << 5
QM_TWINS = 1 << 6
QM_NEEDS_POWER = 1 << 7
QM_NEEDS_CREEP = 1 << 8
QM_CAN_CLOAK = 1 << 9
QM_ALWAYS_CLOAKED = 1 << 10
QM_SPAWNS_LARVAE = 1 << 11
QM_CAN_LIFT = 1 << 12
QM_NO_UNIT = -1
QM_UNIT_COMPLETED = 1 << 0
QM_UNIT_LIFTED = 1 << 1
QM_UNIT_UNPOWERED = 1 << 2
QM_UNIT_SCOUTING = 1 << 3
QM_UNIT_ON_MINERALS = 1 << 4
QM_UNIT_ON_GAS = 1 << 5
QM_UNIT_CONSTRUCTING = 1 << 6
QM_UNIT_UNAVAILABLE = 1 << 7
QM_REFUSED_REJECTED = 1
QM_REFUSED_NO_SITE = 2
QM_REFUSED_NO_BUILDER = 3
QM_MODEL_REALISTIC = 0
QM_MODEL_CLASSIC = 1
QM_REASON_NONE = 0
QM_REASON_BEHIND = 1
QM_REASON_PREREQUISITE = 2
QM_REASON_PRODUCER = 3
QM_REASON_LARVA = 4
QM_REASON_SUPPLY = 5
QM_REASON_MINERALS = 6
QM_REASON_GAS = 7
QM_REASON_BUILDER = 8
QM_REASON_GEYSER = 9
QM_REASON_UNPOWERED = 10
QM_REASON_UNAVAILABLE = 11
QM_REASON_SUPPLY_CAP = 12
QM_REASON_FULL = 13
QM_REASON_NO_PARENT = 14
QM_REASON_NO_SITE = 15
QM_REASON_REFUSED = 16
QM_REASON_UNCONFIRMED = 17
QM_REASON_ALREADY_STARTED = 18
QM_REASON_OTHER_RACE = 19
QM_REASON_NO_INCOME = 20
QM_REASON_REPLACED = 21
QM_REASON_UNREACHABLE = 22
QM_REASON_NO_STATE = 23
QM_OBJECTIVE_ECONOMY = 0
QM_OBJECTIVE_FASTEST = 1
QM_OBJECTIVE_ARMY = 2
QM_OBJECTIVE_ARMY_AREA = 3
QM_ALL_CORES = -1
QM_PLAN_FEASIBLE = 0
QM_PLAN_OPTIMAL = 1
QM_PLAN_INFEASIBLE = 2
QM_MAX_PLAN = 10000
QM_MAX_GOAL = 256
QM_TRIGGER_QUEUE_EMPTY = 0
QM_TRIGGER_SUPPLY_DEADLOCK = 1
QM_TRIGGER_CRITICAL_LOSS = 2
QM_TRIGGER_CLOAK = 3
QM_PLANNING_SEARCH = 0
QM_PLANNING_ASK_FOR_GOAL = 1
QM_PLANNING_ASK_FOR_PLAN = 2
QM_PLANNING_OFF = 3
QM_AT_PRIORITY = 0
QM_AT_HIGHEST = 1
QM_AT_LOWEST = 2
QM_ORDER_TRAIN = 1
QM_ORDER_MORPH = 2
QM_ORDER_MERGE = 3
QM_ORDER_ADDON = 4
QM_ORDER_RESEARCH = 5
QM_ORDER_UPGRADE = 6
QM_ORDER_BUILD = 7
QM_ORDER_PREPARE = 8
QM_ORDER_RELEASE = 9
QM_ORDER_CANCEL = 10
QM_ORDER_RESUME = 11
QM_ORDER_GAS_WORKERS = 12
QM_ORDER_COMMAND = 13
QM_EVENT_TRIGGER = 1
QM_EVENT_PLAN = 2
QM_EVENT_STARTED = 3
QM_EVENT_RETRY = 4
QM_EVENT_REPAIRED = 5
QM_EVENT_DROPPED = 6
QM_EVENT_RECORDING_FAILED = 100
QM_WANTS_NOTHING = 0
QM_WANTS_GOAL = 1
QM_WANTS_PLAN = 2
QM_DISTURB_KILL = 1
QM_DISTURB_CLOAKED_ENEMY = 2
QM_DISTURB_VISIBLE_ENEMY = 3
QM_DISTURB_LIFT = 4
QM_DISTURB_LAND = 5
QM_DISTURB_CUT_POWER = 6
QM_DISTURB_BLOCK_SITES = 7
QM_DISTURB_FIRE = 8
QM_DISTURB_REFUSE_ORDERS = 9
QM_DISTURB_DROP_COMMANDS = 10
QM_HISTORY_STARTED = 1
QM_HISTORY_FINISHED = 2
QM_HISTORY_CANCELLED = 3
QM_HISTORY_DIED = 4
QM_CHART_SVG = 0
QM_CHART_HTML = 1

qm_status = c.c_int32
qm_handle = c.c_uint32
qm_engine = qm_handle
qm_queue = qm_handle
qm_strategies = qm_handle
qm_planner = qm_handle
qm_arena = qm_handle
qm_metatype = c.c_uint32


class qm_stats(c.Structure):
    _fields_ = (
        ("handles", c.c_uint64),
        ("heap_bytes", c.c_uint64),
        ("allocations", c.c_uint64),
        ("collections", c.c_uint64),
        ("pause_ns", c.c_uint64),
        ("longest_pause_ns", c.c_uint64),
    )


class qm_facts(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("race", c.c_int32),
        ("traits", c.c_uint32),
        ("max_level", c.c_int32),
        ("minerals", c.c_int32),
        ("gas", c.c_int32),
        ("frames", c.c_int32),
        ("supply_used", c.c_int32),
        ("supply_provided", c.c_int32),
        ("yields", c.c_int32),
        ("source", qm_metatype),
        ("needs", qm_metatype * 4),
        ("name", c.c_char * 48),
        ("label", c.c_char * 48),
    )


class qm_unit(c.Structure):
    _fields_ = (
        ("id", c.c_int32),
        ("type", qm_metatype),
        ("making", qm_metatype),
        ("next", qm_metatype),
        ("remaining", c.c_int32),
        ("larva_timer", c.c_int32),
        ("link", c.c_int32),
        ("flags", c.c_uint16),
        ("queued", c.c_uint8),
        ("ammunition", c.c_uint8),
    )


class qm_level(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("level", c.c_int32),
    )


class qm_enemy(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("cloaked", c.c_int32),
    )


class qm_base(c.Structure):
    _fields_ = (
        ("depot", c.c_int32),
        ("patches", c.c_int32),
        ("minerals", c.c_int32),
        ("geysers", c.c_int32),
        ("gas", c.c_int32),
    )


class qm_refusal(c.Structure):
    _fields_ = (
        ("order", c.c_uint32),
        ("reason", c.c_uint32),
    )


class qm_state(c.Structure):
    _fields_ = (
        ("frame", c.c_int32),
        ("race", c.c_int32),
        ("minerals", c.c_int32),
        ("gas", c.c_int32),
        ("gathered_minerals", c.c_int32),
        ("gathered_gas", c.c_int32),
        ("supply_used", c.c_int32),
        ("supply_total", c.c_int32),
        ("latency", c.c_int32),
        ("free_sites", c.c_int32),
        ("unit_count", c.c_uint32),
        ("level_count", c.c_uint32),
        ("enemy_count", c.c_uint32),
        ("base_count", c.c_uint32),
        ("refusal_count", c.c_uint32),
        ("units", c.POINTER(qm_unit)),
        ("levels", c.POINTER(qm_level)),
        ("enemies", c.POINTER(qm_enemy)),
        ("bases", c.POINTER(qm_base)),
        ("refusals", c.POINTER(qm_refusal)),
    )


class qm_start(c.Structure):
    _fields_ = (
        ("race", c.c_int32),
        ("model", c.c_int32),
        ("state", c.c_char_p),
        ("state_size", c.c_uint32),
    )


class qm_step(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("start", c.c_int32),
        ("end", c.c_int32),
        ("minerals", c.c_int32),
        ("gas", c.c_int32),
        ("supply_used", c.c_int32),
        ("supply_total", c.c_int32),
        ("wait", c.c_int32),
        ("waits_for", qm_metatype),
        ("waited", c.c_int32),
    )


class qm_goal_item(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("count", c.c_int32),
        ("priority", c.c_int32),
        ("deadline", c.c_int32),
    )


class qm_cap(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("max", c.c_int32),
    )


class qm_limits(c.Structure):
    _fields_ = (
        ("caps", c.POINTER(qm_cap)),
        ("cap_count", c.c_uint32),
        ("no_expansion", c.c_int32),
        ("reserve_minerals", c.c_int32),
        ("reserve_gas", c.c_int32),
    )


class qm_request(c.Structure):
    _fields_ = (
        ("start", qm_start),
        ("limits", qm_limits),
        ("goal", c.POINTER(qm_goal_item)),
        ("opening", c.POINTER(qm_metatype)),
        ("hint", c.POINTER(qm_metatype)),
        ("units", c.POINTER(qm_metatype)),
        ("enemy", c.POINTER(qm_metatype)),
        ("goal_count", c.c_uint32),
        ("opening_count", c.c_uint32),
        ("hint_count", c.c_uint32),
        ("unit_count", c.c_uint32),
        ("enemy_count", c.c_uint32),
        ("objective", c.c_int32),
        ("horizon", c.c_int32),
        ("seed", c.c_uint32),
        ("manage_gas", c.c_int32),
        ("reorder", c.c_int32),
    )


class qm_budget(c.Structure):
    _fields_ = (
        ("microseconds", c.c_int64),
        ("work", c.c_int64),
        ("threads", c.c_int32),
        ("unused", c.c_int32),
    )


class qm_outcome(c.Structure):
    _fields_ = (
        ("item", qm_goal_item),
        ("finish", c.c_int32),
        ("late", c.c_int32),
    )


class qm_plan(c.Structure):
    _fields_ = (
        ("work", c.c_int64),
        ("steps", c.POINTER(qm_step)),
        ("outcomes", c.POINTER(qm_outcome)),
        ("step_capacity", c.c_uint32),
        ("outcome_capacity", c.c_uint32),
        ("step_count", c.c_uint32),
        ("outcome_count", c.c_uint32),
        ("status", c.c_int32),
        ("begin", c.c_int32),
        ("finish", c.c_int32),
        ("lower_bound", c.c_int32),
        ("army_value", c.c_int32),
        ("gas_needed", c.c_int32),
        ("goal_steps", c.c_uint32),
        ("reason", c.c_char * QM_TEXT_SIZE),
    )


class qm_strategy(c.Structure):
    _fields_ = (
        ("race", c.c_int32),
        ("name", c.c_char * QM_TEXT_SIZE),
    )


class qm_match(c.Structure):
    _fields_ = (
        ("race", c.c_int32),
        ("enemy_race", c.c_int32),
        ("enemy", c.c_char_p),
        ("map", c.c_char_p),
        ("map_hash", c.c_char_p),
        ("enemy_plan", c.c_char_p),
        ("map_size", c.c_int32),
        ("seed", c.c_uint32),
    )


class qm_engine_options(c.Structure):
    _fields_ = (
        ("work", c.c_int64),
        ("plan_work", c.c_int64),
        ("model", c.c_int32),
        ("objective", c.c_int32),
        ("seed", c.c_uint32),
        ("planning", c.c_int32),
        ("no_learning", c.c_int32),
        ("no_gas_orders", c.c_int32),
    )


class qm_new_item(c.Structure):
    _fields_ = (
        ("type", qm_metatype),
        ("at", c.c_int32),
        ("priority", c.c_int32),
        ("blocking", c.c_int32),
        ("tag", c.c_uint32),
        ("location", c.c_char_p),
    )


class qm_item(c.Structure):
    _fields_ = (
        ("id", c.c_uint32),
        ("type", qm_metatype),
        ("priority", c.c_int32),
        ("blocking", c.c_int32),
        ("tag", c.c_uint32),
        ("wait", c.c_int32),
        ("waits_for", qm_metatype),
        ("expected_start", c.c_int32),
        ("text", c.c_char * QM_TEXT_SIZE),
        ("why", c.c_char * QM_TEXT_SIZE),
    )


class qm_order(c.Structure):
    _fields_ = (
        ("id", c.c_uint32),
        ("kind", c.c_int32),
        ("type", qm_metatype),
        ("unit", c.c_int32),
        ("partner", c.c_int32),
        ("count", c.c_int32),
        ("start_frame", c.c_int32),
        ("tag", c.c_uint32),
        ("text", c.c_char * QM_TEXT_SIZE),
    )


class qm_event(c.Structure):
    _fields_ = (
        ("kind", c.c_int32),
        ("frame", c.c_int32),
        ("trigger", c.c_int32),
        ("type", qm_metatype),
        ("reason", c.c_int32),
        ("about", qm_metatype),
        ("item", c.c_uint32),
        ("order", c.c_uint32),
        ("tag", c.c_uint32),
        ("text", c.c_char * QM_TEXT_SIZE),
    )


class qm_output(c.Structure):
    _fields_ = (
        ("orders", c.POINTER(qm_order)),
        ("events", c.POINTER(qm_event)),
        ("order_capacity", c.c_uint32),
        ("event_capacity", c.c_uint32),
        ("order_count", c.c_uint32),
        ("event_count", c.c_uint32),
        ("more", c.c_uint32),
        ("reserved_minerals", c.c_int32),
        ("reserved_gas", c.c_int32),
        ("queue_length", c.c_uint32),
        ("searching", c.c_int32),
        ("wants", c.c_int32),
    )


class qm_engine_status(c.Structure):
    _fields_ = (
        ("work", c.c_int64),
        ("searching", c.c_int32),
        ("plan_status", c.c_int32),
        ("plan_begin", c.c_int32),
        ("plan_finish", c.c_int32),
        ("frame", c.c_int32),
        ("queue_length", c.c_uint32),
        ("reserved_minerals", c.c_int32),
        ("reserved_gas", c.c_int32),
    )


class qm_replay_report(c.Structure):
    _fields_ = (
        ("frames", c.c_uint32),
        ("orders", c.c_uint32),
        ("events", c.c_uint32),
        ("last_frame", c.c_int32),
        ("truncated", c.c_int32),
        ("difference", c.c_char * QM_TEXT_SIZE),
    )


class qm_arena_options(c.Structure):
    _fields_ = (
        ("latency", c.c_int32),
        ("no_compensation", c.c_int32),
        ("mining_percent", c.c_int32),
        ("travel_percent", c.c_int32),
        ("no_scout", c.c_int32),
        ("rough", c.c_int32),
        ("seed", c.c_uint32),
    )


class qm_disturbance(c.Structure):
    _fields_ = (
        ("kind", c.c_int32),
        ("type", qm_metatype),
        ("unit", c.c_int32),
        ("frames", c.c_int32),
        ("at", c.c_int32),
    )


class qm_history_entry(c.Structure):
    _fields_ = (
        ("frame", c.c_int32),
        ("kind", c.c_int32),
        ("type", qm_metatype),
        ("unit", c.c_int32),
        ("order", c.c_uint32),
    )


class qm_summary(c.Structure):
    _fields_ = (
        ("frame", c.c_int32),
        ("minerals", c.c_int32),
        ("gas", c.c_int32),
        ("supply_used", c.c_int32),
        ("supply_total", c.c_int32),
        ("workers", c.c_int32),
        ("army_value", c.c_int32),
        ("supply_blocked_frames", c.c_int32),
        ("jammed", c.c_int32),
        ("jam", c.c_char * QM_TEXT_SIZE),
    )


class qm_chart_order(c.Structure):
    _fields_ = (
        ("title", c.c_char_p),
        ("start", qm_start),
        ("order", c.POINTER(qm_metatype)),
        ("count", c.c_uint32),
        ("steps", c.POINTER(qm_step)),
    )


# The parameters of each function that returns a status.
FUNCTIONS: dict[str, list[type]] = {
    "qm_destroy": [
        qm_handle,
    ],
    "qm_get_stats": [
        c.c_int32,
        c.POINTER(qm_stats),
    ],
    "qm_metatype_from_name": [
        c.c_char_p,
        c.POINTER(qm_metatype),
    ],
    "qm_metatype_from_unit": [
        c.c_int32,
        c.POINTER(qm_metatype),
    ],
    "qm_metatype_from_tech": [
        c.c_int32,
        c.POINTER(qm_metatype),
    ],
    "qm_metatype_from_upgrade": [
        c.c_int32,
        c.POINTER(qm_metatype),
    ],
    "qm_metatypes": [
        c.POINTER(qm_metatype),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_metatype_facts": [
        qm_metatype,
        c.c_int32,
        c.POINTER(qm_facts),
    ],
    "qm_state_encode": [
        c.POINTER(qm_state),
        c.c_char_p,
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_simulate": [
        c.POINTER(qm_start),
        c.POINTER(qm_metatype),
        c.c_uint32,
        c.POINTER(qm_step),
        c.POINTER(c.c_uint32),
    ],
    "qm_search": [
        c.POINTER(qm_request),
        c.POINTER(qm_budget),
        c.POINTER(qm_plan),
    ],
    "qm_planner_create": [
        c.POINTER(qm_planner),
    ],
    "qm_planner_start": [
        qm_planner,
        c.POINTER(qm_request),
    ],
    "qm_planner_improve": [
        qm_planner,
        c.POINTER(qm_budget),
        c.POINTER(c.c_int32),
    ],
    "qm_planner_result": [
        qm_planner,
        c.POINTER(qm_plan),
    ],
    "qm_strategies_load": [
        c.c_char_p,
        c.POINTER(qm_strategies),
    ],
    "qm_strategies_parse": [
        c.c_char_p,
        c.c_uint32,
        c.POINTER(qm_strategies),
    ],
    "qm_strategies_list": [
        qm_strategies,
        c.POINTER(qm_strategy),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_strategies_find": [
        qm_strategies,
        c.c_char_p,
        c.POINTER(qm_strategy),
    ],
    "qm_strategies_opening": [
        qm_strategies,
        c.c_char_p,
        c.POINTER(qm_metatype),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_strategies_simulate": [
        qm_strategies,
        c.c_char_p,
        c.c_int32,
        c.POINTER(qm_step),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_strategies_select": [
        qm_strategies,
        c.POINTER(qm_match),
        c.POINTER(qm_strategy),
    ],
    "qm_strategies_check": [
        qm_strategies,
        c.c_int32,
        c.c_char_p,
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_engine_create": [
        c.c_int32,
        c.POINTER(qm_engine_options),
        c.POINTER(qm_engine),
    ],
    "qm_use_strategy": [
        qm_engine,
        qm_strategies,
        c.c_char_p,
    ],
    "qm_queue_create": [
        c.POINTER(qm_queue),
    ],
    "qm_queue_item": [
        qm_queue,
        qm_metatype,
        c.c_int32,
        c.c_int32,
    ],
    "qm_queue_as_highest_priority": [
        qm_queue,
        qm_metatype,
        c.c_int32,
    ],
    "qm_queue_as_lowest_priority": [
        qm_queue,
        qm_metatype,
        c.c_int32,
    ],
    "qm_queue_add": [
        qm_queue,
        c.POINTER(qm_new_item),
        c.POINTER(c.c_uint32),
    ],
    "qm_queue_remove": [
        qm_queue,
        c.c_uint32,
    ],
    "qm_set_build_order": [
        qm_queue,
        c.POINTER(qm_metatype),
        c.c_uint32,
    ],
    "qm_queue_items": [
        qm_queue,
        c.POINTER(qm_item),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_trigger": [
        qm_engine,
        c.c_int32,
    ],
    "qm_enable_trigger": [
        qm_engine,
        c.c_int32,
        c.c_int32,
    ],
    "qm_set_planning": [
        qm_engine,
        c.c_int32,
    ],
    "qm_set_goal": [
        qm_engine,
        c.POINTER(qm_goal_item),
        c.c_uint32,
    ],
    "qm_clear_goal": [
        qm_engine,
    ],
    "qm_set_plan": [
        qm_engine,
        c.POINTER(qm_metatype),
        c.c_uint32,
    ],
    "qm_get_goal": [
        qm_engine,
        c.POINTER(qm_goal_item),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_set_limits": [
        qm_engine,
        c.POINTER(qm_limits),
    ],
    "qm_cancel": [
        qm_engine,
        c.c_int32,
    ],
    "qm_update": [
        qm_engine,
        c.c_char_p,
        c.c_uint32,
        c.POINTER(qm_output),
    ],
    "qm_poll": [
        qm_engine,
        c.POINTER(qm_output),
    ],
    "qm_get_status": [
        qm_engine,
        c.POINTER(qm_engine_status),
    ],
    "qm_record": [
        qm_engine,
        c.c_char_p,
    ],
    "qm_replay": [
        c.c_char_p,
        c.POINTER(qm_replay_report),
    ],
    "qm_arena_create": [
        c.c_int32,
        c.POINTER(qm_arena_options),
        c.POINTER(qm_arena),
    ],
    "qm_arena_add": [
        qm_arena,
        qm_metatype,
        c.c_int32,
        c.POINTER(c.c_int32),
    ],
    "qm_arena_set_bank": [
        qm_arena,
        c.c_int32,
        c.c_int32,
    ],
    "qm_arena_state": [
        qm_arena,
        c.c_char_p,
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_arena_issue": [
        qm_arena,
        c.POINTER(qm_order),
        c.POINTER(c.c_int32),
    ],
    "qm_arena_step": [
        qm_arena,
        c.POINTER(qm_order),
        c.c_uint32,
        c.c_int32,
    ],
    "qm_arena_disturb": [
        qm_arena,
        c.POINTER(qm_disturbance),
    ],
    "qm_arena_history": [
        qm_arena,
        c.POINTER(qm_history_entry),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_arena_summary": [
        qm_arena,
        qm_engine,
        c.POINTER(qm_summary),
    ],
    "qm_arena_play": [
        qm_arena,
        qm_engine,
        c.c_int32,
        c.POINTER(qm_summary),
    ],
    "qm_clock_parse": [
        c.c_char_p,
        c.POINTER(c.c_int32),
    ],
    "qm_clock_format": [
        c.c_int32,
        c.c_char_p,
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_build_order_parse": [
        c.c_char_p,
        c.POINTER(qm_metatype),
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_build_order_format": [
        c.POINTER(qm_step),
        c.c_uint32,
        c.c_char_p,
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
    "qm_chart": [
        c.POINTER(qm_chart_order),
        c.c_uint32,
        c.c_int32,
        c.c_char_p,
        c.c_uint32,
        c.POINTER(c.c_uint32),
    ],
}
