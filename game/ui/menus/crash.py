"""What the program does when it meets a bug of its own: saves, reports, says where, and stops."""

import platform
import sys
import traceback

from pygame import FRect

from game.errors import BadInput
from game.storage import exports
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell


class Crash(Screen):
    """The screen after a bug. Making it saves the game and writes the report."""

    def __init__(self, bug: Exception, screen: Screen):
        self._lines = [f"Bandolero has met a bug of its own ({type(bug).__name__}) and must stop."]
        try:
            if save := screen.rescue():
                self._lines.append(f"Your game is saved as {save}")
        except Exception as error:
            untouched = "its last autosave is untouched"
            self._lines.append(f"The game could not be saved again ({error}); {untouched}.")
        report = f"{platform.platform()}, Python {platform.python_version()}\n\n"
        report += "".join(traceback.format_exception(bug))
        try:
            path = exports.save_report("bug", report, ".txt")
            self._lines.append(f"A report for the developers is in {path}")
        except BadInput as error:
            self._lines.append(f"No report could be kept: {error}")
        print(*self._lines, sep="\n", file=sys.stderr)

    def draw(self, app: Shell, gui: Gui) -> None:
        gui.surface.set_clip(None)
        gui.surface.fill(theme.LEATHER)
        room = widgets.dialog(gui, "Sorry", 860, 400)
        y = room.top
        for line in self._lines:
            y = gui.paragraph(line, FRect(room.left, y, room.width, 70), theme.PROSE) + 14
        close = FRect(room.centerx - 110, room.bottom - 46, 220, 46)
        widgets.button(gui, "finish", close, "Close", app.quit, icon="close", lit=True)
