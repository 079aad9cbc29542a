"""What stands beside the page: the contents, and the card that was asked about."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.presentation.orders import OddsCard
from game.rules.rolls import percent
from game.ui.shared.rule_pages import Link, Page
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

PAD = 12


def draw_contents(
    gui: Gui, room: FRect, pages: Mapping[str, Page], here: Link, follow: Callable[[Link], None]
) -> None:
    """Lists every page, and the sections of the open one."""
    sections = pages[here.page].headings[1:]
    pitch, top = min(27, (room.height - 36 * len(pages)) / len(sections)), room.top
    for name, page in pages.items():
        row, opened = FRect(room.left, top, room.width, 32), name == here.page
        hovered = gui.hotspot(f"page-{name}", row, partial(follow, Link(name)))
        gui.box(row, widgets.fill_for(opened, hovered), theme.LINE)
        colour, title = theme.GOLD if opened else theme.PARCHMENT, page.headings[0].words
        gui.text(title, (row.left + PAD, row.centery), theme.LABEL, colour, width=row.width - 2 * PAD)
        top += 36
        for level, words, section in sections if opened else ():
            row, current = FRect(room.left, top - 2, room.width, pitch), section == here.section
            if gui.hotspot(f"section-{section}", row, partial(follow, Link(name, section))):
                gui.box(row, theme.HOVER)
            if current:
                gui.box(FRect(row.left + 8, row.top + 3, 3, pitch - 6), theme.GOLD, radius=0)
            colour = theme.GOLD if current else theme.PARCHMENT if level == 2 else theme.MUTED
            indent = 20 + 14 * (level - 2)
            at = row.left + indent, row.centery
            gui.text(words, at, theme.BODY, colour, width=row.width - indent - 4)
            top += pitch


def draw_card_lines(
    gui: Gui, room: FRect, card: OddsCard, chosen: int | None, choose: Callable[[int], None]
) -> None:
    """Draws a card of odds whose lines can be clicked for their rules."""
    pitch = min(36, (room.height - 112) / len(card.lines))
    panel = FRect(room.topleft, (room.width, 112 + pitch * len(card.lines)))
    left, width = panel.left + PAD, panel.width - 2 * PAD
    gui.box(panel, theme.CARD, theme.LINE, 8)
    gui.text(card.title, (left, panel.top + 22), theme.NAME, width=width)
    words, chance = card.chances[0]
    gui.text(f"{percent(chance)} {words}", (left, panel.top + 46), theme.LABEL, theme.GOLD, width=width)
    gui.divider(left, panel.top + 63, width)
    for index, line in enumerate(card.lines):
        row = FRect(panel.left + 5, panel.top + 70 + pitch * index, panel.width - 10, pitch - 2)
        hovered = gui.hotspot(f"line-{index + 1}", row, partial(choose, index))
        if index == chosen:
            gui.box(row, theme.CHOSEN, theme.GOLD)
        elif hovered:
            gui.box(row, theme.HOVER)
        effect = gui.text(line.effect, (left + width, row.centery), theme.LABEL, anchor="midright")
        gui.text(line.reason, (left, row.centery), width=effect.left - left - 8)
    advice = f"Click a line, or press {keys.cap('next')}, for its rule."
    gui.text(advice, (panel.centerx, panel.bottom - 21), theme.SMALL, theme.MUTED, "center", width)
