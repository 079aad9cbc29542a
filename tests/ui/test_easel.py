import weakref

from game.table.terrain import Layout
from game.ui.board.background_painter import easel


def test_a_table_keeps_its_easel_only_until_another_is_laid():
    first = weakref.ref(easel(Layout(31, 30)))
    assert first() is easel(Layout(31, 30))
    easel(Layout(32, 30))
    assert first() is None
