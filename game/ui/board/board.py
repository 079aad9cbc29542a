"""The table in the window, as a game and a replay both show it: zoomed, panned, animated and measured."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.presentation.log import Note
from game.presentation.looks import Prop
from game.presentation.markers import markers
from game.presentation.orders import Shading
from game.rules.state import Figure, State
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Disc, Point
from game.table.layout import Layout
from game.ui.board import mark_key
from game.ui.board.aids import Aids
from game.ui.board.animation.results import draw_effects
from game.ui.board.animation.smoke import draw_smoke
from game.ui.board.animation.soundtrack import Soundtrack
from game.ui.board.animation.timeline import Timeline
from game.ui.board.backdrop import RULER, Backdrop
from game.ui.board.background_painter import painter_for
from game.ui.board.camera import Camera
from game.ui.board.deeds import Deed, recent_deeds
from game.ui.board.figures import draw_pieces
from game.ui.board.insignia import Insignia
from game.ui.board.minimap import draw_minimap, minimap_rect
from game.ui.board.pen import Pen
from game.ui.board.scene import Scene
from game.ui.board.scrolling import ZOOM_STEP, Scrolling
from game.ui.board.table_marks import draw_building_names, draw_marked_ground
from game.ui.board.tags.free_space import FreeSpace
from game.ui.board.tags.table_tags import TableTags
from game.ui.board.terrain_layer import TerrainLayer
from game.ui.board.traces import SKULL, draw_fallen, draw_trace, draw_traces
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

DRAG, LONG_DRAG = 10, 40
"""Pixels that a pressed mouse moves before a click becomes a drag: zoomed in, and with nowhere to pan to."""
TOO_SMALL, SMALL, READABLE = 0.006, 0.007, 0.011
"""Thresholds for a base's radius, as a share of the height of the view."""
USUAL_SCALE = 4 / 3
"""The pixels to a point at 1920 x 1080. On a finer screen, symbols and tokens take more pixels."""
PAN_SPEED = 900
ZOOM_BUTTONS = 38, 96
"""The size of the corner that the zoom buttons fill."""
ARROWS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}


