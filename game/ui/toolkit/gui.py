"""An immediate-mode interface: a screen draws itself each frame, and says what each part does.

Places are in points. The window is at least 1440 by 810 of them, whatever its size and the interface scale.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.table.geometry import Point
from game.ui.art.icons import icon
from game.ui.toolkit import text_layout, theme
from game.ui.toolkit.theme import Colour, Style

SMALLEST = (1440, 810)
MINIMUM = (1280, 720)
"""The smallest window, in pixels."""
LEADING = 1.3


class Hotspot(NamedTuple):
    """A rectangle of pixels that takes clicks. With `why_not` it is disabled, and shows that reason."""

    id: str
    rect: Rect
    action: Callable[[], object] | None
    why_not: str | None
    tip: str
    once: bool = False
    """Whether a double click on it counts as one click."""


@dataclass
class _Panel:
    """A panel as it was last drawn."""

    key: object
    picture: Surface | None
    hotspots: list[Hotspot]
    lasted: bool
    """Whether the panel stayed the same for a second frame."""


class Gui:
    """Draws on the window in points, and collects the hotspots of the frame."""

    def __init__(self, surface: Surface):
        self.mouse: Point = (-1.0, -1.0)
        """The mouse's position in pixels."""
        self._cache: dict[str, _Panel] = {}
        self._dirty: list[Rect] = []
        self.begin(surface)

    def begin(self, surface: Surface, wanted: float | None = None, density: float = 1.0) -> None:
        """Starts a frame. The interface is `wanted` times its smallest size, or as large as fits."""
        self.surface, self.density = surface, density
        self.largest = min(surface.width / MINIMUM[0], surface.height / MINIMUM[1]) / density
        self.scale = min(wanted or self.largest, self.largest) * density * MINIMUM[0] / SMALLEST[0]
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.hotspots: list[Hotspot] = []
        self._old_dirty, self._dirty = self._dirty, []

    def px(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    def points(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def in_points(self, pixels: Rect) -> FRect:
        return FRect(self.points(pixels.topleft), self.points(pixels.size))

    @property
    def cursor(self) -> FRect:
        """The place of the mouse's arrow, which a bubble keeps clear of."""
        return FRect(self.points(self.mouse), (0, 0)).inflate(0, 24)

    def box(self, rect: FRect, fill: Colour | None, line: Colour | None = None, radius: float = 6) -> None:
        corner = round(radius * self.scale)
        if fill:
            pygame.draw.rect(self.surface, fill, self.pixels(rect), border_radius=corner)
        if line:
            pygame.draw.rect(self.surface, line, self.pixels(rect), self.px(1), border_radius=corner)

    def divider(self, left: float, top: float, width: float, height: float = 1) -> None:
        # In a small window a point can round to no pixels.
        line = self.pixels(FRect(left, top, width, height))
        pygame.draw.rect(self.surface, theme.LINE, (line.topleft, (max(1, line.width), max(1, line.height))))

    def image(self, picture: Surface, at: Point, anchor: str = "center") -> FRect:
        rect = picture.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(picture, rect)
        return FRect([side / self.scale for side in rect])

    def icon(self, name: str, at: Point, size: float, colour: Colour = theme.PARCHMENT) -> FRect:
        return self.image(icon(name, self.px(size), colour), at)

    def rendered(
        self, text: str, style: Style, colour: Colour = theme.PARCHMENT, width: float = 0
    ) -> Surface:
        return text_layout.line(text, style.face, self.px(style.size), colour, round(width * self.scale))

    def width_of(self, text: str, style: Style) -> float:
        return self.rendered(text, style).width / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.PARCHMENT,
        anchor: str = "midleft",
        width: float = 0,
    ) -> FRect:
        return self.image(self.rendered(text, style, colour, width), at, anchor)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return text_layout.wrap(text, style.face, self.px(style.size), self.px(width))

    def paragraph(
        self, text: str, rect: FRect, style: Style = theme.BODY, colour: Colour = theme.PARCHMENT
    ) -> float:
        """Draws as many wrapped lines as the rectangle holds, and returns the bottom of the last."""
        lines, pitch = list(self.wrap(text, style, rect.width)), style.size * LEADING
        room = max(1, int(rect.height / pitch + 0.01))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        for row, line in enumerate(lines):
            self.text(line, (rect.left, rect.top + (row + 0.5) * pitch), style, colour, width=rect.width)
        return rect.top + len(lines) * pitch

    def hotspot(
        self,
        name: str,
        rect: FRect,
        action: Callable[[], object] | None = None,
        why_not: str | None = None,
        tip: str = "",
        *,
        once: bool = False,
    ) -> bool:
        """Makes a place clickable, and binds the key of that name. Returns whether the mouse is on it."""
        self.hotspots.append(Hotspot(name, self.pixels(rect), action, why_not, tip, once))
        return self.hotspots[-1].rect.collidepoint(self.mouse)

    def key(self, name: str, action: Callable[[], object]) -> None:
        """Binds a key that has no button of its own."""
        self.hotspot(name, FRect(), action)

    def action(self, name: str) -> Callable[[], object] | None:
        """What a button or key that is already drawn would do."""
        return next((spot.action for spot in reversed(self.hotspots) if spot.id == name), None)

    def cached(
        self, name: str, rect: FRect, depends_on: object, draw: Callable[[], None], *, hovers: bool = True
    ) -> None:
        """Calls `draw`, or reuses its last picture if `depends_on` is unchanged and no hover has moved."""
        pixels = self.pixels(rect).clip(self.surface.get_rect())
        key = depends_on, tuple(pixels), hovers and pixels.collidepoint(self.mouse) and self.mouse
        last = self._cache.get(name)
        same = last is not None and last.key == key
        if last and last.picture and same:
            if pixels.collidelist(self._old_dirty) >= 0:
                self.surface.blit(last.picture, pixels)
            self.hotspots += last.hotspots
            last.lasted = True
            return
        before, clip = len(self.hotspots), self.surface.get_clip()
        self.surface.set_clip(pixels)
        draw()
        self.surface.set_clip(clip)
        # While it changes with every frame, a copy would never be shown.
        picture = self.surface.subsurface(pixels).copy() if same or not last or last.lasted else None
        self._cache[name] = _Panel(key, picture, self.hotspots[before:], lasted=same)

    def mark_dirty(self, rect: FRect) -> None:
        """Notes that something was drawn over a cached panel, so that the next frame restores the panel."""
        self._dirty.append(self.pixels(rect))

    def clear_cache(self) -> None:
        """Drops the cached panels, since a click or a key may have changed any of them."""
        self._cache.clear()

    def under_mouse(self) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(self.mouse)), None)

    def dim(self) -> None:
        """Dims all that is drawn so far, and disables its hotspots."""
        self.surface.blit(_shade(self.surface.size), (0, 0))
        self.mark_dirty(self.area)
        self.hotspots.clear()
        self.hotspot("veil", self.area)


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> Surface:
    shade = Surface(size, pygame.SRCALPHA)
    shade.fill((12, 8, 5, 170))
    return shade
