"""The sheet of the man or the group that has the orders."""

from functools import partial

from pygame import FRect

from game.presentation.sheets import Sheet
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Point
from game.ui.art.figures.sprites import portrait
from game.ui.art.tokens import drops
from game.ui.play.input.deployment_input import DeploymentInput
from game.ui.play.input.order_input import OrderInput
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Gui

MOST_ITEMS = 5
"""The rows that fit. Arms come first, and the card of the man under the mouse has the rest."""


def draw_sheet(
    gui: Gui, rect: FRect, rules: RuleSet, user_input: OrderInput | DeploymentInput, figure: int
) -> None:
    man = user_input.view.figures[figure]
    name, sheet = man.name, rules.sheet(user_input.view, figure)
    if isinstance(user_input, OrderInput) and len(user_input.selection) > 1:
        group, group_sheet = user_input.group, user_input.orders.sheet
        if group and group_sheet:
            name, sheet = group.name, group_sheet(user_input.selection)
    gui.box(rect, theme.CARD, theme.LINE)
    face = FRect(rect.left + 5, rect.top + 4, 54, 54)
    gui.hotspot("next", face, user_input.select_next, tip=keys.hinted("The next man", "next"))
    gui.image(portrait(sheet.look, user_input.view.side(man.side).colour, gui.px(face.width)), face.center)
    # The weapons get whatever room his name and role can spare.
    lines = (name, theme.NAME), (sheet.role, theme.SMALL), (sheet.facts, theme.SMALL)
    wanted = max(0.88 * gui.width_of(text, style) for text, style in lines)
    left, width = face.right + 8, min(156, max(wanted, 116 if sheet.actions is None else 150))
    gui.text(name, (left, rect.top + 14), theme.NAME, width=width)
    gui.text(sheet.role, (left, rect.top + 32), theme.SMALL, theme.MUTED, width=width)
    if sheet.actions is None:
        gui.text(sheet.facts, (left, rect.top + 49), theme.SMALL, width=width)
    else:
        _draw_pips(gui, (left, rect.top + 49), sheet, sheet.actions)
    gui.divider(left + width + 4, rect.top + 8, 1, rect.height - 16)
    left += width + 7
    _draw_items(gui, FRect(left, rect.top + 3, rect.right - left - 3, rect.height - 6), user_input, sheet)


def _draw_pips(gui: Gui, at: Point, sheet: Sheet, actions: int) -> None:
    x, y = at
    gui.image(drops(sheet.wounds, sheet.lives, gui.px(18)), at, "midleft")
    gui.hotspot("wounds", FRect(x, y - 8, 54, 18), tip=f"Wounds: {sheet.wounds}. He is out at {sheet.lives}")
    label = gui.text("Actions", (x + 64, y), theme.SMALL, theme.MUTED)
    for action in range(max(2, actions)):
        pip = FRect(label.right + 6 + 16 * action, y - 6, 12, 12)
        gui.box(pip, theme.GOLD if action < actions else theme.LINE, radius=6)


def _draw_items(gui: Gui, rect: FRect, user_input: OrderInput | DeploymentInput, sheet: Sheet) -> None:
    sheet = sheet._replace(items=sheet.items[:MOST_ITEMS])
    pitch = rect.height / max(3, len(sheet.items))
    alone = isinstance(user_input, OrderInput) and len(user_input.selection) == 1
    guns = [index for index, item in enumerate(sheet.items) if alone and item.ranges and not item.trouble]
    for index, item in enumerate(sheet.items):
        row = FRect(rect.left, rect.top + index * pitch, rect.width, pitch)
        colour = theme.DANGER if item.trouble else theme.PARCHMENT
        if isinstance(user_input, OrderInput) and index in guns and len(guns) > 1:
            tip = keys.hinted("He fires his best gun for the shot. Click to insist on this one", "weapon")
            hovered = gui.hotspot(f"item-{index}", row, partial(user_input.insist_on, index), tip=tip)
            if hovered or user_input.weapon == index:
                gui.box(row, theme.CHOSEN if user_input.weapon == index else theme.BUTTON, radius=4)
        gui.icon(item.icon, (row.left + 12, row.centery), min(18, pitch), colour)
        status_colour = theme.DANGER if item.trouble else theme.MUTED
        status = gui.text(item.status, (row.right - 3, row.centery), theme.SMALL, status_colour, "midright")
        room = status.left - row.left - 28
        gui.text(item.name, (row.left + 25, row.centery), theme.TAG, colour, width=room)
    if isinstance(user_input, OrderInput) and guns:
        later = [gun for gun in guns if user_input.weapon is None or gun > user_input.weapon]
        gui.key("weapon", partial(user_input.insist_on, (later or guns[-1:])[0]))
