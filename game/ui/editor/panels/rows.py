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
    """One row of the inspector: a text field, a menu or one wide button, by which callback it has."""

    name: str
    label: str
    text: str = ""
    hint: str = ""
    """The text that is shown faintly while the row has none of its own."""
    tip: str = ""
    on_type: Callable[[str], object] | None = None
    on_choose: Action | None = None
    on_open: Action | None = None
    icon: str = "right"
    extras: tuple[tuple[str, str, Action], ...] = ()
    """The small buttons at the row's end, each as an icon, a tip and an action."""
    height: float = 34
    faulty: bool = False

    def draw(self, gui: Gui, rect: FRect, text_fields: TextFields) -> None:
        rect = FRect(rect.left, rect.top, rect.width, self.height - 5)
        colour = theme.DANGER if self.faulty else theme.MUTED
        for icon, tip, action in reversed(self.extras):
            rect.width -= 28
            place = FRect(rect.right + 3, rect.top, 25, 29)
            widgets.button(gui, f"{icon}:{self.name}", place, "", action, icon=icon, tip=tip)
        if self.on_open:
            self._draw_button(gui, rect, self.on_open)
            return
        gui.text(self.label, (rect.left, rect.top + 14), theme.BODY, colour, width=LABEL_WIDTH - 6)
        rect = FRect(rect.left + LABEL_WIDTH, rect.top, rect.width - LABEL_WIDTH, rect.height)
        if self.height > 50:
            rect = FRect(rect.left - LABEL_WIDTH, rect.top + 26, rect.width + LABEL_WIDTH, rect.height - 26)
        if self.on_type:
            text_fields.draw(gui, self.name, rect, self.text, self.on_type, self.hint, self.tip)
            return
        hovered = gui.hotspot(self.name, rect, self.on_choose, tip=self.tip)
        gui.box(rect, theme.HOVER if hovered else theme.BUTTON, theme.LINE, 4)
        colour = theme.PARCHMENT if self.text else theme.MUTED
        text = self.text or self.hint
        gui.text(text, (rect.left + 8, rect.centery), theme.BODY, colour, width=rect.width - 30)
        gui.icon("down", (rect.right - 13, rect.centery), 13, theme.MUTED)

    def _draw_button(self, gui: Gui, rect: FRect, action: Action) -> None:
        summary = _abridged(gui, self.text[:400], rect.width - 42 - gui.width_of(self.label, theme.LABEL))
        hovered = gui.hotspot(self.name, rect, action, tip=self.tip if summary == self.text else self.text)
        leads_on = self.icon == "right"
        gui.box(rect, theme.HOVER if hovered else theme.BUTTON if leads_on else theme.CARD, theme.LINE, 4)
        colour = theme.DANGER if self.faulty else theme.PARCHMENT if leads_on else theme.MUTED
        gui.text(self.label, (rect.left + 8, rect.centery), theme.LABEL, colour, width=rect.width - 34)
        gui.text(summary, (rect.right - 26, rect.centery), theme.SMALL, theme.MUTED, "midright")
        gui.icon(self.icon, (rect.right - 13, rect.centery), 13, theme.GOLD)


def _abridged(gui: Gui, summary: str, width: float) -> str:
    """As many of a summary's items as fit in a width, and a count of the rest."""
    items = summary.split(", ")
    shorter = (f"{', '.join(items[:-left])} +{left}" for left in range(1, len(items)))
    return next((text for text in (summary, *shorter) if gui.width_of(text, theme.SMALL) <= width), "")
