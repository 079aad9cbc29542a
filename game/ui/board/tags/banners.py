"""Places and draws the banner by each unit, with its name and state, and the signs that point at things."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import FRect

from game.presentation.sheets import Banner, Sign
from game.table.geometry import bearing, step, towards
from game.ui.art.emblems import emblem
from game.ui.board.camera import Camera
from game.ui.board.scene import Scene
from game.ui.board.tags.free_space import GAPS, WAYS, FreeSpace, start_of_tie
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

HEIGHT, ICON = 20, 14
ARROW = 13
"""The length of a sign's arrow."""
OVER_OR_UNDER = (-90, 90, *WAYS[4:], 0, 180)
"""The directions in which a banner or a sign is tried. Being long, it is best over or under its subject."""


class PlacedBanner(NamedTuple):
    """A banner with its rectangle, the box of the man nearest to it, and its side's colour."""

    rect: FRect
    subject: FRect
    banner: Banner
    colour: int


class PlacedSign(NamedTuple):
    """A sign's rectangle, the box of what it points at, and its words."""

    rect: FRect
    subject: FRect
    words: str


def place_banners(gui: Gui, camera: Camera, scene: Scene, space: FreeSpace) -> Iterator[PlacedBanner]:
    area = gui.in_points(camera.view)
    for banner in scene.banners:
        actors = [scene.actors[figure] for figure in banner.figures if figure in scene.actors]
        boxes = (camera.box(gui, each.figure.base) for each in actors if each.figure.status == "standing")
        if men := [box for box in boxes if area.colliderect(box)]:
            x, y = (sorted(man.center[axis] for man in men)[len(men) // 2] for axis in (0, 1))
            men.sort(key=partial(_apart, (x, y)))
            size = _width(gui, banner), HEIGHT
            # Right by any of its men is clearer than far from the middle one, beyond another unit.
            close = (space.near(man, size, GAPS[1:3], OVER_OR_UNDER) for man in men)
            if rect := next(filter(None, close), None) or space.near(men[0], size, GAPS[3:], OVER_OR_UNDER):
                yield PlacedBanner(rect, min(men, key=partial(_apart, rect.center)), banner, actors[0].colour)


def place_signs(
    gui: Gui, camera: Camera, signs: Sequence[Sign], space: FreeSpace, tags: Sequence[FRect]
) -> Iterator[PlacedSign]:
    """Places each sign, if it can where none of `tags` is between it and its subject.

    One whose subject is out of view stands at the edge, and points the way.
    """
    for by, words in signs:
        box = camera.box(gui, by)
        is_in_view = gui.in_points(camera.view).colliderect(box.inflate(2, 2))
        text = words if is_in_view else f"{words} (out of view)"
        start = box if is_in_view else FRect(box.center, (0, 0)).clamp(space.area)
        size = gui.width_of(text, theme.TAG) + 14, HEIGHT
        places = partial(space.places_round, start, size, GAPS[1:], OVER_OR_UNDER, 10)
        clear = (place for place in places() if _points_clearly(place, start, space, tags))
        if rect := space.first_of(chain(clear, places())):
            space.take_line(start_of_tie(rect, start), start.center)
            yield PlacedSign(rect, box, text)


def _points_clearly(sign: FRect, subject: FRect, space: FreeSpace, tags: Sequence[FRect]) -> bool:
    """Whether a sign's arrow would hide nothing, and its line would cross none of `tags`."""
    foot = start_of_tie(sign, subject)
    tip = FRect(towards(foot, subject.center, ARROW - 2), (0, 0)).inflate(2, 2)
    return space.is_free(tip) and not any(tag.clipline(foot, subject.center) for tag in tags)


def _apart(place: tuple[float, float], man: FRect) -> float:
    return math.dist(man.center, place)


def _width(gui: Gui, banner: Banner) -> float:
    remarks = sum(ICON + 8 + gui.width_of(words, theme.TAG) for _, words in banner.remarks)
    return 28 + gui.width_of(banner.name, theme.TAG) + remarks


def draw_banner(gui: Gui, placed: PlacedBanner) -> None:
    rect, _, banner, colour = placed
    fill = theme.TONES["bad"][0] if banner.alarm else theme.DARK
    gui.box(rect, fill, theme.GOLD if banner.lit else theme.LINE, 10)
    gui.image(emblem(colour, gui.px(16)), (rect.left + 11, rect.centery))
    text_colour = theme.GOLD if banner.lit else theme.PARCHMENT
    x = gui.text(banner.name, (rect.left + 22, rect.centery), theme.TAG, text_colour).right
    icon_colour = theme.PARCHMENT if banner.alarm else theme.MUTED
    for icon, words in banner.remarks:
        gui.icon(icon, (x + 6 + ICON / 2, rect.centery), ICON, icon_colour)
        x = gui.text(words, (x + ICON + 8, rect.centery), theme.TAG).right


def draw_sign(gui: Gui, sign: PlacedSign) -> None:
    rect, foot = sign.rect, start_of_tie(sign.rect, sign.subject)
    way = bearing(foot, sign.subject.center)
    arrow = [step(foot, way + turn, far) for turn, far in ((0, ARROW), (90, 7), (-90, 7))]
    pixels = [(gui.px(across), gui.px(down)) for across, down in arrow]
    pygame.draw.polygon(gui.surface, theme.PARCHMENT, pixels)
    pygame.draw.aalines(gui.surface, theme.DARK, True, pixels)
    gui.box(rect, theme.PARCHMENT, theme.DARK, 3)
    gui.text(sign.words, rect.center, theme.TAG, theme.DARK, "center")
