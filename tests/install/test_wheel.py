import os
import shutil
import sys
import unittest
import zipfile

from support import CHECKOUT, git_url, run, scratch

PLAN_AND_PLAY = """
import sys, quartermaster as qm
assert qm.__file__.startswith(sys.prefix)
plan = qm.plan("Protoss", {"Dragoon": 12})
game = qm.play("Protoss", {"Dragoon": 12})
print(plan.order.count(qm.MetaType("Dragoon")), game.state.count("Dragoon"), game.jam)
"""


def setUpModule():
    global folder, url, offline
    folder = scratch()
    url = git_url(folder / "repository")

    # Stands in for the package index: Debian's build tools, and the FlatBuffers runtime that go.mod pins.
    index = shutil.copytree("/usr/share/python-wheels", folder / "index")
    offline = "--isolated", "--no-index", "--no-cache-dir", "--find-links", index.as_uri()
    runtime = shutil.copytree(os.environ["FLATBUFFERS_DIR"] + "/python", folder / "runtime")
    run("chmod", "-R", "u+w", runtime)
    build_wheel(runtime, index)


def build_wheel(source, into, **environment):
    run(sys.executable, "-m", "pip", "wheel", *offline, "--no-deps", "-w", into, source, **environment)
    return next(into.glob("*.whl"))


class WheelTest(unittest.TestCase):
    def install_and_play(self, name, package, **environment):
        python = folder / name / "bin/python"
        run(sys.executable, "-m", "venv", folder / name)
        run(python, "-m", "pip", "install", *offline, package, **environment)
        self.assertEqual(run(python, "-I", "-c", PLAN_AND_PLAY, cwd=folder).split(), ["12", "12", "None"])
        return python

    def test_the_wheel_installs_without_go_and_plays(self):
        wheel = build_wheel(folder / "repository", folder / "linux")
        self.assertRegex(wheel.name, r"^quartermaster-[\d.]+-py3-none-manylinux_2_\d+_x86_64\.whl$")
        names = zipfile.ZipFile(wheel).namelist()
        self.assertIn("quartermaster/py.typed", names)
        self.assertIn("quartermaster/libquartermaster.so", names)
        self.assertGreaterEqual(sum("/licences/" in name for name in names), 3)
        python = self.install_and_play("from-wheel", wheel, PATH="/nonexistent")
        run(python, "-B", "-m", "unittest", "discover", "-s", CHECKOUT / "python/tests", cwd=folder)

    def test_the_package_installs_from_a_git_url_and_plays(self):
        self.install_and_play("from-git", "git+" + url)

    def test_a_windows_wheel_holds_the_dll_alone(self):
        target = {"GOOS": "windows", "GOARCH": "amd64", "CC": "x86_64-w64-mingw32-gcc"}
        wheel = build_wheel(folder / "repository", folder / "windows", **target)
        self.assertTrue(wheel.name.endswith("-py3-none-win_amd64.whl"), wheel.name)
        libraries = [name for name in zipfile.ZipFile(wheel).namelist() if name.endswith((".so", ".dll"))]
        self.assertEqual(libraries, ["quartermaster/quartermaster.dll"])
