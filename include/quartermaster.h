/* Quartermaster: a production manager and build-order planner for StarCraft: Brood War bots.
 *
 * The rules of the interface:
 *
 *  - A call returns a qm_status. After a failure, qm_last_error() names the cause. A refused call
 *    changes nothing.
 *  - The caller owns all memory. No pointer is kept after a call returns, and nothing calls back.
 *  - A list or a text comes back through (items, capacity, count). *count is always the full length;
 *    if that is over capacity, the call gives QM_ERROR_SHORT_BUFFER and can be repeated with more room.
 *    The count of a text includes its final NUL. Text and paths are UTF-8.
 *  - A struct of options that is all zero means the defaults.
 *  - Handles are never reused, and 0 is none. Any thread may use any handle; calls on one take turns.
 *  - Nothing runs between calls.
 *  - Time is in frames, and supply in BWAPI's doubled units.
 *  - A state is a FlatBuffer of quartermaster/state.fbs. C programs can make one with qm_state_encode.
 *
 * On Windows, make no call from DllMain or from a static initialiser.
 * quartermaster/functions.h lists the functions for a program that loads the library at run time.
 */
#ifndef QUARTERMASTER_H
#define QUARTERMASTER_H

#include <stdint.h>

#ifndef QM_API
#define QM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses and handles ---- */

#define QM_VERSION "0.1.0"
#define QM_ABI_VERSION 1

typedef int32_t qm_status;
enum {
  QM_OK = 0,
  QM_ERROR_ARGUMENT = 1,     /* a null pointer, an unknown name, a value past its limit, bad text */
  QM_ERROR_HANDLE = 2,       /* destroyed, never made, or of another kind */
  QM_ERROR_STATE = 3,        /* the state is corrupt or makes no sense */
  QM_ERROR_SHORT_BUFFER = 4, /* *count says how much room is needed */
  QM_ERROR_FILE = 5,         /* a file cannot be read or written */
  QM_ERROR_STUCK = 6,        /* a step of a build order can never start */
  QM_ERROR_FORKED = 7,       /* the library cannot run in the child of a fork */
  QM_ERROR_UNAVAILABLE = 8,  /* from a run-time loader: the library is missing or does not match */
  QM_ERROR_INTERNAL = 9      /* a fault of ours; destroy the handle that was in use */
};

typedef uint32_t qm_handle;
typedef qm_handle qm_engine;     /* one player's production manager */
typedef qm_handle qm_queue;      /* a BuildOrderQueue on its own, or an engine, standing for its queue */
typedef qm_handle qm_strategies; /* a loaded strategy file */
typedef qm_handle qm_planner;    /* a search that can be paused */
typedef qm_handle qm_arena;      /* a headless game */

/* Room for any name, location or command, with its NUL. An explanation that is longer is cut. */
enum { QM_TEXT_SIZE = 260 };

/* The library's QM_ABI_VERSION. Use no other function if it differs from the header's. */
QM_API uint32_t qm_abi_version(void);

/* Why this thread's last failed call failed. Never null; valid until the thread's next call. */
QM_API const char *qm_last_error(void);

/* Frees a handle of any kind. Destroying 0 does nothing. */
QM_API qm_status qm_destroy(qm_handle handle);

/* The library's share of the process. */
typedef struct qm_stats {
  uint64_t handles;          /* alive now */
  uint64_t heap_bytes;       /* in use, uncollected garbage included */
  uint64_t allocations;      /* since the library was loaded, as are the rest */
  uint64_t collections;
  uint64_t pause_ns;         /* spent in the collector's pauses */
  uint64_t longest_pause_ns; /* among the last 256 collections */
} qm_stats;

/* With collect non-zero, collects garbage first. Too slow to call every frame. */
QM_API qm_status qm_get_stats(int32_t collect, qm_stats *stats);

/* ---- MetaTypes ---- */

enum { QM_ZERG = 0, QM_TERRAN = 1, QM_PROTOSS = 2, QM_UNKNOWN_RACE = 8 }; /* BWAPI's numbers */

