"""The screen on which the rules are read."""

import pygame
from pygame import FRect

from game.rules.rulebook import HOUSE_RULE
from game.ui.rulebook.citations import Passage, passage
from game.ui.rulebook.page_layout import PageLayout
from game.ui.rulebook.page_view import PAPER, draw_layout
from game.ui.rulebook.scroll import Scroll
from game.ui.rulebook.sidebar import draw_card_lines, draw_contents
from game.ui.rulebook.this_game import THIS_GAME, page_of
from game.ui.shared.page import draw_leather
from game.ui.shared.rule_pages import PAGES, Link, read
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Bookmark, Screen, Shell

CONTENTS = 250
WIDEST_PAPER = 900
CARD_WIDTH = 296
GAP = 16
MARGIN = 42
TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class RulebookScreen(Screen):
    """A page of rules, with the contents on its left, and on its right any card that was asked about."""

    def __init__(self, bookmark: Bookmark):
        self._pages = {THIS_GAME: page_of(bookmark.this_game)} if bookmark.this_game else {}
        self._pages |= {name: read(name) for name in PAGES}
        self._home, self._is_changed, card = (
            read(bookmark.page or PAGES[0]),
            bookmark.is_changed,
            bookmark.card,
        )
        self.page = self._pages[THIS_GAME] if self._is_changed else self._home
        self.scroll = Scroll()
        self.lit: Passage | None = None
        self._card = card
        self._line: int | None = None
        self._section = ""
        self._wanted: Passage | str | None = None
        """A passage or section to scroll to, once the page is laid out."""
        self.layout: PageLayout | None = None
        self._laid_out_for: object = None
        if card:
            self._choose(0)

    def update(self, app: Shell, seconds: float) -> None:
        self.scroll.update(seconds)

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in TURNS:
            names = list(self._pages)
            self._follow(Link(names[(names.index(self.page.id) + TURNS[event.key]) % len(names)]))
        self.scroll.handle(app.gui, event)

    def draw(self, app: Shell, gui: Gui) -> None:
        beside = CONTENTS + GAP + (CARD_WIDTH + GAP if self._card else 0)
        room = FRect(0, 68, min(gui.area.width - 2 * GAP, beside + WIDEST_PAPER), gui.area.height - 68 - GAP)
        room.centerx = gui.area.centerx
        paper = FRect(room.left + CONTENTS + GAP, room.top, room.width - beside, room.height)
        draw_leather(gui)
        self._draw_paper(gui, paper)
        contents = FRect(room.topleft, (CONTENTS, room.height))
        draw_contents(gui, contents, self._pages, Link(self.page.id, self._section), self._follow)
        if self._card:
            asked = FRect(paper.right + GAP, room.top, CARD_WIDTH, room.height)
            draw_card_lines(gui, asked, self._card, self._line, self._choose)

        gui.text("The rules", (room.left, 36), theme.BANNER, theme.GOLD)
        advice = "Wheel, Up and Down scroll. Left and Right turn to another book."
        if is_overruled := self._is_changed and self.page is self._home:
            advice = "This scenario changes some of these numbers: see “This game”."
        gui.text(
            advice,
            (paper.left, 40),
            theme.BODY,
            theme.GOLD if is_overruled else theme.MUTED,
            width=room.right - 170 - paper.left,
        )
        back = FRect(room.right - 150, 16, 150, 40)
        widgets.button(gui, "back", back, "Back", app.come_back, icon="left", lit=True)
        gui.key("rules", app.come_back)
        gui.key("next", lambda: self._step(1))
        gui.key("previous", lambda: self._step(-1))

    def _draw_paper(self, gui: Gui, paper: FRect) -> None:
        width, view = paper.width - 2 * MARGIN - 8, paper.inflate(0, -12)
        wanted = self.page.id, width, gui.scale
        if not self.layout or self._laid_out_for != wanted:
            self.layout, self._laid_out_for = PageLayout(gui, self.page, width), wanted
        layout = self.layout
        # The last heading can come to the top like any other.
        self.scroll.fit(view.height, max(layout.height + MARGIN, max(layout.sections.values()) + view.height))
        if isinstance(self._wanted, Passage):
            self.scroll.to(layout.passages[self._wanted.place][1].centery - view.height * 0.42)
        elif self._wanted is not None:
            self.scroll.to(layout.sections.get(self._wanted, 0))
        self._wanted = None
        reading = self.scroll.top + MARGIN
        if self.lit and 0 < (at := layout.passages[self.lit.place][1].top) - self.scroll.top < view.height:
            reading = at
        self._section = [section for section, top in layout.sections.items() if top <= reading][-1]

        gui.box(paper, PAPER, theme.DARK, 8)
        corner = paper.left + MARGIN, view.top + GAP - self.scroll.top
        draw_layout(gui, layout, view, corner, self.lit, self._follow)
        self.scroll.draw(gui, FRect(paper.right - 18, paper.top + 10, 10, paper.height - 20))

    def _follow(self, link: Link) -> None:
        self.page, self._wanted, self.lit, self._line = self._pages[link.page], link.section, None, None

    def _choose(self, line: int) -> None:
        if self._card and self._card.lines[line].reason.startswith(HOUSE_RULE):
            self._follow(Link(THIS_GAME))
            self._line = line
        elif self._card:
            self.page, self._line = self._home, line
            self._wanted = self.lit = passage(self.page, self._card.lines[line])

    def _step(self, way: int) -> None:
        """Goes one line of the card on or back, or with no card one section."""
        if self._card:
            self._choose(0 if self._line is None else (self._line + way) % len(self._card.lines))
        else:
            sections = [heading.section for heading in self.page.headings]
            self._wanted = sections[(sections.index(self._section) + way) % len(sections)]
