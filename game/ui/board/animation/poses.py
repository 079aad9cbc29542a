"""How figures and props stand part-way through a scene."""

import math
from dataclasses import replace

from game.presentation.looks import Prop
from game.rules.events import Attacked, Carried, Exploded, FigureEvent, Moved, Placed, Revealed, Wounded
from game.table.geometry import Path, Point, bearing, between, length, shorten, step
from game.ui.board.animation.clips import STRIKE, TURN, Beat
from game.ui.board.scene import Actor, Cast

CADENCE = 7
"""Strides in a second."""
SWAY = 12
"""Degrees that the shoulders swing at each stride."""
HOP, LUNGE, RECOIL = 0.3, 1.1, 0.35
"""In centimetres."""


def hold_back(actors: dict[int, Actor], before: Cast, beat: Beat, now: float) -> None:
    """Undoes as much of a beat as has yet to be seen."""
    match event := beat.event:
        case Moved() if actor := actors.get(event.figure) or before.actors.get(event.figure):
            at, facing = _along(event.path, beat.progress(now), actor.figure.facing)
            figure = replace(actor.figure, at=at, facing=facing)
            actors[event.figure] = Actor(figure, actor.sheet._replace(acted=False), actor.colour)
        case Placed() | Wounded():
            actors.pop(event.figure, None)
            if event.figure in before.actors:
                actors[event.figure] = before.actors[event.figure]
        case Attacked():
            actors.update({man: before.actors[man] for man in event.targets if man in before.actors})
            # Until he has fired, nothing tells of a jam or an empty gun.
            if event.figure in actors and event.figure in before.actors:
                sheet = before.actors[event.figure].sheet._replace(acted=False)
                actors[event.figure] = actors[event.figure]._replace(sheet=sheet)
        case Revealed() if now < beat.start:
            for man in set(event.figures) - set(before.actors):
                actors.pop(man, None)


def enliven(actors: dict[int, Actor], before: Cast, beats: list[Beat], start: float, now: float) -> None:
    """Adds what tells nothing: men turn instead of snapping round, and stride, lunge, flinch and topple."""
    turns_at = {b.event.figure: b.start for b in reversed(beats) if isinstance(b.event, Moved | Attacked)}
    for man, actor in actors.items():
        was = before.actors.get(man, actor).figure.facing
        if was != actor.figure.facing and (share := (now - turns_at.get(man, start)) / TURN) < 1:
            shorter_way = (actor.figure.facing - was + 180) % 360 - 180
            actors[man] = _facing(actor, _coarse(was + shorter_way * share) if share > 0 else was)
    for beat in beats:
        if (
            beat.start <= now < beat.end
            and isinstance(beat.event, FigureEvent)
            and beat.event.figure in actors
        ):
            actors[beat.event.figure] = _posed(actors[beat.event.figure], actors, beat, now)


def _posed(actor: Actor, actors: dict[int, Actor], beat: Beat, now: float) -> Actor:
    share, facing = beat.progress(now), actor.figure.facing
    # Rises to 1 at the moment of the stroke, and dies away after it.
    stroke = max(0.0, 1 - abs(now - beat.start - STRIKE) / STRIKE) ** 2
    match event := beat.event:
        case Moved():
            stride = math.sin(math.pi * share * round(CADENCE * (beat.end - beat.start)))
            sway = round(stride) * (SWAY // 2 if actor.sheet.look.mounted else SWAY)
            return _facing(actor, facing + sway)._replace(nudge=step((0, 0), -110, HOP * abs(stride)))
        case Exploded():
            return actor._replace(nudge=step((0, 0), facing, LUNGE / 2 * stroke))
        case Attacked(ranged=True) if now >= beat.start + STRIKE:
            return actor._replace(nudge=step((0, 0), facing, -RECOIL * stroke))
        case Attacked(ranged=False) if foe := actors.get(event.targets[0]):
            return actor._replace(nudge=step((0, 0), bearing(actor.figure.at, foe.figure.at), LUNGE * stroke))
        case Wounded(down=True):
            return actor._replace(nudge=step((0, 0), facing, -LUNGE * share), toppled=share**2)
        case Wounded():
            return actor._replace(nudge=step((0, 0), facing, -RECOIL * math.sin(math.pi * share)))
    return actor


def props_at(
    now: float, beats: list[Beat], before: tuple[Prop, ...], after: tuple[Prop, ...]
) -> tuple[Prop, ...]:
    """A prop follows its own path if it has one, and otherwise slides to its new place."""
    paths = {beat.event.prop: (beat.event.path, beat) for beat in beats if isinstance(beat.event, Carried)}

    def carried(prop: Prop) -> Prop:
        path, beat = paths[prop.name]
        at, facing = _along(path, beat.progress(now), prop.facing)
        return replace(prop, at=at, facing=facing)

    if paths or [prop.kind for prop in before] != [prop.kind for prop in after]:
        return tuple(carried(prop) if prop.name in paths else prop for prop in before)
    start, end = min(beat.start for beat in beats), max(beat.end for beat in beats)
    share = min(1.0, max(0.0, (now - start) / (end - start))) if end > start else 0.0
    return tuple(
        replace(was, at=between(was.at, to.at, share)) for was, to in zip(before, after, strict=True)
    )


def point_along(path: Path, distance: float) -> Point:
    return shorten(path, max(0.0, distance))[-1]


def _along(path: Path, share: float, facing: int) -> tuple[Point, int]:
    """He heads from a little way behind to a little way ahead, which rounds the corners."""
    gone = length(path) * share
    behind, at, ahead = (point_along(path, gone + offset) for offset in (-2, 0, 2))
    return at, _coarse(bearing(behind, ahead)) if behind != ahead else facing


def _facing(actor: Actor, degrees: int) -> Actor:
    return actor._replace(figure=replace(actor.figure, facing=degrees % 360))


def _coarse(degrees: float) -> int:
    """To the nearest sway, so that a walk needs few sprites."""
    return round(degrees / SWAY) * SWAY % 360
