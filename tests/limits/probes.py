"""For each row of docs/limits.md, the ways to give the product an input of size n. A refusal raises InputError."""

import contextlib
import gzip
import json
import os
import subprocess
import tempfile
from pathlib import Path

import quartermaster as qm
from inputs import batches, state, strategy, strategy_file
from quartermaster import _abi as abi
from quartermaster._library import lib

ROOT = Path(__file__).parents[2]
PROBE, PYLON = qm.MetaType("Probe"), qm.MetaType("Pylon")


@contextlib.contextmanager
def scratch(name, content=b""):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        yield path


def run(program, *arguments, text=""):
    command, environment = [ROOT / "build" / program, *map(str, arguments)], {**os.environ, "GOGC": "100"}
    done = subprocess.run(command, input=text, capture_output=True, text=True, env=environment, timeout=300)
    if done.returncode:
        raise qm.InputError(done.stderr)
    return done.stdout


def excusing(cause, action):
    """For an input that cannot be sound at the limit, but must get past its check."""
    try:
        action()
    except qm.InputError as error:
        if cause not in str(error):
            raise


def update(frame):
    qm.ProductionManager("Protoss").update(frame)


def plan(goal=(), start="Protoss", **request):
    found = qm.plan(start, goal, work=1, model="classic", **request)
    if found.status == "infeasible":
        raise qm.InputError(found.reason)


def plan_with_caps(n):
    caps = (abi.qm_cap * n)(*[(PYLON.code, 9)] * n)
    with qm.ProductionManager("Protoss") as manager:
        lib.qm_set_limits(manager._handle, abi.qm_limits(caps, n))


def army(horizon=2000, units=("Zealot",), **request):
    plan(objective="army", horizon=horizon, units=units, **request)


def pylons(n):
    """An order of n steps that takes little game time."""
    return [PROBE] * 5 + [PYLON] + [PROBE] * 8 + [PYLON] * (n - 14)


def plan_steps(n):
    counts = batches(n, 400)[:6]
    plan(dict(zip(["Pylon", "Gateway", "Forge", "Stargate", "Shield Battery", "Photon Cannon"], counts, strict=False)))


def search_hours(n):
    request, found = abi.qm_request(start=abi.qm_start(abi.QM_PROTOSS)), abi.qm_plan()
    lib.qm_search(request, abi.qm_budget(n * 3600 * 10**6, 1), found)


def queue_one_by_one(n):
    queue = qm.BuildOrderQueue()
    for _ in range(n):
        queue.queue_as_lowest_priority(PROBE)


def load(text):
    """Also looks up each strategy, which is when its own faults are told."""
    strategies = qm.Strategies.parse(text)
    for name in json.loads(text)["Strategies"]:
        strategies[name]


def load_one(*entries, **keys):
    load(strategy_file([strategy(*entries, **keys)]))


def check_file(text):
    with scratch("bot.json", text.encode()) as path:
        qm.Strategies(path)
        run("qm", "check", path)


def weight(n):
    text = strategy_file([strategy()], Protoss=[{"Weight": n, "Strategy": "Plan 0"}])
    with scratch("bot.json", text.encode()) as path:
        warning = subprocess.run([ROOT / "build/qm", "check", path], capture_output=True, text=True).stderr
    if warning:
        raise qm.InputError(warning)


def probes(n):
    return [f"{count} x probe" for count in batches(n, 400)]


def chart(n):
    order = abi.qm_chart_order(start=abi.qm_start(abi.QM_PROTOSS))
    lib.qm_chart((abi.qm_chart_order * n)(*[order] * n), n, abi.QM_CHART_SVG, None, 0, abi.qm_handle())


def line(n):
    answer = json.loads(run("qm", "simulate", "--jsonl", text='{"race": "Zerg"}'.ljust(n) + "\n"))
    if "error" in answer:
        raise qm.InputError(answer["error"])


