"""The small pictures that lie by a figure and tell his state. They differ in outline as well as in colour."""

from functools import lru_cache

from pygame import SRCALPHA, Surface

from game.ui.art.colours import GOLD, INK, rgb
from game.ui.art.vector import Sketch, box, oval, star

BLOOD, _WHITE, _SPARE = rgb(0xC40008), rgb(0xFFFFFF), rgb(0xB5A284)
STICK_SLANT = -50
_PASSED, _BRIGHT_GOLD = rgb(0xC4F0B4), rgb(0xFFD83C)
_DROP = "M0 -8C1.4 -4.6 5.2 -1.4 5.2 2.6A5.2 5.2 0 0 1 -5.2 2.6C-5.2 -1.4 -1.4 -4.6 0 -8Z"
_TICK = "M-4.6 0.4L-1.4 4L4.6 -4"
_SKULL = "M-3.8 7.6V4.2C-10.5 0.6 -7.6 -7.6 0 -7.6C7.6 -7.6 10.5 0.6 3.8 4.2V7.6Z"
_CROWN = "M-6.6 5.4L-8.2 -4.4L-3.6 -0.4L0 -6.4L3.6 -0.4L8.2 -4.4L6.6 5.4Z"


@lru_cache(maxsize=64)
def drops(wounds: int, lives: int, size: int) -> Surface:
    """A red drop for each wound, and a small ring for each that is left of `lives`."""
    pitch, count = round(size * 0.62), max(wounds, lives)
    row = Surface((size + pitch * (count - 1), size), SRCALPHA)
    for index in reversed(range(count)):
        row.blit(_drop(size, is_wound=index < wounds), (index * pitch, 0))
    return row.subsurface(row.get_bounding_rect()).copy()


def _drop(size: int, *, is_wound: bool) -> Surface:
    sketch = Sketch(11.2)
    if is_wound:
        # Red is lost on grass in grey, so a wound is dark within a broad white edge.
        sketch.line(_DROP, INK, 6.4)
        sketch.line(_DROP, _WHITE, 4.2)
        sketch.fill(_DROP, BLOOD)
    else:
        sketch.line(oval((0, 2.6), 3), INK, 3.6)
        sketch.line(oval((0, 2.6), 3), _SPARE, 1.8)
    return sketch.image(size)


@lru_cache(maxsize=16)
def tick(size: int) -> Surface:
    sketch = Sketch(10, 1.6)
    sketch.shape(box(-8, -8, 16, 16), _PASSED)
    sketch.line(_TICK, INK, 3.4)
    return sketch.image(size)


@lru_cache(maxsize=16)
def crown(size: int) -> Surface:
    sketch = Sketch(10, 1.5)
    sketch.shape(_CROWN, _BRIGHT_GOLD)
    image = sketch.image(size)
    return image.subsurface(image.get_bounding_rect()).copy()


@lru_cache(maxsize=4)
def skull(size: int) -> Surface:
    sketch = Sketch(10, 1.5)
    sketch.shape(_SKULL, _WHITE)
    sketch.fill(oval((-3.1, -0.8), 2.3) + oval((3.1, -0.8), 2.3), INK)
    sketch.line("M-1.3 4.8V7.6M1.3 4.8V7.6", INK, 1)
    return sketch.image(size)


@lru_cache(maxsize=16)
def dynamite(size: int) -> Surface:
    """A banded stick with a burning fuse."""
    sketch = Sketch(10, 1.2)
    with sketch.placed(turn=STICK_SLANT):
        sketch.line("M2 0H7", INK, 2)
        sketch.shape(box(-9.4, -3.4, 12.8, 6.8), _WHITE)
        sketch.fill(box(-8.2, -2.2, 4, 4.4) + box(-2.4, -2.2, 4.6, 4.4), BLOOD)
        with sketch.placed((8, 0)):
            sketch.shape(star(6, 3.6, 1.8), GOLD)
            sketch.fill(star(6, 2.2, 1.2), _WHITE)
    return sketch.image(size)
