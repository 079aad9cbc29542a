"""Draws lines, rings, tints and sprites at places on the table."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.table.geometry import Disc, Point, between
from game.table.pieces import Area
from game.table.regions import Region
from game.ui.art.figures.symbols import enlarged
from game.ui.art.icons import icon
from game.ui.board.camera import Camera
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

LARGEST = 280
"""The most pixels across an effect's sprite. This bounds the caches and the cost of a frame."""


class Pen:
    """Draws through a camera. Places are in centimetres, and the widths of lines are in points."""

    def __init__(self, surface: Surface, camera: Camera, scale: float):
        self.surface, self.camera, self._scale = surface, camera, scale

    def across(self, points: float) -> float:
        """The centimetres that some points span."""
        return points * self._scale / self.camera.scale

    def line(
        self,
        path: Sequence[Point],
        colour: Colour,
        width: float = 2,
        *,
        dashed: bool = False,
        edged: bool = True,
    ) -> None:
        """Draws a path. With `edged`, a dark edge keeps a pale line readable on sand."""
        pixels = [self.camera.pixel(point) for point in path]
        legs = self._dashes(pixels) if dashed else list(pairwise(pixels))
        thick = max(1, round(width * self._scale))
        strokes = [(theme.DARK, thick + 2), (colour, thick)] if edged else [(colour, thick)]
        for shade, across in strokes:
            for a, b in legs:
                pygame.draw.aaline(self.surface, shade, a, b, across)

    def ring(self, disc: Disc, colour: Colour, width: float = 2, *, gap: float = 0) -> None:
        radius = round(enlarged(disc.radius * self.camera.scale) + gap * self._scale)
        ring = _ring(radius, max(1, round(width * self._scale)), colour)
        stamp(self.surface, ring, self.camera.pixel(disc.at))

    def brackets(self, disc: Disc, colour: Colour, width: float = 2, *, gap: float = 3) -> None:
        """Draws the four corners of a square round a base."""
        half = round(enlarged(disc.radius * self.camera.scale) + gap * self._scale)
        stamp(
            self.surface,
            _brackets(half, max(1, round(width * self._scale)), colour),
            self.camera.pixel(disc.at),
        )

    def badge(self, disc: Disc, name: str, fill: Colour, colour: Colour) -> None:
        """Draws an icon on a small disc above a base."""
        size, (x, y) = round(13 * self._scale), self.camera.pixel(disc.at)
        stamp(
            self.surface,
            token(name, size, fill, colour),
            (x, y - enlarged(disc.radius * self.camera.scale) - size / 2 - 1),
        )

    def mark(self, paint: Callable[[int], Surface], at: Point, size: float) -> None:
        """Draws what `paint` makes for a size in points, which is the same at any zoom."""
        stamp(self.surface, paint(round(size * self._scale)), self.camera.pixel(at))

    def ghost(self, disc: Disc) -> None:
        """Shows where a base will be."""
        stamp(self.surface, _ghost(round(disc.radius * self.camera.scale)), self.camera.pixel(disc.at))

    def dot(self, at: Point, colour: Colour, size: float = 2.5) -> None:
        self.ring(Disc(at, 0), colour, size, gap=size)

    def sprite(self, paint: Callable[[int], Surface], at: Point, width: float, opacity: float = 1.0) -> None:
        """Draws what `paint` makes for a size. Sizes are a tenth apart, so that most are found in a cache."""
        size = min(LARGEST, round(1.1 ** round(math.log(max(3, width * self.camera.scale), 1.1))))
        pixel = self.camera.pixel(at)
        if opacity > 0.02 and self.camera.view.inflate(size, size).collidepoint(pixel):
            stamp(self.surface, paint(size), pixel, opacity)

    def tint(self, region: Region, colour: Colour, alpha: int, *, outside: bool = False) -> None:
        """Tints a region, or all the table but it."""
        parts = [[[self.camera.pixel(p) for p in ring] for ring in part] for part in region.parts()]
        box = self.camera.table_rect().clip(self.camera.view)
        if parts and not outside:
            left, top, right, bottom = region.bounds
            (x0, y0), (x1, y1) = self.camera.pixel((left, top)), self.camera.pixel((right, bottom))
            box = box.clip(Rect(x0 - 1, y0 - 1, x1 - x0 + 3, y1 - y0 + 3))
        tinted, clear = (*colour, alpha), (0, 0, 0, 0)
        within, without = (clear, tinted) if outside else (tinted, clear)
        layer = Surface(box.size, pygame.SRCALPHA)
        layer.fill(without)
        # The parts go from left to right, so that an island in a hole is not wiped out by it.
        for part in sorted(parts, key=lambda part: min(x for x, _ in part[0])):
            for index, ring in enumerate(part):
                corners = [(x - box.x, y - box.y) for x, y in ring]
                pygame.draw.polygon(layer, without if index else within, corners)
        self.surface.blit(layer, box)

    def outline(self, region: Region, colour: Colour, width: float = 1.5, *, dashed: bool = False) -> None:
        for part in region.parts():
            for ring in part:
                self.line(ring, colour, width, dashed=dashed, edged=False)

    def piece(self, index: int, colour: Colour, width: float = 2) -> None:
        """Outlines a piece of terrain as the rules see it."""
        layout = self.camera.layout
        rings = [ring for solid in layout.map.solids if solid.piece == index for ring in solid.rings()]
        if isinstance(area := layout.pieces[index], Area):
            rings.append((*area.outline, area.outline[0]))
        for ring in rings:
            self.line(ring, colour, width, edged=False)

    def _dashes(self, pixels: list[Point]) -> list[tuple[Point, Point]]:
        dash, period = 6 * self._scale, 10 * self._scale
        dashes, along = [], 0.0
        for a, b in pairwise(pixels):
            span = math.dist(a, b)
            start = -(along % period)
            while span and start < span:
                if start + dash > 0:
                    begins, ends = max(0.0, start) / span, min(span, start + dash) / span
                    dashes.append((between(a, b, begins), between(a, b, ends)))
                start += period
            along += span
        return dashes


