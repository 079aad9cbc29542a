"""Paints tables in the background: a coarse pass at once, and finer ones as they are wanted."""

import math
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
from threading import Lock, Thread

from game.table.layout import Layout
from game.ui.art.terrain.painter import Painting, paint_table, sketch_table
from game.ui.toolkit import memory

COARSE, FINEST = 130_000, 7_000_000
"""The pixels in a whole table, at the first pass and at the finest."""
MOST_PIECES_AT_ONCE = 150
"""With more pieces than this, the first pass is only a sketch."""
_PAINTING_LOCK = Lock()
"""Allows one painting at a time, since each needs up to 200 MB."""


class BackgroundPainter:
    """Holds the best painting of one table so far, and paints finer ones on a thread."""

    def __init__(self, layout: Layout):
        self._layout = layout
        self._best = coarse_painting(layout, self._scale_for(COARSE))
        self._next: Future[Painting] | None = None

    @property
    def busy(self) -> bool:
        return self._next is not None

    def painting(self, scale: float) -> Painting:
        """The best painting so far. If it is too coarse for this scale, a finer one is begun."""
        if self._next and self._next.done():
            self._best, self._next = self._next.result(), None
        finest = self._scale_for(FINEST)
        if not self._next and self._best.scale < min(scale, finest) / 1.15:
            # Once the player zooms in, one pass at the finest saves a pass at every step.
            wanted = finest if scale > 0.6 * finest else scale
            self._next = Future()
            job = weakref.ref(self._next), self._layout, wanted
            Thread(target=_paint, args=job, daemon=True, name="painter").start()
        return self._best

    def _scale_for(self, pixels: int) -> float:
        return math.sqrt(pixels / (self._layout.width * self._layout.depth))


def _paint(awaited: Callable[[], Future[Painting] | None], layout: Layout, scale: float) -> None:
    """Paints a table, unless nobody awaits it any more by the time that its turn comes."""
    with _PAINTING_LOCK:
        if future := awaited():
            try:
                future.set_result(paint_table(layout, scale))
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
