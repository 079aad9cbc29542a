"""The finished pictures of figures: standing on their bases, fallen, and in portrait."""

from functools import lru_cache

import pygame

from game.presentation.looks import Look
from game.ui.art.colours import GOLD, INK, LEATHER, lit, rgb, shaded
from game.ui.art.figures.bases import EARTH, SAND, badge, base, pin_badge
from game.ui.art.figures.horses import draw_horse
from game.ui.art.figures.men import draw_fallen, draw_man, draw_prone
from game.ui.art.figures.miniatures import master_size, odd, stand, turned
from game.ui.art.figures.outfits import outfit_of
from game.ui.art.figures.portraits import draw_bust
from game.ui.art.figures.weapons import weapon_kind
from game.ui.art.vector import ORIGIN, Sketch, oval

_POINTER = "M-2.4 -5.2L6 0L-2.4 5.2Q-1 0 -2.4 -5.2Z"
_FALLEN_REACH = 23


def _measures(mounted: bool) -> tuple[float, float]:
    """The base's radius, and how far the drawing reaches from its centre, in millimetres."""
    return (25, 36) if mounted else (15, 30)


@lru_cache(maxsize=384)
def figure_sprite(look: Look, side: int, facing: int, radius: float, scale: float) -> pygame.Surface:
    base_radius, reach = _measures(look.mounted)
    millimetre = radius * scale / base_radius
    size = odd(2 * reach * millimetre)
    outfit = outfit_of(look, side)
    earth = SAND if look.mounted or outfit.dress == "cassock" else EARTH
    image = base(outfit.scarf, base_radius, reach, earth, size, starred=outfit.leader).copy()
    model = turned(_model(look, side, master_size(size)), facing, size)
    stand(image, model, (0.8 if look.prone else 1.8) * millimetre)
    pin_badge(image, side, facing, base_radius, millimetre)
    return image


def badge_of(look: Look, side: int, facing: int, radius: float) -> tuple[pygame.Surface, tuple[int, int]]:
    """The emblem that a miniature wears, and its offset. `radius` is that of the base, in pixels."""
    base_radius, _ = _measures(look.mounted)
    return badge(side, facing, base_radius, radius / base_radius)


@lru_cache(maxsize=256)
def _model(look: Look, side: int, size: int) -> pygame.Surface:
    """The parts of a figure that turn with it. Small sizes have heavier lines, so that weapons show."""
    radius, reach = _measures(look.mounted)
    outfit = outfit_of(look, side)
    sketch = Sketch(reach, max(0.4, 1.2 * reach / size))
    if outfit.dress == "rags":
        _chain(sketch, radius + 8)
    with sketch.placed((radius, 0)):
        sketch.shape(_POINTER, lit(outfit.scarf, 0.25))
    if look.mounted:
        with sketch.placed((-1.5, 0), size=0.95):
            draw_horse(sketch, look.variant, outfit.scarf)
        sketch.rod("M0 -7L4 -8.6M0 7L4 8.6", LEATHER, 2.8)
    with sketch.placed((-2 if look.mounted else 0, 0)):
        (draw_prone if look.prone and not look.mounted else draw_man)(
            sketch, outfit, weapon_kind(look.weapon)
        )
    return sketch.image(size)


def _chain(sketch: Sketch, radius: float) -> None:
    """Draws a chain round a captive's base, so that he is easy to find in a crowd."""
    for turn in range(0, 360, 36):
        with sketch.placed(turn=turn):
            sketch.rod(oval((radius, 0), 2.8, 6.4), (255, 255, 255), 2.4)


@lru_cache(maxsize=256)
def fallen_sprite(look: Look, side: int, facing: int, scale: float) -> pygame.Surface:
    size = 2 * _FALLEN_REACH * scale / 10
    return turned(_fallen(look, side, master_size(size)), facing, size)


@lru_cache(maxsize=128)
def _fallen(look: Look, side: int, size: int) -> pygame.Surface:
    sketch = Sketch(_FALLEN_REACH, 0.4)
    draw_fallen(sketch, outfit_of(look, side))
    image = sketch.image(size)
    # The fallen look dusty: they have less contrast, and some of the ground shows through.
    image.fill((165, 160, 155, 220), special_flags=pygame.BLEND_RGBA_MULT)
    image.fill((48, 40, 30), special_flags=pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=128)
def portrait(look: Look, side: int, size: int) -> pygame.Surface:
    outfit = outfit_of(look, side)
    bust, disc, frame = Sketch(50, 0.7), Sketch(50), Sketch(50)
    sky = bust.radial((-6, -4), 62, (0, lit(outfit.scarf, 0.45), 1), (1, shaded(outfit.scarf, 0.6), 1))
    bust.fill(oval(ORIGIN, 50), sky)
    draw_bust(bust, outfit, look.variant + side)
    disc.fill(oval(ORIGIN, 48), rgb(0xFFFFFF))
    metal = GOLD if outfit.leader else outfit.scarf
    frame.line(oval(ORIGIN, 47), INK, 6)
    rim = frame.linear((-35, -35), (35, 35), lit(metal, 0.4), metal, shaded(metal))
    frame.line(oval(ORIGIN, 47), rim, 3.6)
    image = bust.image(size)
    image.blit(disc.image(size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(frame.image(size), (0, 0))
    return image
