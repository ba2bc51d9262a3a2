package main

// #include "capi.h"
import "C"

import (
	"quartermaster/core/arena"
	"quartermaster/core/game"
	"quartermaster/core/production"
	"quartermaster/core/queue"
	"quartermaster/core/search"
	"quartermaster/core/sim"
)

// These values cross the interface as they are. If Go's are ever renumbered, a key below becomes a
// second false, and the library no longer compiles.
var _ = []map[bool]int{
	{false: 0, C.QM_ZERG == game.Zerg && C.QM_TERRAN == game.Terran && C.QM_PROTOSS == game.Protoss: 0},
	{false: 0, C.QM_KIND_UNIT == game.UnitKind && C.QM_KIND_TECH == game.Tech && C.QM_KIND_UPGRADE == game.Upgrade: 0},
	{false: 0, C.QM_IS_BUILDING == game.IsBuilding && C.QM_IS_ADDON == game.IsAddon && C.QM_IS_WORKER == game.IsWorker &&
		C.QM_IS_REFINERY == game.IsRefinery && C.QM_IS_DEPOT == game.IsDepot && C.QM_IS_DETECTOR == game.IsDetector &&
		C.QM_TWINS == game.Twins && C.QM_NEEDS_POWER == game.NeedsPower && C.QM_NEEDS_CREEP == game.NeedsCreep &&
		C.QM_CAN_CLOAK == game.CanCloak && C.QM_ALWAYS_CLOAKED == game.AlwaysCloaked &&
		C.QM_SPAWNS_LARVAE == game.SpawnsLarvae && C.QM_CAN_LIFT == game.CanLift: 0},
	{false: 0, C.QM_UNIT_COMPLETED == game.Completed && C.QM_UNIT_LIFTED == game.Lifted && C.QM_UNIT_UNPOWERED == game.Unpowered &&
		C.QM_UNIT_SCOUTING == game.Scouting && C.QM_UNIT_ON_MINERALS == game.OnMinerals && C.QM_UNIT_ON_GAS == game.OnGas &&
		C.QM_UNIT_CONSTRUCTING == game.Constructing && C.QM_UNIT_UNAVAILABLE == game.Unavailable: 0},
	{false: 0, C.QM_REFUSED_REJECTED == game.Rejected && C.QM_REFUSED_NO_SITE == game.NoSite &&
		C.QM_REFUSED_NO_BUILDER == game.NoBuilder: 0},
	{false: 0, C.QM_ORDER_TRAIN == game.OrderTrain && C.QM_ORDER_MORPH == game.OrderMorph && C.QM_ORDER_MERGE == game.OrderMerge &&
		C.QM_ORDER_ADDON == game.OrderAddon && C.QM_ORDER_RESEARCH == game.OrderResearch &&
		C.QM_ORDER_UPGRADE == game.OrderUpgrade && C.QM_ORDER_BUILD == game.OrderBuild &&
		C.QM_ORDER_PREPARE == game.OrderPrepare && C.QM_ORDER_RELEASE == game.OrderRelease &&
		C.QM_ORDER_CANCEL == game.OrderCancel && C.QM_ORDER_RESUME == game.OrderResume &&
		C.QM_ORDER_GAS_WORKERS == game.OrderGasWorkers && C.QM_ORDER_COMMAND == game.OrderCommand: 0},
	{false: 0, C.QM_OBJECTIVE_ECONOMY == search.Economy && C.QM_OBJECTIVE_FASTEST == search.Fastest &&
		C.QM_OBJECTIVE_ARMY == search.Army && C.QM_OBJECTIVE_ARMY_AREA == search.ArmyArea: 0},
	{false: 0, C.QM_PLAN_FEASIBLE == search.Feasible && C.QM_PLAN_OPTIMAL == search.Optimal &&
		C.QM_PLAN_INFEASIBLE == search.Infeasible: 0},
	{false: 0, C.QM_REASON_NONE == production.Ready && C.QM_REASON_BEHIND == production.Behind &&
		C.QM_REASON_PREREQUISITE == production.Prerequisite && C.QM_REASON_PRODUCER == production.Producer &&
		C.QM_REASON_LARVA == production.Larva && C.QM_REASON_SUPPLY == production.Supply &&
		C.QM_REASON_MINERALS == production.Minerals && C.QM_REASON_GAS == production.Gas &&
		C.QM_REASON_BUILDER == production.Builder && C.QM_REASON_GEYSER == production.Geyser &&
		C.QM_REASON_UNPOWERED == production.Unpowered && C.QM_REASON_UNAVAILABLE == production.Unavailable &&
		C.QM_REASON_SUPPLY_CAP == production.SupplyCap && C.QM_REASON_FULL == production.Full &&
		C.QM_REASON_NO_PARENT == production.NoParent && C.QM_REASON_NO_SITE == production.NoSite &&
		C.QM_REASON_REFUSED == production.Refused && C.QM_REASON_UNCONFIRMED == production.Unconfirmed &&
		C.QM_REASON_ALREADY_STARTED == production.AlreadyStarted && C.QM_REASON_OTHER_RACE == production.OtherRace &&
		C.QM_REASON_NO_INCOME == production.NoIncome && C.QM_REASON_REPLACED == production.Replaced &&
		C.QM_REASON_UNREACHABLE == production.Unreachable && C.QM_REASON_NO_STATE == production.NoState: 0},
	{false: 0, C.QM_TRIGGER_QUEUE_EMPTY == production.QueueEmpty && C.QM_TRIGGER_SUPPLY_DEADLOCK == production.SupplyDeadlock &&
		C.QM_TRIGGER_CRITICAL_LOSS == production.CriticalLoss && C.QM_TRIGGER_CLOAK == production.Cloak: 0},
	{false: 0, C.QM_PLANNING_SEARCH == production.Search && C.QM_PLANNING_ASK_FOR_GOAL == production.AskForGoal &&
		C.QM_PLANNING_ASK_FOR_PLAN == production.AskForPlan && C.QM_PLANNING_OFF == production.NoPlanning: 0},
	{false: 0, C.QM_WANTS_NOTHING == production.WantsNothing && C.QM_WANTS_GOAL == production.WantsGoal &&
		C.QM_WANTS_PLAN == production.WantsPlan: 0},
	{false: 0, C.QM_EVENT_TRIGGER == production.EventTrigger && C.QM_EVENT_PLAN == production.EventReplan &&
		C.QM_EVENT_STARTED == production.EventStart && C.QM_EVENT_RETRY == production.EventRetry &&
		C.QM_EVENT_REPAIRED == production.EventRepair && C.QM_EVENT_DROPPED == production.EventDrop: 0},
	{false: 0, C.QM_HISTORY_STARTED == arena.Started && C.QM_HISTORY_FINISHED == arena.Finished &&
		C.QM_HISTORY_CANCELLED == arena.Cancelled && C.QM_HISTORY_DIED == arena.Died: 0},
	{false: 0, C.QM_TEXT_SIZE > queue.MaxText && C.QM_MAX_GOAL >= search.MaxGoalItems && C.QM_MAX_PLAN >= sim.MaxSteps: 0},
}
