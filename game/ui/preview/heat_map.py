"""Turns counts on the table's squares into a heat map."""

import math
from collections.abc import Mapping

import numpy as np
import pygame

from game.playtest.result import SQUARE, Square
from game.table.layout import Layout

STOPS = (0.0, 0.12, 0.4, 0.7, 1.0)
RAMP = ((40, 20, 90, 0), (70, 25, 130, 130), (205, 45, 70, 200), (250, 150, 30, 225), (255, 250, 190, 240))
"""The colours at the stops. They grow lighter all the way, so that the map reads without colour too."""


def heat(counts: Mapping[Square, int], layout: Layout, size: tuple[int, int]) -> pygame.Surface:
    across, down = math.ceil(layout.width / SQUARE), math.ceil(layout.depth / SQUARE)
    grid = np.zeros((down, across))
    for (column, row), count in counts.items():
        grid[min(max(row, 0), down - 1), min(max(column, 0), across - 1)] += count
    padded = np.pad(grid, 1)
    padded = padded[:-2] + 2 * padded[1:-1] + padded[2:]
    grid = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
    # The square root keeps one busy spot from making all the rest too faint to see.
    levels = np.sqrt(grid / (grid.max() or 1))
    whole = round(size[0] * across * SQUARE / layout.width), round(size[1] * down * SQUARE / layout.depth)
    return _coloured(levels, whole).subsurface((0, 0), size)


def key(size: tuple[int, int]) -> pygame.Surface:
    return _coloured(np.linspace(0, 1, 64)[None, :].repeat(2, axis=0), size)


def _coloured(levels: np.ndarray, size: tuple[int, int]) -> pygame.Surface:
    channels = [np.interp(levels, STOPS, channel) for channel in zip(*RAMP, strict=True)]
    pixels = np.stack(channels, axis=-1).astype(np.uint8)
    image = pygame.image.frombytes(pixels.tobytes(), levels.shape[::-1], "RGBA")
    return pygame.transform.smoothscale(image, size)
