"""The list from which a scenario is picked."""

import textwrap
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.scenario.model import Scenario
from game.storage import catalogue
from game.ui.shared.page import Pager
from game.ui.shared.scenario_list import rules_title
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

ACROSS, DOWN, PITCH = 4, 5, 118


class ScenarioPicker:
    """A grid of cards, one for each scenario."""

    def __init__(self) -> None:
        scenarios, self._broken = catalogue.load_all()
        self._pager = Pager(list(scenarios.items()), ACROSS * DOWN)

    def draw(self, gui: Gui, room: FRect, choose: Callable[[str, Scenario], None]) -> None:
        prompt = "Pick a scenario. Bots will play it many times, "
        prompt += "to show whether it is fair and how long it runs."
        gui.text(prompt, (room.left, room.top + 12), theme.PROMPT)
        columns = widgets.columns(FRect(room.left, room.top + 44, room.width, PITCH - 10), ACROSS, 10)
        for index, (name, scenario) in enumerate(self._pager.shown):
            card = columns[index % ACROSS].move(0, PITCH * (index // ACROSS))
            hovered = gui.hotspot(f"scenario-{name}", card, partial(choose, name, scenario))
            gui.box(card, theme.HOVER if hovered else theme.BUTTON, theme.GOLD if hovered else theme.LINE)
            text = card.inflate(-28, -16)
            gui.text(scenario.title, (text.left, text.top + 12), theme.NAME, width=text.width)
            rules = rules_title(scenario.rules)
            gui.text(rules, (text.left, text.top + 31), theme.SMALL, theme.GOLD, width=text.width)
            briefing = textwrap.shorten(scenario.briefing, 140, placeholder="...")
            gui.paragraph(briefing, FRect(text.left, text.top + 42, text.width, 48), theme.SMALL, theme.MUTED)
        pager = FRect(room.right - 244, room.bottom - 36, 244, 32)
        self._pager.draw(gui, pager)
        if self._broken:
            note = f"{len(self._broken)} of your files cannot be played. Point here to see why."
            place = gui.text(note, (room.left, pager.centery), colour=theme.DANGER)
            gui.hotspot("broken", place, tip=str(self._broken[0]).splitlines()[0])
