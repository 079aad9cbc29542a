"""A campaign's painted map, with its places and the roads between them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from game.campaign.model import Place
from game.campaign.road import Road
from game.campaign.state import CampaignState
from game.campaign.story import lone_player
from game.ui.board.background_painter import painter_for
from game.ui.board.camera import Camera
from game.ui.board.pen import Pen
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

PIN = 30
"""The width of a place's marker, in points."""


class RoadMap:
    """The map of one campaign, which sharpens as it is painted."""

    def __init__(self, road: Road):
        self._road, self._camera = road, Camera(road.spec.map)
        self._painter = painter_for(road.spec.map)
        self._picture: tuple[object, Surface] | None = None

    def draw(
        self,
        gui: Gui,
        rect: FRect,
        state: CampaignState,
        shown: Place | None = None,
        show: Callable[[Place], None] | None = None,
    ) -> None:
        """Draws the road so far, and the ways on. A click on a place calls `show`."""
        camera, spec, choices = self._camera, self._road.spec, self._road.choices(state)
        camera.frame(gui.pixels(rect), margin=0)
        mat, painting = camera.table_rect(), self._painter.painting(camera.scale)
        if not self._picture or self._picture[0] != (mat.size, painting.scale):
            self._picture = (
                (mat.size, painting.scale),
                pygame.transform.smoothscale(painting.ground, mat.size),
            )
        gui.surface.blit(self._picture[1], mat)
        gui.box(gui.in_points(mat).inflate(2, 2), None, theme.LINE, 0)
        pen, behind = Pen(gui.surface, camera, gui.scale), [spec.place[f.place].at for f in state.fights]
        for way in pairwise(behind):
            pen.line(way, theme.GOLD, 4)
        for place in choices if behind else ():
            pen.line((behind[-1], place.at), theme.WHITE, 3, dashed=True)
        fought = {fight.place: fight.winner for fight in state.fights}
        for place in spec.places:
            pin = FRect(gui.points(camera.pixel(place.at)), (0, 0)).inflate(PIN, PIN)
            label = FRect(0, 0, gui.width_of(place.name, theme.LABEL) + 14, 22).move_to(midtop=pin.midbottom)
            label = label.move(0, 2).clamp(gui.in_points(mat))
            hovered = bool(show) and gui.hotspot(
                f"place-{place.id}", pin.union(label), show and partial(show, place)
            )
            is_open = place in choices
            if place is shown:
                gui.box(pin.inflate(12, 12), theme.WHITE, theme.DARK, PIN)
            if is_open:
                gui.box(pin, theme.GOLD, theme.DARK, PIN)
            elif place.id in fought:
                gui.box(pin, theme.DARK, theme.MUTED, PIN)
            else:
                gui.box(pin.inflate(-PIN / 2, -PIN / 2), theme.PARCHMENT, theme.DARK, PIN)
            self._draw_sign(gui, pin, state, fought.get(place.id, ""), is_open=is_open)
            gui.box(label, theme.HOVER if hovered else theme.DARK, theme.GOLD if is_open else theme.LINE, 4)
            gui.text(
                place.name, label.center, theme.LABEL, theme.GOLD if is_open else theme.PARCHMENT, "center"
            )

    def _draw_sign(
        self, gui: Gui, pin: FRect, state: CampaignState, winner: str | None, *, is_open: bool
    ) -> None:
        """Draws a place's icon. `winner` is empty where there has been no fight."""
        if is_open:
            gui.icon("shoot", pin.center, PIN * 0.62, theme.DARK)
        elif winner != "":
            player = lone_player(self._road, state)
            is_lost = player is not None and winner not in (player, None)
            gui.icon(
                "skull" if is_lost else "flag",
                pin.center,
                PIN * 0.62,
                theme.DANGER if is_lost else theme.GOLD,
            )
