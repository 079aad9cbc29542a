"""Lays short labels on the table so that they hide neither figures nor each other."""

from collections.abc import Iterable

from pygame import FRect

from game.table.geometry import Disc
from game.ui import theme, widgets
from game.ui.gui import Gui
from game.ui.table.camera import Camera
from game.ui.units import with_his_unit

PITCH = 18
SIDES = ((0, -1), (1, 0), (-1, 0), (0, 1), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))


class Tags:
    def __init__(self, gui: Gui, camera: Camera, bases: Iterable[Disc]):
        self._gui = gui
        self._area = FRect(gui.points(camera.view.topleft), gui.points(camera.view.size))
        self._scale = camera.scale / gui.scale
        self._origin = gui.points(camera.pixel((0, 0)))
        self._bases = [self._box(base, 0.85) for base in bases]
        self._labels: list[FRect] = []

    def beside(self, text: str, base: Disc, fill: theme.Colour = theme.DARK, *, always: bool = False) -> None:
        """Where there is no room it is left out, unless it must `always` show. Pointing shows it anyway."""
        text = with_his_unit(text)
        box, size = self._box(base), widgets.tag_size(self._gui, text)
        if not self._area.colliderect(box.inflate(2, 2)):
            return
        places = [FRect((0, 0), size) for _ in SIDES]
        for place, (dx, dy) in zip(places, SIDES, strict=True):
            place.center = (
                box.centerx + dx * (box.width + size[0] + 2) / 2,
                box.centery + dy * (box.height + size[1] + 2) / 2,
            )
        taken = self._bases + self._labels
        free = (place for place in places if self._area.contains(place) and place.collidelist(taken) < 0)
        if chosen := next(free, places[0].clamp(self._area) if always else None):
            self._labels.append(chosen)
            widgets.tag(self._gui, text, chosen.center, fill)

    def under(self, base: Disc, *lines: tuple[str, theme.Colour]) -> None:
        """A stack of labels that always show. It goes above if that keeps it in view and clear of others."""
        box, texts = self._box(base), [with_his_unit(label) for label, _ in lines]
        stack = FRect(0, 0, max(widgets.tag_size(self._gui, text)[0] for text in texts), PITCH * len(lines))
        below = stack.move_to(midtop=(box.centerx, box.bottom + 11))
        above = stack.move_to(midbottom=(box.centerx, box.top - 11))
        stack = min(
            (below, above),
            key=lambda place: (
                place.top < self._area.top or place.bottom > self._area.bottom,
                place.collidelist(self._labels) >= 0,
            ),
        ).clamp(self._area)
        for row, (text, (_, fill)) in enumerate(zip(texts, lines, strict=True)):
            widgets.tag(self._gui, text, (stack.centerx, stack.top + PITCH * (row + 0.5)), fill)

    def _box(self, base: Disc, share: float = 1.0) -> FRect:
        (x, y), (left, top), half = base.at, self._origin, base.radius * self._scale * share
        return FRect(left + x * self._scale - half, top + y * self._scale - half, 2 * half, 2 * half)
