"""Dice, seen from above as faceted solids."""

from functools import lru_cache

import pygame

from game.table.geometry import Path, Point, step
from game.ui.art.colours import INK, IVORY, Colour, lit, rgb, shaded
from game.ui.art.fonts import font
from game.ui.art.vector import Sketch, oval, polygon

# The colours of a die's body and of its number.
TONES = {"plain": (rgb(0xEFE5CB), INK), "good": (rgb(0xF2BF45), INK), "bad": (rgb(0xB93A2B), IVORY)}
POSES = 12


def _corners(count: int, radius: float, start: float = -90, at: Point = (0, 0)) -> Path:
    return tuple(step(at, start + 360 * n / count, radius) for n in range(count))


def _facets(sides: int) -> tuple[Path, list[Path]]:
    """The face that is read, and the faces that slope away from it."""
    match sides:
        case 4:
            return _bevelled(_corners(3, 9.2, at=(0, 2.4)), _corners(3, 11.4, at=(0, 2.4)))
        case 8:
            rim = _corners(6, 10)
            return rim[::2], [(rim[n - 1], rim[n], rim[(n + 1) % 6]) for n in (1, 3, 5)]
        case 10:
            top, left, foot, right = face = (0, -10), (-6.6, 3.4), (0, 6.6), (6.6, 3.4)
            flanks: list[Path] = [(top, (-9.8, -1.6), (-9.8, 3), left), (top, (9.8, -1.6), (9.8, 3), right)]
            return face, [*flanks, (left, (-9.8, 3), (0, 10), foot), (right, (9.8, 3), (0, 10), foot)]
        case 12:
            inner, rim = _corners(5, 7), _corners(10, 10)
            return inner, [
                (inner[n - 1], rim[2 * n - 2], rim[2 * n - 1], rim[2 * n], inner[n]) for n in range(5)
            ]
        case 20:
            inner, rim = _corners(3, 7.6), _corners(6, 10)
            fans = [(inner[n], rim[2 * n], rim[2 * n + turn]) for n in range(3) for turn in (-1, 1)]
            return inner, [*fans, *((inner[n - 1], rim[2 * n - 1], inner[n]) for n in range(3))]
    return _bevelled(_corners(4, 9.4, 45), _corners(4, 11.8, 45))


def _bevelled(inner: Path, outer: Path) -> tuple[Path, list[Path]]:
    return inner, [(inner[n - 1], outer[n - 1], outer[n], inner[n]) for n in range(len(inner))]


def _blank(sides: int, body: Colour) -> Sketch:
    face, slopes = _facets(sides)
    sketch = Sketch(11)
    for facet in face, *slopes:
        sketch.line(polygon(facet), shaded(body, 0.85), 1.3)
    for facet in slopes:
        from_sun = sum(0.5 * x + 0.8 * y for x, y in facet) / len(facet)
        sketch.fill(polygon(facet), shaded(body, min(0.5, max(0.04, 0.24 + from_sun / 34))))
        sketch.line(polygon(facet), lit(body), 0.25, 0.5)
    sketch.fill(polygon(face), sketch.linear((-6, -8), (6, 8), lit(body, 0.35), body))
    sketch.line(polygon(face), lit(body, 0.5), 0.35)
    return sketch


@lru_cache(maxsize=512)
def die_sprite(sides: int, face: int, tone: str, size: int) -> pygame.Surface:
    body, number_colour = TONES[tone]
    image = _blank(sides, body).image(size)
    height = 0.5 if face < 10 else 0.42
    if sides == 6:
        height = 0.56
    number = font("bold", max(1, round(size * height))).render(str(face), True, number_colour)
    number = number.subsurface(number.get_bounding_rect())
    drop = 0.08 if sides == 4 else 0.0
    image.blit(number, number.get_rect(center=(size / 2, size * (0.5 + drop))))
    return image


@lru_cache(maxsize=512)
def tumbling_sprite(sides: int, pose: int, size: int) -> pygame.Surface:
    """A die in mid-roll, in one of `POSES`. The number that it shows is arbitrary."""
    die = die_sprite(sides, 1 + 7 * pose % sides, "plain", size)
    tipped = pygame.transform.smoothscale_by(die, (1, (1, 0.84, 0.72, 0.84)[pose % 4]))
    return pygame.transform.rotozoom(tipped, -360 * pose / POSES, 1)


@lru_cache(maxsize=64)
def deviation_sprite(arrow: int | None, size: int) -> pygame.Surface:
    """The die that says where a throw lands: on the spot, or off along a bearing."""
    sketch = _blank(6, TONES["plain"][0])
    if arrow is None:
        sketch.line(oval((0, 0), 3.7) + "M-5.6 0h3.4M5.6 0h-3.4M0 -5.6v3.4M0 5.6v-3.4", TONES["bad"][0], 1.2)
    else:
        with sketch.placed(turn=arrow):
            sketch.fill("M-5.6 -1.2H0.6V-3.8L6.2 0L0.6 3.8V1.2H-5.6Z", INK)
    return sketch.image(size)
