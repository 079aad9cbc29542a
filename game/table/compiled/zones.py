"""Which zones of an edge tree a point is in, and a line meets. A zone includes its outline.

A caller sorts zones into as many as ten kinds, by giving each zone the `flag` of its kind, or 0 to ignore
it. An answer holds `mask(kind)` in part wherever that kind is present.
"""

import math

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.compiled.compiler import compiled, inner
from game.table.compiled.edge_tree import ZONE, after, contact, next_near_line, next_right_of, winding
from game.table.geometry import Point

BITS = 5
"""Each kind has this many bits, in which the zones that overlap at a point are counted."""
ON_THE_BORDER = 1e-9
"""A line that starts on a border may meet it this share before its start."""


def flag(kind: int) -> int:
    return 1 << BITS * kind


def mask(kind: int) -> int:
    return flag(kind + 1) - flag(kind)


@compiled("i8(f8[:, ::1], i8[::1], f8, f8)")
def kinds_at(tree: Floats, flags: Ints, x: float, y: float) -> int:
    """The kinds of zone that a point is in."""
    inside = touched = 0
    edge = next_right_of(tree, 1, x, y)
    while edge:
        turns, touches = winding(tree, edge, x, y)
        kind = flags[int(tree[edge, ZONE])]
        inside += turns * kind
        touched |= touches * kind
        edge = next_right_of(tree, after(edge), x, y)
    # On an outline the count of that kind may be one short, which must not borrow from the next kind.
    return (inside + touched) | touched


@compiled("i8(f8[:, ::1], i8[::1], f8, f8, f8, f8)")
def kinds_on(tree: Floats, flags: Ints, ax: float, ay: float, bx: float, by: float) -> int:
    """The kinds of zone that a line meets."""
    kinds = kinds_at(tree, flags, ax, ay)
    edge = next_near_line(tree, 1, ax, ay, bx, by, 0.0)
    while edge:
        if contact(tree, edge, ax, ay, bx, by) >= 0:
            kinds |= flags[int(tree[edge, ZONE])]
        edge = next_near_line(tree, after(edge), ax, ay, bx, by, 0.0)
    return kinds


@compiled("i8(f8[:, ::1], f8, f8, i8)")
def next_zone_at(tree: Floats, x: float, y: float, previous: int) -> int:
    """The lowest number above `previous` of a zone that a point is in, or -1."""
    while True:
        lowest, count, touched = -1, 0, False
        edge = next_right_of(tree, 1, x, y)
        while edge:
            zone = int(tree[edge, ZONE])
            if zone > previous and (zone < lowest or lowest < 0):
                lowest, count, touched = zone, 0, False
            if zone == lowest:
                turns, touches = winding(tree, edge, x, y)
                count, touched = count + turns, touched or touches
            edge = next_right_of(tree, after(edge), x, y)
        if lowest < 0 or count or touched:
            return lowest
        previous = lowest


@compiled("f8(f8[:, ::1], i8[::1], i8, f8, f8, f8, f8, f8)")
def next_contact(
    tree: Floats, flags: Ints, kinds: int, ax: float, ay: float, bx: float, by: float, previous: float
) -> float:
    """The least share of a line above `previous` at which it meets an outline of some kinds; or infinity."""
    least = math.inf
    edge = next_near_line(tree, 1, ax, ay, bx, by, 0.0)
    while edge:
        share = contact(tree, edge, ax, ay, bx, by)
        if share >= 0 and share > previous and flags[int(tree[edge, ZONE])] & kinds:
            least = min(least, share)
        edge = next_near_line(tree, after(edge), ax, ay, bx, by, 0.0)
    return least


@compiled("i8(f8[:, ::1], i8[::1], i8, f8, f8, f8, f8)")
def stretches_in(tree: Floats, flags: Ints, kinds: int, ax: float, ay: float, bx: float, by: float) -> int:
    """How many separate stretches of a line lie in zones of some kinds. A touch counts as one."""
    inside = kinds_at(tree, flags, ax, ay) & kinds != 0
    count, share = int(inside), 0.0
    meeting = next_contact(tree, flags, kinds, ax, ay, bx, by, share)
    while meeting <= 1:
        middle = (share + meeting) / 2
        if not (inside and kinds_at(tree, flags, ax + (bx - ax) * middle, ay + (by - ay) * middle) & kinds):
            count += 1
        inside, share = True, meeting
        meeting = next_contact(tree, flags, kinds, ax, ay, bx, by, share)
    return count


@inner
def _crossing(tree: Floats, edge: int, ax: float, ay: float, dx: float, dy: float) -> tuple[int, float]:
    """Whether an endless line leaves a zone at an edge (1), enters it (-1) or neither, and at what share."""
    x0, y0, x1, y1 = tree[edge, 0], tree[edge, 1], tree[edge, 2], tree[edge, 3]
    level = dx * ay - dy * ax
    # A corner that lies on the line counts as right of it, so it is crossed once or not at all.
    first, second = dx * y0 - dy * x0 - level, dx * y1 - dy * x1 - level
    if (first > 0) == (second > 0):
        return 0, 0.0
    along = first / (first - second)
    x, y = x0 + (x1 - x0) * along - ax, y0 + (y1 - y0) * along - ay
    return (1 if second > 0 else -1), (x * dx + y * dy) / (dx * dx + dy * dy)