/* A unit, tech or upgrade type: kind << 16 | BWAPI id, or 0 for none. The values are stable. */
typedef uint32_t qm_metatype;
enum { QM_KIND_UNIT = 1, QM_KIND_TECH = 2, QM_KIND_UPGRADE = 3 };
#define QM_METATYPE(kind, id) ((qm_metatype)(kind) << 16 | (qm_metatype)(id))
#define QM_METATYPE_KIND(type) ((int32_t)((type) >> 16))
#define QM_METATYPE_ID(type) ((int32_t)((type) & 0xffff))

/* Reads "Protoss_Probe", "probes" or "siege tank". The error for an unknown name gives the nearest. */
QM_API qm_status qm_metatype_from_name(const char *name, qm_metatype *type);

/* From the id of a BWAPI UnitType, TechType or UpgradeType. A sieged tank is a Siege Tank. */
QM_API qm_status qm_metatype_from_unit(int32_t id, qm_metatype *type);
QM_API qm_status qm_metatype_from_tech(int32_t id, qm_metatype *type);
QM_API qm_status qm_metatype_from_upgrade(int32_t id, qm_metatype *type);

/* Every type that a player can own. */
QM_API qm_status qm_metatypes(qm_metatype *types, uint32_t capacity, uint32_t *count);

enum {
  QM_IS_BUILDING = 1 << 0,
  QM_IS_ADDON = 1 << 1,
  QM_IS_WORKER = 1 << 2,
  QM_IS_REFINERY = 1 << 3,
  QM_IS_DEPOT = 1 << 4,
  QM_IS_DETECTOR = 1 << 5,
  QM_TWINS = 1 << 6,
  QM_NEEDS_POWER = 1 << 7,
  QM_NEEDS_CREEP = 1 << 8,
  QM_CAN_CLOAK = 1 << 9,
  QM_ALWAYS_CLOAKED = 1 << 10,
  QM_SPAWNS_LARVAE = 1 << 11,
  QM_CAN_LIFT = 1 << 12
};

typedef struct qm_facts {
  qm_metatype type;
  int32_t race;
  uint32_t traits;   /* QM_IS_BUILDING and the rest */
  int32_t max_level; /* 1 for a unit or tech; 0 for what cannot be ordered, such as a larva */
  int32_t minerals, gas, frames;
  int32_t supply_used, supply_provided; /* by one individual */
  int32_t yields;                       /* individuals from one order */
  qm_metatype source;                   /* what makes it */
  qm_metatype needs[4];                 /* what must be finished first; the rest are 0 */
  char name[48];                        /* BWAPI's: Protoss_Cybernetics_Core */
  char label[48];                       /* a player's: Cybernetics Core */
} qm_facts;

/* level is the upgrade level to price, from 1; give 1 for any other type. */
QM_API qm_status qm_metatype_facts(qm_metatype type, int32_t level, qm_facts *facts);

/* ---- States: the fields are explained in quartermaster/state.fbs ---- */

enum { QM_NO_UNIT = -1 };

enum {
  QM_UNIT_COMPLETED = 1 << 0,
  QM_UNIT_LIFTED = 1 << 1,
  QM_UNIT_UNPOWERED = 1 << 2,
  QM_UNIT_SCOUTING = 1 << 3,
  QM_UNIT_ON_MINERALS = 1 << 4,
  QM_UNIT_ON_GAS = 1 << 5,
  QM_UNIT_CONSTRUCTING = 1 << 6,
  QM_UNIT_UNAVAILABLE = 1 << 7
};

enum { QM_REFUSED_REJECTED = 1, QM_REFUSED_NO_SITE = 2, QM_REFUSED_NO_BUILDER = 3 };

typedef struct qm_unit {
  int32_t id;
  qm_metatype type, making, next;
  int32_t remaining, larva_timer, link;
  uint16_t flags;
  uint8_t queued, ammunition;
} qm_unit;

typedef struct qm_level {
  qm_metatype type;
  int32_t level;
} qm_level;

typedef struct qm_enemy {
  qm_metatype type;
  int32_t cloaked;
} qm_enemy;

typedef struct qm_base {
  int32_t depot, patches, minerals, geysers, gas;
} qm_base;

typedef struct qm_refusal {
  uint32_t order, reason;
} qm_refusal;

typedef struct qm_state {
  int32_t frame, race, minerals, gas, gathered_minerals, gathered_gas, supply_used, supply_total, latency;
  int32_t free_sites; /* -1 if unknown; 0 means that there is nowhere to expand to */
  uint32_t unit_count, level_count, enemy_count, base_count, refusal_count;
  const qm_unit *units;
  const qm_level *levels;
  const qm_enemy *enemies;
  const qm_base *bases;
  const qm_refusal *refusals;
} qm_state;

