import pickle
import tempfile
import unittest
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import quartermaster as qm
from quartermaster import planning

DRAGOONS = {"Dragoon": 12}
WORK = 20_000


def count(timeline, name):
    return timeline.order.count(qm.MetaType(name))


class PlanTest(unittest.TestCase):
    def test_a_plan_reaches_its_goal_when_it_says(self):
        plan = qm.plan("Protoss", DRAGOONS)
        self.assertIn(plan.status, ("feasible", "optimal"))
        self.assertEqual(count(plan, "Dragoon"), 12)
        self.assertEqual(plan.finish, max(step.end for step in plan.steps if step.type.label == "Dragoon"))
        self.assertLessEqual(plan.lower_bound, plan.finish)
        self.assertEqual(qm.simulate("Protoss", plan.order).steps, plan.steps)

    def test_an_impossible_goal_says_why(self):
        plan = qm.plan("Protoss", {"Dragoon": 101})
        self.assertIs(plan.status, qm.Status.INFEASIBLE)
        self.assertIn("supply", plan.reason)
        self.assertIn(plan.reason, repr(plan))
        self.assertIsNone(plan._repr_svg_())

    def test_a_long_search_in_slices_gives_the_plan_of_one_call(self):
        whole = qm.plan("Protoss", DRAGOONS, work=100_000)
        with mock.patch.object(planning, "_SLICE_WORK", 7_000):
            sliced = qm.plan("Protoss", DRAGOONS, work=100_000)
        self.assertEqual((sliced.steps, sliced.work), (whole.steps, whole.work))

    def test_a_deadline_is_reported(self):
        item = qm.GoalItem("Zealot", deadline="0:30")
        (outcome,) = qm.plan("Protoss", [item], work=WORK).outcomes
        self.assertEqual(outcome.item, item)
        self.assertEqual(outcome.late, outcome.finish - qm.frames("0:30"))

    def test_a_printed_plan_reads_back_with_its_opening(self):
        plan = qm.plan("Protoss", DRAGOONS, opening="8 pylon, 10 gateway", work=WORK)
        self.assertEqual(qm.simulate("Protoss", str(plan)).steps[-len(plan.steps) :], plan.steps)

    def test_a_plan_serves_as_a_hint(self):
        plan = qm.plan("Protoss", DRAGOONS, objective="fastest", work=WORK)
        self.assertLessEqual(qm.plan("Protoss", DRAGOONS, objective="fastest", hint=plan, work=1).finish, plan.finish)

    def test_odd_budgets_and_deadlines_are_not_misread(self):
        def work(**budget):
            return qm.plan("Protoss", DRAGOONS, **budget).work

        self.assertEqual(work(work=0.5), work(work=1))
        self.assertEqual(work(work=1000, seconds=float("inf")), work(work=1000))
        self.assertRaisesRegex(qm.InputError, "later than 0:00", qm.GoalItem, "Zealot", deadline="0:00")

    def test_limits_and_an_opening_are_kept(self):
        limits = qm.Limits(caps={"Gateway": 1}, expand=False)
        plan = qm.plan("Protoss", DRAGOONS, opening="8 pylon, 10 gateway", limits=limits, work=WORK)
        self.assertEqual([count(plan, name) for name in ("Gateway", "Nexus", "Dragoon")], [0, 0, 12])
        self.assertIn("Gateway", plan.chart().svg)

    def test_an_army_is_made_of_the_given_units(self):
        plan = qm.plan("Terran", objective="army", horizon="5:00", units=["Marine"], work=WORK)
        self.assertGreater(count(plan, "Marine"), 4)
        self.assertGreater(plan.army_value, 0)

    def test_a_live_state_counts_what_it_has(self):
        with qm.Arena("Protoss") as arena:
            arena.add("Pylon", 3)
            arena.add("Dragoon", 10)
            self.assertEqual(count(qm.plan(arena.state, DRAGOONS, work=WORK), "Dragoon"), 2)

    def test_bad_input_is_named(self):
        for message, arguments in (
            ("did you mean Dragoon", {"goal": {"Dragon": 1}}),
            ("out of range", {"goal": {"Dragoon": 2**32 + 1}}),
            ("out of range", {"goal": DRAGOONS, "seed": -1}),
            ("seconds must be", {"goal": DRAGOONS, "seconds": float("nan")}),
            ("work must be", {"goal": DRAGOONS, "work": 0}),
            ("unknown Objective", {"goal": DRAGOONS, "objective": "best"}),
        ):
            with self.subTest(message):
                self.assertRaisesRegex(qm.InputError, message, qm.plan, "Protoss", **arguments)
        self.assertRaisesRegex(TypeError, "a goal is a dictionary", qm.plan, "Protoss", ["Dragoon"])

    def test_a_plan_survives_pickling(self):
        plan = qm.plan("Zerg", {"Mutalisk": 6}, work=WORK)
        copy = pickle.loads(pickle.dumps(plan))
        self.assertEqual((copy, copy.status, copy.outcomes, str(copy)), (plan, plan.status, plan.outcomes, str(plan)))
        self.assertEqual(copy.chart().svg, plan.chart().svg)

    def test_a_batch_gives_each_plan_in_order(self):
        goals = [{"Marine": marines} for marines in range(1, 9)]
        plans = qm.plan_many((qm.Request("Terran", goal) for goal in goals), work=WORK)
        self.assertEqual(plans, [qm.plan("Terran", goal, work=WORK) for goal in goals])

    def test_a_batch_raises_its_first_error(self):
        requests = qm.Request("Terran", {"Marine": 1}), qm.Request("Terran", {"Marin": 1})
        self.assertRaisesRegex(qm.InputError, "Marin", qm.plan_many, requests)

    def test_a_planner_has_a_plan_at_once_and_improves_it(self):
        with qm.Planner(qm.Request("Protoss", DRAGOONS, objective="fastest")) as planner:
            first = planner.plan
            planner.improve(work=100_000, threads=2)
            self.assertEqual(count(first, "Dragoon"), 12)
            self.assertLess(planner.plan.finish, first.finish)


class TimelineTest(unittest.TestCase):
    def setUp(self):
        self.timeline = qm.simulate("Protoss", "8 pylon, 10 gateway, zealot")

    def test_it_prints_what_it_can_read(self):
        self.assertEqual(count(self.timeline, "Probe"), 6)
        self.assertEqual(qm.build_order(str(self.timeline)), self.timeline.order)

    def test_a_step_says_what_it_waited_for(self):
        self.assertEqual(self.timeline.steps[-1].waits_for, qm.MetaType("Gateway"))

    def test_a_stuck_step_raises_with_what_was_played(self):
        with self.assertRaisesRegex(qm.StuckError, "Dragoon") as caught:
            qm.simulate("Protoss", ["Probe", "Dragoon"])
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).played.order, [qm.MetaType("Probe")])

    def test_markup_in_a_title_stays_text(self):
        title = "<script>alert(1)</script> & é"
        drawing = ElementTree.fromstring(qm.compare(self.timeline, self.timeline, (title, "other")).svg)
        self.assertIn(title, "".join(drawing.itertext()))

    def test_a_chart_is_saved_by_its_suffix(self):
        chart = self.timeline.chart()
        with tempfile.TemporaryDirectory() as folder:
            for name, expected in ("a.SVG", self.timeline._repr_svg_()), ("a.html", chart.html):
                chart.save(Path(folder, name))
                self.assertEqual(Path(folder, name).read_text("utf-8"), expected)
            self.assertRaisesRegex(qm.InputError, r"\.svg or \.html", chart.save, Path(folder, "a.png"))
