"""The dialogs in which the game master sets a man's conditions, and overrules a shot."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.errors import BadInput
from game.rules.corrections import Overrule, SetCondition
from game.rules.state import Figure, Ruling
from game.ui.play.session import Session
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_field import TextFields
from game.words import capital

ROW, WIDTH = 46, 640
SIGHTS = {None: "As it measures", True: "He sees him", False: "He cannot see him"}


class ConditionsDialog:
    """A man's conditions as they are to be. Nothing changes until they are accepted."""

    def __init__(self, session: Session, man: Figure, close: Callable[[], None]):
        self._session, self._man, self._close = session, man, close
        self._conditions = session.rules.figure_rules.conditions(session.seat.view, man)
        self._values = {each.key: each.now for each in self._conditions}

    def draw(self, gui: Gui) -> None:
        cells = _draw_form(
            gui, self._man.name, [each.label for each in self._conditions], self._accept, self._close
        )
        for cell, (key, _, values, _) in zip(cells, self._conditions, strict=True):
            now, choose = self._values[key], partial(self._values.__setitem__, key)
            widgets.stepper(gui, key, cell, range(len(values)), now, choose, capital(values[now]))

    def _accept(self) -> None:
        # Wounds come first in the list and last here, as a man who is down can be corrected no further.
        for each in reversed(self._conditions):
            if self._values[each.key] != each.now:
                self._session.correct(SetCondition(self._man.id, each.key, self._values[each.key]))
        self._close()


class RulingDialog:
    """The sight, cover and range of one man's next shot at another."""

    def __init__(self, session: Session, shooter: Figure, target: Figure, close: Callable[[], None]):
        self._session, self._men, self._close = session, (shooter, target), close
        self.fields = TextFields(8, live=True)
        self._sight: bool | None = None
        self._cover: str | None = None
        self._range = ""

    def draw(self, gui: Gui) -> None:
        (shooter, target), rules = self._men, self._session.rules
        labels = "Sight", "Cover", f"Range, in {rules.unit.name}"
        sight, cover, apart = _draw_form(
            gui, f"{shooter.name} at {target.name}", [*labels], self._accept, self._close
        )
        widgets.stepper(
            gui, "sight", sight, [*SIGHTS], self._sight, partial(setattr, self, "_sight"), SIGHTS[self._sight]
        )
        covers, words = [None, *rules.figure_rules.covers], capital(self._cover or SIGHTS[None])
        widgets.stepper(gui, "cover", cover, covers, self._cover, partial(setattr, self, "_cover"), words)
        measured = f"It measures {rules.unit.between(shooter.base, target.base):g}"
        self.fields.fields.clear()
        self.fields.draw(gui, "range", apart, self._range, partial(setattr, self, "_range"), measured)

    def _accept(self) -> None:
        try:
            apart = round(float(self._range.replace(",", ".")), 1) if self._range.strip() else None
        except ValueError:
            raise BadInput(f"{self._range!r} is not a number.") from None
        self._session.correct(
            Overrule(Ruling(self._men[0].id, self._men[1].id, self._sight, self._cover, apart))
        )
        self._close()


def _draw_form(
    gui: Gui, title: str, labels: list[str], accept: Callable[[], None], close: Callable[[], None]
) -> list[FRect]:
    """Draws a dialog with labelled rows and two buttons, and returns the room for each row's value."""
    room, cells = widgets.dialog(gui, title, WIDTH, 170 + ROW * len(labels)), []
    for place, words in enumerate(labels):
        label, cell = widgets.columns(FRect(room.left, room.top + ROW * place, room.width, ROW - 8), 2)
        gui.text(words, label.midleft, theme.NAME, width=label.width)
        cells.append(cell)
    left, right = widgets.columns(FRect(room.left, room.bottom - 46, room.width, 46), 2)
    widgets.button(gui, "back", left, "Leave it", close)
    widgets.button(gui, "finish", right, "Accept", accept, lit=True, once=True)
    return cells
