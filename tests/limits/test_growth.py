import time
import unittest
from functools import partial

import quartermaster as qm
from inputs import heap_bytes, state, strategy, strategy_file
from probes import PROBE, PYLON, pylons, scratch

MOST_GROWTH = 20
# Below these, a figure is noise.
LEAST_SECONDS, LEAST_BYTES = 0.0002, 1 << 14
OPENING = "4 x probe", "pylon", "2 x probe", "gateway then go scout", "assimilator", "cybernetics core", "dragoon"


def loading(text):
    return partial(qm.Strategies.parse, text)


def checking(strategies):
    return qm.Strategies.parse(strategy_file(strategies)).check


def updating(frame, items=0, blocking=True):
    def job():
        with qm.ProductionManager("Protoss", planning="off") as manager:
            for _ in range(items):
                manager.queue_as_lowest_priority(PYLON, blocking)
            for _ in range(100):
                manager.update(frame)

    return job


def explaining(n):
    manager = qm.ProductionManager("Protoss", planning="off")
    manager.set_build_order(pylons(n))
    manager.update(state())
    return lambda: manager.items


def playing(frames, path=None):
    with qm.ProductionManager("Protoss", planning="off") as manager, qm.Arena("Protoss") as arena:
        if path:
            manager.record(path)
        manager.set_build_order([PROBE] * 4 + [PYLON])
        arena.play(manager, frames)


def replaying(frames):
    with scratch("game.qmrec") as path:
        playing(frames, path)
        recording = path.read_bytes()

    def job():
        with scratch("game.qmrec", recording) as path:
            qm.replay(path)

    return job


def planning(goal, start="Protoss", work=1, **request):
    return partial(qm.plan, start, goal, work=work, **request)


def mix(n):
    choices = [{"Weight": 1, "Strategy": f"Plan {i}"} for i in range(n)]
    return loading(strategy_file([strategy()] * n, Protoss=choices))


# Each job's usual size, and a function that prepares it for a size.
JOBS = {
    "Units in a state": (200, lambda n: updating(state(n))),
    "Enemies in a state": (200, lambda n: updating(state(enemies=[qm.Enemy("Lurker", True)] * n))),
    "Blocking items in a queue": (100, lambda n: updating(state(), n)),
    "Non-blocking items in a queue": (100, lambda n: updating(state(), n, blocking=False)),
    "Items explained": (100, explaining),
    "Steps that a goal needs": (40, lambda n: planning({"Pylon": n, "Gateway": n})),
    "Items in a goal": (20, lambda n: planning([qm.GoalItem("Zealot", 1 + i % 9, i, 9000) for i in range(n)])),
    "Units to plan from": (200, lambda n: planning({"Zealot": 4}, state(n))),
    "Steps in a hint": (100, lambda n: planning({"Zealot": 4}, hint=pylons(n))),
    "Work of a search": (100_000, lambda n: planning({"Carrier": 6, "Dragoon": 20}, work=n)),
    "Steps simulated": (500, lambda n: partial(qm.simulate, "Protoss", pylons(n), model="classic")),
    "Steps charted": (100, lambda n: qm.simulate("Protoss", pylons(n), model="classic").chart()._repr_svg_),
    "Typed lines": (300, lambda n: partial(qm.build_order, "9/17 1:05 Pylon # note\n" * n)),
    "Typed items on a line": (300, lambda n: partial(qm.build_order, "9 pylon, " * n)),
    "Strategies loaded": (300, lambda n: loading(strategy_file([strategy(*OPENING)] * n))),
    "Misspelt strategies loaded": (50, lambda n: loading(strategy_file([strategy(f"pilon {i}") for i in range(n)]))),
    "Choices in a mix": (300, mix),
    "Strategies checked": (100, lambda n: checking([strategy(*OPENING)] * n)),
    "Steps in a checked opening": (50, lambda n: checking([strategy(*OPENING, *["pylon"] * n)])),
    "Steps in a jammed opening": (50, lambda n: checking([strategy(*["zealot"] * n)])),
    "Frames played": (15_000, lambda n: partial(playing, n)),
    "Frames replayed": (5_000, replaying),
}


def cost(job, times):
    """A job's CPU time and the memory that the library allocates for it: the least of five tries.

    Doing a small job ten times in a try makes it as open to a busy machine as the large one.
    """
    seconds, allocated = [], []
    for _ in range(5):
        heap, began = heap_bytes(collect=True), time.process_time()
        for _ in range(times):
            job()
        seconds.append(time.process_time() - began)
        allocated.append(heap_bytes(collect=False) - heap)
    return min(seconds) / times, min(allocated) // times


class GrowthTest(unittest.TestCase):
    def test_ten_times_the_job_costs_about_ten_times_as_much(self):
        for what, (size, prepare) in JOBS.items():
            with self.subTest(what):
                (seconds, memory), (more_seconds, more_memory) = cost(prepare(size), 10), cost(prepare(10 * size), 1)
                print(
                    f"{what:30}{size:7} x10 {seconds * 1e3:7.2f} ->{more_seconds * 1e3:7.2f} ms"
                    f"{memory >> 10:8} ->{more_memory >> 10:7} KiB"
                )
                self.assertLess(more_seconds, MOST_GROWTH * max(seconds, LEAST_SECONDS))
                self.assertLess(more_memory, MOST_GROWTH * max(memory, LEAST_BYTES))
