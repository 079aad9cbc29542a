"""The figures: standing on their bases, fallen, and in portrait."""

from functools import lru_cache

import pygame

from game.rules.core.looks import Look
from game.table.geometry import step
from game.ui.paint import sides
from game.ui.paint.busts import draw_bust
from game.ui.paint.colours import GOLD, INK, IVORY, LEATHER, lit, rgb, shaded
from game.ui.paint.horses import draw_horse
from game.ui.paint.men import draw_fallen, draw_man
from game.ui.paint.miniatures import master_size, odd, stand, turned
from game.ui.paint.outfits import outfit
from game.ui.paint.sketch import Sketch, oval, star
from game.ui.paint.weapons import weapon_kind

_CENTRE = 0.0, 0.0
_EARTH = rgb(0x463526)
_SAND = rgb(0xA88F66)
_POINTER = "M-2.4 -5.2L6 0L-2.4 5.2Q-1 0 -2.4 -5.2Z"
_FALLEN_REACH = 23


def _measures(mounted: bool) -> tuple[float, float]:
    """The base's radius, and how far the drawing reaches from its centre, in millimetres."""
    return (25, 36) if mounted else (15, 30)


@lru_cache(maxsize=256)
def figure_sprite(look: Look, side: int, facing: int, radius: float, scale: float) -> pygame.Surface:
    base, reach = _measures(look.mounted)
    millimetre = radius * scale / base
    size = odd(2 * reach * millimetre)
    leader = outfit(look, side).leader
    image = _base(side, look.mounted, leader, size).copy()
    stand(image, turned(_model(look, side, master_size(size)), facing, size), 1.8 * millimetre)
    # The badge rides behind the left shoulder, clear of any weapon or tail.
    badge = sides.emblem(side, round(min(max(11, 10 * millimetre), 16 * millimetre)) or 1)
    spot = step((size / 2, size / 2), facing - 135, (base + 0.5) * millimetre)
    image.blit(badge, badge.get_rect(center=(round(spot[0]), round(spot[1]))))
    return image


@lru_cache(maxsize=64)
def _base(side: int, mounted: bool, leader: bool, size: int) -> pygame.Surface:
    radius, reach = _measures(mounted)
    pixel = 2 * reach / size
    colour = sides.colour(side)
    sketch = Sketch(reach, max(0.7, 1.25 * pixel))
    halo = radius + 5.5
    sketch.wash(
        oval((1.4, 1.4), halo),
        sketch.glow((1.4, 1.4), halo, (1 - 6 / halo, INK, 0.85), (1 - 3 / halo, INK, 0.3), (1, INK, 0)),
    )
    if leader:
        sketch.shape(star(12, radius + 5, radius + 0.8), sketch.fade((-14, -14), (6, 6), IVORY, GOLD))
    rim = sketch.fade((-radius, -radius), (radius, radius), lit(colour, 0.3), colour, shaded(colour, 0.12))
    sketch.shape(oval(_CENTRE, radius), rim)
    top = radius - min(5.2, max(3, 2.7 * pixel))
    # A man is mostly pale and a horse mostly dark, so each stands on the opposite.
    earth = _SAND if mounted else _EARTH
    sketch.wash(oval(_CENTRE, top), sketch.glow(_CENTRE, top, (0.8, earth, 1), (1, shaded(earth, 0.5), 1)))
    return sketch.image(size)


@lru_cache(maxsize=256)
def _model(look: Look, side: int, size: int) -> pygame.Surface:
    """All that turns with the figure. Small masters have heavier lines, so that weapons still show."""
    radius, reach = _measures(look.mounted)
    wear = outfit(look, side)
    sketch = Sketch(reach, max(0.4, 1.2 * reach / size))
    with sketch.placed((radius, 0)):
        sketch.shape(_POINTER, lit(wear.scarf, 0.25))
    if look.mounted:
        with sketch.placed((-1.5, 0), size=0.95):
            draw_horse(sketch, look.variant, wear.scarf)
        sketch.rod("M0 -7L4 -8.6M0 7L4 8.6", LEATHER, 2.8)
    with sketch.placed((-2 if look.mounted else 0, 0)):
        draw_man(sketch, wear, weapon_kind(look.weapon))
    return sketch.image(size)


@lru_cache(maxsize=256)
def fallen_sprite(look: Look, side: int, facing: int, scale: float) -> pygame.Surface:
    size = 2 * _FALLEN_REACH * scale / 10
    return turned(_fallen(look, side, master_size(size)), facing, size)


@lru_cache(maxsize=128)
def _fallen(look: Look, side: int, size: int) -> pygame.Surface:
    sketch = Sketch(_FALLEN_REACH, 0.4)
    draw_fallen(sketch, outfit(look, side))
    image = sketch.image(size)
    # Dust: less contrast, and some of the ground showing through.
    image.fill((165, 160, 155, 220), special_flags=pygame.BLEND_RGBA_MULT)
    image.fill((48, 40, 30), special_flags=pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=128)
def portrait(look: Look, side: int, size: int) -> pygame.Surface:
    wear = outfit(look, side)
    bust, disc, frame = Sketch(50, 0.7), Sketch(50), Sketch(50)
    sky = bust.glow((-6, -4), 62, (0, lit(wear.scarf, 0.45), 1), (1, shaded(wear.scarf, 0.6), 1))
    bust.wash(oval(_CENTRE, 50), sky)
    draw_bust(bust, wear, look.variant + side)
    disc.wash(oval(_CENTRE, 48), rgb(0xFFFFFF))
    metal = GOLD if wear.leader else wear.scarf
    frame.line(oval(_CENTRE, 47), INK, 6)
    frame.line(
        oval(_CENTRE, 47), frame.fade((-35, -35), (35, 35), lit(metal, 0.4), metal, shaded(metal)), 3.6
    )
    image = bust.image(size)
    image.blit(disc.image(size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(frame.image(size), (0, 0))
    return image
