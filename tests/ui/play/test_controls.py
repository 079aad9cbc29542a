"""The bottom bar of a game."""

import pytest

from game.ui.play.guide.course import course
from game.ui.play.screen import GameScreen
from tests.ui.proof import proofs


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("size", [(1366, 768), (1600, 900), (1920, 1080), (2560, 1440)], ids=str)
def test_the_longest_label_of_an_order_fits_at_the_usual_sizes_of_window(drive, size):
    window = drive(GameScreen(course("gold").begin()), size=size)
    window.wait()
    with proofs() as proof:
        (label,) = (text for text in proof.of(window) if text.words == "Two guns")
    assert not label.shortened
