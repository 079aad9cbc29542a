"""An option of gold that is shown is the one that is played."""

import pytest

from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.rules.turn import BandRolled
from game.storage import save_file
from tests.rules.scenario.builders import shipped, shown


def first_roll_for_the_band(match):
    """How many D6 it has. The opening's roll is a D10."""
    while True:
        for event in let_bot_play(match, "scripted"):
            if isinstance(event, BandRolled) and event.dice[0].sides == 6:
                return len(event.dice)


@pytest.mark.parametrize(
    ("settings", "dice"),
    [
        ({}, 2),
        ({"difficulty": "hard"}, 3),
        ({"difficulty": "hard", "band_dice": "2"}, 2),
        ({"difficulty": "hard", "band_dice": "1"}, 1),
        ({"difficulty": "easy", "band_dice": "3"}, 3),
    ],
)
def test_the_band_rolls_the_dice_that_are_shown(settings, dice):
    match = Match(solo := shipped("gold-solo"), settings | {"band_size": 3}, 1)
    assert shown(solo, "band_dice", **settings).value == match.options["band_dice"] == dice
    assert first_roll_for_the_band(match) == dice


def test_a_band_with_its_own_turn_rolls_the_shown_dice_for_each_team():
    fort, settings = shipped("gold-fort"), {"teams": 2, "band": "seat"}
    assert shown(fort, "band_dice", **settings).value == 2
    assert first_roll_for_the_band(Match(fort, settings, 1)) == 4


@pytest.mark.parametrize(("stored", "rolled"), [(1, 2), (2, 3), (2, 2), (3, 3)])
def test_a_hard_save_opens_with_the_dice_that_it_rolls_and_verifies(tmp_path, stored, rolled):
    """Release 0.1.0 stored one die fewer than it rolled."""
    match = Match(shipped("gold-solo"), {"difficulty": "hard", "band_size": 3, "band_dice": rolled}, 1)
    first_roll_for_the_band(match)
    match.options["band_dice"] = stored
    save_file.save(match, tmp_path / "hard.json")
    opened = save_file.load(tmp_path / "hard.json")
    assert (opened.options["band_dice"], opened.first_difference()) == (rolled, None)


def teams_of(size):
    return lambda sides: [side | {"figures": side["figures"][:size]} for side in sides]


@pytest.mark.parametrize("size", [1, 3])
@pytest.mark.parametrize("settings", [{}, {"team_size": 4}])
def test_the_team_size_that_is_shown_is_that_of_the_largest_team(size, settings):
    match = Match(shipped("gold-fort", sides=teams_of(size)), settings, 1)
    assert match.options["team_size"] == sum(man.side == "daltons" for man in match.state.figures) == size


def test_a_lone_team_is_shown_that_the_band_has_its_own_seat():
    option = shown(shipped("gold-fort"), "band", teams=1)
    assert (option.value, option.values) == ("seat", ("seat",))
