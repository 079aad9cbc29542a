"""Gives the system back the memory of screens and paintings that are done with."""

import ctypes
import gc
import sys


def give_back() -> None:
    # A screen and its buttons hold each other, and its pictures are too few objects to wake the collector.
    gc.collect()
    trim()


def trim() -> None:
    """glibc keeps what a thread has freed for that thread alone, until it is asked."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
