"""Muzzle flashes, sparks, the sweep of a blade, and a stick of dynamite. Each is drawn pointing along x."""

from functools import lru_cache

from pygame import Surface

from game.ui.art.colours import GOLD, INK, IVORY, Colour, rgb
from game.ui.art.vector import Sketch, star

_WHITE, _ORANGE, _RED = rgb(0xFFFFFF), rgb(0xF0641A), rgb(0xD23A28)
_TONGUE = "M-8 0Q-4 -3.4 0 -2.2Q4 -1 10 0Q4 1 0 2.2Q-4 3.4 -8 0Z"
_JETS = (-34, 0.5), (27, 0.58), (-13, 0.78), (3, 1.0)
"""The bearing and the length of each tongue of a flash."""


@lru_cache(maxsize=96)
def flash(turn: int, size: int) -> Surface:
    sketch = Sketch(10)
    with sketch.placed(turn=turn):
        for aside, length in _JETS:
            with sketch.placed((-8, 0), aside, length), sketch.placed((8, 0)):
                sketch.fill(_TONGUE, sketch.linear((-8, 0), (10, 0), GOLD, GOLD, _ORANGE, _ORANGE))
        with sketch.placed((-3, 0), size=0.6):
            sketch.fill(_TONGUE, _WHITE)
    return sketch.image(size)


@lru_cache(maxsize=64)
def spark(size: int, colour: Colour = GOLD) -> Surface:
    sketch = Sketch(10)
    paint = sketch.radial((0, 0), 10, (0.12, _WHITE, 1), (0.45, colour, 1), (1, colour, 0.8))
    sketch.fill(star(5, 10, 2), paint)
    with sketch.placed(turn=31):
        sketch.fill(star(6, 6.8, 2), paint)
    return sketch.image(size)


@lru_cache(maxsize=72)
def slash(turn: int, size: int) -> Surface:
    sketch = Sketch(10)
    with sketch.placed(turn=turn):
        sketch.line("M-4 -8.4Q9 0 -4 8.4", INK, 0.7, 0.35)
        sketch.fill("M-4 -8.4Q9 0 -4 8.4Q3.6 1.6 -4 -8.4Z", _WHITE)
    return sketch.image(size)


@lru_cache(maxsize=96)
def dynamite(turn: int, size: int) -> Surface:
    sketch = Sketch(10, 0.5)
    with sketch.placed(turn=turn):
        sketch.rod("M4 0Q6.4 -1.8 8.8 0", IVORY, 0.7)
        sketch.rod("M-6 0H3.4", _RED, 3.6)
        sketch.line("M-1.3 -1.3V1.3", IVORY, 1.5)
    return sketch.image(size)


@lru_cache(maxsize=64)
def dynamite_shadow(turn: int, size: int) -> Surface:
    """The shadow of a stick of dynamite."""
    sketch = Sketch(10)
    with sketch.placed(turn=turn):
        sketch.line("M-6 0H3.4", INK, 6.5, 0.35)
        sketch.line("M-6 0H3.4", INK, 4.2)
    return sketch.image(size)
