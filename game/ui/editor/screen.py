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
from game.ui.editor.charts.dialog import ChartsDialog
from game.ui.editor.dialogs import draw_question
from game.ui.editor.document.document import Document
from game.ui.editor.document.reshaping import moved
from game.ui.editor.editor_state import EditorState, EditorTool
from game.ui.editor.file_actions import FileActions
from game.ui.editor.gauge import Gauge
from game.ui.editor.panels.inspector import Inspector
from game.ui.editor.panels.palette import draw_palette
from game.ui.editor.panels.top_bar import draw_bar
from game.ui.editor.problems import ProblemList
from game.ui.editor.table_view import TableView
from game.ui.editor.tools.selecting import SelectTool
from game.ui.editor.tools.tracing import PhotoTracing
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell

BAR, PALETTE, INSPECTOR, HINT, PROBLEMS, GAUGE = 52, 246, 340, 32, 118, 236
PAUSE = 0.25
"""Seconds without a change before the table is checked and painted."""
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class EditorScreen(Screen):
    """The screen that lays out the editor's panels, and passes the mouse and keys to the tool in use."""

    def __init__(self, document: Document):
        self.state = EditorState(document)
        self.view, self.problems = TableView(self.state), ProblemList(self.state)
        self.tracing = PhotoTracing(self.state)
        self.files = FileActions(self.state, self.problems)
        self.select_tool, self._inspector = SelectTool(self.state), Inspector(self.state)
        self._charts, self.gauge = ChartsDialog(self.state), Gauge()
        self._last_data: object = document.data
        self._idle = PAUSE
        self._scrolling = Scrolling()
        self._dragging = False
        self._pending_notice = document.photo_trouble
        self._pan: tuple[Point, bool] | None = None
        """Where the right or middle button went down, and whether it has been dragged since."""

    @property
    def tool(self) -> EditorTool:
        return self.state.tool or self.select_tool

    def update(self, app: Shell, seconds: float) -> None:
        self._idle = 0.0 if self._dragging or self._last_data is not self.state.data else self._idle + seconds
        self._last_data = self.state.data
        self.state.camera.update(seconds)
        self.view.painting.collect()
        self.problems.update(paused=self._idle >= PAUSE)
        if self._idle >= PAUSE:
            self.view.repaint()
        self.files.update(app)
        self.gauge.update(self.state.data, self.problems.checking.result, self._idle)
        if self._pending_notice:
            app.say(self._pending_notice, near=FRect(0, 0, app.gui.area.width, BAR + HINT))
            self._pending_notice = ""

    def draw(self, app: Shell, gui: Gui) -> None:
        state, area = self.state, gui.area
        state.reselect()
        state.text_fields.fields.clear()
        width, height = area.width - PALETTE - INSPECTOR, area.height - BAR - HINT - PROBLEMS
        middle = FRect(PALETTE, BAR + HINT, width, height)
        gui.surface.set_clip(gui.pixels(middle))
        self.tool.draw(gui, self.view.draw(gui, middle, self.tracing.photo, self.problems.faulty))
        gui.surface.set_clip(None)
        hint = FRect(middle.left, BAR, middle.width, HINT)
        gui.box(hint, theme.CARD, radius=0)
        gui.hotspot("hint", hint)
        gui.text(self.tool.hint, hint.center, theme.PROSE, anchor="center", width=hint.width - 20)
        self.problems.draw(gui, FRect(middle.left, middle.bottom, middle.width - GAUGE, PROBLEMS))
        self.gauge.draw(
            gui, FRect(middle.right - GAUGE, middle.bottom, GAUGE, PROBLEMS), partial(self._balance, app)
        )
        palette = FRect(0, BAR, PALETTE, area.height - BAR)
        gui.cached("palette", palette, (state.data, state.tool), partial(draw_palette, gui, palette, state))
        self._inspector.draw(gui, FRect(middle.right, BAR, INSPECTOR, area.height - BAR), self.problems.found)
        draw_bar(app, gui, FRect(0, 0, area.width, BAR), state, self.files, self.tracing)
        gui.key("back", self._back)
        gui.key("remove", partial(delete, state))
        gui.key("fit", partial(state.camera.zoom_by, 0))
        gui.key("finish", lambda: self.tool.finish(state.camera.point(gui.mouse)))
        if state.chart:
            self._charts.draw(gui, state.chart, self.problems.about(state.chart))
        if state.question:
            draw_question(gui, state.question, state.text_fields, state.dismiss)

    def intercept(self, event: pygame.Event) -> bool:
        state, asked = self.state, self.state.question
        if state.text_fields.composition and event.type == pygame.KEYDOWN:
            return True
        if event.type == pygame.KEYDOWN and self._dragging:
            # What is being dragged must not change under the mouse.
            if event.key == pygame.K_ESCAPE:
                self._dragging = False
                self.select_tool.let_go()
            return True
        if asked and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            state.dismiss()
            return True
        if asked and event.type == pygame.MOUSEBUTTONDOWN:
            return False
        if not asked and "save" in keys.actions_of(event) and not keys.is_letter(event):
            state.text_fields.commit()
            return False
        return state.text_fields.intercept(event)

    def handle(self, app: Shell, event: pygame.Event) -> None:
        state, camera = self.state, self.state.camera
        if event.type == pygame.DROPFILE:
            self.tracing.load(Path(event.file))
        elif state.question or state.chart:
            self._dragging = False
            if event.type == pygame.MOUSEWHEEL and not (state.question or state.text_fields.name):
                self._charts.scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._handle_key(event)
        elif event.type == pygame.MOUSEWHEEL:
            if camera.view.collidepoint(app.gui.mouse):
                self._scrolling.apply(event, camera, app.gui.mouse)
            elif not state.text_fields.name:
                self._inspector.scroll(-2 * event.y)
        elif hasattr(event, "pos"):
            self._handle_mouse(event, camera.point(event.pos))

    def may_close(self, app: Shell) -> bool:
        with suppress(BadInput):
            self.state.text_fields.commit()
        self.files.leave(app, app.quit)
        return not self.state.document.is_unsaved

    def close(self) -> None:
        self.state.text_fields.end()
        self.gauge.stop()
        self.files.flush()
        background_jobs.finish_queries()

    def rescue(self) -> Path | None:
        self.close()
        return self.state.document.draft if self.state.document.is_unsaved else None

    def _handle_mouse(self, event: pygame.Event, at: Point) -> None:
        camera = self.state.camera
        if event.type == pygame.MOUSEMOTION:
            if self._pan and (self._pan[1] or math.dist(event.pos, self._pan[0]) > 4):
                camera.pan(event.pos[0] - self._pan[0][0], event.pos[1] - self._pan[0][1])
                self._pan = event.pos, True
            self.tool.move(at)
        elif event.type == pygame.MOUSEBUTTONDOWN and camera.view.collidepoint(event.pos):
            if event.button == pygame.BUTTON_LEFT:
                self._dragging = True
                self.tool.press(at)
            elif event.button <= pygame.BUTTON_RIGHT and not self._dragging:
                self._pan = event.pos, event.button == pygame.BUTTON_MIDDLE
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._dragging:
            self._dragging = False
            self.tool.release(at)
        elif event.type == pygame.MOUSEBUTTONUP and self._pan:
            (_, dragged), self._pan = self._pan, None
            if not dragged and not self._dragging:
                self.tool.finish(at)

    def _handle_key(self, event: pygame.Event) -> None:
        state, key, meant = self.state, keys.chord(event), keys.actions_of(event)
        if "duplicate" in meant:
            duplicate(state)
        elif meant & {"rotate", "rotate-back"}:
            turn_by(state, 15 if "rotate" in meant else -15)
        elif key == "backspace":
            delete(state)
        elif key in ARROWS and state.shape:
            x, y = (way * state.grid for way in ARROWS[key])
            adjust(state, lambda points: moved(points, (0, 0), (x, y)))
        elif key in ARROWS:
            state.camera.pan(-80 * ARROWS[key][0], -80 * ARROWS[key][1])

    def _balance(self, app: Shell) -> None:
        self.gauge.stop()
        self.files.balance(app)

    def _back(self) -> None:
        if self.state.tool:
            self.state.set_tool(None)
        else:
            self.state.select(())
