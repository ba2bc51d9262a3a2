"""One frame of a game, as its player sees it."""

from __future__ import annotations

import ctypes
import functools
import struct
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _abi as abi
from . import _state_generated as schema
from ._library import array, lib, make, read_list
from .enums import Race, RefusalReason, UnitFlags
from .errors import InputError
from .gametime import Time, frames
from .metatype import MetaType, TypeLike, code_of, from_code, optional


@dataclass(frozen=True)
class Unit:
    """One of the player's units or buildings, as BWAPI reports it. state.fbs explains each field."""

    id: int
    type: MetaType
    flags: UnitFlags
    making: MetaType | None
    next: MetaType | None
    remaining: int
    larva_timer: int
    link: int | None
    queued: int
    ammunition: int

    def __init__(
        self,
        id: int,
        type: TypeLike,
        flags: UnitFlags = UnitFlags.COMPLETED,
        making: TypeLike | None = None,
        next: TypeLike | None = None,
        remaining: int = 0,
        larva_timer: int = 0,
        link: int | None = None,
        queued: int = 0,
        ammunition: int = 0,
    ) -> None:
        vars(self).update(id=id, type=MetaType(type), making=optional(code_of(making)), next=optional(code_of(next)))
        vars(self).update(flags=flags, remaining=remaining, larva_timer=larva_timer, link=link)
        vars(self).update(queued=queued, ammunition=ammunition)


@dataclass(frozen=True)
class Enemy:
    """An enemy unit in sight."""

    type: MetaType
    cloaked: bool

    def __init__(self, type: TypeLike, cloaked: bool = False) -> None:
        vars(self).update(type=MetaType(type), cloaked=bool(cloaked))


@dataclass(frozen=True)
class Base:
    """The resources beside the depot with a unit id, and what is left in them."""

    depot: int
    patches: int
    minerals: int
    geysers: int = 0
    gas: int = 0


class _Number:
    """A number that is read from the state's buffer on demand."""

    def __set_name__(self, _: type, name: str) -> None:
        self._accessor = getattr(schema.State, name.title().replace("_", ""))

    def __get__(self, state: State | None, _: type) -> int:
        return self._accessor(state._table) if state else self  # type: ignore[return-value]


