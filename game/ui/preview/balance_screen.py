"""The Balance screen, which says why a scenario is uneven, and offers the changes that mend it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.playtest.balance import findings
from game.playtest.balance.balancing import Balancing
from game.playtest.balance.locks import Locks
from game.playtest.balance.runner import Runner
from game.playtest.balance.target import USUAL_WIN_RATE, Target
from game.playtest.balance.version import Version
from game.playtest.batch import GameFailed, cores
from game.rules.scenario.variations import KINDS
from game.ui.preview.finding_list import Finding, FindingList
from game.ui.preview.game_fetcher import GameFetcher
from game.ui.preview.versions import Versions
from game.ui.shared.page import draw_page
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Applied, Apply, Screen, Shell
from game.words import capital

SEED = 1
"""The seed that `balance` uses by default, so that the two agree."""
COLUMN = 420
WIN_RATES = range(10, 91, 5)


class BalanceScreen(Screen):
    """A run of the balancer, its findings so far, and the versions that it offers."""

    def __init__(self, version: Version, apply: Apply, keep: Callable[[list[str]], None]):
        """`keep` is given the causes and warnings as the screen closes."""
        self._version, self._apply, self._keep = version, apply, keep
        self._locked, self._win_rate = set[str](), round(100 * USUAL_WIN_RATE)
        self._versions, self._fetcher = Versions(self._toggle), GameFetcher()
        self._findings = FindingList(lambda warning: self._fetcher.fetch(warning.batch, warning.game))
        self._applied: tuple[Version, Applied] | None = None
        self._shows_locks = False
        self._begin()

    def update(self, app: Shell, seconds: float) -> None:
        self._fetcher.poll(app)
        try:
            self.runner.poll()
        except GameFailed as failure:
            self._failure = f"The run has stopped: {failure}"

    def close(self) -> None:
        self.runner.stop()
        self._fetcher.stop()
        if self.run.original.games:
            self._keep(findings.for_the_pack(self.run))

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Balance", app.come_back)
        gui.text(
            self._version.scenario.title, (room.left + COLUMN + 24, 48), theme.Style("title", 26), width=720
        )
        self._draw_controls(gui, FRect(room.left, room.top, COLUMN, 80))
        right = FRect(room.left + COLUMN + 24, room.top, room.width - COLUMN - 24, room.height - 72)
        why_not = "Wait for the run to end, or cancel it." if self.runner.running else None
        self._versions.draw(gui, right, self.run, self._applied and self._applied[0], why_not)
        foot = FRect(right.left, right.bottom + 8, right.width, 64)
        if self._failure:
            gui.paragraph(self._failure, foot, theme.BODY, theme.DANGER)
        elif self._applied:
            gui.paragraph(self._applied[1].news, foot, theme.BODY, theme.GOLD)
        elif self.run.original.games and not self.runner.running:
            gui.paragraph(" ".join(findings.outcome(self.run)), foot)
        if self.run.original.games:
            self._draw_findings(gui, FRect(room.left, room.top + 92, COLUMN, room.height - 92))
        if self._shows_locks:
            self._draw_locks(gui)

    def _draw_controls(self, gui: Gui, rect: FRect) -> None:
        run, running = self.run, self.runner.running
        words = f"{run.stage}: {run.games} games" if running else f"Games played: {run.games}"
        bar = FRect(rect.left, rect.top, rect.width - 108, 36)
        words = self._fetcher.NEWS if self._fetcher.busy else words
        widgets.progress(gui, bar, run.games / run.most_games if running else 1, words)
        why_not, tip = None if running else "The run has ended.", "Stop, and keep the best so far."
        cancel = FRect(rect.right - 100, rect.top, 100, 36)
        widgets.button(gui, "cancel-run", cancel, "Cancel", self.runner.stop, why_not=why_not, tip=tip)
        locks, rate = widgets.columns(FRect(rect.left, rect.bottom - 36, rect.width, 36), 2)
        label = f"Leave alone: {len(self._locked) or 'nothing'}"
        widgets.button(gui, "locks", locks, label, partial(setattr, self, "_shows_locks", True))
        if run.target.solo_side:
            tip, words = "How often you want to win.", f"Win {self._win_rate}%"
            widgets.stepper(gui, "win-rate", rate, WIN_RATES, self._win_rate, self._set_win_rate, words, tip)

    def _draw_findings(self, gui: Gui, room: FRect) -> None:
        run = self.run
        headline = Finding(findings.headline(run, self.runner.running), theme.Style("bold", 16))
        self._findings.draw(
            gui, room, [headline, *map(Finding, findings.explanation(run))], findings.warnings(run)
        )

    def _draw_locks(self, gui: Gui) -> None:
        labels = {kind: capital(kind.replace("-", " ")) for kind in KINDS}
        labels |= {side.id: side.name for side in self.run.start.sides}
        room = widgets.dialog(gui, "Leave alone", 760, 214 + 46 * ((len(labels) + 2) // 3))
        about = "No change will touch what is lit. A side stands for its men, their arms and its zone."
        gui.text(about, (room.left, room.top + 8), theme.BODY, theme.MUTED)
        cells = widgets.columns(FRect(room.left, room.top + 36, room.width, 38), 3)
        for index, (word, label) in enumerate(labels.items()):
            toggle = partial(self._locked.symmetric_difference_update, [word])
            cell = cells[index % 3].move(0, 46 * (index // 3))
            widgets.button(gui, f"lock-{word}", cell, label, toggle, lit=word in self._locked)
        done = FRect(room.centerx - 110, room.bottom - 44, 220, 44)
        widgets.button(gui, "finish", done, "OK", self._close_locks, lit=True)
        gui.key("back", self._close_locks)

    def _begin(self) -> None:
        scenario, self._locked_in_run, self._failure = self._version.scenario, set(self._locked), ""
        target = Target.of(scenario, self._win_rate / 100)
        self.run = Balancing(self._version, target, Locks(scenario, self._locked), SEED)
        # One core is left to the window.
        self.runner: Runner = Runner(self.run.plan(), max(1, cores() - 1))

    def _begin_again(self) -> None:
        if self._applied:
            self._toggle(self._applied[0])
        self.runner.stop()
        self._begin()

    def _close_locks(self) -> None:
        self._shows_locks = False
        if self._locked != self._locked_in_run:
            self._begin_again()

    def _set_win_rate(self, percent: int) -> None:
        self._win_rate = percent
        self._begin_again()

    def _toggle(self, version: Version) -> None:
        """Applies a version in place of any other, or takes it back if it is the one applied."""
        was = self._applied
        if was:
            was[1].undo()
            self._applied = None
        if not was or was[0] is not version:
            self._applied = version, self._apply(version)
