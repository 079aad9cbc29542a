"""The guided first games: their lessons, their ring, and their saves."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game.host import Host
from game.records import KINDS, TAGS, field_names
from game.rulesets import RULE_SETS
from game.storage import save_file, saves
from game.table.geometry import step
from game.ui.menus.title import COURSES, Title
from game.ui.play.guide.course import course
from game.ui.play.guide.next_click import Click
from game.ui.play.guide.panel import WORDS
from game.ui.play.guide.ring import place_flag
from game.ui.play.guided_screen import GuidedGame
from game.ui.play.screen import GameScreen
from game.ui.toolkit import theme
from tests.ui.driver import Blank

pytestmark = pytest.mark.usefixtures("unpainted")
each_course = pytest.mark.parametrize("rules", RULE_SETS)
ORDERS = {
    "gold": {"move", "shoot", "unjam", "climb", "throw", "work-gate", "mount", "face"},
    "jungle": {"move", "fire", "reload"},
    "camisards": {"move", "fire", "burn"},
}


@pytest.fixture
def guided(drive):
    """Opens a guided game. With `dice`, the rolls after its prologue come from that seed."""

    def open_course(rules="gold", dice=None):
        host = course(rules).begin()
        window = drive(GuidedGame(course(rules), host))
        window.match.seed = dice or window.match.seed
        window.wait()
        return window

    return open_course


@pytest.fixture
def window(guided):
    """Gold's guided game, at its first lesson."""
    window = guided()
    window.click("go-on")
    return window


def lesson_in(window):
    return window.screen.coach.lesson


def all_said_in(taught):
    return *taught.remarks, *taught.lessons, *taught.advice, taught.waiting, *filter(None, [taught.acted])


def follow(window):
    """Clicks what is ringed, which must be in view and must not be refused."""
    place = window.screen.ringed.place
    if isinstance(place, str):
        window.click(place)
    else:
        pixel = window.pixel(place.at)
        assert window.screen.board.camera.view.collidepoint(pixel)
        assert not window.button("coach").rect.collidepoint(pixel)
        window.click_table(place.at)
    assert window.app.notice is None
    window.wait()


def follow_to_the_end(window, most=90):
    """Returns the words of everything that the coach said."""
    said, start = {}, window.clicks
    while not window.screen.dialog:
        assert window.clicks - start < most
        said[lesson_in(window)] = window.screen.coach.text
        follow(window)
    assert window.screen.dialog == "ending"
    return said


@each_course
def test_following_the_rings_teaches_every_topic_in_a_short_game(guided, rules):
    window, taught = guided(rules), course(rules)
    start = len(window.match.entries)
    said = follow_to_the_end(window, most=45)
    assert {*taught.lessons} <= {*said}
    assert {lesson.topic for lesson in said} - {""} == {*taught.topics}
    his = (entry for entry in window.match.entries[start:] if entry.seat == taught.seat)
    assert {f"{rules}.{order}" for order in ORDERS[rules]} <= {TAGS[type(entry.command)] for entry in his}
    assert sum(len(text.split()) for text in said.values()) < 600
    assert window.screen.ending.advice == taught.farewell
    assert not window.button("coach")

    loaded = save_file.load(saves.save_copy(window.match))
    assert loaded.first_difference() is None, "the dice are those of any other game"


@each_course
@pytest.mark.parametrize("dice", [2, 3])
def test_the_rings_lead_to_an_ending_with_any_dice(guided, rules, dice):
    assert follow_to_the_end(guided(rules, dice))


@each_course
@pytest.mark.parametrize("seed", [1])
def test_a_wayward_player_always_has_a_ring_that_leads_on(guided, rules, seed):
    window, chance = guided(rules, 100 + seed), Random(seed)
    layout = window.match.state.table.layout
    for _ in range(14):
        if window.screen.dialog:
            return
        spared = "coach", "close-guide", "menu", "help", "side-", "log-"
        buttons = [
            spot.id for spot in window.app.gui.hotspots if spot.rect and not spot.id.startswith(spared)
        ]
        match chance.randrange(4):
            case 0:
                window.click_table((chance.uniform(0, layout.width), chance.uniform(0, layout.depth)))
            case 1:
                window.click_table(chance.choice(window.user_input.view.standing).at)
            case _:
                window.click(chance.choice(buttons))
        window.wait()
        if not window.screen.dialog and chance.random() < 0.5:
            follow(window)
    follow_to_the_end(window, most=120)