/* Writes a state as a FlatBuffer, for a host that has no FlatBuffers runtime. */
QM_API qm_status qm_state_encode(const qm_state *state, uint8_t *buffer, uint32_t capacity, uint32_t *size);

/* ---- Simulation ---- */

enum { QM_MODEL_REALISTIC = 0, QM_MODEL_CLASSIC = 1 };

/* Where a simulation or a search begins. */
typedef struct qm_start {
  int32_t race;  /* for frame 0 of a game; not read if there is a state */
  int32_t model; /* QM_MODEL_... */
  const uint8_t *state; /* a live state, or null */
  uint32_t state_size;
} qm_start;

/* Why something waits, or was repaired, retried or dropped. */
enum {
  QM_REASON_NONE = 0,
  QM_REASON_BEHIND = 1, /* an earlier item comes first */
  QM_REASON_PREREQUISITE = 2,
  QM_REASON_PRODUCER = 3,
  QM_REASON_LARVA = 4,
  QM_REASON_SUPPLY = 5,
  QM_REASON_MINERALS = 6,
  QM_REASON_GAS = 7,
  QM_REASON_BUILDER = 8,
  QM_REASON_GEYSER = 9,
  QM_REASON_UNPOWERED = 10,
  QM_REASON_UNAVAILABLE = 11, /* its producers are lifted or held back */
  QM_REASON_SUPPLY_CAP = 12,
  QM_REASON_FULL = 13,      /* each Carrier, Reaver or silo is full */
  QM_REASON_NO_PARENT = 14, /* each building that takes the add-on has one */
  QM_REASON_NO_SITE = 15,
  QM_REASON_REFUSED = 16,
  QM_REASON_UNCONFIRMED = 17, /* the order never showed in the game */
  QM_REASON_ALREADY_STARTED = 18,
  QM_REASON_OTHER_RACE = 19,
  QM_REASON_NO_INCOME = 20,
  QM_REASON_REPLACED = 21,    /* a new plan took the place of its build order */
  QM_REASON_UNREACHABLE = 22, /* no plan reaches this part of the goal */
  QM_REASON_NO_STATE = 23     /* the engine has not seen the game yet */
};

typedef struct qm_step {
  qm_metatype type;
  int32_t start, end;
  int32_t minerals, gas, supply_used, supply_total; /* just before it starts */
  int32_t wait;                                     /* QM_REASON_...: the last thing that it waited for */
  qm_metatype waits_for;
  int32_t waited; /* frames */
} qm_step;

/* Plays a build order, each step as early as it can start. steps needs room for count steps.
 * On QM_ERROR_STUCK, *played is the index of the step that can never start, and those before it are filled. */
QM_API qm_status qm_simulate(const qm_start *start, const qm_metatype *order, uint32_t count, qm_step *steps,
                             uint32_t *played);

/* ---- Search ---- */

enum {
  QM_OBJECTIVE_ECONOMY = 0,  /* the earliest finish that keeps making workers */
  QM_OBJECTIVE_FASTEST = 1,  /* the earliest finish */
  QM_OBJECTIVE_ARMY = 2,     /* the most army value at the horizon */
  QM_OBJECTIVE_ARMY_AREA = 3 /* the largest area under the army's value, up to the horizon */
};

typedef struct qm_goal_item {
  qm_metatype type;
  int32_t count;    /* a total, with what exists and what is in production; an upgrade's level */
  int32_t priority; /* higher is delivered first */
  int32_t deadline; /* a frame, or 0 for none */
} qm_goal_item;

typedef struct qm_cap {
  qm_metatype type;
  int32_t max;
} qm_cap;

typedef struct qm_limits {
  const qm_cap *caps;
  uint32_t cap_count;
  int32_t no_expansion;
  int32_t reserve_minerals, reserve_gas; /* left unspent */
} qm_limits;

