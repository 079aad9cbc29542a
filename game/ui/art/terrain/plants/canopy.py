"""Paints the crowns of woods and jungle, and keeps the ground under them so that figures can be shown."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np
import pygame
from pygame import Surface

from game.table.layout import Layout
from game.ui.art.colours import mix
from game.ui.art.terrain.plants.planting import Plant, plants_at, stamp_plants
from game.ui.art.terrain.plants.species import Species, broadleaf, crown, flowering, fronds, palm
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMask, GroundMasks
from game.ui.art.terrain.raster.outlines import signed_distance
from game.ui.art.terrain.raster.palette import Palette
from game.ui.art.terrain.raster.patterns import Field, noise
from game.ui.art.terrain.raster.position_random import uniform_at

_OVERHANG = 0.5
"""How far a crown may reach past the edge that the rules use."""

Forest = Callable[[Palette, GroundMask], Iterator[Plant]]


def paint_canopy(
    ground: Surface, canvas: Canvas, layout: Layout, masks: GroundMasks, forests: Mapping[str, Forest]
) -> Surface | None:
    """Paints trees onto the lit ground, and returns the part of the ground that they hide."""
    kinds = [kind for kind in forests if kind in masks.areas]
    trees = [tree for kind in kinds for tree in forests[kind](canvas.palette, masks.areas[kind])]
    if not trees:
        return None
    sheet = stamp_plants(canvas, _clear_of_solids(trees, layout), shadow=0.55, lift=0.26)
    hidden = Surface(ground.size, pygame.SRCALPHA)
    hidden.blit(ground, (0, 0))
    pygame.surfarray.pixels_alpha(hidden)[pygame.surfarray.pixels_alpha(sheet) == 0] = 0
    ground.blit(sheet, (0, 0))
    return hidden


def _clear_of_solids(trees: list[Plant], layout: Layout) -> list[Plant]:
    """The trees with their crowns cut back from walls and rocks, which are cover and must be seen."""
    x, y, room = np.array([(tree.x, tree.y, tree.radius) for tree in trees]).T
    for solid in layout.map.solids:
        room = np.minimum(room, -signed_distance(x, y, *solid.rings()))
    return [tree._replace(radius=r) for tree, r in zip(trees, room.tolist(), strict=True) if r > 1]


def tree_spots(
    mask: GroundMask, spacing: float, margin: float, largest: float, least_share: float = 0.75
) -> tuple[Field, Field, Field]:
    """The x, y and radius of scattered trees, which grow smaller towards the edge of their ground."""
    x, y, depth = mask.scatter(spacing, margin)
    return x, y, np.minimum(depth + _OVERHANG, largest * uniform_at("size", x, y, least_share, 1))


def _wood(palette: Palette, mask: GroundMask) -> Iterator[Plant]:
    """Round trees of one species, with clearings between them."""
    trees = {Species(crown, 3.2, palette.canopy, 4): 1.0}
    for spacing, largest, tone in (4.6, 2.6, 0.85), (5.6, 3.9, 1.0):
        yield from plants_at(trees, *tree_spots(mask, spacing, 1.4, largest), tone)


def _jungle(palette: Palette, mask: GroundMask) -> Iterator[Plant]:
    """Storeys of trees, from a dim one that hides the floor up to the giants and the palms."""
    deep, fresh = palette.jungle, palette.canopy
    between = mix(deep[0], fresh[0], 0.5), mix(deep[1], fresh[1], 0.5)
    low = {Species(crown, 3, deep, 2): 3.0, Species(crown, 3, between, 2): 2}
    tall = {Species(crown, 5.5, colours, 2): 4.0 for colours in (deep, between, fresh)}
    blooms = {Species(flowering, 5, colours, 1): 0.6 for colours in palette.blooms}
    palms = {Species(palm, 5, palette.palm): 2.0, Species(palm, 5, fresh, 1): 1}

    x, y = mask.border_points(2.6, 1.6)
    fringe = low | {Species(broadleaf, 2.4, between, 2): 1.2, Species(fronds, 2.4, between, 1): 1.2}
    yield from plants_at(fringe, x, y, uniform_at("size", x, y, 1.6, 2.8), uniform_at("tone", x, y, 0.7, 1))
    for storey, spacing, margin, largest, tone in (
        (low, 4.2, 1.8, 3.9, 0.66),
        (tall, 8.6, 2.4, 5.8, 0.84),
        (tall | blooms, 14, 4, 7, 1.0),
        (palms, 17, 3.2, 7.2, 1.0),
    ):
        x, y, radius = tree_spots(mask, spacing, margin, largest, 0.7)
        yield from plants_at(storey, x, y, radius, tone + 0.1 * noise(x, y, 30))


FORESTS: dict[str, Forest] = {"wood": _wood, "jungle": _jungle}
"""The kinds of ground that have a canopy, and the function that places the trees of each."""
