"""The ground underfoot. Where pieces overlap, a spot is of one kind only, so nothing counts twice."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np
import numpy.typing as npt
import shapely

from game.table.geometry import SLACK, Path, Point
from game.table.pieces import Area, Building, Piece, Platform, Stairs, Strip
from game.table.regions import Region, line_of

Floats = npt.NDArray[np.float64]

LAYERS = ("floor", "bridge", "river", "road", "jungle", "wood", "swamp", "scree", "brush", "hill")
"""From the top down: a road clears the jungle that it runs through, and jungle smothers brush."""

HAIR = 1e-9
"""A line that starts on a border may meet it this share before its start."""

Weights = tuple[tuple[str, float], ...]
"""What a centimetre of each kind counts for."""


def kind_of(piece: Piece) -> str | None:
    if isinstance(piece, Building | Platform | Stairs):
        return "floor"
    return piece.kind if isinstance(piece, Area | Strip) else None


class GroundTypes:
    """The part of a table's map that knows what kind of ground is where."""

    def __init__(self, pieces: tuple[Piece, ...]):
        self.pieces = pieces
        self.kind_at = lru_cache(maxsize=8192)(self._kind_at)
        self.ground_of = cache(self._ground_of)
        self._borders, self._edges = cache(self._find_borders), cache(self._index_edges)

    @cached_property
    def spreads(self) -> dict[int, Region]:
        """The ground that each piece of a layer spreads over, whatever lies on top of it."""
        found = {}
        for index, piece in enumerate(self.pieces):
            if isinstance(piece, Strip):
                found[index] = Region.along(piece.line, piece.width, square_ends=piece.kind == "bridge")
            elif isinstance(piece, Area | Building | Platform | Stairs) and kind_of(piece) in LAYERS:
                found[index] = Region.inside(piece.outline)
        return found

    @cached_property
    def patches(self) -> dict[str, Region]:
        """What shows of each kind on the table."""
        found, covered = {}, Region.union(())
        for kind in LAYERS:
            whole = Region.union(r for i, r in self.spreads.items() if kind_of(self.pieces[i]) == kind)
            if whole.area:
                found[kind], covered = whole - covered, Region.union((covered, whole))
        return found

    def _kind_at(self, point: Point) -> str | None:
        return next((kind for kind, patch in self.patches.items() if point in patch), None)

    def _ground_of(self, kinds: tuple[str, ...]) -> Region:
        return Region.union(patch for kind, patch in self.patches.items() if kind in kinds)

    def piece_at(self, point: Point, kind: str) -> int:
        """The piece of a kind that lies under a point, or else the nearest."""
        pieces = (index for index in self.spreads if kind_of(self.pieces[index]) == kind)
        return min(pieces, key=lambda index: self.spreads[index].distance(point))

    def depths(self, starts: Sequence[Point], ends: Sequence[Point], weights: Weights) -> Floats:
        """The weighted length of each line that runs through some kinds of ground."""
        a, b = np.array(starts, float).reshape(-1, 2), np.array(ends, float).reshape(-1, 2)
        line, share, weight = _meetings(a, b, self._borders(weights))
        # Each stretch within is the share at which the line leaves, less that at which it came in.
        return np.asarray(np.bincount(line, weight * share.clip(0, 1), len(a)) * np.hypot(*(b - a).T))

    def entry(self, start: Point, end: Point, kinds: tuple[str, ...]) -> float | None:
        """The share of a line that comes before it first runs into ground of some kinds."""
        (ax, ay), (bx, by) = start, end
        dx, dy, ways_in = bx - ax, by - ay, []
        level = dx * ay - dy * ax
        # For one line, a loop over the few edges near it is much quicker than `_meetings`.
        tree, edges = self._edges(kinds)
        for index in tree.query(line_of((start, end))).tolist():
            x0, y0, x1, y1 = edges[index]
            first, second = dx * y0 - dy * x0 - level, dx * y1 - dy * x1 - level
            if first > 0 >= second:
                along = first / (first - second)
                x, y = x0 + (x1 - x0) * along - ax, y0 + (y1 - y0) * along - ay
                ways_in.append((x * dx + y * dy) / (dx * dx + dy * dy))
        return min((max(0.0, share) for share in ways_in if -HAIR < share < 1), default=None)

    def meets(self, path: Path, kinds: tuple[str, ...]) -> bool:
        """Whether a path touches ground of some kinds. It is far quicker than finding where."""
        return bool(shapely.intersects(self.ground_of(kinds).shape, line_of(path)))

    def _find_borders(self, weights: Weights) -> Floats:
        """Rows of each edge's two ends, which have the ground on their left, and of its weight."""
        rows = [np.empty((0, 5))]
        for kind, weight in weights:
            if kind in self.patches:
                for ring in shapely.get_rings(
                    shapely.get_parts(shapely.orient_polygons(self.patches[kind].shape))
                ):
                    points = shapely.get_coordinates(ring)
                    rows.append(np.column_stack([points[:-1], points[1:], np.full(len(points) - 1, weight)]))
        return np.ascontiguousarray(np.concatenate(rows).T)

    def _index_edges(self, kinds: tuple[str, ...]) -> tuple[shapely.STRtree, list[list[float]]]:
        """The borders' edges, and an index of the boxes round them."""
        ends = self._borders(tuple((kind, 1.0) for kind in kinds))[:4].T
        low, high = np.minimum(ends[:, :2], ends[:, 2:]) - SLACK, np.maximum(ends[:, :2], ends[:, 2:]) + SLACK
        return shapely.STRtree(np.asarray(shapely.box(*low.T, *high.T))), ends.tolist()


def _meetings(a: Floats, b: Floats, borders: Floats) -> tuple[npt.NDArray[np.intp], Floats, Floats]:
    """Where endless lines cross borders: which line, at what share of it, and the weight, plus going out."""
    x0, y0, x1, y1, weight = borders
    dx, dy = (b - a).T
    level = (dx * a[:, 1] - dy * a[:, 0])[:, None]
    # A corner that lies on a line counts as right of it, so it is crossed once or not at all.
    first, second = (dx[:, None] * y - dy[:, None] * x - level for x, y in ((x0, y0), (x1, y1)))
    line, edge = np.nonzero((first > 0) != (second > 0))
    first, second, dx, dy = first[line, edge], second[line, edge], dx[line], dy[line]
    along = first / (first - second)
    x, y = x0[edge] + (x1 - x0)[edge] * along - a[line, 0], y0[edge] + (y1 - y0)[edge] * along - a[line, 1]
    return line, (x * dx + y * dy) / (dx * dx + dy * dy), np.where(second > 0, 1, -1) * weight[edge]
