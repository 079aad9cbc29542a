"""The spatial index: a tree of bounding boxes over the edges of some numbered zones.

A tree is one array. Row 1 is the root, and the children of row n are rows 2n and 2n + 1. The rows of the
first half are boxes, and those of the second are edges, each with its zone on its left.
"""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.arrays import Floats
from game.table.compiled.compiler import inner

RING_LEFT, ZONE = 4, 5
"""The columns after an edge's two ends: the least x of its ring, and its zone's number.

A box has its left, top, right and bottom, and then the least x of all the rings that pass through it.
"""
NOWHERE = 1e9
"""The place of the edges that fill the tree up to a power of two."""
GRAZE = 1e-7
"""Boxes are taken to be this much larger, so that rounding never hides an edge."""


def edge_tree(zones: Iterable[BaseGeometry]) -> Floats:
    """Indexes polygons. Each is numbered by its place among them."""
    edges = _in_z_order(_edges(list(zones)))
    half = max(2, 1 << (len(edges) - 1).bit_length())
    tree = np.full((2 * half, 6), NOWHERE)
    tree[half:, ZONE] = 0
    tree[half : half + len(edges)] = edges
    least, most = np.full((half, 3), NOWHERE), np.full((half, 2), -NOWHERE)
    least[: len(edges)] = np.column_stack([np.minimum(edges[:, :2], edges[:, 2:4]), edges[:, RING_LEFT]])
    most[: len(edges)] = np.maximum(edges[:, :2], edges[:, 2:4])
    while half := half // 2:
        least, most = np.minimum(least[::2], least[1::2]), np.maximum(most[::2], most[1::2])
        tree[half : 2 * half, :5] = np.column_stack([least[:, :2], most, least[:, 2]])
    return tree


def _edges(zones: list[BaseGeometry]) -> Floats:
    parts, zone = shapely.get_parts(shapely.orient_polygons(np.array(zones, object)), return_index=True)
    rings, part = shapely.get_rings(parts, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero(ring[:-1] == ring[1:])
    ring = ring[starts]
    return np.column_stack(
        [points[starts], points[starts + 1], shapely.bounds(rings)[ring, 0], zone[part[ring]]]
    )


def _in_z_order(edges: Floats) -> Floats:
    """Sorts edges along a space-filling curve, so that neighbours in the tree are near on the table."""
    middles = edges[:, :2] + edges[:, 2:4]
    middles -= middles.min(axis=0, initial=NOWHERE)
    cells = (middles * 0xFFFF / middles.max(initial=1.0)).astype(np.int64)
    for shift, mask in (8, 0x00FF00FF), (4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555):
        cells = (cells | cells << shift) & mask
    return edges[np.argsort(cells[:, 0] | cells[:, 1] << 1, kind="stable")]


@inner
def after(node: int) -> int:
    """The row that follows a row and all beneath it, or 0 after the last."""
    while node & 1:
        node >>= 1
    return node + 1 if node else 0


@inner
def next_near_line(tree: Floats, node: int, ax: float, ay: float, bx: float, by: float, margin: float) -> int:
    """The first edge from a row on that may come within `margin` of a line, or 0 if there is none."""
    margin += GRAZE
    left, right, top, bottom = (
        min(ax, bx) - margin,
        max(ax, bx) + margin,
        min(ay, by) - margin,
        max(ay, by) + margin,
    )
    dx, dy = bx - ax, by - ay
    while 0 < node < len(tree) // 2:
        x0, y0, x1, y1 = tree[node, 0], tree[node, 1], tree[node, 2], tree[node, 3]
        if x0 > right or x1 < left or y0 > bottom or y1 < top:
            node = after(node)
        else:
            aside = dx * (y0 + y1 - 2 * ay) - dy * (x0 + x1 - 2 * ax)
            spread = (x1 - x0 + 2 * margin) * abs(dy) + (y1 - y0 + 2 * margin) * abs(dx)
            node = 2 * node if abs(aside) <= spread else after(node)
    return node


@inner
def next_right_of(tree: Floats, node: int, x: float, y: float) -> int:
    """The first edge from a row on that may lie level with a point, to its right, in a ring round it."""
    while node:
        if tree[node, RING_LEFT] > x:
            node = after(node)
        elif node >= len(tree) // 2:
            break
        else:
            node = 2 * node if tree[node, 1] <= y <= tree[node, 3] and x <= tree[node, 2] else after(node)
    return node


@inner
def winding(tree: Floats, edge: int, x: float, y: float) -> tuple[int, bool]:
    """What an edge adds to the count of zones round a point, and whether the point is on it."""
    x0, y0, x1, y1 = tree[edge, 0], tree[edge, 1], tree[edge, 2], tree[edge, 3]
    side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
    if side == 0:
        return 0, min(x0, x1) <= x <= max(x0, x1) and min(y0, y1) <= y <= max(y0, y1)
    if y0 <= y < y1 and side > 0:
        return 1, False
    return (-1 if y1 <= y < y0 and side < 0 else 0), False


@inner
def contact(tree: Floats, edge: int, ax: float, ay: float, bx: float, by: float) -> float:
    """The share of a line at which it first touches an edge, or -1. An edge's last point is the next's."""
    x0, y0, x1, y1 = tree[edge, 0], tree[edge, 1], tree[edge, 2], tree[edge, 3]
    dx, dy = bx - ax, by - ay
    first, second = dx * (y0 - ay) - dy * (x0 - ax), dx * (y1 - ay) - dy * (x1 - ax)
    if first == 0:
        share = ((x0 - ax) * dx + (y0 - ay) * dy) / (dx * dx + dy * dy)
        return share if 0 <= share <= 1 else -1.0
    if second == 0 or (first > 0) == (second > 0):
        return -1.0
    start = (x1 - x0) * (ay - y0) - (y1 - y0) * (ax - x0)
    end = (x1 - x0) * (by - y0) - (y1 - y0) * (bx - x0)
    return start / (start - end) if start * end <= 0 and start != end else -1.0
