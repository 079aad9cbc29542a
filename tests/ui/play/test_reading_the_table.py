"""What lets a player read the table at a glance: tags, the squad list, the minimap and the log."""

from itertools import combinations

import pygame
import pytest

from game.ui.art import emblems
from game.ui.menus.new_game import NewGame

pytestmark = pytest.mark.usefixtures("unpainted")
MEN = {"Bob Dalton": (90, 60), "Grat Dalton": (80, 60), "Lieutenant Silver": (105, 60)}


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
