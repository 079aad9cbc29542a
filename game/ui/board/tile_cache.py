"""Brings a painting to the camera's scale, tile by tile, so that a pan scales only what comes into view."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.board.camera import Camera

TILE, SMALLEST = 5.0, 64
"""Centimetres across a tile, and the pixels that it has at least."""

Cell = tuple[int, int]
"""A tile's column and row."""


class Inset(NamedTuple):
    """A finer picture of a part of an image, with its scale, and its corner in its own pixels."""

    image: Surface
    painted: float
    corner: tuple[int, int]


class TileCache:
    """One picture at one scale. Its pixels count from the table's corner, wherever the camera is."""

    def __init__(self, image: Surface, painted: float, shown: float, inset: Inset | None = None):
        """`painted` and `shown` are the image's scale and the camera's, in pixels to the centimetre."""
        self._image, self._factor = image, shown / painted
        self._inset, self._shown = inset, shown
        # Tiles meet on whole pixels of the painting, which leaves no seams.
        self._pitch = round(max(2, TILE * painted, SMALLEST / self._factor))
        self._last = [max(0, side // self._pitch - 1) for side in image.size]
        self._tiles: dict[Cell, Surface] = {}

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draws the tiles in view and drops the rest, since a whole table enlarged would fill the memory."""
        x, y = camera.table_rect().topleft
        self._tiles = {cell: self.tile(cell) for cell in self.cells(camera.view.move(-x, -y))}
        surface.fblits(
            (tile, (x + self._edge(column), y + self._edge(row)))
            for (column, row), tile in self._tiles.items()
        )

    def cells(self, pixels: Rect) -> Iterable[Cell]:
        """The cells that a rectangle touches, or else the nearest."""

        def along(start: int, end: int, last: int) -> range:
            step = self._pitch * self._factor
            low, high = (min(last, max(0, int(pixel // step))) for pixel in (start + 0.5, end - 0.5))
            return range(low, high + 1)

        columns, rows = map(along, pixels.topleft, pixels.bottomright, self._last)
        return product(columns, rows)

    def corner(self, cell: Cell) -> tuple[int, int]:
        return self._edge(cell[0]), self._edge(cell[1])

    def tile(self, cell: Cell) -> Surface:
        if cell in self._tiles:
            return self._tiles[cell]
        whole = self._image.get_rect()
        # The last tiles take in what is left over, since a sliver cannot be enlarged.
        size = [self._pitch * (1 + (index == last)) for index, last in zip(cell, self._last, strict=True)]
        crop = Rect((cell[0] * self._pitch, cell[1] * self._pitch), size).clip(whole)
        left, top = self.corner(cell)
        width, height = round(crop.right * self._factor) - left, round(crop.bottom * self._factor) - top
        place = Rect(left, top, width, height)
        finer, covered = self._finer(place)
        if finer and covered == place:
            return finer
        # pygame enlarges only as far as the last pixel's near side, so it is lent the next tile's first.
        crop.size = crop.width + (width > crop.width), crop.height + (height > crop.height)
        tile = pygame.transform.smoothscale(self._image.subsurface(crop.clip(whole)), place.size)
        if finer:
            tile.fill((0, 0, 0, 0), covered.move(-left, -top))
            tile.blit(finer, covered.move(-left, -top), special_flags=pygame.BLEND_RGBA_ADD)
        return tile

    def _finer(self, place: Rect) -> tuple[Surface | None, Rect]:
        """What the inset has of some pixels at the camera's scale, and which of them that is."""
        if not self._inset:
            return None, place
        image, painted, (x, y) = self._inset
        covered = place.clip(_scaled(image.get_rect(topleft=(x, y)), self._shown / painted))
        crop = _scaled(covered, painted / self._shown).move(-x, -y).clip(image.get_rect())
        if not (covered and crop):
            return None, place
        part = image.subsurface(crop)
        return part if crop.size == covered.size else pygame.transform.smoothscale(
            part, covered.size
        ), covered

    def _edge(self, index: int) -> int:
        return round(index * self._pitch * self._factor)


def _scaled(rect: Rect, factor: float) -> Rect:
    left, top, right, bottom = (round(edge * factor) for edge in (*rect.topleft, *rect.bottomright))
    return Rect(left, top, right - left, bottom - top)
