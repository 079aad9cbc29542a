"""The screen on which a scenario or a save is picked from any folder."""

import os
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import platformdirs
import pygame
from pygame import FRect

from game.storage.files import folder_contents, home
from game.ui.shared.page import Pager, draw_page
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell

SUFFIXES = (".yaml", ".yml", ".json")
ACROSS, DOWN, PITCH = 3, 13, 44
PLACES = 230
"""The width of the column of usual folders."""


class OpenFile(Screen):
    """A file browser, with the usual folders beside the contents of the open one."""

    opens_dropped_files = True

    def __init__(self) -> None:
        self._places = _places()
        self._folder = Path.home()
        self._entries: Pager[tuple[Path, bool]] = Pager([], ACROSS * DOWN)
        self._listed = False

    def update(self, app: Shell, seconds: float) -> None:
        if not self._listed:
            self._listed = True
            app.attempt(partial(self._enter, next(iter(self._places.values()), self._folder)))

    def handle(self, app: Shell, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._entries.turn_to(self._entries.page - event.y)

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Open a scenario or a save")
        for row, (name, folder) in enumerate(list(self._places.items())[:DOWN]):
            rect = FRect(room.left, room.top + PITCH * row, PLACES, PITCH - 6)
            enter = partial(self._enter, folder)
            widgets.button(gui, f"place-{name}", rect, name, enter, lit=folder == self._folder)
        bar = FRect(room.left + PLACES + 24, room.top, room.width - PLACES - 24, PITCH - 6)
        up, parent = FRect(bar.topleft, (90, bar.height)), self._folder.parent
        why_not = "This is the top folder." if parent == self._folder else None
        widgets.button(gui, "up", up, "Up", partial(self._enter, parent), icon="left", why_not=why_not)
        gui.text(str(self._folder), (up.right + 14, bar.centery), theme.NAME, width=bar.right - up.right - 14)
        for index, (path, is_folder) in enumerate(self._entries.shown):
            column, row = divmod(index, DOWN)
            rect = widgets.columns(bar.move(0, PITCH * (row + 1) + 8), ACROSS)[column]
            action = partial(self._enter, path) if is_folder else partial(app.to_file, path)
            icon = "load" if is_folder else "save" if path.suffix.lower() == ".json" else "rules"
            widgets.button(gui, f"file-{path.name}", rect, path.name, action, icon=icon, lit=not is_folder)
        if not self._entries.items:
            gui.text("This folder holds no scenario or save.", (bar.left, bar.bottom + 32), theme.PROSE)
        advice = "A scenario ends in .yaml, and a save in .json. You can also drop either on this window."
        gui.text(advice, (bar.left, room.bottom - 16), theme.BODY, theme.MUTED)
        self._entries.draw(gui, FRect(room.right - 230, room.bottom - 34, 230, 34))

    def _enter(self, folder: Path) -> None:
        self._entries, self._folder = Pager(folder_contents(folder, SUFFIXES), ACROSS * DOWN), folder


def _places() -> dict[str, Path]:
    """The folders in which a friend's file is likely to be, and on Windows the drives."""
    usual = {
        "Downloads": platformdirs.user_downloads_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Home": Path.home(),
        "Bandolero's folder": home(),
    }
    drives = {f"{letter}:": Path(f"{letter}:/") for letter in ascii_uppercase if os.name == "nt"}
    return {name: folder for name, folder in (usual | drives).items() if os.path.isdir(folder)}  # noqa: PTH112
