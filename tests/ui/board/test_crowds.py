"""In seeded crowds of each rule set, nothing hides a man, an emblem, a token or a tag."""

import math
import random
from functools import cache
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from game.host import Host
from game.presentation.orders import Acting
from game.rules.events import Attacked, ungrouped
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets import rule_set
from game.rulesets.bots import let_bot_play
from game.storage import catalogue
from game.ui.board import mark_key
from game.ui.board.tokens import CHIEF, COMMON, uncommon_tokens
from game.ui.play.panels.common_panels import regions
from game.ui.play.screen import GameScreen
from game.ui.toolkit import widgets
from tests.ui.proof import words_on

pytestmark = pytest.mark.usefixtures("unpainted")
CROWDS = [(name, seed) for name in ("gold-fort", "jungle-bungle", "camisards-sete") for seed in (1, 2)]


@cache
def mid_fight(name, seed):
    """A game at the start of a player's turn, after others have hit somebody."""
    match, hit = Match(catalogue.load(name), {}, seed), False
    rules = rule_set(match.scenario.rules)
    while True:
        side, events = match.deciding, ungrouped(let_bot_play(match, "scripted"))
        hit |= any(isinstance(event, Attacked) and event.hits for event in events)
        if match.deciding != side:
            orders = rules.orders(view := match.state.view(match.deciding))
            own = isinstance(orders, Acting) and {view.figures[f].side for f in orders.figures} == {
                view.deciding
            }
            if hit and own and view.round > 1:
                return match
            hit = False


@pytest.fixture
def crowd(drive):
    def open_crowd(name, seed, zoom):
        match = (played := mid_fight(name, seed)).up_to(len(played.entries) - 1)
        match.seats[match.deciding] = Occupant(HUMAN)
        window = drive(GameScreen(Host(match)))
        window.screen.session.uncover()
        window.screen.session.recap.clear()
        window.wait()
        window.screen.board.camera.zoom_by(0)
        window.screen.board.camera.zoom_by(zoom)
        window.look_at(window.screen.session.chosen.at)
        return window

    return open_crowd


def draw_table(window):
    """Draws the table and all that is on it, without the panels and cards. Returns every tag's rectangle."""
    app, screen, tags, draw_tag = window.app, window.screen, [], widgets.tag

    def note_tag(gui, text, at, *more):
        tags.append(pygame.FRect(at, (0, 0)).inflate(widgets.tag_size(gui, text)))
        draw_tag(gui, text, at, *more)

    window.frame(0)
    app.gui.clear_cache()
    with patch.object(widgets, "tag", note_tag):
        screen._hover.draw_table(app, app.gui, regions(app.gui).table)
    return tags + screen.board.tags.rects


def pointings(window, seed):
    """Leaves the mouse off the table, and then points it round the chosen man."""
    yield window.point((640, 10))
    (x, y), chance = window.screen.session.chosen.at, random.Random(seed)
    for _ in range(4):
        yield window.point(window.pixel((x + chance.uniform(-9, 9), y + chance.uniform(-9, 9))))


@pytest.mark.parametrize("zoom", [1, 3])
@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_no_tag_hides_a_man_a_token_or_another_tag(crowd, name, seed, zoom):
    window, shown = crowd(name, seed, zoom), 0
    board, gui = window.screen.board, window.app.gui
    for _ in pointings(window, seed):
        tags = draw_table(window)
        hidden = [board.camera.box(gui, man.base) for man in board.timeline.view.standing]
        hidden += (gui.in_points(token.rect) for token in board.insignia.tokens)
        assert not any(tag.collidelistall(hidden) for tag in tags)
        assert not any(one.colliderect(other) for one, other in combinations(tags, 2))
        assert all(gui.in_points(board.camera.view).contains(tag) for tag in tags)
        shown = max(shown, len(tags))
    assert shown >= 3


@pytest.mark.parametrize("zoom", [1, 3])
@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_no_line_ring_or_token_covers_an_emblem(crowd, name, seed, zoom):
    window, seen = crowd(name, seed, zoom), 0
    board, gui = window.screen.board, window.app.gui
    for _ in pointings(window, seed):
        draw_table(window)
        room, emblems = gui.pixels(board.free_space(gui).area), board.insignia.emblems
        for index, (picture, rect) in enumerate(emblems):
            middle = rect.scale_by(0.55)
            # Symbols are larger than tiny bases, so those of men who touch may overlap.
            if room.contains(rect) and middle.collidelist([later for _, later in emblems[index + 1 :]]) < 0:
                wanted = picture.subsurface(middle.move(-rect.left, -rect.top))
                shown = pygame.surfarray.array3d(gui.surface.subsurface(middle)).astype(int)
                opaque = pygame.surfarray.array_alpha(wanted) == 255
                assert abs(shown - pygame.surfarray.array3d(wanted))[opaque].max() <= 3
                seen += 1
    assert seen >= 10


