"""Upland pasture, with the bedrock showing through, and the hills and tracks that cross it."""

from collections.abc import Sequence

import numpy as np

from game.table.pieces import Area, Strip
from game.ui.art.colours import IVORY, lit, mix, rgb, shaded
from game.ui.art.terrain.earthworks import TERRACES, contours
from game.ui.art.terrain.plants.single_plants import tufts
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.outlines import Bounds, bounds, line_distances, scatter
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import PositionRandom, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blobs, blocks
from game.ui.art.terrain.rocks import pebbles

_LING, _STRAW = rgb(0x86745C), rgb(0xC2B880)
_BUTTERCUP = rgb(0xE8CC50)


def pasture(canvas: Canvas, x: Field, y: Field) -> tuple[Field, Field]:
    """The colour and height of upland grass. Its rock lies flush, because it gives no cover."""
    palette = canvas.palette
    mottle, grit = noise(x, y, 1.3), canvas.fine_noise(x, y, 0.27)
    nap = noise(x, y * 0.45, 0.17) * canvas.detail(0.25)
    tussocks = canvas.fine_noise(x, y, 0.62)
    ragged = 0.2 * mottle + 0.22 * tussocks + 0.2 * grit + 0.12 * nap
    green, rusty = ramp(clouds(x, y, 27) + ragged, -0.8, 0.7), ramp(clouds(x, y, 16) + ragged, 0, 1.1)
    colour = blend(blend(palette.sand, palette.sward, green.ravel()), _LING, 0.6 * rusty.ravel())
    swells = clouds(x + 1.5, y + 1.5, 23) - clouds(x - 1.5, y - 1.5, 23)
    colour *= (1 + 0.1 * swells + 0.05 * grit + 0.06 * nap).ravel()

    thin = _thinness(x, y) + 0.07 * mottle + 0.04 * grit
    colour = blend(colour, palette.track, 0.4 * ramp(thin + ragged, 0.4, 1).ravel())
    bare = ramp(thin, 0.8, 0.86)
    strata = (1.1 * y - 0.6 * x + 0.9 * noise(x, y, 3.7) + 0.15 * mottle) % 1 * canvas.detail(0.6)
    rock = blend(palette.rock[1], palette.rock[0], (0.1 + 0.4 * strata + 0.15 * (grit + mottle)).ravel())
    bumps = 0.05 * noise(x, y, 4.3) + 0.03 * mottle + 0.018 * tussocks + 0.008 * grit
    height = bumps + bare * (0.04 - 0.04 * strata)
    return blend(colour, rock, 0.8 * bare.ravel()), height


def _thinness(x: Field, y: Field) -> Field:
    """How thin the soil is at each point. Where it is thinnest, the rock shows."""
    return 0.65 * noise(x, y, 14) + 0.55 * noise(x * 0.6, y, 2.1)


def strew_pasture(canvas: Canvas, table: Bounds) -> None:
    x, y = scatter(table, 1.3)
    kept = uniform_at("stony", x, y) < 0.015 + 0.6 * ramp(_thinness(x, y), 0.3, 1)
    pebbles(canvas, x[kept], y[kept], 0.38)
    x, y = scatter(table, 1.15)
    kept = uniform_at("rank", x, y) < 0.03 + 0.5 * ramp(clouds(x, y, 27) + noise(x, y, 5), 0.1, 1.5)
    tufts(canvas, x[kept], y[kept], 0.6)
    x, y = scatter(table, 0.62)
    kept = uniform_at("flowery", x, y) < 0.6 * ramp(noise(x, y, 13) + noise(x, y, 2.9), 0.8, 1.7)
    x, y = x[kept], y[kept]
    petals = blend(IVORY, _BUTTERCUP, ramp(noise(x, y, 18), -0.1, 0.1))
    blobs(canvas, Stamps(x, y, 0.09, 0.09, 0, canvas.height_at(x, y) + 0.04, 0.02, petals))


def paint_knoll(canvas: Canvas, hill: Area) -> None:
    """Paints a hill with rock breaking out of each scarp, and grass that grows paler with height."""
    palette = canvas.palette
    for patch, inland in contours(canvas, hill):
        grit = canvas.fine_noise(patch.x, patch.y, 0.3)
        broken = clouds(patch.x, patch.y, 3.9) + 0.3 * grit
        pallor = 0.25 * ramp(inland, 0, 1) + 0.4 * ramp(inland, 3, 10)
        canvas.stain(patch, pallor, tint(_STRAW) * (1 + 0.1 * grit))
        for foot, stony in zip(TERRACES, (0.1, -0.15, -0.4), strict=True):
            scarp = ramp(np.abs(inland - foot - 1), 1.15, 0.7)
            canvas.stain(patch, 0.42 * scarp, mix(palette.clay, palette.moss, 0.7))
            ledge = (inland * 1.9 + 0.7 * broken) % 1 * canvas.detail(0.5)
            bare = scarp * ramp(broken + stony, 0, 0.3)
            canvas.stain(patch, 0.85 * bare, blend(palette.rock[1], palette.rock[0], ledge + 0.2 * grit))
            canvas.height[patch.at] -= 0.12 * bare * ledge
        # The sunny side casts no shadow, so rank grass marks the foot all the way round.
        canvas.stain(patch, 0.6 * ramp(np.abs(inland + 0.1) + 0.2 * grit, 0.6, 0.1), palette.moss)


def paint_tracks(canvas: Canvas, roads: Sequence[Strip]) -> None:
    """Paints every road's verge before any bed, so that roads join cleanly."""
    palette = canvas.palette
    for margin, earth in (0.45, shaded(mix(palette.clay, palette.moss, 0.4), 0.05)), (-0.3, palette.track):
        for road in roads:
            for patch, distance, along, aside in canvas.beside(road.line, road.width / 2 + 1.5):
                x, y = patch.x, patch.y
                wear, grit = clouds(x, y, 3.1), canvas.fine_noise(y, x, 0.3)
                depth = road.width / 2 + margin - distance + 0.4 * wear + 0.2 * grit
                streaks = noise(along * 0.1, aside, 1.1)
                colour = blend(earth, palette.clay, 0.45 * ramp(wear + streaks, -0.4, 1.5))
                canvas.lay(patch, ramp(depth, -0.4, 0.4), colour * (1 + 0.05 * grit), 0.01 * grit - 0.08)
    for road in roads:
        _cobble(canvas, road)


def _cobble(canvas: Canvas, road: Strip) -> None:
    """Paints what is left of a road's paving, and the loose stones at its sides."""
    half, palette = road.width / 2, canvas.palette
    x, y = scatter(bounds(road.line, half + 1), 0.72)
    distance, random = line_distances(x, y, road.line, half + 1)[0], PositionRandom("cobbles", x, y)
    loose = random.uniform() < np.where(np.abs(distance - half) < 0.5, 0.5, 0.08 * (distance < half))
    paved = (distance < half - 0.7) & (clouds(x, y, 7) + random.about(0.3) > 0)
    x0, y0 = x[paved], y[paved]
    random = PositionRandom("setts", x0, y0)
    stone = blend(palette.paving[0], lit(palette.paving[1], 0.1), random.uniform())
    colour = blend(stone, palette.track, 0.3)
    long, wide, angle = random.uniform(0.3, 0.5), random.uniform(0.22, 0.33), random.uniform(0, 3)
    blocks(canvas, Stamps(x0, y0, long, wide, angle, -0.04, 0.05, colour), 0.2, 0.06)
    pebbles(canvas, x[loose], y[loose], 0.42)
