"""The three honours of a game: the deadliest man, the best shot and the worst miss."""

from typing import NamedTuple

from pygame import FRect

from game.presentation.highlights import KillList, ResolvedAttack, best_shot, worst_miss
from game.rules.events import Attacked, Die
from game.rules.state import Figure
from game.ui.art.effects.dice import die_sprite
from game.ui.play.ending.finished_game import FinishedGame
from game.ui.play.ending.portraits import draw_portrait
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

FACE = 92
DIE = 26
FATES = {"standing": "was standing at the end", "down": "went down himself"}


class Honour(NamedTuple):
    """One honour's card. It has no figure if nobody earned it."""

    title: str
    words: str
    figure: Figure | None = None
    dice: tuple[Die, ...] = ()


def honours(
    game: FinishedGame, done: list[ResolvedAttack], felled: list[KillList]
) -> tuple[Honour, Honour, Honour]:
    # A shot that unhorses its man has done something.
    miss = worst_miss([deed for deed in done if "horse_hits" not in deed.attack.tallies()])
    return (
        _deadliest(game, felled),
        _for_attack(game, "The best shot", best_shot(done), "No shot found its mark."),
        _for_attack(game, "The worst miss", miss, "Nobody missed." if done else "Nobody fought."),
    )


def draw_honour(gui: Gui, rect: FRect, game: FinishedGame, honour: Honour) -> None:
    gui.box(rect, theme.CARD, theme.LINE, 8)
    face = rect.left + 14 + FACE / 2, rect.centery
    room = FRect(rect.left + FACE + 28, rect.top + 58, rect.width - FACE - 40, rect.height - 62)
    gui.text(honour.title, (room.left, rect.top + 22), theme.NAME, theme.GOLD)
    for place, die in enumerate(reversed(honour.dice)):
        at = room.right - DIE / 2 - place * DIE, rect.top + 22
        gui.image(die_sprite(die.sides, die.face, die.tone, gui.px(DIE)), at)
    if honour.figure:
        draw_portrait(gui, game, honour.figure, face, FACE)
        gui.text(honour.figure.name, (room.left, rect.top + 46), theme.Style("bold", 16), width=room.width)
    else:
        gui.icon("flag", face, FACE * 0.6, theme.FADED)
    style = theme.BODY if len(gui.wrap(honour.words, theme.BODY, room.width)) <= 3 else theme.SMALL
    gui.paragraph(honour.words, room, style, theme.PARCHMENT if honour.figure else theme.MUTED)


def _deadliest(game: FinishedGame, felled: list[KillList]) -> Honour:
    if not felled or not (foes := felled[0].enemies_downed):
        return Honour("The deadliest", "Nobody felled an enemy.")
    victor, men = felled[0].victor, "one man" if foes == 1 else f"{foes} men"
    fate = FATES.get(victor.status, "left the field")
    side = game.state.side(victor.side).spoken
    return Honour("The deadliest", f"Felled {men} for {side}, and {fate}.", victor)


def _for_attack(game: FinishedGame, title: str, deed: ResolvedAttack | None, otherwise: str) -> Honour:
    if deed is None:
        return Honour(title, otherwise)
    when = f"Round {deed.round}" if deed.round else "The opening"
    figure = game.state.figures[deed.attack.figure]
    words = f"{when}, for {game.state.side(figure.side).spoken}. {deed.note.detail}."
    return Honour(title, f"{words} {_odds(deed.attack)}.", figure, deed.note.dice)


def _odds(attack: Attacked) -> str:
    """What the odds promised of an attack: a chance if it can hit only once, or else the average hits."""
    if getattr(attack, "shots", 1) > 1 or attack.expected > 1:
        return f"Such fire averages {max(attack.expected, 0.1):.1f} hits"
    return f"His chance was {max(attack.expected, 0.01):.0%}"
