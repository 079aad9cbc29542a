"""What the editor's panels and tools share: the document, the selection, the unit and the tool in hand."""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any

import pygame

from game.errors import BadInput
from game.rules.distance import LengthUnit
from game.rules.scenario.fields import Where
from game.rules.scenario.options import Option
from game.table.geometry import Path, Point, snap
from game.ui.board.camera import Camera
from game.ui.board.pen import Ink
from game.ui.editor.dialogs import Choice, Question
from game.ui.editor.document import data_tree, field_names
from game.ui.editor.document.document import Document
from game.ui.editor.document.reshaping import kept_on, reframed, reshaped
from game.ui.editor.document.schema import LENGTH
from game.ui.editor.document.shapes import Shape
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_field import TextFields

REACH = 9
"""How near a click must be, in points."""
JOINING = ("wall", "gate")


class Tool:
    """What the left button does on the table. Places are in centimetres."""

    name = "select"
    hint = ""

    def press(self, at: Point) -> None: ...

    def move(self, at: Point) -> None: ...

    def release(self, at: Point) -> None: ...

    def finish(self, at: Point) -> None:
        """Enter, or the right button."""
        raise BadInput(self.hint)

    def draw(self, gui: Gui, ink: Ink) -> None: ...


class Desk:
    def __init__(self, document: Document):
        self.document = document
        self.camera = Camera(document.table)
        self.entry = TextFields()
        self.question: Question | None = None
        self.tool: Tool | None = None
        """None while he is selecting."""
        self.where: Where = ()
        self.group: tuple[Where, ...] = ()
        """Several pieces of terrain, selected together."""
        self.corner: int | None = None
        self.units = list(dict.fromkeys([LengthUnit("cm", 1.0), LengthUnit("in", 2.54), document.rules.unit]))
        self.unit = document.rules.unit
        self.snapping = True
        self.options: tuple[Option, ...] = ()
        """As they were when the scenario was last playable."""
        self.scale = 1.0
        """Pixels to the point."""

    @property
    def data(self) -> Any:
        return self.document.data

    @property
    def shape(self) -> Shape | None:
        """The selected one, or the frame round a group."""
        if points := [
            p for s in self.document.shapes if self.group and s.where in self.group for p in s.path
        ]:
            xs, ys = zip(*points, strict=True)
            x0, y0, x1, y1 = max(0.0, min(xs)), max(0.0, min(ys)), max(xs), max(ys)
            return Shape((), (), "outline", ((x0, y0), (x1, y0), (x1, y1), (x0, y1)))
        return next((shape for shape in self.document.shapes if shape.where == self.where), None)

    @property
    def reach(self) -> float:
        return REACH * self.scale / self.camera.scale

    def take(self, tool: Tool | None) -> None:
        self.tool = tool

    def select(self, where: Where) -> None:
        """Or the nearest holder of it that has a page of its own."""
        places = {shape.where for shape in self.document.shapes}
        while where and where not in places:
            held = self.document.form_at(where).sort in ("section", "list", "map")
            if held and where != ("table",) and data_tree.get(self.data, where) is not None:
                break
            where = where[:-1]
        if where != self.where or self.group:
            self.where, self.group, self.corner = where, (), None

    def gather(self, places: Sequence[Where]) -> None:
        self.select(places[0] if len(places) == 1 else ())
        self.group = tuple(places) if len(places) > 1 else ()

    def reselect(self) -> None:
        """An undo may have taken away what was selected."""
        if not self.group or any(data_tree.get(self.data, where) is None for where in self.group):
            self.select(self.where)

    def show(self, where: Where) -> None:
        """Selects it, and brings it into view."""
        self.select(where)
        inside = (shape for shape in self.document.shapes if data_tree.within(shape.where, self.where))
        if self.where and (shape := next(inside, None)):
            self.camera.take_in(shape.points[:1])

    def ask(
        self, title: str, text: str, accept: Callable[[str], object], choices: Sequence[Choice] = ()
    ) -> None:
        def answer(typed: str) -> None:
            asked = self.question
            accept(typed)
            if self.question is asked:
                self.question = None

        self.question = Question(title, text, choices, answer)

    def dismiss(self) -> None:
        self.question = None
        self.entry.end()

    def number(self, centimetres: float) -> str:
        return f"{round(centimetres / self.unit.centimetres, 1 if self.unit.name == 'cm' else 2):g}"

    def told(self, centimetres: float) -> str:
        return f"{self.number(centimetres)} {self.unit.name}"

    def with_unit(self, typed: str) -> str:
        """A bare number is in the unit on show."""
        return f"{typed.replace(',', '.')} {self.unit.name}" if re.fullmatch(r"[\d.,]+", typed) else typed

    def length(self, typed: str) -> float:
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

    def joint(self, at: Point, but: Where | None = None) -> Point | None:
        """The end or corner of a wall, or the corner of a building, that is within reach."""
        walled = (s for s in self.document.shapes if s.kind in (*JOINING, "house", "ruin") and s.where != but)
        corners = (point for shape in walled if shape.sort != "spot" for point in shape.points)
        nearest = min(corners, key=lambda point: math.dist(point, at), default=None)
        return nearest if nearest and math.dist(nearest, at) <= self.reach else None

    def snapped(self, at: Point, kind: str = "", but: Where | None = None) -> Point:
        if kind in JOINING and (joint := self.joint(at, but)):
            return joint
        table, near = self.document.table, self.reach / 2
        x, y = (
            0.0 if along < near else edge if along > edge - near else min(edge, self.rounded(along))
            for along, edge in zip(at, (table.width, table.depth), strict=True)
        )
        return snap((x, y))

    def room_in(self, where: Where) -> Where:
        """The place of a list's next entry. Raises BadInput if it is full."""
        most = self.document.form_at(where).most
        if most and len(data_tree.get(self.data, where) or ()) >= most:
            raise BadInput(f"{field_names.name_of(self.data, where)} takes at most {most}.")
        return data_tree.end_of(self.data, where)

    def reshaped(self, shape: Shape, points: Path) -> Any:
        """The data with new points for the selected shape. A group's pieces follow its frame."""
        data, shapes, points = self.data, self.document.shapes, kept_on(points, self.document.table)
        if not self.group:
            return reshaped(data, shape, points, shapes)
        members = [other for other in shapes if other.where[:2] in self.group]
        for member in (member for member in members if not member.on):
            data = reshaped(data, member, reframed(member.points, shape.points, points), members)
        return data
