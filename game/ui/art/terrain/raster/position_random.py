"""Chance that belongs to a place, so that nothing on a table changes when something else is added."""

import math
import zlib

import numpy as np

from game.ui.art.terrain.raster.patterns import Field

_GRAIN = 50
"""Places are told apart to one part in this of a centimetre."""
_EAST, _SOUTH, _DRAW = 0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D


class Lots:
    """Draws a number for each of many points. It depends on the point, and not on which others are there."""

    def __init__(self, purpose: object, x: Field, y: Field):
        column, row = (np.rint(place * _GRAIN).astype(np.int64).astype(np.uint32) for place in (x, y))
        self._state = _stirred(column * _EAST + zlib.crc32(repr(purpose).encode())) + row * _SOUTH

    def uniform(self, low: float = 0.0, high: float = 1.0) -> Field:
        self._state += _DRAW
        drawn: Field = low + (high - low) * (_stirred(self._state) / 2**32)
        return drawn

    def about(self, spread: float) -> Field:
        """Mostly within `spread` of zero."""
        drawn: Field = (self.uniform() - self.uniform()) * (spread * math.sqrt(6))
        return drawn


def _stirred(bits: Field) -> Field:
    bits = (bits ^ bits >> 16) * 0x7FEB352D
    bits = (bits ^ bits >> 15) * 0x846CA68B
    stirred: Field = bits ^ bits >> 16
    return stirred