@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_no_line_is_drawn_across_a_tag_of_the_table(crowd, name, seed):
    window = crowd(name, seed, 1)
    board, gui = window.screen.board, window.app.gui
    for _ in pointings(window, seed):
        draw_table(window)
        middles = [gui.surface.subsurface(gui.pixels(rect.inflate(-12, -6))) for rect in board.tags.rects]
        shown = [pygame.image.tobytes(middle, "RGB") for middle in middles]
        board.tags.draw(gui)
        assert shown == [pygame.image.tobytes(middle, "RGB") for middle in middles]


@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_every_crown_wound_and_stick_is_shown_once_as_its_own_mans_and_the_key_names_it(crowd, name, seed):
    window = crowd(name, seed, 1)
    board, words = window.screen.board, words_on(window)
    worn = [(man.figure.id, token) for man in board.insignia.men for token in uncommon_tokens(man.sheet)]
    laid = [(token.man.figure.id, token.name) for token in board.insignia.tokens if token.name not in COMMON]
    called = [(each.man.figure.id, token) for each in board.tags.callouts.placed for token in each.tokens]
    assert len(board.insignia.men) == len(board.timeline.view.standing)
    assert sorted(laid + called) == sorted(worn)
    assert "Hero or leader" in words
    for token, label in ("wound", "Hurt"), ("dynamite", "Dynamite"):
        assert (label in words) == any(each == token for _, each in worn)


@pytest.mark.parametrize("zoom", [1, 3])
@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_a_token_is_nearer_to_its_own_man_than_to_any_other(crowd, name, seed, zoom):
    window = crowd(name, seed, zoom)
    draw_table(window)
    insignia = window.screen.board.insignia
    assert insignia.tokens
    for token in insignia.tokens:
        gaps = {man.figure.id: math.dist(man.at, token.rect.center) - man.radius for man in insignia.men}
        own = gaps.pop(token.man.figure.id)
        assert min(gaps.values()) - own > (3 if token.name in CHIEF else 0)


def test_a_screen_twice_as_fine_shows_the_same_symbols_with_tokens_twice_as_wide(drive):
    played, crowns = mid_fight("jungle-bungle", 1), []
    for size in (1920, 1080), (3840, 2160):
        match = played.up_to(len(played.entries) - 1)
        match.seats[match.deciding] = Occupant(HUMAN)
        window = drive(GameScreen(Host(match)), size=size)
        window.screen.session.uncover()
        window.screen.board.camera.zoom_by(0)
        window.frame(0)
        insignia = window.screen.board.insignia
        assert insignia.are_symbols
        crowns.append(min(token.rect.width for token in insignia.tokens if token.name == "leader"))
    assert crowns[1] == pytest.approx(2 * crowns[0], abs=3)


@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_the_opening_view_shows_every_man(drive, name, seed):
    played = mid_fight(name, seed)
    first = next(index for index, entry in enumerate(played.entries) if entry.state.round)
    match = played.up_to(first)
    match.seats[match.deciding] = Occupant(HUMAN)
    window = drive(GameScreen(Host(match)))
    window.screen.session.uncover()
    window.screen.session.recap.clear()
    window.wait()
    window.frame(1)
    window.frame(1)
    camera, men = window.screen.board.camera, window.screen.board.timeline.view.standing
    assert men
    assert all(camera.view.collidepoint(camera.pixel(man.at)) for man in men)


@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_the_key_explains_just_the_kinds_of_odds_that_are_tagged(crowd, name, seed):
    window = crowd(name, seed, 1)
    window.frame()
    words, orders = words_on(window), window.user_input
    assert (mark_key.FIGHT in words) == bool(orders.fights)
    assert (mark_key.CHANCE in words) == any(tag.endswith("%") for tag in orders.tags.values())


@pytest.mark.parametrize(("name", "seed"), CROWDS)
def test_the_table_tells_of_the_hits_since_the_players_last_turn(crowd, name, seed):
    words = words_on(crowd(name, seed, 1))
    assert "What the enemy last did" in words
    assert any(" took down " in line or " wounded " in line for line in words)
    assert (mark_key.FALLEN in words) == any(" took down " in line for line in words)
