"""The base of a miniature, with a rim in its side's colour and a badge with its side's emblem."""

from functools import lru_cache

import pygame

from game.table.geometry import step
from game.ui.art import emblems
from game.ui.art.colours import GOLD, INK, IVORY, Colour, lit, rgb, shaded
from game.ui.art.vector import ORIGIN, Sketch, oval, star

EARTH, SAND = rgb(0x463526), rgb(0xA88F66)
"""The colours of a base's top: dark under men, who are mostly pale, and pale under animals."""


@lru_cache(maxsize=64)
def base(
    colour: Colour, radius: float, reach: float, earth: Colour, size: int, *, starred: bool
) -> pygame.Surface:
    """An empty base. `radius` and the picture's `reach` are in millimetres, and `size` is in pixels."""
    pixel = 2 * reach / size
    sketch = Sketch(reach, max(0.7, 1.25 * pixel))
    halo = radius + 5.5
    shadow = sketch.radial((1.4, 1.4), halo, (1 - 6 / halo, INK, 0.85), (1 - 3 / halo, INK, 0.3), (1, INK, 0))
    sketch.fill(oval((1.4, 1.4), halo), shadow)
    if starred:
        points = star(12, radius + max(5, 3.8 * pixel), radius + max(0.8, 3.4 * pixel - 2.4))
        sketch.shape(points, sketch.linear((-14, -14), (6, 6), IVORY, GOLD))
    rim = sketch.linear((-radius, -radius), (radius, radius), lit(colour, 0.3), colour, shaded(colour, 0.12))
    sketch.shape(oval(ORIGIN, radius), rim)
    top = radius - min(5.2, max(3, 2.7 * pixel))
    sketch.fill(oval(ORIGIN, top), sketch.radial(ORIGIN, top, (0.8, earth, 1), (1, shaded(earth, 0.5), 1)))
    return sketch.image(size)


def badge(side: int, facing: int, radius: float, millimetre: float) -> tuple[pygame.Surface, tuple[int, int]]:
    """The side's emblem, and its offset in pixels: behind the left shoulder, clear of any weapon or tail."""
    picture = emblems.emblem(side, round(min(max(11, 10 * millimetre), 16 * millimetre)) or 1)
    dx, dy = step(ORIGIN, facing - 135, (radius + 0.5) * millimetre)
    return picture, (round(dx), round(dy))


def pin_badge(image: pygame.Surface, side: int, facing: int, radius: float, millimetre: float) -> None:
    picture, offset = badge(side, facing, radius, millimetre)
    image.blit(picture, picture.get_rect(center=image.get_rect().center).move(offset))


@lru_cache(maxsize=16)
def broken_ring(radius: float, size: int) -> pygame.Surface:
    """A dashed ring round a base. Both measures are in pixels."""
    sketch, width = Sketch(size / 2), max(1.3, radius * 0.09)
    out = radius + 1.4 * width
    ends = [(step(ORIGIN, turn, out), step(ORIGIN, turn + 24, out)) for turn in range(10, 360, 45)]
    dashes = "".join(f"M{a[0]} {a[1]}A{out} {out} 0 0 1 {b[0]} {b[1]}" for a, b in ends)
    sketch.line(dashes, IVORY, width)
    return sketch.image(size)
