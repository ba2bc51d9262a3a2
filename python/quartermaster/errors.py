"""The exceptions that the package raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .timeline import Timeline


class QuartermasterError(Exception):
    """The base of the others; by itself, a fault in the library."""


class InputError(QuartermasterError, ValueError):
    """An unknown name, a value past its limit or unreadable text. The call changed nothing."""


class StateError(InputError):
    """A game state is corrupt or makes no sense."""


class StuckError(InputError):
    """A step of a build order can never start."""

    played: Timeline
    """From `simulate`, the steps before it."""


class ClosedError(QuartermasterError, ValueError):
    """An object was used after it was closed."""


class FileError(QuartermasterError, OSError):
    """A file cannot be read or written."""


class ForkError(QuartermasterError, RuntimeError):
    """The library was in use before this process was forked, and cannot run in it."""


class LibraryError(QuartermasterError, OSError):
    """The shared library is missing or does not match the package."""
