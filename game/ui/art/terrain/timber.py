"""Paints planks and beams, and the platforms and stairs that are made of them."""

import math
from collections.abc import Sequence

import numpy as np

from game.table.pieces import PLATFORM, Platform, Stairs
from game.ui.art.colours import lit
from game.ui.art.terrain.raster.canvas import MAN_HEIGHT, Canvas
from game.ui.art.terrain.raster.outlines import Segment, edges, longest_edge, signed_distance
from game.ui.art.terrain.raster.patterns import Field, blend, cell_random, courses, noise, ramp, tint
from game.ui.art.terrain.raster.stamps import Stamps, blocks

_LONG_EDGE = 12.0
_TREAD = 1.25


def planks(canvas: Canvas, u: Field, v: Field, length: float) -> tuple[Field, Field]:
    """The colour and relief of boards that run along `u`."""
    joint, board = courses(u, v, length, 1.05)
    grain = noise(u * 0.09 + 40 * board, v, 0.2) * canvas.detail(0.25)
    tone = (1 + 0.09 * grain) * (1 - 0.62 * canvas.line_coverage(joint, 0.13))
    return blend(*canvas.palette.plank, board) * tone, 0.05 * ramp(joint, 0, 0.2) + 0.05 * board


def beams(canvas: Canvas, spans: Sequence[Segment], top: float) -> None:
    """Paints beams, with a post at each end and every few centimetres between."""
    dark, pale = canvas.palette.beam
    bays = []
    for span in spans:
        # Short lengths keep each stamp's window small.
        count = math.ceil(span.length / 6)
        for n in range(count):
            bays.append((*span.at((n + 0.5) * span.length / count), span.length / count / 2, span.angle))
    x, y, long, angle = np.array(bays).T
    colour = blend(dark, pale, cell_random(x, y))
    blocks(canvas, Stamps(x, y, long, 0.3, angle, top - 0.1, 0.1, colour), 0.14, 0.1)
    posts = [(x + end * long * np.cos(angle), y + end * long * np.sin(angle)) for end in (-1, 1)]
    x, y = np.concatenate(posts, 1)
    blocks(canvas, Stamps(x, y, 0.4, 0.4, np.tile(angle, 2), top + 0.1, 0.14, tint(lit(pale, 0.1))), 0.18)


def paint_platform(canvas: Canvas, platform: Platform) -> None:
    """Paints a platform. Its boards lie across the nearest long edge, so they turn with a wall-walk."""
    rim, top = edges(platform.outline), PLATFORM * MAN_HEIGHT
    guides = [edge for edge in rim if edge.length >= _LONG_EDGE] or [longest_edge(platform.outline)]
    angles = np.array([round(edge.angle % math.pi, 3) % 3.142 for edge in guides], np.float32)
    for patch, depth in canvas.inside(platform.outline):
        angle = angles[np.argmin([edge.distance(patch.x, patch.y) for edge in guides], axis=0)]
        cos, sin = np.cos(angle), np.sin(angle)
        colour, relief = planks(canvas, patch.y * cos - patch.x * sin, patch.x * cos + patch.y * sin, 19)
        canvas.lay(patch, canvas.coverage(depth), colour, top + relief)
    beams(canvas, [edge.shifted(0.25) for edge in rim], top + 0.25)


def paint_stairs(canvas: Canvas, stairs: Stairs, platforms: Sequence[Platform]) -> None:
    head = _head(stairs, platforms)
    _, corners = head.to_local(*np.array(stairs.outline).T)
    start, run = float(corners.min()), float(np.ptp(corners))
    treads = max(3, round(run / _TREAD))
    for patch, depth in canvas.inside(stairs.outline):
        across, down = head.to_local(patch.x, patch.y)
        step, within = np.divmod(((down - start) / run).clip(0, 0.999) * treads, 1)
        level = 1 - (step + 0.6) / treads
        grain = noise(across * 0.09 + 9 * step, down, 0.2) * canvas.detail(0.25)
        # Each tread is dark under the one above, and the flight grows paler as it climbs.
        tone = (0.42 + 0.6 * ramp(within, 0.15, 0.45)) * (0.8 + 0.4 * level + 0.07 * grain)
        colour = tint(lit(canvas.palette.plank[1], 0.22)) * tone
        stringer = canvas.coverage(0.35 - depth) * ((down - start) % run > 0.35)
        colour = blend(colour, canvas.palette.beam[1], stringer)
        canvas.lay(patch, canvas.coverage(depth), colour, PLATFORM * MAN_HEIGHT * level)


def _head(stairs: Stairs, platforms: Sequence[Platform]) -> Segment:
    """The edge at the top of the flight: the one that lies closest along a platform, or else a short one."""
    rim = sorted(edges(stairs.outline), key=lambda edge: edge.length)
    x, y = np.concatenate([np.linspace(*edge, 5) for edge in rim]).T
    closeness = np.full(len(rim), -np.inf)
    for platform in platforms:
        closeness = np.maximum(closeness, signed_distance(x, y, platform.outline).reshape(-1, 5).mean(1))
    return rim[closeness.argmax()]
