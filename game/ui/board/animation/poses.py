"""How figures and props stand part-way through an animation."""

import math
from dataclasses import replace

from game.presentation.looks import Prop
from game.rules.events import Attacked, Carried, Exploded, FigureEvent, Moved, Placed, Revealed, Wounded
from game.table.geometry import Path, Point, bearing, between, length, shorten, step
from game.ui.board.animation.clips import STRIKE, TURN, Clip, clamped
from game.ui.board.scene import Actor, Scene

CADENCE = 7
"""Strides in a second."""
SWAY = 12
"""Degrees that the shoulders swing at each stride."""
HOP, LUNGE, RECOIL = 0.3, 1.1, 0.35
"""The centimetres by which a stride, a blow and a shot move a figure."""


def rewind(actors: dict[int, Actor], before: Scene, clip: Clip, now: float) -> None:
    """Undoes, in `actors`, as much of a clip as has yet to be shown."""
    match event := clip.event:
        case Moved() if actor := actors.get(event.figure) or before.actors.get(event.figure):
            at, facing = _along(event.path, clip.progress(now), actor.figure.facing)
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
        case Revealed() if now < clip.start:
            for man in set(event.figures) - set(before.actors):
                actors.pop(man, None)


def add_motion(actors: dict[int, Actor], before: Scene, clips: list[Clip], start: float, now: float) -> None:
    """Adds decorative motion: men turn instead of snapping round, and stride, lunge, flinch and topple."""
    turns_at = {c.event.figure: c.start for c in reversed(clips) if isinstance(c.event, Moved | Attacked)}
    for man, actor in actors.items():
        was = before.actors.get(man, actor).figure.facing
        if was != actor.figure.facing and (share := (now - turns_at.get(man, start)) / TURN) < 1:
            shorter_way = (actor.figure.facing - was + 180) % 360 - 180
            actors[man] = _facing(actor, rounded_angle(was + shorter_way * share) if share > 0 else was)
    for clip in clips:
        event = clip.event
        if clip.start <= now < clip.end and isinstance(event, FigureEvent) and event.figure in actors:
            actors[event.figure] = _posed(actors[event.figure], actors, clip, now)


def _posed(actor: Actor, actors: dict[int, Actor], clip: Clip, now: float) -> Actor:
    share, facing = clip.progress(now), actor.figure.facing
    # This rises to 1 at the moment of the stroke, and dies away after it.
    stroke = max(0.0, 1 - abs(now - clip.start - STRIKE) / STRIKE) ** 2
    match event := clip.event:
        case Moved():
            stride = math.sin(math.pi * share * round(CADENCE * (clip.end - clip.start)))
            sway = round(stride) * (SWAY // 2 if actor.sheet.look.mounted else SWAY)
            return _facing(actor, facing + sway)._replace(nudge=step((0, 0), -110, HOP * abs(stride)))
        case Exploded():
            return actor._replace(nudge=step((0, 0), facing, LUNGE / 2 * stroke))
        case Attacked(ranged=True) if now >= clip.start + STRIKE:
            return actor._replace(nudge=step((0, 0), facing, -RECOIL * stroke))
        case Attacked(ranged=False) if foe := actors.get(event.targets[0]):
            return actor._replace(nudge=step((0, 0), bearing(actor.figure.at, foe.figure.at), LUNGE * stroke))
        case Wounded(down=True):
            return actor._replace(nudge=step((0, 0), facing, -LUNGE * share), toppled=share**2)
        case Wounded():
            return actor._replace(nudge=step((0, 0), facing, -RECOIL * math.sin(math.pi * share)))
    return actor


def props_at(
    now: float, clips: list[Clip], before: tuple[Prop, ...], after: tuple[Prop, ...]
) -> tuple[Prop, ...]:
    """The props at a moment. Each follows its own path if it has one, or else slides to its new place."""
    paths = {clip.event.prop: (clip.event.path, clip) for clip in clips if isinstance(clip.event, Carried)}

    def carried(prop: Prop) -> Prop:
        path, clip = paths[prop.name]
        at, facing = _along(path, clip.progress(now), prop.facing)
        return replace(prop, at=at, facing=facing)

    if paths or [prop.kind for prop in before] != [prop.kind for prop in after]:
        return tuple(carried(prop) if prop.name in paths else prop for prop in before)
    start, end = min(clip.start for clip in clips), max(clip.end for clip in clips)
    share = clamped((now - start) / (end - start)) if end > start else 0.0
    return tuple(
        replace(was, at=between(was.at, to.at, share)) for was, to in zip(before, after, strict=True)
    )


def point_along(path: Path, distance: float) -> Point:
    return shorten(path, max(0.0, distance))[-1]


def _along(path: Path, share: float, facing: int) -> tuple[Point, int]:
    """A man's place and facing on a path. He faces from just behind to just ahead, which rounds corners."""
    gone = length(path) * share
    behind, at, ahead = (point_along(path, gone + offset) for offset in (-2, 0, 2))
    return at, rounded_angle(bearing(behind, ahead)) if behind != ahead else facing


def _facing(actor: Actor, degrees: int) -> Actor:
    return actor._replace(figure=replace(actor.figure, facing=degrees % 360))


def rounded_angle(degrees: float, multiple: int = SWAY) -> int:
    """An angle rounded to a multiple, so that few sprites are needed."""
    return round(degrees / multiple) * multiple % 360
