"""Draws plain shapes, handles and measurements over the editor's table."""

import math
from collections.abc import Iterator
from itertools import pairwise

import pygame

from game.table.geometry import Point, between, length
from game.ui.art import emblems
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.editor.document.reshaping import box_of, is_rectangle
from game.ui.editor.document.shapes import Shape
from game.ui.editor.editor_state import EditorState
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.theme import Colour

COLOURS: dict[object, Colour] = {
    "wall": (214, 200, 176),
    "fence": (170, 130, 84),
    "gate": (150, 98, 52),
    "house": (190, 96, 66),
    "ruin": (176, 150, 126),
    "rock": (140, 136, 130),
    "platform": (186, 146, 92),
    "stairs": (216, 180, 122),
    "brush": (150, 166, 84),
    "jungle": (44, 116, 62),
    "swamp": (84, 122, 110),
    "wood": (78, 138, 66),
    "scree": (170, 166, 158),
    "hill": (178, 160, 96),
    "road": (228, 206, 160),
    "river": (80, 146, 190),
    "bridge": (160, 124, 84),
    "doors": (255, 150, 50),
    "windows": (130, 205, 255),
}


def colour_of(shape: Shape) -> Colour:
    if shape.where[0] == "sides" and isinstance(side := shape.where[1], int):
        return emblems.colour(side)
    return COLOURS.get(shape.where[-2] if shape.parent else shape.kind, theme.WHITE)


def draw_plain(pen: Pen, shape: Shape) -> None:
    """Draws a shape in one flat colour, as it is shown until it has been painted."""
    colour, pixels = colour_of(shape), [pen.camera.pixel(point) for point in shape.path]
    if shape.sort == "spot" and not shape.size:
        pen.dot(shape.points[0], colour, 3.5 if shape.parent else 6)
    elif not shape.kind:
        pen.line(shape.path, colour, 2, dashed=True)
    elif shape.is_closed and len(pixels) > 2:
        pygame.draw.polygon(pen.surface, colour, pixels)
        pygame.draw.lines(pen.surface, theme.DARK, False, pixels)
    else:
        half = max(1.5, shape.size * pen.camera.scale / 2)
        for a, b in pairwise(map(pygame.Vector2, pixels)):
            out = (b - a).rotate(90) * half / (a.distance_to(b) or 1)
            pygame.draw.polygon(pen.surface, colour, [a + out, b + out, b - out, a - out])
        for joint in pixels[1:-1]:
            pygame.draw.circle(pen.surface, colour, joint, half)


def draw_edge(pen: Pen, shape: Shape, colour: Colour) -> None:
    if shape.sort == "spot" and not shape.size:
        pen.dot(shape.points[0], colour, 6.5)
    else:
        pen.line(shape.path, colour, 2)


def draw_handle(gui: Gui, camera: Camera, point: Point, icon: str = "", lit: bool = False) -> None:
    at = gui.points(camera.pixel(point))
    size = {"": 10, "plus": 12}.get(icon, 22)
    rect = pygame.FRect(at, (0, 0)).inflate(size, size)
    if icon:
        gui.box(rect, theme.DARK, None, size / 2)
        gui.box(rect, None, theme.GOLD, size / 2)
        gui.icon(icon, at, size * 0.66, theme.GOLD)
    else:
        gui.box(rect, theme.BLOOD if lit else theme.WHITE, None, 1)
        gui.box(rect, None, theme.DARK, 1)


def draw_measures(gui: Gui, state: EditorState, shape: Shape, *, turned: bool = False) -> None:
    for text, at, fill in measures(gui, state, shape, turned=turned):
        widgets.tag(gui, text, at, fill)


def measures(
    gui: Gui, state: EditorState, shape: Shape, *, turned: bool = False
) -> Iterator[tuple[str, Point, Colour]]:
    """The labels of a shape's size and of each long side, each as a text, a place and a colour."""
    box = box_of(shape.points)
    if shape.sort == "spot" and shape.size:
        text = f"{state.length_text(2 * shape.size)} across"
    elif shape.sort == "spot":
        x, y = shape.points[0]
        text = f"{state.length_number(x)}, {state.length_text(y)}"
    elif shape.sort == "line":
        text = state.length_text(length(shape.points))
    else:
        text = f"{state.length_number(box.size[0])} x {state.length_text(box.size[1])}"
    if turned and round(box.degrees) % 90:
        text += f", {round(box.degrees) % 360}°"
    if 2 < len(shape.points) <= 12 and not is_rectangle(shape.points):
        for a, b in pairwise(shape.path):
            if math.dist(a, b) > 7 * state.reach:
                x, y = gui.points(state.camera.pixel(between(a, b, 0.5)))
                yield state.length_number(math.dist(a, b)), (x, y - 16), theme.DARK
    x, y = gui.points(state.camera.pixel((box.centre[0], max(y for _, y in shape.path))))
    yield text, (x, min(y + 20, state.camera.view.bottom / gui.scale - 10)), theme.GOLD
