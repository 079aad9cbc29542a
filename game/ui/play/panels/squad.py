"""The list of a player's men or units, with what each has left. A click picks him."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import mode
from typing import Any, NamedTuple

from pygame import FRect, Surface

from game.presentation.orders import Selection
from game.presentation.sheets import Sheet
from game.rules.state import State
from game.rulesets.ruleset import RuleSet
from game.ui.art.figures.outfits import leads
from game.ui.art.figures.sprites import portrait
from game.ui.art.icons import icon
from game.ui.art.tokens import crown, drops, dynamite, tick
from game.ui.play.input.order_input import OrderInput
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import plural

ROW, LEAST_ROW, FACE = 46, 34, 32
ICON, LINE = 14, 16


class SquadRow(NamedTuple):
    """One man, one unit, or all the men of one kind."""

    name: str
    figures: Selection
    sheets: tuple[Sheet, ...]


def squad_rows(rules: RuleSet, view: State[Any], side: str, most: int) -> list[SquadRow]:
    """At most so many rows: a side's units if it has any, or else its men.

    If the side began with too many men, all but its leaders go by kind, and the list keeps that form.
    """
    men = view.men(side)
    sheets = {man.id: rules.sheet(view, man.id) for man in men}

    def row(name: str, figures: Selection) -> SquadRow:
        return SquadRow(name, figures, tuple(sheets[figure] for figure in figures))

    rows = [row(unit.name, unit.figures) for unit in rules.banners(view) if unit.figures[0] in sheets]
    if not rows:
        all_fit, kinds = len(view.roster.having("side", side)) <= most, defaultdict[str, Selection](tuple)
        for man in men:
            stands_out = all_fit or leads(sheets[man.id].look)
            kinds[man.name if stands_out else man.name.rstrip("0123456789 ")] += (man.id,)
        rows = [
            row(plural(name) if ids[1:] else view.figures[ids[0]].name, ids) for name, ids in kinds.items()
        ]
    if len(rows) > most > 0:
        rows[most - 1 :] = [row("The rest", tuple(man for each in rows[most - 1 :] for man in each.figures))]
    return rows[:most]


def draw_squad(
    gui: Gui, room: FRect, rules: RuleSet, view: State[Any], side: str, order_input: OrderInput | None
) -> None:
    rows = squad_rows(rules, view, side, int(room.height // LEAST_ROW))
    pitch, top = min(ROW, room.height / max(1, len(rows))), room.top
    # Where there is room, a group has a third line, for how many of its men have acted.
    has_room = ROW * len(rows) + LINE * sum(len(row.figures) > 1 for row in rows) <= room.height
    for index, row in enumerate(rows):
        extra = LINE * (has_room and len(row.figures) > 1)
        cell = FRect(room.left, top, room.width, pitch + extra - 3)
        top += pitch + extra
        able = tuple(each for each in row.figures if order_input and each in order_input.orders.figures)
        pick = partial(_pick, order_input, able) if order_input and able else None
        hovered = gui.hotspot(f"squad-{index}", cell, pick) and pick
        is_picked = order_input is not None and not {*row.figures}.isdisjoint(order_input.selection)
        fill = theme.CHOSEN if is_picked else theme.HOVER if hovered else theme.CARD
        gui.box(cell, fill, theme.GOLD if is_picked else theme.LINE)
        size = min(FACE, pitch - 7)
        face = FRect(cell.left + 3, cell.top + (pitch - 3 - size) / 2, size, size)
        _draw_face(gui, face, row, view.side(side).colour)
        line = FRect(face.right + 4, face.centery + 1, cell.right - face.right - 8, ICON)
        left = {man: sheet for man, sheet in zip(row.figures, row.sheets, strict=True) if not sheet.acted}
        shade = theme.PARCHMENT if left else theme.MUTED
        gui.text(row.name, (line.left, line.top - 9), theme.TAG, shade, width=line.width)
        idle = mode(sheet.idle for sheet in left.values()) if left and order_input and view.round else ""
        # One who has acted may still take some orders, such as to escort a load, but is not counted twice.
        fresh = sum(man in left for man in able)
        if extra:
            third_line = FRect(face.left + 2, line.top + LINE, line.right - face.left - 2, ICON)
            _draw_counts(gui, third_line, row, fresh, idle)
        else:
            line.width = _draw_actions(gui, line, row, fresh, idle) - line.left
        _draw_condition(gui, line, row)


def _pick(order_input: OrderInput, able: Selection) -> None:
    order_input.select(able if order_input.orders.groups else able[:1])


def _draw_face(gui: Gui, face: FRect, row: SquadRow, colour: int) -> None:
    gui.image(portrait(row.sheets[0].look, colour, gui.px(face.width)), face.center)
    if len(row.sheets) == 1 and leads(row.sheets[0].look):
        gui.image(crown(gui.px(16)), (face.right - 5, face.top + 4))


def _draw_condition(gui: Gui, line: FRect, row: SquadRow) -> None:
    """Draws a row's strength, wounds and weapons, as far as there is room."""
    x = line.left
    if len(row.sheets) > 1:
        hurt = sum(bool(each.wounds) for each in row.sheets)
        counts = f"{len(row.sheets)} men" + f", {hurt} hurt" * bool(hurt)
        if hurt and gui.width_of(counts, theme.SMALL) > line.width:
            counts = f"{hurt} hurt"
        x = gui.text(counts, (x, line.centery), theme.SMALL, theme.MUTED).right + 3
    for picture in _pictures(gui, row.sheets):
        if x + picture.width / gui.scale < line.right:
            x = gui.image(picture, (x, line.centery), "midleft").right + 2