class Board:
    """The table with its camera, its timeline and its aids."""

    def __init__(self, rules: RuleSet, view: State[Any], log: list[Note]):
        self.rules = rules
        self.viewer: str | None = None
        """The side whose goal is shown."""
        self.camera = Camera(view.table.layout)
        self._set_layout(view.table.layout)
        self.timeline = Timeline(rules, view, log)
        self.aids = Aids(rules)
        self._soundtrack, self._scrolling = Soundtrack(), Scrolling()
        self.player: str | None = None
        """The side of the person at the screen. In his turn, the table shows what the others last did."""
        self.able: Sequence[int] = ()
        """The figures to whom that person can still give an order."""
        self._deeds: tuple[object, list[Deed]] = None, []
        self.insignia = Insignia(self.camera, (), are_symbols=True)
        self.tags: TableTags | None = None
        self.shows_markers = False
        """Whether each man is tagged with his marker, by which he is known on a real table."""
        self._taken: list[FRect] = []
        self._key: list[str] = []
        self.odds_tags: list[str] = []
        """The key's names for the kinds of odds that were tagged in the last frame."""
        self._has_opened = False
        self.traced: Sequence[Note] = ()
        """The notes whose places are shown on the table."""
        self._ground: pygame.Surface | None = None
        self._pressed: Point | None = None
        self._dragging = False
        self._to_show: tuple[Sequence[Point], Point | None] | None = None
        self.drag_start: Point | None = None
        """Where the present drag began, if it moves figures and does not pan."""

    def clear(self) -> None:
        """Forgets where the last person was looking, and what he was measuring."""
        self.camera.zoom_by(0)
        self.camera.zoomed_by_player = False
        self.aids = Aids(self.rules)
        self._pressed, self._dragging, self.drag_start = None, False, None

    def bring_into_view(self, men: Sequence[Figure]) -> None:
        """At the next frame, brings some men into view, and their nearest enemy if there is room."""
        enemies = (other.at for other in self.timeline.view.standing if other.side != men[0].side)
        nearest = min(enemies, key=partial(math.dist, men[0].at), default=None)
        self._to_show = [man.at for man in men], nearest

    def free_space(self, gui: Gui) -> FreeSpace:
        """The room for further tags: within the rulers and the key, and off the men and the other tags."""
        area = gui.in_points(self._backdrop.inside_rulers(gui, self.camera))
        area.height -= mark_key.HEIGHT
        return FreeSpace(area, self._taken)

    def pointed(self, gui: Gui) -> Point | None:
        """The point on the table under the mouse, or None over a button or during a pan."""
        free = self.camera.view.collidepoint(gui.mouse) and not gui.under_mouse() and not self._dragging
        return self.camera.point(gui.mouse) if free else None

    def is_on_the_table(self, point: Point | None) -> bool:
        return point is not None and self.camera.layout.holds(point)

    def figure_at(self, point: Point | None) -> Figure | None:
        if point is None:
            return None
        men: Sequence[Figure] = self.timeline.view.standing
        nearest = min(men, key=lambda man: math.dist(man.at, point) - man.radius, default=None)
        if nearest and math.dist(nearest.at, point) <= nearest.radius + 3 / self.camera.scale:
            return nearest
        return None

    def prop_at(self, point: Point | None) -> Prop | None:
        if point is None:
            return None
        return next((p for p in self.timeline.scene().props if math.dist(p.at, point) <= p.radius), None)

    def handle(
        self, gui: Gui, event: pygame.Event, carries: Callable[[Point], bool] = lambda _: False
    ) -> int | None:
        """Zooms and pans. Returns the mouse button of a click on the table, or of a drag that `carries`."""
        over = self.camera.view.collidepoint(gui.mouse) and not gui.under_mouse()
        if event.type == pygame.MOUSEWHEEL and over:
            self._scrolling.apply(event, self.camera, gui.mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT and over:
            if event.button == pygame.BUTTON_LEFT and self.aids.press(self.camera.point(event.pos)):
                return None
            self._pressed, self.drag_start = event.pos, None
        elif event.type == pygame.MOUSEMOTION and self._pressed and not self.drag_start:
            moved, grabbed = math.dist(event.pos, self._pressed), self.camera.point(self._pressed)
            if moved > DRAG and not self._dragging and event.buttons[0] and carries(grabbed):
                self.drag_start = grabbed
            elif self._dragging or moved > (DRAG if self.camera.zoom > 1 else LONG_DRAG):
                self.camera.pan(event.pos[0] - self._pressed[0], event.pos[1] - self._pressed[1])
                self._pressed, self._dragging = event.pos, True
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT and self._pressed:
            clicked, self._pressed, self._dragging = not self._dragging, None, False
            if self.drag_start and not over:
                self.drag_start = None
            elif clicked:
                return int(event.button)
        elif event.type == pygame.KEYUP:
            self.aids.release(keys.pressed(event))
        return None

    def update(self, seconds: float) -> None:
        held = pygame.key.get_pressed()
        for key, (dx, dy) in ARROWS.items():
            if held[key]:
                self.camera.pan(dx * PAN_SPEED * seconds, dy * PAN_SPEED * seconds)
        if (action := self.timeline.update(seconds)) and not self._dragging:
            self.camera.pan_to_show([action])
        self.camera.update(seconds)
        self._soundtrack.update(self.timeline, self.camera, seconds)

    def draw(
        self,
        gui: Gui,
        area: FRect,
        shadings: tuple[Shading, ...] = (),
        marks: Callable[[Pen], None] | None = None,
    ) -> Pen:
        """Draws the table, with `marks` under its tokens and banners. It leaves the window clipped to it."""
        self.camera.frame(gui.pixels(area), gui.px(RULER + 3))
        if self._to_show:
            self._aim_camera(*self._to_show)
        if (layout := self.timeline.view.table.layout) != self.camera.layout:
            self._set_layout(layout)
        # While pieces are still going down, a fine painting would be thrown away.
        is_laid = self.timeline.view.round > 0 or self.timeline.caught_up
        painting = self.painter.painting(self.camera.scale if is_laid else 0)
        scene, self._ground = self.timeline.scene(), painting.ground
        self._terrain.close_up = self.painter.close_up(self.camera, scene.table)
        lifted = self._terrain.houses_at([self.camera.point(gui.mouse)])
        # The labels of range rings would lie over them.
        has_names = "rings" not in self.aids.on

        deeds = self._recent_deeds()

        def draw() -> None:
            self._backdrop.draw(gui, area, self.camera, painting, scene.table, shadings, self.aids.seen)
            gui.surface.set_clip(self._backdrop.inside_rulers(gui, self.camera))
            self.insignia = draw_pieces(
                gui.surface,
                self.camera,
                scene,
                self._terrain,
                painting,
                lifted,
                magnification=max(1, gui.scale / USUAL_SCALE),
            )
            pen = Pen(gui.surface, self.camera, gui.scale)
            draw_marked_ground(pen, scene.marks)
            for deed in deeds:
                draw_trace(pen, deed.trace)
            draw_fallen(pen, [spot for deed in deeds for spot in deed.fallen])
            self._place_tags(gui, scene, deeds).draw_ties(gui)
            if has_names:
                self._taken += draw_building_names(gui, self.camera, scene.table.layout.pieces, self._taken)
            self._key = mark_key.key_entries(scene, self.player, self.insignia, deeds)

        for_player = deeds, self.player, self.able, self.shows_markers
        shown = scene, self._terrain.close_up, lifted, has_names, for_player
        gui.cached(
            "table",
            area,
            (self.camera.key, painting.scale, shadings, self.aids.seen, shown),
            draw,
            hovers=False,
        )
        gui.mark_dirty(area)
        pen = Pen(gui.surface, self.camera, gui.scale)
        gui.surface.set_clip(self._backdrop.inside_rulers(gui, self.camera).clip(self.camera.table_rect()))
        draw_smoke(pen, self.timeline)
        gui.surface.set_clip(self._backdrop.inside_rulers(gui, self.camera))
        draw_traces(pen, self.traced)
        if marks:
            marks(pen)
        self.draw_insignia(gui)
        gui.surface.set_clip(self.camera.view)
        self._draw_key(gui, area)
        return pen

    def draw_insignia(self, gui: Gui) -> None:
        """Draws the emblems, the tokens and the table's tags again, over whatever was drawn across them."""
        clip = gui.surface.get_clip()
        gui.surface.set_clip(gui.pixels(self.free_space(gui).area))
        self.insignia.draw(gui.surface)
        if self.tags:
            self.tags.draw(gui)
        gui.surface.set_clip(clip)

    def draw_effects(self, gui: Gui, pen: Pen) -> None:
        """Draws the attacks, dice and results of the moment, which go over all else on the table."""
        draw_effects(gui, pen, self.timeline, [sign.rect for sign in self.tags.signs] if self.tags else ())

    def _recent_deeds(self) -> list[Deed]:
        """What the others last did, for as long as it is the player's turn."""
        log, view = self.timeline.log, self.timeline.logged_view
        # Their numbers would be taken for markers, and the checklist has told of them.
        if self.shows_markers or not (self.player and view.deciding == self.player and view.round):
            return []
        if self._deeds[0] != (asked := (self.player, id(log), len(log))):
            self._deeds = asked, recent_deeds(log, self.player, self.rules.sheet)
        return self._deeds[1]

    def _place_tags(self, gui: Gui, scene: Scene, deeds: Sequence[Deed]) -> TableTags:
        camera = self.camera
        view, mat = gui.in_points(camera.view), gui.in_points(camera.table_rect())
        self._taken = [
            *map(gui.in_points, self.insignia.covered),
            *(camera.box(gui, Disc(prop.at, prop.radius)) for prop in scene.props if prop.name),
            *(camera.box(gui, Disc(spot, 0), SKULL / 2) for deed in deeds for spot in deed.fallen),
            *filter(None, [minimap_rect(gui, camera)]),
            FRect(mat.left - RULER, mat.top - RULER, mat.width + RULER, RULER),
            FRect(mat.left - RULER, mat.top, RULER, mat.height),
            FRect((0, 0), ZOOM_BUTTONS).move_to(right=view.right, bottom=view.bottom - mark_key.HEIGHT),
        ]
        names = markers(self.timeline.view.figures) if self.shows_markers else ()
        space = self.free_space(gui)
        self.tags = TableTags(gui, camera, scene, self.insignia, space, deeds, able=self.able, markers=names)
        self._taken = space.taken
        return self.tags

    def _draw_key(self, gui: Gui, area: FRect) -> None:
        strip = FRect(area.left, area.bottom - mark_key.HEIGHT, area.width, mark_key.HEIGHT)
        colour = self.timeline.view.side(self.player).colour if self.player else 0
        entries, self.odds_tags = [*self._key[:3], *self.odds_tags, *self._key[3:]], []
        draw = partial(mark_key.draw_key, gui, strip, entries, colour, self.camera.layout)
        gui.cached("key", strip, (entries, colour), draw, hovers=False)

    def _set_layout(self, layout: Layout) -> None:
        self.camera.layout, self.painter, self._terrain = layout, painter_for(layout), TerrainLayer(layout)
        self._backdrop = Backdrop(self._terrain, self.rules.unit)

    def _aim_camera(self, men: Sequence[Point], enemy: Point | None) -> None:
        """Pans to the men. In play it also zooms a table too large to read, unless the player has zoomed.

        The first view of play takes in every man, and all that has a name.
        """
        camera, self._to_show = self.camera, None
        unit = camera.view.height / self.timeline.view.rulebook.numbers.radius()
        may_zoom = self.timeline.view.round and not camera.zoomed_by_player
        fits = TOO_SMALL * unit if may_zoom else camera.scale
        spots = [*men, enemy] if enemy and camera.scale_to_show([*men, enemy]) >= fits else men
        if may_zoom and not self._has_opened:
            scene, self._has_opened = self.timeline.scene(), True
            spots = [man.at for man in self.timeline.view.standing] + [p.at for p in scene.props if p.name]
        if may_zoom and camera.scale / camera.zoom < SMALL * unit:
            wanted = min(READABLE * unit, camera.scale_to_show(spots))
            # Small changes would only unsettle the eye.
            if not 1 - 1e-6 <= wanted / camera.scale < 1.25:
                camera.zoom_by(wanted / camera.scale, camera.pixel(men[0]))
                camera.zoomed_by_player = False
        camera.pan_to_show(spots)

    def draw_zoom_buttons(self, gui: Gui, area: FRect) -> None:
        """Draws the buttons that zoom, and the minimap."""
        if self._ground:
            draw_minimap(gui, self.camera, self._ground, self.timeline.scene())
        zooms = (
            ("fit", "All", 0.0, "Show the whole table"),
            ("zoom-out", "-", 1 / ZOOM_STEP**2, "Zoom out"),
            ("zoom-in", "+", ZOOM_STEP**2, "Zoom in; drag the table to pan"),
        )
        for index, (name, label, factor, tip) in enumerate(zooms):
            rect = FRect(area.right - 36, area.bottom - mark_key.HEIGHT - 34 - 30 * index, 30, 27)
            zoom = partial(self.camera.zoom_by, factor)
            widgets.button_box(gui, name, rect, zoom, keys.hinted(tip, name))
            gui.text(label, rect.center, theme.TAG if len(label) > 1 else theme.PROMPT, anchor="center")
