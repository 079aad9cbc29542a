"""The guided first game: its lessons, its ring, and its save."""

from random import Random

import pygame
import pytest
from pygame import FRect

from game.host import Host
from game.presentation.log import reason_of
from game.records import KINDS, TAGS
from game.rulesets.gold import GOLD
from game.storage import save_file, saves
from game.table.geometry import step
from game.ui.play.guide.course import course
from game.ui.play.guide.next_click import Click
from game.ui.play.guide.panel import WORDS, place_flag
from game.ui.play.guided_screen import GuidedGame
from game.ui.play.screen import GameScreen
from game.ui.toolkit import theme, widgets
from tests.ui.driver import Blank


@pytest.fixture
def window(drive):
    window = drive(Blank())
    window.app.to_guide()
    window.wait()
    return window


def lesson_in(window):
    return window.screen.coach.lesson


def follow(window):
    """Clicks what is ringed, which must be in view and must not be refused."""
    place = window.screen.coach.click.place
    if isinstance(place, str):
        window.click(place)
    else:
        assert not window.button("coach").rect.collidepoint(window.pixel(place.at))
        window.click_table(place.at)
    assert window.app.notice is None
    window.wait()


def assert_the_whole_ring_leaves_an_action(window):
    ring, words = window.screen.coach.click
    for turn in range(0, 360, 30) if words == "Click" else ():
        plan = window.user_input.preview(step(ring.at, turn, ring.radius + 0.7), None)
        assert plan.label.endswith("1 action left")


def test_following_the_rings_teaches_all_six_things_and_ends_the_game(window):
    coach, start, said = window.screen.coach, len(window.match.entries), {}
    while not window.screen.dialog:
        assert window.clicks < 60
        said[coach.lesson] = coach.text
        if coach.lesson.towards or coach.lesson == course().lessons[0]:
            assert_the_whole_ring_leaves_an_action(window)
        follow(window)
    assert tuple(said)[: len(course().lessons)] == course().lessons
    assert coach.learnt == set(course().lessons)
    assert {lesson.topic for lesson in said} >= {
        "Moving",
        "Cover",
        "Shooting",
        "Jams",
        "Dynamite",
        "The band",
    }

    his = [entry for entry in window.match.entries[start:] if entry.seat == "rangers"]
    assert {"gold.move", "gold.shoot", "gold.unjam", "gold.throw"} <= {TAGS[type(e.command)] for e in his}
    attacks = [event for entry in his for event in entry.events if isinstance(event, KINDS["attacked"])]
    assert any(getattr(attack, "cover", False) for attack in attacks)
    assert any(window.match.state.figures[attack.figure].side == "band" for attack in attacks)
    assert window.screen.dialog == "ending"
    assert window.screen.ending.advice == course().farewell
    assert course().wounded in said
    assert course().rout in said
    assert "One shot a turn" in {lesson.title for lesson in said}
    coach.lesson = next(lesson for lesson in course().advice if "{goal}" in lesson.text)
    assert coach.text.startswith(reason_of(window.match.state))
    assert sum(len(lesson.text.split()) for lesson in said) < 480


def test_its_save_is_an_ordinary_game_with_honest_dice(window):
    assert window.man("Long Tom").jammed
    for _ in range(3):
        follow(window)
    loaded = save_file.load(saves.save_copy(window.match))
    assert loaded.state == window.match.state
    assert loaded.first_difference() is None
    window.app.show(GameScreen(Host(loaded)))
    window.wait()
    window.give_an_order()


def test_undo_brings_a_lesson_back_and_skipping_passes_it(window):
    follow(window)
    assert lesson_in(window) == course().lessons[1]
    window.click("undo")
    assert lesson_in(window) == course().lessons[0]
    window.click("redo")
    assert lesson_in(window) == course().lessons[1]
    for _ in course().lessons:
        if window.button("skip-lesson"):
            window.click("skip-lesson")
    assert lesson_in(window) in course().advice
    follow(window)
    window.click("close-guide")
    assert not window.button("coach")
    window.give_an_order()


def test_the_ring_leads_back_to_the_right_man_and_tool(window):
    window.click_table(window.man("Powder Pete").at)
    assert window.screen.coach.click.words == "Pick Captain Reyes"
    follow(window)
    window.click("brawl")
    assert window.screen.coach.click.place == "move"


def test_a_wayward_player_with_other_dice_always_has_a_click_that_works(drive):
    # With this seed too the prologue ends in a jam.
    other = course().model_copy(update={"seed": 46})
    window, chance = drive(GuidedGame(other, other.begin())), Random(1)
    window.wait()
    for _ in range(10):
        if window.screen.dialog:
            break
        if chance.random() < 0.4:
            window.click_table((chance.uniform(5, 60), chance.uniform(5, 40)))
        elif window.button(name := chance.choice(["done", "undo", "skip-lesson", "finish", "face", "auto"])):
            window.click(name)
        window.wait()
        if not window.screen.dialog:
            follow(window)


def test_every_lesson_fits_the_panel(window):
    taught, goal = course(), GOLD.goal_line(window.match.state, "rangers")
    for lesson in (
        *taught.lessons,
        *taught.advice,
        taught.waiting,
        taught.acted,
        taught.wounded,
        taught.rout,
    ):
        assert len(window.app.gui.wrap(lesson.text.format(goal=goal), theme.PROSE, WORDS)) <= 2, lesson.title


def test_a_man_who_has_acted_is_not_given_another_mans_lesson(window):
    follow(window)
    follow(window)
    assert lesson_in(window) == course().lessons[2]
    window.click_table(window.man("Captain Reyes").at)
    assert lesson_in(window) == course().acted
    follow(window)
    assert lesson_in(window) == course().lessons[2]


def test_a_warning_does_not_cover_the_coach(window, monkeypatch):
    feet = []
    monkeypatch.setattr(widgets, "bubble", lambda gui, text, near, *_: feet.append(gui.px(near.top)) or near)
    window.screen.session.host.autosave.trouble = "the disk is full"
    window.frame(0)
    assert feet == [pytest.approx(window.button("coach").rect.top, abs=1)]


def test_the_ring_leaves_a_jam_badge_in_view(window):
    def badge():
        (rect,) = (token.rect for token in window.screen.board.insignia.tokens if token.name == "jam")
        return pygame.image.tobytes(window.app.gui.surface.subsurface(rect.scale_by(0.5)), "RGB")

    window.screen.coach.click = None
    window.frame(0)
    bare = badge()
    window.screen.coach.click = Click(window.man("Long Tom").base)
    window.frame(0)
    assert badge() == bare


def test_a_resumed_guided_game_takes_up_its_lessons_and_no_other_game_has_any(window):
    first = lesson_in(window)
    while not window.screen.coach.learnt:
        follow(window)
    window.app.to_save(saves.save_copy(window.match))
    window.wait()
    assert course().lessons[0] in window.screen.coach.learnt
    assert lesson_in(window) != first
    window.app.to_game(window.screen.session.host.rematch())
    assert type(window.screen) is GameScreen


def test_the_flag_steps_aside_for_a_man():
    ring = FRect(100, 100, 20, 20)
    usual = place_flag(ring, (60, 24), [ring.center])
    assert usual.top > ring.bottom
    assert not place_flag(ring, (60, 24), [usual.center]).colliderect(usual)
