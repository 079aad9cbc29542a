"""The editor's gauge of fairness and length, for which bots play the scenario in another process."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.playtest.balance.runner import Runner
from game.playtest.balance.target import Target
from game.playtest.balance.trial import Plan, Trial
from game.playtest.balance.version import Version
from game.playtest.batch import GameFailed
from game.playtest.report import hours_of, mean_rounds
from game.ui.art.emblems import chart_colour, emblem
from game.ui.editor.background_jobs import CheckResult
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

PAUSE = 1.0
"""Seconds without a change before the bots begin."""
SEED, STEP, MOST_GAMES = 1, 2, 400
WORDS_ONLY = ("title", "briefing")


class Gauge:
    """The games of the scenario as it now stands. Any change that could alter a game starts them again."""

    def __init__(self) -> None:
        self.trial: Trial | None = None
        self._played: dict[str, Any] | None = None
        """The data that the trial plays, less its words."""
        self._runner: Runner | None = None
        self._failure = ""

    def update(self, data: dict[str, Any], checked: CheckResult | None, idle: float) -> None:
        playing = {key: value for key, value in data.items() if key not in WORDS_ONLY}
        if playing != self._played:
            self.trial, self._played, self._failure = None, playing, ""
        if not self.trial and checked and checked.data is data and checked.scenario and idle >= PAUSE:
            self.trial = Trial(Version.of(data, checked.scenario, {}), SEED)
        if self.trial and not self._failure:
            self._runner = self._runner or Runner(self._plan(), jobs=1)
            try:
                self._runner.poll()
            except GameFailed as failure:
                self._failure, self._runner = str(failure), None

    def stop(self) -> None:
        """Ends the other process. The next update carries on from the games that were counted."""
        if self._runner:
            self._runner.stop()
            self._runner = None

    def draw(self, gui: Gui, rect: FRect, balance: Callable[[], None]) -> None:
        depends_on = self.trial, self.trial and self.trial.games, self._failure
        gui.cached("gauge", rect, depends_on, partial(self._draw, gui, rect, balance))

    def _draw(self, gui: Gui, rect: FRect, balance: Callable[[], None]) -> None:
        gui.box(rect, theme.CARD, radius=0)
        gui.hotspot("gauge", rect, tip=self._failure or "Bots play the scenario while you work.")
        room, trial = rect.inflate(-20, -12), self.trial
        tip = "Find out why it is uneven, and what to change"
        button = FRect(room.left, room.bottom - 30, room.width, 30)
        widgets.button(gui, "balance-it", button, "Balance", balance, icon="bot", tip=tip)
        heading, bar = (room.left, room.top + 12), FRect(room.left, room.top + 28, room.width, 18)
        gui.box(bar, theme.DARK, radius=0)
        if self._failure or not (trial and trial.games):
            words = "The bots cannot play it" if self._failure else "Not playtested yet"
            gui.text(words, heading, theme.NAME, theme.FADED)
            return
        totals, left = trial.totals, bar.left
        gui.text(_verdict(trial), heading, theme.NAME, theme.GOLD, width=room.width)
        for side in trial.version.scenario.sides_in_play({}):
            part = FRect(left, bar.top, bar.width * totals.winners[side.id] / totals.games, bar.height)
            gui.box(part, chart_colour(side.colour), radius=0)
            gui.hotspot(
                f"gauge-{side.id}", part, tip=f"{side.name}: {totals.winners[side.id]} of {totals.games}."
            )
            if part.width > bar.height:
                gui.image(emblem(side.colour, gui.px(bar.height - 2)), part.center)
            left = part.right
        hours = hours_of(totals)["mean"]
        length = f"{mean_rounds(totals):.0f} rounds, about {hours:.1f} hours; {totals.games} games"
        gui.text(length, (room.left, bar.bottom + 13), theme.SMALL, theme.MUTED, width=room.width)

    def _plan(self) -> Plan:
        while True:
            trial = self.trial
            yield {trial: min(MOST_GAMES, trial.games + STEP)} if trial else {}


def _verdict(trial: Trial) -> str:
    scenario = trial.version.scenario
    target = Target.of(scenario)
    if target.solo_side:
        return f"The player wins {trial.totals.winners[target.solo_side] / trial.games:.0%}"
    if is_uneven := target.is_missed(trial.totals):
        best, _ = target.best_and_worst(trial.totals)
        return f"Favours {next(side.spoken for side in scenario.sides_in_play({}) if side.id == best)}"
    return "No clear lead" if is_uneven is None else "Even"
