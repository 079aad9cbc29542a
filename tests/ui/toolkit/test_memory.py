"""A screen's memory is freed when it is left."""

import gc
import weakref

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
