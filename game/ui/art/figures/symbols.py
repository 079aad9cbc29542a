"""The symbol that stands for a figure who is too small to make out: his side's emblem, and his weapon."""

from functools import lru_cache

import pygame

from game.ui.art import emblems
from game.ui.art.colours import GOLD, INK, IVORY, rgb
from game.ui.art.figures.weapons import weapon_kind
from game.ui.art.tokens import BLOOD
from game.ui.art.vector import ORIGIN, Sketch, oval

LARGEST, SMALLEST = 11.5, 6.5
"""The radius in pixels up to which a man on foot is a symbol, and below which a symbol shrinks no more."""
RADIUS, REACH = 10, 31
"""A man's radius, and the reach of the picture, in the drawing's own units."""
_HORSE, _STEEL = rgb(0x8A5A2E), rgb(0xFFFFFF)

# Weapons are drawn from the side, since they are best known so. Only a long one shows behind the man.
_GUNS = {
    "Long gun": "M28 -1.8V1.4H17V2.8H-10L-19 6V-2.6L-10 -1.8Z",
    "Pistol": "M23 -4.6V-0.6H16.4L15 6.6H9.6L11 -0.6L9 -4.6Z",
    "Two guns": "M22 -9V-5.4H14V-1.6H7V-9ZM22 9V5.4H14V1.6H7V9Z",
    "Scattergun": "M23 -6V6L16 2.4H-10L-17 5.4V-2.8L-10 -2.4H16Z",
}
_BOW = "M7 -14Q27 0 7 14Q20 0 7 -14Z"
_BLADES = {
    "Blade": "M8 -1.4H12V-5.6H14.4V-2.2H22L27 0L22 2.2H14.4V5.6H12V1.4H8Z",
    "Pole arm": "M-20 -1H18L20 -4.6L29 0L20 4.6L18 1H-20Z",
}
_KINDS = {
    "Long gun": ("winchester", "musket", "fowling-piece"),
    "Pistol": ("revolver", "pistol"),
    "Two guns": ("two-guns",),
    "Scattergun": ("shotgun", "blunderbuss"),
    "Bow": ("bow",),
    "Blade": ("knife", "machete", "sword"),
    "Pole arm": ("shovel", "beam", "scythe", "halberd", "half-pike"),
}
_SIGNS = {kind: sign for sign, kinds in _KINDS.items() for kind in kinds}


def weapon_sign(weapon: str) -> str:
    """The name of the sign that stands for a weapon. It is empty for bare hands."""
    return _SIGNS.get(weapon_kind(weapon), "")


@lru_cache(maxsize=512)
def outfitting(sign: str, facing: int, radius: float, *, mounted: bool = False) -> pygame.Surface:
    """The part of a symbol that turns: the weapon and any horse. Guns are dark, and blades are pale."""
    size, sketch = _sheet(REACH + 5 * mounted, radius)
    with sketch.placed(turn=facing):
        if mounted:
            sketch.shape(oval((-1, 0), 16, 11) + oval((14, 0), 5, 3.6), _HORSE)
        with sketch.placed((5 * mounted, 0)):
            if sign in _BLADES:
                sketch.shape(_BLADES[sign], _STEEL)
            elif sign:
                path = _GUNS.get(sign, _BOW)
                sketch.line(path, IVORY, 2.8)
                sketch.fill(path, INK)
    return sketch.image(size)


@lru_cache(maxsize=64)
def rims(radius: float, *, leader: bool, wounded: bool) -> pygame.Surface:
    """The rims round an emblem, gold for a leader and red for a wounded man, which tie his tokens to him."""
    size, sketch = _sheet(18, radius)
    if leader:
        sketch.shape(oval(ORIGIN, 15 if wounded else 13), GOLD)
    if wounded:
        sketch.shape(oval(ORIGIN, 12.2), BLOOD)
    return sketch.image(size)


def enlarged(radius: float) -> float:
    """The radius in pixels at which a base of a true radius is drawn, since a tiny one could not be read."""
    return max(radius, min(SMALLEST, 1.5 * radius))


def centre(side: int, radius: float) -> pygame.Surface:
    """The emblem in the middle of a symbol."""
    return emblems.emblem(side, 2 * round(radius) + 1)


def _sheet(reach: float, radius: float) -> tuple[int, Sketch]:
    """A sketch for a symbol whose emblem has a radius in pixels, and the width of its picture."""
    size = 2 * round(reach * radius / RADIUS) + 1
    return size, Sketch(RADIUS * size / (2 * radius), 1.4)