def _draw_actions(gui: Gui, line: FRect, row: SquadRow, able: int, idle: str) -> float:
    """Draws, from the right, what `able` of a row's men have left to do. Returns where that begins."""
    if all(each.acted for each in row.sheets):
        gui.image(tick(gui.px(ICON)), line.midright, "midright")
        return line.right - ICON - 2
    if not able:
        return gui.text(idle, line.midright, theme.SMALL, theme.MUTED, "midright").left - 2
    if len(row.sheets) > 1:
        _draw_pip(gui, line.right, line.centery)
        return (
            gui.text(str(able), (line.right - 10, line.centery), theme.TAG, theme.GOLD, "midright").left - 2
        )
    actions = 1 if row.sheets[0].actions is None else row.sheets[0].actions
    for action in range(actions):
        _draw_pip(gui, line.right - 10 * action, line.centery)
    return line.right - 10 * actions


def _draw_counts(gui: Gui, line: FRect, row: SquadRow, able: int, idle: str) -> None:
    """Says how many of a group have acted, and how many can or else why the rest cannot."""
    if acted := sum(each.acted for each in row.sheets):
        x = gui.image(tick(gui.px(ICON - 2)), line.midleft, "midleft").right + 2
        gui.text(f"{acted} acted", (x, line.centery), theme.SMALL)
    if able:
        gui.text(f"{able} can act", line.midright, theme.TAG, theme.GOLD, "midright")
    else:
        gui.text(idle, line.midright, theme.SMALL, theme.MUTED, "midright")


def _draw_pip(gui: Gui, right: float, y: float) -> None:
    gui.box(FRect(right - 8, y - 4, 8, 8), theme.GOLD, radius=4)


def _pictures(gui: Gui, sheets: tuple[Sheet, ...]) -> Iterator[Surface]:
    """The pictures of a man's wounds and weapons, or of a group's weapon, which is red if most are empty."""
    is_alone = len(sheets) == 1
    sheet = sorted(sheets, key=lambda each: any(item.trouble for item in each.items[:1]))[
        (len(sheets) - 1) // 2
    ]
    if is_alone:
        yield drops(sheet.wounds, sheet.lives, gui.px(ICON))
    # Dynamite comes last on a sheet, and matters most here.
    for item in sorted(sheet.items, key=lambda item: item.icon != "dynamite")[: None if is_alone else 1]:
        if item.icon == "dynamite":
            yield dynamite(gui.px(ICON + 3))
        elif item.icon not in ("move", "unit"):
            yield icon(item.icon, gui.px(ICON), theme.DANGER if item.trouble else theme.PARCHMENT)
