"""Loads the shared library, and moves values across the C interface."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import operator
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from . import _abi as abi
from .errors import (
    ClosedError,
    FileError,
    ForkError,
    InputError,
    LibraryError,
    QuartermasterError,
    StateError,
    StuckError,
)

Struct = TypeVar("Struct", bound=ctypes.Structure)
Self = TypeVar("Self", bound="Handle")
FilePath = str | os.PathLike[str]

_ERRORS = {
    abi.QM_ERROR_ARGUMENT: InputError,
    abi.QM_ERROR_HANDLE: ClosedError,
    abi.QM_ERROR_STATE: StateError,
    abi.QM_ERROR_FILE: FileError,
    abi.QM_ERROR_STUCK: StuckError,
    abi.QM_ERROR_FORKED: ForkError,
}


# Loading waits for the first call, so that a process that has only imported the package can fork.
@functools.cache
def _load() -> ctypes.CDLL:
    name = "quartermaster.dll" if sys.platform == "win32" else "libquartermaster.so"
    path = os.path.abspath(os.environ.get("QUARTERMASTER_LIBRARY") or Path(__file__).with_name(name))
    try:
        library = ctypes.CDLL(path)
        if (version := library.qm_abi_version()) != abi.QM_ABI_VERSION:
            raise OSError(f"it has interface version {version}, and this package needs {abi.QM_ABI_VERSION}")
        library.qm_last_error.restype = ctypes.c_char_p
        for function, parameters in abi.FUNCTIONS.items():
            getattr(library, function).argtypes = parameters
    except (OSError, AttributeError) as error:
        advice = f"Reinstall the package, or set QUARTERMASTER_LIBRARY to the {name} of release {abi.QM_VERSION}."
        raise LibraryError(f"cannot use {path}: {error}. {advice}") from None
    return library


def _check(status: int, *_: object) -> int:
    if status in (abi.QM_OK, abi.QM_ERROR_SHORT_BUFFER):
        return status
    raise _ERRORS.get(status, QuartermasterError)(decode(_load().qm_last_error()))


class _Functions:
    """The C functions. A failure raises, but for a short buffer, whose status is returned."""

    def __getattr__(self, name: str) -> Callable[..., int]:
        if name not in abi.FUNCTIONS:
            raise AttributeError(name)
        self._in_use = True
        function = getattr(_load(), name)
        function.errcheck = _check
        setattr(self, name, function)
        return function  # type: ignore[no-any-return]


def _refuse(*_: object) -> NoReturn:
    raise ForkError(
        "Quartermaster cannot run in a process that was forked after its first use. Use plan_many, threads, "
        'or multiprocessing.get_context("spawn").'
    )


# Even asking the library whether it was forked could hang, on a lock that another thread held at the time.
def _after_fork() -> None:
    if "_in_use" in vars(lib):
        vars(lib).update(dict.fromkeys(abi.FUNCTIONS, _refuse))


lib = _Functions()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)


def int32(value: int, name: str) -> int:
    """Refuses a number that ctypes would silently wrap."""
    if not -(2**31) <= operator.index(value) < 2**31:
        raise InputError(f"{name} {value} is out of range")
    return value


def make(kind: type[Struct], /, **fields: Any) -> Struct:
    """Makes a struct, and refuses any number that ctypes would silently wrap."""
    struct = kind(**fields)
    for name, value in fields.items():
        if hasattr(value, "__index__") and getattr(struct, name) != value:
            raise InputError(f"{name} {value} is out of range")
    return struct


def array(kind: Any, items: Sequence[object]) -> Any:
    return (kind * len(items))(*items) if items else None


def encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    if "\0" in text:
        raise InputError(f"{text[:40]!r} holds a NUL character")
    return text.encode(errors="surrogateescape")


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def read_list(kind: Any, function: Callable[..., int], *arguments: object, room: int = 128) -> Any:
    """Calls a function that ends in (items, capacity, count), with more room if need be."""
    count = ctypes.c_uint32(room)
    while True:
        items = (kind * count.value)()
        if function(*arguments, items, len(items), count) == abi.QM_OK:
            return items[: count.value]


def read_text(function: Callable[..., int], *arguments: object, room: int = 1 << 16) -> str:
    return decode(read_list(ctypes.c_char, function, *arguments, room=room)[:-1])


class Handle:
    """Something that lives in the library until `close`, the end of a `with` block or its collection."""

    _id = 0

    def _open(self, create: Callable[..., int], *arguments: object) -> None:
        handle = abi.qm_handle()
        create(*arguments, handle)
        self._id = handle.value

    @property
    def _handle(self) -> int:
        if not self._id:
            raise ClosedError(f"this {type(self).__name__} is closed")
        return self._id

    def close(self) -> None:
        """Frees the object. Closing it again does nothing."""
        handle, self._id = self._id, 0
        if handle:
            with contextlib.suppress(ForkError):  # the handle is the parent's
                lib.qm_destroy(handle)

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not exiting():  # by then the globals may be gone
            self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled, but its results can")
