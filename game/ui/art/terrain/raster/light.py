"""Lights a canvas: a warm sun from the upper left, cool shade, cast shadows and contact shading."""

import math

import numpy as np
import pygame
from scipy.ndimage import uniform_filter

from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.patterns import Field

_SUN = 0.62, 0.565, 0.43
_SKY = 0.51, 0.52, 0.63
_SUN_SLOPE = 0.85
"""How far a ray falls for each centimetre that it travels."""
_LONGEST_SHADOW = 9.0
_PENUMBRA = 0.3
"""How far below a shadow's ceiling it reaches its full depth."""
_STEEPEST = 1.3
"""Sheer faces are lit as this slope, so that they show as bevels."""
_BAND = 48


def light(canvas: Canvas) -> pygame.Surface:
    scale = canvas.scale
    height = canvas.height.reshape(canvas.rows, canvas.columns)
    colour = canvas.colour.reshape(3, canvas.rows, canvas.columns)
    shadow = _shadow(canvas)
    surroundings = _blurred(height, 1.5 * scale)

    image = pygame.Surface((canvas.columns, canvas.rows), depth=32)
    pixels = pygame.surfarray.pixels3d(image).T
    for top in range(0, canvas.rows, _BAND):
        band = slice(top, top + _BAND)
        hollow = surroundings[band] - height[band]
        openness = 1 - 0.42 * hollow.clip(0) / (0.55 + np.abs(hollow))
        rows = np.arange(top - 1, top + len(hollow) + 1)
        facing = _facing(np.pad(height.take(rows, axis=0, mode="clip"), ((0, 0), (1, 1)), "edge"), scale)
        sun = facing * (1 - shadow[band]) * (0.5 + 0.5 * openness)
        sky = openness * (0.76 + 0.24 * facing)
        for channel in range(3):
            lit = colour[channel, band] * (sun * _SUN[channel] + sky * _SKY[channel])
            pixels[channel, band] = lit.clip(0, 255)
    return image


def light_with_alpha(canvas: Canvas, alpha: Field) -> pygame.Surface:
    image = pygame.Surface((canvas.columns, canvas.rows), pygame.SRCALPHA)
    image.blit(light(canvas), (0, 0))
    pygame.surfarray.pixels_alpha(image).T[:] = alpha.reshape(canvas.rows, canvas.columns)
    return image


def _facing(padded: Field, scale: float) -> Field:
    """How squarely the surface meets the sun, where level ground is 1."""
    east = ((padded[1:-1, 2:] - padded[1:-1, :-2]) * (scale / 2)).clip(-_STEEPEST, _STEEPEST)
    south = ((padded[2:, 1:-1] - padded[:-2, 1:-1]) * (scale / 2)).clip(-_STEEPEST, _STEEPEST)
    facing: Field = (1 + (east + south) * (math.sqrt(0.5) / _SUN_SLOPE)) / np.sqrt(1 + east**2 + south**2)
    return facing.clip(0)


def _shadow(canvas: Canvas) -> Field:
    """How deep in shadow each pixel is. Heights are swept down the diagonal in strides that double."""
    ceiling = canvas.height.copy()
    for patch, height in canvas.overhead:
        ceiling[patch.at] = ceiling[patch.at].clip(height)
    grid = ceiling.reshape(canvas.rows, canvas.columns)
    pace = math.sqrt(2) / canvas.scale
    stride = 1
    while stride * pace < _LONGEST_SHADOW:
        beyond = grid[stride:, stride:]
        np.maximum(beyond, grid[:-stride, :-stride] - stride * pace * _SUN_SLOPE, out=beyond)
        stride *= 2
    ceiling -= canvas.height
    ceiling /= _PENUMBRA
    return _blurred(grid.clip(0, 1, out=grid), 0.16 * canvas.scale)


def _blurred(field: Field, pixels: float) -> Field:
    width = 2 * round(pixels / 2) + 1
    smooth: Field = uniform_filter(field, width)
    uniform_filter(smooth, width, output=smooth)
    return smooth
