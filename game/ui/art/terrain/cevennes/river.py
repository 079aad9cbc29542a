"""A mountain river, and the hump-backed bridge that crosses it."""

import math
from collections.abc import Sequence

import numpy as np

from game.table.geometry import length
from game.table.pieces import Strip
from game.ui.art.colours import lit, rgb
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMasks
from game.ui.art.terrain.raster.outlines import segments
from game.ui.art.terrain.raster.patterns import Field, blend, courses, noise, ramp
from game.ui.art.terrain.raster.position_random import uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blocks
from game.ui.art.terrain.rivers import paint_rivers
from game.ui.art.terrain.rocks import rubble

_FOAM = rgb(0xEAF4F0)
_HUMP = 2.3
_PARAPET = 0.75
"""The thickness of a parapet. It is thinner than any wall, because it gives no cover."""


def paint_torrent(canvas: Canvas, rivers: Sequence[Strip], masks: GroundMasks) -> None:
    """Paints rivers with pools, and between them rapids where the water breaks white among boulders."""
    paint_rivers(canvas, rivers, masks)
    for river in rivers:
        for patch, _, along, aside in canvas.beside(river.line, river.width / 2):
            streaks = noise(along * 0.3, aside, 0.42) + 0.5 * noise(patch.x, patch.y, 0.3)
            white = ramp(streaks * canvas.detail(0.5) + _rapids(patch.x, patch.y), 0.85, 1.7)
            canvas.stain(patch, 0.8 * white * ramp(masks.rivers.depth(patch.x, patch.y), 0.4, 1.4), _FOAM)
    if rivers:
        x, y, _ = masks.rivers.scatter(1.9, 0.6)
        kept = (uniform_at("boulders", x, y) < 0.06 + 0.5 * _rapids(x, y)) & (masks.roads.depth(x, y) < 0)
        rubble(canvas, x[kept], y[kept], 1.15, canvas.palette.pebble)


def _rapids(x: Field, y: Field) -> Field:
    return ramp(noise(x, y, 8.5), -0.1, 0.6)


def paint_stone_bridge(canvas: Canvas, bridge: Strip) -> None:
    palette, half, span = canvas.palette, bridge.width / 2, length(bridge.line)
    for patch, distance, along, aside in canvas.beside(bridge.line, half * 1.5 + 0.5):
        on_end = np.minimum(along, span - along)
        side = np.where(on_end < 0, np.abs(aside), distance)
        rough = noise(patch.x, patch.y, 0.7)
        joint, sett = courses(aside + 0.06 * rough, along + 0.07 * rough, 1.15, 0.72)
        arch = _arch(along, span)
        colour = blend(*palette.paving, sett) * (0.86 + 0.11 * arch + 0.03 * rough)
        colour = blend(colour, palette.mortar, 0.55 * canvas.line_coverage(joint, 0.12))
        coverage = canvas.coverage(half - side) * ramp(on_end + 0.6 * sett, 0.1, 0.4)
        canvas.lay(patch, coverage, colour, arch + 0.04 * ramp(joint, 0, 0.2))
    _parapets(canvas, bridge)


def _arch(along: Field, span: float) -> Field:
    """The height of a bridge's deck. Its ramps are straight, so that one is in the sun and one is not."""
    off = np.hypot(2 * along / span - 1, 0.2)
    height: Field = _HUMP * (1.02 - off).clip(0) / 0.82
    return height


def _parapets(canvas: Canvas, bridge: Strip) -> None:
    """Paints a bridge's coping stones, which splay at the ends and finish in a post."""
    span, walked, copings = length(bridge.line), 0.0, []
    for segment in segments(bridge.line):
        count = math.ceil(segment.length / 1.4)
        for along in ((n + 0.5) * segment.length / count for n in range(count)):
            splay = max(0.0, 1 - min(walked + along, span - walked - along) / 3)
            outwards = math.copysign(0.4 * splay, walked + along - span / 2)
            long, wide = segment.length / count / 2, _PARAPET / 2 + 0.2 * (splay > 0.6)
            for side in -1, 1:
                spot = segment.at(along, side * (bridge.width / 2 - 0.2 + 0.6 * splay**2))
                copings.append((*spot, long, wide, segment.angle + side * outwards, walked + along))
        walked += segment.length
    x, y, long, wide, angle, place = np.reshape(copings, (-1, 6)).T
    dark, pale = canvas.palette.ashlar
    colour = blend(dark, lit(pale, 0.1), uniform_at("copings", x, y))
    blocks(canvas, Stamps(x, y, long, wide, angle, _arch(place, span) + 0.65, 0.14, colour), 0.2, 0.15)