def stamp(surface: Surface, sprite: Surface, centre: Point, opacity: float = 1.0) -> None:
    corner = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
    if opacity >= 1:
        surface.blit(sprite, corner)
    elif opacity > 0:
        # Sprites are cached and shared, so each is left as it was found.
        sprite.set_alpha(round(255 * opacity))
        surface.blit(sprite, corner)
        sprite.set_alpha(255)


def _ghost(radius: int) -> Surface:
    rim = _ring(radius, 1 + radius // 10, theme.WHITE)
    ghost = Surface(rim.size, pygame.SRCALPHA)
    pygame.draw.circle(ghost, (*theme.SKY, 110), ghost.get_rect().center, radius)
    ghost.blit(rim, (0, 0))
    return ghost


@lru_cache(maxsize=64)
def token(name: str, size: int, fill: Colour, colour: Colour) -> Surface:
    """An icon on a small disc."""
    disc = Surface((size + 2, size + 2), pygame.SRCALPHA)
    pygame.draw.aacircle(disc, theme.DARK, disc.get_rect().center, size / 2)
    pygame.draw.aacircle(disc, fill, disc.get_rect().center, size / 2 - 0.7)
    stamp(disc, icon(name, size - 2 * round(size * 0.12), colour), disc.get_rect().center)
    return disc


@lru_cache(maxsize=64)
def _brackets(half: int, thick: int, colour: Colour) -> Surface:
    picture = Surface((2 * half + 3, 2 * half + 3), pygame.SRCALPHA)
    square, opening = picture.get_rect(), 2 * round(half * 0.4) + 1
    pygame.draw.rect(picture, theme.DARK, square, thick + 2)
    pygame.draw.rect(picture, colour, square.inflate(-2, -2), thick)
    for size in (opening, square.height), (square.width, opening):
        picture.fill((0, 0, 0, 0), Rect((0, 0), size).move_to(center=square.center))
    return picture


@lru_cache(maxsize=128)
def _ring(radius: int, thick: int, colour: Colour) -> Surface:
    ring = Surface((2 * radius + 5, 2 * radius + 5), pygame.SRCALPHA)
    pygame.draw.aacircle(ring, theme.DARK, ring.get_rect().center, radius + 1, thick + 2)
    pygame.draw.aacircle(ring, colour, ring.get_rect().center, radius, thick)
    return ring
