"""What the checks of the installed packages share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]


def run(*command, cwd=None, timeout=900, **environment):
    """Runs a command and returns its output, or fails with it."""
    inherited = {key: value for key, value in os.environ.items() if key not in ("MAKEFLAGS", "PYTHONPATH")}
    # Files, since Wine's background processes would hold pipes open.
    with tempfile.TemporaryFile("w+", encoding="utf-8") as out, tempfile.TemporaryFile("w+", encoding="utf-8") as err:
        code = subprocess.call(command, cwd=cwd, env=inherited | environment, stdout=out, stderr=err, timeout=timeout)
        out.seek(0)
        err.seek(0)
        output, errors = out.read(), err.read()
    if code != 0:
        raise AssertionError(f"{' '.join(map(str, command))} gave {code}:\n{output[-4000:]}{errors[-4000:]}")
    return output


def scratch():
    """A folder outside the checkout, with a space in its name, which lasts as long as the test module."""
    folder = tempfile.TemporaryDirectory(prefix="quartermaster check ")
    unittest.addModuleCleanup(folder.cleanup)
    return Path(folder.name)


def git_url(folder):
    """Commits the working tree to a new repository, so that uncommitted changes are checked too."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    run("git", "init", "--initial-branch=main", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    author = "-c", "user.name=check", "-c", "user.email=", "-c", "commit.gpgsign=false"
    run("git", *author, "commit", "--message=Snapshot", cwd=folder)
    return folder.as_uri()


def copy_bot(folder):
    """A bot's own project, with the stand-in for its BWAPI SDK."""
    shutil.copytree(HERE / "bot", folder)
    for part in "standin", "example", "host":
        shutil.copytree(CHECKOUT / "bwapi-shim" / part, folder / part)
    return folder


def cmake_build(source, build, *options, flags=""):
    run("cmake", "-S", source, "-B", build, f"-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror {flags}", *options)
    run("cmake", "--build", build, "--parallel", str(os.cpu_count()))
    return build


def deploy(build, game):
    """Moves a built module's folder to where BWAPI keeps it, and adds a strategy file."""
    (game / "bwapi-data").mkdir(parents=True)
    folder = (build / "AI").rename(game / "bwapi-data/AI")
    shutil.copy(CHECKOUT / "examples/strategies.json", folder)
    return folder
