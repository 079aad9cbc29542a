"""Gives the system back the memory of screens and paintings that are done with."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Stops glibc from giving each thread a heap, in each of which `trim` would leave up to 64 MB."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def release() -> None:
    # A screen and its buttons hold each other, and its pictures are too few objects to wake the collector.
    gc.collect()
    trim()


def trim() -> None:
    """Makes glibc return freed memory, which it would otherwise keep."""
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
