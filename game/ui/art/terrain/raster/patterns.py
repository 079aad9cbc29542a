"""Patterns as functions of position, in centimetres, so that they look alike at any scale."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter

from game.ui.art.colours import Colour

Field = NDArray[Any]
"""A number for each of many points. A field of colours has three rows: red, green and blue."""

_PERIOD = 256
_TEXELS = 7
"""The width of one lump of noise, in samples of its table."""


def ramp(value: Field, start: float, end: float) -> Field:
    """A value that goes from 0 at `start` to 1 at `end`, and is level beyond them."""
    share: Field = (value - start) * (1 / (end - start))
    return share.clip(0, 1)


def tint(colour: Colour | Field) -> Field:
    """A colour as a field that numpy can broadcast over many points."""
    return np.array(colour, np.float32)[:, None] if isinstance(colour, tuple) else colour


def blend(a: Colour | Field, b: Colour | Field, share: Field | float) -> Field:
    mixed: Field = tint(a) + (tint(b) - tint(a)) * share
    return mixed


@cache
def _noise_table() -> Field:
    """A table of noise that tiles. Each cell holds its four corners, so that one look-up serves a point."""
    white = np.random.default_rng(1867).standard_normal((_PERIOD, _PERIOD), np.float32)
    smooth = gaussian_filter(white, _TEXELS / 3, mode="wrap")
    smooth /= 2 * smooth.std()
    return np.dstack([np.roll(smooth, shift, (0, 1)) for shift in ((0, 0), (0, -1), (-1, 0), (-1, -1))])


def noise(x: Field, y: Field, size: float) -> Field:
    """Smooth lumps about `size` across, mostly between -1 and 1. Each size has a pattern of its own.

    Given a row of x and a column of y, it fills their grid, many times faster than point by point.
    """
    pace, shift = _TEXELS / size, size * 977 % _PERIOD
    (column, u), (row, v) = _cells(x * pace + shift), _cells(y * pace + 2 * shift)
    if y.ndim > x.ndim:
        table = _noise_table()[:, :, 0]
        rows = table[row[:, 0]] * (1 - v) + table[row[:, 0] + 1 & _PERIOD - 1] * v
        left, right = rows.take(column, axis=1), rows.take(column + 1 & _PERIOD - 1, axis=1)
    else:
        a, b, c, d = _noise_table().reshape(-1, 4).take(row * _PERIOD + column, axis=0).T
        left, right = a + (c - a) * v, b + (d - b) * v
    value: Field = left + (right - left) * u
    return value


def _cells(place: Field) -> tuple[Field, Field]:
    cell = np.floor(place)
    return cell.astype(np.int32) & _PERIOD - 1, place - cell


def clouds(x: Field, y: Field, size: float) -> Field:
    """Noise with ragged edges."""
    return 0.85 * noise(x, y, size) + 0.4 * noise(x, y, size / 3.1) + 0.2 * noise(x, y, size / 9.7)


def cell_random(column: Field, row: Field | int) -> Field:
    """A fixed random number from 0 to 1 for each cell of a grid."""
    mixed = column.astype(np.int64) * 374761393 + np.asarray(row).astype(np.int64) * 668265263
    mixed = (mixed ^ mixed >> 13) * 1274126177
    return (mixed >> 16 & 1023).astype(np.float32) / 1023


def courses(u: Field, v: Field, length: float, width: float, stagger: float = 1.0) -> tuple[Field, Field]:
    """Slabs laid in rows along `u`: the distance to the nearest joint, and a random number for each slab."""
    row = np.floor(v / width)
    u = u + cell_random(row, 7) * (length * stagger)
    column = np.floor(u / length)
    to_end = length / 2 - np.abs(u - (column + 0.5) * length)
    to_side = width / 2 - np.abs(v - (row + 0.5) * width)
    return np.minimum(to_end, to_side), cell_random(column, row)
