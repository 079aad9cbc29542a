"""The scenarios to choose from, under the names of their rules."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import FRect

from game.rules.scenario.model import Scenario
from game.rulesets import RULE_SETS
from game.storage import catalogue
from game.ui.shared import rule_pages
from game.ui.shared.page import Pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

LISTED, PITCH, HEADING = 13, 40, 27


def rules_title(rules: str) -> str:
    """The title of a rule set's page of rules."""
    return rule_pages.read(rules).headings[0].words


class ScenarioList:
    """The column of scenarios on the new game screen, with a note of any files that cannot be played."""

    def __init__(self) -> None:
        self.scenarios: dict[str, Scenario] = {}
        self._pager = Pager[tuple[str, Scenario]]([], LISTED)
        self.refresh()

    def refresh(self) -> None:
        """Adds the scenarios that have been saved since the list was made."""
        loaded, self._broken = catalogue.load_all()
        self.scenarios = dict(sorted((loaded | self.scenarios).items(), key=lambda pair: _place(pair[1])))
        self._pager.items = list(self.scenarios.items())

    def turn_to(self, name: str) -> None:
        """Shows the page that has a scenario."""
        self._pager.turn_to(list(self.scenarios).index(name) // LISTED)

    def draw(self, gui: Gui, column: FRect, chosen: Scenario, choose: Callable[[Scenario], None]) -> None:
        top = column.top
        for title, group in groupby(self._pager.shown, lambda pair: rules_title(pair[1].rules)):
            gui.text(title, (column.left, top + 12), theme.LABEL, theme.GOLD, width=column.width)
            top += HEADING
            for name, scenario in group:
                rect = FRect(column.left, top, column.width, PITCH - 2)
                _draw_row(gui, rect, name, scenario, partial(choose, scenario), lit=scenario is chosen)
                top += PITCH
        self._pager.draw(gui, FRect(column.left, column.bottom - 80, column.width, 32))
        if self._broken:
            note = FRect(column.left, column.bottom - 42, column.width, 42)
            gui.hotspot("broken", note, tip=str(self._broken[0]).splitlines()[0])
            words = f"{len(self._broken)} of your files cannot be played. Point here to see why."
            gui.paragraph(words, note, colour=theme.DANGER)


def _draw_row(
    gui: Gui, rect: FRect, name: str, scenario: Scenario, choose: Callable[[], None], *, lit: bool
) -> None:
    colour = widgets.button_box(gui, f"scenario-{name}", rect, choose, lit=lit)
    left, width = rect.left + 12, rect.width - 20
    gui.text(scenario.title, (left, rect.top + 11.5), theme.NAME, colour, width=width)
    players = _players(scenario)
    about = "Solo" if players == 1 else f"{players} players"
    if _is_first_game(scenario):
        about += "; a good first game"
    if name.startswith("user:"):
        about += f"; your file {name.removeprefix('user:')}"
    gui.text(about, (left, rect.top + 28), theme.SMALL, theme.MUTED, width=width)


def _place(scenario: Scenario) -> tuple[int, bool, bool]:
    return list(RULE_SETS).index(scenario.rules), not _is_first_game(scenario), _players(scenario) == 1


def _players(scenario: Scenario) -> int:
    return sum(side.is_player_side for side in scenario.sides_in_play({}))


def _is_first_game(scenario: Scenario) -> bool:
    return "first game" in scenario.briefing
