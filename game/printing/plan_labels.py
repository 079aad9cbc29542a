"""Places the labels of the table plan. All lengths are points."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from reportlab.pdfgen.canvas import Canvas

from game.printing.fonts import BOLD, PLAIN, draw_text, width_of
from game.table.geometry import Point, step

SIZE, HEIGHT, CELL = 7.0, 9.0, 2.0
LEADERS = (5, 11, 18, 27, 38)
"""How far from its piece a label may stand, with a line to it."""
BEARINGS = (90, 270, 0, 180, 45, 135, 225, 315)

MOST_COVERED = 0.25
"""The share of the table plan that labels may hide."""

Box = tuple[float, float, float, float]


class Labels:
    """The labels of a table plan, placed so that none covers another, or a wall."""

    def __init__(self, width: float, height: float):
        self._width, self._height = width, height
        self._spare = MOST_COVERED * width * height
        self._taken: set[tuple[int, int]] = set()
        self._placed: list[tuple[str, Box, Point, bool]] = []

    def keep_clear(self, ring: Sequence[Point]) -> None:
        for start, end in pairwise(ring):
            steps = int(math.dist(start, end) / CELL) + 1
            for n in range(steps + 1):
                x, y = (a + (b - a) * n / steps for a, b in zip(start, end, strict=True))
                self._taken.add((int(x / CELL), int(y / CELL)))

    def place(self, texts: Sequence[str], spots: Sequence[Point], *, on: bool, dark: bool = False) -> bool:
        """Places the first text that has room: on one of the spots if `on` allows it, or else beside one."""
        for text in texts:
            half = width_of(text, SIZE, BOLD if dark else PLAIN) / 2 + 2
            if (area := 2 * half * HEIGHT) > self._spare:
                continue
            tries = [(spot, spot) for spot in spots if on]
            for far, spot, bearing in product(LEADERS, spots[:3], BEARINGS):
                x, y = step((0, 0), bearing, 1)
                tries.append((spot, (spot[0] + x * far + round(x) * half, spot[1] + y * (far + HEIGHT / 2))))
            for spot, (x, y) in tries:
                if self._is_free(box := (x - half, y - HEIGHT / 2, x + half, y + HEIGHT / 2)):
                    self._spare -= area
                    self._taken.update(_cells(box))
                    self.keep_clear((spot, _nearest(box, spot)))
                    self._placed.append((text, box, spot, dark))
                    return True
        return False

    def paint(self, canvas: Canvas) -> None:
        canvas.setLineWidth(0.5)
        for _, box, spot, _ in self._placed:
            canvas.line(*spot, *_nearest(box, spot))
            canvas.circle(*spot, 0.9, stroke=0, fill=1)
        for text, (left, bottom, right, _), _, dark in self._placed:
            canvas.setFillGray(0 if dark else 1)
            canvas.roundRect(left, bottom, right - left, HEIGHT, 2, fill=1)
            canvas.setFillGray(1 if dark else 0)
            draw_text(canvas, left + 2, bottom + 2.2, text, SIZE, BOLD if dark else PLAIN)
        canvas.setFillGray(0)

    def _is_free(self, box: Box) -> bool:
        inside = min(box) > 0 and box[2] < self._width and box[3] < self._height
        return inside and self._taken.isdisjoint(_cells(box))


def _cells(box: Box) -> Iterable[tuple[int, int]]:
    left, bottom, right, top = (int(edge / CELL) for edge in box)
    return product(range(left, right + 1), range(bottom, top + 1))


def _nearest(box: Box, spot: Point) -> Point:
    return min(max(spot[0], box[0]), box[2]), min(max(spot[1], box[1]), box[3])
