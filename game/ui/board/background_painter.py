"""Paints tables in the background: a coarse pass at once, and finer ones as they are wanted."""

import math
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
from threading import Lock, Thread

from game.table.layout import Layout
from game.ui.art.terrain.painter import Painting, paint_table
from game.ui.toolkit import memory

COARSE, FINEST = 130_000, 7_000_000
"""Pixels in a whole table."""
_BRUSH = Lock()
"""One painting at a time, since each needs up to 200 MB."""


class Easel:
    def __init__(self, layout: Layout):
        self._layout = layout
        self._best = first_coat(layout, self._scale_for(COARSE))
        self._next: Future[Painting] | None = None

    @property
    def busy(self) -> bool:
        return self._next is not None

    def painting(self, scale: float) -> Painting:
        """The best that there is so far. If it is too coarse for this scale, a finer one is begun."""
        if self._next and self._next.done():
            self._best, self._next = self._next.result(), None
        finest = self._scale_for(FINEST)
        if not self._next and self._best.scale < min(scale, finest) / 1.15:
            # Once he zooms in, one pass at the finest saves a pass at every step.
            wanted = finest if scale > 0.6 * finest else scale
            self._next = Future()
            commission = weakref.ref(self._next), self._layout, wanted
            Thread(target=_paint, args=commission, daemon=True, name="easel").start()
        return self._best

    def _scale_for(self, pixels: int) -> float:
        return math.sqrt(pixels / (self._layout.width * self._layout.depth))


def _paint(awaited: Callable[[], Future[Painting] | None], layout: Layout, scale: float) -> None:
    """Unless the table has been left by the time that its turn comes."""
    with _BRUSH:
        if future := awaited():
            try:
                future.set_result(paint_table(layout, scale))
            except Exception as bug:
                future.set_exception(bug)
            memory.trim()


@lru_cache(maxsize=6)
def first_coat(layout: Layout, scale: float) -> Painting:
    return paint_table(layout, scale)


@lru_cache(maxsize=1)
def easel(layout: Layout) -> Easel:
    """Only the last table keeps its fine painting, which can take over 50 MB."""
    return Easel(layout)
