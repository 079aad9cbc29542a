"""The editor's screen: its panels, and what the mouse and keys do on the table."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput
from game.table.geometry import Point
from game.ui.board.scrolling import Scrolling
from game.ui.editor import background_jobs
from game.ui.editor.actions import adjust, delete, duplicate, turn_by
from game.ui.editor.canvas import Canvas
from game.ui.editor.dialogs import draw_question
from game.ui.editor.document.document import Document
from game.ui.editor.document.reshaping import moved
from game.ui.editor.editor_state import Desk, Tool
from game.ui.editor.file_actions import Filing
from game.ui.editor.panels.inspector import Inspector
from game.ui.editor.panels.palette import draw_palette
from game.ui.editor.panels.top_bar import draw_bar
from game.ui.editor.problems import Problems
from game.ui.editor.tools.selecting import Selecting
from game.ui.editor.tools.tracing import Tracing
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell

BAR, PALETTE, INSPECTOR, HINT, PROBLEMS = 52, 246, 340, 32, 118
PAUSE = 0.25
"""Seconds without a change before the table is checked and painted."""
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Editor(Screen):
    def __init__(self, document: Document):
        self.desk = Desk(document)
        self.canvas, self.problems, self.tracing = Canvas(self.desk), Problems(self.desk), Tracing(self.desk)
        self.filing = Filing(self.desk, self.problems)
        self.selecting, self._inspector = Selecting(self.desk), Inspector(self.desk)
        self._seen: object = document.data
        self._still = PAUSE
        self._scrolling = Scrolling()
        self._held = False
        self._untold = document.photo_trouble
        self._slide: tuple[Point, bool] | None = None
        """Where the right or middle button went down, and whether it has been dragged since."""

    @property
    def tool(self) -> Tool:
        return self.desk.tool or self.selecting

    def update(self, app: Shell, seconds: float) -> None:
        self._still = 0.0 if self._held or self._seen is not self.desk.data else self._still + seconds
        self._seen = self.desk.data
        self.desk.camera.update(seconds)
        self.canvas.painting.collect()
        self.problems.update(paused=self._still >= PAUSE)
        if self._still >= PAUSE:
            self.canvas.repaint()
        self.filing.update(app)
        if self._untold:
            app.say(self._untold, near=FRect(0, 0, app.gui.area.width, BAR + HINT))
            self._untold = ""

    def draw(self, app: Shell, gui: Gui) -> None:
        desk, area = self.desk, gui.area
        desk.reselect()
        desk.entry.fields.clear()
        middle = FRect(
            PALETTE, BAR + HINT, area.width - PALETTE - INSPECTOR, area.height - BAR - HINT - PROBLEMS
        )
        gui.surface.set_clip(gui.pixels(middle))
        self.tool.draw(gui, self.canvas.draw(gui, middle, self.tracing.photo, self.problems.faulty))
        gui.surface.set_clip(None)
        hint = FRect(middle.left, BAR, middle.width, HINT)
        gui.box(hint, theme.CARD, radius=0)
        gui.hot("hint", hint)
        gui.text(self.tool.hint, hint.center, theme.PROSE, anchor="center", width=hint.width - 20)
        self.problems.draw(gui, FRect(middle.left, middle.bottom, middle.width, PROBLEMS))
        palette = FRect(0, BAR, PALETTE, area.height - BAR)
        gui.kept("palette", palette, (desk.data, desk.tool), partial(draw_palette, gui, palette, desk))
        self._inspector.draw(gui, FRect(middle.right, BAR, INSPECTOR, area.height - BAR), self.problems.found)
        draw_bar(app, gui, FRect(0, 0, area.width, BAR), desk, self.filing, self.tracing)
        gui.key("back", self._back)
        gui.key("remove", partial(delete, desk))
        gui.key("fit", partial(desk.camera.zoom_by, 0))
        gui.key("finish", lambda: self.tool.finish(desk.camera.point(gui.mouse)))
        if desk.question:
            draw_question(gui, desk.question, desk.entry, desk.dismiss)

    def intercept(self, event: pygame.Event) -> bool:
        desk, asked = self.desk, self.desk.question
        if desk.entry.composition and event.type == pygame.KEYDOWN:
            return True
        if event.type == pygame.KEYDOWN and self._held:
            # What is being dragged must not change under the mouse.
            if event.key == pygame.K_ESCAPE:
                self._held = False
                self.selecting.let_go()
            return True
        if asked and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            desk.dismiss()
            return True
        if asked and event.type == pygame.MOUSEBUTTONDOWN:
            return False
        if not asked and "save" in keys.meant(event) and not keys.types(event):
            desk.entry.commit()
            return False
        return desk.entry.intercept(event)

    def handle(self, app: Shell, event: pygame.Event) -> None:
        desk, camera = self.desk, self.desk.camera
        if event.type == pygame.DROPFILE:
            self.tracing.load(Path(event.file))
        elif desk.question:
            self._held = False
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEWHEEL:
            if camera.view.collidepoint(app.gui.mouse):
                self._scrolling.apply(event, camera, app.gui.mouse)
            elif not desk.entry.name:
                self._inspector.scroll(-2 * event.y)
        elif hasattr(event, "pos"):
            self._point(event, camera.point(event.pos))

    def may_close(self, app: Shell) -> bool:
        with suppress(BadInput):
            self.desk.entry.commit()
        self.filing.leave(app, app.quit)
        return not self.desk.document.is_unsaved

    def close(self) -> None:
        self.desk.entry.end()
        self.filing.flush()
        background_jobs.finish_queries()

    def rescue(self) -> Path | None:
        self.close()
        return self.desk.document.draft if self.desk.document.is_unsaved else None

    def _point(self, event: pygame.Event, at: Point) -> None:
        camera = self.desk.camera
        if event.type == pygame.MOUSEMOTION:
            if self._slide and (self._slide[1] or math.dist(event.pos, self._slide[0]) > 4):
                camera.pan(event.pos[0] - self._slide[0][0], event.pos[1] - self._slide[0][1])
                self._slide = event.pos, True
            self.tool.move(at)
        elif event.type == pygame.MOUSEBUTTONDOWN and camera.view.collidepoint(event.pos):
            if event.button == pygame.BUTTON_LEFT:
                self._held = True
                self.tool.press(at)
            elif event.button <= pygame.BUTTON_RIGHT and not self._held:
                self._slide = event.pos, event.button == pygame.BUTTON_MIDDLE
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._held:
            self._held = False
            self.tool.release(at)
        elif event.type == pygame.MOUSEBUTTONUP and self._slide:
            (_, dragged), self._slide = self._slide, None
            if not dragged and not self._held:
                self.tool.finish(at)

    def _press(self, event: pygame.Event) -> None:
        desk, key, meant = self.desk, keys.chord(event), keys.meant(event)
        if "duplicate" in meant:
            duplicate(desk)
        elif meant & {"rotate", "rotate-back"}:
            turn_by(desk, 15 if "rotate" in meant else -15)
        elif key == "backspace":
            delete(desk)
        elif key in ARROWS and desk.shape:
            x, y = (way * desk.grid for way in ARROWS[key])
            adjust(desk, lambda points: moved(points, (0, 0), (x, y)))
        elif key in ARROWS:
            desk.camera.pan(-80 * ARROWS[key][0], -80 * ARROWS[key][1])

    def _back(self) -> None:
        if self.desk.tool:
            self.desk.take(None)
        else:
            self.desk.select(())
