"""Dice, results and headlines over the table. They follow the stage's clock and touch no dice."""

import math
from collections.abc import Callable

from pygame import FRect, Surface

from game.presentation.log import Note
from game.rules.events import Announced, Attacked, Die, Exploded, FigureEvent, RoundBegan, singly
from game.table.geometry import Disc, Point, centre_of
from game.ui.art.effects.dice import POSES, deviation_sprite, die_sprite, tumbling_sprite
from game.ui.art.emblems import emblem
from game.ui.board.animation.attacks import draw_strikes
from game.ui.board.animation.clips import TUMBLE, Beat
from game.ui.board.animation.timeline import LINGER, Stage
from game.ui.board.pen import Ink
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

ROW = 12
"""Dice. A group that rolls more than three rows of them shows only its result, and leaves them to the log."""


def die_picture(die: Die, size: int) -> Surface:
    if die.tone == "arrow":
        return deviation_sprite(die.face or None, size)
    return die_sprite(die.sides, die.face, die.tone, size)


def draw_effects(gui: Gui, ink: Ink, stage: Stage) -> None:
    draw_strikes(ink, stage)
    forgotten = stage.now - LINGER * stage.speed
    beats = [beat for beat in stage.beats() if beat.note and beat.end > forgotten]
    actors = stage.cast().actors if beats else {}

    def base(figure: int) -> Disc:
        """Where he is shown, as he may have run since."""
        return (actors[figure].figure if figure in actors else stage.view.figures[figure]).base

    taken: list[FRect] = []
    for beat in reversed(beats):
        if beat.note and stage.now >= beat.thrown and (place := _place(beat, base)):
            spot, way = place
            _result(gui, beat.note, gui.points(ink.camera.pixel(spot)), way, _rolled(stage, beat), taken)
    if headlines := [beat for beat in beats if isinstance(beat.event, Announced | RoundBegan)]:
        _banner(gui, ink, stage, headlines[-1])


def _rolled(stage: Stage, beat: Beat) -> float:
    """From 0, as the dice are thrown, to 1, when they lie still."""
    return 1.0 if stage.calm else min(1.0, max(0.0, (stage.now - beat.thrown) / TUMBLE))


def _place(beat: Beat, base: Callable[[int], Disc]) -> tuple[Point, int] | None:
    """Where its result goes, if anywhere: over (-1) or under (1) a spot, out of the line of fire."""
    event = beat.event
    if isinstance(event, Exploded):
        return (event.path[-1][0], event.path[-1][1] - 0.8 * event.radius), -1
    if attacks := [each for each in singly([event]) if isinstance(each, Attacked)]:
        targets = [base(attack.targets[0]) for attack in attacks]
        x, y = centre_of([target.at for target in targets])
        way = 1 if centre_of([base(attack.figure).at for attack in attacks])[1] < y - 1 else -1
        return (x, way * max(way * at[1] + radius for at, radius in targets)), way
    if isinstance(event, FigureEvent) and beat.note and beat.note.dice:
        (x, y), radius = base(event.figure)
        return (x, y - radius), -1
    return None


def _result(gui: Gui, note: Note, at: Point, way: int, rolled: float, taken: list[FRect]) -> None:
    """The dice, and then what they did. An older result gives way to a newer."""
    dice = note.dice or tuple(die for part in note.parts if not part.aside for die in part.dice)
    scored = any(die.tone == "good" for die in dice)
    dice = dice if len(dice) <= 3 * ROW else ()
    if not dice and rolled < 1:
        return
    rows = math.ceil(len(dice) / ROW) or 1
    across, pitch = math.ceil(len(dice) / rows), 29 if rows == 1 else 19
    rect = FRect(
        0, 0, pitch * across + gui.width_of(note.result, theme.LABEL) + 20, max(34, pitch * rows + 6)
    )
    rect.center = at[0], at[1] + way * (10 + rect.height / 2)
    clip = gui.surface.get_clip()
    rect.clamp_ip(FRect(gui.points(clip.topleft), gui.points(clip.size)))
    if rect.collidelist(taken) >= 0:
        return
    taken.append(rect)
    # The plaque comes with the words: its width would tell the result.
    if rolled == 1:
        gui.box(rect, theme.DARK, theme.GOLD if scored else theme.LINE, 8)
        colour = theme.GOLD if scored else theme.PARCHMENT
        gui.text(note.result, (rect.right - 8, rect.centery), theme.LABEL, colour, "midright")
    for index, die in enumerate(dice):
        row, column = divmod(index, across)
        spot = rect.left + 5 + pitch * (column + 0.5), rect.centery + pitch * (row + (1 - rows) / 2)
        _die(gui, die, spot, pitch - 1, rolled, index)


def _die(gui: Gui, die: Die, at: Point, size: int, rolled: float, index: int) -> None:
    """It bounces in from the left, and slows. Each of a handful stops at a moment of its own."""
    to_go = 1 - rolled / (1 - 0.07 * (index * 3 % 4))
    if to_go <= 0:
        gui.image(die_picture(die, gui.px(size)), at)
        return
    bounce = abs(math.sin(math.pi * (2.5 + 0.3 * (index % 3)) * to_go)) * to_go
    pose = -round((13 + index % 5) * to_go**1.5) % POSES
    picture = tumbling_sprite(6 if die.tone == "arrow" else die.sides, pose, gui.px(size))
    gui.image(picture, (at[0] - 1.2 * size * to_go**2, at[1] - 0.7 * size * bounce))


def _banner(gui: Gui, ink: Ink, stage: Stage, beat: Beat) -> None:
    if (note := beat.note) is None:
        return
    detail, dice = ". ".join(filter(None, (note.detail, note.result))), note.dice[:10]
    rolled = _rolled(stage, beat) if dice else 1.0
    words = min(620, max(gui.width_of(note.title, theme.HEADING), gui.width_of(detail, theme.BODY)))
    rect = FRect(0, 0, words + 40 + 40 * bool(note.side) + 42 * len(dice), 58 if detail else 44)
    x, y = gui.points(ink.camera.view.midtop)
    rect.midtop = x, y + 26
    gui.box(rect, theme.DARK, theme.GOLD, 10)
    left = rect.left + 20 + 40 * bool(note.side)
    if note.side:
        gui.image(emblem(stage.view.side(note.side).colour, gui.px(32)), (rect.left + 32, rect.centery))
    gui.text(note.title, (left, rect.top + 21), theme.HEADING, theme.GOLD, width=words + 2)
    gui.text(detail if rolled == 1 else note.detail, (left, rect.top + 43), theme.BODY, width=words + 2)
    for index, die in enumerate(dice):
        _die(gui, die, (left + words + 30 + 42 * index, rect.centery), 38, rolled, index)
