"""Draws attacks: muzzle flashes, bullets, arrows, blows, and dynamite from the hand to the blast."""

import math
from functools import partial

import pygame

from game.table.geometry import Disc, Point, bearing, between, length, step, towards
from game.ui.art.effects.flashes import dynamite, dynamite_shadow, flash, slash, spark
from game.ui.art.effects.puffs import SHAPES, glow, puff
from game.ui.board.animation.clips import FLIGHT, SKID, clamped
from game.ui.board.animation.cues import GUNS, Cue
from game.ui.board.animation.poses import point_along, rounded_angle
from game.ui.board.animation.timeline import Timeline
from game.ui.board.pen import Pen
from game.ui.toolkit import theme

ANGLE_STEP = 10
MOMENT = 0.7
"""The seconds for which an effect is still drawn after its cue has ended."""


def draw_attacks(pen: Pen, timeline: Timeline) -> None:
    draw = _diagram if timeline.reduced_motion else _animate
    for cue in timeline.cues:
        if 0 <= (age := timeline.now - cue.when) < cue.lasts + MOMENT:
            draw(pen, cue, age)


def _diagram(pen: Pen, cue: Cue, age: float) -> None:
    """Shows who attacks whom with nothing that flashes or moves, for reduced motion."""
    if cue.name in (*GUNS, "arrow", "blow", "jam", "fuse"):
        pen.line(cue.path, theme.GOLD, 1.5, dashed=cue.name in ("jam", "fuse"))
        pen.dot(cue.path[-1], theme.GOLD)
    elif cue.name in ("blast", "wound"):
        pen.ring(Disc(cue.path[0], cue.radius), theme.BLOOD, 2.5, gap=3)


def _animate(pen: Pen, cue: Cue, age: float) -> None:
    match cue.name:
        case name if name in GUNS:
            _shot(pen, cue, age)
        case "arrow" if age < 0.26:
            tip = between(cue.path[0], cue.path[1], age / 0.26)
            pen.line((towards(tip, cue.path[0], 2), tip), theme.PARCHMENT, 1)
        case "blow":
            turn = rounded_angle(bearing(*cue.path) + 260 * (age - 0.08), ANGLE_STEP)
            pen.sprite(partial(slash, turn), cue.path[1], 6, 1.3 - age / 0.2)
            pen.sprite(spark, cue.path[1], 2 + 9 * min(age, 0.2), 1.3 - age / 0.16)
        case "wound":
            pen.sprite(partial(spark, colour=theme.BLOOD), cue.path[0], 3.5 + 9 * age, 1.4 - age / 0.2)
        case "fuse" if age < cue.lasts:
            _throw(pen, cue, age)
        case "blast":
            _blast(pen, cue, age)


def _shot(pen: Pen, cue: Cue, age: float) -> None:
    (muzzle, target), charge = cue.path, GUNS[cue.name]
    if age < 0.17:
        tail, head = (between(muzzle, target, clamped(at / 0.09)) for at in (age - 0.08, age + 0.01))
        pen.line((tail, head), theme.GOLD, 1.5, edged=False)
        pen.line((between(tail, head, 0.55), head), theme.WHITE, 1.5, edged=False)
    if age < 0.12:
        aim, width = bearing(muzzle, target), 2 + 4.2 * charge
        pen.sprite(glow, muzzle, 1.3 * width, 0.7 - age / 0.17)
        picture = partial(flash, rounded_angle(aim, ANGLE_STEP))
        pen.sprite(picture, step(muzzle, aim, 0.36 * width), width, 2 - age / 0.06)


def _throw(pen: Pen, cue: Cue, age: float) -> None:
    flown, slid = min(1.0, age / FLIGHT), clamped((age - FLIGHT) / SKID)
    slowed = 1 - (1 - slid) ** 2
    lob, skid = cue.path[:2], cue.path[1:]
    ground = point_along(skid, length(skid) * slowed) if slid else between(lob[0], lob[1], flown)
    # One high arc, and then bounces that die away. Height shows as size, and as a shadow left behind.
    height = (2 + length(lob) / 5) * 4 * flown * (1 - flown)
    height += (len(skid) > 1) * abs(math.sin(2 * math.pi * slid)) * (1 - slid)
    at, size = step(ground, -105, height), 3.4 + 0.22 * height
    turn = rounded_angle(bearing(*lob) + 620 * flown + 200 * slowed * (len(skid) > 1), ANGLE_STEP)
    pen.sprite(
        partial(dynamite_shadow, turn), step(ground, 45, 0.2 + 0.2 * height), 3.4, 0.6 - 0.025 * height
    )
    pen.sprite(partial(dynamite, turn), at, size)
    pen.sprite(spark, step(at, turn, 0.44 * size), 1.7 + 0.5 * math.sin(70 * age))


def _blast(pen: Pen, cue: Cue, age: float) -> None:
    at, radius, swell = cue.path[0], cue.radius, 1 - math.exp(-11 * age)
    pen.sprite(glow, at, 2.6 * radius, 1 - age / 0.4)
    if age < 0.22:
        _ring(pen, at, radius * math.sqrt(age / 0.22), round(4 * (1.2 - age / 0.22)))
    for n in range(7):
        lobe = step(at, 51 * n + 20 * cue.noise(n), radius * (0.38 + 0.12 * cue.noise(n + 7)) * swell)
        width = radius * (0.25 + 0.6 * swell)
        pen.sprite(partial(puff, "fire", n % SHAPES, False), lobe, width, 2 - age / (0.17 + 0.012 * n))
    pen.sprite(glow, at, 1.4 * radius * swell, 2 - age / 0.16)
    pen.sprite(spark, at, 1.8 * radius, 1.2 - age / 0.09)
    for n in range(18):
        out = radius * (0.85 + 0.3 * cue.noise(n)) * (1 - (1 - age / MOMENT) ** 3)
        clod = step(at, 20 * n + 12 * cue.noise(n + 18), out)
        pen.sprite(
            glow if n % 2 else partial(dynamite_shadow, 40 * n % 360), clod, 1.1, 3 * (1 - age / MOMENT)
        )


def _ring(pen: Pen, at: Point, radius: float, width: int) -> None:
    """Draws a shock wave. Its size never repeats, so it would only flush the pen's cache of rings."""
    pygame.draw.aacircle(pen.surface, theme.WHITE, pen.camera.pixel(at), radius * pen.camera.scale, width)
