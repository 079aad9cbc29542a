"""Draws dice, results and headlines over the table. They follow the timeline's clock and roll no dice."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from game.presentation.log import Note
from game.presentation.log import note as note_of
from game.presentation.orders import FightTag
from game.rules.events import Announced, Attacked, Die, Exploded, FigureEvent, Moved, RoundBegan, ungrouped
from game.table.geometry import Disc, Point, centre_of
from game.ui.art.effects.dice import POSES, deviation_sprite, die_sprite, tumbling_sprite
from game.ui.art.emblems import emblem
from game.ui.board.animation.attacks import draw_attacks
from game.ui.board.animation.clips import TUMBLE, Clip, clamped
from game.ui.board.animation.timeline import LINGER, Timeline
from game.ui.board.pen import Pen
from game.ui.board.tags.fight_tags import draw_fights
from game.ui.board.tags.free_space import FreeSpace
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

ROW = 12
"""The dice in a row. A group that rolls over three rows shows only its result, and the log has the dice."""


def die_picture(die: Die, size: int) -> Surface:
    if die.tone == "arrow":
        return deviation_sprite(die.face or None, size)
    return die_sprite(die.sides, die.face, die.tone, size)


def draw_effects(gui: Gui, pen: Pen, timeline: Timeline, signs: Sequence[FRect] = ()) -> None:
    """Draws the effects of the moment. A headline keeps off the `signs` on the table."""
    draw_attacks(pen, timeline)
    forgotten = timeline.now - LINGER * timeline.speed
    clips = [clip for clip in timeline.clips() if clip.note and clip.end > forgotten]
    actors = timeline.scene().actors if clips else {}

    def base(figure: int) -> Disc:
        """A figure's base where it is shown, since he may have run since the event."""
        return (actors[figure].figure if figure in actors else timeline.view.figures[figure]).base

    told = [clip for clip in clips if isinstance(clip.event, Announced | RoundBegan)]
    # The screen gives a note's own headline a banner, so here only its dice would be news.
    is_news = told and (last := told[-1].note) and (last.dice or not last.headline)
    headline = _headline(gui, pen, timeline, told[-1], signs) if is_news else FRect()
    taken: list[FRect] = []
    for clip in reversed(clips):
        if fights := _fight_results(clip, timeline):
            men = (pen.camera.box(gui, actor.figure.base, 2) for actor in actors.values())
            space = FreeSpace(gui.in_points(pen.camera.view), (*men, *taken, headline))
            taken += draw_fights(gui, pen, fights, space) if _rolled(timeline, clip) == 1 else ()
        elif clip.note and timeline.now >= clip.thrown and (place := _place(clip, base)):
            spot, way = place
            at = gui.points(pen.camera.pixel(spot))
            _result(gui, clip.note, at, way, _rolled(timeline, clip), taken, headline)


def _fight_results(clip: Clip, timeline: Timeline) -> list[FightTag]:
    """The result of each fight, where it was fought, if a clip is of a melee of more than one."""
    events, view = list(ungrouped([clip.event])), timeline.view
    fled_from = {each.figure: each.path[0] for each in reversed(events) if isinstance(each, Moved)}
    # The melee's own note may say more of a result, such as that the loser fell.
    results = {(part.title, part.dice): part.result for part in clip.note.parts} if clip.note else {}
    fights = []
    for each in events:
        if isinstance(each, Attacked) and not each.ranged and (note := note_of(each, view)):
            own, foe = (fled_from.get(man, view.figures[man].at) for man in (each.figure, each.targets[0]))
            fights.append(
                FightTag(((own, foe),), results.get((note.title, note.dice), note.result), note.dice[0].tone)
            )
    return fights if fights[1:] else []


def _rolled(timeline: Timeline, clip: Clip) -> float:
    """How far a clip's dice have rolled: from 0, as they are thrown, to 1, when they lie still."""
    return 1.0 if timeline.reduced_motion else clamped((timeline.now - clip.thrown) / TUMBLE)


def _place(clip: Clip, base: Callable[[int], Disc]) -> tuple[Point, int] | None:
    """Where a clip's result goes, if anywhere: over (-1) or under (1) a spot, out of the line of fire."""
    event = clip.event
    if isinstance(event, Exploded):
        return (event.path[-1][0], event.path[-1][1] - 0.8 * event.radius), -1
    if attacks := [each for each in ungrouped([event]) if isinstance(each, Attacked)]:
        targets = [base(attack.targets[0]) for attack in attacks]
        x, y = centre_of([target.at for target in targets])
        way = 1 if centre_of([base(attack.figure).at for attack in attacks])[1] < y - 1 else -1
        return (x, way * max(way * at[1] + radius for at, radius in targets)), way
    if isinstance(event, FigureEvent) and clip.note and clip.note.dice:
        (x, y), radius = base(event.figure)
        return (x, y - radius), -1
    return None