class State:
    """One frame of a game: what a ProductionManager is given, and what a plan can start from.

    It holds the FlatBuffer that the library reads, and decodes only what is asked for. Supply is in
    BWAPI's doubled units. `levels` holds finished techs and upgrades, and `refusals` the ids of orders
    that failed. With no `bases`, each depot is a standard base.
    """

    frame = _Number()
    minerals = _Number()
    gas = _Number()
    gathered_minerals = _Number()
    gathered_gas = _Number()
    supply_used = _Number()
    supply_total = _Number()
    latency = _Number()
    free_sites = _Number()

    def __init__(
        self,
        race: Race | str,
        units: Iterable[Unit],
        *,
        supply_used: int,
        supply_total: int,
        frame: Time = 0,
        minerals: int = 0,
        gas: int = 0,
        gathered_minerals: int = 0,
        gathered_gas: int = 0,
        latency: int = 0,
        free_sites: int = -1,
        levels: Mapping[Any, int] | None = None,
        enemies: Iterable[Enemy] = (),
        bases: Iterable[Base] = (),
        refusals: Mapping[int, RefusalReason | str] | None = None,
    ) -> None:
        packed = b"".join(map(_pack_unit, units))
        c_units = (abi.qm_unit * (len(packed) // _UNIT.size)).from_buffer_copy(packed)
        c_levels = [make(abi.qm_level, type=code_of(key), level=level) for key, level in (levels or {}).items()]
        c_enemies = [abi.qm_enemy(enemy.type.code, enemy.cloaked) for enemy in enemies]
        c_bases = [make(abi.qm_base, **vars(base)) for base in bases]
        c_refusals = [
            make(abi.qm_refusal, order=order, reason=RefusalReason(reason).code)
            for order, reason in (refusals or {}).items()
        ]
        state = make(
            abi.qm_state,
            race=Race(race).code,
            frame=frames(frame),
            minerals=minerals,
            gas=gas,
            gathered_minerals=gathered_minerals,
            gathered_gas=gathered_gas,
            supply_used=supply_used,
            supply_total=supply_total,
            latency=latency,
            free_sites=free_sites,
            units=c_units,
            unit_count=len(c_units),
            levels=array(abi.qm_level, c_levels),
            level_count=len(c_levels),
            enemies=array(abi.qm_enemy, c_enemies),
            enemy_count=len(c_enemies),
            bases=array(abi.qm_base, c_bases),
            base_count=len(c_bases),
            refusals=array(abi.qm_refusal, c_refusals),
            refusal_count=len(c_refusals),
        )
        self._buffer: bytes = read_list(ctypes.c_char, lib.qm_state_encode, state, room=1 << 14)

    @staticmethod
    def from_bytes(buffer: bytes) -> State:
        """Reads a FlatBuffer of state.fbs, once the library has checked it. `bytes(state)` gives one."""
        buffer = bytes(memoryview(buffer))
        lib.qm_simulate(abi.qm_start(state=buffer, state_size=len(buffer)), None, 0, None, ctypes.c_uint32())
        return trusted_state(buffer)

    def replace(self, **changes: Any) -> State:
        """A copy with some of the constructor's arguments changed."""
        return State(**{name: getattr(self, name) for name in _FIELDS if name not in changes}, **changes)

    def count(self, type: TypeLike) -> int:
        """The finished units of exactly this type, or the level of a tech or upgrade."""
        return self.counts[MetaType(type)]

    @property
    def counts(self) -> Counter[MetaType]:
        """The finished units of each type, and the level of each tech and upgrade."""
        finished = Counter(unit.type for unit in self.units if UnitFlags.COMPLETED in unit.flags)
        return finished + Counter(self.levels)

    @property
    def race(self) -> Race:
        return Race.from_code(self._table.Race())

    @functools.cached_property
    def units(self) -> tuple[Unit, ...]:
        count = self._table.UnitsLength()
        start = self._table.Units(0)._tab.Pos if count else 0
        return tuple(map(_unpack_unit, _UNIT.iter_unpack(self._buffer[start : start + count * _UNIT.size])))

    @property
    def levels(self) -> dict[MetaType, int]:
        return {from_code(level.Type()): level.Level() for level in self._vector("Levels")}

    @property
    def enemies(self) -> tuple[Enemy, ...]:
        return tuple(Enemy(from_code(enemy.Type()), enemy.Cloaked()) for enemy in self._vector("Enemies"))

    @property
    def bases(self) -> tuple[Base, ...]:
        return tuple(Base(b.Depot(), b.Patches(), b.Minerals(), b.Geysers(), b.Gas()) for b in self._vector("Bases"))

    @property
    def refusals(self) -> dict[int, RefusalReason]:
        return {each.Order(): RefusalReason.from_code(each.Reason()) for each in self._vector("Refusals")}

    @functools.cached_property
    def _table(self) -> Any:
        return schema.State.GetRootAs(self._buffer)

    def _vector(self, name: str) -> Iterable[Any]:
        return map(getattr(self._table, name), range(getattr(self._table, name + "Length")()))

    def __bytes__(self) -> bytes:
        return self._buffer

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and all(getattr(self, name) == getattr(other, name) for name in _FIELDS)

    def __hash__(self) -> int:
        return hash((self.frame, self.units))

    def __reduce__(self) -> tuple[Any, ...]:
        return trusted_state, (self._buffer,)

    def __repr__(self) -> str:
        bank = f"{self.minerals} minerals, {self.gas} gas"
        return f"<State: {self.race} at frame {self.frame}, {bank}, {self._table.UnitsLength()} units>"


_FIELDS = ["race", "units", "levels", "enemies", "bases", "refusals"]
_FIELDS += [name for name, field in vars(State).items() if isinstance(field, _Number)]


def trusted_state(buffer: bytes) -> State:
    state = State.__new__(State)
    state._buffer = buffer
    return state


def unit_id(code: int) -> int | None:
    return None if code == abi.QM_NO_UNIT else code


def unit_code(id: int | None) -> int:
    return abi.QM_NO_UNIT if id is None else id


# A unit, in the C interface and in the schema alike. Packing it whole is several times faster than by field.
_UNIT = struct.Struct("<iIIIiiiHBB")


def _pack_unit(u: Unit) -> bytes:
    types = u.type.code, code_of(u.making), code_of(u.next)
    clocks = u.remaining, u.larva_timer
    try:
        return _UNIT.pack(u.id, *types, *clocks, unit_code(u.link), u.flags.value, u.queued, u.ammunition)
    except struct.error as error:
        raise InputError(f"a number of {u} is out of range: {error}") from None


def _unpack_unit(fields: tuple[int, ...]) -> Unit:
    id, type, making, next, remaining, larva_timer, link, flags, queued, ammunition = fields
    unit = Unit.__new__(Unit)
    vars(unit).update(id=id, type=from_code(type), flags=_flags(flags), making=optional(making), next=optional(next))
    vars(unit).update(remaining=remaining, larva_timer=larva_timer, link=unit_id(link))
    vars(unit).update(queued=queued, ammunition=ammunition)
    return unit


_flags = functools.cache(UnitFlags)
