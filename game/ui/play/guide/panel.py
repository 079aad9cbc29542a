"""Draws the coach's panel, with the lesson and the topics so far, and a ring round the thing to click."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.table.geometry import Disc, Point
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.play.guide.coach import Coach
from game.ui.play.guide.next_click import Click
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

TOPICS, WORDS, BUTTONS = 200, 640, 112
"""The widths of the panel's parts."""
WIDTH, HEIGHT = TOPICS + WORDS + BUTTONS + 52, 94
BLUE = (0x5C, 0xD6, 0xFF)


def draw_panel(gui: Gui, table: FRect, camera: Camera, coach: Coach, close: Callable[[], None]) -> FRect:
    """Draws the panel at the table's foot, or at its head if it would hide the ring. Returns where."""
    panel = FRect(0, 0, WIDTH, HEIGHT).move_to(midbottom=table.move(0, -6).midbottom)
    place = coach.click and coach.click.place
    if isinstance(place, Disc) and panel.inflate(30, 70).collidepoint(gui.points(camera.pixel(place.at))):
        panel.top = table.top + 6
    gui.hotspot("coach", panel)
    gui.box(panel, theme.PARCHMENT, theme.GOLD, 8)
    room, lesson = panel.inflate(-24, -18), coach.lesson
    _draw_topics(gui, FRect(room.topleft, (TOPICS, room.height)), coach)
    words = FRect(room.left + TOPICS + 16, room.top, WORDS, room.height)
    gui.text(lesson.title, (words.left, words.top + 11), theme.HEADING, theme.DARK, width=words.width)
    gui.paragraph(coach.text, FRect(words.left, words.top + 28, words.width, 48), theme.PROSE, theme.DARK)

    cell = FRect(room.right - BUTTONS, room.top, BUTTONS, room.height / 2 - 3)
    if lesson.done and coach.click:
        widgets.button(gui, "skip-lesson", cell, "Skip lesson", coach.skip)
    cell.bottom = room.bottom
    widgets.button(gui, "close-guide", cell, "Close guide", close, tip="Play on without the lessons")
    return panel


def _draw_topics(gui: Gui, room: FRect, coach: Coach) -> None:
    lessons, learnt = coach.course.lessons, coach.learnt
    topics = list(dict.fromkeys(lesson.topic for lesson in lessons))
    rows = math.ceil(len(topics) / 2)
    gui.box(room, theme.LEATHER)
    for place, topic in enumerate(topics):
        x = room.left + 15 + place // rows * (room.width / 2 - 3)
        y = room.top + 3 + (place % rows + 0.5) * (room.height - 6) / rows
        done = all(lesson in learnt for lesson in lessons if lesson.topic == topic)
        colour = theme.GOLD if done else BLUE if topic == coach.lesson.topic else theme.MUTED
        if done:
            gui.icon("done", (x, y), 14, colour)
        else:
            gui.text(str(place + 1), (x, y), theme.TAG, colour, "center")
        gui.text(topic, (x + 12, y), theme.LABEL, colour, width=room.width / 2 - 28)


def draw_ring(gui: Gui, board: Board, click: Click) -> None:
    """Rings the thing to click. The ring takes no click, so whatever it marks still does."""
    swell = board.timeline.pulse
    if isinstance(click.place, Disc):
        camera = board.camera
        gui.surface.set_clip(camera.view)
        # The ring hugs the base, to leave the odds above it readable.
        Pen(gui.surface, camera, gui.scale).ring(click.place, BLUE, 4, gap=2)
        ring = camera.box(gui, click.place)
        if not gui.pixels(ring.inflate(30, 30)).collidepoint(gui.mouse):
            men = [gui.points(camera.pixel(man.at)) for man in board.timeline.view.standing]
            size = gui.width_of(click.words, theme.LABEL) + 22, 24
            _draw_flag(gui, click.words, place_flag(ring, size, men).move(0, swell), ring)
        # The man's tokens go back on top, since the lesson may be about them.
        board.draw_insignia(gui)
        gui.surface.set_clip(None)
    elif spot := next((spot for spot in gui.hotspots if spot.id == click.place and spot.rect), None):
        ring = gui.in_points(spot.rect).inflate(8 + swell, 8 + swell)
        gui.mark_dirty(ring)
        pygame.draw.rect(gui.surface, BLUE, gui.pixels(ring), gui.px(4), gui.px(10))


def place_flag(ring: FRect, size: Point, men: Sequence[Point]) -> FRect:
    """A place under the ring, or beside it if that hides fewer men. The odds are shown above it."""
    flag, round_it = FRect((0, 0), size), ring.inflate(38, 38)
    places = (
        flag.move_to(midtop=round_it.midbottom),
        flag.move_to(midright=round_it.midleft),
        flag.move_to(midleft=round_it.midright),
    )
    others = [man for man in men if not ring.collidepoint(man)]
    return min(places, key=lambda place: sum(map(place.inflate(ring.size).collidepoint, others)))


def _draw_flag(gui: Gui, words: str, flag: FRect, ring: FRect) -> None:
    """Draws a label with an arrow to the ring."""
    if flag.top > ring.bottom:
        (x, y), corners = flag.midtop, ((-8, 1), (0, -10), (8, 1))
    elif flag.right < ring.left:
        (x, y), corners = flag.midright, ((-3, -7), (10, 0), (-3, 7))
    else:
        (x, y), corners = flag.midleft, ((3, -7), (-10, 0), (3, 7))
    gui.box(flag, BLUE, theme.DARK, 12)
    arrow = [(gui.px(x + dx), gui.px(y + dy)) for dx, dy in corners]
    pygame.draw.polygon(gui.surface, BLUE, arrow)
    pygame.draw.aalines(gui.surface, theme.DARK, False, arrow)
    gui.text(words, flag.center, theme.LABEL, theme.DARK, "center")
