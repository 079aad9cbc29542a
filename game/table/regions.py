"""Areas of the table, such as a deployment zone, for code that should not know how they are computed."""

from collections.abc import Iterable, Sequence
from itertools import compress

import shapely

from game.caching import cached_property
from game.table.arrays import disc_rows, point_rows
from game.table.geometry import Disc, Path, Point, snap

REMEMBERED = 2048
"""Points for each region. Most that are asked about are where a figure still stands."""


def points(line: shapely.LineString) -> Path:
    return tuple((x, y) for x, y in line.coords)


def circles(discs: Iterable[Disc]) -> list[shapely.Polygon]:
    rows = disc_rows(discs)
    return list(shapely.buffer(shapely.points(rows[:, :2]), rows[:, 2], quad_segs=16))


def is_simple(outline: Path) -> bool:
    polygon = shapely.Polygon(outline)
    return bool(polygon.is_valid and polygon.area > 0.01)


class Region:
    """Any set of points; it may have several parts, and holes."""

    def __init__(self, shape: shapely.geometry.base.BaseGeometry):
        self.shape = shape
        self._asked: dict[Point, bool] = {}
        shapely.prepare(shape)

    @staticmethod
    def inside(outline: Sequence[Point]) -> "Region":
        return Region(shapely.Polygon(outline))

    @staticmethod
    def round(*discs: Disc) -> "Region":
        shapes = circles(discs)
        return Region(shapes[0] if len(shapes) == 1 else shapely.union_all(shapes))

    @staticmethod
    def along(line: Path, width: float, *, square_ends: bool = False) -> "Region":
        return Region(
            shapely.LineString(line).buffer(width / 2, 3, cap_style="flat" if square_ends else "round")
        )

    @staticmethod
    def union(regions: Iterable["Region"]) -> "Region":
        return Region(shapely.union_all([region.shape for region in regions]))

    def __contains__(self, point: Point) -> bool:
        if (inside := self._asked.get(point)) is None:
            if len(self._asked) > REMEMBERED:
                self._asked.clear()
            inside = self._asked[point] = bool(shapely.intersects_xy(self.shape, *point))
        return inside

    def among(self, spots: Sequence[Point]) -> list[Point]:
        """Those of many spots that are in the region."""
        return list(compress(spots, shapely.intersects_xy(self.shape, point_rows(spots)).tolist()))

    def covers(self, path: Path) -> bool:
        return bool(shapely.covers(self.shape, shapely.linestrings(path)))

    def cut(self, path: Path) -> list[Path]:
        """The stretches of a path that lie in the region."""
        if self.covers(path):
            return [path]
        stretches = shapely.line_merge(self.shape & shapely.linestrings(path), directed=True)
        return [tuple(map(snap, line.coords)) for line in shapely.get_parts(stretches)]

    def __and__(self, other: "Region") -> "Region":
        return Region(self.shape & other.shape)

    def __sub__(self, other: "Region") -> "Region":
        return Region(self.shape - other.shape)

    @property
    def area(self) -> float:
        return self.shape.area

    @property
    def perimeter(self) -> float:
        return self.shape.length

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.shape.bounds

    def grown(self, distance: float) -> "Region":
        return Region(self.shape.buffer(distance))

    def simplified(self, tolerance: float) -> "Region":
        return Region(self.shape.simplify(tolerance))

    def is_within(self, other: "Region", distance: float) -> bool:
        return bool(shapely.dwithin(self.shape, other.shape, distance))

    def may_be_within(self, other: "Region", distance: float) -> bool:
        """As `is_within`, for the boxes round the two regions, which is far quicker."""
        (left, top, right, bottom), (x0, y0, x1, y1) = self.bounds, other.bounds
        return max(x0 - right, left - x1, y0 - bottom, top - y1) <= distance

    def distance(self, point: Point) -> float:
        return float(shapely.distance(self.shape, shapely.points(point)))

    def nearest(self, point: Point) -> Point:
        """The region's nearest point. The region must not be empty."""
        return snap(shapely.shortest_line(self.shape, shapely.Point(point)).coords[0])

    def samples(self, across: int = 7) -> list[Point]:
        """Those points of an even grid over the region that lie in it."""
        left, top, right, bottom = self.bounds
        shares = [(index + 0.5) / across for index in range(across)]
        grid = [(left + (right - left) * x, top + (bottom - top) * y) for x in shares for y in shares]
        return list(map(snap, compress(grid, shapely.contains_xy(self.shape, grid).tolist())))

    def parts(self) -> list[list[Path]]:
        """Each part's closed rings: its outline, then its holes."""
        polygons = [p for p in shapely.get_parts(self.shape) if isinstance(p, shapely.Polygon) and p.area]
        return [[points(ring) for ring in (polygon.exterior, *polygon.interiors)] for polygon in polygons]

    def rim(self, spacing: float) -> tuple[Point, ...]:
        """Points round the edge, at most `spacing` apart."""
        edge = shapely.segmentize(self.shape.simplify(0.2).boundary, spacing)
        return tuple(dict.fromkeys(snap(point) for point in shapely.get_coordinates(edge).tolist()))


def overlaps(regions: Sequence[Region]) -> dict[int, int]:
    """For each region that shares ground with an earlier one, its index and that of the earliest such."""
    tree, found = shapely.STRtree([region.shape for region in regions]), {}
    for index, region in enumerate(regions):
        near = (other for other in sorted(tree.query(region.shape).tolist()) if other < index)
        shared = (other for other in near if (region.shape & regions[other].shape).area > 0.01)
        if (first := next(shared, None)) is not None:
            found[index] = first
    return found
