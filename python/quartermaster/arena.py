"""A headless game to try a bot in."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _abi as abi
from ._library import Handle, array, decode, int32, lib, make, read_list
from .enums import Happening, Race
from .errors import InputError
from .gametime import Time, frames
from .goals import Goal
from .manager import ProductionManager
from .metatype import MetaType, TypeLike, code_of, from_code
from .orders import Event, Order, c_order
from .state import State, trusted_state
from .strategies import Strategy
from .timeline import BuildOrder

# A game is played in slices, since Python hears Ctrl-C only between calls.
_SLICE_FRAMES = 240


@dataclass(frozen=True)
class HistoryEntry:
    """Something that happened to a unit, tech or upgrade."""

    frame: int
    kind: Happening
    type: MetaType
    unit: int
    order: int


@dataclass(frozen=True)
class Game:
    """How a game stands. The history is the whole game's; the events are the manager's, since it last played."""

    state: State
    workers: int
    army_value: int
    supply_blocked_frames: int
    jam: str | None
    """When production stood still although something could have started, and on what."""
    history: list[HistoryEntry] = field(repr=False)
    events: list[Event] = field(repr=False)


class Arena(Handle):
    """One player's game, unit by unit, with mining trips, walking builders and refused commands.

    A victim, below, is a unit's id, or a type, for the oldest of it. A duration of 0 is for good.

    Args:
        latency: Frames from a command to its effect; 0 for the usual.
        compensation: As BWAPI's latency compensation.
        mining_percent, travel_percent: The speed of mining, and the length of builders' walks.
        scout: Whether a worker is away for part of the opening.
        rough: Brings deaths, refusals, blocked sites and power cuts, drawn from the seed.
    """

    def __init__(
        self,
        race: Race | str,
        *,
        latency: int = 0,
        compensation: bool = True,
        mining_percent: int = 100,
        travel_percent: int = 100,
        scout: bool = True,
        rough: bool = False,
        seed: int = 0,
    ) -> None:
        self.race = Race(race)
        options = make(
            abi.qm_arena_options,
            latency=latency,
            no_compensation=not compensation,
            mining_percent=mining_percent,
            travel_percent=travel_percent,
            no_scout=not scout,
            rough=bool(rough),
            seed=seed,
        )
        self._open(lib.qm_arena_create, self.race.code, options)

    def add(self, type: TypeLike, count: int = 1) -> int:
        """Adds finished units, buildings or research, and returns the last unit's id."""
        unit = ctypes.c_int32()
        lib.qm_arena_add(self._handle, code_of(type), int32(count, "count"), unit)
        return unit.value

    def set_bank(self, minerals: int, gas: int = 0) -> None:
        lib.qm_arena_set_bank(self._handle, int32(minerals, "minerals"), int32(gas, "gas"))

    @property
    def history(self) -> list[HistoryEntry]:
        """All that has happened, earliest first."""
        return [
            HistoryEntry(each.frame, Happening.from_code(each.kind), from_code(each.type), each.unit, each.order)
            for each in read_list(abi.qm_history_entry, lib.qm_arena_history, self._handle, room=1024)
        ]

    @property
    def state(self) -> State:
        """The present frame."""
        return trusted_state(read_list(ctypes.c_char, lib.qm_arena_state, self._handle, room=1 << 14))

    def step(self, orders: Iterable[Order] = (), duration: Time = 1) -> None:
        """Gives the orders, and then plays on. Refusals come in the next state."""
        given = [c_order(order) for order in orders]
        lib.qm_arena_step(self._handle, array(abi.qm_order, given), len(given), frames(duration))

    def play(self, manager: ProductionManager, duration: Time) -> Game:
        """Lets a manager play for some frames, or for a time such as "2:30". Ctrl-C stops it."""
        total = frames(duration)
        if total < 0:
            raise InputError(f"cannot play for {total} frames")
        summary, events = abi.qm_summary(), []
        for played in range(0, total or 1, _SLICE_FRAMES):
            lib.qm_arena_play(self._handle, manager._handle, min(total - played, _SLICE_FRAMES), summary)
            events += manager._poll().events
        jam = decode(summary.jam) if summary.jammed else None
        return Game(
            self.state, summary.workers, summary.army_value, summary.supply_blocked_frames, jam, self.history, events
        )

    def kill(self, victim: TypeLike | int) -> None:
        self._disturb(abi.QM_DISTURB_KILL, victim)

    def show_enemy(self, type: TypeLike, duration: Time = 0, *, cloaked: bool = False) -> None:
        self._disturb(abi.QM_DISTURB_CLOAKED_ENEMY if cloaked else abi.QM_DISTURB_VISIBLE_ENEMY, type, duration)

    def lift(self, victim: TypeLike | int, duration: Time = 0) -> None:
        self._disturb(abi.QM_DISTURB_LIFT, victim, duration)

    def land(self, victim: TypeLike | int) -> None:
        self._disturb(abi.QM_DISTURB_LAND, victim)

    def cut_power(self, victim: TypeLike | int, duration: Time = 0) -> None:
        self._disturb(abi.QM_DISTURB_CUT_POWER, victim, duration)

    def fire(self, victim: TypeLike | int) -> None:
        """Spends a unit's ammunition."""
        self._disturb(abi.QM_DISTURB_FIRE, victim)

    def block_sites(self, duration: Time = 0) -> None:
        """Leaves nowhere to build."""
        self._disturb(abi.QM_DISTURB_BLOCK_SITES, duration=duration)

    def refuse_orders(self, duration: Time = 0) -> None:
        self._disturb(abi.QM_DISTURB_REFUSE_ORDERS, duration=duration)

    def drop_commands(self, duration: Time = 0) -> None:
        """Accepts orders, and then loses them."""
        self._disturb(abi.QM_DISTURB_DROP_COMMANDS, duration=duration)

    def _disturb(self, kind: int, victim: TypeLike | int = 0, duration: Time = 0) -> None:
        target = {"type": code_of(victim)} if isinstance(victim, TypeLike) else {"unit": victim}
        lib.qm_arena_disturb(self._handle, make(abi.qm_disturbance, kind=kind, frames=frames(duration), **target))


def play(
    player: Strategy | Race | str,
    goal: Goal | None = None,
    *,
    opening: BuildOrder = (),
    duration: Time = "10:00",
    rough: bool = False,
    seed: int = 0,
) -> Game:
    """Plays a whole game, with a strategy, or with a race and a goal or an opening. It repeats exactly."""
    race = player.race if isinstance(player, Strategy) else Race(player)
    if not (isinstance(player, Strategy) or goal or opening):
        raise InputError(f"{race} has nothing to play: give a goal or an opening, or a strategy in place of the race")
    with ProductionManager(race, seed=seed) as manager, Arena(race, rough=rough, seed=seed) as arena:
        if isinstance(player, Strategy):
            manager.use_strategy(player)
        if opening:
            manager.set_build_order(opening)
        manager.set_goal(goal)
        return arena.play(manager, duration)
