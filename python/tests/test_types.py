import pickle
import unittest

import quartermaster as qm
from quartermaster import _abi, enums


class MetaTypeTest(unittest.TestCase):
    def test_every_spelling_gives_one_type(self):
        spellings = "Protoss_Probe", "probes", " PROBE\r\n", qm.MetaType.from_unit(64)
        self.assertEqual({qm.MetaType(each) for each in spellings}, {qm.MetaType("Probe")})

    def test_facts(self):
        dragoon = qm.MetaType("Dragoon")
        self.assertEqual((dragoon.name, dragoon.race, dragoon.kind), ("Protoss_Dragoon", "Protoss", "unit"))
        self.assertEqual((dragoon.minerals, dragoon.gas, dragoon.frames, dragoon.supply_used), (125, 50, 750, 4))
        self.assertIn(qm.MetaType("Cybernetics Core"), dragoon.recipe().needs)
        self.assertIn(qm.Traits.IS_DETECTOR, qm.MetaType("Observer").traits)
        self.assertEqual(qm.MetaType("Protoss_Ground_Weapons").recipe(level=3).minerals, 200)

    def test_every_type_is_found_by_its_id_its_label_and_its_pickle(self):
        by_id = {"unit": qm.MetaType.from_unit, "tech": qm.MetaType.from_tech, "upgrade": qm.MetaType.from_upgrade}
        self.assertGreater(len(qm.MetaType.all()), 150)
        self.assertEqual(sum(len(qm.MetaType.all(race)) for race in qm.Race), len(qm.MetaType.all()))
        for each in qm.MetaType.all():
            found = by_id[each.kind](each.id), qm.MetaType(each.label), pickle.loads(pickle.dumps(each))
            self.assertEqual(found, (each,) * 3)

    def test_an_unknown_name_gets_the_nearest(self):
        with self.assertRaisesRegex(ValueError, "did you mean Dragoon"):
            qm.MetaType("Dragon")

    def test_what_c_would_misread_is_refused(self):
        self.assertRaisesRegex(qm.InputError, "NUL", qm.MetaType, "Probe\0and more")
        self.assertRaisesRegex(qm.InputError, "out of range", qm.MetaType.from_unit, 2**32 + 64)
        self.assertRaisesRegex(TypeError, "expected text", qm.MetaType, 64)


class EnumTest(unittest.TestCase):
    def test_names_are_read_in_any_case_and_spacing(self):
        self.assertIs(qm.Trigger("Supply deadlock"), qm.Trigger.SUPPLY_DEADLOCK)
        self.assertIs(qm.Race("zerg"), qm.Race.ZERG)
        self.assertRaisesRegex(qm.InputError, "use Protoss, Terran, Zerg", qm.Race, "Random")

    def test_each_has_every_value_of_the_header(self):
        prefixes = {
            "REASON": qm.Reason,
            "EVENT": qm.EventKind,
            "ORDER": qm.OrderKind,
            "TRIGGER": qm.Trigger,
            "PLAN": qm.Status,
            "PLANNING": qm.Planning,
            "OBJECTIVE": qm.Objective,
            "MODEL": qm.Model,
            "HISTORY": qm.Happening,
            "REFUSED": qm.RefusalReason,
            "KIND": qm.Kind,
            "UNIT": enums.UnitFlags,
        }
        for prefix, kind in prefixes.items():
            declared = {name for name in vars(_abi) if name.startswith(f"QM_{prefix}_")}
            self.assertEqual({f"QM_{prefix}_{member.name}" for member in kind}, declared)


class ClockTest(unittest.TestCase):
    def test_the_clock_reads_back(self):
        self.assertEqual(qm.frames("1:00"), 1429)
        self.assertEqual(qm.clock(qm.frames("6:05")), "6:05")
        self.assertRaises(qm.InputError, qm.frames, "6:5")
