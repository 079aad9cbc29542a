"""The bar along the top."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.editor.editor_state import Desk
from game.ui.editor.file_actions import Filing
from game.ui.editor.tools.sight_probe import Probing
from game.ui.editor.tools.tracing import Tracing
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Shell


def draw_bar(app: Shell, gui: Gui, rect: FRect, desk: Desk, filing: Filing, tracing: Tracing) -> None:
    gui.box(rect, theme.DARK, radius=0)
    gui.hot("bar", rect)
    document, left = desk.document, rect.left + 10.0

    def add(
        name: str,
        width: float,
        label: str,
        icon: str,
        action: Callable[[], object],
        tip: str,
        why_not: str | None = None,
        lit: bool = False,
    ) -> None:
        nonlocal left
        place, left = FRect(left, rect.top + 8, width, rect.height - 16), left + width + 5
        widgets.button(gui, name, place, label, action, icon=icon, tip=tip, why_not=why_not, lit=lit)

    def snap() -> None:
        desk.snapping = not desk.snapping

    def next_unit() -> None:
        desk.unit = desk.units[(desk.units.index(desk.unit) + 1) % len(desk.units)]

    probing = isinstance(desk.tool, Probing)
    add(
        "close-editor",
        90,
        "Close",
        "left",
        partial(filing.leave, app, app.to_editor),
        "Back to the list",
    )
    add(
        "save",
        110,
        "Save",
        "save",
        partial(filing.save, app),
        "To your own scenarios",
        lit=document.is_unsaved,
    )
    left += 26
    add("undo", 36, "", "undo", document.undo, "Undo", None if document.past else "There is nothing to undo.")
    add(
        "redo",
        36,
        "",
        "redo",
        document.redo,
        "Redo",
        None if document.future else "There is nothing to redo.",
    )
    left += 12
    add(
        "snap",
        90,
        "Snap",
        "grid",
        snap,
        "Snap to round measurements. Hold Alt to do the opposite",
        lit=desk.snapping,
    )
    add("unit", 76, desk.unit.name, "ruler", next_unit, "The unit in which lengths are shown and typed")
    add(
        "eye",
        110,
        "Sight",
        "eye",
        lambda: desk.take(None if probing else Probing(desk)),
        "What a man would see",
        lit=probing,
    )
    add(
        "photo",
        98,
        "Photo",
        "photo",
        tracing.ask,
        "Trace a photo or plan of your table",
        lit=bool(tracing.photo),
    )
    left += 12
    add(
        "zoom-out",
        36,
        "",
        "minus",
        partial(desk.camera.zoom_by, 1 / 1.4),
        "Zoom out",
        None if desk.camera.zoom > 1 else "The whole table is in view.",
    )
    add(
        "zoom-in",
        36,
        "",
        "plus",
        partial(desk.camera.zoom_by, 1.4),
        "Zoom in. Drag with the right button to slide the table",
    )
    state = "Not saved" if document.is_unsaved else "Saved" if document.path else ""
    gui.text(state, (left + 14, rect.centery), theme.BODY, theme.MUTED)
    left = rect.right - 353
    busy = "The game pack is being made." if filing.printing.busy else None
    add(
        "print-it",
        104,
        "Wait…" if busy else "Print",
        "rules",
        filing.make_pack,
        "A PDF game pack for the real table",
        busy,
    )
    add(
        "playtest-it",
        120,
        "Playtest",
        "bot",
        partial(filing.playtest, app),
        "Let bots play it many times",
        busy,
    )
    add(
        "play-it",
        110,
        "Play",
        "play",
        partial(filing.play, app),
        "Play it now. Unsaved work is kept as a draft",
        busy,
        lit=True,
    )
