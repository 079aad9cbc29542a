"""The sheet of the man or the group that has the orders."""

from functools import partial

from pygame import FRect

from game.presentation.sheets import Sheet
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Point
from game.ui.art.figures.sprites import portrait
from game.ui.play.input.deployment_input import Placer
from game.ui.play.input.order_input import Commander
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Gui


def draw_sheet(gui: Gui, rect: FRect, rules: RuleSet, hands: Commander | Placer, figure: int) -> None:
    man = hands.view.figures[figure]
    name, sheet = man.name, rules.sheet(hands.view, figure)
    if isinstance(hands, Commander) and len(hands.selection) > 1 and hands.group and hands.orders.sheet:
        name, sheet = hands.group.name, hands.orders.sheet(hands.selection)
    gui.box(rect, theme.CARD, theme.LINE)
    face = FRect(rect.left + 5, rect.top + 4, 54, 54)
    gui.hot("next", face, hands.select_next, tip=keys.hinted("The next man", "next"))
    gui.image(portrait(sheet.look, hands.view.side(man.side).colour, gui.px(face.width)), face.center)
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
    gui.rule(left + width + 4, rect.top + 8, 1, rect.height - 16)
    left += width + 7
    _draw_items(gui, FRect(left, rect.top + 3, rect.right - left - 3, rect.height - 6), hands, sheet)


def _draw_pips(gui: Gui, at: Point, sheet: Sheet, actions: int) -> None:
    x, y = at
    for life in range(sheet.lives):
        gui.icon("wound", (x + 6 + 13 * life, y), 14, theme.BLOOD if life < sheet.wounds else theme.LINE)
    gui.hot("wounds", FRect(x, y - 8, 54, 18), tip=f"Wounds: {sheet.wounds}. He is out at {sheet.lives}")
    label = gui.text("Actions", (x + 64, y), theme.SMALL, theme.MUTED)
    for action in range(max(2, actions)):
        pip = FRect(label.right + 6 + 16 * action, y - 6, 12, 12)
        gui.box(pip, theme.GOLD if action < actions else theme.LINE, radius=6)


def _draw_items(gui: Gui, rect: FRect, hands: Commander | Placer, sheet: Sheet) -> None:
    pitch = rect.height / max(3, len(sheet.items))
    alone = isinstance(hands, Commander) and len(hands.selection) == 1
    guns = [index for index, item in enumerate(sheet.items) if alone and item.ranges and not item.trouble]
    for index, item in enumerate(sheet.items):
        row = FRect(rect.left, rect.top + index * pitch, rect.width, pitch)
        ink = theme.DANGER if item.trouble else theme.PARCHMENT
        if isinstance(hands, Commander) and index in guns and len(guns) > 1:
            tip = keys.hinted("He fires his best gun for the shot. Click to insist on this one", "weapon")
            if (
                gui.hot(f"item-{index}", row, partial(hands.insist_on, index), tip=tip)
                or hands.weapon == index
            ):
                gui.box(row, theme.CHOSEN if hands.weapon == index else theme.BUTTON, radius=4)
        gui.icon(item.icon, (row.left + 12, row.centery), min(18, pitch), ink)
        status = gui.text(
            item.status,
            (row.right - 3, row.centery),
            theme.SMALL,
            ink if item.trouble else theme.MUTED,
            "midright",
        )
        gui.text(item.name, (row.left + 25, row.centery), theme.TAG, ink, width=status.left - row.left - 28)
    if isinstance(hands, Commander) and guns:
        later = [gun for gun in guns if hands.weapon is None or gun > hands.weapon]
        gui.key("weapon", partial(hands.insist_on, (later or guns[-1:])[0]))
