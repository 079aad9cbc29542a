"""The editor's top bar, whose buttons save, undo, change the view, and play or print the scenario."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.ui.editor.editor_state import EditorState
from game.ui.editor.file_actions import FileActions
from game.ui.editor.tools.sight_probe import SightProbe
from game.ui.editor.tools.tracing import PhotoTracing
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell


def draw_bar(
    app: Shell, gui: Gui, rect: FRect, state: EditorState, files: FileActions, tracing: PhotoTracing
) -> None:
    gui.box(rect, theme.DARK, radius=0)
    gui.hotspot("bar", rect)
    document, left = state.document, rect.left + 10.0
    probing, zoom = isinstance(state.tool, SightProbe), state.camera.zoom_by

    def add(name: str, width: float, label: str, action: Callable[[], object], **style: Any) -> None:
        nonlocal left
        widgets.button(gui, name, FRect(left, rect.top + 8, width, rect.height - 16), label, action, **style)
        left += width + 5

    def toggle_snap() -> None:
        state.snapping = not state.snapping

    def next_unit() -> None:
        state.unit = state.units[(state.units.index(state.unit) + 1) % len(state.units)]

    def toggle_probe() -> None:
        state.set_tool(None if probing else SightProbe(state))

    leave, save = partial(files.leave, app, app.to_editor), partial(files.save, app)
    add("close-editor", 90, "Close", leave, icon="left", tip="Back to the list")
    add("save", 110, "Save", save, icon="save", tip="To your own scenarios", lit=document.is_unsaved)

    left += 26
    why_not = None if document.past else "There is nothing to undo."
    add("undo", 36, "", document.undo, icon="undo", tip="Undo", why_not=why_not)
    why_not = None if document.future else "There is nothing to redo."
    add("redo", 36, "", document.redo, icon="redo", tip="Redo", why_not=why_not)

    left += 12
    tip = "Snap to round measurements. Hold Alt to do the opposite"
    add("snap", 90, "Snap", toggle_snap, icon="grid", tip=tip, lit=state.snapping)
    tip = "The unit in which lengths are shown and typed"
    add("unit", 76, state.unit.name, next_unit, icon="ruler", tip=tip)
    add("eye", 110, "Sight", toggle_probe, icon="eye", tip="What a man would see", lit=probing)
    tip = "Trace a photo or plan of your table"
    add("photo", 98, "Photo", tracing.ask, icon="photo", tip=tip, lit=bool(tracing.photo))

    left += 12
    why_not = None if state.camera.zoom > 1 else "The whole table is in view."
    add("zoom-out", 36, "", partial(zoom, 1 / 1.4), icon="minus", tip="Zoom out", why_not=why_not)
    tip = "Zoom in. Drag with the right button to slide the table"
    add("zoom-in", 36, "", partial(zoom, 1.4), icon="plus", tip=tip)
    if document.is_unsaved or document.path:
        status = "Not saved" if document.is_unsaved else "Saved"
        gui.text(status, (left + 14, rect.centery), theme.BODY, theme.MUTED)

    left = rect.right - 353
    busy = "The game pack is being made." if files.printing.busy else None
    label, tip = "Wait…" if busy else "Print", "A PDF game pack for the real table"
    add("print-it", 104, label, files.make_pack, icon="rules", tip=tip, why_not=busy)
    tip = "Let bots play it many times"
    add("playtest-it", 120, "Playtest", partial(files.playtest, app), icon="bot", tip=tip, why_not=busy)
    tip = "Play it now, and then come back here"
    add("play-it", 110, "Play", partial(files.play, app), icon="play", tip=tip, why_not=busy, lit=True)
