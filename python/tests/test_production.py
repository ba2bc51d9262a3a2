import copy
import pickle
import tempfile
import unittest
from pathlib import Path

import quartermaster as qm

FILE = """{"Strategy": {"Protoss": "Gate", "Zerg": "Pool", "Strategies": {
    "Gate": {"Race": "Protoss", "OpeningBuildOrder": ["4 x Probe", "Pylon", "Probe", "Gateway", "Zealot"]},
    "Pool": {"Race": "Zerg", "OpeningBuildOrder": ["Zergling"]},  // lacks a Spawning Pool
}}}"""


def labels(queue):
    return [item.type.label for item in queue.items]


def first_frame(**changes):
    mining = qm.UnitFlags.COMPLETED | qm.UnitFlags.ON_MINERALS
    units = [qm.Unit(1, "Nexus"), *(qm.Unit(id, "Probe", mining) for id in range(2, 6))]
    return qm.State("Protoss", units, minerals=50, supply_used=8, supply_total=18).replace(**changes)


class QueueTest(unittest.TestCase):
    def test_items_keep_their_order(self):
        with qm.BuildOrderQueue() as queue:
            queue.set_build_order(["Probe", "Pylon"])
            queue.queue_as_highest_priority("Zealot", blocking=False, tag=7)
            gateway = queue.queue_as_lowest_priority("Gateway", location="natural")
            self.assertEqual(labels(queue), ["Zealot", "Probe", "Pylon", "Gateway"])
            first, *_, last = queue.items
            self.assertEqual((first.blocking, first.tag, last.id, last.text), (False, 7, gateway, "natural"))
            queue.remove(gateway)
            queue.queue_item("Forge", first.priority)
            self.assertEqual(labels(queue), ["Zealot", "Forge", "Probe", "Pylon"])

    def test_a_refused_call_changes_nothing(self):
        with qm.BuildOrderQueue() as queue:
            queue.set_build_order(["Probe"] * 300)
            self.assertRaises(qm.InputError, queue.set_build_order, ["Pylon", "Pylone"])
            self.assertRaises(qm.InputError, queue.queue_item, "Pylon", 2**32)
            self.assertEqual(labels(queue), ["Probe"] * 300)


class StateTest(unittest.TestCase):
    def test_every_field_reads_back(self):
        fields = {
            "frame": 900,
            "gas": 8,
            "gathered_minerals": 400,
            "gathered_gas": 16,
            "latency": 3,
            "free_sites": 0,
            "levels": {qm.MetaType("Singularity Charge"): 1},
            "enemies": (qm.Enemy("Lurker", cloaked=True),),
            "bases": (qm.Base(1, 8, 9000, 1, 4000),),
            "refusals": {4: qm.RefusalReason.NO_SITE},
            "units": (qm.Unit(1, "Nexus", making="Probe", remaining=5, queued=1, link=0),),
        }
        state = first_frame(**fields)
        for same in state, qm.State.from_bytes(bytearray(bytes(state))), pickle.loads(pickle.dumps(state)):
            self.assertEqual({name: getattr(same, name) for name in fields}, fields)
            self.assertEqual(same, state)
        self.assertEqual((state.count("Nexus"), state.count("Singularity Charge"), state.count("Probe")), (1, 1, 0))

    def test_a_corrupt_buffer_is_refused(self):
        for buffer in b"", b"junk" * 10, bytes(first_frame())[:40]:
            self.assertRaises(qm.StateError, qm.State.from_bytes, buffer)


