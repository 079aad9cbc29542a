"""The list of the scenario's problems, which is shown under the table and kept up to date."""

from functools import partial

from pygame import FRect

from game.errors import BadInput
from game.rules.scenario.model import Scenario
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath, Problem
from game.ui.editor.background_jobs import QUERIES, BackgroundJob, CheckResult, check
from game.ui.editor.document import field_names
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import EditorState
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.words import counted

PER_PAGE, ROW_HEIGHT = 3, 26


class ProblemList:
    """Checks the scenario in the background, and lists what is wrong with it."""

    def __init__(self, state: EditorState):
        self._state = state
        self.checking = BackgroundJob[CheckResult](QUERIES)
        self.faulty: list[Shape] = []
        self._page = 0

    @property
    def found(self) -> list[Problem]:
        return self.checking.result.problems if self.checking.result else []

    @property
    def are_current(self) -> bool:
        return self.checking.arguments == (self._state.data,)

    def about(self, section: str) -> list[str]:
        """The problems of one section of the scenario, in words."""
        return [self._worded(where, reason) for where, reason in self.found if where[:1] == (section,)]

    def update(self, *, paused: bool, wait: bool = False) -> None:
        if self.checking.collect(wait=wait) and (result := self.checking.result):
            self._state.options = result.options or self._state.options
            self._state.points, self._state.zones = result.points, result.zones
            if result.scenario:
                self._state.numbers = result.scenario.rulebook.numbers
            places = {where for where, _ in result.problems if where not in ((), ("terrain",), ("sides",))}
            shapes = self._state.document.shapes
            self.faulty = [shape for shape in shapes if any(_related(shape.where, where) for where in places)]
        if not self.are_current:
            self.faulty = []
            if paused:
                self.checking.request(check, self._state.data)

    def scenario(self) -> Scenario:
        """The checked scenario. If it cannot be played, selects the first problem and raises BadInput."""
        while self.checking.busy or not self.are_current:
            self.update(paused=True, wait=True)
        if self.checking.result and self.checking.result.scenario:
            return self.checking.result.scenario
        self._state.reveal(self.found[0][0])
        raise BadInput(f"Mend the problems under the table first. {self._worded(*self.found[0])}")

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.box(rect, theme.CARD, radius=0)
        gui.hotspot("problems", rect)
        room, found = rect.inflate(-24, -12), self.found
        heading = room.left, room.top + 12
        if not self.are_current:
            gui.text("Checking…", heading, theme.NAME, theme.FADED)
        elif found:
            text = f"{counted(len(found), 'problem')}: click one to see it"
            gui.text(text, heading, theme.NAME, theme.DANGER)
        else:
            gui.text("Ready to play", heading, theme.NAME, theme.GOLD)
            text = "No problems. Any that arise as you work will be listed here."
            gui.text(text, (room.left, room.top + 42), theme.BODY, theme.MUTED)
        pages = range((len(found) + PER_PAGE - 1) // PER_PAGE)
        page = self._page = min(self._page, max(pages, default=0))
        if len(pages) > 1:
            pager, turn = FRect(room.right - 140, room.top, 140, 24), partial(setattr, self, "_page")
            widgets.stepper(gui, "problems", pager, pages, page, turn, f"{page + 1} of {len(pages)}")
        for index, (where, reason) in enumerate(found[page * PER_PAGE :][:PER_PAGE]):
            row = FRect(room.left, room.top + 28 + ROW_HEIGHT * index, room.width, ROW_HEIGHT - 2)
            text = self._worded(where, reason)
            tip = text if gui.width_of(text, theme.BODY) > row.width - 16 else ""
            hovered = gui.hotspot(f"problem-{index}", row, partial(self._show, where), tip=tip)
            gui.box(row, theme.HOVER if hovered else theme.BUTTON, radius=4)
            gui.text(text, (row.left + 8, row.centery), width=row.width - 16)

    def _show(self, where: KeyPath) -> None:
        self._state.set_tool(None)
        self._state.reveal(where)

    def _worded(self, where: KeyPath, reason: str) -> str:
        data = self.checking.result.data if self.checking.result else None
        # An entry's own name says more than that of its list.
        steps = [where[:depth] for depth in range(1, len(where) + 1)]
        named = [step for step in steps if not isinstance(data_tree.get(data, step), list) or step == where]
        return f"{', '.join(field_names.name_of(data, step) for step in named[:3]) or 'Scenario'}: {reason}"


def _related(a: KeyPath, b: KeyPath) -> bool:
    return data_tree.within(a, b) or data_tree.within(b, a)
