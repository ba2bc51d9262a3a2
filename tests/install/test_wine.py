"""Runs the Windows packages in dist/ under Wine."""

import collections
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import CHECKOUT, HERE, cmake_build, copy_bot, deploy, run, scratch

WARNINGS = "-Wall", "-Wextra", "-Werror"
ABI_VERSION = int(re.findall(r"#define QM_ABI_VERSION (\d+)", (CHECKOUT / "include/quartermaster.h").read_text())[0])


def setUpModule():
    global folder, environment
    folder = scratch()
    # Without bcryptprimitives.dll, any Wine is as old as the ladders' may be.
    overrides = "mscoree,mshtml,bcryptprimitives,winedbg.exe="
    environment = {"WINEPREFIX": str(folder / "prefix"), "WINEDLLOVERRIDES": overrides, "WINEDEBUG": "-all"}
    environment["LC_ALL"] = "C.UTF-8"
    unittest.addModuleCleanup(subprocess.call, [shutil.which("wineserver"), "--kill"], env=environment)
    run("wineboot", "--init", **environment)


def wine(*command, cwd, timeout=120):
    return run("wine", *command, cwd=cwd, timeout=timeout, **environment)


class Hazards:
    @classmethod
    def setUpClass(cls):
        cls.package = CHECKOUT / "dist" / cls.platform
        cls.built = folder / cls.platform
        cls.built.mkdir()
        compile = f"{cls.cpu}-w64-mingw32-g++", "-std=c++17", "-O2", "-static", *WARNINGS, "-I", cls.package / "include"
        loader = cls.package / "share/quartermaster/bwapi-shim/loader/loader.cpp"
        run(*compile, "-shared", HERE / "windows/bot.cpp", loader, "-o", cls.built / "bot.dll")
        run(*compile, "-Wno-cast-function-type", HERE / "windows/host.cpp", "-o", cls.built / "host.exe")

    def setUp(self):
        self.game = Path(tempfile.mkdtemp(prefix="스타크래프트 ", dir=folder))
        (self.game / "AI").mkdir()
        shutil.copy(self.built / "host.exe", self.game)
        shutil.copy(self.built / "bot.dll", self.game / "AI")
        self.library = Path(shutil.copy(self.package / "bin/quartermaster.dll", self.game / "AI"))

    def host(self, matches=1, mode=""):
        said = collections.defaultdict(list)
        for line in wine("host.exe", str(matches), mode, cwd=self.game).splitlines():
            key, value = line.split(": ", 1)
            said[key].append(value)
        return said

    def assert_refused(self, cause):
        (error,) = self.host()["error"]
        self.assertRegex(error, rf"^8 .*{self.game.name}\\AI\\quartermaster\.dll {cause}.* same folder as the bot\.$")

    def build_impostor(self, *flags):
        run(f"{self.cpu}-w64-mingw32-gcc", "-shared", *flags, HERE / "windows/impostor.c", "-o", self.library)

    def test_it_plans_from_the_bots_folder_without_process_prng(self):
        said = self.host()
        self.assertEqual((said["ProcessPrng"], said["error"]), (["absent"], []))
        self.assertGreater(int(said["finish"][0]), 5000)

    def test_it_needs_only_the_systems_libraries(self):
        imports = re.findall(r"DLL Name: (\S+)", run(f"{self.cpu}-w64-mingw32-objdump", "-p", self.library))
        self.assertEqual(sorted(imports), ["KERNEL32.dll", "msvcrt.dll"])

    def test_it_outlives_the_bot_and_frees_what_its_singletons_held(self):
        said = self.host(50)
        self.assertEqual(said["finish"], said["finish"][:1] * 50)
        self.assertEqual((said["library"], said["handles"][-1]), (["loaded"], "0"))

    def test_the_process_can_exit_with_the_bot_loaded(self):
        self.assertEqual(len(self.host(1, "stay-loaded")["finish"]), 1)

    def test_a_static_initialiser_is_refused_and_does_not_hang(self):
        first, second = self.host(2)["static initialiser"]
        self.assertRegex(first, "^8 .*onStart")
        self.assertEqual(first, second)

    def test_the_hosts_crash_handler_still_runs(self):
        said = self.host(1, "crash")
        self.assertEqual((len(said["finish"]), said["crash"]), (1, ["logged"]))

    def test_the_hosts_float_and_error_modes_are_kept_and_change_nothing(self):
        said = self.host(3, "odd-floats")
        before, after = said["settings"]
        self.assertRegex(before, "^6f80 c5f ")
        self.assertEqual(after, before)
        self.assertEqual(said["finish"], self.host(3)["finish"])

    def test_a_missing_library_is_named_even_with_one_beside_the_game(self):
        shutil.move(self.library, self.game)
        self.assert_refused("is missing")

    def test_a_library_for_the_other_processor_is_named(self):
        shutil.copy(CHECKOUT / "dist" / self.other / "bin/quartermaster.dll", self.library)
        self.assert_refused(f"is damaged, or is not a {self.bits}-bit DLL")

    def test_a_damaged_library_is_named(self):
        self.library.write_bytes(self.library.read_bytes()[:200])
        self.assert_refused("is damaged")

    def test_another_library_is_named(self):
        self.build_impostor()
        self.assert_refused("is not the Quartermaster library")

    def test_another_interface_version_is_named(self):
        self.build_impostor("-DVERSION=999")
        self.assert_refused(f"has interface version 999, but this bot was built for version {ABI_VERSION}")

    def test_an_older_release_is_named(self):
        self.build_impostor(f"-DVERSION={ABI_VERSION}")
        self.assert_refused("is older than this bot's headers: it lacks qm_")

    def test_the_import_library_links_as_msvc_would(self):
        compile = "clang", f"--target={self.cpu}-pc-windows-msvc", "-ffreestanding", *WARNINGS, "-c"
        run(*compile, "-I", self.package / "include", HERE / "bot/plain.c", "-o", "plain.obj", cwd=self.game)
        link = "lld-link", "/nodefaultlib", "/entry:start", "/subsystem:console", "/out:AI/plain.exe"
        (self.game / "start.c").write_text(
            "int main(void); __declspec(dllimport) void __stdcall ExitProcess(int);"
            "void start(void) { ExitProcess(main()); }"
        )
        run(*compile, "start.c", "-o", "start.obj", cwd=self.game)
        suffix, machine = ("@4", "i386") if self.bits == 32 else ("", "i386:x86-64")
        (self.game / "kernel32.def").write_text(f"LIBRARY kernel32.dll\nEXPORTS\nExitProcess{suffix}\n")
        run("llvm-dlltool", "-k", "-m", machine, "-d", "kernel32.def", "-l", "kernel32.lib", cwd=self.game)
        inputs = "start.obj", "plain.obj", "kernel32.lib", self.package / "lib/quartermaster.lib"
        run(*link, *["/safeseh"] * (self.bits == 32), *inputs, cwd=self.game)
        self.assertEqual(wine("AI/plain.exe", cwd=self.game), "")


