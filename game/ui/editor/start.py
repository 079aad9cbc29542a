"""The editor's first screen."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput
from game.rulesets import RULE_SETS
from game.storage import catalogue, drafts, scenario_writer
from game.ui.editor.dialogs import Answer, Question, draw_question
from game.ui.editor.document import field_names
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.shared.page import draw_page, draw_pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.ui.toolkit.text_field import TextFields

PER_PAGE, ROW_HEIGHT = 13, 46
DrawRow = Callable[[Shell, Gui, FRect], None]


class EditorStart(Screen):
    """The screen that offers unsaved work, a blank table or any scenario to edit."""

    def __init__(self) -> None:
        self._pages = {"shipped": 0, "own": 0}
        self._question: Question | None = None
        self._read_lists()

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            _open(app, Path(event.file))

    def draw(self, app: Shell, gui: Gui) -> None:
        blank, shipped, own = widgets.columns(draw_page(app, gui, "Scenario editor"), 3, 36)
        gui.text("Start with a blank table", (blank.left, blank.top + 12), theme.HEADING, theme.GOLD)
        for row, rules in enumerate(RULE_SETS.values()):
            card = FRect(blank.left, blank.top + 38 + 138 * row, blank.width, 126)
            hovered = gui.hotspot(f"blank-{rules.id}", card, partial(_blank, app, rules.id))
            gui.box(card, theme.HOVER if hovered else theme.BUTTON, theme.LINE)
            name, about = field_names.starter_file("words")["rules"][rules.id]
            gui.text(name, (card.left + 18, card.top + 28), theme.HEADING)
            lines = FRect(card.left + 18, card.top + 50, card.width - 36, 66)
            gui.paragraph(about, lines, theme.PROSE, theme.MUTED)
        self._draw_list(app, gui, shipped, "shipped", "Or copy a scenario", self._shipped)
        self._draw_list(app, gui, own, "own", "Your own", self._own)
        if not self._own:
            gui.text("What you save will be listed here.", (own.left, own.top + 58), theme.PROSE, theme.MUTED)
        if self._question:
            draw_question(gui, self._question, TextFields(), partial(setattr, self, "_question", None))

    def _read_lists(self) -> None:
        self._shipped: list[DrawRow] = []
        self._own: list[DrawRow] = [partial(self._draw_draft, draft) for draft in drafts.newest_first()]
        for name, path in catalogue.paths().items():
            lines = self._own if name.startswith("user:") else self._shipped
            lines.append(partial(_draw_file, name, _title(path), path))

    def _draw_list(
        self, app: Shell, gui: Gui, rect: FRect, name: str, heading: str, lines: list[DrawRow]
    ) -> None:
        gui.text(heading, (rect.left, rect.top + 12), theme.HEADING, theme.GOLD)
        pages = (len(lines) + PER_PAGE - 1) // PER_PAGE
        page = min(self._pages[name], max(0, pages - 1))
        for row, line in enumerate(lines[page * PER_PAGE :][:PER_PAGE]):
            line(app, gui, FRect(rect.left, rect.top + 38 + ROW_HEIGHT * row, rect.width, ROW_HEIGHT - 6))
        pager = FRect(rect.left, rect.bottom - 36, rect.width, 36)
        draw_pager(gui, pager, page, pages, partial(self._pages.__setitem__, name))

    def _draw_draft(self, draft: drafts.Draft, app: Shell, gui: Gui, rect: FRect) -> None:
        def discard() -> None:
            drafts.discard(draft.path)
            self._read_lists()

        rect.width -= 96
        title = draft.data.get("title", "Untitled")
        label = f"Unsaved: {title} ({datetime.fromtimestamp(draft.time):%d %b, %H:%M})"
        action, tip = partial(recover, app, draft), "Carry on where you left off"
        widgets.button(gui, "recover", rect, label, action, icon="undo", lit=True, tip=tip)
        text = f"The unsaved work on “{title}” will be lost."
        question = Question("Throw it away?", text, [Answer("discard", "Throw it away", discard)])
        ask = partial(setattr, self, "_question", question)
        widgets.button(gui, "discard", FRect(rect.right + 6, rect.top, 90, rect.height), "Discard", ask)


def recover(app: Shell, draft: drafts.Draft) -> None:
    app.show(EditorScreen(Document.recover(draft)))


def _draw_file(name: str, title: str, path: Path, app: Shell, gui: Gui, rect: FRect) -> None:
    if name.startswith("user:"):
        rect.width -= 96
        copy = FRect(rect.right + 6, rect.top, 90, rect.height)
        widgets.button(gui, f"copy-{name}", copy, "Copy", partial(_open, app, path, copy=True))
    hovered = gui.hotspot(f"open-{name}", rect, partial(_open, app, path))
    gui.box(rect, theme.HOVER if hovered else theme.BUTTON, theme.LINE)
    gui.text(title, (rect.left + 14, rect.centery), theme.NAME, width=rect.width - 160)
    gui.text(name, (rect.right - 12, rect.centery), theme.SMALL, theme.MUTED, "midright", 130)


def _blank(app: Shell, rules: str) -> None:
    app.show(EditorScreen(Document.blank(rules)))


def _open(app: Shell, path: Path, *, copy: bool = False) -> None:
    app.show(EditorScreen(Document.open(path, copy=copy)))


def _title(path: Path) -> str:
    try:
        return str(scenario_writer.read(path).get("title", path.stem))
    except BadInput:
        return "Unreadable"
