"""Brings a painting to the camera's scale, tile by tile, so that a pan scales only what comes into view."""

from collections.abc import Iterable
from itertools import product

import pygame
from pygame import Rect, Surface

from game.ui.board.camera import Camera

TILE, SMALLEST = 5.0, 64
"""Centimetres across a tile, and the pixels that it has at least."""

Cell = tuple[int, int]
"""A tile's column and row."""


class TileCache:
    """One picture at one scale. Its pixels count from the table's corner, wherever the camera is."""

    def __init__(self, image: Surface, painted: float, shown: float):
        """`painted` and `shown` are the image's scale and the camera's, in pixels to the centimetre."""
        self._image, self._factor = image, shown / painted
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
        # pygame enlarges only as far as the last pixel's near side, so it is lent the next tile's first.
        crop.size = crop.width + (width > crop.width), crop.height + (height > crop.height)
        return pygame.transform.smoothscale(self._image.subsurface(crop.clip(whole)), (width, height))

    def _edge(self, index: int) -> int:
        return round(index * self._pitch * self._factor)