typedef struct qm_request {
  qm_start start;
  qm_limits limits;
  const qm_goal_item *goal;
  const qm_metatype *opening; /* played first, unchanged, and left out of the plan */
  const qm_metatype *hint;    /* an earlier plan, for a warm start */
  const qm_metatype *units;   /* army objectives: what may be made */
  const qm_metatype *enemy;   /* army objectives: the enemy's build order from frame 0, to respond to */
  uint32_t goal_count, opening_count, hint_count, unit_count, enemy_count;
  int32_t objective; /* QM_OBJECTIVE_... */
  int32_t horizon;   /* army objectives: a frame */
  uint32_t seed;
  int32_t manage_gas; /* lets the plan count on workers leaving gas: see gas_needed */
  int32_t reorder;    /* with no goal: find the best order for exactly the steps of the hint */
} qm_request;

/* A search stops at whichever of time and work runs out first; 0 is no bound, and both 0 is 5 ms.
 * A budget of work alone gives the same plan on every platform. */
typedef struct qm_budget {
  int64_t microseconds;
  int64_t work;    /* simulated steps */
  int32_t threads; /* 0 or 1 for the caller's alone, or QM_ALL_CORES */
  int32_t unused;  /* keeps the size the same on every compiler */
} qm_budget;
enum { QM_ALL_CORES = -1 };

enum { QM_PLAN_FEASIBLE = 0, QM_PLAN_OPTIMAL = 1, QM_PLAN_INFEASIBLE = 2 };

/* How one goal item fares in a plan. */
typedef struct qm_outcome {
  qm_goal_item item;
  int32_t finish;
  int32_t late; /* frames past its deadline */
} qm_outcome;

enum { QM_MAX_PLAN = 10000, QM_MAX_GOAL = 256 }; /* this much room is always enough */

/* The caller sets the two arrays and their capacities; the library fills in the rest. */
typedef struct qm_plan {
  int64_t work;
  qm_step *steps;
  qm_outcome *outcomes; /* may be null */
  uint32_t step_capacity, outcome_capacity;
  uint32_t step_count, outcome_count;
  int32_t status; /* QM_PLAN_... */
  int32_t begin, finish;
  int32_t lower_bound; /* no plan can finish sooner */
  int32_t army_value;
  int32_t gas_needed;        /* under manage_gas, what to gather before workers leave gas; else -1 */
  uint32_t goal_steps;       /* how many steps lead up to the goal; the rest keep the economy going */
  char reason[QM_TEXT_SIZE]; /* why it is infeasible */
} qm_plan;

/* Plans in one call. budget may be null. An impossible goal is QM_OK, with QM_PLAN_INFEASIBLE. */
QM_API qm_status qm_search(const qm_request *request, const qm_budget *budget, qm_plan *plan);

/* A planner spreads a search over several calls. It has a legal plan from the start, which never
 * gets worse. *done becomes 1 once more search cannot help. Starting again reuses its memory. */
QM_API qm_status qm_planner_create(qm_planner *planner);
QM_API qm_status qm_planner_start(qm_planner planner, const qm_request *request);
QM_API qm_status qm_planner_improve(qm_planner planner, const qm_budget *budget, int32_t *done);
QM_API qm_status qm_planner_result(qm_planner planner, qm_plan *plan);

/* ---- Strategy files ---- */

/* Loads a file, or a file's text. One bad opening does not reject the rest: see qm_strategies_check. */
QM_API qm_status qm_strategies_load(const char *path, qm_strategies *strategies);
QM_API qm_status qm_strategies_parse(const char *text, uint32_t size, qm_strategies *strategies);

typedef struct qm_strategy {
  int32_t race;
  char name[QM_TEXT_SIZE];
} qm_strategy;

/* Every strategy in the file, even one with a fault, which qm_strategies_find then names. */
QM_API qm_status qm_strategies_list(qm_strategies strategies, qm_strategy *list, uint32_t capacity, uint32_t *count);

/* Looks a strategy up by name. */
QM_API qm_status qm_strategies_find(qm_strategies strategies, const char *name, qm_strategy *found);

/* The units, techs and upgrades of a strategy's opening, without its commands. */
QM_API qm_status qm_strategies_opening(qm_strategies strategies, const char *name, qm_metatype *order,
                                       uint32_t capacity, uint32_t *count);

/* Plays a strategy's opening from frame 0 as `qm simulate` does: with its commands, and any supply that it leaves to
 * the bot. On QM_ERROR_STUCK, the steps before the one that can never start are filled and counted. */
