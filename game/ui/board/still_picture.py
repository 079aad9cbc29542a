"""A still picture of a game, as an onlooker would see it."""

import io
from typing import Any

import pygame

from game.rules.state import State
from game.rulesets.ruleset import RuleSet
from game.ui.art.terrain.painter import Painting, paint_table
from game.ui.board.camera import Camera
from game.ui.board.figures import draw_pieces
from game.ui.board.scene import scene_of
from game.ui.board.terrain_layer import TerrainLayer


def picture(rules: RuleSet, state: State[Any], painting: Painting, within: tuple[int, int]) -> pygame.Surface:
    """The largest picture of the table that fits."""
    layout, view = state.table.layout, state.view(None)
    scale = min(within[0] / layout.width, within[1] / layout.depth)
    size = max(1, round(layout.width * scale)), max(1, round(layout.depth * scale))
    surface, camera, terrain = pygame.Surface(size, depth=32), Camera(layout), TerrainLayer(layout)
    camera.frame(surface.get_rect(), margin=0)
    terrain.draw_ground(surface, camera, painting, state.table)
    draw_pieces(surface, camera, scene_of(rules, view), terrain, painting)
    return surface


def png(rules: RuleSet, state: State[Any], longer_side: int) -> bytes:
    layout = state.table.layout
    painting = paint_table(layout, longer_side / max(layout.width, layout.depth))
    file = io.BytesIO()
    pygame.image.save(picture(rules, state, painting, (longer_side, longer_side)), file, "png")
    return file.getvalue()
