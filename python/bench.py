"""Times each feature through Python, and fails if Python adds 100 µs to a plan call."""

import ctypes
import sys
import time
from collections.abc import Callable

import quartermaster as qm
from quartermaster import _abi as abi
from quartermaster._library import lib

GOAL = {"Dragoon": 12}
MOST_ADDED_MICROSECONDS = 100
FILE = '{"Strategy": {"Strategies": {"Gate": {"Race": "Protoss", "OpeningBuildOrder": ["4 x Probe", "Pylon"]}}}}'


def microseconds(*calls: Callable[[], object], seconds: float = 0.3) -> list[float]:
    """The median time of each call. They take turns, so that a busy machine slows all alike."""
    times: list[list[float]] = [[] for _ in calls]
    end = time.perf_counter() + seconds
    while time.perf_counter() < end or len(times[0]) < 3:
        for call, taken in zip(calls, times, strict=True):
            began = time.perf_counter()
            call()
            taken.append(time.perf_counter() - began)
    return [sorted(taken)[len(taken) // 2] * 1e6 for taken in times]


def added_to_a_plan() -> float:
    """Compares `plan` with the same search through structs that are filled beforehand."""
    goal = abi.qm_goal_item(qm.MetaType("Dragoon").code, GOAL["Dragoon"])
    request = abi.qm_request(start=abi.qm_start(abi.QM_PROTOSS), goal=ctypes.pointer(goal), goal_count=1)
    budget, found = abi.qm_budget(work=1000), abi.qm_plan(steps=(abi.qm_step * 256)(), step_capacity=256)
    whole, bare = microseconds(
        lambda: qm.plan("Protoss", GOAL, work=1000), lambda: lib.qm_search(request, budget, found), seconds=2
    )
    return whole - bare


def features() -> dict[str, Callable[[], object]]:
    plan = qm.plan("Protoss", GOAL, work=100_000)
    order, text, strategies = plan.order, str(plan), qm.Strategies.parse(FILE)
    arena, manager, queue = qm.Arena("Protoss"), qm.ProductionManager("Protoss"), qm.BuildOrderQueue()
    manager.set_goal(GOAL)
    state = arena.play(manager, "4:00").state
    requests = [qm.Request("Protoss", GOAL, seed=seed) for seed in range(16)]
    return {
        "MetaType by name": lambda: qm.MetaType("Dragoon"),
        "plan, work 100,000": lambda: qm.plan("Protoss", GOAL, work=100_000),
        "plan_many, 16 such plans": lambda: qm.plan_many(requests, work=100_000),
        f"simulate {len(order)} steps": lambda: qm.simulate("Protoss", order),
        "simulate, and read each step": lambda: qm.simulate("Protoss", order).steps,
        "read a typed build order": lambda: qm.build_order(text),
        "draw a chart": lambda: plan.chart().svg,
        "load a small strategy file": lambda: qm.Strategies.parse(FILE).close(),
        "check it": strategies.check,
        "queue and remove an item": lambda: queue.remove(queue.queue_item("Probe", 1)),
        f"encode a state of {len(state.units)} units": state.replace,
        "take the arena's state": lambda: arena.state,
        "take it, and read each unit": lambda: arena.state.units,
        "update a manager": lambda: manager.update(state),
        "play a ten-minute game": lambda: qm.play("Protoss", GOAL),
    }


def main() -> None:
    for name, call in features().items():
        print(f"Python: {name:<32}{microseconds(call)[0]:>12,.1f} µs")
    added = added_to_a_plan()
    print(f"Python: {'added to a plan call':<32}{added:>12,.1f} µs")
    if added >= MOST_ADDED_MICROSECONDS:
        sys.exit(f"Python must add under {MOST_ADDED_MICROSECONDS} µs to a plan call")


if __name__ == "__main__":
    main()
