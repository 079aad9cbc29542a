"""Draws the playtest's report so far, as bars and short tables."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.playtest.explanations import Report, pace
from game.rules.state import Side
from game.ui.art.emblems import chart_colour, emblem
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

LINE, WIDEST_PITCH = 19, 42
Watch = Callable[[int], None]


def draw_findings(gui: Gui, room: FRect, report: Report, sides: Sequence[Side], watch: Watch) -> None:
    pitch = min(WIDEST_PITCH, 0.42 * room.height / (len(sides) + 1))
    top = _heading(gui, room, room.top, "Wins", "with 95% intervals; click to watch a typical game")
    for side in (*sides, None):
        _draw_wins(gui, FRect(room.left, top, room.width, pitch - 4), report, side, watch)
        top += pitch
    rounds = report["rounds"]
    about = f"{rounds['mean']:.1f} rounds, about {report['hours']['mean']:.1f} hours at a table"
    gui.hotspot("hours", FRect(room.left, top + 6, room.width, 26), tip=pace(report))
    top = _heading(gui, room, top + 6, "Length", about)
    _draw_lengths(gui, FRect(room.left, top, room.width, 44), report)

    games, top = report["games"], top + 70
    weapons = [(w["label"], f"{w['downed'] / games:.1f}") for w in report["weapons"]]
    lines = int((room.bottom - top - 2 * 36) / LINE)
    top = _heading(gui, room, top, "Endings", "the commonest")
    endings = _endings(gui, report, room.width - 44, max(lines // 2, lines - len(weapons)))
    top = _draw_lines(gui, room, top, endings)
    top = _heading(gui, room, top + 10, "Weapons", "men downed in a game")
    _draw_lines(gui, room, top, weapons[: lines - len(endings)])


def _endings(gui: Gui, report: Report, width: float, most: int) -> list[tuple[str, str]]:
    """The lines of as many endings as fit whole, the commonest first."""
    lines: list[tuple[str, str]] = []
    for ending in report["endings"]:
        first, *rest = gui.wrap(ending["reason"], theme.BODY, width)
        if len(lines) + len(rest) >= most:
            break
        lines += [(first, f"{ending['games'] / report['games']:.0%}"), *((line, "") for line in rest)]
    return lines


def _heading(gui: Gui, room: FRect, top: float, title: str, about: str) -> float:
    gui.text(title, (room.left, top + 12), theme.HEADING, theme.GOLD)
    gui.text(about, (room.right, top + 15), theme.SMALL, theme.MUTED, "midright")
    return top + 30


def _draw_wins(gui: Gui, row: FRect, report: Report, side: Side | None, watch: Watch) -> None:
    """Draws one side's share of the wins, or with no side the share of draws."""
    winner, spans = side.id if side else None, report["intervals"]
    wins = report["wins"][winner] if side else report["draws"]
    low, high = spans["wins"][winner] if side else spans["draws"]
    share = wins / report["games"]
    typical = next((game for game in report["typical"] if game["winner"] == winner), None)
    name = f"watch-{winner}" if side else "drawn-game"
    if typical:
        tip = f"Watch game {typical['game']}, of {typical['rounds']} rounds."
        tip += f" 95% interval: {low:.0%} to {high:.0%}."
        hovered = gui.hotspot(name, row, partial(watch, typical["game"]), tip=tip)
    else:
        hovered = gui.hotspot(name, row, why_not="No game has ended so yet.")
    gui.box(row, widgets.fill_for(False, hovered) if typical else theme.CARD, theme.LINE)
    gui.icon("play", (row.right - 16, row.centery), 14, theme.PARCHMENT if typical else theme.FADED)
    left, roomy = row.left + 36, row.height > 30
    if side:
        gui.image(emblem(side.colour, gui.px(min(22, row.height - 2))), (row.left + 18, row.centery))
    if side and roomy:
        losses = "{down:.1f} of {figures:.0f} down".format(**report["losses"][side.id])
        gui.text(losses, (left, row.centery + 9), theme.SMALL, theme.MUTED, width=124)
    lift = 7 if side and roomy else 0
    gui.text(side.name if side else "Draws", (left, row.centery - lift), theme.LABEL, width=124)

    bar = FRect(left + 130, row.centery - 6, row.width - 246, 12)
    draw_share(gui, bar, share, (low, high), chart_colour(side.colour) if side else theme.MUTED)
    gui.text(f"{share:.0%}", (row.right - 32, row.centery), theme.LABEL, anchor="midright")


def draw_share(gui: Gui, bar: FRect, share: float, interval: tuple[float, float], fill: theme.Colour) -> None:
    """Draws a share as a bar, with a whisker over its interval."""
    low, high = interval
    gui.box(bar, theme.DARK, radius=0)
    gui.box(FRect(bar.topleft, (bar.width * share, bar.height)), fill, radius=0)
    whisker = FRect(bar.left + bar.width * low, bar.centery - 1, bar.width * (high - low), 2)
    gui.box(whisker.inflate(2, 2), theme.DARK, radius=0)
    for mark in (
        whisker,
        *(FRect(x - 1, bar.top - 2, 2, bar.height + 4) for x in (whisker.left, whisker.right)),
    ):
        gui.box(mark, theme.WHITE, radius=0)


def _draw_lengths(gui: Gui, rect: FRect, report: Report) -> None:
    games, last = report["rounds"]["games"], max(10, report["rounds"]["max"])
    for rounds, column in enumerate(widgets.columns(rect, last, 2), 1):
        height = rect.height * games.get(str(rounds), 0) / max(games.values())
        gui.box(FRect(column.left, rect.bottom - height, column.width, height), theme.GOLD, radius=0)
        if last <= 15 or rounds % 5 == 0:
            gui.text(str(rounds), (column.centerx, rect.bottom + 10), theme.SMALL, theme.MUTED, "center")
    gui.divider(rect.left, rect.bottom, rect.width)


def _draw_lines(gui: Gui, room: FRect, top: float, lines: Sequence[tuple[str, str]]) -> float:
    for words, figure in lines:
        row = FRect(room.left, top, room.width, LINE)
        gui.text(words, row.midleft, theme.BODY, width=row.width - 44)
        gui.text(figure, row.midright, theme.LABEL, anchor="midright")
        if gui.width_of(words, theme.BODY) > row.width - 44:
            gui.hotspot("whole-line", row, tip=words)
        top += LINE
    return top
