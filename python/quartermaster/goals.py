"""What to plan for, and within which limits."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _abi as abi
from ._library import array, int32, make
from .errors import InputError
from .gametime import Time, frames
from .metatype import MetaType, TypeLike, code_of, from_code


@dataclass(frozen=True)
class GoalItem:
    """A total to reach, or an upgrade's level. Higher priorities are delivered first."""

    type: MetaType
    count: int
    priority: int
    deadline: int | None

    def __init__(self, type: TypeLike, count: int = 1, priority: int = 0, deadline: Time | None = None) -> None:
        frame = None if deadline is None else frames(deadline)
        if frame == 0:
            raise InputError("a deadline must be later than 0:00")
        vars(self).update(type=MetaType(type), count=count, priority=priority, deadline=frame)


Goal = Mapping[str, int] | Mapping[MetaType, int] | Iterable[GoalItem]
"""Totals, which count what exists and what is in production."""


@dataclass(frozen=True)
class Limits:
    """What a plan may not do: pass a type's cap, take a new base, or spend a reserve."""

    caps: Mapping[str, int] | Mapping[MetaType, int] = field(default_factory=dict[str, int])
    expand: bool = True
    reserve_minerals: int = 0
    reserve_gas: int = 0


def c_goal(goal: Goal) -> tuple[Any, int]:
    if isinstance(goal, Mapping):
        items: list[object] = [(MetaType(key).code, int32(count, "count")) for key, count in goal.items()]
    else:
        items = [_c_item(item) for item in goal]
    return array(abi.qm_goal_item, items), len(items)


def _c_item(item: GoalItem) -> abi.qm_goal_item:
    if not isinstance(item, GoalItem):
        raise TypeError(f'a goal is a dictionary such as {{"Dragoon": 12}}, or a list of GoalItem; {item!r} is neither')
    return make(
        abi.qm_goal_item, type=item.type.code, count=item.count, priority=item.priority, deadline=item.deadline or 0
    )


def read_item(item: abi.qm_goal_item) -> GoalItem:
    return GoalItem(from_code(item.type), item.count, item.priority, item.deadline or None)


def c_limits(limits: Limits) -> abi.qm_limits:
    caps = [(code_of(key), int32(cap, "cap")) for key, cap in limits.caps.items()]
    reserves = int32(limits.reserve_minerals, "reserve_minerals"), int32(limits.reserve_gas, "reserve_gas")
    return abi.qm_limits(array(abi.qm_cap, caps), len(caps), not limits.expand, *reserves)
