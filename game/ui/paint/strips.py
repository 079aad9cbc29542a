"""Roads, rivers and bridges."""

from collections.abc import Sequence

import numpy as np

from game.table.geometry import Path, length
from game.table.terrain import Strip
from game.ui.paint.canvas import Canvas, chance
from game.ui.paint.colours import lit, mix
from game.ui.paint.fields import Field, blend, clouds, noise, ramp
from game.ui.paint.plants import tufts
from game.ui.paint.rocks import pebbles
from game.ui.paint.shapes import legs, rounded
from game.ui.paint.timber import beams, planks


def paint_roads(canvas: Canvas, roads: Sequence[Strip]) -> None:
    """Every bed goes down before any rut, so that tracks cross at a junction."""
    for road in roads:
        _bed(canvas, road)
    for road in roads:
        _ruts(canvas, road)


def _bed(canvas: Canvas, road: Strip) -> None:
    half, line = road.width / 2, rounded(road.line, road.width)
    for patch, distance, along, aside in canvas.beside(line, half + 1.5):
        x, y = patch.x, patch.y
        wear = clouds(x, y, 3.5)
        depth = half - distance + 0.6 * wear
        streaks, grit = noise(along * 0.08, aside, 0.6), noise(y, x, 0.33) * canvas.detail(0.33)
        colour = blend(
            canvas.palette.track, canvas.palette.clay, 0.3 * ramp(noise(x, y, 11) + wear / 2, 0, 1.4)
        )
        tone = 1 + 0.025 * streaks + 0.04 * grit + 0.03 * wear
        canvas.lay(patch, ramp(depth, -0.7, 0.9), colour * tone, 0.016 * streaks + 0.008 * grit - 0.08)
    rng = chance(road)
    pebbles(canvas, rng, *_verges(rng, line, half, 1.6), 0.34)


def _ruts(canvas: Canvas, road: Strip) -> None:
    gauge, line = min(1.9, road.width / 4), rounded(road.line, road.width)
    for patch, _, along, aside in canvas.beside(line, gauge + 2):
        fresh = ramp(np.minimum(along, length(line) - along), -1, 4)
        for cart, weight in (0, 1.0), (40, 0.5):
            sway = noise(along, np.full_like(along, cart), 30) * (1.3 - weight)
            off = np.abs(np.abs(aside + sway) - gauge)
            rut = ramp(off, 0.42, 0.05) * fresh * weight * ramp(noise(along + cart, aside, 8), -1.3, 0.4)
            canvas.stain(patch, 0.26 * rut, canvas.palette.soil)
            canvas.height[patch.at] -= 0.08 * rut


def paint_rivers(canvas: Canvas, rivers: Sequence[Strip]) -> None:
    """Every bank goes down before any water, so that streams join."""
    for river in rivers:
        _banks(canvas, river)
    for river in rivers:
        _water(canvas, river)


def _banks(canvas: Canvas, river: Strip) -> None:
    palette, half, line = canvas.palette, river.width / 2, rounded(river.line, river.width / 2)
    for patch, distance, _, _ in canvas.beside(line, half + 3.5):
        inland = distance - half + 0.6 * clouds(patch.x, patch.y, 4)
        colour = blend(mix(palette.soil, palette.sand, 0.3), palette.moss, ramp(inland, 0.5, 1.6))
        canvas.lay(patch, 0.85 * ramp(inland, 2.8, 0.4), colour, -0.4 * ramp(inland, 1.2, 0))
    rng = chance(river)
    pebbles(canvas, rng, *_verges(rng, line, half + 0.4, 0.6), 0.55)
    tufts(canvas, rng, *_verges(rng, line, half + 1.4, 0.9), 0.9)


def _water(canvas: Canvas, river: Strip) -> None:
    palette, half = canvas.palette, river.width / 2
    for patch, distance, along, aside in canvas.beside(rounded(river.line, half), half + 1):
        x, y = patch.x, patch.y
        depth = half - distance - 0.4 * clouds(x, y, 4)
        # The bed sinks towards the middle, and where two rivers meet the deeper one shows.
        level = -0.45 - 0.01 * depth.clip(0, 4)
        current = noise(along * 0.25, aside + 0.3 * noise(x, y, 2.5), 0.45) * canvas.detail(0.45)
        water = blend(*palette.water, ramp(depth + 0.4 * current, 0, min(3.5, half)))
        glint = 0.25 * ramp(current, 0.3, 1.3) + 0.25 * ramp(depth + 0.15 * current, 0.3, 0.05)
        water = blend(water, lit(palette.water[0], 0.7), glint)
        canvas.lay(patch, canvas.cover(depth) * (level < canvas.height[patch.at]), water, level)


def paint_bridge(canvas: Canvas, bridge: Strip) -> None:
    half = bridge.width / 2
    for patch, distance, along, aside in canvas.beside(bridge.line, half * 1.5 + 0.5):
        on_end = np.minimum(along, length(bridge.line) - along)
        side = np.where(on_end < 0, np.abs(aside), distance)
        colour, relief = planks(canvas, aside, along, 400)
        deck = 0.3 + 0.5 * ramp(on_end, 0, 4)
        canvas.lay(patch, canvas.cover(np.minimum(half - side, on_end)), colour, deck + relief)
    for leg in legs(bridge.line):
        kerbs = [(leg.at(0, aside), leg.at(leg.length, aside)) for aside in (0.35 - half, half - 0.35)]
        beams(canvas, kerbs, 1.05)


def _verges(rng: np.random.Generator, line: Path, aside: float, spacing: float) -> tuple[Field, Field]:
    """Points strewn along both sides of a line."""
    spots = [
        leg.at(rng.random() * leg.length, side * rng.normal(aside, 0.4))
        for leg in legs(line)
        for side in (-1, 1)
        for _ in range(rng.poisson(leg.length / spacing))
    ]
    x, y = np.reshape(spots, (-1, 2)).T
    return x, y