def recording_entry(n):
    with scratch("game.qmrec") as path:
        with qm.ProductionManager("Protoss") as manager:
            manager.record(path)
        heading, _, entries = path.read_bytes().partition(b"\n")
        first_call = entries[entries.index(b"C{") : entries.rindex(b"}") + 1]
        length = bytes(n >> shift & 127 | 128 for shift in (0, 7, 14)) + bytes([n >> 21])
        path.write_bytes(heading + b"\n" + length + first_call.ljust(n))
        qm.replay(path)


def early_calls(n):
    """The calls are a strategy file's text, so their size is known only to within a chunk."""
    chunk = 1 << 16
    strategies = qm.Strategies.parse(strategy_file([strategy()]).ljust(chunk))
    with scratch("sizes.qmrec") as path, qm.ProductionManager("Protoss") as manager:
        manager.record(path)
        before = path.stat().st_size
        manager.use_strategy(strategies["Plan 0"])
        each = path.stat().st_size - before
    with scratch("game.qmrec") as path, qm.ProductionManager("Protoss") as manager:
        for _ in range((n - before) // each):
            manager.use_strategy(strategies["Plan 0"])
        manager.record(path)


def uncollected(n):
    """Each frame's trigger is one event."""
    buffer, nowhere = bytes(state()), (abi.qm_event * 1)()
    with qm.ProductionManager("Protoss", planning="off", manage_gas=False) as manager:
        output = abi.qm_output(events=nowhere)
        while output.more < n:
            manager.trigger("cloak")
            lib.qm_update(manager._handle, buffer, len(buffer), output)
        lib.qm_update(manager._handle, buffer, len(buffer), output)


def match(*arguments):
    """The match stops at once, for want of a folder for its replays."""
    with scratch("file") as path:
        excusing("not a directory", lambda: run("hal-lite", "match", *arguments, "--replays", path / "replays"))


def halite_replay(n):
    game = {"version": 11, "width": 1, "height": 1, "num_players": 1, "num_frames": 1, "player_names": ["a"]}
    text = json.dumps({**game, "productions": [[1]], "frames": [[[[1, 1]]]], "moves": []}).encode()
    whole, rest = divmod(n - len(text), 1 << 20)
    packed = gzip.compress(text + b" " * rest) + gzip.compress(b" " * (1 << 20)) * whole
    with scratch("game.hlt.gz", packed) as path:
        run("hal-lite", "draw", path)


PROBES = {
    "A state buffer": [lambda n: update(qm.State.from_bytes(bytes(state()).ljust(n, b"\0")))],
    "Units, enemies, bases or refusals in a state, each": [
        lambda n: update(state(n - 1)),
        lambda n: update(state(enemies=[qm.Enemy("Zergling")] * n)),
        lambda n: update(state(bases=[qm.Base(0, 8, 9000)] * n)),
        lambda n: update(state(refusals=dict.fromkeys(range(n), "rejected"))),
    ],
    "A frame, deadline or horizon (12 hours)": [
        lambda n: update(state(frame=n)),
        lambda n: plan([qm.GoalItem("Zealot", deadline=n)]),
        lambda n: army(horizon=n),
        lambda n: run("qm", "plan", "zealot", "by", n, "--work", 1),
    ],
    "Items in a queue": [queue_one_by_one, lambda n: qm.ProductionManager("Protoss").set_plan([PROBE] * min(n, 9999))],
    "Bytes in an item's location": [lambda n: qm.BuildOrderQueue().queue_item(PYLON, 0, location="a" * n)],
    "Work in one frame": [lambda n: qm.ProductionManager("Protoss", work=n)],
    "Items in a goal, caps or army units, each": [
        lambda n: plan([qm.GoalItem("Zealot")] * n),
        lambda n: qm.ProductionManager("Protoss").set_goal([qm.GoalItem("Zealot")] * n),
        plan_with_caps,
        lambda n: army(units=["Zealot"] * n),
    ],
    "The count of one goal item": [lambda n: plan({"Pylon": n})],
    "Steps that a goal can need; past it the goal is `infeasible`": [plan_steps],
    "Steps in an opening, hint, enemy's order or simulated order": [
        lambda n: plan({"Zealot": 1}, opening=pylons(n)),
        lambda n: plan({"Zealot": 1}, hint=pylons(n)),
        lambda n: army(enemy=pylons(n)),
        lambda n: qm.simulate("Protoss", pylons(n), model="classic"),
    ],
    "A reserve": [
        lambda n: plan({"Pylon": 1}, limits=qm.Limits(reserve_minerals=n)),
        lambda n: plan({"Dragoon": 1}, limits=qm.Limits(reserve_gas=n)),
    ],
    "Hours of search in one C call": [search_hours],
    "Threads in a search": [lambda n: plan({"Zealot": 1}, threads=n)],
    "A file": [
        lambda n: load(strategy_file([strategy()]).ljust(n)),
        lambda n: check_file(strategy_file([strategy()]).ljust(n)),
    ],
    "Nesting": [lambda n: load('{"Strategies": {}, "Other": ' + "[" * (n - 1) + "]" * (n - 1) + "}")],
    "JSON values": [lambda n: load(strategy_file([], Other=[0] * (n - 3)).replace(" ", ""))],
    "Bytes in a strategy's name": [
        lambda n: qm.Strategies.parse(strategy_file({"a" * n: strategy()}))["a" * n].opening
    ],
    "Bytes in an entry or condition": [
        lambda n: load_one(" then ".join(["probe".center(150)] * 6).ljust(n - 11) + " then probe"),
        lambda n: load_one(Expand=["minerals >" + "1".rjust(n - 10)]),
    ],
    "Bytes in one step of a chain": [lambda n: load_one("pylon @ ".ljust(min(n, 999), "a"))],
    "A multiplier, or a count in a goal rule": [
        lambda n: load_one(f"{n} x probe"),
        lambda n: load_one(Goal=[{"Total": {"Pylon": n}}]),
    ],
    "A weight in a mix": [weight],
    "Steps in one opening": [lambda n: load_one(*probes(n))],
    "Steps in all openings": [lambda n: load(strategy_file([strategy(*probes(k)) for k in batches(n, 2000)]))],
    "Rules in a list": [lambda n: load_one(Goal=[{"Add": {"Zealot": 1}}] * n)],
    "Problems in a file": [lambda n: qm.Strategies.parse(strategy_file([strategy("pilon")] * n))],
    "A build order's text": [
        lambda n: qm.build_order("pylon".ljust(n)),
        lambda n: run("qm", "simulate", "-", text="pylon".ljust(n, "\n")),
    ],
    "Steps in a typed or charted order": [
        lambda n: qm.build_order("pylon," * n),
        lambda n: qm.build_order(",".join(f"pylon x{count}" for count in batches(n, 200))),
        lambda n: qm.simulate("Protoss", pylons(min(n, 10_000)), model="classic").chart().svg,
    ],
    "A typed count or supply": [lambda n: qm.build_order(f"pylon x{n}"), lambda n: qm.build_order(f"{n} pylon")],
    "Orders in a chart": [chart],
    "A `--jsonl` line": [line],
    "One entry": [recording_entry],
    "Calls made before `qm_record`": [early_calls],
    "Frames of latency": [lambda n: qm.Arena("Protoss", latency=n).step(duration=100)],
    "Units, counting those added": [lambda n: qm.Arena("Protoss").add(PROBE, n - 5)],
    "Bytes in a name or path": [
        lambda n: qm.Strategies.parse(strategy_file([strategy()])).select("Protoss", map="a" * n)
    ],
    "Orders and events not yet collected": [uncollected],
    "A map's side": [
        lambda n: run("hal-lite", text=f"1\n{n} 1\n{'1 ' * n}\n{n} 1 {'1 ' * n}\n"),
        lambda n: match("default", "classic", "--size", n),
    ],
    "Players": [lambda n: match(*["classic"] * n)],
    "A protocol line, with its ending": [lambda n: run("hal-lite", text="1".ljust(n - 1) + "\n1 1\n1\n1 1 1\n")],
    "A replay, unpacked": [halite_replay],
    "Games in a match": [lambda n: match("default", "classic", "--games", n)],
    "Games at once": [lambda n: match("default", "classic", "--jobs", n)],
}

# How far past its limit a probe must go, where it cannot hit an exact size.
STEPS = {"Calls made before `qm_record`": 1 << 17}
