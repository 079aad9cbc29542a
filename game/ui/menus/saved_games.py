"""The list of saves."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.errors import BadInput
from game.presentation.log import verdict
from game.rulesets import rule_set
from game.storage import save_file, saves
from game.storage.files import delete, saves_folder, saves_newest_first
from game.ui.shared.page import Snapshot, draw_page, draw_pager
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell

ACROSS, DOWN = 2, 4


class SavedGames(Screen):
    opens_dropped_files = True

    def __init__(self) -> None:
        self._paths = saves_newest_first()
        self._page = 0
        self._read: dict[Path, tuple[save_file.Summary, Snapshot] | BadInput] = {}
        self._doomed: Path | None = None
        """The save that he is being asked whether to delete."""

    def update(self, app: Shell, seconds: float) -> None:
        """Reads one file a frame, so that a long list never holds the window up."""
        if path := next((path for path in self._shown() if path not in self._read), None):
            try:
                summary = save_file.summarise(path)
                self._read[path] = summary, Snapshot(rule_set(summary.rules), summary.state)
            except BadInput as error:
                self._read[path] = error

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Saved games")
        if not self._paths:
            gui.text(
                "Nothing yet. A game saves itself as you play.", room.center, theme.PROMPT, anchor="center"
            )
        for index, path in enumerate(self._shown()):
            row, column = divmod(index, ACROSS)
            self._draw_save(
                app,
                gui,
                widgets.columns(FRect(room.left, room.top + 158 * row, room.width, 146), ACROSS, 12)[column],
                path,
            )
        where = f"Saves are in {saves_folder()}. To open one from a friend, drop its file on this window."
        gui.text(where, (room.left, room.bottom - 16), theme.BODY, theme.MUTED, width=room.width - 250)
        pager = FRect(room.right - 230, room.bottom - 34, 230, 34)
        draw_pager(gui, pager, self._page, self._pages, partial(setattr, self, "_page"))
        if self._doomed:
            self._draw_question(gui, self._doomed)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._paths) // (ACROSS * DOWN)))

    def _shown(self) -> list[Path]:
        return self._paths[self._page * ACROSS * DOWN :][: ACROSS * DOWN]

    def _draw_save(self, app: Shell, gui: Gui, rect: FRect, path: Path) -> None:
        gui.box(rect, theme.CARD, theme.LINE)
        read = self._read.get(path)
        bin_ = FRect(rect.right - 112, rect.bottom - 50, 100, 40)
        widgets.button(
            gui, f"delete-{path.name}", bin_, "Delete", partial(setattr, self, "_doomed", path), icon="remove"
        )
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
            gui.text(
                verdict(state) if state.outcome else stands,
                (left, rect.top + 47),
                theme.LABEL,
                theme.GOLD,
                width=width,
            )
            gui.text(
                f"{saved.astimezone():%d %B %Y, %H:%M}; {kind}",
                (left, rect.top + 65),
                theme.SMALL,
                width=width,
            )
            gui.text(path.name, (left, rect.top + 81), theme.SMALL, theme.MUTED, width=width)
            resume, watch = widgets.columns(FRect(left, bin_.top, bin_.left - 8 - left, 40), 2)
            label = "See the result" if state.outcome else "Play on"
            widgets.button(gui, f"resume-{path.name}", resume, label, partial(app.to_save, path), icon="play")
            widgets.button(
                gui,
                f"watch-{path.name}",
                watch,
                "Watch the replay",
                partial(app.to_save, path, watch=True),
                icon="eye",
            )

    def _draw_question(self, gui: Gui, path: Path) -> None:
        room = widgets.dialog(gui, "Delete this save?", 640, 226)
        gui.text(path.name, (room.centerx, room.top + 10), theme.PROSE, anchor="center", width=room.width)
        gui.text(
            "It cannot be brought back.", (room.centerx, room.top + 36), colour=theme.MUTED, anchor="center"
        )
        yes, no = widgets.columns(FRect(room.left, room.bottom - 46, room.width, 46), 2)
        widgets.button(gui, "delete", yes, "Delete it", partial(self._delete, path), icon="remove")
        widgets.button(
            gui, "back", no, "Keep it", partial(setattr, self, "_doomed", None), icon="save", lit=True
        )

    def _delete(self, path: Path) -> None:
        self._doomed = None
        delete(path)
        self._paths.remove(path)
        self._page = min(self._page, self._pages - 1)
