"""Gives the system back the memory of screens and paintings that are done with."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """glibc would give each thread its own, and `trim` leaves up to 64 MB at the top of each of those."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def give_back() -> None:
    # A screen and its buttons hold each other, and its pictures are too few objects to wake the collector.
    gc.collect()
    trim()


def trim() -> None:
    """glibc keeps what has been freed until it is asked."""
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
