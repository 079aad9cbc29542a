"""A photo or plan of the real table, laid under the terrain to trace over."""

import math
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.errors import BadInput
from game.table.geometry import Point
from game.ui import theme
from game.ui.editor import marks
from game.ui.editor.desk import Desk, Tool
from game.ui.editor.dialogs import Choice, Question
from game.ui.gui import Gui
from game.ui.table.camera import Camera
from game.ui.table.ink import Ink

LARGEST = 2400
"""Pixels along a photo's longer side."""
SCALES = (0.05, 400.0)


@dataclass(frozen=True)
class Photo:
    image: Surface
    scale: float
    """Pixels to the centimetre."""
    corner: Point = (0.0, 0.0)
    shown: bool = True

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Only the part that is in view is enlarged."""
        view, (x, y), zoom = camera.view, camera.pixel(self.corner), camera.scale / self.scale
        seen = pygame.Rect(
            (view.left - x) / zoom, (view.top - y) / zoom, view.w / zoom + 2, view.h / zoom + 2
        )
        if crop := seen.clip(self.image.get_rect()):
            size = math.ceil(crop.width * zoom), math.ceil(crop.height * zoom)
            part = pygame.transform.smoothscale(self.image.subsurface(crop), size)
            surface.blit(part, (x + crop.left * zoom, y + crop.top * zoom))


class Tracing:
    def __init__(self, desk: Desk):
        self.desk = desk
        self.photo: Photo | None = None

    def ask(self) -> None:
        desk, photo = self.desk, self.photo
        if not photo:
            text = "Drop a photo or a plan on this window, or type its path. Take it from straight above."
            desk.ask("Trace a photo", text, lambda typed: self.load(Path(typed.strip("\"'"))))
            return
        choices = (
            Choice("scale", "Scale it by a known length", partial(desk.take, Scaling(self, photo))),
            Choice("slide", "Slide it", partial(desk.take, Sliding(self, photo))),
            Choice(
                "turn", "Give it a quarter turn", lambda: self._fit(pygame.transform.rotate(photo.image, -90))
            ),
            Choice("fit", "Fit it to the table", partial(self._fit, photo.image)),
            Choice(
                "show",
                "Hide it" if photo.shown else "Show it",
                partial(self.set, replace(photo, shown=not photo.shown)),
            ),
            Choice("remove", "Take it away", partial(self.set, None)),
        )
        desk.question = Question(
            "The photo", "It is only to trace over, and is not saved.", choices, way_out="Done"
        )

    def load(self, path: Path) -> None:
        try:
            loaded = pygame.image.load(path.expanduser())
        except (pygame.error, OSError, RuntimeError, ValueError):
            raise BadInput(f"There is no JPEG, PNG, BMP or WebP picture at {path}.") from None
        image = Surface(loaded.size, depth=32)
        image.fill(theme.WHITE)
        image.blit(loaded, (0, 0))
        shrink = min(1.0, LARGEST / max(image.size))
        self._fit(pygame.transform.smoothscale(image, [math.ceil(side * shrink) for side in image.size]))
        self.desk.dismiss()
        self.ask()

    def set(self, photo: Photo | None) -> None:
        self.photo = photo
        if not photo:
            self.desk.take(None)

    def _fit(self, image: Surface) -> None:
        table = self.desk.document.table
        self.desk.take(None)
        self.photo = Photo(image, max(image.width / table.width, image.height / table.depth))


class Sliding(Tool):
    name = "photo"
    hint = "Drag the photo until a corner of your table lies on the same corner here. Esc stops."

    def __init__(self, tracing: Tracing, photo: Photo):
        self._tracing, self._photo = tracing, photo
        self._grip: Point | None = None

    def press(self, at: Point) -> None:
        self._grip = at[0] - self._photo.corner[0], at[1] - self._photo.corner[1]

    def move(self, at: Point) -> None:
        if self._grip:
            self._photo = replace(
                self._photo, corner=(at[0] - self._grip[0], at[1] - self._grip[1]), shown=True
            )
            self._tracing.set(self._photo)

    def release(self, at: Point) -> None:
        self.move(at)
        self._grip = None


class Scaling(Tool):
    name = "photo"
    hint = "Click both ends of something in the photo whose length you know, such as a table edge. Esc stops."

    def __init__(self, tracing: Tracing, photo: Photo):
        self._tracing, self._photo = tracing, photo
        self._first: Point | None = None
        self._mouse: Point = (0, 0)

    def press(self, at: Point) -> None:
        desk, self._mouse = self._tracing.desk, at
        if not self._first:
            self._first = at
        elif math.dist(at, self._first) < desk.reach:
            raise BadInput("Click the other end, further off.")
        else:
            text = f"How long is that on the real table? Type {desk.unit.name}, or such as 4 ft."
            desk.ask("Scale the photo", text, partial(self._scale, self._first, math.dist(at, self._first)))

    def move(self, at: Point) -> None:
        self._mouse = at

    def draw(self, gui: Gui, ink: Ink) -> None:
        if self._first:
            ink.line((self._first, self._mouse), theme.GOLD)
            marks.draw_handle(gui, gui.points(ink.camera.pixel(self._first)), "")

    def _scale(self, fixed: Point, apart: float, typed: str) -> None:
        photo, growth = self._photo, self._tracing.desk.length(typed) / apart
        if not SCALES[0] * growth <= photo.scale <= SCALES[1] * growth:
            raise BadInput(
                "The photo would be too small or too large to trace. Check the length and its unit."
            )
        x, y = (held + (corner - held) * growth for held, corner in zip(fixed, photo.corner, strict=True))
        self._tracing.set(scaled := Photo(photo.image, photo.scale / growth, (x, y)))
        self._tracing.desk.take(Sliding(self._tracing, scaled))
