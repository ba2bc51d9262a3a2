"""What a production manager gives back: orders and events."""

from __future__ import annotations

from dataclasses import dataclass

from . import _abi as abi
from ._library import decode, encode, make
from .enums import EventKind, OrderKind, Reason, Trigger
from .gametime import clock
from .metatype import MetaType, code_of, optional
from .state import unit_code, unit_id


@dataclass(frozen=True)
class Order:
    """One thing for the host to do now. If it fails, put its id in the next state's refusals."""

    id: int
    kind: OrderKind
    type: MetaType | None = None
    unit: int | None = None
    partner: int | None = None
    count: int = 0
    """The workers to keep on gas."""
    start_frame: int = 0
    """When a prepared building should start."""
    tag: int = 0
    text: str = ""
    """A building's location, or a command from the strategy file."""


@dataclass(frozen=True)
class Event:
    """Something that a production manager noticed or decided."""

    kind: EventKind
    frame: int
    text: str
    trigger: Trigger | None
    type: MetaType | None
    reason: Reason
    about: MetaType | None
    """The type that the reason concerns."""
    item: int
    order: int
    tag: int

    def __str__(self) -> str:
        return f"{clock(self.frame)} {self.text}"


def c_order(order: Order) -> abi.qm_order:
    converted = {
        "kind": OrderKind(order.kind).code,
        "type": code_of(order.type),
        "unit": unit_code(order.unit),
        "partner": unit_code(order.partner),
        "text": encode(order.text),
    }
    return make(abi.qm_order, **{**vars(order), **converted})


def read_order(order: abi.qm_order) -> Order:
    return Order(
        order.id,
        OrderKind.from_code(order.kind),
        optional(order.type),
        unit_id(order.unit),
        unit_id(order.partner),
        order.count,
        order.start_frame,
        order.tag,
        decode(order.text),
    )


def read_event(event: abi.qm_event) -> Event:
    kind = EventKind.from_code(event.kind)
    trigger = Trigger.from_code(event.trigger) if kind in (EventKind.TRIGGER, EventKind.PLAN) else None
    return Event(
        kind,
        event.frame,
        decode(event.text),
        trigger,
        optional(event.type),
        Reason.from_code(event.reason),
        optional(event.about),
        event.item,
        event.order,
        event.tag,
    )
