"""Strategy files."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _abi as abi
from ._library import FilePath, Handle, decode, encode, lib, make, read_list, read_text
from .enums import Model, Race
from .errors import InputError
from .metatype import MetaType, from_code
from .timeline import Timeline, timeline_of


@dataclass(frozen=True)
class Strategy:
    """One strategy of a file, usable while the file is open."""

    name: str
    race: Race
    _file: Strategies = field(repr=False)

    @property
    def opening(self) -> list[MetaType]:
        """The units, techs and upgrades of the opening, without its commands."""
        codes = read_list(abi.qm_metatype, lib.qm_strategies_opening, self._file._handle, encode(self.name))
        return [from_code(code) for code in codes]

    def simulate(self, *, model: Model | str = Model.REALISTIC) -> Timeline:
        """Plays the opening from the first frame, with its commands and any supply that it leaves to the bot."""
        model = Model(model)

        def play(steps: Any, count: object) -> int:
            return lib.qm_strategies_simulate(
                self._file._handle, encode(self.name), model.code, steps, len(steps), count
            )

        return timeline_of(self.race, model, abi.QM_MAX_PLAN, play)


@dataclass(frozen=True)
class Report:
    """What a check found in one opening. Each problem is a dictionary, as in `qm check --json`."""

    name: str
    ok: bool
    problems: list[dict[str, Any]]


class UnknownStrategyError(InputError, KeyError):
    """A file has no strategy of that name."""

    __str__ = InputError.__str__


class Strategies(Handle, Mapping[str, Strategy]):
    """A strategy file, in any dialect that `qm` reads, as a mapping from names to strategies.

    A strategy that cannot be read is left out. `check` reports it, and looking it up says why.
    """

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(self, path: FilePath) -> None:
        self._open(lib.qm_strategies_load, encode(os.fspath(path)))

    @staticmethod
    def parse(text: str) -> Strategies:
        """Reads a file's text."""
        strategies, encoded = Strategies.__new__(Strategies), encode(text)
        strategies._open(lib.qm_strategies_parse, encoded, len(encoded))
        return strategies

    def select(
        self,
        race: Race | str,
        enemy_race: Race | str | None = None,
        *,
        enemy: str = "",
        map: str = "",
        map_hash: str = "",
        map_size: int = 0,
        enemy_plan: str = "",
        seed: int = 0,
    ) -> Strategy:
        """The file's choice for a match. `enemy_race` is None against Random, and the seed draws from a mix."""
        match = make(
            abi.qm_match,
            race=Race(race).code,
            enemy_race=abi.QM_UNKNOWN_RACE if enemy_race is None else Race(enemy_race).code,
            enemy=encode(enemy),
            map=encode(map),
            map_hash=encode(map_hash),
            map_size=map_size,
            enemy_plan=encode(enemy_plan),
            seed=seed,
        )
        chosen = abi.qm_strategy()
        lib.qm_strategies_select(self._handle, match, chosen)
        return self._read(chosen)

    def check(self, *, model: Model | str = Model.REALISTIC) -> list[Report]:
        """Simulates every opening, and reports where each jams or is blocked."""
        text = read_text(lib.qm_strategies_check, self._handle, Model(model).code, room=1 << 20)
        reports = [json.loads(line) for line in text.split("\n") if line]
        return [Report(report["name"], report["ok"], report["problems"]) for report in reports]

    def _read(self, strategy: abi.qm_strategy) -> Strategy:
        return Strategy(decode(strategy.name), Race.from_code(strategy.race), self)

    def __getitem__(self, name: str) -> Strategy:
        found = abi.qm_strategy()
        try:
            lib.qm_strategies_find(self._handle, encode(name), found)
        except InputError as error:
            raise UnknownStrategyError(*error.args) from None
        return self._read(found)

    def __iter__(self) -> Iterator[str]:
        listed = read_list(abi.qm_strategy, lib.qm_strategies_list, self._handle)
        names = [decode(strategy.name) for strategy in listed]
        return iter([name for name in names if name in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return f"<Strategies: {len(self) if self._id else 'closed'}>"
