"""The production manager and its queue."""

from __future__ import annotations

import os
import threading
from dataclasses import dataclass

from . import _abi as abi
from ._library import FilePath, array, decode, encode, int32, lib, make, read_list
from .enums import Model, Objective, Planning, Race, Status, Trigger
from .goals import Goal, GoalItem, Limits, c_goal, c_limits, read_item
from .orders import Event, Order, read_event, read_order
from .queue import BuildOrderQueue
from .state import State
from .strategies import Strategy
from .timeline import BuildOrder, codes_of


@dataclass(frozen=True)
class Update:
    """The result of one frame."""

    orders: list[Order]
    events: list[Event]
    wants_goal: bool
    """Under "ask_for_goal", answer with `set_goal`."""
    wants_plan: bool
    """Under "ask_for_plan", answer with `set_plan`."""


@dataclass(frozen=True)
class ManagerStatus:
    """The money held for orders that have not started, and how the latest search stands."""

    reserved_minerals: int
    reserved_gas: int
    searching: bool
    plan_status: Status
    plan_begin: int
    plan_finish: int
    work: int


@dataclass(frozen=True)
class Replay:
    """How much of a recording was reproduced, and the first decision that differed, if any."""

    frames: int
    orders: int
    events: int
    truncated: bool
    difference: str


class ProductionManager(BuildOrderQueue):
    """One player's queue and production: give it a State each frame, and carry out its orders.

    It reads no clock, so the same calls always give the same decisions.

    Args:
        work, plan_work: The simulated steps that a search may take in one frame, and in all; 0 for the usual.
        planning: Where a new build order comes from when a trigger fires.
        learn: Whether to fit the model's mining rates and travel times to what the states show.
        manage_gas: Whether to give orders on how many workers gather gas.
    """

    def __init__(
        self,
        race: Race | str,
        *,
        work: int = 0,
        plan_work: int = 0,
        model: Model | str = Model.REALISTIC,
        objective: Objective | str = Objective.ECONOMY,
        planning: Planning | str = Planning.SEARCH,
        learn: bool = True,
        manage_gas: bool = True,
        seed: int = 0,
    ) -> None:
        self.race = Race(race)
        options = make(
            abi.qm_engine_options,
            work=work,
            plan_work=plan_work,
            model=Model(model).code,
            objective=Objective(objective).code,
            planning=Planning(planning).code,
            no_learning=not learn,
            no_gas_orders=not manage_gas,
            seed=seed,
        )
        orders, events = (abi.qm_order * 32)(), (abi.qm_event * 32)()
        self._output = abi.qm_output(orders, events, len(orders), len(events))
        self._output_lock = threading.Lock()
        self._open(lib.qm_engine_create, self.race.code, options)

    def update(self, state: State) -> Update:
        """Plays one frame. Frames may be skipped, but not run backwards."""
        buffer = state._buffer
        with self._output_lock:
            lib.qm_update(self._handle, buffer, len(buffer), self._output)
            return self._drain()

    def _poll(self) -> Update:
        with self._output_lock:
            lib.qm_poll(self._handle, self._output)
            return self._drain()

    def _drain(self) -> Update:
        output = self._output
        update = Update([], [], output.wants == abi.QM_WANTS_GOAL, output.wants == abi.QM_WANTS_PLAN)
        while True:
            update.orders.extend(map(read_order, output.orders[: output.order_count]))
            update.events.extend(map(read_event, output.events[: output.event_count]))
            if not output.more:
                return update
            lib.qm_poll(self._handle, output)

    def use_strategy(self, strategy: Strategy) -> None:
        """Takes a strategy's opening as the build order, and its rules as the source of goals."""
        lib.qm_use_strategy(self._handle, strategy._file._handle, encode(strategy.name))

    def cancel(self, unit: int) -> None:
        """Cancels what the unit with this id is building, morphing, training or researching."""
        lib.qm_cancel(self._handle, int32(unit, "unit"))

    def set_goal(self, goal: Goal | None) -> None:
        """Sets the goal of later searches. None hands the choice back to the strategy."""
        if goal is None:
            lib.qm_clear_goal(self._handle)
        else:
            lib.qm_set_goal(self._handle, *c_goal(goal))

    def set_plan(self, plan: BuildOrder) -> None:
        """Replaces the build order as a search does: items that were queued one by one stay."""
        codes = codes_of(plan)
        lib.qm_set_plan(self._handle, array(abi.qm_metatype, codes), len(codes))

    @property
    def goal(self) -> list[GoalItem]:
        """The goal of the latest search."""
        return [read_item(item) for item in read_list(abi.qm_goal_item, lib.qm_get_goal, self._handle)]

    def set_limits(self, limits: Limits) -> None:
        """Sets the limits of later searches."""
        lib.qm_set_limits(self._handle, c_limits(limits))

    def trigger(self, trigger: Trigger | str) -> None:
        """Fires a trigger in the next update."""
        lib.qm_trigger(self._handle, Trigger(trigger).code)

    def enable_trigger(self, trigger: Trigger | str, enabled: bool = True) -> None:
        """Switches the manager's own detection of a trigger. All are on at first."""
        lib.qm_enable_trigger(self._handle, Trigger(trigger).code, bool(enabled))

    def set_planning(self, planning: Planning | str) -> None:
        """Changes where new build orders come from."""
        lib.qm_set_planning(self._handle, Planning(planning).code)

    @property
    def status(self) -> ManagerStatus:
        status = abi.qm_engine_status()
        lib.qm_get_status(self._handle, status)
        return ManagerStatus(
            status.reserved_minerals,
            status.reserved_gas,
            bool(status.searching),
            Status.from_code(status.plan_status),
            status.plan_begin,
            status.plan_finish,
            status.work,
        )

    def record(self, path: FilePath) -> None:
        """Writes every call to a file, for `replay`. Call it before the first update, and close the manager."""
        lib.qm_record(self._handle, encode(os.fspath(path)))


def replay(path: FilePath) -> Replay:
    """Makes a recording's calls again, and compares every decision."""
    report = abi.qm_replay_report()
    lib.qm_replay(encode(os.fspath(path)), report)
    return Replay(report.frames, report.orders, report.events, bool(report.truncated), decode(report.difference))
