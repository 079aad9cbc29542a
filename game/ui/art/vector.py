"""Vector drawing for sprites. It goes through SVG, whose renderer has curves, gradients and smooth edges."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame

from game.table.geometry import Point, step
from game.ui.art.colours import INK, Colour, lit, shaded

Paint = Colour | str
"""A colour, or a gradient that the same sketch has made."""
ORIGIN = 0.0, 0.0


def polygon(corners: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in corners) + "Z"


def star(points: int, outer: float, inner: float) -> str:
    return polygon(step((0, 0), 180 * n / points - 90, inner if n % 2 else outer) for n in range(2 * points))


def _css(paint: Paint) -> str:
    return paint if isinstance(paint, str) else "#{:02x}{:02x}{:02x}".format(*paint)


class Sketch:
    """A square drawing that runs from -reach to reach. Paths are written as SVG writes them."""

    def __init__(self, reach: float, outline: float = 0.0):
        self._reach = reach
        self._outline = outline
        """The width of the dark line round solid shapes."""
        self._parts: list[str] = []

    def shape(self, path: str, paint: Paint) -> None:
        """Draws a filled path with a dark outline."""
        if self._outline:
            self.line(path, INK, 2 * self._outline)
        self.fill(path, paint)

    def fill(self, path: str, paint: Paint, opacity: float = 1.0) -> None:
        """Draws a filled path with no outline."""
        self._parts.append(f'<path d="{path}" fill="{_css(paint)}" opacity="{opacity}"/>')

    def rod(self, path: str, colour: Colour, width: float) -> None:
        """Draws a line that is shaded to look round, such as an arm or a barrel."""
        self.line(path, INK, width + 2 * self._outline)
        self.line(path, shaded(colour, 0.2), width)
        self.line(path, colour, width * 0.7)
        self.line(path, lit(colour, 0.25), width * 0.3)

    def line(self, path: str, paint: Paint, width: float, opacity: float = 1.0) -> None:
        self._parts.append(
            f'<path d="{path}" fill="none" stroke="{_css(paint)}" stroke-width="{width}"'
            f' opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def ball(self, at: Point, radius: float, colour: Colour) -> None:
        self.shape(oval(at, radius), self.dome(at, radius, colour))

    def linear(self, start: Point, end: Point, *colours: Colour) -> Paint:
        """A straight gradient through evenly spaced colours."""
        place = f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
        stops = [(n / (len(colours) - 1), colour, 1.0) for n, colour in enumerate(colours)]
        return self._gradient("linearGradient", place, stops)

    def radial(self, at: Point, radius: float, *stops: tuple[float, Colour, float]) -> Paint:
        """A round gradient. Each stop is a share of the radius, a colour and an opacity."""
        return self._gradient("radialGradient", f'cx="{at[0]}" cy="{at[1]}" r="{radius}"', stops)

    def dome(self, at: Point, radius: float, colour: Colour) -> Paint:
        return self.radial(at, radius, (0, lit(colour), 1), (0.6, colour, 1), (1, shaded(colour, 0.3), 1))

    def cylinder(self, half_width: float, colour: Colour) -> Paint:
        """A gradient for a rounded body that lies along x, such as a horse's back."""
        edge = shaded(colour)
        return self.linear((0, -half_width), (0, half_width), edge, colour, lit(colour, 0.22), colour, edge)

    def _gradient(self, tag: str, place: str, stops: Iterable[tuple[float, Colour, float]]) -> Paint:
        name = f"g{len(self._parts)}"
        body = "".join(
            f'<stop offset="{at}" stop-color="{_css(c)}" stop-opacity="{o}"/>' for at, c, o in stops
        )
        self._parts.append(f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {place}>{body}</{tag}>')
        return f"url(#{name})"

    @contextmanager
    def placed(self, at: Point = (0, 0), turn: float = 0, size: float = 1, flip: int = 1) -> Iterator[None]:
        """Moves, turns and sizes what is drawn within. A `flip` of -1 mirrors it in its x axis."""
        move = f"translate({at[0]} {at[1]}) rotate({turn}) scale({size} {size * flip})"
        self._parts.append(f'<g transform="{move}">')
        yield
        self._parts.append("</g>")

    def image(self, size: int) -> pygame.Surface:
        size = max(1, size)
        text = (
            f'<svg width="{size}" height="{size}">'
            f'<g transform="translate({size / 2} {size / 2}) scale({size / 2 / self._reach})">'
            f"{''.join(self._parts)}</g></svg>"
        )
        # Copying puts the channels in pygame's own order, which is much the fastest to draw.
        image = pygame.Surface((size, size), pygame.SRCALPHA)
        image.blit(pygame.image.load(io.BytesIO(text.encode()), "sketch.svg"), (0, 0))
        return image


def oval(at: Point, across: float, down: float | None = None) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{at[0] - across} {at[1]}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def box(left: float, top: float, width: float, height: float) -> str:
    return f"M{left} {top}h{width}v{height}h{-width}Z"
