"""Lays short labels on the table so that they hide neither figures nor each other."""

from collections.abc import Iterable

from pygame import FRect

from game.table.geometry import Disc
from game.ui.board.camera import Camera
from game.ui.board.tags.free_space import GAPS, FreeSpace, draw_tie
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.units import with_preferred_unit

PITCH = 18
NEAR = GAPS[:5]
"""The distances at which a label that may be left out is tried."""


class LabelLayout:
    """The labels of one frame, in the space that the table leaves free and that no ghost takes."""

    def __init__(self, gui: Gui, camera: Camera, space: FreeSpace, ghosts: Iterable[Disc] = ()):
        self._gui, self._camera, self.space = gui, camera, space
        space.taken += (camera.box(gui, ghost) for ghost in ghosts)

    def beside(
        self, text: str, base: Disc, fill: theme.Colour = theme.DARK, *, always: bool = False
    ) -> FRect | None:
        """Draws a label by a base, and returns where. Unless `always`, it is left out if it must go far."""
        text, box = with_preferred_unit(text), self._camera.box(self._gui, base)
        if not self.space.area.colliderect(box.inflate(2, 2)):
            return None
        if place := self.space.near(box, widgets.tag_size(self._gui, text), GAPS if always else NEAR):
            draw_tie(self._gui, place, box, theme.PARCHMENT if fill == theme.DARK else fill)
            widgets.tag(self._gui, text, place.center, fill)
        return place

    def under(self, base: Disc, *lines: tuple[str, theme.Colour]) -> None:
        """Draws a stack of labels by a base, even where there is no room."""
        box, texts = self._camera.box(self._gui, base), [with_preferred_unit(label) for label, _ in lines]
        size = max(widgets.tag_size(self._gui, text)[0] for text in texts), PITCH * len(lines)
        over = FRect((0, 0), size).move_to(midbottom=box.midtop).clamp(self.space.area)
        stack = self.space.near(box, size, GAPS[1:]) or over
        for row, (text, (_, fill)) in enumerate(zip(texts, lines, strict=True)):
            widgets.tag(self._gui, text, (stack.centerx, stack.top + PITCH * (row + 0.5)), fill)
