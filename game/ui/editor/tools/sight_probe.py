"""The sight probe, which shows what a man on foot would see from a spot."""

import math
from typing import Any, NamedTuple

from game.rules.rulebook import Numbers
from game.table.geometry import Disc, Path, Point, snap
from game.table.layout import Layout
from game.table.regions import Region
from game.table.sight import Stance, field_of_view, sight
from game.ui.board.pen import Pen
from game.ui.editor.background_jobs import QUERIES, BackgroundJob, build_table
from game.ui.editor.editor_state import EditorState, EditorTool
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui


class SightLine(NamedTuple):
    """The line from the man to his target, and the words that say how well he sees it."""

    path: Path
    verdict: str


class SightProbe(EditorTool):
    """Shades what a man cannot see from a clicked spot, and tests his sight to the mouse."""

    name = "eye"
    hint = "Sight: click where a man stands, then point at a target. What he cannot see is shaded. Esc stops."

    def __init__(self, state: EditorState):
        self._state = state
        self._man: Point | None = None
        self._target: Point | None = None
        self.field = BackgroundJob[Region](QUERIES)
        self.line = BackgroundJob[SightLine](QUERIES)

    def press(self, at: Point) -> None:
        self._man, self._target = self._on_table(at), None

    def move(self, at: Point) -> None:
        self._target = self._on_table(at)

    def draw(self, gui: Gui, pen: Pen) -> None:
        if not self._man:
            return
        numbers = self._state.numbers
        arguments = numbers, self._state.data.get("terrain"), self._state.document.table, self._man
        self.field.collect()
        self.line.collect()
        self.field.request(_field_from, *arguments)
        if self._target and math.dist(self._man, self._target) > 2 * numbers.radius():
            self.line.request(_line_to, *arguments, self._target)
        if self.field.result:
            pen.tint(self.field.result, (14, 16, 40), 150, outside=True)
        pen.ghost(Disc(self._man, numbers.radius()))
        if (line := self.line.result) and line.path[0] == self._man:
            pen.line(line.path, theme.WHITE)
            pen.ghost(Disc(line.path[1], numbers.radius()))
            apart = self._state.length_text(math.dist(*line.path) - 2 * numbers.radius())
            x, y = gui.points(pen.camera.pixel(line.path[1]))
            widgets.tag(gui, f"{apart}: {line.verdict}", (x, y - 26), theme.WHITE)

    def _on_table(self, at: Point) -> Point:
        table = self._state.document.table
        return snap((min(max(0.1, at[0]), table.width - 0.1), min(max(0.1, at[1]), table.depth - 0.1)))


def _field_from(numbers: Numbers, terrain: Any, size: Layout, man: Point) -> Region:
    return field_of_view(build_table(terrain, size), Stance(man, numbers.radius()), numbers.foliage)


def _line_to(numbers: Numbers, terrain: Any, size: Layout, man: Point, target: Point) -> SightLine:
    table = build_table(terrain, size)
    seen = sight(table, Stance(man, numbers.radius()), Stance(target, numbers.radius()), numbers.foliage)
    piece = "" if seen.piece is None else table.layout.pieces[seen.piece].name
    cover = f"in cover of {piece}" if seen.cover else "in the open"
    return SightLine((man, target), cover if seen.visible else f"hidden by {piece}")