QM_API qm_status qm_strategies_simulate(qm_strategies strategies, const char *name, int32_t model, qm_step *steps,
                                        uint32_t capacity, uint32_t *count);

typedef struct qm_match {
  int32_t race;
  int32_t enemy_race; /* QM_UNKNOWN_RACE against Random */
  const char *enemy;  /* the opponent's name. Each text may be null. */
  const char *map, *map_hash;
  const char *enemy_plan; /* a key of the file's CounterStrategies, such as "Fast rush" */
  int32_t map_size;       /* the number of start locations, or 0 */
  uint32_t seed;          /* draws from a weighted mix */
} qm_match;

/* Chooses the strategy that the file gives for a match. */
QM_API qm_status qm_strategies_select(qm_strategies strategies, const qm_match *match, qm_strategy *chosen);

/* Simulates every opening, and reports its problems in the JSON lines of `qm check --json`. */
QM_API qm_status qm_strategies_check(qm_strategies strategies, int32_t model, char *json, uint32_t capacity,
                                     uint32_t *size);

/* ---- The production manager ---- */

enum {
  QM_TRIGGER_QUEUE_EMPTY = 0,
  QM_TRIGGER_SUPPLY_DEADLOCK = 1,
  QM_TRIGGER_CRITICAL_LOSS = 2,
  QM_TRIGGER_CLOAK = 3
};

/* Where a new build order comes from when a trigger fires. The old one runs until it is replaced. */
enum {
  QM_PLANNING_SEARCH = 0,       /* search for the goal of qm_set_goal, or else for the strategy's */
  QM_PLANNING_ASK_FOR_GOAL = 1, /* output QM_WANTS_GOAL, and search once the host calls qm_set_goal */
  QM_PLANNING_ASK_FOR_PLAN = 2, /* output QM_WANTS_PLAN: the host has a planner, and calls qm_set_plan */
  QM_PLANNING_OFF = 3           /* only report the trigger */
};

/* An engine reads no clock, so the same calls always give the same decisions. */
typedef struct qm_engine_options {
  int64_t work;      /* simulated steps that a search may take in one frame, */
  int64_t plan_work; /* and in all */
  int32_t model;     /* QM_MODEL_... */
  int32_t objective; /* QM_OBJECTIVE_ECONOMY or QM_OBJECTIVE_FASTEST */
  uint32_t seed;
  int32_t planning;      /* QM_PLANNING_... */
  int32_t no_learning;   /* keep the model's mining rates and travel times, whatever the states show */
  int32_t no_gas_orders; /* the host alone decides who gathers gas */
} qm_engine_options;

/* options may be null. */
QM_API qm_status qm_engine_create(int32_t race, const qm_engine_options *options, qm_engine *engine);

/* Takes a strategy's opening as the build order, and its rules as the source of goals.
 * The strategies may be destroyed afterwards. */
QM_API qm_status qm_use_strategy(qm_engine engine, qm_strategies strategies, const char *name);

/* A queue on its own keeps items in order and starts nothing. */
QM_API qm_status qm_queue_create(qm_queue *queue);

/* Adds an item, which survives replans. A blocking item that cannot start holds back all below it. */
QM_API qm_status qm_queue_item(qm_queue queue, qm_metatype type, int32_t priority, int32_t blocking);
QM_API qm_status qm_queue_as_highest_priority(qm_queue queue, qm_metatype type, int32_t blocking);
QM_API qm_status qm_queue_as_lowest_priority(qm_queue queue, qm_metatype type, int32_t blocking);

enum { QM_AT_PRIORITY = 0, QM_AT_HIGHEST = 1, QM_AT_LOWEST = 2 };

typedef struct qm_new_item {
  qm_metatype type;
  int32_t at;       /* QM_AT_... */
  int32_t priority; /* for QM_AT_PRIORITY */
  int32_t blocking;
  uint32_t tag;         /* the host's own mark, which comes back in the item's orders */
  const char *location; /* comes back as their text; may be null */
} qm_new_item;

/* The full form of the three calls above. id may be null. */
QM_API qm_status qm_queue_add(qm_queue queue, const qm_new_item *item, uint32_t *id);

/* Takes out the item with an id. */
QM_API qm_status qm_queue_remove(qm_queue queue, uint32_t id);

