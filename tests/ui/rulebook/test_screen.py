"""The rules in the window: reading them, and reaching them from a card."""

from itertools import combinations

import pygame
import pytest

from game.ui.play.screen import GameScreen
from game.ui.rulebook.page_layout import PageLayout
from game.ui.shared.rule_pages import PAGES, Heading, Paragraph, plain, read
from tests.ui.driver import Blank

DUEL = {"Bob Dalton": (80.0, 60.0), "Lieutenant Silver": (95.0, 60.0)}


@pytest.fixture
def book(drive):
    window = drive(Blank())
    window.app.to_rules()
    window.frame()
    return window


def tap(window, key):
    window.post(pygame.KEYDOWN, key=key)
    window.frame()


def lit_words(window):
    """The highlighted words, which must be in view."""
    screen = window.screen
    box, whole = screen.layout.passages[screen.lit.place]
    assert 0 < whole.top - screen.scroll.top < 600
    words = "".join(run.span.text for run in box.runs)
    return words[screen.lit.letters.start : screen.lit.letters.stop]


def test_a_right_click_on_a_target_leads_to_each_rule_and_back_to_the_same_game(staged):
    window = staged(DUEL)
    game, user_input = window.screen, window.user_input
    window.click("twice")
    window.point(window.pixel((95, 60)))
    window.click_pixel(window.pixel((95, 60)), pygame.BUTTON_RIGHT)
    assert lit_words(window) == "Revolver"
    window.click("line-2")
    assert lit_words(window) == "Two shots from one weapon"
    window.click("back")
    assert (window.screen, window.user_input, user_input.tool.id) == (game, user_input, "twice")
    window.click("auto")
    window.wait()
    assert len(window.match.entries) > 1, "the bot's thread was shut"


def test_a_key_opens_the_last_card_until_the_next_decision(staged):
    window = staged(DUEL)
    window.press("shoot")
    window.point(window.pixel((95, 60)))
    window.point((0, 0))
    window.press("rules")
    window.press("next")
    assert lit_words(window) == "the die's top 3 faces"
    window.press("rules")
    assert isinstance(window.screen, GameScreen)

    window.press("done")
    window.wait()
    bookmark = window.screen.bookmark()
    assert (bookmark.page, bookmark.card) == ("gold", None)


def test_it_opens_at_the_games_own_rules(play):
    window = play("jungle-patrol")
    window.app.to_rules()
    assert window.screen.page.id == "jungle"


def test_wheel_keys_and_bar_scroll_and_stop_at_the_ends(book):
    scroll = book.screen.scroll
    book.post(pygame.MOUSEWHEEL, x=0, y=-2)
    book.frame()
    assert scroll.top > 0
    tap(book, pygame.K_END)
    end = scroll.top
    tap(book, pygame.K_PAGEDOWN)
    assert scroll.top == end
    bar = book.button("scroll").rect
    book.post(pygame.MOUSEBUTTONDOWN, pos=bar.center, button=pygame.BUTTON_LEFT)
    book.frame()
    assert scroll.top == pytest.approx(end / 2, rel=0.05)
    book.point((0, 0))
    book.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)
    book.point(bar.center)
    assert scroll.top == 0


def test_links_and_contents_lead_from_page_to_page(book):
    book.click("link-table")
    book.click("section-sight-and-cover")
    book.click("link-jungle")
    screen = book.screen
    assert (screen.page.id, screen.scroll.top) == ("jungle", screen.layout.sections["shooting"])
    tap(book, pygame.K_RIGHT)
    assert (screen.page.id, screen.scroll.top) == ("camisards", 0)


@pytest.mark.parametrize("name", PAGES)
def test_every_word_is_set_inside_its_own_place_on_the_narrowest_paper(book, name):
    page = read(name)
    layout = PageLayout(book.app.gui, page, 738)
    words = ""
    for block in page.blocks:
        if isinstance(block, Heading):
            words += block.words
        elif isinstance(block, Paragraph):
            words += block.bullet + plain(block.text)
        else:
            words += "".join(plain(cell) for row in block.rows for cell in row)
    assert "".join(run.span.text for box in layout.boxes for run in box.runs) == words
    assert not any(markup in words for markup in ("**", "<!--", "]:", "[house]", "|"))
    for _, rect, runs in layout.boxes:
        assert rect.right <= layout.width + 0.1
        # A line's last space may hang over.
        assert all(run.rect.right <= rect.right + 8 for run in runs)
    places = [box.rect.inflate(-1, -1) for box in layout.boxes if box.role != "bullet"]
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
