"""How the package lives in a process: signals, forks, memory and a missing library."""

import gc
import os
import subprocess
import sys
import unittest

import quartermaster as qm
from quartermaster import _abi
from quartermaster._library import lib


def run(script, **environment):
    command = sys.executable, "-W", "ignore::DeprecationWarning", "-c", "import quartermaster as qm\n" + script
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)
    return done.stdout + done.stderr


def handles():
    gc.collect()
    stats = _abi.qm_stats()
    lib.qm_get_stats(0, stats)
    return stats.handles


class ProcessTest(unittest.TestCase):
    def test_ctrl_c_stops_long_work(self):
        script = """
import signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
request = qm.Request("Protoss", {"Carrier": 6, "Dragoon": 20})
for job in (
    lambda: qm.plan(request.start, request.goal, seconds=float("inf")),
    lambda: qm.plan(request.start, request.goal, work=10**15, threads=2),
    lambda: qm.plan_many([request] * 100, seconds=3600),
    lambda: qm.play("Protoss", request.goal, duration=4_000_000),
):
    try:
        threading.Timer(0.15, signal.raise_signal, [signal.SIGINT]).start()  # it lands on the timer's thread
        job()
    except KeyboardInterrupt:
        print("stopped")
print(qm.plan("Protoss", {"Probe": 5}).steps[0].type)
"""
        self.assertEqual(run(script), "stopped\n" * 4 + "Probe\n")

    def test_a_fork_works_before_the_first_use_and_raises_after_it(self):
        script = """
import multiprocessing
def plan_in_child():
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(qm.plan, ("Protoss", {"Probe": 5}))
print(plan_in_child().steps[0].type)
try:
    plan_in_child()
except qm.ForkError as error:
    print("spawn" in str(error))
"""
        self.assertEqual(run(script), "Probe\nTrue\n")

    def test_a_forked_child_can_drop_and_close_its_parents_objects(self):
        script = """
import os
dropped, closed = qm.Arena("Zerg"), qm.Arena("Zerg")
if os.fork() == 0:
    del dropped
    closed.close()
else:
    print(os.wait()[1], dropped.state.race, closed.state.race)
"""
        self.assertEqual(run(script), "0 Zerg Zerg\n")

    def test_a_missing_library_is_named(self):
        output = run("qm.MetaType('Probe')", QUARTERMASTER_LIBRARY="/nowhere/libquartermaster.so")
        self.assertRegex(output, "LibraryError: cannot use /nowhere/libquartermaster.so.*Reinstall")

    def test_a_library_of_another_version_is_named(self):
        self.assertRegex(run("qm._abi.QM_ABI_VERSION = 999; qm.MetaType('Probe')"), "LibraryError: .* needs 999")

    def test_nothing_leaks(self):
        before = handles()
        arena = qm.Arena("Terran")
        self.assertEqual(handles(), before + 1)
        del arena
        qm.play("Terran", {"Marine": 1}, duration=10)
        qm.plan("Terran", {"Marine": 1}, work=600_000)
        with self.assertRaises(qm.InputError):
            qm.Planner(qm.Request("Terran", {"Marine": -1}))
        self.assertEqual(handles(), before)
