"""A photo or plan of the real table, laid under the terrain to trace over."""

import math
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.errors import BadInput
from game.storage import photos
from game.storage.photo_file import PhotoPlacement
from game.table.geometry import Point
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.editor.dialogs import Answer, Question
from game.ui.editor.editor_state import EditorState, EditorTool
from game.ui.editor.tools import overlay
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

SCALES = (0.05, 400.0)
"""The fewest and the most of a photo's pixels to the centimetre."""


@dataclass(frozen=True)
class Photo:
    """A photo's picture, already turned, and its place on the table."""

    image: Surface
    placement: PhotoPlacement

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draws the photo, enlarging only the part that is in view."""
        view, (x, y) = camera.view, camera.pixel(self.placement.corner)
        zoom = camera.scale / self.placement.scale
        corner = (view.left - x) / zoom, (view.top - y) / zoom
        seen = pygame.Rect(corner, (view.w / zoom + 2, view.h / zoom + 2))
        if crop := seen.clip(self.image.get_rect()):
            size = math.ceil(crop.width * zoom), math.ceil(crop.height * zoom)
            part = pygame.transform.smoothscale(self.image.subsurface(crop), size)
            surface.blit(part, (x + crop.left * zoom, y + crop.top * zoom))


class PhotoTracing:
    """Loads the document's photo, and offers the dialog in which it is placed."""

    def __init__(self, state: EditorState):
        self.state, self._document = state, state.document
        self._image: Surface | None = None
        if placement := self._document.photo:
            try:
                self._image = _turned(_surface(placement.picture), placement.turns)
            except BadInput as error:
                self._document.photo_trouble = str(error)

    @property
    def photo(self) -> Photo | None:
        placement = self._document.photo
        return Photo(self._image, placement) if self._image and placement else None

    def ask(self) -> None:
        state, photo = self.state, self.photo
        remove = Answer("remove", "Take it away", self._remove)
        if not photo:
            text = "Drop a photo or a plan on this window, or type its path. Take it from straight above."
            choices = [remove] if self._document.photo else []
            state.ask("Trace a photo", self._document.photo_trouble or text, self._load_typed, choices)
            return
        placement = photo.placement
        scale = partial(state.set_tool, ScalePhotoTool(self, placement))
        fit = partial(self._fit, photo.image, placement.picture, placement.turns)
        toggle = partial(self.place, placement.model_copy(update={"shown": not placement.shown}))
        choices = [
            Answer("scale", "Scale it by a known length", scale),
            Answer("slide", "Slide it", partial(state.set_tool, SlidePhotoTool(self, placement))),
            Answer("turn", "Give it a quarter turn", partial(self._turn, photo)),
            Answer("fit", "Fit it to the table", fit),
            Answer("show", "Hide it" if placement.shown else "Show it", toggle),
            remove,
        ]
        text = "It is only to trace over. Saving remembers it, but keeps it out of the scenario's file."
        state.question = Question("The photo", text, choices, cancel_label="Done")

    def load(self, path: Path) -> None:
        picture, old = photos.add(path), self._document.photo
        if old and old.picture == picture and not self._image:
            # The missing picture is back, and lies as it did.
            self._image = _turned(_surface(picture), old.turns)
        else:
            self._fit(_surface(picture), picture, 0)
        self._document.photo_trouble = ""
        self.state.dismiss()
        self.ask()

    def place(self, placement: PhotoPlacement) -> None:
        self._document.photo = placement

    def _load_typed(self, typed: str) -> None:
        # Path.expanduser would raise for a user that it does not know.
        self.load(Path(os.path.expanduser(typed.strip("\"'"))))  # noqa: PTH111

    def _remove(self) -> None:
        self._image, self._document.photo, self._document.photo_trouble = None, None, ""
        self.state.set_tool(None)

    def _turn(self, photo: Photo) -> None:
        self._fit(_turned(photo.image, 1), photo.placement.picture, (photo.placement.turns + 1) % 4)

    def _fit(self, image: Surface, picture: str, turns: int) -> None:
        table = self._document.table
        self.state.set_tool(None)
        self._image = image
        scale = max(image.width / table.width, image.height / table.depth)
        self.place(PhotoPlacement(picture=picture, scale=scale, turns=turns))


def _surface(picture: str) -> Surface:
    image = photos.load(picture)
    surface = Surface(image.size, depth=32)
    surface.blit(pygame.image.frombytes(image.tobytes(), image.size, "RGB"), (0, 0))
    return surface


def _turned(image: Surface, turns: int) -> Surface:
    return pygame.transform.rotate(image, -90 * turns)


class SlidePhotoTool(EditorTool):
    """Drags the photo across the table."""

    name = "photo"
    hint = "Drag the photo until a corner of your table lies on the same corner here. Esc stops."

    def __init__(self, tracing: PhotoTracing, photo: PhotoPlacement):
        self._tracing, self._photo = tracing, photo
        self._grip: Point | None = None

    def press(self, at: Point) -> None:
        self._grip = at[0] - self._photo.corner[0], at[1] - self._photo.corner[1]

    def move(self, at: Point) -> None:
        if self._grip:
            corner = at[0] - self._grip[0], at[1] - self._grip[1]
            self._photo = self._photo.model_copy(update={"corner": corner, "shown": True})
            self._tracing.place(self._photo)

    def release(self, at: Point) -> None:
        self.move(at)
        self._grip = None


class ScalePhotoTool(EditorTool):
    """Scales the photo by two clicked points and the real length between them."""

    name = "photo"
    hint = "Click both ends of something in the photo whose length you know, such as a table edge. Esc stops."

    def __init__(self, tracing: PhotoTracing, photo: PhotoPlacement):
        self._tracing, self._photo = tracing, photo
        self._first: Point | None = None
        self._mouse: Point = (0, 0)

    def press(self, at: Point) -> None:
        state, self._mouse = self._tracing.state, at
        if not self._first:
            self._first = at
        elif math.dist(at, self._first) < state.reach:
            raise BadInput("Click the other end, further off.")
        else:
            text = f"How long is that on the real table? Type {state.unit.name}, or such as 4 ft."
            state.ask("Scale the photo", text, partial(self._scale, self._first, math.dist(at, self._first)))

    def move(self, at: Point) -> None:
        self._mouse = at

    def draw(self, gui: Gui, pen: Pen) -> None:
        if self._first:
            pen.line((self._first, self._mouse), theme.GOLD)
            overlay.draw_handle(gui, pen.camera, self._first)

    def _scale(self, fixed: Point, apart: float, typed: str) -> None:
        photo, growth = self._photo, self._tracing.state.parse_length(typed) / apart
        if not SCALES[0] * growth <= photo.scale <= SCALES[1] * growth:
            raise BadInput(
                "The photo would be too small or too large to trace. Check the length and its unit."
            )
        x, y = (held + (corner - held) * growth for held, corner in zip(fixed, photo.corner, strict=True))
        scaled = photo.model_copy(update={"scale": photo.scale / growth, "corner": (x, y), "shown": True})
        self._tracing.place(scaled)
        self._tracing.state.set_tool(SlidePhotoTool(self._tracing, scaled))
