"""Paints dirt roads and wooden bridges."""

from collections.abc import Sequence

import numpy as np

from game.table.geometry import Path, length
from game.table.pieces import Strip
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.outlines import rounded, segments
from game.ui.art.terrain.raster.patterns import Field, blend, clouds, noise, ramp
from game.ui.art.terrain.raster.position_random import seeded_rng
from game.ui.art.terrain.rocks import pebbles
from game.ui.art.terrain.timber import beams, planks


def paint_roads(canvas: Canvas, roads: Sequence[Strip]) -> None:
    """Paints every road's bed before any ruts, so that the ruts cross at a junction."""
    for road in roads:
        _bed(canvas, road)
    for road in roads:
        _ruts(canvas, road)


def _bed(canvas: Canvas, road: Strip) -> None:
    palette, half, line = canvas.palette, road.width / 2, road.line
    for patch, distance, along, aside in canvas.beside(line, half + 1.5):
        x, y = patch.x, patch.y
        wear = clouds(x, y, 3.5)
        depth = half - distance + 0.45 * wear
        streaks, grit = noise(along * 0.08, aside, 0.6), canvas.fine_noise(y, x, 0.33)
        colour = blend(palette.track, palette.clay, 0.3 * ramp(noise(x, y, 11) + wear / 2, 0, 1.4))
        relief = 0.016 * streaks + 0.008 * grit - 0.08
        if palette.lush:
            # Rain churns the earth and keeps the verges dark, and weeds creep in from them.
            clods = noise(x, y, 0.9)
            colour = blend(colour, palette.clay, 0.7 * ramp(depth + 2 * wear + clods, 3.5, -0.5))
            colour = blend(colour, palette.moss, 0.6 * ramp(grit + clods - depth, -1, 0.4))
            relief += 0.03 * clods + 0.05 * wear
        tone = 1 + 0.025 * streaks + 0.04 * grit + 0.03 * wear
        canvas.lay(patch, ramp(depth, -0.7, 0.5), colour * tone, relief)
    rng = seeded_rng(road.line)
    pebbles(canvas, *_verges(rng, line, half, 1.6), 0.34)
    if palette.lush:
        for share in 0.1, 0.55, 0.7, 0.85:
            pebbles(canvas, *_verges(rng, line, share * half, 4), 0.36)


def _ruts(canvas: Canvas, road: Strip) -> None:
    gauge, line = min(1.9, road.width / 4), rounded(road.line, road.width / 2)
    carts = [(0, 1.0, 0.3), (40, 0.5, 0.8)]
    if canvas.palette.lush:
        carts += [(80, 0.7, gauge), (120, 0.6, gauge)]
    for patch, _, along, aside in canvas.beside(line, gauge + 3):
        fresh = ramp(np.minimum(along, length(line) - along), -1, 4)
        for cart, weight, stray in carts:
            sway = noise(along, np.full_like(along, cart), 30) * stray
            off = np.abs(np.abs(aside + sway) - gauge)
            rut = ramp(off, 0.42, 0.05) * fresh * weight * ramp(noise(along + cart, aside, 8), -1.3, 0.4)
            canvas.stain(patch, 0.26 * rut, canvas.palette.soil)
            canvas.height[patch.at] -= 0.08 * rut


def paint_bridge(canvas: Canvas, bridge: Strip) -> None:
    half = bridge.width / 2
    for patch, distance, along, aside in canvas.beside(bridge.line, half * 1.5 + 0.5):
        on_end = np.minimum(along, length(bridge.line) - along)
        side = np.where(on_end < 0, np.abs(aside), distance)
        colour, relief = planks(canvas, aside, along, 400)
        deck = 0.3 + 0.5 * ramp(on_end, 0, 4)
        canvas.lay(patch, canvas.coverage(np.minimum(half - side, on_end)), colour, deck + relief)
    for segment in segments(bridge.line):
        beams(canvas, [segment.shifted(0.35 - half), segment.shifted(half - 0.35)], 1.05)


def _verges(rng: np.random.Generator, line: Path, aside: float, spacing: float) -> tuple[Field, Field]:
    """Points strewn along both sides of a line."""
    spots = [
        segment.at(rng.random() * segment.length, side * rng.normal(aside, 0.4))
        for segment in segments(line)
        for side in (-1, 1)
        for _ in range(rng.poisson(segment.length / spacing))
    ]
    x, y = np.reshape(spots, (-1, 2)).T
    return x, y
