"""The table plan: the table to scale, with its grid, its key and a scale bar that measures true."""

import math
from collections.abc import Sequence
from itertools import count

from reportlab.lib.units import cm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from game.presentation.print_content import StartingBase, TableZone
from game.printing import terrain_list
from game.printing.blocks import FixedDrawing
from game.printing.fonts import BOLD, draw_text, width_of
from game.printing.hatching import FORBIDDEN, HATCHES, ZONE, Hatch, Rings, hatch
from game.printing.plan_labels import Labels
from game.rules.distance import LengthUnit
from game.table.edges import whole_table
from game.table.geometry import Point, circle
from game.table.layout import Layout
from game.table.pieces import Area, Building, Strip
from game.table.regions import Region

BORDER = 19.0
"""The margin round the table that holds the grid's numbers, in points."""
BAR, KEY_ROW = 21.0, 13.0
MOST_SQUARES = 18
KEPT_CLEAR = ("dig", "low wall", "high wall", "window", "gate", "stairs", "low rock", "high rock")
MAN, PROP = Hatch(shade=0, edge=0.1), Hatch(edge=1.0)


def zone_letter(number: int) -> str:
    """A zone's name: A to Z, and then AA and so on."""
    return (zone_letter(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)


class TablePlan:
    """A drawing of the table from above, with its terrain, zones and starting bases."""

    def __init__(
        self,
        layout: Layout,
        unit: LengthUnit,
        stands: Sequence[StartingBase],
        zones: Sequence[TableZone] = (),
        allowed: Region | None = None,
    ):
        """With `allowed`, the plan is a map to draw on: it has no labels, and other ground is struck out."""
        self._layout, self._unit, self._stands, self._zones = layout, unit, stands, zones
        self._shapes = terrain_list.shapes(layout)
        self._forbidden = allowed and whole_table(layout) - allowed
        steps = (first * 10**power for power in count() for first in (1, 2, 4, 6))
        longest = max(layout.width, layout.depth) / unit.centimetres
        self._square = next(step for step in steps if longest / step <= MOST_SQUARES)
        self._scale = 1.0

    def fitted(self, width: float, height: float) -> Flowable:
        """The drawing at the largest scale that fits the room, in steps of a half."""
        key = self._key(width)
        below = BAR + KEY_ROW * len(key)
        across, down = self._layout.width * cm, self._layout.depth * cm
        least = max(across / (width - 2 * BORDER), down / (height - below - 4 - BORDER))
        self._scale = math.ceil(2 * least) / 2
        across, down = across / self._scale, down / self._scale

        def paint(canvas: Canvas) -> None:
            for row, entries in enumerate(key):
                for x, text, style in entries:
                    y = KEY_ROW * (len(key) - row - 1) + 3
                    box = (x, y), (x + 18, y), (x + 18, y + 9), (x, y + 9)
                    hatch(canvas, [circle((x + 13, y + 4.5), 3.5) if style in (MAN, PROP) else box], style)
                    draw_text(canvas, x + 21, y + 2, text, 7.5)
            self._draw_scale_bar(canvas, below - BAR + 4)
            canvas.translate((width - across) / 2, below + 4)
            self._draw_table(canvas, across, down)

        return FixedDrawing(width, below + 4 + down + BORDER, paint)

    def _key(self, width: float) -> list[list[tuple[float, str, Hatch]]]:
        entries = [(kind.capitalize(), HATCHES[kind]) for kind in self._shapes]
        extras = (
            ("Zone", ZONE, self._zones),
            ("Not allowed", FORBIDDEN, self._forbidden),
            ("Figure", MAN, any(stand.is_man for stand in self._stands)),
            ("Other model", PROP, any(not stand.is_man for stand in self._stands)),
        )
        entries += [(text, style) for text, style, is_shown in extras if is_shown]
        rows: list[list[tuple[float, str, Hatch]]] = []
        x = math.inf
        for text, style in entries:
            needs = width_of(text, 7.5) + 30
            if x + needs > width:
                rows.append([])
                x = 0
            rows[-1].append((x, text, style))
            x += needs
        return rows

    def _draw_scale_bar(self, canvas: Canvas, y: float) -> None:
        square, unit = self._square * self._unit.centimetres * cm / self._scale, self._unit.name
        canvas.setLineWidth(0.5)
        for n in range(5):
            draw_text(canvas, 3 + n * square, y + 7, str(n * self._square), 7, align=0.5)
        for n in range(4):
            canvas.rect(3 + n * square, y, square, 4, fill=1 - n % 2)
        about = f"Scale 1:{self._scale:g} when printed at 100%. A square is {self._square} {unit}."
        draw_text(canvas, 4 * square + 14, y, about, 8, BOLD)

    def _on_page(self, point: Point) -> Point:
        return point[0] * cm / self._scale, (self._layout.depth - point[1]) * cm / self._scale

    def _rings(self, region: Region) -> Rings:
        return [[self._on_page(point) for point in ring] for part in region.parts() for ring in part]

    def _draw_table(self, canvas: Canvas, across: float, down: float) -> None:
        labels, table = Labels(across, down), whole_table(self._layout)
        layers = [(region, HATCHES[kind], kind in KEPT_CLEAR) for kind, region in self._shapes.items()]
        layers += [(self._forbidden, FORBIDDEN, False)] if self._forbidden else []
        layers += [(zone.region & table, ZONE, False) for zone in self._zones]
        layers += [(Region.round(s.base), MAN if s.is_man else PROP, True) for s in self._stands]
        for region, style, keep_clear in layers:
            if rings := self._rings(region):
                hatch(canvas, rings, style)
            for ring in rings if keep_clear else ():
                labels.keep_clear(ring)
        self._draw_grid(canvas, across, down)
        if not self._forbidden:
            self._place_labels(labels, table)
            labels.paint(canvas)

    def _draw_grid(self, canvas: Canvas, across: float, down: float) -> None:
        square = self._square * self._unit.centimetres * cm / self._scale
        canvas.saveState()
        canvas.setLineWidth(0.3)
        canvas.setStrokeGray(0.45)
        for n in range(int(across / square + 0.001) + 1):
            canvas.line(n * square, 0, n * square, down + 2)
            draw_text(canvas, n * square, down + 4, str(n * self._square), 7, align=0.5)
        for n in range(int(down / square + 0.001) + 1):
            canvas.line(-2, down - n * square, across, down - n * square)
            draw_text(canvas, -4, down - n * square - 2.5, str(n * self._square), 7, align=1)
        canvas.restoreState()
        canvas.setLineWidth(1.2)
        canvas.rect(0, 0, across, down)
        draw_text(canvas, across / 2, down + 13, "NORTH", 7, BOLD, 0.5)

    def _place_labels(self, labels: Labels, table: Region) -> None:
        built = Region.union(self._shapes[kind] for kind in ("house", "ruin") if kind in self._shapes)
        for number, zone in enumerate(self._zones):
            others = Region.union(other.region for other in self._zones if other is not zone).grown(2)
            name = zone_letter(number)
            for outline, *_ in (zone.region & table).parts():
                # On its edge, where it is plain which outline is meant; and away from the other zones.
                rim = Region.inside(outline).rim(8)
                spots = sorted(rim, key=lambda at: (not self._layout.holds(at, 2), at in others, at in built))
                labels.place((f"Zone {name}", name), [*map(self._on_page, spots)], on=True, dark=True)
        for ford in terrain_list.fords(self._layout):
            labels.place(("Ford",), [self._on_page(ford)], on=False)
        for index, piece in enumerate(self._layout.pieces):
            is_small = terrain_list.kind(piece) in ("dig", "bridge")
            roomy = isinstance(piece, Area | Strip | Building) and not is_small
            spots = [self._on_page(spot) for spot in terrain_list.anchors(self._layout, index)]
            labels.place((f"{index + 1} {terrain_list.name(piece)}", str(index + 1)), spots, on=roomy)
        for stand in self._stands:
            if not stand.is_man:
                labels.place((stand.name,), [self._on_page(stand.base.at)], on=False)
