"""The visibility graph of fixed terrain: the corners that paths bend round, and the lines between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.table.geometry import SLACK, Disc, Point
from game.table.map.clearance import Clearance, Floats, Gait, straight_lines

Ints = npt.NDArray[np.intp]
Flags = npt.NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Graph:
    """Built with every gate open; a shut gate is a filter on the edges."""

    ends: Ints
    """Each edge's two corners."""
    costs: Floats
    through: dict[int, Flags]
    """The edges that pass each gate."""


def graph_of(clear: Clearance, gait: Gait) -> Graph:
    ends = taut_pairs(clear.corners, np.column_stack(np.triu_indices(len(clear.corners), 1)))
    starts, stops = clear.corners[ends[:, 0], 0], clear.corners[ends[:, 1], 0]
    lines = straight_lines(starts, stops)
    costs = distances(starts, stops) + clear.tolls(gait, lines)
    passable = costs < np.inf
    through = {index: shapely.intersects(gate, lines[passable]) for index, gate in clear.gates.items()}
    return Graph(ends[passable], costs[passable], through)


def distances(a: Floats, b: Floats | Point) -> Floats:
    # Several times as fast as `hypot`, and rounded alike on every platform.
    across, down = (a[..., axis] - np.asarray(b)[..., axis] for axis in (0, 1))
    return np.asarray(np.sqrt(across * across + down * down))


def taut(corners: Floats, other: Floats | Point, leeway: float = 0.002) -> Flags:
    """Whether the line from `other` brushes each corner. Shortest paths use no other lines."""
    (x, *across), (y, *down) = corners.T
    other_x, other_y = np.asarray(other).T
    dx, dy = x - other_x, y - other_y
    before, after = dx * down[0] - dy * across[0], dx * down[1] - dy * across[1]
    grazes = np.minimum(np.abs(before), np.abs(after)) <= leeway * np.sqrt(dx * dx + dy * dy) + 0.05
    return np.asarray((before * after >= 0) | grazes)


def taut_pairs(corners: Floats, pairs: Ints) -> Ints:
    pairs = pairs[taut(corners[pairs[:, 0]], corners[pairs[:, 1], 0])]
    return pairs[taut(corners[pairs[:, 1]], corners[pairs[:, 0], 0])]


def taut_from(corners: Floats, point: Point, radius: float) -> Flags:
    """As `taut`, for a base that may be touching the obstacle, and so lie just inside its corners."""
    return taut(corners, point, leeway=0.05) | (distances(corners[:, 0], point) < 2 * radius)


def hits_discs(starts: Floats, ends: Floats, discs: Sequence[Disc], radius: float) -> Flags:
    """Whether a base that slides along each line would strike any of the discs."""
    x, y, room = np.array([(*disc.at, disc.radius + radius - SLACK) for disc in discs]).T[..., None]
    x, y, (dx, dy) = x - starts[:, 0], y - starts[:, 1], (ends - starts).T
    share = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12)).clip(0, 1)
    return np.asarray(((x - dx * share) ** 2 + (y - dy * share) ** 2 < room * room).any(axis=0))


def spread(ends: Ints, costs: Floats, entries: Floats) -> tuple[Floats, Ints]:
    """Dijkstra from outside the graph, given what it costs to enter at each corner.

    Returns each corner's least cost and the corner before it, which is -1 for the first.
    """
    count = len(entries)
    entered, usable = np.flatnonzero(entries < np.inf), costs < np.inf
    rows = np.concatenate([ends[usable, 0], np.full(len(entered), count)])
    columns = np.concatenate([ends[usable, 1], entered])
    weights = np.concatenate([costs[usable], entries[entered]]) + 1e-9
    edges = csr_array((weights, (rows, columns)), shape=(count + 1, count + 1))
    least, before = dijkstra(edges, directed=False, indices=[count], return_predecessors=True)
    return least[0, :count], np.where((before < 0) | (before == count), -1, before)[0, :count].astype(np.intp)


def cheapest(bounds: Floats, costs: Callable[[Ints], Floats]) -> tuple[float, int | None]:
    """The least cost and its index, given lower bounds. It prices only those that could win."""
    order = bounds.argsort(kind="stable")
    best, index, done, size = np.inf, None, 0, 4
    while done < len(order) and bounds[order[done]] < best - 1e-5:
        batch = order[done : done + size]
        batch = batch[bounds[batch] < best]
        if (totals := costs(batch)).min() < best:
            best, index = totals.min(), int(batch[totals.argmin()])
        done, size = done + size, size * 5
    return float(best), index


def trail(corners: Floats, before: Ints, corner: int) -> list[Point]:
    """The corners from this one back to where `spread` entered."""
    found = []
    while corner >= 0:
        found.append((float(corners[corner, 0, 0]), float(corners[corner, 0, 1])))
        corner = int(before[corner])
    return found
