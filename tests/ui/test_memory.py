import gc
import threading
import weakref

from game.table.terrain import Layout
from game.ui.board import background_painter
from game.ui.menus.title import Title


def test_a_table_that_is_left_is_freed_without_waiting_for_the_collector(play):
    window = play(teams=2)
    board = weakref.ref(window.screen.board)
    gc.disable()
    try:
        window.app.show(Title())
        window.frame()
        assert board() is None
    finally:
        gc.enable()


def test_tables_are_painted_in_turn_and_one_that_is_left_meanwhile_is_never_painted(monkeypatch):
    first, left, last = (background_painter.Easel(Layout(width, 30)) for width in (31, 32, 33))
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
        if thread.name == "easel":
            thread.join()
    assert painted == [31, 33]
