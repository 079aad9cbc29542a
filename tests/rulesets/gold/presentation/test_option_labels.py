"""What gold's options are called."""

from game.storage import catalogue


def test_the_dice_of_a_band_with_its_own_turn_are_said_to_be_for_each_team():
    options = catalogue.load("gold-fort").choices({"teams": 2, "band": "seat"})
    assert [option.label for option in options if option.key == "band_dice"] == ["Band dice per team"]
