"""Game time, as frames and as the clock shows it."""

import ctypes

from ._library import encode, int32, lib, read_text

Time = int | str
"""A number of frames, or minutes and seconds such as "6:05"."""


def frames(time: Time) -> int:
    """Reads "6:05" as a frame; a frame stays as it is."""
    if not isinstance(time, str):
        return int32(time, "frame")
    frame = ctypes.c_int32()
    lib.qm_clock_parse(encode(time), frame)
    return frame.value


def clock(frame: int) -> str:
    """Writes a frame as minutes and seconds."""
    return read_text(lib.qm_clock_format, int32(frame, "frame"), room=16)
