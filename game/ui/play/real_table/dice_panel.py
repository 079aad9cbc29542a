"""Asks for real dice: which to roll, what for, and what they need."""

from functools import partial

import pygame
from pygame import FRect

from game.errors import Refusal
from game.presentation.roll_text import dice_text, roll_words
from game.rules.real_dice import UNKNOWN, WantedRoll
from game.rules.state import Figure
from game.table.geometry import Point, bearing, step
from game.ui.art.emblems import emblem
from game.ui.board.pen import Pen
from game.ui.play.input.dice_input import DiceInput
from game.ui.play.panels.common_panels import Regions, draw_bar
from game.ui.play.real_table.panel import Panel
from game.ui.play.session import Session
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

ROW, MOST_ROWS, DIE = 40, 5, 46
MOST_BUTTONS = 20
"""A die with more sides than this has its face typed, or clicked digit by digit."""
ARROW = 18.0


class DicePanel(Panel):
    """A row for each roll, over a button for each face of the die that comes next."""

    def __init__(self, session: Session, dice: DiceInput):
        self._session, self.dice = session, dice

    @property
    def prompt(self) -> str:
        dice, purpose = self.dice, self.dice.roll.purpose
        if dice.is_complete:
            return "Click any die that is wrong, and give its face. Then click Accept."
        if purpose.at:
            return "Click the table in the direction that the arrow points."
        if purpose.choices:
            return f"{roll_words(self._session.rules.roll_words, purpose, self._session.seat.view).needs}."
        wanted = [sides for roll in dice.rolls if not roll.is_known for sides in roll.dice]
        return f"Roll {dice_text(wanted)}, and type or click {'each face' if wanted[1:] else 'its face'}."

    def intercept(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or not keys.is_unmodified(event):
            return False
        if (key := keys.pressed(event)).isdigit() and not self.dice.roll.purpose.at:
            self.dice.type_digit(key)
        elif key == "backspace":
            self.dice.rub_out()
        elif key == "space" and self.dice.typed:
            self.dice.confirm()
        else:
            return False
        return True

    def click(self, at: Point, man: Figure | None) -> None:
        if not (start := self.dice.roll.purpose.at):
            raise Refusal(self.prompt)
        self.dice.give(bearing(start, at) or 360)

    def draw_marks(self, pen: Pen, pointed: Point | None) -> None:
        purpose, view = self.dice.roll.purpose, self._session.seat.view
        men = [view.figures[figure] for figure in purpose.figures]
        for man in (man for man in men if man.status == "standing"):
            pen.brackets(man.base, theme.GOLD if man is men[0] else theme.WHITE, 3)
        if purpose.at:
            pen.dot(purpose.at, theme.GOLD, 4)
        if purpose.at and pointed:
            tip = step(purpose.at, way := bearing(purpose.at, pointed), ARROW)
            pen.line((purpose.at, tip, step(tip, way + 150, 3), tip, step(tip, way - 150, 3)), theme.GOLD, 4)

    def draw(self, gui: Gui, where: Regions) -> None:
        rolls, box = self.dice.rolls, self._room_for_rolls(gui, where.table)
        gui.hotspot("rolls", box)
        gui.box(box, theme.LEATHER, theme.GOLD, 0)
        first = max(0, min(self.dice.cursor[0] - MOST_ROWS // 2, len(rolls) - MOST_ROWS))
        for place, roll in enumerate(rolls[first : first + MOST_ROWS]):
            row = FRect(box.left + 10, box.top + 6 + ROW * place, box.width - 20, ROW)
            self._draw_roll(gui, row, first + place, roll)
        draw_bar(gui, where.bottom)
        bar = where.bottom.inflate(-24, -18)
        self._draw_faces(gui, FRect(bar.topleft, (bar.width - 500, bar.height)))
        self._draw_buttons(gui, FRect(bar.right - 488, bar.top, 488, bar.height))

    def _room_for_rolls(self, gui: Gui, table: FRect) -> FRect:
        """The table's foot, or its top if the first man who rolls stands nearer to the foot."""
        box = FRect(table.topleft, (table.width, ROW * min(MOST_ROWS, len(self.dice.rolls)) + 12))
        men = [self._session.seat.view.figures[each] for each in self.dice.rolls[0].purpose.figures[:1]]
        is_low = any(gui.points(self._session.board.camera.pixel(man.at))[1] > table.centery for man in men)
        return box if is_low and len(self.dice.rolls) > 1 else box.move_to(bottom=table.bottom)

    def _draw_roll(self, gui: Gui, row: FRect, index: int, roll: WantedRoll) -> None:
        view, purpose, count = self._session.seat.view, roll.purpose, len(self.dice.rolls)
        title, needs = roll_words(self._session.rules.roll_words, purpose, view)
        colour = theme.GOLD if index == self.dice.cursor[0] else theme.PARCHMENT
        if count > MOST_ROWS:
            gui.text(f"{index + 1}/{count}", row.midleft, theme.SMALL, theme.MUTED)
        if purpose.side:
            gui.image(emblem(view.side(purpose.side).colour, gui.px(22)), (row.left + 52, row.centery))
        gui.text(title, (row.left + 72, row.centery), theme.PROMPT, colour, width=400)
        gui.text(needs, (row.left + 480, row.centery), theme.PROSE, colour, width=270)
        room = FRect(row.left + 760, row.top + 3, row.width - 760, ROW - 6)
        width = room.width if purpose.choices else min(DIE + 8, room.width / len(roll.dice))
        for die, sides in enumerate(roll.dice):
            cell = FRect(room.left + width * die, room.top, width - 4, room.height)
            is_next, face = self.dice.cursor == (index, die), roll.faces[die] if roll.faces else None
            point = partial(self.dice.point_at, (index, die))
            widgets.button_box(gui, f"die-{index}-{die}", cell, point, lit=is_next)
            if is_next and self.dice.typed:
                gui.text(f"{self.dice.typed}_", cell.center, theme.ODDS, theme.GOLD, "center")
            elif face is None:
                gui.icon("bot", cell.center, 20, theme.MUTED)
            elif face == UNKNOWN:
                name = "?" if purpose.choices or purpose.at else f"D{sides}"
                gui.text(name, cell.center, theme.LABEL, theme.MUTED, "center", cell.width - 2)
            else:
                name = purpose.choices[min(face, len(purpose.choices)) - 1] if purpose.choices else str(face)
                gui.text(name, cell.center, theme.ODDS, theme.WHITE, "center", cell.width - 4)

    def _draw_faces(self, gui: Gui, room: FRect) -> None:
        dice, purpose = self.dice, self.dice.roll.purpose
        if purpose.at:
            return
        if choices := list(dict.fromkeys(purpose.choices)):
            buttons = [(f"{n}. {each}", partial(dice.choose, each)) for n, each in enumerate(choices, 1)]
        elif dice.sides <= MOST_BUTTONS:
            buttons = [(str(face), partial(dice.give, face)) for face in range(1, dice.sides + 1)]
        else:
            buttons = [(digit, partial(dice.type_digit, digit)) for digit in "1234567890"]
        rows = 1 + (len(choices) > 4)
        across = -(-len(buttons) // rows)
        width, height = min(230 if choices else 72, room.width / across), (room.height + 4) / rows
        for place, (label, action) in enumerate(buttons):
            row, column = divmod(place, across)
            cell = FRect(room.left + width * column, room.top + height * row, width - 4, height - 4)
            widgets.button_box(gui, f"face-{place + 1}", cell, action)
            style = theme.LABEL if choices else theme.ODDS
            gui.text(label, cell.center, style, anchor="center", width=cell.width - 6)

    def _draw_buttons(self, gui: Gui, room: FRect) -> None:
        dice, session = self.dice, self._session
        back, once, always, accept = widgets.columns(room, 4)
        if dice.has_faces:
            tip = "Takes back the last face (Backspace)"
            widgets.button(gui, "undo", back, "Rub out", dice.rub_out, icon="undo", tip=tip)
        elif session.can_call_off:
            tip = "Takes the order back, as no die has been rolled"
            widgets.button(
                gui, "undo", back, "Call it off", session.call_off, icon="undo", tip=tip, once=True
            )
        else:
            tip, why_not = "Goes back to the roll before, to correct a slip", session.host.why_no_retyping()
            widgets.button(
                gui, "undo", back, "Last roll", session.retype, icon="undo", tip=tip, why_not=why_not
            )
        tip = "The program makes these rolls"
        widgets.button(
            gui, "auto", once, "Roll for me", dice.leave_to_the_program, icon="bot", tip=tip, once=True
        )
        tip, leave = f"{tip}, and all like them from now on", partial(dice.leave_to_the_program, always=True)
        widgets.button(gui, "always", always, "Always", leave, icon="auto", tip=tip, once=True)
        why_not = None if dice.typed or dice.is_complete else "Type or click a face for each die."
        widgets.button(
            gui, "finish", accept, "Accept", dice.confirm, icon="done", why_not=why_not, lit=True, once=True
        )
