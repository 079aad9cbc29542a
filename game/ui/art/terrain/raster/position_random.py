"""Random numbers that depend only on position, so that a piece keeps its look when another is added."""

import math
import zlib

import numpy as np

from game.ui.art.terrain.raster.patterns import Field

_STEPS = 50
"""Positions are rounded to this many steps in a centimetre."""
_EAST, _SOUTH, _DRAW = 0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D


class PositionRandom:
    """Draws random numbers for many points at once. Each depends only on its point and on `purpose`."""

    def __init__(self, purpose: object, x: Field, y: Field):
        column, row = (np.rint(place * _STEPS).astype(np.int64).astype(np.uint32) for place in (x, y))
        self._state = _hashed(column * _EAST + zlib.crc32(repr(purpose).encode())) + row * _SOUTH

    def uniform(self, low: float = 0.0, high: float = 1.0) -> Field:
        self._state += _DRAW
        drawn: Field = low + (high - low) * (_hashed(self._state) / 2**32)
        return drawn

    def about(self, spread: float) -> Field:
        """Numbers round zero, whose standard deviation is `spread`."""
        drawn: Field = (self.uniform() - self.uniform()) * (spread * math.sqrt(6))
        return drawn


def uniform_at(purpose: str, x: Field, y: Field, low: float = 0.0, high: float = 1.0) -> Field:
    """One random number for each point."""
    return PositionRandom(purpose, x, y).uniform(low, high)


def seeded_rng(subject: object) -> np.random.Generator:
    """A generator whose numbers depend only on the thing that is painted, such as its outline."""
    return np.random.default_rng(zlib.crc32(repr(subject).encode()))


def _hashed(bits: Field) -> Field:
    bits = (bits ^ bits >> 16) * 0x7FEB352D
    bits = (bits ^ bits >> 15) * 0x846CA68B
    hashed: Field = bits ^ bits >> 16
    return hashed