class ManagerTest(unittest.TestCase):
    def setUp(self):
        self.manager, self.arena = qm.ProductionManager("Protoss"), qm.Arena("Protoss")
        self.addCleanup(self.manager.close)
        self.addCleanup(self.arena.close)

    def triggers(self, duration):
        return [event.trigger for event in self.arena.play(self.manager, duration).events if event.kind == "trigger"]

    def test_it_orders_what_can_start_and_says_why_the_rest_waits(self):
        self.manager.set_build_order(["Probe", "Pylon"])
        (order,) = [order for order in self.manager.update(first_frame()).orders if order.kind == "train"]
        self.assertEqual((order.type.label, order.unit), ("Probe", 1))
        self.assertEqual(self.manager.status.reserved_minerals, 50)
        self.assertEqual(self.manager.items[-1].wait, qm.Reason.MINERALS)

    def test_more_orders_than_fit_one_call_all_arrive(self):
        self.arena.add("Pylon", 20)
        self.arena.add("Gateway", 40)
        self.arena.set_bank(4000)
        self.manager.set_build_order(["Zealot"] * 40)
        orders = self.manager.update(self.arena.state).orders
        self.assertEqual(len({order.unit for order in orders if order.kind == "train"}), 40)

    def test_a_loop_in_python_plays_as_the_library_does(self):
        self.manager.set_goal({"Zealot": 2})
        for _ in range(2500):
            self.arena.step(self.manager.update(self.arena.state).orders)
        self.assertGreater(len(self.arena.history), 5)
        self.assertEqual(self.arena.history, qm.play("Protoss", {"Zealot": 2}, duration=2500).history)

    def test_losses_and_cloak_fire_triggers_unless_switched_off(self):
        self.manager.set_goal({"Zealot": 8})
        self.triggers("2:00")
        self.arena.kill("Pylon")
        self.assertIn(qm.Trigger.CRITICAL_LOSS, self.triggers(24))
        self.manager.enable_trigger("cloak", False)
        self.arena.show_enemy("Dark Templar", cloaked=True)
        self.assertNotIn(qm.Trigger.CLOAK, self.triggers(24))
        self.manager.trigger("cloak")
        self.assertIn(qm.Trigger.CLOAK, self.triggers(24))

    def test_a_host_can_be_the_planner(self):
        self.manager.set_planning("ask_for_plan")
        self.assertTrue(self.manager.update(first_frame()).wants_plan)
        self.manager.set_plan(["Pylon", "Forge"])
        self.assertEqual(labels(self.manager), ["Pylon", "Forge"])

    def test_a_recording_replays(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "jeu é.qmr")
            self.manager.record(path)
            self.manager.set_goal({"Zealot": 2})
            self.arena.play(self.manager, 500)
            self.manager.close()
            replay = qm.replay(path)
        self.assertEqual((replay.frames, replay.difference, replay.truncated), (500, "", False))

    def test_a_closed_object_says_so_and_a_live_one_cannot_be_copied(self):
        self.assertRaisesRegex(TypeError, "cannot be copied", copy.copy, self.manager)
        self.manager.close()
        self.assertRaisesRegex(qm.ClosedError, "ProductionManager is closed", self.manager.trigger, "cloak")


class GameTest(unittest.TestCase):
    def test_each_race_reaches_a_goal(self):
        for race, unit in ("Protoss", "Dragoon"), ("Terran", "Vulture"), ("Zerg", "Hydralisk"):
            with self.subTest(race):
                game = qm.play(race, {unit: 6}, duration="8:00")
                self.assertEqual((game.state.count(unit), game.state.frame, game.jam), (6, qm.frames("8:00"), None))
                self.assertEqual(pickle.loads(pickle.dumps(game)), game)

    def test_a_game_with_nothing_to_play_is_refused(self):
        self.assertRaisesRegex(qm.InputError, "nothing to play", qm.play, "Zerg")


class StrategiesTest(unittest.TestCase):
    def setUp(self):
        self.strategies = qm.Strategies.parse(FILE)

    def test_it_is_a_mapping(self):
        self.assertEqual(sorted(self.strategies), ["Gate", "Pool"])
        self.assertNotIn("Other", self.strategies)
        self.assertEqual(self.strategies.select("Zerg", "Terran"), self.strategies["Pool"])
        self.assertEqual(len(self.strategies["Gate"].simulate().steps), 8)

    def test_a_check_finds_the_bad_opening(self):
        reports = {report.name: report for report in self.strategies.check()}
        self.assertEqual((reports["Gate"].ok, reports["Pool"].ok), (True, False))
        self.assertIn("Spawning Pool", str(reports["Pool"].problems))

    def test_an_unreadable_strategy_leaves_the_others(self):
        strategies = qm.Strategies.parse(FILE.replace('["Zergling"]', '["Zerlging"]'))
        self.assertEqual(list(dict(strategies)), ["Gate"])
        self.assertRaisesRegex(qm.UnknownStrategyError, "did you mean Zergling", strategies.__getitem__, "Pool")
        self.assertEqual([report.ok for report in strategies.check()], [True, False])

    def test_an_opening_is_timed_and_drawn_with_its_commands_and_supply(self):
        strategies = qm.Strategies.parse("""{"Strategies": {
            "Trick": {"OpeningBuildOrder": ["5 x drone", "go extractor trick drone", "overlord"]},
            "Auto": {"OpeningBuildOrder": ["8 x probe"], "AutoSupply": true},
            "Stuck": {"OpeningBuildOrder": ["probe", "gateway"]}}}""")
        trick = strategies["Trick"].simulate()
        self.assertEqual(trick.steps[-1].supply_used, 20)
        self.assertIn("Overlord", trick.chart().svg)
        self.assertIn(qm.MetaType("Pylon"), strategies["Auto"].simulate().order)
        with self.assertRaisesRegex(qm.StuckError, "add a Pylon") as caught:
            strategies["Stuck"].simulate()
        self.assertEqual(caught.exception.played.order, [qm.MetaType("Probe")])

    def test_a_strategy_plays_its_opening(self):
        game = qm.play(self.strategies["Gate"], duration="3:00")
        started = [entry.type for entry in game.history if entry.kind == "started"]
        self.assertEqual(started[:8], self.strategies["Gate"].opening)

    def test_a_file_is_read_as_windows_saves_it(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "stratégie.txt")
            self.assertRaisesRegex(OSError, "stratégie", qm.Strategies, path)
            path.write_text(FILE, encoding="utf-8-sig", newline="\r\n")
            self.assertEqual(list(qm.Strategies(path)), list(self.strategies))
