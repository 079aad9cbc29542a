"""The editor's dialog box, which offers buttons to pick from, a field to type in, or both."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_field import TextFields


class Answer(NamedTuple):
    """One of the buttons that answer a question."""

    id: str
    label: str
    action: Callable[[], object]
    tip: str = ""
    lit: bool = False


class Question(NamedTuple):
    """What a dialog box shows, and what each answer does."""

    title: str
    text: str = ""
    choices: Sequence[Answer] = ()
    accept: Callable[[str], object] | None = None
    """The function that takes a typed answer. Without one, the dialog has no text field."""
    cancel_label: str = "Cancel"


def draw_question(gui: Gui, question: Question, text_fields: TextFields, close: Callable[[], None]) -> None:
    def choose(choice: Answer) -> None:
        close()
        choice.action()

    across = 3 if len(question.choices) <= 30 else 6
    rows = math.ceil(len(question.choices) / across)
    text_height = 21 * len(gui.wrap(question.text, theme.PROSE, 660)) + 14 if question.text else 0
    height = 156 + text_height + 46 * rows + (48 if question.accept else 0)
    room = widgets.dialog(gui, question.title, 720, height)
    gui.hotspot("outside", gui.area, close)
    gui.hotspot("sheet", room.inflate(60, 48).union(room.move(0, -82)))
    gui.paragraph(question.text, FRect(room.topleft, (room.width, text_height)), theme.PROSE)
    top = room.top + text_height
    if question.accept:
        text_fields.fields.clear()
        text_fields.draw(gui, "answer", FRect(room.left, top, room.width, 36), "", question.accept)
        if not text_fields.name:
            text_fields.fields["answer"]()
        top += 48
    for index, choice in enumerate(question.choices):
        row = FRect(room.left, top + 46 * (index // across), room.width, 38)
        rect = widgets.columns(row, min(across, len(question.choices)))[index % across]
        action = partial(choose, choice)
        widgets.button(gui, f"pick-{choice.id}", rect, choice.label, action, tip=choice.tip, lit=choice.lit)
    last = FRect(room.right - 150, room.bottom - 38, 150, 38)
    widgets.button(gui, "back", last, question.cancel_label, close)
    if question.accept:
        widgets.button(gui, "finish", last.move(-158, 0), "OK", text_fields.commit, lit=True)
