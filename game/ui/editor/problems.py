"""The list of problems under the table, kept up to date as he works."""

from functools import partial

from pygame import FRect

from game.errors import BadInput
from game.rules.scenario.fields import Problem, Where
from game.rules.scenario.model import Scenario
from game.ui.editor import background_jobs
from game.ui.editor.document import data_tree, field_names
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import Desk
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

LISTED, PITCH = 3, 26


class Problems:
    def __init__(self, desk: Desk):
        self._desk = desk
        self.checking: background_jobs.Job[background_jobs.Verdict] = background_jobs.Job(
            background_jobs.QUERIES
        )
        self.faulty: list[Shape] = []
        self._page = 0

    @property
    def found(self) -> list[Problem]:
        return self.checking.answer.problems if self.checking.answer else []

    @property
    def are_current(self) -> bool:
        return self.checking.question == (self._desk.data,)

    def update(self, *, paused: bool, wait: bool = False) -> None:
        if self.checking.collect(wait=wait) and (verdict := self.checking.answer):
            self._desk.options = verdict.options or self._desk.options
            places = {where for where, _ in verdict.problems if where not in ((), ("terrain",), ("sides",))}
            self.faulty = [
                shape
                for shape in self._desk.document.shapes
                if any(
                    data_tree.within(where, shape.where) or data_tree.within(shape.where, where)
                    for where in places
                )
            ]
        if not self.are_current:
            self.faulty = []
            if paused:
                self.checking.ask(background_jobs.check, self._desk.data)

    def scenario(self) -> Scenario:
        """Waits for the check. Raises BadInput, and shows the first problem, if it cannot be played."""
        while self.checking.busy or not self.are_current:
            self.update(paused=True, wait=True)
        if self.checking.answer and self.checking.answer.scenario:
            return self.checking.answer.scenario
        self._desk.show(self.found[0][0])
        raise BadInput(f"Mend the problems under the table first. {self._worded(*self.found[0])}")

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.box(rect, theme.CARD, radius=0)
        gui.hot("problems", rect)
        room, found = rect.inflate(-24, -12), self.found
        count = (
            f"{len(found)} problem{'s' * (len(found) > 1)}: click one to see it" if found else "Ready to play"
        )
        ink = theme.FADED if not self.are_current else theme.DANGER if found else theme.GOLD
        gui.text(count if self.are_current else "Checking…", (room.left, room.top + 12), theme.NAME, ink)
        if not found and self.are_current:
            text = "No problems. Any that arise as you work will be listed here."
            gui.text(text, (room.left, room.top + 42), theme.BODY, theme.MUTED)
        pages = range((len(found) + LISTED - 1) // LISTED)
        page = self._page = min(self._page, max(pages, default=0))
        if len(pages) > 1:
            pager, turn = FRect(room.right - 140, room.top, 140, 24), partial(setattr, self, "_page")
            widgets.stepper(gui, "problems", pager, pages, page, turn, f"{page + 1} of {len(pages)}")
        for index, (where, reason) in enumerate(found[page * LISTED :][:LISTED]):
            row, text = (
                FRect(room.left, room.top + 28 + PITCH * index, room.width, PITCH - 2),
                self._worded(where, reason),
            )
            tip = text if gui.width_of(text, theme.BODY) > row.width - 16 else ""
            hovered = gui.hot(f"problem-{index}", row, partial(self._show, where), tip=tip)
            gui.box(row, theme.HOVER if hovered else theme.BUTTON, radius=4)
            gui.text(text, (row.left + 8, row.centery), width=row.width - 16)

    def _show(self, where: Where) -> None:
        self._desk.take(None)
        self._desk.show(where)

    def _worded(self, where: Where, reason: str) -> str:
        data = self.checking.answer.data if self.checking.answer else None
        # An entry's own name says more than that of its list.
        steps = [where[:depth] for depth in range(1, len(where) + 1)]
        named = [step for step in steps if not isinstance(data_tree.get(data, step), list) or step == where]
        return f"{', '.join(field_names.name_of(data, step) for step in named[:3]) or 'Scenario'}: {reason}"