def _result(
    gui: Gui, note: Note, at: Point, way: int, rolled: float, taken: list[FRect], headline: FRect
) -> None:
    """Draws the dice, and then what they did. Nothing is drawn over a newer result, which is in `taken`."""
    dice = note.dice or tuple(die for part in note.parts if not part.aside for die in part.dice)
    scored = any(die.tone == "good" for die in dice)
    dice = dice if len(dice) <= 3 * ROW else ()
    if not dice and rolled < 1:
        return
    rows = math.ceil(len(dice) / ROW) or 1
    across, pitch = math.ceil(len(dice) / rows), 29 if rows == 1 else 19
    width = pitch * across + gui.width_of(note.result, theme.LABEL) + 20
    rect = FRect(0, 0, width, max(34, pitch * rows + 6))
    rect.center = at[0], at[1] + way * (10 + rect.height / 2)
    rect.clamp_ip(gui.in_points(gui.surface.get_clip()))
    if rect.colliderect(headline):
        rect.top = headline.bottom + 4
    if rect.collidelist(taken) >= 0:
        return
    taken.append(rect)
    # The box waits for the words, since its width would give the result away.
    if rolled == 1:
        gui.box(rect, theme.DARK, theme.GOLD if scored else theme.LINE, 8)
        colour = theme.GOLD if scored else theme.PARCHMENT
        gui.text(note.result, (rect.right - 8, rect.centery), theme.LABEL, colour, "midright")
    for index, die in enumerate(dice):
        row, column = divmod(index, across)
        spot = rect.left + 5 + pitch * (column + 0.5), rect.centery + pitch * (row + (1 - rows) / 2)
        _die(gui, die, spot, pitch - 1, rolled, index)


def _die(gui: Gui, die: Die, at: Point, size: int, rolled: float, index: int) -> None:
    """Draws a die that bounces in from the left and slows. Each of a handful stops at its own moment."""
    to_go = 1 - rolled / (1 - 0.07 * (index * 3 % 4))
    if to_go <= 0:
        gui.image(die_picture(die, gui.px(size)), at)
        return
    bounce = abs(math.sin(math.pi * (2.5 + 0.3 * (index % 3)) * to_go)) * to_go
    pose = -round((13 + index % 5) * to_go**1.5) % POSES
    picture = tumbling_sprite(6 if die.tone == "arrow" else die.sides, pose, gui.px(size))
    gui.image(picture, (at[0] - 1.2 * size * to_go**2, at[1] - 0.7 * size * bounce))


def _headline(gui: Gui, pen: Pen, timeline: Timeline, clip: Clip, signs: Sequence[FRect]) -> FRect:
    """Draws a headline at the top of the table, or under any signs that are there, and returns where."""
    if (note := clip.note) is None:
        return FRect()
    detail, dice = ". ".join(filter(None, (note.detail, note.result))), note.dice[:10]
    rolled = _rolled(timeline, clip) if dice else 1.0
    words = min(620, max(gui.width_of(note.title, theme.HEADING), gui.width_of(detail, theme.BODY)))
    rect = FRect(0, 0, words + 40 + 40 * bool(note.side) + 42 * len(dice), 58 if detail else 44)
    x, y = gui.points(pen.camera.view.midtop)
    rect.midtop = x, y + 26
    for sign in sorted(signs, key=lambda sign: sign.top):
        if rect.colliderect(sign):
            rect.top = sign.bottom + 12
    gui.box(rect, theme.DARK, theme.GOLD, 10)
    left = rect.left + 20 + 40 * bool(note.side)
    if note.side:
        gui.image(emblem(timeline.view.side(note.side).colour, gui.px(32)), (rect.left + 32, rect.centery))
    gui.text(note.title, (left, rect.top + 21), theme.HEADING, theme.GOLD, width=words + 2)
    gui.text(detail if rolled == 1 else note.detail, (left, rect.top + 43), theme.BODY, width=words + 2)
    for index, die in enumerate(dice):
        _die(gui, die, (left + words + 30 + 42 * index, rect.centery), 38, rolled, index)
    return rect