@each_course
def test_skipping_every_lesson_still_leads_to_an_ending(guided, rules):
    window = guided(rules)
    while not window.screen.dialog:
        assert window.clicks < 120
        if window.button("skip-lesson"):
            window.click("skip-lesson")
        else:
            follow(window)
    assert window.match.state.outcome


@each_course
def test_a_game_that_is_left_after_any_order_resumes_at_the_same_lesson(guided, rules):
    window, taught, lessons = guided(rules), course(rules), set()
    while not window.screen.dialog and len(lessons) < len(taught.lessons):
        orders = len(window.match.entries)
        follow(window)
        if len(window.match.entries) > orders and not window.screen.dialog:
            lesson, learnt = lesson_in(window), window.screen.coach.learnt & {*taught.lessons}
            window.app.to_save(saves.save_copy(window.match))
            window.wait()
            assert window.screen.coach.learnt & {*taught.lessons} == learnt
            assert lesson_in(window) == lesson or {lesson, lesson_in(window)} <= {*taught.advice}
            lessons |= learnt
    assert len(lessons) > 3


@pytest.mark.parametrize(
    ("button", "rules", "way_back"),
    [
        ("learn", "gold", "continue"),
        ("learn-jungle", "jungle", "crash"),
        ("learn-camisards", "camisards", "saved games"),
    ],
)
def test_the_title_begins_each_course_and_takes_it_up_again(drive, button, rules, way_back):
    window = drive(Title())
    window.click(button)
    window.wait()
    assert window.screen.coach.course is course(rules)
    while not window.screen.coach.learnt & {*course(rules).lessons}:
        follow(window)
    lesson = lesson_in(window)
    if way_back == "crash":
        window.screen.rescue()
    window.app.to_title()
    window.frame()
    if way_back == "saved games":
        window.click("load")
        window.click(next(spot.id for spot in window.app.gui.hotspots if spot.id.startswith("resume")))
    else:
        window.click("continue")
    window.wait()
    assert lesson_in(window) == lesson
    follow(window)


def test_the_title_offers_every_rule_set():
    assert [rules for _, rules, *_ in COURSES] == list(RULE_SETS)


@each_course
def test_a_rematch_is_an_ordinary_game(drive, rules):
    window, host = drive(Blank()), course(rules).begin()
    window.app.to_game(host.rematch())
    host.close()
    assert type(window.screen) is GameScreen


@each_course
def test_every_lesson_fits_the_panel_and_names_real_records(guided, rules):
    window, taught = guided(rules), course(rules)
    for lesson in all_said_in(taught):
        window.screen.coach.lesson = lesson
        assert len(window.app.gui.wrap(window.screen.coach.text, theme.PROSE, WORDS)) <= 2, lesson.title
        for pattern in filter(None, (lesson.done, lesson.during, lesson.after)):
            assert {*pattern} - {"is"} <= {*field_names(KINDS[pattern["is"]])}
    assert all(lesson.done for lesson in (*taught.lessons, *taught.remarks))


def test_undo_brings_a_lesson_back_and_skipping_passes_it(window):
    first, second, third, *_ = course("gold").lessons
    follow(window)
    assert lesson_in(window) == second
    window.click("undo")
    assert lesson_in(window) == first
    window.click("redo")
    assert lesson_in(window) == second
    window.click("skip-lesson")
    assert lesson_in(window) == third
    window.click("close-guide")
    assert not window.button("coach")
    window.give_an_order()


def test_a_remark_is_passed_by_an_order(guided):
    window = guided()
    assert lesson_in(window) == course("gold").remarks[0]
    window.click_table(course("gold").lessons[0].at[0])
    window.wait()
    assert lesson_in(window) == course("gold").lessons[1]


