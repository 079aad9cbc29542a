"""Points and bases as numpy arrays."""

from collections.abc import Iterable

import numpy as np
import numpy.typing as npt

from game.table.geometry import Disc, Point

Floats = npt.NDArray[np.float64]
Ints = npt.NDArray[np.int64]
Flags = npt.NDArray[np.bool_]


def point_rows(points: Iterable[Point] | Floats) -> Floats:
    """An array with a row of x and y for each point."""
    return np.ascontiguousarray(points, float).reshape(-1, 2)


def disc_rows(discs: Iterable[Disc]) -> Floats:
    """An array with a row of x, y and radius for each disc."""
    return np.array([value for (x, y), radius in discs for value in (x, y, radius)], float).reshape(-1, 3)


def distances(a: Floats, b: Floats | Point) -> Floats:
    """The distances between the points of two arrays, which are broadcast against each other."""
    # Several times as fast as `hypot`, and rounded alike on every platform.
    across, down = (a[..., axis] - np.asarray(b)[..., axis] for axis in (0, 1))
    return np.asarray(np.sqrt(across * across + down * down))