/* Clears the queue and inserts the list, all blocking. An empty list only clears. */
QM_API qm_status qm_set_build_order(qm_queue queue, const qm_metatype *order, uint32_t count);

typedef struct qm_item {
  uint32_t id;
  qm_metatype type; /* 0 for a command */
  int32_t priority, blocking;
  uint32_t tag;
  int32_t wait; /* QM_REASON_... */
  qm_metatype waits_for;
  int32_t expected_start;  /* a frame, or -1 if unknown */
  char text[QM_TEXT_SIZE]; /* a location or a command */
  char why[QM_TEXT_SIZE];  /* the item and its wait, in words */
} qm_item;

/* The queue, highest priority first, with why each item waits and when it should start. */
QM_API qm_status qm_queue_items(qm_queue queue, qm_item *items, uint32_t capacity, uint32_t *count);

/* Fires a trigger in the next update. */
QM_API qm_status qm_trigger(qm_engine engine, int32_t trigger);

/* Switches the engine's own detection of a trigger. All are on at first. */
QM_API qm_status qm_enable_trigger(qm_engine engine, int32_t trigger, int32_t enabled);

/* Changes the options' QM_PLANNING_... */
QM_API qm_status qm_set_planning(qm_engine engine, int32_t planning);

/* Sets the goal of later searches, in place of the strategy's. An empty goal asks for nothing. */
QM_API qm_status qm_set_goal(qm_engine engine, const qm_goal_item *goal, uint32_t count);

/* Hands the choice of goal back to the strategy. */
QM_API qm_status qm_clear_goal(qm_engine engine);

/* Replaces the build order as a search does: items that were queued one by one stay. */
QM_API qm_status qm_set_plan(qm_engine engine, const qm_metatype *plan, uint32_t count);

/* The goal of the latest search. */
QM_API qm_status qm_get_goal(qm_engine engine, qm_goal_item *goal, uint32_t capacity, uint32_t *count);

/* Sets the limits of later searches. */
QM_API qm_status qm_set_limits(qm_engine engine, const qm_limits *limits);

/* Cancels what a unit is building, morphing, training or researching, in the next update. */
QM_API qm_status qm_cancel(qm_engine engine, int32_t unit);

enum {
  QM_ORDER_TRAIN = 1,        /* unit trains type, ammunition included */
  QM_ORDER_MORPH = 2,        /* unit, a larva, unit or building, morphs into type */
  QM_ORDER_MERGE = 3,        /* unit and partner merge into type */
  QM_ORDER_ADDON = 4,        /* unit builds the add-on type */
  QM_ORDER_RESEARCH = 5,     /* unit researches the tech type */
  QM_ORDER_UPGRADE = 6,      /* unit starts the next level of type */
  QM_ORDER_BUILD = 7,        /* a worker of the host's choice builds type, on a site of its choice */
  QM_ORDER_PREPARE = 8,      /* send a builder to a site; a BUILD or RELEASE with the same id follows */
  QM_ORDER_RELEASE = 9,      /* the order with this id is withdrawn: its builder goes back to work */
  QM_ORDER_CANCEL = 10,      /* unit cancels its construction, morph, training or research */
  QM_ORDER_RESUME = 11,      /* an SCV takes up the abandoned construction of unit */
  QM_ORDER_GAS_WORKERS = 12, /* keep count workers on gas from now on */
  QM_ORDER_COMMAND = 13      /* text is a command from the strategy file, for the host to carry out */
};

/* One thing for the host to do now. If it fails, put its id in the next state's refusals. */
typedef struct qm_order {
  uint32_t id;
  int32_t kind; /* QM_ORDER_... */
  qm_metatype type;
  int32_t unit, partner; /* unit ids, or QM_NO_UNIT */
  int32_t count;
  int32_t start_frame; /* when a prepared building should start */
  uint32_t tag;
  char text[QM_TEXT_SIZE]; /* a building's location, such as "natural", or a command */
} qm_order;

enum {
  QM_EVENT_TRIGGER = 1,  /* trigger fired */
  QM_EVENT_PLAN = 2,     /* a new plan is in the queue, after trigger */
  QM_EVENT_STARTED = 3,  /* the state shows that an order has started */
  QM_EVENT_RETRY = 4,    /* an order failed or timed out, and its item is back in the queue */
  QM_EVENT_REPAIRED = 5, /* what an item lacked has been queued before it */
  QM_EVENT_DROPPED = 6,  /* an item, or a part of the goal, has been given up */
  QM_EVENT_RECORDING_FAILED = 100 /* the recording cannot be written, and has stopped */
};

