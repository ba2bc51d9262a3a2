"""The search for build orders."""

from __future__ import annotations

import ctypes
import math
import os
import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import KW_ONLY, dataclass
from typing import Any

from . import _abi as abi
from ._library import Handle, array, decode, int32, lib, make
from .enums import Model, Objective, Status
from .errors import InputError
from .gametime import Time, frames
from .goals import Goal, GoalItem, Limits, c_goal, c_limits, read_item
from .metatype import from_code
from .timeline import BuildOrder, Start, Timeline, c_start, c_steps, codes_of, simulate

# A longer search is made in slices, since Python hears Ctrl-C only between calls.
_SLICE_SECONDS = 0.05
_SLICE_WORK = 500_000
_LONGEST_CALL_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Request:
    """A planning problem, for `plan_many` or a `Planner`. `plan` explains the fields."""

    start: Start
    goal: Goal = ()
    _: KW_ONLY
    objective: Objective | str = Objective.ECONOMY
    model: Model | str = Model.REALISTIC
    opening: BuildOrder = ()
    hint: BuildOrder = ()
    limits: Limits | None = None
    horizon: Time = 0
    units: BuildOrder = ()
    enemy: BuildOrder = ()
    manage_gas: bool = False
    seed: int = 0


@dataclass(frozen=True)
class Outcome:
    """When a plan delivers one item of its goal, and how many frames past its deadline that is."""

    item: GoalItem
    finish: int
    late: int


class Plan(Timeline):
    """The answer to a search. Its steps leave out the request's opening, which its text and chart show."""

    status: Status
    reason: str
    """Why the goal is infeasible."""
    lower_bound: int
    """No plan can finish sooner."""
    army_value: int
    gas_needed: int | None
    """Under manage_gas, the gas to gather before workers leave it."""
    goal_steps: int
    """How many steps lead up to the goal; the rest keep the economy going."""
    work: int
    """The simulated steps that the search took."""

    def __init__(self, problem: _Problem, found: abi.qm_plan) -> None:
        steps = ctypes.string_at(found.steps, found.step_count * ctypes.sizeof(abi.qm_step))
        super().__init__(problem.start, problem.model, steps)
        self._opening, self._finish = problem.opening, int(found.finish)
        self._outcomes = ctypes.string_at(found.outcomes, found.outcome_count * ctypes.sizeof(abi.qm_outcome))
        self.status, self.reason = Status.from_code(found.status), decode(found.reason)
        self.lower_bound, self.army_value, self.work = found.lower_bound, found.army_value, found.work
        self.goal_steps = found.goal_steps
        self.gas_needed = found.gas_needed if found.gas_needed >= 0 else None

    @property
    def finish(self) -> int:
        """The frame at which the goal is met. It means nothing if the plan is infeasible."""
        return self._finish

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        count = len(self._outcomes) // ctypes.sizeof(abi.qm_outcome)
        outcomes = (abi.qm_outcome * count).from_buffer_copy(self._outcomes)
        return tuple(Outcome(read_item(each.item), each.finish, each.late) for each in outcomes)

    def _shown_steps(self) -> Any:
        opening = simulate(self._start, map(from_code, self._opening), model=self._model)
        return c_steps(opening._steps + self._steps)

    def __str__(self) -> str:
        return f"infeasible: {self.reason}" if self.status is Status.INFEASIBLE else super().__str__()

    def __repr__(self) -> str:
        if self.status is Status.INFEASIBLE:
            return f"<Plan: {self}>"
        return f"<Plan: {self.status}, {len(self._c_steps())} steps, finish {self.finish}>"


class _Problem:
    """A request in the library's terms, with what a Plan needs of it."""

    def __init__(self, request: Request) -> None:
        self.start, self.model, self.opening = request.start, Model(request.model), codes_of(request.opening)
        self.c = c = make(abi.qm_request, seed=request.seed, manage_gas=bool(request.manage_gas))
        c.start = c_start(self.start, self.model)
        c.goal, c.goal_count = c_goal(request.goal)
        c.objective, c.horizon = Objective(request.objective).code, frames(request.horizon)
        if request.limits:
            c.limits = c_limits(request.limits)
        for field, count, codes in (
            ("opening", "opening_count", self.opening),
            ("hint", "hint_count", codes_of(request.hint)),
            ("units", "unit_count", codes_of(request.units)),
            ("enemy", "enemy_count", codes_of(request.enemy)),
        ):
            if codes:
                setattr(c, field, array(abi.qm_metatype, codes))
                setattr(c, count, len(codes))


class _Room(threading.local):
    """Each thread's room for the longest plan."""

    def __init__(self) -> None:
        steps, outcomes = (abi.qm_step * abi.QM_MAX_PLAN)(), (abi.qm_outcome * abi.QM_MAX_GOAL)()
        self.plan = abi.qm_plan(
            steps=steps, step_capacity=len(steps), outcomes=outcomes, outcome_capacity=len(outcomes)
        )


_room = _Room()


