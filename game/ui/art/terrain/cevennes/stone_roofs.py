"""Roofs of stone slabs or of slate, with a little gable over each door."""

import numpy as np

from game.table.pieces import Building
from game.ui.art.colours import INK, lit, rgb
from game.ui.art.terrain.buildings import opening_line
from game.ui.art.terrain.cevennes.dry_walls import DOOR
from game.ui.art.terrain.raster.canvas import Canvas, Patch
from game.ui.art.terrain.raster.outlines import edges, longest_edge
from game.ui.art.terrain.raster.palette import ColourRange
from game.ui.art.terrain.raster.patterns import Field, blend, cell_random, clouds, noise, ramp, tint
from game.ui.art.terrain.raster.position_random import seeded_rng
from game.ui.art.terrain.raster.stamps import Stamps, blocks
from game.ui.art.terrain.roofs import Slopes, hipped

_PITCH = 0.5
_STONE_KINDS = (
    ((rgb(0x7C7E80), rgb(0xAAA9A2)), 1.0),
    ((rgb(0x857A6C), rgb(0xB2A590)), 1.1),
    ((rgb(0x5E6874), rgb(0x8892A0)), 0.72),
    ((rgb(0x74726E), rgb(0xA39C90)), 0.9),
)
"""The colours of a roof's stone, and the width of its courses."""
_LICHEN, _MOSS = rgb(0xC4A852), rgb(0x66703E)


def lay_stone_roof(canvas: Canvas, house: Building) -> None:
    rng = seeded_rng(house.outline)
    (colours, gauge), age = _STONE_KINDS[rng.integers(len(_STONE_KINDS))], rng.random()
    gabled = len(edges(house.outline)) == 4 and rng.random() < 0.8
    for patch, _ in canvas.inside(house.outline, margin=0.5):
        slopes = _gabled(patch, house) if gabled else hipped(patch, edges(house.outline))
        slopes, valley, porch = _with_porches(patch, house, slopes)
        colour, height = _slabs(canvas, patch, slopes, colours, gauge)
        colour = _weathered(canvas, patch, colour, age) * (1 - 0.5 * canvas.line_coverage(valley, 0.22))
        canvas.lay(patch, 1.0, blend(colour, DOOR, canvas.coverage(0.45 - porch)), height)
    _chimney(canvas, house, 0.1 if gabled else 0.4, rng.random() < 0.5)


def _gabled(patch: Patch, house: Building) -> Slopes:
    eaves = edges(house.outline)
    front = longest_edge(house.outline)
    along, up = front.to_local(patch.x, patch.y)
    back_along, back_up = eaves[eaves.index(front) - 2].to_local(patch.x, patch.y)
    along_eave = np.where(up < back_up, along, back_along + 50)
    return Slopes(along_eave, np.minimum(up, back_up), abs(up - back_up) / 2, along)


def _with_porches(patch: Patch, house: Building, slopes: Slopes) -> tuple[Slopes, Field, Field]:
    """The slopes with a gable over each door, and the distances from their valleys and their fronts."""
    valley, front = np.full((2, len(patch.x)), 9.0)
    for door in (opening_line(house, opening) for opening in house.doors):
        along, inward = door.to_local(patch.x, patch.y)
        off = np.abs(along - door.length / 2)
        up = door.length / 2 + 1.4 - off
        # In a gable end there is no slope to break through, so only the painted board shows.
        breaks = (up > slopes.up) & (up > 1) & (np.abs(inward - slopes.up) < 0.05)
        porch = Slopes(inward, up, off, inward)
        valley = np.where(breaks, up - slopes.up, valley)
        slopes = Slopes(*(np.where(breaks, new, old) for new, old in zip(porch, slopes, strict=True)))
        front = np.where(off < door.length / 2, np.minimum(front, np.abs(inward)), front)
    return slopes, valley, front


def _slabs(
    canvas: Canvas, patch: Patch, slopes: Slopes, colours: ColourRange, gauge: float
) -> tuple[Field, Field]:
    """The colour and height of slabs, whose courses narrow towards the ridge."""
    along, up, off_ridge, on_ridge = slopes
    rough, fine = noise(patch.x, patch.y, 0.5), canvas.detail(0.6)
    course = (up + 0.035 * up * up) / (1.15 * gauge)
    row = np.floor(course)
    place = along / (1.25 * gauge) + cell_random(row, 3) + 0.25 * np.sin(along * 1.7 + row * 5)
    column, across = np.divmod(place, 1)
    slab, rise = cell_random(column, row), course - row + 0.05 * rough
    gap = np.minimum(across, 1 - across)
    lip = ramp(rise + 0.22 * cell_random(row, column) + 0.9 * ramp(gap, 0.13, 0) ** 3, 0.86, 1.05)
    colour = blend(*colours, slab) * (1.05 + fine * (0.04 * rough - 0.42 * lip))
    height = _PITCH * up + fine * (0.06 * slab - 0.09 * rise)

    cap, lap = np.divmod(on_ridge / 0.9, 1)
    capped = canvas.coverage(0.32 + 0.14 * cell_random(cap, 2) - off_ridge)
    ridge = blend(colours[1], lit(colours[1]), cell_random(cap, 5)) * (1 - 0.4 * fine * ramp(lap, 0.75, 1))
    return blend(colour, ridge, capped), height + 0.22 * capped


def _weathered(canvas: Canvas, patch: Patch, colour: Field, age: float) -> Field:
    damp, specks = clouds(patch.x, patch.y, 4.5), canvas.fine_noise(patch.y, patch.x, 0.36)
    colour = blend(colour, _MOSS, 0.45 * age * ramp(0.3 * specks - damp, 0.2, 1))
    return blend(colour, _LICHEN, (0.3 + 0.35 * age) * ramp(damp + specks, 0.9, 1.4))


def _chimney(canvas: Canvas, house: Building, share: float, far_end: bool) -> None:
    """Paints a chimney near the ridge, `share` of the way along it from one end."""
    front = longest_edge(house.outline)
    ridge = min(edge.length for edge in edges(house.outline)) / 2
    x, y = np.array([front.at(front.length * (1 - share if far_end else share), 0.85 * ridge)]).T
    top = _PITCH * ridge + 1.3
    blocks(canvas, Stamps(x, y, 0.85, 1.15, front.angle, top, 0.15, tint(canvas.palette.ashlar[1])), 0.2, 0.3)
    blocks(canvas, Stamps(x, y, 0.42, 0.7, front.angle, top + 0.3, 0.01, tint(INK)), 0.1)
