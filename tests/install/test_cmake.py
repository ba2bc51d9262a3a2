"""Builds a bot outside the checkout in each documented way, and runs it."""

import shlex
import shutil
import unittest

from support import CHECKOUT, cmake_build, copy_bot, deploy, git_url, run, scratch


def setUpModule():
    global folder, bot, url
    folder = scratch()
    bot = copy_bot(folder / "bot")
    url = git_url(folder / "repository")


class CMakeTest(unittest.TestCase):
    def assert_bot_works(self, build, supplier):
        self.assertEqual(run(build / "planner"), "12 Dragoons\n")
        run(build / "plain")

        # With all else gone, the module must find the library in its own folder.
        game = build.with_name(build.name + " game")
        deployed = deploy(build, game)
        shutil.rmtree(supplier)
        self.assertIn(f"{deployed}/libquartermaster.so", run("ldd", deployed / "bot.so"))
        host = shutil.copy(CHECKOUT / "build/bwapi-host", deployed)
        timeline = run(host, deployed / "bot.so", "protoss", "--minutes", "3", cwd=game)
        self.assertIn("Gateway", timeline)

    def test_find_package_after_an_install_that_was_moved(self):
        library = cmake_build(folder / "repository", folder / "library")
        run("cmake", "--install", library, "--prefix", folder / "installed")
        shutil.rmtree(library)
        moved = (folder / "installed").rename(folder / "moved")
        self.assert_bot_works(cmake_build(bot, folder / "found", f"-DCMAKE_PREFIX_PATH={moved}"), moved)

    def test_fetch_content_from_a_git_url(self):
        build = cmake_build(bot, folder / "fetched", f"-DQUARTERMASTER_URL={url}")
        self.assert_bot_works(build, build / "_deps")

    def test_add_subdirectory_of_a_clone(self):
        run("git", "clone", url, folder / "clone")
        build = cmake_build(bot, folder / "added", f"-DQUARTERMASTER_CLONE={folder / 'clone'}")
        self.assert_bot_works(build, build / "quartermaster")

    def test_pkg_config(self):
        package = shutil.copytree(CHECKOUT / "dist/linux-amd64", folder / "package")
        flags = run("pkg-config", "--cflags", "--libs", "quartermaster", PKG_CONFIG_PATH=f"{package}/lib/pkgconfig")
        run("g++", "-std=c++17", bot / "planner.cpp", *shlex.split(flags), "-o", folder / "planner")
        self.assertEqual(run(folder / "planner", LD_LIBRARY_PATH=f"{package}/lib"), "12 Dragoons\n")
