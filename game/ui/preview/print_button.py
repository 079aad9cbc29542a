"""The button that prints the game pack, and the file that it goes to."""

import re
from functools import partial
from typing import Any

from pygame import FRect

from game.errors import BadInput
from game.playtest.background_jobs import ProcessCall
from game.playtest.batch import Batch
from game.playtest.worker_pool import WorkerDied
from game.printing import pack
from game.printing.lettering import unprintable
from game.rules.scenario.model import Scenario
from game.storage import exports
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.text_layout import break_lines

PAPERS = ("a4", "letter")
TIP = "A PDF for the real table, with the games played so far."


class PrintButton:
    """The button, the job that makes the pack in another process, and the line that says how it went."""

    def __init__(self) -> None:
        self.paper = PAPERS[0]
        self.news, self._trouble = "", False
        self._job: ProcessCall[bytes] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job and self._job.running)

    def poll(self) -> None:
        try:
            if self._job:
                self._job.poll()
        except (BadInput, WorkerDied) as error:
            self.news, self._trouble = f"The pack was not made: {error}", True

    def stop(self) -> None:
        if self._job and self.busy:
            self._job.stop()
            self.news = ""

    def draw(
        self, gui: Gui, rect: FRect, batch: Batch, report: dict[str, Any] | None, findings: list[str]
    ) -> None:
        foot = FRect(rect.left, rect.bottom - 50, rect.width, 50)
        label = "Making the pack..." if self.busy else "Print the game pack"
        why_not = "It is being made." if self.busy else None
        make, style = partial(self._print, batch, report, findings), theme.HEADING
        widgets.button(
            gui, "print", foot, label, make, icon="rules", why_not=why_not, tip=TIP, lit=True, style=style
        )
        # A path has no spaces to break at, so a line may also end at a slash or a hyphen.
        pieces = re.findall(r"[^\s/\\-]{1,20}[\s/\\-]*|.", self.news)
        lines = break_lines(pieces, lambda line: gui.width_of("".join(line), theme.SMALL) <= rect.width)
        colour, room = theme.DANGER if self._trouble else theme.GOLD, int((foot.top - rect.top) // 15)
        for row, line in enumerate(reversed(lines[-room:])):
            gui.text("".join(line), (rect.left, foot.top - 12 - 15 * row), theme.SMALL, colour)

    def _print(self, batch: Batch, report: dict[str, Any] | None, findings: list[str]) -> None:
        self.news, self._trouble = "", False
        make = partial(pack, batch.scenario, batch.options, report, self.paper, findings)
        self._job = ProcessCall(make, partial(self._write, batch.scenario))

    def _write(self, scenario: Scenario, pdf: bytes) -> None:
        self.news = f"{unprintable(scenario)} The pack is in {exports.save_pack(scenario.title, pdf)}".strip()
