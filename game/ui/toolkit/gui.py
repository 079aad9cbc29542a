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
    id: str
    rect: Rect
    action: Callable[[], object] | None
    why_not: str | None
    tip: str
    once: bool = False
    """Whether a double click on it counts as one click."""


@dataclass
class _Panel:
    key: object
    picture: Surface | None
    hotspots: list[Hotspot]
    lasted: bool
    """Whether it stayed the same for a second frame."""


class Gui:
    def __init__(self, surface: Surface):
        self.mouse: Point = (-1.0, -1.0)
        """In pixels."""
        self._kept: dict[str, _Panel] = {}
        self._stains: list[Rect] = []
        self.begin(surface)

    def begin(self, surface: Surface, wanted: float | None = None, density: float = 1.0) -> None:
        """The interface is `wanted` times its size in the smallest window, or as large as fits."""
        self.surface, self.density = surface, density
        self.largest = min(surface.width / MINIMUM[0], surface.height / MINIMUM[1]) / density
        self.scale = min(wanted or self.largest, self.largest) * density * MINIMUM[0] / SMALLEST[0]
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.hotspots: list[Hotspot] = []
        self._old_stains, self._stains = self._stains, []

    def px(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    def points(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def box(self, rect: FRect, fill: Colour | None, line: Colour | None = None, radius: float = 6) -> None:
        corner = round(radius * self.scale)
        if fill:
            pygame.draw.rect(self.surface, fill, self.pixels(rect), border_radius=corner)
        if line:
            pygame.draw.rect(self.surface, line, self.pixels(rect), self.px(1), border_radius=corner)

    def rule(self, left: float, top: float, width: float, height: float = 1) -> None:
        # In a small window a point can round to no pixels.
        line = self.pixels(FRect(left, top, width, height))
        pygame.draw.rect(self.surface, theme.LINE, (line.topleft, (max(1, line.width), max(1, line.height))))

    def image(self, picture: Surface, at: Point, anchor: str = "center") -> FRect:
        rect = picture.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(picture, rect)
        return FRect([side / self.scale for side in rect])

    def icon(self, name: str, at: Point, size: float, colour: Colour = theme.PARCHMENT) -> FRect:
        return self.image(icon(name, self.px(size), colour), at)

    def lettered(
        self, text: str, style: Style, colour: Colour = theme.PARCHMENT, width: float = 0
    ) -> Surface:
        return text_layout.line(text, style.face, self.px(style.size), colour, round(width * self.scale))

    def width_of(self, text: str, style: Style) -> float:
        return self.lettered(text, style).width / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.PARCHMENT,
        anchor: str = "midleft",
        width: float = 0,
    ) -> FRect:
        return self.image(self.lettered(text, style, colour, width), at, anchor)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return text_layout.wrap(text, style.face, self.px(style.size), self.px(width))

    def paragraph(
        self, text: str, rect: FRect, style: Style = theme.BODY, colour: Colour = theme.PARCHMENT
    ) -> float:
        """As many lines as the rectangle holds. Returns the bottom of the last."""
        lines, pitch = list(self.wrap(text, style, rect.width)), style.size * LEADING
        room = max(1, int(rect.height / pitch + 0.01))
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        for row, line in enumerate(lines):
            self.text(line, (rect.left, rect.top + (row + 0.5) * pitch), style, colour, width=rect.width)
        return rect.top + len(lines) * pitch

    def hot(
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
        self.hot(name, FRect(), action)

    def action(self, name: str) -> Callable[[], object] | None:
        """What a button or key that is already drawn would do."""
        return next((spot.action for spot in reversed(self.hotspots) if spot.id == name), None)

    def kept(
        self, name: str, rect: FRect, about: object, draw: Callable[[], None], *, hovers: bool = True
    ) -> None:
        """Draws a panel, or shows it as it was while `about` is the same and nothing in it is hovered."""
        pixels = self.pixels(rect).clip(self.surface.get_rect())
        key = about, tuple(pixels), hovers and pixels.collidepoint(self.mouse) and self.mouse
        last = self._kept.get(name)
        same = last is not None and last.key == key
        if last and last.picture and same:
            if pixels.collidelist(self._old_stains) >= 0:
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
        self._kept[name] = _Panel(key, picture, self.hotspots[before:], lasted=same)

    def stain(self, rect: FRect) -> None:
        """Whatever draws over a kept panel must say so, or it would never be wiped off."""
        self._stains.append(self.pixels(rect))

    def forget(self) -> None:
        """After a click or a key, any panel may have changed."""
        self._kept.clear()

    def under_mouse(self) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(self.mouse)), None)

    def veil(self) -> None:
        """Dims all that is drawn so far, and puts it out of reach."""
        self.surface.blit(_shade(self.surface.size), (0, 0))
        self.stain(self.area)
        self.hotspots.clear()
        self.hot("veil", self.area)


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> Surface:
    shade = Surface(size, pygame.SRCALPHA)
    shade.fill((12, 8, 5, 170))
    return shade
