"""The button that prints the game pack, and the file that it goes to."""

import re
from functools import partial
from typing import Any

from pygame import FRect

from game.errors import BadInput
from game.playtest.background_jobs import Errand
from game.playtest.batch import Batch
from game.playtest.worker_pool import Died
from game.printing import pack
from game.storage import packs
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

PAPERS = ("a4", "letter")


class Printer:
    def __init__(self) -> None:
        self.paper = PAPERS[0]
        self.news, self._trouble = "", False
        self._errand: Errand[bytes] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._errand and self._errand.running)

    def poll(self) -> None:
        try:
            if self._errand:
                self._errand.poll()
        except (BadInput, Died) as error:
            self.news, self._trouble = f"The pack was not made: {error}", True

    def stop(self) -> None:
        if self._errand and self.busy:
            self._errand.stop()
            self.news = ""

    def draw(self, gui: Gui, rect: FRect, batch: Batch, report: dict[str, Any] | None) -> None:
        button = FRect(rect.left, rect.bottom - 50, rect.width, 50)
        widgets.button(
            gui,
            "print",
            button,
            "Making the pack..." if self.busy else "Print the game pack",
            partial(self._print, batch, report),
            icon="rules",
            why_not="It is being made." if self.busy else None,
            tip="A PDF for the real table, with the games played so far.",
            lit=True,
            style=theme.HEADING,
        )
        # A path has no spaces to break at, so it is cut wherever a line is full.
        lines = [""]
        for piece in re.findall(r"[^\s/\\-]{1,20}[\s/\\-]*|.", self.news):
            if gui.width_of(lines[-1] + piece, theme.SMALL) > rect.width:
                lines.append("")
            lines[-1] += piece
        ink, room = theme.DANGER if self._trouble else theme.GOLD, int((button.top - rect.top) // 15)
        for row, line in enumerate(reversed(lines[-room:])):
            gui.text(line, (rect.left, button.top - 12 - 15 * row), theme.SMALL, ink)

    def _print(self, batch: Batch, report: dict[str, Any] | None) -> None:
        self.news, self._trouble = "", False
        make = partial(pack, batch.scenario, batch.options, report, self.paper)
        self._errand = Errand(make, partial(self._write, batch.scenario.title))

    def _write(self, title: str, pdf: bytes) -> None:
        self.news = f"The pack is in {packs.keep(title, pdf)}"
