"""A quick estimate of the way between two regions, which errs on the short side.

It searches a grid of bounded size, so its cost hardly grows with the terrain.
"""

import math

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.table.regions import Region

MOST_CELLS = 40_000
FINEST = 1.0
"""The least side of a cell, in centimetres."""
DETOUR = 1 / math.cos(math.pi / 8)
"""The most that keeping to eight directions lengthens a straight line."""


def least_cost(ground: Region, start: Region, goal: Region, slow: Region | None = None) -> float:
    """The centimetres that any way over `ground` takes at least, where `slow` ground counts double.

    It is infinite if there is no way.
    """
    start, goal = start & ground, goal & ground
    if not (start.area and goal.area):
        return math.inf
    left, top, right, bottom = ground.bounds
    cell = max(FINEST, math.sqrt((right - left) * (bottom - top) / MOST_CELLS))
    x, y = np.meshgrid(np.arange(left, right + cell, cell), np.arange(top, bottom + cell, cell))

    def cells(region: Region, margin: float) -> np.ndarray:
        return np.asarray(shapely.contains_xy(region.shape.buffer(margin * cell, 2), x, y))

    # A cell that the ground merely touches is open, and only one that is slow throughout is slow.
    is_open = cells(ground, 0.8)
    weight = 1.0 + cells(slow, -0.8) if slow else np.ones(x.shape)
    sources = np.flatnonzero(cells(start, 0.8))
    costs = dijkstra(_steps(is_open, weight), directed=False, indices=sources, min_only=True)
    by_grid = (costs[cells(goal, 0.8).ravel()].min() / DETOUR - 2) * cell
    return float(max(by_grid, start.shape.distance(goal.shape)))


def _steps(is_open: np.ndarray, weight: np.ndarray) -> csr_array:
    """The cost, in cells, of the step between each pair of open neighbours."""
    rows, columns = np.nonzero(is_open)
    beyond, width = np.pad(is_open, 1), is_open.shape[1]
    costs, tails, heads = [], [], []
    for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
        joined = beyond[rows + 1 + down, columns + 1 + across]
        row, column = rows[joined], columns[joined]
        mean = (weight[row, column] + weight[row + down, column + across]) / 2
        costs.append(mean * math.hypot(down, across))
        tails.append(row * width + column)
        heads.append((row + down) * width + column + across)
    ends = np.concatenate(tails), np.concatenate(heads)
    return csr_array((np.concatenate(costs), ends), shape=(is_open.size, is_open.size))
