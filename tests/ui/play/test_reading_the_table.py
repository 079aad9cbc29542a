"""What lets a player read the table at a glance: tags, the squad list, the minimap and the log."""

from itertools import combinations

import pygame
import pytest

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import let_bot_play
from game.storage import catalogue
from game.ui.art import emblems
from game.ui.menus.new_game import NewGame
from game.ui.play.screen import GameScreen

pytestmark = pytest.mark.usefixtures("unpainted")
MEN = {"Bob Dalton": (90, 60), "Grat Dalton": (80, 60), "Lieutenant Silver": (105, 60)}


def mid_fight(drive, seed):
    """A person's turn in the second round of a game of five teams."""
    match = Match(catalogue.load("gold-fort"), {}, seed)
    while match.state.round < 2 or getattr(match.state.decision, "quota", 0) is not None:
        let_bot_play(match, "scripted")
    match.seats[match.deciding] = Occupant(HUMAN)
    window = drive(GameScreen(Host(match)))
    window.wait()
    return window


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_in_a_crowd_few_tags_are_shown_and_none_hides_a_man_or_a_tag(drive, seed):
    window = mid_fight(drive, seed)
    board, gui, shown = window.screen.board, window.app.gui, 0
    men = [board.camera.box(gui, man.base) for man in window.match.state.standing]
    for figure in window.user_input.orders.figures:
        window.screen._hover._captions = []
        window.user_input.select((figure,))
        window.frame()
        tags = [rect for rect, _ in window.screen._hover._captions]
        assert len(tags) <= 3
        assert not any(tag.collidelistall(men) for tag in tags)
        assert not any(one.colliderect(other) for one, other in combinations(tags, 2))
        shown += len(tags)
    assert shown


def test_no_two_of_five_teams_and_the_band_have_like_hues_or_the_same_shape():
    sides = [emblems.BAND, *range(5)]
    for one, other in combinations(map(emblems.colour, sides), 2):
        assert pygame.Vector3(one).distance_to(other) > 70
    greys = {pygame.image.tobytes(pygame.transform.grayscale(emblems.emblem(s, 15)), "RGB") for s in sides}
    assert len(greys) == len(sides)


def test_a_click_in_the_squad_list_picks_the_man(staged):
    window = staged(MEN)
    window.click("squad-1")
    assert window.user_input.selection == (window.man("Grat Dalton").id,)


def test_the_minimap_comes_with_zoom_and_a_click_on_it_looks_there(staged):
    window = staged(MEN)
    camera = window.screen.board.camera
    assert not window.button("minimap")
    camera.zoom_by(4)
    window.frame()
    window.click_pixel(window.button("minimap").rect.move(3, 3).topleft)
    window.frame(5)
    assert camera.view.collidepoint(camera.pixel((2, 2)))


def test_moves_are_one_line_that_lights_its_place_and_plays_again(staged):
    window = staged(MEN)
    for spot in (90, 65), (94, 63):
        window.frame(1)
        window.click_table(spot)
        window.wait()
    (line,) = (spot for spot in window.app.gui.hotspots if spot.id.startswith("again-"))
    window.point(line.rect.center)
    window.frame()
    assert [len(note.traces) for note in window.screen.board.traced] == [2]

    timeline, state = window.screen.board.timeline, window.match.state
    log = list(timeline.log)
    window.click(line.id)
    assert timeline.scene().actors[0].figure.at != state.figures[0].at
    window.wait()
    assert (timeline.view, timeline.log, window.match.state) == (state, log, state)


def test_a_change_of_player_is_announced_in_deployment_too(play):
    window = play("gold-bank")
    window.wait()
    assert not window.screen.session.new_player[0]
    window.click("auto")
    window.click("finish")
    window.wait()
    assert window.screen.session.new_player[0] == window.match.deciding


def test_new_game_remembers_the_last_scenario_and_its_seats(drive):
    window = drive(NewGame())
    window.click("scenario-gold-bank")
    window.click("who-outlaws-right")
    window.click("finish")
    seats = dict(window.match.seats)
    window.app.show(NewGame())
    window.frame()
    window.click("finish")
    assert (window.match.scenario.title, window.match.seats) == ("The bank at Dry Fork", seats)
    assert seats["outlaws"].player == "tactician"