@compiled("f8(f8[:, ::1], f8[::1], f8, f8, f8, f8)")
def depth(tree: Floats, weights: Floats, ax: float, ay: float, bx: float, by: float) -> float:
    """The length of a line that lies in each zone, times that zone's weight, added up."""
    dx, dy = bx - ax, by - ay
    length = math.sqrt(dx * dx + dy * dy)
    if length == 0:
        return 0.0
    # The line is followed past every zone. A stretch within is where it leaves, less where it entered.
    far = (abs(tree[1, 0] - ax) + abs(tree[1, 1] - ay) + abs(tree[1, 2] - ax) + abs(tree[1, 3] - ay)) / length
    fx, fy, total = ax + dx * far, ay + dy * far, 0.0
    edge = next_near_line(tree, 1, ax, ay, fx, fy, 1e-6)
    while edge:
        way, share = _crossing(tree, edge, ax, ay, dx, dy)
        total += way * weights[int(tree[edge, ZONE])] * min(1.0, max(0.0, share))
        edge = next_near_line(tree, after(edge), ax, ay, fx, fy, 1e-6)
    return total * length


@compiled("f8(f8[:, ::1], i8[::1], i8, f8, f8, f8, f8)")
def length_in(tree: Floats, flags: Ints, kinds: int, ax: float, ay: float, bx: float, by: float) -> float:
    """The length of a line that lies in some kinds of zone."""
    return float(depth(tree, (flags & kinds != 0) * 1.0, ax, ay, bx, by))


@inner
def _depth_either_way(tree: Floats, weights: Floats, a: Point, b: Point) -> float:
    """The `depth` of a line, measured from its left end, so that both ways give one answer."""
    if b < a:
        a, b = b, a
    return depth(tree, weights, a[0], a[1], b[0], b[1])


@compiled("f8[::1](f8[:, ::1], f8[::1], f8[:, ::1], f8[:, ::1])")
def depths(tree: Floats, weights: Floats, starts: Floats, ends: Floats) -> Floats:
    """The `depth` of many lines, which is the same from either end."""
    found = np.empty(len(starts))
    for line in range(len(starts)):
        a, b = (starts[line, 0], starts[line, 1]), (ends[line, 0], ends[line, 1])
        found[line] = _depth_either_way(tree, weights, a, b)
    return found


@compiled("List(Tuple((f8, i8, i8)))(f8[:, ::1], f8[::1], f8[:, ::1], f8[:, ::1], f8, f8)")
def shallow_lines(
    tree: Floats, weights: Floats, starts: Floats, ends: Floats, most: float, reach: float
) -> list[tuple[float, int, int]]:
    """The length, start and end of each line from a start to an end whose `depths` is at most `most`."""
    found = []
    for start in range(len(starts)):
        for end in range(len(ends)):
            a, b = (starts[start, 0], starts[start, 1]), (ends[end, 0], ends[end, 1])
            dx, dy = a[0] - b[0], a[1] - b[1]
            span = math.sqrt(dx * dx + dy * dy)
            if span < reach and _depth_either_way(tree, weights, a, b) <= most:
                found.append((span, start, end))
    return found


@compiled("f8(f8[:, ::1], i8[::1], i8, f8, f8, f8, f8)")
def entry(tree: Floats, flags: Ints, kinds: int, ax: float, ay: float, bx: float, by: float) -> float:
    """The share of a line at which it first runs into a zone of some kinds from outside; or infinity."""
    least = math.inf
    edge = next_near_line(tree, 1, ax, ay, bx, by, 1e-6)
    while edge:
        way, share = _crossing(tree, edge, ax, ay, bx - ax, by - ay)
        if way < 0 and -ON_THE_BORDER < share < 1 and flags[int(tree[edge, ZONE])] & kinds:
            least = min(least, max(0.0, share))
        edge = next_near_line(tree, after(edge), ax, ay, bx, by, 1e-6)
    return least


@compiled("b1(f8[:, ::1], f8, f8, f8, f8, f8)")
def is_near_line(tree: Floats, ax: float, ay: float, bx: float, by: float, margin: float) -> bool:
    """Whether an edge may come within `margin` of a line. It errs only towards yes."""
    dx, dy = bx - ax, by - ay
    reach = margin * math.sqrt(dx * dx + dy * dy)
    edge = next_near_line(tree, 1, ax, ay, bx, by, margin)
    while edge:
        first = dx * (tree[edge, 1] - ay) - dy * (tree[edge, 0] - ax)
        second = dx * (tree[edge, 3] - ay) - dy * (tree[edge, 2] - ax)
        if min(first, second) <= reach and max(first, second) >= -reach:
            return True
        edge = next_near_line(tree, after(edge), ax, ay, bx, by, margin)
    return False
