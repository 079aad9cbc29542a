"""The new game screen, by mouse."""

import pytest

from game.ui.menus.new_game import NewGame
from game.ui.menus.title import Title
from tests.ui.proof import words_on


@pytest.mark.parametrize(("scenario", "offered"), [("gold-fort", True), ("gold-solo", False)])
def test_a_lone_team_is_not_asked_who_runs_the_band(drive, scenario, offered):
    window = drive(NewGame())
    window.click(f"scenario-{scenario}")
    assert bool(window.button("option-band-left")) == offered


def test_no_option_moves_as_the_number_of_players_changes(drive):
    window = drive(NewGame())
    window.click("scenario-gold-fort")

    def places():
        return {spot.id: spot.rect for spot in window.app.gui.hotspots if spot.id.startswith("option-")}

    before = places()
    for _ in range(3):
        window.click_pixel(before["option-teams-left"].center)
        assert places() == before
    window.click("finish")
    assert (window.match.options["teams"], window.match.options["team_size"]) == (2, 4)


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize(
    "clicks", [(), ("scenario-gold-solo", "option-team-right"), ("scenario-jungle-patrol",)]
)
def test_a_new_game_has_one_person_in_the_first_seat(drive, clicks):
    window = drive(Title())
    for button in "new", *clicks, "finish":
        window.click(button)
    first, *rest = (seat.player for seat in window.match.seats.values())
    assert (first, set(rest)) == ("human", {"scripted"})


@pytest.mark.usefixtures("unpainted")
def test_scenarios_are_listed_by_their_rules_and_measured_in_their_unit(drive):
    window = drive(Title())
    window.click("new")
    window.click("scenario-jungle-patrol")
    words = words_on(window)
    assert words[words.index("Arquebusiers in Paradise") + 1] == "Jungle Patrol"
    assert any(line.startswith("60 x 36 inches") for line in words)
    assert not any("jungle-patrol" in line for line in words)
