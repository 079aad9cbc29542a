"""The list of saves."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.errors import BadInput
from game.presentation.log import verdict
from game.rulesets import rule_set
from game.storage import save_file, saves
from game.storage.files import delete, keys_file_of, saves_folder, saves_newest_first
from game.ui.shared.page import Pager, Snapshot, draw_page
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell

ACROSS, DOWN = 2, 4


class SavedGames(Screen):
    """The screen on which a save is resumed, watched or deleted."""

    opens_dropped_files = True

    def __init__(self, *, is_to_host: bool = False) -> None:
        self._is_to_host = is_to_host
        self._paths = saves_newest_first()
        self._pager = Pager(self._paths, ACROSS * DOWN)
        self._read: dict[Path, tuple[save_file.SaveSummary, Snapshot] | BadInput] = {}
        self._to_delete: Path | None = None
        """The save that the player is being asked whether to delete."""

    def update(self, app: Shell, seconds: float) -> None:
        """Reads one file a frame, so that a long list never holds the window up."""
        if path := next((path for path in self._pager.shown if path not in self._read), None):
            try:
                summary = save_file.summarise(path)
                self._read[path] = summary, Snapshot(rule_set(summary.rules), summary.state)
            except BadInput as error:
                self._read[path] = error

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Host a save" if self._is_to_host else "Saved games")
        if not self._paths:
            words = "Nothing yet. A game saves itself as you play."
            gui.text(words, room.center, theme.PROMPT, anchor="center")
        for index, path in enumerate(self._pager.shown):
            row, column = divmod(index, ACROSS)
            cells = widgets.columns(FRect(room.left, room.top + 158 * row, room.width, 146), ACROSS, 12)
            self._draw_save(app, gui, cells[column], path)
        where = f"Saves are in {saves_folder()}. To open one from a friend, drop its file on this window."
        gui.text(where, (room.left, room.bottom - 16), theme.BODY, theme.MUTED, width=room.width - 250)
        self._pager.draw(gui, FRect(room.right - 230, room.bottom - 34, 230, 34))
        if self._to_delete:
            self._draw_question(gui, self._to_delete)

    def _draw_save(self, app: Shell, gui: Gui, rect: FRect, path: Path) -> None:
        gui.box(rect, theme.CARD, theme.LINE)
        read = self._read.get(path)
        corner = FRect(rect.right - 112, rect.bottom - 50, 100, 40)
        ask = partial(setattr, self, "_to_delete", path)
        widgets.button(gui, f"delete-{path.name}", corner, "Delete", ask, icon="remove")
        if isinstance(read, BadInput):
            room = FRect(rect.left + 16, rect.top + 16, rect.width - 140, rect.height - 32)
            gui.paragraph(str(read).replace(str(path), path.name), room, theme.PROSE, theme.DANGER)
        elif read:
            (_, title, _, saved, state), snapshot = read
            snapshot.draw(gui, FRect(rect.left + 10, rect.top + 10, 189, 126))
            left, width = rect.left + 214, rect.width - 226
            stands = f"Round {state.round}" if state.round else "Set-up"
            kind = "saved as you played" if saves.is_autosave(path) else "a copy"
            gui.text(title, (left, rect.top + 22), theme.HEADING, width=width)
            status = verdict(state) if state.outcome else stands
            gui.text(status, (left, rect.top + 47), theme.LABEL, theme.GOLD, width=width)
            when = f"{saved.astimezone():%d %B %Y, %H:%M}; {kind}"
            gui.text(when, (left, rect.top + 65), theme.SMALL, width=width)
            gui.text(path.name, (left, rect.top + 81), theme.SMALL, theme.MUTED, width=width)
            resume, watch = widgets.columns(FRect(left, corner.top, corner.left - 8 - left, 40), 2)
            label = "See the result" if state.outcome else "Play on"
            play_on = partial(app.to_save, path)
            if self._is_to_host:
                label, play_on = "Host it", partial(app.to_hosting, path, {})
            widgets.button(gui, f"resume-{path.name}", resume, label, play_on, icon="play")
            replay = partial(app.to_save, path, watch=True)
            widgets.button(gui, f"watch-{path.name}", watch, "Watch the replay", replay, icon="eye")

    def _draw_question(self, gui: Gui, path: Path) -> None:
        room = widgets.dialog(gui, "Delete this save?", 640, 226)
        gui.text(path.name, (room.centerx, room.top + 10), theme.PROSE, anchor="center", width=room.width)
        warning = "It cannot be brought back."
        gui.text(warning, (room.centerx, room.top + 36), colour=theme.MUTED, anchor="center")
        yes, no = widgets.columns(FRect(room.left, room.bottom - 46, room.width, 46), 2)
        widgets.button(gui, "delete", yes, "Delete it", partial(self._delete, path), icon="remove")
        keep = partial(setattr, self, "_to_delete", None)
        widgets.button(gui, "back", no, "Keep it", keep, icon="save", lit=True)

    def _delete(self, path: Path) -> None:
        self._to_delete = None
        delete(path)
        delete(keys_file_of(path))
        self._paths.remove(path)
        self._pager.turn_to(self._pager.page)
