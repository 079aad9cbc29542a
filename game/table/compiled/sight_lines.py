"""The three lines of sight between many pairs of figures at once."""

import math

import numpy as np

from game.table.arrays import Flags, Floats
from game.table.compiled.compiler import compiled
from game.table.compiled.edge_tree import ZONE, after, contact, next_near_line

RADIUS, FEET, IN_FOLIAGE = 2, 3, 4
"""The columns of a figure's row, after his x and y."""
CLEARLY = 0.02
"""A line that passes this far below a solid's top is cut by it, however the rules round."""


@compiled("Tuple((f8[:, ::1], b1[:, :, ::1]))(f8[:, ::1], f8[::1], f8[:, ::1], f8[:, ::1], UniTuple(f8, 5))")
def judge_pairs(
    tree: Floats,
    tops: Floats,
    ours: Floats,
    theirs: Floats,
    numbers: tuple[float, float, float, float, float],
) -> tuple[Floats, Flags]:
    """For each of ours and each of theirs: the gap; whether they see each other; and whether each has cover.

    The tree's zones are solids with these `tops`. The `numbers` are those of `game.table.sight`.
    """
    eye, chest, knee, knee_cover, side_lines = numbers
    gaps, answers = np.empty((len(ours), len(theirs))), np.zeros((3, len(ours), len(theirs)), np.bool_)
    for i in range(len(ours)):
        for j in range(len(theirs)):
            dx, dy = theirs[j, 0] - ours[i, 0], theirs[j, 1] - ours[i, 1]
            span = math.sqrt(dx * dx + dy * dy) + 1e-9
            gaps[i, j] = span - ours[i, RADIUS] - theirs[j, RADIUS]
            answers[1, i, j], answers[2, i, j] = ours[i, IN_FOLIAGE], theirs[j, IN_FOLIAGE]
            aside, hidden = side_lines * min(ours[i, RADIUS], theirs[j, RADIUS]), 0
            x, y, bx, by = ours[i, 0], ours[i, 1], theirs[j, 0], theirs[j, 1]
            edge = next_near_line(tree, 1, x, y, bx, by, aside)
            while edge:
                top = tops[int(tree[edge, ZONE])] - 1e-9
                for line in range(3):
                    offset = (line - 1) * aside / span
                    ax, ay = x - dy * offset, y + dx * offset
                    share = contact(tree, edge, ax, ay, ax + dx, ay + dy)
                    if 0 < share < 1:
                        # A solid can shelter only the figure that it is nearer to.
                        if share > 0.5:
                            end, feet, radius = 2, theirs[j, FEET], theirs[j, RADIUS]
                            viewer = ours[i, FEET] + eye
                        else:
                            end, feet, radius = 1, ours[i, FEET], ours[i, RADIUS]
                            viewer, share = theirs[j, FEET] + eye, 1 - share
                        hidden |= (viewer + (feet + eye - viewer) * share < top) << line
                        aim = feet + (knee if (1 - share) * span - radius <= knee_cover else chest)
                        answers[end, i, j] |= share > 0.5 and viewer + (aim - viewer) * share < top
                edge = next_near_line(tree, after(edge), x, y, bx, by, aside)
            answers[0, i, j] = hidden != 0b111
    return gaps, answers


@compiled("UniTuple(b1, 2)(f8[:, ::1], f8[::1], f8, f8, f8, f8, f8, f8, UniTuple(f8, 5))")
def glance(
    tree: Floats,
    tops: Floats,
    ax: float,
    ay: float,
    bx: float,
    by: float,
    offset: float,
    by_his_base: float,
    heights: tuple[float, float, float, float, float],
) -> tuple[bool, bool]:
    """Whether solids clearly cut all three lines from a viewer to a target, and whether one covers him."""
    viewer, feet, eye, chest, knee = heights
    dx, dy = bx - ax, by - ay
    span = math.sqrt(dx * dx + dy * dy) + 1e-9
    unseen, covered = True, False
    for line in range(-1, 2):
        x, y, is_cut = ax - dy * line * offset / span, ay + dx * line * offset / span, False
        edge = next_near_line(tree, 1, x, y, x + dx, y + dy, 0.0)
        while edge:
            share, top = contact(tree, edge, x, y, x + dx, y + dy), tops[int(tree[edge, ZONE])] - CLEARLY
            aim = feet + (knee if (1 - share) * span < by_his_base - 1 else chest)
            is_cut |= share > 0 and viewer + (feet + eye - viewer) * share < top
            covered |= (share - 0.5) * span > 1 and viewer + (aim - viewer) * share < top
            edge = next_near_line(tree, after(edge), x, y, x + dx, y + dy, 0.0)
        unseen &= is_cut
    return unseen, covered


@compiled("b1(f8[:, ::1], f8[::1], f8, f8, f8, f8, f8, UniTuple(f8, 3))")
def may_be_cut(
    tree: Floats,
    tops: Floats,
    ax: float,
    ay: float,
    bx: float,
    by: float,
    margin: float,
    heights: tuple[float, float, float],
) -> bool:
    """Whether a solid within `margin` of a line may hide or cover its target. It errs only towards yes.

    The `heights` are those of the viewer's eye, and of the target's eye and knee.
    """
    viewer, eye, knee = heights
    dx, dy = bx - ax, by - ay
    span = math.sqrt(dx * dx + dy * dy) + 1e-9
    edge = next_near_line(tree, 1, ax, ay, bx, by, margin)
    while edge:
        x0, y0, x1, y1 = tree[edge, 0] - ax, tree[edge, 1] - ay, tree[edge, 2] - ax, tree[edge, 3] - ay
        first, second = (dx * y0 - dy * x0) / span, (dx * y1 - dy * x1) / span
        if min(first, second) <= margin and max(first, second) >= -margin:
            # Each end of the stretch of the edge that is beside the line is tried.
            for side in (-1.0, 1.0):
                part = (side * margin - first) / (second - first) if second != first else side
                part = min(1.0, max(0.0, part))
                along = ((x0 + (x1 - x0) * part) * dx + (y0 + (y1 - y0) * part) * dy) / span
                for share in ((along - margin) / span, (along + margin) / span):
                    aim = knee if share >= 0.5 else eye
                    if viewer + (aim - viewer) * share < tops[int(tree[edge, ZONE])] + CLEARLY:
                        return True
        edge = next_near_line(tree, after(edge), ax, ay, bx, by, margin)
    return False


@compiled("UniTuple(f8[::1], 2)(f8[:, ::1], b1[:, :, ::1], f8[:, :, ::1], f8[:, :, ::1], f8)")
def exchange(
    gaps: Floats, answers: Flags, ours: Floats, theirs: Floats, band: float
) -> tuple[Floats, Floats]:
    """From the results of `judge_pairs`: the best shot of each of ours, and the sum of the shots at him.

    `ours` and `theirs` give a shot's worth for each of their men, each `band` of range, and cover or none.
    """
    best, taken = np.zeros(len(gaps)), np.zeros(len(gaps))
    for i in range(gaps.shape[0]):
        for j in range(gaps.shape[1]):
            if answers[0, i, j]:
                at_range = min(ours.shape[1] - 1, int(max(0.0, gaps[i, j] - 0.05) / band))
                best[i] = max(best[i], ours[j, at_range, int(answers[2, i, j])])
                taken[i] += theirs[j, at_range, int(answers[1, i, j])]
    return best, taken
