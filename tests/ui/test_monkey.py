"""The random user of `tools/monkey.py`."""

import pytest
from pygame import FRect

from game.ui.menus.title import Title
from game.ui.toolkit.screen import Screen
from tools.monkey import Monkey, Stuck


def test_a_short_outing_breaks_nothing_and_finds_the_way_back(drive):
    # The preview would start processes of its own.
    monkey = Monkey(drive(Title()).app, seed=3, shuns=("preview",))
    monkey.run(40)
    assert monkey.visits.total() == 40
    assert isinstance(monkey.app.screen, Title)


def test_a_way_out_that_is_covered_does_not_count(drive):
    class Trap(Screen):
        def draw(self, app, gui):
            gui.hotspot("title", FRect(10, 10, 80, 30), app.to_title)
            gui.hotspot("lid", gui.area)

    with pytest.raises(Stuck, match="from Trap"):
        Monkey(drive(Trap()).app, seed=1).go_home()
