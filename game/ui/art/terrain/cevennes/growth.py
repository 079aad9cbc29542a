"""What covers the rough ground: heather and broom, scree, and woods of chestnut and holm oak."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from game.ui.art.colours import rgb
from game.ui.art.terrain.plants import single_plants
from game.ui.art.terrain.plants.canopy import tree_spots
from game.ui.art.terrain.plants.planting import Plant, plants_at
from game.ui.art.terrain.plants.species import Species, crown, fronds, grass, litter
from game.ui.art.terrain.plants.undergrowth import paint_low_plants
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMask
from game.ui.art.terrain.raster.palette import ColourRange, Palette
from game.ui.art.terrain.raster.patterns import blend, clouds, noise, ramp
from game.ui.art.terrain.raster.position_random import PositionRandom, uniform_at
from game.ui.art.terrain.raster.stamps import Stamps, blobs
from game.ui.art.terrain.rocks import rubble

_HEATHERS = (rgb(0x66506A), rgb(0x9C82A2)), (rgb(0x62504E), rgb(0x927878))
_BROOM_FLOWERS = rgb(0xB09C34), rgb(0xDCC454)
_BRACKEN = rgb(0x6C7C36), rgb(0xA8A050)
_DEAD_LEAVES = rgb(0x6E4626), rgb(0xB07C40)
_AUTUMN_LEAVES = rgb(0x66742E), rgb(0xB0AC4C)
_SCHIST = rgb(0x74746F), rgb(0xB2B0A4)


def _heather(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    """Models heather, as a dark cushion that is in flower on top."""
    x, y = rng.uniform(-0.38, 0.38, (2, 4)) * radius
    single_plants.bushes(canvas, x, y, np.full(4, 0.6 * radius), canvas.palette.scrub, 0.5)
    _flowers(canvas, rng, radius, colours, 300)


def _broom(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    """Models broom, as a burst of green switches tipped with yellow."""
    x, y = rng.uniform(-0.2, 0.2, (2, 4)) * radius
    size, green = np.full(4, 0.85 * radius), canvas.palette.fern
    single_plants.rosettes(canvas, x, y, size, green, leaves=34, width=0.055, foot=0.6, droop=0.3)
    _flowers(canvas, rng, radius, colours, 110)


def _flowers(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange, count: int) -> None:
    x, y = rng.uniform(-radius, radius, (2, count))
    on = canvas.height_at(x, y) > 0.55
    x, y = x[on], y[on]
    petals = blend(*colours, rng.random(len(x)))
    blobs(canvas, Stamps(x, y, 0.14, 0.085, np.arctan2(y, x), canvas.height_at(x, y) + 0.04, 0.03, petals))


def _chestnut(canvas: Canvas, rng: Generator, radius: float, colours: ColourRange) -> None:
    """Models a chestnut tree, whose long leaves spring in stars from the ends of the twigs."""
    crown(canvas, rng, 0.95 * radius, colours)
    reach, angle = 0.86 * radius * np.sqrt(rng.random(110)), rng.uniform(0, math.tau, 110)
    x, y = reach * np.cos(angle), reach * np.sin(angle)
    on = canvas.height_at(x, y) > 1
    x, y = x[on], y[on]
    foot, size = canvas.height_at(x, y), np.full(len(x), 0.72)
    single_plants.rosettes(canvas, x, y, size, colours, leaves=6, width=0.19, foot=foot, droop=0.15)


def heath(canvas: Canvas, mask: GroundMask) -> None:
    """Paints drifts of heather and of broom, within a close fringe that marks where they end."""
    palette = canvas.palette
    heather = {Species(_heather, 1.4, colours, 2): 1.0 for colours in _HEATHERS}
    broom = {Species(_broom, 1.7, _BROOM_FLOWERS): 3.0, Species(crown, 1.6, palette.scrub, 2): 1}
    rough = {Species(grass, 1.5, palette.scrub, 2): 2.0, Species(fronds, 1.8, _BRACKEN, 2): 1}
    x, y, depth = mask.scatter(1.5, 0.6)
    plants = list(plants_at(rough, x, y, np.minimum(depth + 0.3, 1.3), 0.9))
    x, y = mask.border_points(1.4, 0.8)
    plants += plants_at(heather | rough | dict.fromkeys(broom, 0.4), x, y, uniform_at("size", x, y, 0.9, 1.3))
    for shrubs, spacing, largest, drift in (heather, 1.45, 1.5, 1), (broom, 2.5, 2.1, -1):
        x, y, depth = mask.scatter(spacing, 1)
        random = PositionRandom("drift", x, y)
        kept = random.uniform() < 0.08 + 0.85 * ramp(drift * (clouds(x, y, 8) + 0.15), -0.25, 0.25)
        radius = np.minimum(depth + 0.2, largest * random.uniform(0.65, 1))
        plants += plants_at(shrubs, x[kept], y[kept], radius[kept])
    paint_low_plants(canvas, plants)


def scree(canvas: Canvas, mask: GroundMask) -> None:
    for spacing, size in (0.7, 0.6), (1.3, 1.25), (3.4, 2.1):
        rubble(canvas, *mask.scatter(spacing, 1.1 * size - 1)[:2], size, _SCHIST)
    rubble(canvas, *mask.border_points(1.1, 0.6), 1.0, _SCHIST)
    for patch, depth in mask.pixels(canvas):
        damp = clouds(patch.x, patch.y, 3.3) + 0.5 * noise(patch.x, patch.y, 0.3) * canvas.detail(0.3)
        canvas.stain(patch, 0.4 * ramp(damp, 0.4, 0.9) * (depth > 0), canvas.palette.grass[0])


def wood_floor(canvas: Canvas, mask: GroundMask) -> None:
    x, y, _ = mask.scatter(1.4, 1)
    plants = list(plants_at({Species(litter, 1.5, _DEAD_LEAVES): 1}, x, y, np.full(len(x), 1.4)))
    bracken = {Species(fronds, 1.8, _BRACKEN, 2): 1.0}
    for x, y in mask.scatter(3.6, 1)[:2], mask.border_points(1.5, 0.7):
        plants += plants_at(bracken, x, y, uniform_at("size", x, y, 0.9, 1.4), 0.85)
    paint_low_plants(canvas, plants)


def chestnut_wood(palette: Palette, mask: GroundMask) -> Iterator[Plant]:
    """Dark holm oaks round the edge and beneath, and broad chestnuts above them."""
    oaks = {Species(crown, 2.8, palette.jungle): 1.0}
    chestnuts = {Species(_chestnut, 4.4, palette.canopy): 5.0, Species(_chestnut, 4.4, _AUTUMN_LEAVES, 1): 1}
    x, y = mask.border_points(3.3, 1.8)
    saplings = oaks | {Species(crown, 2.8, palette.canopy, 2): 0.6}
    yield from plants_at(saplings, x, y, uniform_at("size", x, y, 1.6, 2.5), 0.9)
    for trees, spacing, margin, largest, tone in (
        (oaks, 4.3, 2, 3.2, 0.85),
        (chestnuts, 6.6, 2.6, 4.2, 0.88),
        (chestnuts, 9.5, 3.4, 5.2, 1.0),
    ):
        yield from plants_at(trees, *tree_spots(mask, spacing, margin, largest), tone)