/* Something that the engine noticed or decided. The host need not act on it. */
typedef struct qm_event {
  int32_t kind; /* QM_EVENT_... */
  int32_t frame;
  int32_t trigger; /* QM_TRIGGER_... */
  qm_metatype type;
  int32_t reason;            /* QM_REASON_... */
  qm_metatype about;         /* the type that the reason concerns */
  uint32_t item, order, tag; /* the ids of its item and its order, and the item's tag */
  char text[QM_TEXT_SIZE];   /* the event in words */
} qm_event;

enum { QM_WANTS_NOTHING = 0, QM_WANTS_GOAL = 1, QM_WANTS_PLAN = 2 };

/* The caller sets the two arrays and their capacities; the library fills in the rest. */
typedef struct qm_output {
  qm_order *orders;
  qm_event *events; /* null discards the events */
  uint32_t order_capacity, event_capacity;
  uint32_t order_count, event_count;
  uint32_t more; /* orders and events that did not fit: they come next, from qm_poll or qm_update */
  int32_t reserved_minerals, reserved_gas; /* held for orders that have not yet started */
  uint32_t queue_length;
  int32_t searching;
  int32_t wants; /* QM_WANTS_...: see QM_PLANNING_... */
} qm_output;

/* Plays one frame: the only call that an ordinary frame needs. Frames may be skipped, but not run backwards. */
QM_API qm_status qm_update(qm_engine engine, const uint8_t *state, uint32_t size, qm_output *output);

/* Hands over what did not fit in the last output, without playing a frame. */
QM_API qm_status qm_poll(qm_engine engine, qm_output *output);

typedef struct qm_engine_status {
  int64_t work;  /* done by the latest search, which the next four fields describe */
  int32_t searching;
  int32_t plan_status; /* QM_PLAN_... */
  int32_t plan_begin, plan_finish;
  int32_t frame; /* of the last update, or -1 */
  uint32_t queue_length;
  int32_t reserved_minerals, reserved_gas;
} qm_engine_status;

QM_API qm_status qm_get_status(qm_engine engine, qm_engine_status *status);

/* ---- Recording ---- */

/* Writes all of an engine's calls, those already made included, to a file. Call it before the first update. */
QM_API qm_status qm_record(qm_engine engine, const char *path);

typedef struct qm_replay_report {
  uint32_t frames, orders, events; /* reproduced */
  int32_t last_frame;
  int32_t truncated;             /* the file was cut short, and was replayed as far as it goes */
  char difference[QM_TEXT_SIZE]; /* the first decision that differs from the recorded one, or empty */
} qm_replay_report;

/* Makes a recording's calls again, and compares every decision. */
QM_API qm_status qm_replay(const char *path, qm_replay_report *report);

/* ---- The arena: a headless game to try a bot in ---- */

typedef struct qm_arena_options {
  int32_t latency;         /* frames from a command to its effect */
  int32_t no_compensation; /* as BWAPI with latency compensation off */
  int32_t mining_percent;  /* speed of mining, from 25 to 400 */
  int32_t travel_percent;  /* length of builders' walks, from 1 to 1000 */
  int32_t no_scout;        /* otherwise a worker is away for part of the opening */
  int32_t rough;           /* random deaths, refusals, blocked sites and power cuts */
  uint32_t seed;           /* for rough */
} qm_arena_options;

/* options may be null. */
QM_API qm_status qm_arena_create(int32_t race, const qm_arena_options *options, qm_arena *arena);

/* Set up a position: add finished units, buildings or research, and set the bank. last_unit may be null. */
QM_API qm_status qm_arena_add(qm_arena arena, qm_metatype type, int32_t count, int32_t *last_unit);
QM_API qm_status qm_arena_set_bank(qm_arena arena, int32_t minerals, int32_t gas);

/* The present frame, as a FlatBuffer. */
QM_API qm_status qm_arena_state(qm_arena arena, uint8_t *buffer, uint32_t capacity, uint32_t *size);

/* Gives one order. If the game refuses it, *accepted is 0, qm_last_error() says why, and the next frame's
 * state has the refusal. A unit above 0 names the builder for BUILD and PREPARE, and a partner for RESUME. */
