"""Paints tables in the background: a coarse pass at once, finer ones as they are wanted, and close-ups."""

import math
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache, partial
from threading import Lock, Thread

from pygame import Rect

from game.table.layout import Layout, Table
from game.ui.art.terrain.night import relit
from game.ui.art.terrain.painter import Painting, paint_part, paint_table, sketch_table
from game.ui.board.camera import Camera
from game.ui.toolkit import memory

COARSE, FINEST = 130_000, 5_000_000
"""The pixels in a whole table, at the first pass and at the finest."""
MOST_PIECES_AT_ONCE = 150
"""With more pieces than this, the first pass is only a sketch."""
SOFT = 1.15
"""How much a painting may be enlarged before a finer one is wanted."""
SLACK = 1.25
"""How much wider and taller a close-up is than the view, so that a short pan needs no new one."""
REST = 0.15
"""The seconds for which the camera must be still before a close-up is begun."""
_PAINTING_LOCK = Lock()
"""Allows one painting at a time, since each needs up to 200 MB."""


class BackgroundPainter:
    """Holds the best painting of one table so far, and paints finer ones on a thread."""

    def __init__(self, layout: Layout):
        self._layout = layout
        self._best = coarse_painting(layout, self._scale_for(COARSE))
        self._next: Future[Painting] | None = None
        self._close_up: Painting | None = None
        self._next_close_up: Future[Painting] | None = None
        self._light: object = None
        """The night and the fires by which the close-ups are lit."""
        self._resting: tuple[object, float] | None = None
        """While a close-up is wanted, where the camera is, and the time at which it came there."""

    @property
    def busy(self) -> bool:
        return bool(self._next or self._next_close_up or self._resting)

    def painting(self, scale: float) -> Painting:
        """The best painting so far. If it is too coarse for this scale, a finer one is begun."""
        if self._next and self._next.done():
            self._best, self._next = self._next.result(), None
        finest = self._scale_for(FINEST)
        if not self._next and self._best.scale < min(scale, finest) / SOFT:
            # Once the player zooms in, one pass at the finest saves a pass at every step.
            wanted = finest if scale > 0.6 * finest else scale
            self._next = _begin(partial(paint_table, self._layout, wanted))
        return self._best

    def close_up(self, camera: Camera, table: Table) -> Painting | None:
        """The latest painting of a part of the table, for a scale at which no whole one would be sharp."""
        shown = camera.view.move([-edge for edge in camera.table_rect().topleft])
        part = shown.scale_by(SLACK).clip((0, 0), camera.table_rect().size)
        scale = camera.scale * min(1, math.sqrt(FINEST / max(1, part.width * part.height)))
        is_wanted = scale > SOFT * self._scale_for(FINEST) and table.layout == self._layout
        if not is_wanted or self._light != (table.night, table.burning):
            self._close_up = self._next_close_up = self._resting = None
            self._light = table.night, table.burning
        if self._next_close_up and self._next_close_up.done():
            self._close_up, self._next_close_up = self._next_close_up.result(), None
        if not is_wanted or self._next_close_up or self._covers(shown.clip(part), camera.scale, scale):
            self._resting = None
        elif not self._resting or self._resting[0] != camera.key:
            self._resting = camera.key, time.monotonic()
        elif time.monotonic() > self._resting[1] + REST:
            pixels = Rect([round(each * scale / camera.scale) for each in part])
            self._next_close_up = _begin(partial(_paint_close_up, table, scale, pixels))
        return self._close_up

    def _covers(self, pixels: Rect, shown: float, wanted: float) -> bool:
        """Whether the close-up has some pixels of the camera's scale, `shown`, at the scale `wanted`."""
        if not self._close_up or not math.isclose(self._close_up.scale, wanted, rel_tol=0.02):
            return False
        needed = Rect([each * self._close_up.scale / shown for each in pixels])
        return self._close_up.rect.inflate(4, 4).contains(needed)

    def _scale_for(self, pixels: int) -> float:
        return math.sqrt(pixels / (self._layout.width * self._layout.depth))


def _paint_close_up(table: Table, scale: float, part: Rect) -> Painting:
    return relit(paint_part(table.layout, scale, part), table)


def _begin(paint: Callable[[], Painting]) -> Future[Painting]:
    future = Future[Painting]()
    Thread(target=_paint, args=(weakref.ref(future), paint), daemon=True, name="painter").start()
    return future


def _paint(awaited: Callable[[], Future[Painting] | None], paint: Callable[[], Painting]) -> None:
    """Makes a painting, unless nobody awaits it any more by the time that its turn comes."""
    with _PAINTING_LOCK:
        if future := awaited():
            try:
                future.set_result(paint())
            except Exception as bug:
                future.set_exception(bug)
            memory.trim()


@lru_cache(maxsize=6)
def coarse_painting(layout: Layout, scale: float) -> Painting:
    return (paint_table if len(layout.pieces) <= MOST_PIECES_AT_ONCE else sketch_table)(layout, scale)


@lru_cache(maxsize=1)
def painter_for(layout: Layout) -> BackgroundPainter:
    """The painter of a table. Only the last is kept, since a fine painting can take over 50 MB."""
    return BackgroundPainter(layout)
