"""The sight probe: what a man on foot would see from a spot."""

import math
from typing import Any, NamedTuple

from game.rulesets.ruleset import RuleSet
from game.table.geometry import Disc, Path, Point, snap
from game.table.layout import Layout
from game.table.regions import Region
from game.table.sight import Stance, field_of_view, sight
from game.ui.board.pen import Ink
from game.ui.editor import background_jobs
from game.ui.editor.editor_state import Desk, Tool
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui


class Line(NamedTuple):
    path: Path
    verdict: str


class Probing(Tool):
    name = "eye"
    hint = "Sight: click where a man stands, then point at a target. What he cannot see is shaded. Esc stops."

    def __init__(self, desk: Desk):
        self._desk = desk
        self._man: Point | None = None
        self._target: Point | None = None
        self.field: background_jobs.Job[Region] = background_jobs.Job(background_jobs.QUERIES)
        self.line: background_jobs.Job[Line] = background_jobs.Job(background_jobs.QUERIES)

    def press(self, at: Point) -> None:
        self._man, self._target = self._on_table(at), None

    def move(self, at: Point) -> None:
        self._target = self._on_table(at)

    def draw(self, gui: Gui, ink: Ink) -> None:
        if not self._man:
            return
        rules = self._desk.document.rules
        about = rules, self._desk.data.get("terrain"), self._desk.document.table, self._man
        self.field.collect()
        self.line.collect()
        self.field.ask(_see, *about)
        if self._target and math.dist(self._man, self._target) > 2 * rules.foot_radius:
            self.line.ask(_aim, *about, self._target)
        if self.field.answer:
            ink.wash(self.field.answer, (14, 16, 40), 150, outside=True)
        ink.ghost(Disc(self._man, rules.foot_radius))
        if (line := self.line.answer) and line.path[0] == self._man:
            ink.line(line.path, theme.WHITE)
            ink.ghost(Disc(line.path[1], rules.foot_radius))
            apart = self._desk.told(math.dist(*line.path) - 2 * rules.foot_radius)
            x, y = gui.points(ink.camera.pixel(line.path[1]))
            widgets.tag(gui, f"{apart}: {line.verdict}", (x, y - 26), theme.WHITE)

    def _on_table(self, at: Point) -> Point:
        table = self._desk.document.table
        return snap((min(max(0.1, at[0]), table.width - 0.1), min(max(0.1, at[1]), table.depth - 0.1)))


def _see(rules: RuleSet, terrain: Any, size: Layout, man: Point) -> Region:
    return field_of_view(background_jobs.laid(terrain, size), Stance(man, rules.foot_radius), rules.foliage)


def _aim(rules: RuleSet, terrain: Any, size: Layout, man: Point, target: Point) -> Line:
    table = background_jobs.laid(terrain, size)
    seen = sight(table, Stance(man, rules.foot_radius), Stance(target, rules.foot_radius), rules.foliage)
    piece = "" if seen.piece is None else table.layout.pieces[seen.piece].name
    cover = f"in cover of {piece}" if seen.cover else "in the open"
    return Line((man, target), cover if seen.visible else f"hidden by {piece}")
