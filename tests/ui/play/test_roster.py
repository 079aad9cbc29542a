"""The column of sides."""

from game.presentation.looks import Look
from game.ui.play.panels.roster import _leading


def test_a_side_is_shown_by_its_own_leader_rather_than_by_its_scouts():
    chief, sergeant = Look("indio", "bow", leader=True), Look("dutch", "pistol", leader=True)
    assert _leading([chief, Look("dutch", "musket"), sergeant], 3) == sergeant
    assert _leading([chief, Look("indio", "bow")], 3) == chief
