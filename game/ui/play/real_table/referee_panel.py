"""The game master's tools."""

import math
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.errors import Refusal
from game.rules.corrections import AddFigure, RemoveFigure, Reposition, Revive, SetGate, TakeBack
from game.rules.state import Figure
from game.table.geometry import Disc, Point, nearest_along
from game.ui.board.pen import Pen
from game.ui.play.panels.common_panels import Regions, draw_bar
from game.ui.play.real_table.panel import Panel
from game.ui.play.real_table.referee_dialogs import ConditionsDialog, RulingDialog
from game.ui.play.session import Session
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

NEAR_A_GATE = 4.0


class Tool(NamedTuple):
    """One of the game master's tools, with what to do first, and next if it takes two clicks."""

    label: str
    icon: str
    first: str
    then: str = ""


TOOLS = {
    "place": Tool("Move", "move", "Drag a man, or click him.", "Click where {} really stands."),
    "add": Tool("Add", "plus", "Click a man, to add one like him.", "Click where a man like {} stands."),
    "revive": Tool(
        "Revive", "up", "Nobody is down or gone.", "Pick the man below, and click where {} stands."
    ),
    "take-off": Tool("Remove", "remove", "Click a man to take him off the table."),
    "condition": Tool("Condition", "wound", "Click a man to set his wounds, guns and morale."),
    "work-gate": Tool("Gate", "gate", "Click a gate to open or shut it."),
    "overrule": Tool("Overrule", "eye", "Click the man who is to shoot.", "Click the target of {}."),
}


class RefereePanel(Panel):
    """The tool in the game master's hand, the man whom he has picked, and any dialog that is open."""

    def __init__(self, session: Session):
        self._session = session
        self.tool = "place"
        self._picked: int | None = None
        self.dialog: ConditionsDialog | RulingDialog | None = None

    @property
    def prompt(self) -> str:
        tool, man = TOOLS[self.tool], self._man
        return f"Game master: {tool.then.format(man.spoken) if man else tool.first}"

    def intercept(self, event: pygame.Event) -> bool:
        return isinstance(self.dialog, RulingDialog) and self.dialog.fields.intercept(event)

    def grab(self, man: Figure | None) -> bool:
        if man and self.tool == "place":
            self._picked = man.id
        return bool(man and self.tool == "place")

    def click(self, at: Point, man: Figure | None) -> None:
        session, picked = self._session, self._man
        if self.tool == "work-gate":
            self._work_the_gate_at(at)
        elif picked and self.tool != "overrule":
            session.correct(
                {"place": Reposition, "add": AddFigure, "revive": Revive}[self.tool](picked.id, at)
            )
            self._pick(self.tool)
        elif not man or self.tool == "revive":
            raise Refusal(self.prompt)
        elif self.tool == "take-off":
            session.correct(RemoveFigure(man.id))
        elif self.tool == "condition":
            self.dialog = ConditionsDialog(session, man, partial(self._pick, self.tool))
        elif picked and picked.side != man.side:
            self.dialog = RulingDialog(session, picked, man, partial(self._pick, self.tool))
        else:
            self._picked = man.id

    def draw_marks(self, pen: Pen, pointed: Point | None) -> None:
        if (man := self._man) and man.status != "gone":
            pen.brackets(man.base, theme.GOLD, 3)
        if man and pointed and self.tool != "overrule":
            pen.ghost(Disc(pointed, man.radius))

    def draw(self, gui: Gui, where: Regions) -> None:
        session = self._session
        draw_bar(gui, where.bottom)
        bar = where.bottom.inflate(-24, -18)
        cells = widgets.columns(FRect(bar.topleft, (96 * len(TOOLS), bar.height)), len(TOOLS), 4)
        for cell, (name, tool) in zip(cells, TOOLS.items(), strict=True):
            pick, is_held = partial(self._pick, name), name == self.tool
            widgets.button(gui, name, cell, tool.label, pick, icon=tool.icon, lit=is_held)
        if self.tool == "revive" and (man := self._man):
            who = FRect(cells[-1].right + 12, bar.centery - 20, 340, 40)
            choose = partial(setattr, self, "_picked")
            widgets.stepper(gui, "fallen", who, self._fallen, man.id, choose, f"{man.name} ({man.status})")
        undo, back, done = widgets.columns(FRect(bar.right - 360, bar.top, 360, bar.height), 3)
        why_not = session.host.referee().why_no_undo()
        widgets.button(gui, "undo", undo, "Undo", session.undo_correction, icon="undo", why_not=why_not)
        tip, take_back = (
            "Goes back to before the last roll, which is then made afresh",
            partial(session.correct, TakeBack()),
        )
        widgets.button(
            gui, "take-back", back, "Take back roll", take_back, icon="previous", tip=tip, once=True
        )
        close = partial(setattr, session, "is_refereeing", False)
        widgets.button(gui, "finish", done, "Play on", close, icon="play", lit=True, once=True)
        gui.key("back", partial(self._pick, self.tool) if self._man and self.tool != "revive" else close)
        if self.dialog:
            self.dialog.draw(gui)

    @property
    def _man(self) -> Figure | None:
        """The picked man, unless an undo has made him unfit for the tool."""
        figures = self._session.seat.view.figures
        if self.tool == "revive":
            self._picked = self._picked if self._picked in self._fallen else next(iter(self._fallen), None)
        elif self._picked not in [man.id for man in self._session.seat.view.standing]:
            self._picked = None
        man: Figure | None = None if self._picked is None else figures[self._picked]
        return man

    @property
    def _fallen(self) -> list[int]:
        return [man.id for man in self._session.seat.view.figures if not man.is_in_game]

    def _pick(self, tool: str) -> None:
        self.tool, self._picked, self.dialog = tool, None, None

    def _work_the_gate_at(self, at: Point) -> None:
        table = self._session.seat.view.table
        apart = {
            index: math.dist(nearest_along(gate.line, at), at) for index, gate in table.layout.gates.items()
        }
        if min(apart.values(), default=math.inf) > NEAR_A_GATE:
            raise Refusal("Point at a gate." if apart else "This table has no gate.")
        gate = min(apart, key=apart.__getitem__)
        self._session.correct(SetGate(gate, gate not in table.shut))