QM_API qm_status qm_arena_issue(qm_arena arena, const qm_order *order, int32_t *accepted);

/* Gives the orders, and then plays some frames. */
QM_API qm_status qm_arena_step(qm_arena arena, const qm_order *orders, uint32_t count, int32_t frames);

enum {
  QM_DISTURB_KILL = 1,          /* a unit dies */
  QM_DISTURB_CLOAKED_ENEMY = 2, /* an enemy of the type comes into sight */
  QM_DISTURB_VISIBLE_ENEMY = 3,
  QM_DISTURB_LIFT = 4,
  QM_DISTURB_LAND = 5,
  QM_DISTURB_CUT_POWER = 6,
  QM_DISTURB_BLOCK_SITES = 7,   /* there is nowhere to build */
  QM_DISTURB_FIRE = 8,          /* a unit spends its ammunition */
  QM_DISTURB_REFUSE_ORDERS = 9, /* orders are refused */
  QM_DISTURB_DROP_COMMANDS = 10 /* orders are accepted, and then lost */
};

typedef struct qm_disturbance {
  int32_t kind;     /* QM_DISTURB_... */
  qm_metatype type; /* the oldest unit of this type suffers it, */
  int32_t unit;     /* or the one with this id, if that is above 0 */
  int32_t frames;   /* how long it lasts; 0 is for good */
  int32_t at;       /* the frame at which it happens; one that has come means now */
} qm_disturbance;

QM_API qm_status qm_arena_disturb(qm_arena arena, const qm_disturbance *disturbance);

enum { QM_HISTORY_STARTED = 1, QM_HISTORY_FINISHED = 2, QM_HISTORY_CANCELLED = 3, QM_HISTORY_DIED = 4 };

typedef struct qm_history_entry {
  int32_t frame;
  int32_t kind; /* QM_HISTORY_... */
  qm_metatype type;
  int32_t unit;
  uint32_t order;
} qm_history_entry;

/* All that has happened, earliest first. */
QM_API qm_status qm_arena_history(qm_arena arena, qm_history_entry *history, uint32_t capacity, uint32_t *count);

typedef struct qm_summary {
  int32_t frame, minerals, gas, supply_used, supply_total;
  int32_t workers, army_value;
  int32_t supply_blocked_frames;
  int32_t jammed;         /* production has stood still while something could have started */
  char jam[QM_TEXT_SIZE]; /* when, and on what */
} qm_summary;

/* How the game stands. To watch for jams, call it with the engine that plays, after giving its orders and at
 * least every 100 frames. Otherwise engine may be 0. */
QM_API qm_status qm_arena_summary(qm_arena arena, qm_engine engine, qm_summary *summary);

/* Lets an engine play some frames of an arena's game. Its orders are carried out, and its events wait for qm_poll. */
QM_API qm_status qm_arena_play(qm_arena arena, qm_engine engine, int32_t frames, qm_summary *summary);

/* ---- Build orders as text and as charts ---- */

/* Between frames and the game's clock, such as "6:05". */
QM_API qm_status qm_clock_parse(const char *text, int32_t *frame);
QM_API qm_status qm_clock_format(int32_t frame, char *text, uint32_t capacity, uint32_t *size);

/* Reads a build order as players write one, such as "8 pylon, 10 gateway". */
QM_API qm_status qm_build_order_parse(const char *text, qm_metatype *order, uint32_t capacity, uint32_t *count);

/* Writes steps as players do: supply, clock and item. */
QM_API qm_status qm_build_order_format(const qm_step *steps, uint32_t count, char *text, uint32_t capacity,
                                       uint32_t *size);

typedef struct qm_chart_order {
  const char *title; /* may be null */
  qm_start start;
  const qm_metatype *order;
  uint32_t count;
  const qm_step *steps; /* if not null, count steps that already have their times, to draw in place of order */
} qm_chart_order;

enum { QM_CHART_SVG = 0, QM_CHART_HTML = 1 };

/* Draws one build order, or two side by side, as a self-contained document. */
QM_API qm_status qm_chart(const qm_chart_order *orders, uint32_t count, int32_t format, char *document,
                          uint32_t capacity, uint32_t *size);

#ifdef __cplusplus
}
#endif

#endif
