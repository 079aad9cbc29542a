"""The briefing and the controls, over a game."""

from collections.abc import Callable

from pygame import FRect

from game.rules.scenario.model import Scenario
from game.rulesets.ruleset import RuleSet
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

MOUSE = (
    ("Point", "Shows what a click would do, with the exact odds, or why it cannot be done."),
    ("Right click", "On a target, opens the rules behind its card. Elsewhere, puts down your tool."),
    ("Wheel, drag", "Zooms and pans. So do the arrow keys and the buttons in the table's corner."),
    ("Marks", "Gold corners: picked. White ring: can act. Eye: in sight. Red sight: has a clear shot."),
    (
        "Shift, log",
        "Shift shows all odds and arithmetic. Point at the log to see where; click to see it again.",
    ),
)
KEYED = {
    ("next",): "The next man.",
    ("auto",): "Does the rest of your deployment or turn for you.",
    ("eye", "ruler"): "Shows what a figure sees; gives a free ruler. Tap, or hold.",
    ("rings", "outline"): "Shows range rings; outlines the terrain as the rules see it.",
    ("skip", "speed"): "Skips a bot's turn; changes the speed.",
    ("undo", "redo"): "Undoes and redoes, back to the last roll.",
}


def draw_help(gui: Gui, scenario: Scenario, rules: RuleSet, close: Callable[[], None]) -> None:
    keyed = ((", ".join(keys.cap(one) or "no key" for one in ids), does) for ids, does in KEYED.items())
    rows = *rules.legend, *MOUSE, *keyed
    open_rules = gui.action("rules")
    room = widgets.dialog(gui, scenario.title, 860, 286 + 27 * len(rows))
    y = gui.paragraph(scenario.briefing, FRect(room.left, room.top, room.width, 106), theme.PROSE) + 12
    gui.divider(room.left, y, room.width)
    for row, (control, effect) in enumerate(rows):
        gui.text(control, (room.left, y + 24 + 27 * row), theme.LABEL, theme.GOLD, width=104)
        gui.text(effect, (room.left + 110, y + 24 + 27 * row), width=room.width - 110)
    book, back = widgets.columns(FRect(room.centerx - 244, room.bottom - 44, 488, 44), 2)
    if open_rules:
        widgets.button(gui, "rules", book, "Rules", open_rules, icon="rules")
    widgets.button(gui, "back", back, "Back to the game", close, icon="play", lit=True)
    gui.key("help", close)
