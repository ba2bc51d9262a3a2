"""The BuildOrderQueue."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass

from . import _abi as abi
from ._library import Handle, array, decode, encode, lib, make, read_list
from .enums import Reason
from .errors import InputError
from .metatype import MetaType, TypeLike, code_of, optional
from .timeline import BuildOrder, codes_of


@dataclass(frozen=True)
class Item:
    """An item in the queue, with why it waits. A command has a text and no type."""

    id: int
    type: MetaType | None
    priority: int
    blocking: bool
    wait: Reason
    waits_for: MetaType | None
    expected_start: int | None
    tag: int
    text: str
    why: str
    """The item and its wait, in words."""


class BuildOrderQueue(Handle):
    """Items in order of priority, and then of arrival. By itself it starts nothing."""

    def __init__(self) -> None:
        self._open(lib.qm_queue_create)

    def set_build_order(self, order: BuildOrder) -> None:
        """Clears the queue and inserts the order, all blocking."""
        codes = codes_of(order)
        lib.qm_set_build_order(self._handle, array(abi.qm_metatype, codes), len(codes))

    def queue_item(
        self, type: TypeLike, priority: int, blocking: bool = True, *, tag: int = 0, location: str = ""
    ) -> int:
        """Adds an item, which survives replans, and returns its id.

        A blocking item that cannot start holds back all below it. The tag and the location come back
        in the item's orders.
        """
        return self._add(type, abi.QM_AT_PRIORITY, priority, blocking, tag, location)

    def queue_as_highest_priority(
        self, type: TypeLike, blocking: bool = True, *, tag: int = 0, location: str = ""
    ) -> int:
        """As `queue_item`, above everything else."""
        return self._add(type, abi.QM_AT_HIGHEST, 0, blocking, tag, location)

    def queue_as_lowest_priority(
        self, type: TypeLike, blocking: bool = True, *, tag: int = 0, location: str = ""
    ) -> int:
        """As `queue_item`, below everything else."""
        return self._add(type, abi.QM_AT_LOWEST, 0, blocking, tag, location)

    def _add(self, type: TypeLike, at: int, priority: int, blocking: bool, tag: int, location: str) -> int:
        item = make(abi.qm_new_item, type=code_of(type), at=at, priority=priority, blocking=bool(blocking), tag=tag)
        item.location = encode(location)
        id = ctypes.c_uint32()
        lib.qm_queue_add(self._handle, item, id)
        return id.value

    def remove(self, id: int) -> None:
        """Takes an item out of the queue."""
        if not 0 <= id < 2**32:
            raise InputError(f"id {id} is out of range")
        lib.qm_queue_remove(self._handle, id)

    @property
    def items(self) -> list[Item]:
        """The queue, highest priority first."""
        return [_read_item(item) for item in read_list(abi.qm_item, lib.qm_queue_items, self._handle)]


def _read_item(item: abi.qm_item) -> Item:
    return Item(
        item.id,
        optional(item.type),
        item.priority,
        bool(item.blocking),
        Reason.from_code(item.wait),
        optional(item.waits_for),
        item.expected_start if item.expected_start >= 0 else None,
        item.tag,
        decode(item.text),
        decode(item.why),
    )
