"""Tropical plants of knee height, kept near the colour of their ground so that figures stand out."""

from collections.abc import Iterable

import numpy as np
import pygame

from game.ui.art.terrain.plants.planting import Plant, plants_at, stamp_plants
from game.ui.art.terrain.plants.species import Species, broadleaf, crown, fronds, grass, litter
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMask
from game.ui.art.terrain.raster.patterns import clouds, ramp
from game.ui.art.terrain.raster.position_random import uniform_at


def lush_brush(canvas: Canvas, mask: GroundMask) -> None:
    """Paints long grass, with drifts of ferns and shrubs, and a fringe that marks where it ends."""
    palette = canvas.palette
    grasses = {Species(grass, 1.5, palette.grass): 1.0}
    leafy = {
        Species(fronds, 2.4, (palette.fern[1], palette.palm[0])): 4.0,
        Species(broadleaf, 1.6, palette.fern, 2): 2,
        Species(broadleaf, 1.6, palette.scrub, 2): 1,
        Species(crown, 1.6, palette.scrub, 2): 2,
    }
    x, y, depth = mask.scatter(1.5, 0.5)
    plants = list(plants_at(grasses, x, y, np.minimum(depth + 0.5, uniform_at("size", x, y, 1.1, 1.7))))
    x, y = mask.border_points(1.9, 0.8)
    plants += plants_at(leafy | dict.fromkeys(grasses, 5), x, y, uniform_at("size", x, y, 0.9, 1.6))
    x, y, depth = mask.scatter(2.5, 1.2)
    thick = ramp(clouds(x, y, 15) + 0.45 * ramp(depth, 7, 2), -0.3, 0.8)
    radius = np.minimum(depth + 0.3, uniform_at("size", x, y, 1, 1.7) + 1.1 * thick)
    kept = uniform_at("kind", x, y) < 0.16 + 0.6 * thick
    plants += plants_at(leafy, x[kept], y[kept], radius[kept])
    paint_low_plants(canvas, plants)


def jungle_floor(canvas: Canvas, mask: GroundMask) -> None:
    leafy = {Species(model, 1.8, canvas.palette.jungle, 2): 1.0 for model in (fronds, broadleaf)}
    x, y, _ = mask.scatter(2.1, 1)
    dead_leaves = Species(litter, 1.5, (canvas.palette.beam[0], canvas.palette.moss))
    plants = list(plants_at({dead_leaves: 1}, x, y, np.full(len(x), 1.5)))
    x, y, depth = mask.scatter(2.5, 0.8)
    plants += plants_at(leafy, x, y, np.minimum(depth + 0.3, uniform_at("size", x, y, 1, 2)))
    paint_low_plants(canvas, plants)


def paint_low_plants(canvas: Canvas, plants: Iterable[Plant]) -> None:
    """Paints plants flat on the ground, where hills will lift them and walls will shade them."""
    sheet = stamp_plants(canvas, plants, shadow=0.3, lift=0.16)
    colours, alpha = pygame.surfarray.pixels3d(sheet).T, pygame.surfarray.pixels_alpha(sheet).T
    ground = canvas.colour.reshape(colours.shape)
    for top in range(0, canvas.rows, 32):
        band = np.s_[..., top : top + 32, :]
        coverage = alpha[band].astype(np.uint16)
        ground[band] = (colours[band] * coverage + ground[band] * (255 - coverage)) // 255
