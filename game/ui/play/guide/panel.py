"""Draws the coach's panel, with the lesson and the topics so far."""

from collections.abc import Callable

from pygame import FRect

from game.ui.play.guide.coach import GO_ON, Coach
from game.ui.play.guide.ring import BLUE
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

WORDS, BUTTONS = 730, 108
"""The widths of the panel's parts."""
WIDTH, HEIGHT = WORDS + BUTTONS + 34, 116
TOPICS = 24
"""The height of the row of topics."""


def draw_panel(gui: Gui, strip: FRect, coach: Coach, close: Callable[[], None]) -> None:
    gui.hotspot("coach", strip)
    gui.mark_dirty(strip)
    gui.box(strip, theme.DARK, radius=0)
    panel = FRect(0, strip.top + 4, WIDTH, HEIGHT - TOPICS - 4).move_to(centerx=strip.centerx)
    gui.box(panel, theme.PARCHMENT, theme.GOLD, 8)
    room, lesson = panel.inflate(-24, -16), coach.lesson
    gui.text(lesson.title, (room.left, room.top + 11), theme.HEADING, theme.DARK, width=WORDS)
    gui.paragraph(coach.text, FRect(room.left, room.top + 27, WORDS, 48), theme.PROSE, theme.DARK)
    _draw_topics(gui, FRect(room.left, panel.bottom, room.width, TOPICS), coach)

    cell = FRect(room.right - BUTTONS, room.top, BUTTONS, room.height / 2 - 4)
    if coach.click and lesson in coach.course.remarks:
        widgets.button(gui, GO_ON, cell, "Go on", coach.go_on, lit=True, once=True)
    elif coach.click and lesson in coach.course.lessons:
        widgets.button(gui, "skip-lesson", cell, "Skip lesson", coach.go_on, once=True)
    cell.bottom = room.bottom
    widgets.button(gui, "close-guide", cell, "Close guide", close, tip="Play on without the lessons")


def _draw_topics(gui: Gui, row: FRect, coach: Coach) -> None:
    """Draws the topics in a row, with a tick by each that has been taught."""
    course, learnt, x = coach.course, coach.learnt, row.left
    widths = {topic: gui.width_of(topic, theme.LABEL) + 18 for topic in course.topics}
    space = min(24, (row.width - sum(widths.values())) / (len(widths) - 1))
    for topic, width in widths.items():
        done = all(each in learnt for each in (*course.lessons, *course.remarks) if each.topic == topic)
        colour = BLUE if topic == coach.lesson.topic else theme.GOLD if done else theme.MUTED
        if done:
            gui.icon("done", (x + 7, row.centery), 14, colour)
        else:
            gui.box(FRect(x + 4, row.centery - 3, 6, 6), colour, radius=3)
        gui.text(topic, (x + 18, row.centery), theme.LABEL, colour)
        x += width + space
