"""Places and draws the banner over each unit, with its name and state, and the signs that point at things."""

import math
from collections.abc import Iterator

import pygame
from pygame import FRect

from game.presentation.sheets import Banner, Sign
from game.table.geometry import bearing, step
from game.ui.art.emblems import emblem
from game.ui.board.camera import Camera
from game.ui.board.scene import Scene
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

HEIGHT, ICON = 20, 14
LABEL_WEIGHT = 5
"""Hiding a banner or a sign is as bad as hiding this many men."""
NEWS = 28
"""The points at the foot of the table that signs leave free for the line of news."""

PlacedBanner = tuple[FRect, Banner, int]
"""A banner with its rectangle and its side's colour."""


def place_banners(gui: Gui, camera: Camera, scene: Scene) -> Iterator[PlacedBanner]:
    if not scene.banners:
        return
    area = gui.in_points(camera.view)
    standing = (actor.figure for actor in scene.actors.values() if actor.figure.status == "standing")
    boxes = {man.id: camera.box(gui, man.base) for man in standing}
    taken = list(boxes.values())
    for banner in scene.banners:
        shown = [boxes[figure] for figure in banner.figures if figure in boxes]
        if men := [box for box in shown if area.colliderect(box)]:
            rect = _place(_width(gui, banner), men, taken, area, (6, 30, 54))
            taken += [rect] * LABEL_WEIGHT
            yield rect, banner, scene.actors[next(f for f in banner.figures if f in boxes)].colour


def place_signs(gui: Gui, camera: Camera, scene: Scene) -> Iterator[tuple[FRect, Sign]]:
    """Places each sign. One whose subject is out of view stands at the edge, and points the way."""
    area = gui.in_points(camera.view)
    men = (actor.figure for actor in scene.actors.values() if scene.signs)
    taken = [camera.box(gui, man.base) for man in men if man.status == "standing"]
    room = FRect(area.topleft, (area.width, area.height - NEWS))
    for sign in scene.signs:
        box = camera.box(gui, sign.by)
        if not area.colliderect(box.inflate(2, 2)):
            sign = sign._replace(words=f"{sign.words} (out of view)")
        rect = _place(gui.width_of(sign.words, theme.TAG) + 14, [box], taken, room, (8, 26, 44))
        taken += [rect] * LABEL_WEIGHT
        yield rect, sign


def _width(gui: Gui, banner: Banner) -> float:
    remarks = sum(ICON + 8 + gui.width_of(words, theme.TAG) for _, words in banner.remarks)
    return 28 + gui.width_of(banner.name, theme.TAG) + remarks


def _place(width: float, men: list[FRect], taken: list[FRect], area: FRect, gaps: tuple[int, ...]) -> FRect:
    """A place over or under the middle of a unit's men, wherever it hides least."""
    x, y = (sorted(man.center[axis] for man in men)[len(men) // 2] for axis in (0, 1))
    near = [man for man in men if abs(man.centerx - x) < width / 2 and abs(man.centery - y) < 90] or men
    body = near[0].unionall(near)
    rows = (top for gap in gaps for top in (body.top - gap - HEIGHT, body.bottom + gap))
    places = (FRect(x - width / 2, top, width, HEIGHT).clamp(area.inflate(-80, -48)) for top in rows)
    return min(places, key=lambda place: len(place.collidelistall(taken)))


def draw_banner(gui: Gui, rect: FRect, banner: Banner, colour: int) -> None:
    fill = theme.TONES["bad"][0] if banner.alarm else theme.DARK
    gui.box(rect, fill, theme.GOLD if banner.lit else theme.LINE, 10)
    gui.image(emblem(colour, gui.px(16)), (rect.left + 11, rect.centery))
    text_colour = theme.GOLD if banner.lit else theme.PARCHMENT
    x = gui.text(banner.name, (rect.left + 22, rect.centery), theme.TAG, text_colour).right
    icon_colour = theme.PARCHMENT if banner.alarm else theme.MUTED
    for icon, words in banner.remarks:
        gui.icon(icon, (x + 6 + ICON / 2, rect.centery), ICON, icon_colour)
        x = gui.text(words, (x + ICON + 8, rect.centery), theme.TAG).right


def draw_sign(gui: Gui, camera: Camera, rect: FRect, sign: Sign) -> None:
    x, y = place = gui.points(camera.pixel(sign.by.at))
    foot = min(max(x, rect.left + 4), rect.right - 4), min(max(y, rect.top + 4), rect.bottom - 4)
    way = bearing(foot, place)
    arrow = [step(foot, way + turn, far) for turn, far in ((0, 13), (90, 7), (-90, 7))]
    pixels = [(gui.px(across), gui.px(down)) for across, down in arrow]
    # A sign that stands clear of a crowd is tied to its man.
    if 13 < (far := math.dist(foot, place) - sign.by.radius * camera.scale / gui.scale) < 60:
        end = [gui.px(each) for each in step(foot, way, far)]
        for colour, width in (theme.DARK, 3.5), (theme.PARCHMENT, 1.5):
            pygame.draw.aaline(gui.surface, colour, pixels[0], end, gui.px(width))
    pygame.draw.polygon(gui.surface, theme.PARCHMENT, pixels)
    pygame.draw.aalines(gui.surface, theme.DARK, True, pixels)
    gui.box(rect, theme.PARCHMENT, theme.DARK, 3)
    gui.text(sign.words, rect.center, theme.TAG, theme.DARK, "center")
