"""Things on the table that move but are nobody's figure: loose horses, mules, carts, villagers and gates."""

import math
from functools import lru_cache

import pygame

from game.presentation.looks import Look
from game.table.geometry import bearing
from game.table.pieces import Gate
from game.ui.art import emblems
from game.ui.art.colours import GOLD, INK, IRON, LEATHER, STEEL, TIMBER, Colour, lit, mix, rgb, shaded
from game.ui.art.figures.bases import EARTH, SAND, base, pin_badge
from game.ui.art.figures.horses import draw_horse
from game.ui.art.figures.men import draw_man
from game.ui.art.figures.miniatures import master_size, odd, stand, turned
from game.ui.art.figures.outfits import outfit_of
from game.ui.art.figures.pack_animals import draw_mule, draw_ox_cart, draw_wagon
from game.ui.art.vector import Sketch, box, oval

_REACH = 1.45
"""How far a prop's drawing reaches, in radii."""
_BLANKET, _NEUTRAL = rgb(0x9B4630), rgb(0xC4BCAC)
_LOADS = "ox-cart", "mule"
_SWING = 112
"""How far an open gate's leaf has turned, in degrees."""


@lru_cache(maxsize=128)
def prop_sprite(
    kind: str, facing: int, radius: float, scale: float, side: int | None = None, variant: int = 0
) -> pygame.Surface:
    """A prop from above. A side's prop stands on that side's base, but a load has a cloth in its colour."""
    size = odd(2 * _REACH * radius * scale)
    rim = None if side is None else emblems.colour(side)
    if kind == "civilian":
        under, lift = base(rim or _NEUTRAL, 15, _REACH * 15, EARTH, size, starred=False), 0.15
    elif rim and kind not in _LOADS:
        under, lift = base(rim, 25, _REACH * 25, SAND, size, starred=False), 0.3
    else:
        under, lift = _footprint(size), 0.3
    image = under.copy()
    model = _model(kind, variant, master_size(size), rim or _BLANKET)
    stand(image, turned(model, facing, size), lift * scale)
    if side is not None:
        pin_badge(image, side, facing + 20, 25, radius * scale / 25)
    return image


@lru_cache(maxsize=8)
def _footprint(size: int) -> pygame.Surface:
    """A faint disc, which shows how much room a prop takes."""
    sketch = Sketch(_REACH * 25)
    sketch.fill(oval((0, 0), 25), LEATHER, 0.12)
    sketch.line(oval((0, 0), 24.6), LEATHER, 0.8, 0.35)
    return sketch.image(size)


@lru_cache(maxsize=32)
def _model(kind: str, variant: int, size: int, cloth: Colour) -> pygame.Surface:
    sketch = Sketch(_REACH * 25, max(0.35, 36 / size))
    match kind:
        case "horse":
            with sketch.placed((-0.5, 0), size=0.95):
                draw_horse(sketch, 0, _BLANKET)
        case "mule":
            with sketch.placed((-2, 0), size=0.98):
                draw_mule(sketch, cloth)
        case "ox-cart":
            with sketch.placed((0.4, 0), size=0.92):
                draw_ox_cart(sketch, cloth)
        case "convoy":
            with sketch.placed((0.6, 0), size=0.92):
                draw_wagon(sketch)
        case "civilian":
            with sketch.placed(size=25 / 15):
                draw_man(sketch, outfit_of(Look(kind, "none", variant=variant), 0), "none")
        case _:
            _draw_cart(sketch)
    return sketch.image(size)


def _draw_cart(sketch: Sketch) -> None:
    sketch.rod("M-3 -19V19", LEATHER, 2.4)
    sketch.rod("M12 -7L30 -5M12 7L30 5M26 -5.4V5.4", TIMBER, 1.9)
    for y in -17.9, 14.5:
        sketch.shape(box(-15, y, 24, 3.4), sketch.linear((-15, 0), (9, 0), IRON, mix(IRON, STEEL, 0.6), IRON))
    sketch.shape(box(-20, -12.6, 35, 25.2), lit(TIMBER, 0.1))
    sketch.shape(box(-17.6, -10.2, 30.2, 20.4), shaded(LEATHER))
    sketch.line("M-19.4 -9V-12H-16.4M14.4 -9V-12H11.4M-19.4 9V12H-16.4M14.4 9V12H11.4", IRON, 1.3)
    ingots = [(-12.2 + 9.7 * (n % 3), -7.4 + 4.95 * (n // 3), 3 * math.sin(n * 5)) for n in range(12)]
    for x, y, turn in *ingots, (-9, -1, 80), (-3.4, 1, 96), (4.4, -2, 62):
        with sketch.placed((x, y), turn):
            sketch.fill(box(-4.9, -2.5, 9.8, 5), LEATHER, 0.8)
            sketch.fill(box(-4.4, -2.1, 8.8, 4.2), rgb(0xD1921A))
            shine = sketch.linear((-4, -2), (4, 2), rgb(0xFFF3A0), rgb(0xFFCB2E), GOLD)
            sketch.fill(box(-3.6, -1.4, 7.2, 2.7), shine)


@lru_cache(maxsize=32)
def gate_sprite(gate: Gate, shut: bool, scale: float) -> pygame.Surface:
    half, thickness = math.dist(*gate.line) * 5, gate.thickness * 10
    reach = half * (1.1 if shut else 1.75) + thickness + 45
    size = odd(reach * scale / 5)
    sketch = Sketch(size * 5 / scale, max(0.5, 5 / scale))
    turn = bearing(*gate.line)
    for shadow in 48 if shut else 8, 0:
        for leaf, flip in (turn, 1), (turn + 180, -1):
            with sketch.placed(turn=leaf, flip=flip), sketch.placed((-half, 0), 0 if shut else _SWING):
                # An open leaf is drawn thin, because it gives no cover.
                width = thickness * (1.3 if shut else 0.6)
                if shadow:
                    _draw_shadow(sketch, half, width, shadow, flip * (45 - leaf) - (0 if shut else _SWING))
                else:
                    _draw_leaf(sketch, half, width)
    if shut:
        with sketch.placed(turn=turn):
            sketch.shape(box(-half * 0.55, -2.2, half * 1.1, 4.4), lit(TIMBER, 0.35))
            for share in -0.42, -0.12, 0.12, 0.42:
                sketch.shape(box(half * share - 1, -3.6, 2, 7.2), IRON)
    return sketch.image(size)


def _draw_shadow(sketch: Sketch, length: float, width: float, reach: float, degrees: float) -> None:
    across, down = reach * math.cos(math.radians(degrees)), reach * math.sin(math.radians(degrees))
    edge = math.copysign(width / 2, down)
    sketch.fill(f"M0 {edge}h{length}l{across} {down}h{-length}Z", rgb(0x1E1E2C), 0.48)


def _draw_leaf(sketch: Sketch, length: float, width: float) -> None:
    sketch.shape(box(0, -width / 2, length, width), shaded(LEATHER))
    planks = max(2, round(length / 9))
    for n in range(planks):
        plank = box(n * length / planks + 0.4, -width / 2, length / planks - 0.8, width)
        sketch.fill(plank, mix(lit(TIMBER, 0.1), LEATHER, n * 0.37 % 0.4))
    sketch.line(f"M1 0H{length * 0.4}", INK, width * 0.22, 0.8)
    sketch.ball((0, 0), width * 0.4 + 1.5, IRON)
