"""Draws the coach's ring round the thing to click, and the flag that points at it."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.table.geometry import Disc, Point
from game.ui.board.board import Board
from game.ui.board.pen import Pen
from game.ui.play.guide.next_click import Click
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

BLUE = (0x5C, 0xD6, 0xFF)
GAP = 7
"""The points from a base to the outside of its ring."""


def within_reach(gui: Gui, board: Board, click: Click) -> Click:
    """A click, or the one that must come first if the ruler is out or its place cannot be seen."""
    if isinstance(click.place, Disc):
        pixel = board.camera.pixel(click.place.at)
        if "ruler" in board.aids.on:
            return Click("ruler")
        is_covered = any(spot.rect and spot.rect.collidepoint(pixel) for spot in gui.hotspots)
        if board.camera.zoom > 1 and (is_covered or not board.camera.view.collidepoint(pixel)):
            return Click("fit")
    return click


def draw_ring(gui: Gui, board: Board, click: Click) -> None:
    """Rings the thing to click. The ring takes no click, so whatever it marks still does."""
    swell = board.timeline.pulse
    if isinstance(click.place, Disc):
        camera = board.camera
        gui.surface.set_clip(camera.view)
        pen = Pen(gui.surface, camera, gui.scale)
        pen.ring(click.place, theme.DARK, 7, gap=GAP + 1.5)
        pen.ring(click.place, BLUE, 4, gap=GAP)
        # The man's tokens go back on top, since the lesson may be about them.
        board.draw_insignia(gui)
        ring = camera.box(gui, click.place)
        if not gui.pixels(ring.inflate(2 * GAP, 2 * GAP)).collidepoint(gui.mouse):
            men = [gui.points(camera.pixel(man.at)) for man in board.timeline.view.standing]
            flag = place_flag(ring, _flag_size(gui, click), men, gui.in_points(camera.view))
            _draw_flag(gui, click.words, flag.move(0, swell), ring)
        gui.surface.set_clip(None)
    elif spot := next((spot for spot in gui.hotspots if spot.id == click.place and spot.rect), None):
        ring = gui.in_points(spot.rect).inflate(8 + swell, 8 + swell)
        gui.mark_dirty(ring)
        pygame.draw.rect(gui.surface, BLUE, gui.pixels(ring), gui.px(4), gui.px(10))
        # The bottom bar is far from the coach's words, so its buttons get a flag too.
        if ring.top > gui.in_points(board.camera.view).bottom and not spot.rect.collidepoint(gui.mouse):
            flag = FRect((0, 0), _flag_size(gui, click)).move_to(midbottom=(ring.centerx, ring.top - 12))
            gui.mark_dirty(flag.inflate(4, 24))
            _draw_flag(gui, click.words, flag, ring)


def _flag_size(gui: Gui, click: Click) -> Point:
    return gui.width_of(click.words, theme.LABEL) + 22, 24


def place_flag(ring: FRect, size: Point, men: Sequence[Point], view: FRect) -> FRect:
    """A place in view under the ring, or beside it if that hides fewer men. The odds are shown above it."""
    flag, round_it = FRect((0, 0), size), ring.inflate(48, 48)
    places = (
        flag.move_to(midtop=round_it.midbottom),
        flag.move_to(midright=round_it.midleft),
        flag.move_to(midleft=round_it.midright),
    )
    others = [man for man in men if not ring.collidepoint(man)]

    def faults(place: FRect) -> tuple[bool, int]:
        return not view.contains(place), sum(map(place.inflate(ring.size).collidepoint, others))

    return min(places, key=faults)


def _draw_flag(gui: Gui, words: str, flag: FRect, ring: FRect) -> None:
    """Draws a label with an arrow to the ring."""
    if flag.top > ring.bottom:
        (x, y), corners = flag.midtop, ((-8, 1), (0, -10), (8, 1))
    elif flag.bottom < ring.top:
        (x, y), corners = flag.midbottom, ((-8, -1), (0, 10), (8, -1))
    elif flag.right < ring.left:
        (x, y), corners = flag.midright, ((-3, -7), (10, 0), (-3, 7))
    else:
        (x, y), corners = flag.midleft, ((3, -7), (-10, 0), (3, 7))
    gui.box(flag, BLUE, theme.DARK, 12)
    arrow = [(gui.px(x + dx), gui.px(y + dy)) for dx, dy in corners]
    pygame.draw.polygon(gui.surface, BLUE, arrow)
    pygame.draw.aalines(gui.surface, theme.DARK, False, arrow)
    gui.text(words, flag.center, theme.LABEL, theme.DARK, "center")
