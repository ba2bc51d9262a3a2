import os
import re
import unittest

import quartermaster as qm
from inputs import heap_bytes
from probes import PROBES, ROOT, STEPS

MOST_SECONDS = 5


def documented_limits():
    """Each row's limit, and a pattern for it in a message."""
    rows = re.findall(r"^\| (.+) \| ([\d,]+)( MiB)? \|$", (ROOT / "docs/limits.md").read_text(), re.MULTILINE)
    for what, digits, unit in rows:
        number = int(digits.replace(",", ""))
        limit = number << 20 if unit else number
        yield what, limit, rf"(?<!\d)({limit}|{number}{unit})(?!\d)"


def cpu_seconds():
    return sum(os.times()[:4])


class TableTest(unittest.TestCase):
    def test_every_row_has_a_probe(self):
        self.assertEqual([what for what, *_ in documented_limits()], list(PROBES))

    def test_the_limit_works_and_more_is_refused_quickly_by_name(self):
        for what, limit, named in documented_limits():
            for way, probe in enumerate(PROBES[what]):
                with self.subTest(what, way=way, size=limit):
                    heap_bytes(collect=True)
                    probe(limit)
                for size in limit + STEPS.get(what, 1), 5 * limit:
                    with self.subTest(what, way=way, size=size):
                        heap_bytes(collect=True)
                        began = cpu_seconds()
                        self.assertRaisesRegex(qm.InputError, named, probe, size)
                        self.assertLess(cpu_seconds() - began, MOST_SECONDS)