class Hazards32Test(Hazards, unittest.TestCase):
    platform, other, cpu, bits = "windows-386", "windows-amd64", "i686", 32


class Hazards64Test(Hazards, unittest.TestCase):
    platform, other, cpu, bits = "windows-amd64", "windows-386", "x86_64", 64


class ExampleModuleTest(unittest.TestCase):
    """The example AIModule as a 32-bit DLL, built from the package with CMake."""

    @classmethod
    def setUpClass(cls):
        options = (
            "-DCMAKE_SYSTEM_NAME=Windows",
            "-DCMAKE_C_COMPILER=i686-w64-mingw32-gcc",
            "-DCMAKE_CXX_COMPILER=i686-w64-mingw32-g++",
            f"-DCMAKE_PREFIX_PATH={CHECKOUT / 'dist/windows-386'}",
        )
        cls.game = folder / "StarCraft"
        ai = deploy(cmake_build(copy_bot(folder / "bot"), folder / "module", *options, flags="-O1"), cls.game)
        # Shared, as MSVC's runtime is: linked into a module, MinGW's leaks its 19 kB exception pool at each unload.
        for runtime in "libstdc++-6.dll", "libgcc_s_dw2-1.dll":
            shutil.copy(run("i686-w64-mingw32-g++", f"-print-file-name={runtime}").strip(), ai)

    def play(self, *arguments):
        return wine("bwapi-data/AI/host.exe", r"bwapi-data\AI\bot.dll", *arguments, cwd=self.game, timeout=900)

    def test_each_race_plays_as_on_linux(self):
        for race in "protoss", "terran", "zerg":
            with self.subTest(race):
                on_linux = run(CHECKOUT / "build/bwapi-host", CHECKOUT / "build/example-module.so", race, cwd=self.game)
                self.assertGreater(len(on_linux.splitlines()), 50)
                self.assertEqual(self.play(race), on_linux)

    def test_fifty_matches_do_not_grow_memory(self):
        # The host fails if a game differs from the first, or if handles, either heap or the working set grow.
        self.assertIn("Gateway", self.play("protoss", "--minutes", "3", "--cycles", "50"))
