"""Checking, painting and keeping a draft, on threads, so that the window never waits for them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter
from pygame import Surface

from game.errors import BadInput
from game.rules.scenario.fields import Problem
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option
from game.rules.scenario.terrain import AnyPiece
from game.storage import scenario_file
from game.table.geometry import between
from game.table.layout import Layout, Table
from game.table.pieces import SETTINGS
from game.ui.art.figures.props import gate_sprite
from game.ui.art.terrain.painter import paint_table
from game.ui.board.pen import stamp
from game.ui.editor.document import data_tree
from game.ui.editor.document.schema import Form

T = TypeVar("T")

QUERIES = ThreadPoolExecutor(1, "editor-queries")
"""Every query of the table goes through this one thread, for its indexes are not safe to share."""
PAINTER = ThreadPoolExecutor(1, "editor-painter")
WRITER = ThreadPoolExecutor(1, "editor-writer")
_PIECE = Form("piece", reader=TypeAdapter(AnyPiece))


class Job(Generic[T]):
    """One answer, kept up to date. Questions that go stale while it is busy are never asked."""

    def __init__(self, thread: ThreadPoolExecutor):
        self._thread = thread
        self._running: tuple[object, Future[T]] | None = None
        self.question: object = None
        self.answer: T | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def ask(self, work: Callable[..., T], *question: object) -> None:
        if not self._running and question != self.question:
            self._running = question, self._thread.submit(work, *question)

    def collect(self, *, wait: bool = False) -> bool:
        """Whether a new answer has come. Raises whatever the work did."""
        if not self._running or not (wait or self._running[1].done()):
            return False
        (self.question, future), self._running = self._running, None
        self.answer = future.result()
        return True


def finish_queries() -> None:
    """Before another screen queries the table, nothing of the editor's may still be doing so."""
    QUERIES.submit(int).result()


class Verdict(NamedTuple):
    data: Any
    scenario: Scenario | None
    problems: list[Problem]
    options: tuple[Option, ...]


def check(data: Any) -> Verdict:
    scenario, problems = scenario_file.examine(data)
    if scenario:
        problems = scenario_file.warnings_in(data, scenario)
    return Verdict(data, scenario, problems, scenario.choices({}) if scenario else ())


def laid(terrain: Any, size: Layout) -> Table:
    """The table with every piece that is sound, whatever is wrong with the rest."""
    entries = []
    for entry in terrain if isinstance(terrain, list) else ():
        with suppress(BadInput):
            entries.append(_PIECE.read(entry))
    shut = tuple(index for index, entry in enumerate(entries) if entry.kind == "gate" and not entry.open)
    return Table(
        Layout(size.width, size.depth, tuple(entry.piece() for entry in entries), size.setting), shut
    )


def bare_table(data: Any, size: Layout, usual_setting: str) -> Layout:
    setting = data_tree.get(data, ("table", "setting"))
    return Layout(size.width, size.depth, (), setting if setting in SETTINGS else usual_setting)


class Picture(NamedTuple):
    image: Surface
    scale: float
    terrain: Any
    table: Layout


def paint(terrain: Any, size: Layout, scale: float) -> Picture:
    table = laid(terrain, size)
    painting = paint_table(table.layout, scale)
    image = painting.ground.copy()
    for roof in painting.roofs.values():
        image.blit(roof.image, (roof.corner[0] * scale, roof.corner[1] * scale))
    for index, gate in table.layout.gates.items():
        x, y = between(*gate.line, 0.5)
        stamp(image, gate_sprite(gate, index in table.shut, scale), (x * scale, y * scale))
    return Picture(image, scale, terrain, size)
