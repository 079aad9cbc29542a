"""The heat map of a playtest."""

from game.table.layout import Layout
from game.ui.preview.heat_map import heat


def test_heat_lies_where_it_was_counted():
    picture = heat({(10, 5): 40, (40, 20): 1}, Layout(101, 60), (505, 300))
    hot, faint, cold = (picture.get_at(pixel) for pixel in ((105, 55), (405, 205), (255, 150)))
    assert hot.a > faint.a > cold.a == 0
    assert hot.g > faint.g
