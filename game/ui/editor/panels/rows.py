"""The kinds of row in the inspector."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_field import TextFields

Action = Callable[[], object]
LABEL_WIDTH = 118


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    text: str = ""
    hint: str = ""
    """Shown faintly while there is no text."""
    tip: str = ""
    typed: Callable[[str], object] | None = None
    chosen: Action | None = None
    """A row that is neither typed nor chosen is one wide button."""
    opened: Action | None = None
    icon: str = "right"
    extras: tuple[tuple[str, str, Action], ...] = ()
    """Small buttons at its end: an icon, a tip and what it does."""
    height: float = 34
    faulty: bool = False

    def draw(self, gui: Gui, rect: FRect, entry: TextFields) -> None:
        rect = FRect(rect.left, rect.top, rect.width, self.height - 5)
        ink = theme.DANGER if self.faulty else theme.MUTED
        for icon, tip, action in reversed(self.extras):
            rect.width -= 28
            widgets.button(
                gui,
                f"{icon}:{self.name}",
                FRect(rect.right + 3, rect.top, 25, 29),
                "",
                action,
                icon=icon,
                tip=tip,
            )
        if self.opened:
            self._draw_button(gui, rect, self.opened)
            return
        gui.text(self.label, (rect.left, rect.top + 14), theme.BODY, ink, width=LABEL_WIDTH - 6)
        rect = FRect(rect.left + LABEL_WIDTH, rect.top, rect.width - LABEL_WIDTH, rect.height)
        if self.height > 50:
            rect = FRect(rect.left - LABEL_WIDTH, rect.top + 26, rect.width + LABEL_WIDTH, rect.height - 26)
        if self.typed:
            entry.draw(gui, self.name, rect, self.text, self.typed, self.hint, self.tip)
            return
        hovered = gui.hot(self.name, rect, self.chosen, tip=self.tip)
        gui.box(rect, theme.HOVER if hovered else theme.BUTTON, theme.LINE, 4)
        ink = theme.PARCHMENT if self.text else theme.MUTED
        gui.text(
            self.text or self.hint, (rect.left + 8, rect.centery), theme.BODY, ink, width=rect.width - 30
        )
        gui.icon("down", (rect.right - 13, rect.centery), 13, theme.MUTED)

    def _draw_button(self, gui: Gui, rect: FRect, action: Action) -> None:
        summary = _abridged(gui, self.text[:400], rect.width - 42 - gui.width_of(self.label, theme.LABEL))
        hovered = gui.hot(self.name, rect, action, tip=self.tip if summary == self.text else self.text)
        leads_on = self.icon == "right"
        gui.box(rect, theme.HOVER if hovered else theme.BUTTON if leads_on else theme.CARD, theme.LINE, 4)
        ink = theme.DANGER if self.faulty else theme.PARCHMENT if leads_on else theme.MUTED
        gui.text(self.label, (rect.left + 8, rect.centery), theme.LABEL, ink, width=rect.width - 34)
        gui.text(summary, (rect.right - 26, rect.centery), theme.SMALL, theme.MUTED, "midright")
        gui.icon(self.icon, (rect.right - 13, rect.centery), 13, theme.GOLD)


def _abridged(gui: Gui, summary: str, width: float) -> str:
    """As many of its items as fit, and a count of the rest."""
    items = summary.split(", ")
    shorter = (f"{', '.join(items[:-left])} +{left}" for left in range(1, len(items)))
    return next((text for text in (summary, *shorter) if gui.width_of(text, theme.SMALL) <= width), "")
