"""Maps centimetres on the table to pixels in the window."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.storage import settings
from game.table.geometry import Disc, Point, between
from game.table.layout import Layout
from game.ui.toolkit.gui import Gui

CLOSEST = 36.0
"""The closest zoom, in pixels to the centimetre."""
WELL_IN_VIEW = 0.75
"""The share of the view that is away from its edges."""


class Camera:
    """The part of the table that is in view, and its scale."""

    def __init__(self, layout: Layout):
        self.layout = layout
        self.view = Rect(0, 0, 1, 1)
        self.zoom = 1.0
        """The magnification, where 1 shows the whole table."""
        self.zoomed_by_player = False
        """Whether the player has set the zoom, which the game then leaves alone."""
        self.centre: Point = (layout.width / 2, layout.depth / 2)
        self._whole = 1.0
        self._margin = 0
        self._goal: Point | None = None

    @property
    def scale(self) -> float:
        return self._whole * self.zoom

    @property
    def key(self) -> tuple[object, ...]:
        """A value that stays equal for as long as everything stays on the same pixels."""
        return tuple(self.view), self.scale, self.centre

    def frame(self, view: Rect, margin: int) -> None:
        """Sets the pixels that the view fills, and the margin round the whole table."""
        self.view, self._margin = view, margin
        room = view.inflate(-2 * margin, -2 * margin)
        self._whole = max(0.01, min(room.width / self.layout.width, room.height / self.layout.depth))
        self.centre = self._allowed(self.centre)

    def pixel(self, point: Point) -> Point:
        scale = self.scale
        return (
            self.view.centerx + (point[0] - self.centre[0]) * scale,
            self.view.centery + (point[1] - self.centre[1]) * scale,
        )

    def point(self, pixel: Point) -> Point:
        return (
            self.centre[0] + (pixel[0] - self.view.centerx) / self.scale,
            self.centre[1] + (pixel[1] - self.view.centery) / self.scale,
        )

    def box(self, gui: Gui, base: Disc, margin: float = 0) -> FRect:
        """The square round a base, in the interface's points."""
        size = 2 * (base.radius * self.scale / gui.scale + margin)
        return FRect(gui.points(self.pixel(base.at)), (0, 0)).inflate(size, size)

    def table_rect(self) -> Rect:
        """The table's rectangle, which may run out of view."""
        (left, top), (right, bottom) = self.pixel((0, 0)), self.pixel((self.layout.width, self.layout.depth))
        return Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))

    def pan(self, dx: float, dy: float) -> None:
        self._goal = None
        self.centre = self._allowed((self.centre[0] - dx / self.scale, self.centre[1] - dy / self.scale))

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        """Keeps what is under the pixel `about` in its place."""
        about = about or self.view.center
        held, self.zoomed_by_player = self.point(about), True
        self.zoom = max(1.0, min(self.zoom * factor, max(3.0, CLOSEST / self._whole)))
        x, y = self.pixel(held)
        self.pan(about[0] - x, about[1] - y)

    def scale_to_show(self, spots: Sequence[Point]) -> float:
        """The largest scale at which all the spots would be well in view."""
        (left, top), (right, bottom) = _corners(spots)
        room = self.view.scale_by(WELL_IN_VIEW)
        return min(room.width / (right - left or 1), room.height / (bottom - top or 1))

    def pan_to_show(self, spots: Sequence[Point]) -> None:
        """Glides to the middle of the spots, unless they are all well in view already."""
        room = self.view.scale_by(WELL_IN_VIEW)
        if not all(room.collidepoint(self.pixel(spot)) for spot in spots):
            self.glide_to(between(*_corners(spots), 0.5))

    def glide_to(self, spot: Point) -> None:
        self._goal = self._allowed(spot)

    def update(self, seconds: float) -> None:
        if self._goal:
            share = 1.0 if settings.current().reduced_motion else min(1.0, 9 * seconds)
            self.centre = between(self.centre, self._goal, share)
            if max(abs(a - b) for a, b in zip(self.centre, self._goal, strict=True)) * self.scale < 2:
                self._goal = None

    def _allowed(self, centre: Point) -> Point:
        def along(value: float, size: float, pixels: int) -> float:
            half = (pixels / 2 - self._margin) / self.scale
            return size / 2 if half >= size / 2 - 1e-6 else min(max(value, half), size - half)

        x = along(centre[0], self.layout.width, self.view.width)
        return x, along(centre[1], self.layout.depth, self.view.height)


def _corners(spots: Sequence[Point]) -> tuple[Point, Point]:
    across, down = zip(*spots, strict=True)
    return (min(across), min(down)), (max(across), max(down))
