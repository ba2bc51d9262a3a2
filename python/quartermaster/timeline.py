"""Build orders: reading, simulating, printing and drawing them."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _abi as abi
from ._library import FilePath, array, encode, lib, read_list, read_text
from .enums import Model, Race, Reason
from .errors import InputError, StuckError
from .metatype import MetaType, TypeLike, from_code, optional
from .state import State

Start = Race | str | State
"""A race, for the first frame of its game, or a live state."""

BuildOrder = str | Iterable[TypeLike]
"""A list of types, or a text as players write one."""


@dataclass(frozen=True)
class Step:
    """One item of a build order, with its frames, the bank just before it and what it last waited for."""

    type: MetaType
    start: int
    end: int
    minerals: int
    gas: int
    supply_used: int
    supply_total: int
    wait: Reason
    waits_for: MetaType | None
    waited: int


class Timeline:
    """A build order with the time of each step. It prints as players write one; a notebook draws it."""

    def __init__(self, start: Start, model: Model, steps: bytes) -> None:
        self._start, self._model, self._steps = start, model, steps

    @functools.cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(_read_step(step) for step in self._c_steps())

    @property
    def order(self) -> list[MetaType]:
        """The type of each step."""
        return [from_code(step.type) for step in self._c_steps()]

    @property
    def finish(self) -> int:
        """The frame at which everything is finished."""
        return max((step.end for step in self._c_steps()), default=0)

    def chart(self, title: str = "") -> Chart:
        """Draws a lane for each producer, with money and supply."""
        return Chart(((title, self),))

    def __iter__(self) -> Iterator[MetaType]:
        """Gives `order`, so that a timeline serves wherever a build order does."""
        return iter(self.order)

    def _c_steps(self) -> Any:
        return c_steps(self._steps)

    def _shown_steps(self) -> Any:
        return self._c_steps()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Timeline) and self._steps == other._steps

    def __hash__(self) -> int:
        return hash(self._steps)

    def __str__(self) -> str:
        steps = self._shown_steps()
        return read_text(lib.qm_build_order_format, steps, len(steps)).rstrip("\n")

    def __repr__(self) -> str:
        return f"<Timeline: {len(self._c_steps())} steps, finish {self.finish}>"

    def _repr_svg_(self) -> str | None:
        return self.chart().svg if self._shown_steps() else None


@dataclass(frozen=True)
class Chart:
    """A drawing of one build order, or of two side by side."""

    _timelines: tuple[tuple[str, Timeline], ...]

    @property
    def svg(self) -> str:
        return self._draw(abi.QM_CHART_SVG)

    @property
    def html(self) -> str:
        """A self-contained page."""
        return self._draw(abi.QM_CHART_HTML)

    def save(self, path: FilePath) -> None:
        """Writes a file whose name ends in .svg or .html."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".html", ".htm"):
            raise InputError(f"cannot tell the format of {path}: end its name in .svg or .html")
        Path(path).write_text(self.svg if suffix == ".svg" else self.html, encoding="utf-8")

    def _draw(self, form: int) -> str:
        orders = []
        for title, timeline in self._timelines:
            steps = timeline._shown_steps()
            start = c_start(timeline._start, timeline._model)
            orders.append(abi.qm_chart_order(encode(title), start, None, len(steps), steps))
        room = (1 << 16) + 1024 * sum(order.count for order in orders)  # too little means drawing twice
        return read_text(lib.qm_chart, array(abi.qm_chart_order, orders), len(orders), form, room=room)

    def _repr_svg_(self) -> str:
        return self.svg


def compare(first: Timeline, second: Timeline, titles: tuple[str, str] = ("", "")) -> Chart:
    """Draws two build orders side by side."""
    return Chart(tuple(zip(titles, (first, second), strict=True)))


def build_order(order: BuildOrder) -> list[MetaType]:
    """Reads a list of names, or a text such as "8 pylon, 10 gateway"."""
    return [from_code(code) for code in codes_of(order)]


def simulate(start: Start, order: BuildOrder, *, model: Model | str = Model.REALISTIC) -> Timeline:
    """Plays a build order, each step as early as it can start. Raises StuckError if one never can."""
    codes, model = codes_of(order), Model(model)
    begin, types = c_start(start, model), array(abi.qm_metatype, codes)
    return timeline_of(start, model, len(codes), functools.partial(lib.qm_simulate, begin, types, len(codes)))


def timeline_of(start: Start, model: Model, room: int, play: Callable[[Any, ctypes.c_uint32], int]) -> Timeline:
    """Calls a function that fills steps and their count. A StuckError gets those that were played."""
    steps, count = (abi.qm_step * room)(), ctypes.c_uint32()

    def played() -> Timeline:
        return Timeline(start, model, ctypes.string_at(steps, count.value * ctypes.sizeof(abi.qm_step)))

    try:
        play(steps, count)
    except StuckError as error:
        error.played = played()
        raise
    return played()


def c_steps(steps: bytes) -> Any:
    return (abi.qm_step * (len(steps) // ctypes.sizeof(abi.qm_step))).from_buffer_copy(steps)


def codes_of(order: BuildOrder) -> list[int]:
    if isinstance(order, str):
        return list(read_list(abi.qm_metatype, lib.qm_build_order_parse, encode(order)))
    return [MetaType(each).code for each in order]


def c_start(start: Start, model: Model) -> abi.qm_start:
    if isinstance(start, State):
        return abi.qm_start(0, model.code, bytes(start), len(bytes(start)))
    return abi.qm_start(Race(start).code, model.code)


def _read_step(step: abi.qm_step) -> Step:
    return Step(
        from_code(step.type),
        step.start,
        step.end,
        step.minerals,
        step.gas,
        step.supply_used,
        step.supply_total,
        Reason.from_code(step.wait),
        optional(step.waits_for),
        step.waited,
    )
