"""The state that the editor's panels and tools share, and the base class of the tools."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pygame

from game.errors import BadInput
from game.rules.distance import LengthUnit
from game.rules.rulebook import Numbers
from game.rules.scenario.options import Option
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.table.geometry import Path, Point, snap
from game.ui.art.terrain.raster.outlines import bounds
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.editor.background_jobs import ImpliedZone
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.document import field_names
from game.ui.editor.document.document import Document
from game.ui.editor.document.reshaping import kept_on_table, rectangle, reframed, reshaped
from game.ui.editor.document.schema import LENGTH
from game.ui.editor.document.shapes import Shape
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_field import TextFields

REACH = 9
"""How near a click must be, in points."""
JOINING = ("wall", "fence", "gate")
"""The kinds of terrain whose ends snap to each other."""


RULEBOOK_SECTIONS = ("weapons", "ranks", "house_rules")


class EditorTool:
    """What the left button does on the table. Points are in centimetres."""

    name = "select"
    hint = ""

    def press(self, at: Point) -> None: ...

    def move(self, at: Point) -> None: ...

    def release(self, at: Point) -> None: ...

    def finish(self, at: Point) -> None:
        """Answers the Enter key or a right click."""
        raise BadInput(self.hint)

    def draw(self, gui: Gui, pen: Pen) -> None: ...


class EditorState:
    """The document being edited, with the selection, camera, unit, tool in use and any open dialog."""

    def __init__(self, document: Document):
        self.document = document
        self.camera = Camera(document.table)
        self.text_fields = TextFields()
        self.question: Question | None = None
        self.tool: EditorTool | None = None
        """The tool in use, or None while the user is selecting."""
        self.selected: KeyPath = ()
        self.group: tuple[KeyPath, ...] = ()
        """The pieces of terrain that are selected together, if there are several."""
        self.corner: int | None = None
        self.units = list(dict.fromkeys([LengthUnit("cm", 1.0), LengthUnit("in", 2.54), document.rules.unit]))
        self.unit = document.rules.unit
        self.snapping = True
        self.options: tuple[Option, ...] = ()
        """The scenario's options, as they were when it was last playable."""
        self.points: Mapping[KeyPath, int] = {}
        """The points of each side and figure, if the scenario could be played when it was last checked."""
        self.numbers: Numbers = document.rules.scenario.printed.numbers
        """The house rules as they were when the scenario could last be played."""
        self.zones: Sequence[ImpliedZone] = ()
        self.chart: str | None = None
        """The section whose table is open over the editor, if one is."""
        self.scale = 1.0
        """The window's pixels to the point."""

    @property
    def data(self) -> Any:
        return self.document.data

    @property
    def shape(self) -> Shape | None:
        """The selected shape, or the frame round a selected group."""
        members = (shape for shape in self.document.shapes if shape.where in self.group)
        if points := tuple(point for shape in members for point in shape.path):
            left, top, right, bottom = bounds(points)
            return Shape((), (), "outline", rectangle((max(0.0, left), max(0.0, top)), (right, bottom)))
        return next((shape for shape in self.document.shapes if shape.where == self.selected), None)

    @property
    def reach(self) -> float:
        """How near a click must be to a thing, in centimetres."""
        return REACH * self.scale / self.camera.scale

    def set_tool(self, tool: EditorTool | None) -> None:
        self.tool = tool

    def select(self, where: KeyPath) -> None:
        """Selects a place, or else the nearest part that holds it and has its own page in the inspector."""
        places = {shape.where for shape in self.document.shapes}
        while where and where not in places:
            has_page = self.document.schema_at(where).sort in ("section", "list", "map")
            if has_page and where != ("table",) and data_tree.get(self.data, where) is not None:
                break
            where = where[:-1]
        if where != self.selected or self.group:
            self.selected, self.group, self.corner = where, (), None

    def select_group(self, places: Sequence[KeyPath]) -> None:
        self.select(places[0] if len(places) == 1 else ())
        self.group = tuple(places) if len(places) > 1 else ()

    def reselect(self) -> None:
        """Drops any of the selection that is no longer there, as after an undo."""
        if not self.group or any(data_tree.get(self.data, where) is None for where in self.group):
            self.select(self.selected)

    def reveal(self, where: KeyPath) -> None:
        """Selects a place, and brings it into view. A part of the rulebook is shown in its table."""
        if where[:1] in [(chart,) for chart in RULEBOOK_SECTIONS]:
            self.chart = str(where[0])
            return
        self.chart = None
        self.select(where)
        inside = (shape for shape in self.document.shapes if data_tree.within(shape.where, self.selected))
        if self.selected and (shape := next(inside, None)):
            self.camera.pan_to_show(shape.points[:1])

    def ask(
        self, title: str, text: str, accept: Callable[[str], object], choices: Sequence[Answer] = ()
    ) -> None:
        """Opens a dialog with a text field. It closes once `accept` has taken the text."""

        def answer(typed: str) -> None:
            asked = self.question
            accept(typed)
            if self.question is asked:
                self.question = None

        self.question = Question(title, text, choices, answer)

    def dismiss(self) -> None:
        self.question = None
        self.text_fields.end()

    def length_number(self, centimetres: float) -> str:
        return f"{round(centimetres / self.unit.centimetres, 1 if self.unit.name == 'cm' else 2):g}"

    def length_text(self, centimetres: float) -> str:
        return f"{self.length_number(centimetres)} {self.unit.name}"

    def with_unit(self, typed: str) -> str:
        """A typed length, with the current unit added if it is a bare number."""
        return f"{typed.replace(',', '.')} {self.unit.name}" if re.fullmatch(r"[\d.,]+", typed) else typed

    def parse_length(self, typed: str) -> float:
        return float(LENGTH.read(self.with_unit(typed)))

    @property
    def snaps(self) -> bool:
        return self.snapping != bool(pygame.key.get_mods() & pygame.KMOD_ALT)

    @property
    def grid(self) -> float:
        return self.unit.centimetres / (1 if self.unit.name == "cm" else 2)

    def rounded(self, length: float) -> float:
        grid = self.grid if self.snaps else 0.01
        return round(length / grid) * grid

    def joint_near(self, at: Point, but: KeyPath | None = None) -> Point | None:
        """The end or corner of a wall, or the corner of a building, that is within reach."""
        walled = (s for s in self.document.shapes if s.kind in (*JOINING, "house", "ruin") and s.where != but)
        corners = (point for shape in walled if shape.sort != "spot" for point in shape.points)
        nearest = min(corners, key=lambda point: math.dist(point, at), default=None)
        return nearest if nearest and math.dist(nearest, at) <= self.reach else None

    def snapped(self, at: Point, kind: str = "", but: KeyPath | None = None) -> Point:
        if kind in JOINING and (joint := self.joint_near(at, but)):
            return joint
        table = self.document.table
        return snap((self._snapped_along(at[0], table.width), self._snapped_along(at[1], table.depth)))

    def _snapped_along(self, value: float, edge: float) -> float:
        if value < self.reach / 2:
            return 0.0
        return edge if value > edge - self.reach / 2 else min(edge, self.rounded(value))

    def next_place(self, where: KeyPath) -> KeyPath:
        """The place of a list's next entry. Raises BadInput if the list is full."""
        most = self.document.schema_at(where).most
        if most and len(data_tree.get(self.data, where) or ()) >= most:
            raise BadInput(f"{field_names.name_of(self.data, where)} takes at most {most}.")
        return data_tree.end_of(self.data, where)

    def reshaped(self, shape: Shape, points: Path) -> Any:
        """The data with new points for the selected shape. A group's pieces follow its frame."""
        data, shapes, points = self.data, self.document.shapes, kept_on_table(points, self.document.table)
        if not self.group:
            return reshaped(data, shape, points, shapes)
        members = [other for other in shapes if other.where[:2] in self.group]
        for member in (member for member in members if not member.parent):
            data = reshaped(data, member, reframed(member.points, shape.points, points), members)
        return data