def test_a_lesson_is_not_given_when_its_words_would_be_false(window):
    slim, coach = window.man("Slim Harper"), window.screen.coach
    cover = next(lesson for lesson in coach.course.lessons if lesson.topic == "Cover")
    while lesson_in(window) != cover:
        follow(window)
    assert coach.click.place == slim.base
    false = cover.model_copy(update={"shows": ("^Aimed",)})
    coach.course = coach.course.model_copy(update={"lessons": (false,)})
    window.click("brawl")
    assert lesson_in(window) in coach.course.advice


def test_the_ring_leads_back_to_the_right_man_and_tool(window):
    window.click_table(window.man("Powder Pete").at)
    assert window.screen.ringed.words == "Pick Captain Reyes"
    follow(window)
    window.click("brawl")
    assert window.screen.ringed.place == "move"


def test_the_ring_leads_from_one_man_back_to_his_group(guided):
    window = guided("camisards")
    window.click("go-on")
    group = window.user_input.selection
    window.click_table(window.man("Peasant 2").at)
    assert window.screen.ringed == Click(window.man("Peasant 2").base, "Pick these men")
    follow(window)
    assert window.user_input.selection == group


def test_the_ring_first_puts_away_the_ruler_and_brings_its_place_into_view(window):
    place = window.screen.ringed.place
    window.click("ruler")
    assert window.screen.ringed.place == "ruler"
    follow(window)
    window.screen.board.camera.zoom_by(4, window.pixel((95, 45)))
    window.frame()
    assert window.screen.ringed.place == "fit"
    follow(window)
    assert window.screen.ringed.place == place


def test_the_whole_ring_of_a_move_leaves_an_action(window):
    moves = []
    while not window.screen.dialog and len(moves) < 2:
        ring, words = window.screen.ringed
        if words == "Click" and "^move" in lesson_in(window).shows:
            rim = (step(ring.at, turn, ring.radius + 0.7) for turn in range(0, 360, 30))
            moves.append({window.user_input.preview(at, None).label.split(", ")[-1] for at in rim})
        follow(window)
    assert moves == [{"1 action left"}] * 2


def test_a_man_who_has_acted_is_not_given_another_mans_lesson(window):
    follow(window)
    follow(window)
    assert lesson_in(window) == course("gold").lessons[2]
    window.click_table(window.man("Captain Reyes").at)
    assert lesson_in(window) == course("gold").acted
    follow(window)
    assert lesson_in(window) == course("gold").lessons[2]


@each_course
def test_the_panel_covers_nothing(guided, rules):
    window = guided(rules)
    panel, own = window.button("coach").rect, ("coach", "go-on", "close-guide")
    others = [spot.rect for spot in window.app.gui.hotspots if spot.rect and spot.id not in own]
    assert panel.inflate(-2, -2).collidelist([window.screen.board.camera.view, *others]) == -1


def test_a_guided_games_save_can_be_played_without_its_coach(window):
    follow(window)
    window.app.show(GameScreen(Host(save_file.load(saves.save_copy(window.match)))))
    window.wait()
    orders = len(window.match.entries)
    window.give_an_order()
    assert len(window.match.entries) > orders


def test_the_ring_leaves_a_jam_badge_in_view(window):
    def badge():
        (token,) = (token for token in window.screen.board.insignia.tokens if token.name == "jam")
        opaque = pygame.surfarray.array_alpha(token.picture) == 255
        assert opaque.mean() > 0.4
        return pygame.surfarray.array3d(window.app.gui.surface.subsurface(token.rect))[opaque].tolist()

    window.screen.coach.click = None
    window.frame(0)
    bare = badge()
    window.screen.coach.click = Click(window.man("Long Tom").base)
    window.frame(0)
    assert badge() == bare


def test_the_flag_steps_aside_for_a_man_and_stays_in_view():
    ring, view = FRect(100, 100, 20, 20), FRect(0, 0, 300, 300)
    usual = place_flag(ring, (60, 24), [ring.center], view)
    assert usual.top > ring.bottom
    assert not place_flag(ring, (60, 24), [usual.center], view).colliderect(usual)
    assert place_flag(ring, (60, 24), [], FRect(0, 0, 300, 130)).bottom <= 130
