"""The emblems and tokens of the men in view, which are drawn over every line, ring and neighbour."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.presentation.looks import Prop
from game.ui.art.figures import symbols
from game.ui.art.figures.sprites import badge_of
from game.ui.board.camera import Camera
from game.ui.board.scene import Actor
from game.ui.board.tokens import TokenLayout, Wearer


class Insignia:
    """The emblems and tokens of some standing men, laid out for one position of the camera."""

    def __init__(
        self,
        camera: Camera,
        actors: Sequence[Actor],
        props: Sequence[Prop] = (),
        *,
        are_symbols: bool,
        magnification: float = 1,
    ):
        self.emblems: list[tuple[Surface, Rect]] = []
        self.covered: list[Rect] = []
        """The pixels of every man and token, for tags to keep clear of."""
        self.men: list[Wearer] = []
        scale = camera.scale
        for actor in actors:
            figure, (x, y) = actor.figure, camera.pixel(actor.shown_at)
            if are_symbols:
                radius, (dx, dy) = symbol_radius(actor, scale), (0, 0)
                picture = symbols.centre(actor.colour, radius)
            else:
                radius = figure.radius * scale
                picture, (dx, dy) = badge_of(actor.sheet.look, actor.colour, figure.facing, radius)
            rect = picture.get_rect(center=(round(x - 0.5) + dx, round(y - 0.5) + dy))
            self.emblems.append((dimmed(picture) if actor.sheet.acted else picture, rect))
            self.men.append(Wearer(figure, actor.sheet, actor.colour, (x, y), radius, rect))
            half = max(radius, figure.radius * scale) + 2
            self.covered.append(Rect(x - half, y - half, 2 * half + 1, 2 * half + 1).union(rect))
        self.props = [
            Rect(camera.pixel(prop.at), (0, 0)).inflate(*[1.6 * prop.radius * scale] * 2)
            for prop in props
            if prop.name
        ]
        """The pixels of the things that have a name, such as carts."""
        layout = TokenLayout(self.men, self.props, are_symbols=are_symbols, magnification=magnification)
        self.tokens, self.crowded = layout.tokens, layout.crowded
        self.covered += (token.rect for token in self.tokens)
        self.are_symbols = are_symbols

    def draw(self, surface: Surface) -> None:
        surface.fblits((token.picture, token.rect) for token in self.tokens)
        surface.fblits(self.emblems)


def symbol_radius(actor: Actor, scale: float) -> float:
    """The radius in pixels of the emblem in the middle of an actor's symbol."""
    radius = actor.figure.radius * scale * (0.6 if actor.figure.mounted else 1)
    return round(2 * symbols.enlarged(radius)) / 2


@lru_cache(maxsize=256)
def dimmed(sprite: Surface) -> Surface:
    """The sprite of a man who has acted."""
    picture = sprite.copy()
    picture.fill((176, 172, 168), special_flags=pygame.BLEND_RGB_MULT)
    return picture