class Planner(Handle):
    """A search that can be paused. It has a legal plan from the start, which never gets worse."""

    def __init__(self, request: Request) -> None:
        self._problem = _Problem(request)
        self._open(lib.qm_planner_create)
        lib.qm_planner_start(self._handle, self._problem.c)

    @property
    def plan(self) -> Plan:
        """The best plan so far, also after Ctrl-C."""
        lib.qm_planner_result(self._handle, _room.plan)
        return Plan(self._problem, _room.plan)

    def improve(self, seconds: float | None = None, *, work: int | None = None, threads: int | None = 1) -> bool:
        """Searches on, within a budget as for `plan`. Returns whether more search cannot help."""
        _check_budget(seconds, work, threads)
        return self._improve(seconds, work, threads, threading.Event())

    def _improve(self, seconds: float | None, work: int | None, threads: int | None, stop: threading.Event) -> bool:
        done = ctypes.c_int32()
        if _is_short(seconds, work):
            lib.qm_planner_improve(self._handle, _c_budget(seconds, work, threads), done)
            return bool(done)
        deadline = time.monotonic() + (seconds or math.inf)
        work_left = work or math.inf
        while not done and not stop.is_set() and work_left > 0 and (time_left := deadline - time.monotonic()) > 0:
            # A slice of work is cut only by the deadline, so that all of it is known to be done.
            time_slice = min(time_left, _LONGEST_CALL_SECONDS if work else _SLICE_SECONDS) if seconds else None
            work_slice = math.ceil(min(work_left, _SLICE_WORK)) if work else None
            lib.qm_planner_improve(self._handle, _c_budget(time_slice, work_slice, threads), done)
            work_left -= work_slice or 0
        return bool(done)


def plan(
    start: Start,
    goal: Goal = (),
    *,
    seconds: float | None = None,
    work: int | None = None,
    threads: int | None = 1,
    objective: Objective | str = Objective.ECONOMY,
    model: Model | str = Model.REALISTIC,
    opening: BuildOrder = (),
    hint: BuildOrder = (),
    limits: Limits | None = None,
    horizon: Time = 0,
    units: BuildOrder = (),
    enemy: BuildOrder = (),
    manage_gas: bool = False,
    seed: int = 0,
) -> Plan:
    """Finds a build order, as in `plan("Protoss", {"Dragoon": 12})`.

    An impossible goal gives a plan whose status is infeasible, with its reason. Ctrl-C stops the search.

    Args:
        start: A race, or a live State.
        goal: Totals by type, or a list of GoalItem for priorities and deadlines.
        seconds, work: The search ends at whichever runs out first; with neither, after 5 ms.
            Work counts simulated steps, and alone gives the same plan on every machine.
        threads: How many cores to search on; None for all.
        objective: "economy" keeps making workers, "fastest" does not; "army" and "army_area" need no goal.
        model: "realistic" or "classic".
        opening: Played first and unchanged.
        hint: An earlier plan, or its order, to start from.
        limits: Caps, reserves, and whether to expand.
        horizon, units, enemy: For the army objectives: when to stop, what may be made, and the
            build order to respond to.
        manage_gas: Lets the plan count on workers leaving gas; see Plan.gas_needed.
        seed: Varies the search.
    """
    _check_budget(seconds, work, threads)
    request = Request(
        start,
        goal,
        objective=objective,
        model=model,
        opening=opening,
        hint=hint,
        limits=limits,
        horizon=horizon,
        units=units,
        enemy=enemy,
        manage_gas=manage_gas,
        seed=seed,
    )
    return _search(request, seconds, work, threads)


def plan_many(
    requests: Iterable[Request], *, seconds: float | None = None, work: int | None = None, threads: int | None = None
) -> list[Plan]:
    """Plans for each request, in order, on all cores or on some threads. The budget is for each."""
    _check_budget(seconds, work, threads)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    stop = threading.Event()
    pool = ThreadPoolExecutor(threads or cores)
    try:
        searches = [pool.submit(_search, request, seconds, work, 1, stop) for request in requests]
        return [_await(search) for search in searches]
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _await(search: Future[Plan]) -> Plan:
    # One long wait would miss a Ctrl-C that reached another thread, and on Windows any.
    while not search.done():
        wait([search], _SLICE_SECONDS)
    return search.result()


def _search(
    request: Request, seconds: float | None, work: int | None, threads: int | None, stop: threading.Event | None = None
) -> Plan:
    if _is_short(seconds, work):
        problem = _Problem(request)
        lib.qm_search(problem.c, _c_budget(seconds, work, threads), _room.plan)
        return Plan(problem, _room.plan)
    with Planner(request) as planner:
        planner._improve(seconds, work, threads, stop or threading.Event())
        return planner.plan


def _check_budget(seconds: float | None, work: int | None, threads: int | None) -> None:
    for name, amount in ("seconds", seconds), ("work", work), ("threads", threads):
        if amount is not None and not amount > 0:
            raise InputError(f"{name} must be more than 0, not {amount}")


def _is_short(seconds: float | None, work: int | None) -> bool:
    return seconds <= _SLICE_SECONDS if seconds else (work or 0) <= _SLICE_WORK


def _c_budget(seconds: float | None, work: int | None, threads: int | None) -> abi.qm_budget:
    cores = int32(threads, "threads") if threads else abi.QM_ALL_CORES
    return abi.qm_budget(math.ceil((seconds or 0) * 1e6), math.ceil(min(work or 0, 2**62)), cores)
