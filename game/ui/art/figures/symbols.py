"""The symbol that stands for a figure who is too small to make out: his side's emblem, and his weapon."""

from functools import lru_cache

import pygame

from game.presentation.looks import Look
from game.ui.art import emblems
from game.ui.art.colours import GOLD, INK, IVORY, rgb
from game.ui.art.figures.outfits import outfit_of
from game.ui.art.figures.weapons import weapon_kind
from game.ui.art.vector import ORIGIN, Sketch, oval, star

LARGEST, SMALLEST = 11.5, 6.5
"""The radius in pixels up to which a man on foot is a symbol, and below which a symbol shrinks no more."""
RADIUS, REACH = 10, 22
"""A man's radius, and the reach of the picture, in the drawing's own units."""
_HORSE, _WOUND, _STEEL = rgb(0x8A5A2E), rgb(0xFF2A1A), rgb(0xFFFFFF)
_GUNS = {
    ("winchester", "musket", "fowling-piece"): "M8 0H20",
    ("revolver", "pistol"): "M8 0H14",
    ("two-guns",): "M7 -4.5H14M7 4.5H14",
    ("shotgun", "blunderbuss"): "M8 -1H16L17 -2.6M8 1H16L17 2.6",
    ("bow",): "M8 -10Q19 0 8 10",
}
_BLADE, _POLE = "M8 -3.4L18 0L8 3.4Z", "M8 -1H13V-4L21 0L13 4V1H8Z"
_POLE_ARMS = ("shovel", "beam", "scythe", "halberd", "half-pike")


@lru_cache(maxsize=512)
def symbol(look: Look, side: int, facing: int, radius: float, *, wounded: bool) -> pygame.Surface:
    """A symbol whose emblem has a radius in pixels. A gun is a dark bar, and a blade a pale point."""
    size = 2 * round(REACH * radius / RADIUS * (1 + look.mounted / 3)) + 1
    sketch = Sketch(RADIUS * size / (2 * radius), 1.4)
    with sketch.placed(turn=facing):
        if look.mounted:
            sketch.shape(oval((-1, 0), 16, 11) + oval((14, 0), 5, 3.6), _HORSE)
        with sketch.placed((5 * look.mounted, 0)):
            _draw_weapon(sketch, weapon_kind(look.weapon))
    if outfit_of(look, side).leader:
        sketch.shape(star(8, 17, 11.5), GOLD)
    if wounded:
        sketch.shape(oval(ORIGIN, 12.4), _WOUND)
    image = sketch.image(size)
    emblem = emblems.emblem(side, 2 * round(radius) + 1)
    image.blit(emblem, emblem.get_rect(center=image.get_rect().center))
    return image


def _draw_weapon(sketch: Sketch, kind: str) -> None:
    if gun := next((path for kinds, path in _GUNS.items() if kind in kinds), None):
        sketch.line(gun, IVORY, 5.4)
        sketch.line(gun, INK, 3.2)
    elif kind != "none":
        sketch.shape(_POLE if kind in _POLE_ARMS else _BLADE, _STEEL)
