"""Picks a scenario and its options, and shows the figures settle while bots play it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.playtest import explanations
from game.playtest.background_jobs import Playtest
from game.playtest.balance.trial import USUAL_BOT
from game.playtest.balance.version import Version
from game.playtest.batch import Batch
from game.playtest.game_warnings import GameWarning, warnings_of
from game.playtest.report import report_of
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue, value_text
from game.rules.values.fields import LONGEST_NAME
from game.rulesets.bots import BOTS, sample
from game.storage import catalogue, scenario_writer
from game.storage.files import delete
from game.ui.preview.findings import draw_findings
from game.ui.preview.game_fetcher import GameFetcher
from game.ui.preview.maps import Maps
from game.ui.preview.print_button import PAPERS, PrintButton
from game.ui.preview.scenario_picker import ScenarioPicker
from game.ui.shared.handicaps import draw_handicaps, own_options
from game.ui.shared.page import draw_page
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Applied, Apply, Screen, Shell

V = TypeVar("V", bound=OptionValue)

GAMES = (200, 500, 1000, 50)
MENDED = ", mended"
SEED = 1
"""The seed that `simulate` uses by default, so that the two agree."""


class PreviewScreen(Screen):
    """The options of a playtest, its maps and its findings; or, until one is chosen, the scenarios."""

    def __init__(self, version: Version | None, back: Callable[[], None] | None, apply: Apply | None = None):
        """`apply` takes a change of the balancer's. Without it, a change is saved as a new scenario."""
        self._back, self._picker = back, None if version else ScenarioPicker()
        self._apply_to_source = apply or _save_as_new
        self._maps, self.print_button = Maps(), PrintButton()
        self._bot, self._games = USUAL_BOT, GAMES[0]
        self._shows_forces = False
        self._fetcher = GameFetcher(self.close)
        self.playtest: Playtest | None = None
        self.report: dict[str, Any] | None = None
        self._warnings: list[GameWarning] = []
        self._findings: list[str] | None = None
        """The causes and warnings that the balancer found with these settings, if it has been run."""
        if version:
            self._choose(version.scenario.title, version)

    def update(self, app: Shell, seconds: float) -> None:
        self.print_button.poll()
        if playtest := self.playtest:
            playtest.poll()
            if playtest.totals.games > (self.report["games"] if self.report else 0):
                self.report = report_of(self._name, playtest.batch, playtest.totals)
                self._warnings = warnings_of(playtest.batch, playtest.totals)
        # Going to the replay would stop the making of the pack, so it waits for that.
        if not self.print_button.busy:
            self._fetcher.poll(app)

    def close(self) -> None:
        self._stop_games()
        self.print_button.stop()

    def draw(self, app: Shell, gui: Gui) -> None:
        playtest = self.playtest
        room = draw_page(app, gui, "Preview" if playtest else "Preview a scenario", self._back)
        if not playtest:
            assert self._picker
            self._picker.draw(gui, room, self._open)
            return
        title = playtest.batch.scenario.title
        gui.text(title, (room.left + 324, 48), theme.Style("title", 26), width=500)
        tip, busy = "Find out why it is uneven, and what to change.", self.print_button.busy
        why_not, balance = "The game pack is being made." if busy else None, partial(self._balance, app)
        button = FRect(room.right - 350, 26, 150, 40)
        widgets.button(
            gui, "balance", button, "Balance", balance, icon="bot", tip=tip, why_not=why_not, lit=True
        )
        if self._picker:
            another = FRect(room.right - 560, 26, 200, 40)
            widgets.button(gui, "another", another, "Another scenario", self._pick_another, icon="load")
        self._draw_choices(gui, FRect(room.left, room.top, 300, room.height), playtest)
        middle = FRect(room.left + 324, room.top, 644, room.height - 176)
        self._maps.draw(gui, middle, playtest.totals)
        self._draw_remarks(gui, FRect(middle.left, middle.bottom + 6, middle.width, 184), playtest)
        right = FRect(middle.right + 24, room.top, room.right - middle.right - 24, 36)
        self._draw_progress(gui, right, playtest)
        if self.report:
            findings = FRect(right.left, right.bottom + 8, right.width, room.height - 44)
            draw_findings(
                gui, findings, self.report, self._sides, partial(self._fetcher.fetch, playtest.batch)
            )
        if self._shows_forces:
            scenario, close = playtest.batch.scenario, partial(setattr, self, "_shows_forces", False)
            draw_handicaps(gui, scenario, self._settings, partial(self._set, scenario), close)

    def _draw_choices(self, gui: Gui, column: FRect, playtest: Playtest) -> None:
        pitch = min(38, (column.height - 184) / (len(self._options) + 4))
        row = FRect(column.left, column.top + 32, column.width, pitch - 5)
        gui.text("Options", (column.left, column.top + 12), theme.HEADING, theme.GOLD)
        for option in self._options:
            choose = partial(self._set, playtest.batch.scenario, option.key)
            name = f"option-{option.key}"
            _choice(gui, name, row, option.label, option.values, option.value, choose, option.about)
            row.move_ip(0, pitch)
        widgets.button(
            gui, "forces", row, "Points and handicaps", partial(setattr, self, "_shows_forces", True)
        )
        row.move_ip(0, pitch)
        gui.text("Playtest", (column.left, row.top + 18), theme.HEADING, theme.GOLD)
        row.move_ip(0, 38)
        set_bot = partial(self._set_bot, playtest.batch.scenario)
        _choice(gui, "bot", row, "Bots", list(BOTS), self._bot, set_bot)
        set_games = partial(self._set_games, playtest)
        _choice(gui, "games", row.move(0, pitch), "Games", GAMES, self._games, set_games)
        paper = partial(setattr, self.print_button, "paper")
        _choice(gui, "paper", row.move(0, 2 * pitch), "Paper", PAPERS, self.print_button.paper, paper)
        foot = FRect(column.left, column.bottom - 114, column.width, 114)
        warnings = (f"Warning: {each.text}" for each in self._warnings)
        findings = list(warnings) if self._findings is None else self._findings
        self.print_button.draw(gui, foot, playtest.batch, self.report, findings)

    def _draw_progress(self, gui: Gui, rect: FRect, playtest: Playtest) -> None:
        played = playtest.totals.games
        if self._fetcher.busy:
            words = self._fetcher.NEWS
        elif playtest.running:
            words = f"Playing: {played} of {playtest.games} games"
        else:
            words = f"Games played: {played}"
        widgets.progress(gui, rect, played / playtest.games, words)

    def _draw_remarks(self, gui: Gui, rect: FRect, playtest: Playtest) -> None:
        if playtest.failure:
            words = f"The playtest has stopped, and gives no verdict: {playtest.failure}"
            gui.paragraph(words, rect, theme.PROSE, theme.DANGER)
        elif self.report:
            top = gui.paragraph(explanations.verdict(self.report), rect, theme.Style("bold", 16)) + 4
            remarks = explanations.where_stuck, explanations.going_first, explanations.hours
            said = *(remark(self.report) for remark in remarks), explanations.NOT_PEOPLE
            below = FRect(rect.left, top, rect.width, rect.bottom - top)
            gui.paragraph(" ".join(filter(None, said)), below, theme.Style("body", 13), theme.MUTED)

    def _open(self, name: str, scenario: Scenario) -> None:
        self._choose(name, Version.of(scenario_writer.read(catalogue.find(name)), scenario, {}))

    def _choose(self, name: str, version: Version, settings: Mapping[str, OptionValue] | None = None) -> None:
        self._name, self._version = name, version
        self._begin(version.scenario, settings or {})

    def _balance(self, app: Shell) -> None:
        self._stop_games()
        shown = self._version

        def keep(findings: list[str]) -> None:
            if self._version is shown and self._bot == USUAL_BOT:
                self._findings = findings

        app.to_balance(Version.of(shown.data, shown.scenario, self._settings), self._apply, keep)

    def _apply(self, version: Version) -> Applied:
        """Applies a change, and previews the changed scenario from then on."""
        applied, before = self._apply_to_source(version), (self._name, self._version, self._settings)

        def undo() -> None:
            applied.undo()
            self._choose(*before)

        self._choose(self._name, version)
        return Applied(applied.news, undo)

    def _set(self, scenario: Scenario, key: str, value: OptionValue) -> None:
        self._begin(scenario, {**self._settings, key: value})

    def _set_bot(self, scenario: Scenario, bot: str) -> None:
        self._bot = bot
        self._begin(scenario, self._settings)

    def _set_games(self, playtest: Playtest, games: int) -> None:
        self._games = games
        playtest.aim_for(games)

    def _begin(self, scenario: Scenario, settings: Mapping[str, OptionValue]) -> None:
        # These may refuse the settings, and so come before anything is changed.
        options, shown = scenario.choices(settings), sample(scenario, settings)
        self._stop_games()
        self._settings, self._options, self._sides = (
            settings,
            own_options(options),
            scenario.sides_in_play(settings),
        )
        self._maps.set_table(shown)
        self._warnings, self._findings = [], None
        bots = {side.id: self._bot for side in self._sides}
        self.playtest, self.report = Playtest(Batch(scenario, shown.options, bots, SEED), self._games), None

    def _pick_another(self) -> None:
        self._stop_games()
        self.playtest = self.report = None

    def _stop_games(self) -> None:
        if self.playtest:
            self.playtest.pause()
        self._fetcher.stop()


def _save_as_new(version: Version) -> Applied:
    title = f"{version.scenario.title.removesuffix(MENDED)[: LONGEST_NAME - len(MENDED)]}{MENDED}"
    saved = scenario_writer.save_new(version.data | {"title": title}, title)

    def undo() -> None:
        # A file that has been edited meanwhile is the user's own.
        if scenario_writer.digest_of(saved.path) == saved.digest:
            delete(saved.path)

    return Applied(f"Saved as a new scenario, “{title}”, in {saved.path}. The original is as it was.", undo)


def _choice(
    gui: Gui,
    name: str,
    row: FRect,
    label: str,
    values: Sequence[V],
    value: V,
    choose: Callable[[V], object],
    tip: str = "",
) -> None:
    cell = FRect(row.right - 156, row.top, 156, row.height)
    gui.hotspot(f"{name}-label", row, tip=f"{label}. {tip}" if tip else "")
    gui.text(label, row.midleft, theme.LABEL, width=row.width - cell.width - 6)
    widgets.stepper(gui, name, cell, values, value, choose, value_text(value).capitalize())
