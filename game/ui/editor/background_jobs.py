"""Checking, painting and keeping a draft, on threads, so that the window never waits for them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter
from pygame import Surface

from game.errors import BadInput
from game.presentation.objective_marks import EXIT_DEPTH
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import Option
from game.rules.scenario.terrain import PieceSpec
from game.rules.values.fields import KeyPath, Problem
from game.storage import scenario_file
from game.table.edges import strip, whole_table
from game.table.geometry import Path, Point, between
from game.table.layout import Layout, Table
from game.table.pieces import Piece
from game.ui.art.figures.props import gate_sprite
from game.ui.art.terrain.painter import paint_table
from game.ui.board.pen import stamp
from game.ui.editor.document.schema import Schema

T = TypeVar("T")

QUERIES = ThreadPoolExecutor(1, "editor-queries")
"""Every query of the table goes through this one thread, for its indexes are not safe to share."""
PAINTER = ThreadPoolExecutor(1, "editor-painter")
WRITER = ThreadPoolExecutor(1, "editor-writer")
_PIECE = Schema("piece", reader=TypeAdapter(PieceSpec))


class BackgroundJob(Generic[T]):
    """Keeps a function's result up to date on a thread. Requests made while it is busy are dropped."""

    def __init__(self, thread: ThreadPoolExecutor):
        self._thread = thread
        self._running: tuple[object, Future[T]] | None = None
        self.arguments: object = None
        self.result: T | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def request(self, work: Callable[..., T], *arguments: object) -> None:
        """Starts `work`, unless the job is busy or already has the result for these arguments."""
        if not self._running and arguments != self.arguments:
            self._running = arguments, self._thread.submit(work, *arguments)

    def collect(self, *, wait: bool = False) -> bool:
        """Takes a finished result, and says whether there was one. It raises whatever the work raised."""
        if not self._running or not (wait or self._running[1].done()):
            return False
        (self.arguments, future), self._running = self._running, None
        self.result = future.result()
        return True


def finish_queries() -> None:
    """Waits for the editor's queries, which must end before another screen queries the table."""
    QUERIES.submit(int).result()


class ImpliedZone(NamedTuple):
    """A zone that follows from a part of the scenario, as plain outlines that any thread may draw."""

    where: KeyPath
    label: str
    rings: list[Path]
    inside: Point


class CheckResult(NamedTuple):
    """What a check found in some data. `scenario` is None if the data cannot be played."""

    data: Any
    scenario: Scenario | None
    problems: list[Problem]
    options: tuple[Option, ...] = ()
    points: Mapping[KeyPath, int] = {}
    zones: Sequence[ImpliedZone] = ()


def check(data: Any) -> CheckResult:
    scenario, problems = scenario_file.validate(data)
    if not scenario:
        return CheckResult(data, None, problems)
    warnings = scenario_file.warnings_in(data, scenario)
    return CheckResult(
        data, scenario, warnings, scenario.choices({}), scenario.part_points(), list(_zones(scenario))
    )


def _zones(scenario: Scenario) -> Iterator[ImpliedZone]:
    layout, zones = scenario.starting_table.layout, list(scenario.implied_zones())
    for index, objective in enumerate(scenario.objectives):
        if edge := getattr(objective, "edge", None):
            zones.append((("objectives", index), "The way out", strip(layout, edge, 0, EXIT_DEPTH)))
    for where, label, region in zones:
        if (shown := (region & whole_table(layout)).simplified(0.2)).area:
            left, top, right, bottom = shown.bounds
            middle = shown.nearest(((left + right) / 2, (top + bottom) / 2))
            yield ImpliedZone(where, label, [ring for part in shown.parts() for ring in part], middle)


def build_table(terrain: Any, size: Layout) -> Table:
    """The table with every valid piece of terrain, whatever is wrong with the rest."""
    entries = []
    for entry in terrain if isinstance(terrain, list) else ():
        with suppress(BadInput):
            entries.append(_PIECE.read(entry))
    shut = tuple(index for index, entry in enumerate(entries) if entry.kind == "gate" and not entry.open)
    pieces = tuple(entry.piece() for entry in entries)
    return Table(Layout(size.width, size.depth, pieces, size.setting), shut)


class TablePicture(NamedTuple):
    """A painting of the table, with the terrain data and the empty layout that it was painted from."""

    image: Surface
    scale: float
    terrain: Any
    table: Layout
    pieces: tuple[Piece, ...]


def paint(terrain: Any, size: Layout, scale: float) -> TablePicture:
    table = build_table(terrain, size)
    painting = paint_table(table.layout, scale)
    image = painting.ground.copy()
    for roof in painting.roofs.values():
        image.blit(roof.image, (roof.corner[0] * scale, roof.corner[1] * scale))
    for index, gate in table.layout.gates.items():
        x, y = between(*gate.line, 0.5)
        stamp(image, gate_sprite(gate, index in table.shut, scale), (x * scale, y * scale))
    return TablePicture(image, scale, terrain, size, table.layout.pieces)
