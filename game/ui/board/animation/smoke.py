"""Draws powder smoke, dust, and the flames and smoke of burning houses.

All of it is a function of the timeline's clock, so there are no particles to keep.
"""

import math
from functools import partial

from game.table.geometry import Path, Point, bearing, between, centre_of, step
from game.table.pieces import Building
from game.ui.art.effects.puffs import FLICKERS, SHAPES, flame, glow, puff
from game.ui.board.animation.cues import GUNS, Cue
from game.ui.board.animation.timeline import Timeline
from game.ui.board.pen import Pen

WIND = -50
"""The bearing on which everything drifts, as the painted plume of a fire does."""
PUFFS = 24
"""The puffs that the guns of a volley share, though each makes at least one and at most three."""
WISPS = {"jam": ("soot", 1.6), "fall": ("dust", 4.6), "dust": ("dust", 3.0)}
"""The kind of puff that each of these cues makes, and its width."""
WISP_LIFE = 1.1


def draw_smoke(pen: Pen, timeline: Timeline) -> None:
    if timeline.reduced_motion:
        return
    table = timeline.scene().table
    smoke = Smoke(pen, table.night)
    for house in (table.layout.pieces[index] for index in table.burning):
        if isinstance(house, Building):
            smoke.fire(house.outline, timeline.now)
    for cue in timeline.cues:
        if (age := timeline.now - cue.when) < 0:
            continue
        if cue.name in GUNS:
            smoke.powder(cue, age)
        elif cue.name == "blast":
            smoke.cloud(cue, age)
        elif cue.name in WISPS and age < WISP_LIFE:
            smoke.wisp(cue, age)


class Smoke:
    """Draws each kind of smoke at a given age, by day or by night."""

    def __init__(self, pen: Pen, night: bool):
        self._pen, self._night = pen, night

    def powder(self, shot: Cue, age: float) -> None:
        """Draws a gun's smoke, which leaves the muzzle fast, stalls, and drifts off on the wind."""
        charge, aim = GUNS[shot.name], bearing(*shot.path)
        puffs, burst = max(1, min(3, PUFFS // shot.crowd)), _burst(age)
        for n in range(puffs):
            reach, noise = (n + 0.6) / puffs, shot.noise(n)
            if (life := age / (charge * (2.9 + 0.5 * noise))) < 1:
                at = step(shot.path[0], aim + 14 * noise, 4.2 * charge * reach * burst)
                width = charge * (1.8 + 1.7 * reach) * (0.35 + 0.65 * burst + 1.1 * life)
                self._puff("powder", n, step(at, WIND - 20 * noise, 1.3 * age), width, life, 0.95)

    def wisp(self, cue: Cue, age: float) -> None:
        kind, size = WISPS[cue.name]
        at, width = step(cue.path[0], WIND, 1.2 * age), size * (0.4 + 0.6 * _burst(age) + 0.5 * age)
        self._puff(kind, round(9 * cue.noise()), at, width, age / WISP_LIFE, 0.75)

    def cloud(self, blast: Cue, age: float) -> None:
        """Draws a ring of dust as wide as the blast, round a column of soot."""
        for kind, count, reach, seconds in ("dust", 9, 0.66, 4.6), ("soot", 4, 0.24, 3.2):
            for n in range(count):
                out = blast.radius * reach * (1 + 0.25 * blast.noise(n)) * _burst(0.6 * age)
                at = step(blast.path[0], 360 * (n + 0.4 * blast.noise(n + 9)) / count, out)
                width = blast.radius * (0.25 + 0.5 * _burst(0.6 * age) + 0.08 * age)
                self._puff(kind, n, step(at, WIND, (1.6 - reach) * age), width, age / seconds, 0.9)

    def fire(self, outline: Path, now: float) -> None:
        middle = centre_of(outline)
        sources = [
            between(middle, between(corner, outline[n - 1], along), inward)
            for n, corner in enumerate(outline[:6])
            for along, inward in ((0.05, 0.48), (0.5, 0.2 + 0.25 * (n % 2)))
        ]
        span = min(math.dist(middle, corner) for corner in outline)
        flicker = 0.24 + 0.07 * math.sin(9 * now) + 0.05 * math.sin(23 * now)
        self._pen.sprite(glow, middle, 2.2 * span, flicker)
        for n, source in enumerate(sources):
            life = (now / 4.2 + 0.382 * n) % 1
            at = step(step(source, -80, 2), WIND - 8 * (n % 3), 19 * life)
            self._puff("soot", n, at, 4 + 6 * life, life, 0.75 * min(1, 2.6 * life))
        for n, source in enumerate(sorted(sources, key=lambda source: source[1])):
            height = min(6.5, 0.7 * span) * (1 - 0.13 * (n % 3))
            picture = partial(flame, int(15 * now + 5 * n) % FLICKERS)
            self._pen.sprite(picture, step(source, -80, 0.3 * height), height)
            life = (now / 1.3 + 0.618 * n) % 1
            ember = step(source, WIND - 25 + 18 * math.sin(3 * n + 4 * life), 2 + 9 * life)
            self._pen.sprite(glow, ember, 0.7, 1.6 * (1 - life))

    def _puff(self, kind: str, shape: int, at: Point, width: float, life: float, thickness: float) -> None:
        if life < 1:
            picture = partial(puff, kind, shape % SHAPES, self._night)
            self._pen.sprite(picture, at, width, thickness * (1 - life) ** 1.6)


def _burst(age: float) -> float:
    """How far smoke has spread, from 0 to 1. It is quick at first, and the air then stops it."""
    return 1 - math.exp(-9 * age)
