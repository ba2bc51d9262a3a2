"""Runs every Python example in the README and the docs. Those of one page share their variables."""

import contextlib
import io
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
EXAMPLE = re.compile(r"^```py(?:thon3?)?\n(.*?)^```", re.MULTILINE | re.DOTALL)


class DocsTest(unittest.TestCase):
    def test_every_example_runs(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        shutil.copytree(CHECKOUT / "examples", "examples")

        ran = 0
        for page in [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")]:
            text, variables = page.read_text("utf-8"), {"__name__": "example"}
            with self.subTest(page.name), contextlib.redirect_stdout(io.StringIO()):
                for example in EXAMPLE.finditer(text):
                    lines_above = "\n" * text.count("\n", 0, example.start(1))
                    exec(compile(lines_above + example[1], page, "exec"), variables)
                    ran += 1
        self.assertGreater(ran, 5)
