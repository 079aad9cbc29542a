"""Tables are painted in the background, one at a time."""

import threading
import weakref

from game.table.layout import Layout
from game.ui.board import background_painter
from game.ui.board.background_painter import painter_for


def test_a_table_keeps_its_painter_only_until_another_is_laid():
    first = weakref.ref(painter_for(Layout(31, 30)))
    assert first() is painter_for(Layout(31, 30))
    painter_for(Layout(32, 30))
    assert first() is None


def test_tables_are_painted_in_turn_and_one_that_is_left_meanwhile_is_never_painted(monkeypatch):
    first, left, last = (background_painter.BackgroundPainter(Layout(width, 30)) for width in (31, 32, 33))
    begun, may_end, painted = threading.Event(), threading.Event(), []

    def paint(layout, scale):
        painted.append(layout.width)
        begun.set()
        may_end.wait(30)

    monkeypatch.setattr(background_painter, "paint_table", paint)
    first.painting(100)
    begun.wait(30)
    left.painting(100)
    last.painting(100)
    del left
    may_end.set()
    for thread in threading.enumerate():
        if thread.name == "painter":
            thread.join()
    assert painted == [31, 33]
