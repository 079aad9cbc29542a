"""How each kind of terrain is drawn in black and white. Shapes are in points on the page."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from game.table.geometry import Point

Rings = Sequence[Sequence[Point]]


class Hatch(NamedTuple):
    """A black and white pattern for the inside and the edge of a shape."""

    angles: tuple[int, ...] = ()
    spacing: float = 4.0
    dash: tuple[float, ...] = ()
    weight: float = 0.4
    shade: float | None = 1.0
    """The grey under the lines, from black at 0 to white at 1. None is transparent."""
    edge: float = 0.5
    edge_dash: tuple[float, ...] = ()
    band: float = 0.0
    """The width of a grey band just within the edge, which shows which side is inside."""


HATCHES = {
    "hill": Hatch((135,), 7, edge_dash=(4, 1.5)),
    "brush": Hatch((30,), 5, (0.01, 5), 0.9),
    "scree": Hatch((60, 150), 5, (1.5, 4), 0.7),
    "swamp": Hatch((0,), 3, (4, 3), 0.6),
    "wood": Hatch((45, 135), 5.5),
    "jungle": Hatch((45,), 4),
    "road": Hatch(shade=0.93, edge=0.6),
    "river": Hatch((0,), 2.2, weight=0.3),
    "ford": Hatch((0,), 2.2, (2, 2), 0.3, shade=0.93),
    "bridge": Hatch((0, 90), 2.5, edge=1.1),
    "dig": Hatch((0,), 2, (0.01, 2), 0.9, edge_dash=(2, 1.5)),
    "house": Hatch((135,), 2.5, weight=0.25, edge=0.2),
    "ruin": Hatch(edge=0.2, edge_dash=(1, 2)),
    "platform": Hatch((0, 90), 3.5, weight=0.25),
    "stairs": Hatch((0,), 2, weight=0.8),
    "low rock": Hatch(shade=0.75, edge=0.8),
    "high rock": Hatch(shade=0.3, edge=0.8),
    "fence": Hatch(shade=None, edge=0.7, edge_dash=(3, 1.5)),
    "low wall": Hatch(shade=0.7, edge=0.6),
    "high wall": Hatch(shade=0),
    "window": Hatch(edge=0.4),
    "gate": Hatch((45, 135), 2, weight=0.6, edge=0.8),
}
"""The pattern for each kind of terrain, in the order in which they are drawn."""
ZONE = Hatch(shade=None, edge=1.3, edge_dash=(6, 3), band=4)
FORBIDDEN = Hatch((45, 135), 5, weight=0.5, shade=0.82, edge=1.2)


def hatch(canvas: Canvas, rings: Rings, style: Hatch) -> None:
    """Fills rings with a pattern. A ring inside another is a hole."""
    path = canvas.beginPath()
    for first, *rest in rings:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        path.close()
    canvas.saveState()
    canvas.setLineJoin(1)
    if style.shade is not None:
        canvas.setFillGray(style.shade)
        canvas.drawPath(path, stroke=0, fill=1)
    for angle in style.angles:
        canvas.saveState()
        canvas.clipPath(path, stroke=0, fill=0)
        _draw_lines(canvas, (point for ring in rings for point in ring), angle, style)
        canvas.restoreState()
    if style.band:
        canvas.saveState()
        canvas.clipPath(path, stroke=0, fill=0)
        canvas.setStrokeAlpha(0.2)
        canvas.setLineWidth(2 * style.band)
        canvas.drawPath(path)
        canvas.restoreState()
    canvas.setLineWidth(style.edge)
    canvas.setDash(list(style.edge_dash))
    canvas.drawPath(path)
    canvas.restoreState()


def _draw_lines(canvas: Canvas, points: Iterable[Point], angle: int, style: Hatch) -> None:
    xs, ys = zip(*points, strict=True)
    reach = (max(xs) - min(xs) + max(ys) - min(ys)) / 2
    count = int(reach / style.spacing)
    canvas.translate((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
    canvas.rotate(angle)
    canvas.setLineWidth(style.weight)
    canvas.setStrokeGray(0.3)
    canvas.setLineCap(1)
    canvas.setDash(list(style.dash))
    # Every other line starts half a dash early, so that dashes lie like bricks.
    stagger = sum(style.dash) / 2
    rows = ((n % 2 * stagger, n * style.spacing) for n in range(-count, count + 1))
    canvas.lines([(-reach - early, y, reach, y) for early, y in rows])
