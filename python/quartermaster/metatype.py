"""Unit, tech and upgrade types."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass

from . import _abi as abi
from ._library import decode, encode, int32, lib, read_list
from .enums import Kind, Race, Traits


@dataclass(frozen=True)
class Recipe:
    """What it takes to make a type, or one level of an upgrade."""

    minerals: int
    gas: int
    frames: int
    source: MetaType | None
    needs: tuple[MetaType, ...]
    yields: int


class MetaType:
    """A unit, tech or upgrade type, from a name such as "Protoss_Probe", "probes" or "siege tank"."""

    __slots__ = ("_code",)
    _code: int

    def __new__(cls, name: MetaType | str) -> MetaType:
        return name if isinstance(name, MetaType) else _from_name(name)

    @staticmethod
    def from_unit(id: int) -> MetaType:
        """The type with the id of a BWAPI UnitType."""
        return _look_up(lib.qm_metatype_from_unit, int32(id, "id"))

    @staticmethod
    def from_tech(id: int) -> MetaType:
        """The type with the id of a BWAPI TechType."""
        return _look_up(lib.qm_metatype_from_tech, int32(id, "id"))

    @staticmethod
    def from_upgrade(id: int) -> MetaType:
        """The type with the id of a BWAPI UpgradeType."""
        return _look_up(lib.qm_metatype_from_upgrade, int32(id, "id"))

    @staticmethod
    def all(race: Race | str | None = None) -> list[MetaType]:
        """Every type that a player, or a player of one race, can own."""
        types = [from_code(code) for code in read_list(abi.qm_metatype, lib.qm_metatypes, room=256)]
        return types if race is None else [each for each in types if each.race is Race(race)]

    def recipe(self, level: int = 1) -> Recipe:
        """What it takes to make the type; the level is an upgrade's."""
        facts = _facts(self._code, int32(level, "level"))
        needs = tuple(from_code(code) for code in facts.needs if code)
        return Recipe(facts.minerals, facts.gas, facts.frames, optional(facts.source), needs, facts.yields)

    @property
    def code(self) -> int:
        """The type's stable number in the C interface and in files."""
        return self._code

    @property
    def kind(self) -> Kind:
        return Kind.from_code(self._code >> 16)

    @property
    def id(self) -> int:
        """BWAPI's id, within the kind."""
        return self._code & 0xFFFF

    @property
    def name(self) -> str:
        """BWAPI's name, such as Protoss_Cybernetics_Core."""
        return decode(_facts(self._code).name)

    @property
    def label(self) -> str:
        """A player's name for it, such as Cybernetics Core."""
        return decode(_facts(self._code).label)

    @property
    def race(self) -> Race:
        return Race.from_code(_facts(self._code).race)

    @property
    def traits(self) -> Traits:
        return Traits(_facts(self._code).traits)

    @property
    def minerals(self) -> int:
        return self.recipe().minerals

    @property
    def gas(self) -> int:
        return self.recipe().gas

    @property
    def frames(self) -> int:
        """The listed build time."""
        return self.recipe().frames

    @property
    def supply_used(self) -> int:
        """In BWAPI's doubled units, as all supply is."""
        return int(_facts(self._code).supply_used)

    @property
    def supply_provided(self) -> int:
        return int(_facts(self._code).supply_provided)

    @property
    def max_level(self) -> int:
        """The levels of an upgrade; 1 for a unit or tech, and 0 for what cannot be ordered, such as a larva."""
        return int(_facts(self._code).max_level)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MetaType) and self._code == other._code

    def __hash__(self) -> int:
        return self._code

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)

    def __repr__(self) -> str:
        return f"MetaType({self.label!r})"

    def __reduce__(self) -> tuple[Callable[[int], MetaType], tuple[int]]:
        return from_code, (self._code,)


TypeLike = MetaType | str


@functools.cache
def from_code(code: int) -> MetaType:
    metatype = object.__new__(MetaType)
    metatype._code = code
    return metatype


def optional(code: int) -> MetaType | None:
    return from_code(code) if code else None


def code_of(metatype: TypeLike | None) -> int:
    return 0 if metatype is None else MetaType(metatype)._code


def _look_up(function: Callable[..., int], key: bytes | int) -> MetaType:
    code = abi.qm_metatype()
    function(key, code)
    return from_code(code.value)


@functools.lru_cache(maxsize=1024)
def _from_name(name: str) -> MetaType:
    return _look_up(lib.qm_metatype_from_name, encode(name))


@functools.cache
def _facts(code: int, level: int = 1) -> abi.qm_facts:
    facts = abi.qm_facts()
    lib.qm_metatype_facts(code, level, facts)
    return facts
