#!/usr/bin/env python3
"""Times each qm command as a whole process, on a small input and a large one: commands.py QM..."""

from __future__ import annotations

import json
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS = 5
EXAMPLES = shlex.quote(str(Path(__file__).resolve().parent.parent / "examples/strategies.json"))
SMALL_ORDER = "'8 pylon, 10 gate, 12 gas, 13 core, 15 pylon, 17 dragoon'"
LARGE_GOAL = "dragoon=30 zealot=20 high_templar=6 arbiter=2 observer=3 ground_weapons=3"

COMMANDS = [
    ("types", "one", "types dragoon"),
    ("types", "all, as JSON", "types --json"),
    ("plan", "2 items", "plan dragoon=12 observer=1"),
    ("plan", "late game", f"plan {LARGE_GOAL}"),
    ("simulate", "20 steps", f"simulate {SMALL_ORDER}"),
    ("simulate", "late game", "simulate large.txt"),
    ("simulate --chart", "20 steps", f"simulate {SMALL_ORDER} --chart small.svg"),
    ("simulate --chart", "late game, twice", "simulate large.txt --versus large.txt --chart large.html"),
    ("optimize", "20 steps", f"optimize {SMALL_ORDER}"),
    ("optimize", "late game", "optimize large.txt"),
    ("check", "3 openings", f"check {EXAMPLES}"),
    ("check", "300 late games", "check large.json"),
    ("play", "5 minutes", f"play {EXAMPLES} Gateway Expand --until 5:00"),
    ("play", "30 rough minutes", f"play {EXAMPLES} Gateway Expand --until 30:00 --rough"),
    ("replay", "5 minutes", "replay small.qmrec"),
    ("replay", "30 rough minutes", "replay large.qmrec"),
]


def run(qm: Path, arguments: str, folder: Path) -> bytes:
    done = subprocess.run([str(qm), *shlex.split(arguments)], cwd=folder, capture_output=True, check=False)
    if done.returncode not in (0, 1):  # 1 is a verdict, such as a supply block found
        sys.exit(f"qm {arguments}: {done.stderr.decode()}")
    return done.stdout


def prepare(qm: Path, folder: Path) -> None:
    (folder / "large.txt").write_bytes(run(qm, f"plan {LARGE_GOAL}", folder))
    opening = {"OpeningBuildOrder": json.loads(run(qm, "simulate large.txt --json", folder))["plan"]}
    (folder / "large.json").write_text(json.dumps({"Strategies": {f"Opening {i}": opening for i in range(300)}}))
    run(qm, f"play {EXAMPLES} Gateway Expand --until 5:00 --record small.qmrec", folder)
    run(qm, f"play {EXAMPLES} Gateway Expand --until 30:00 --rough --record large.qmrec", folder)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(qm: Path, arguments: str, folder: Path) -> tuple[float, float]:
    """The CPU and wall time of one run, in milliseconds."""
    cpu, wall = cpu_seconds(), time.perf_counter()
    run(qm, arguments, folder)
    return (cpu_seconds() - cpu) * 1000, (time.perf_counter() - wall) * 1000


def main() -> None:
    for qm in sys.argv[1:] or sys.exit(__doc__):
        print(f"{qm + ', median of ' + str(RUNS):38}{'CPU ms':>9}{'wall ms':>9}")
        with tempfile.TemporaryDirectory() as scratch:
            program, folder = Path(qm).resolve(), Path(scratch)
            prepare(program, folder)
            for command, size, arguments in COMMANDS:
                cpu, wall = zip(*(measure(program, arguments, folder) for _ in range(RUNS)), strict=True)
                print(f"{command:18}{size:20}{median(cpu):9.1f}{median(wall):9.1f}", flush=True)


if __name__ == "__main__":
    main()
