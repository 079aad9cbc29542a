"""Draws the cast: gates, props, figures, and the tokens that tell their state."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Surface

from game.table.geometry import between
from game.ui import theme
from game.ui.paint.figures import fallen_sprite, figure_sprite
from game.ui.paint.icons import icon
from game.ui.paint.props import gate_sprite, prop_sprite
from game.ui.paint.table import Painting
from game.ui.table.camera import Camera
from game.ui.table.cast import Actor, Cast
from game.ui.table.ink import stamp
from game.ui.table.scenery import Scenery


def draw_pieces(
    surface: Surface,
    camera: Camera,
    cast: Cast,
    scenery: Scenery,
    painting: Painting,
    lifted: Iterable[int] = (),
) -> None:
    """A roof comes off a house that has anyone in it, and off those `lifted`."""
    scale = camera.scale
    near = camera.view.inflate(8 * scale, 8 * scale)
    actors = [actor for actor in cast.actors.values() if near.collidepoint(camera.pixel(actor.figure.at))]
    standing = [actor for actor in actors if actor.figure.status == "standing"]
    for figure, sheet, colour in actors:
        if figure.status == "down":
            stamp(surface, fallen_sprite(sheet.look, colour, figure.facing, scale), camera.pixel(figure.at))
    for index, gate in cast.table.layout.gates.items():
        stamp(
            surface,
            gate_sprite(gate, index in cast.table.shut, scale),
            camera.pixel(between(*gate.line, 0.5)),
        )
    occupied = scenery.houses_at([actor.figure.at for actor in standing])
    scenery.draw_roofs(surface, camera, painting, occupied.union(lifted))
    for prop in cast.props:
        stamp(surface, prop_sprite(prop.kind, prop.facing, prop.radius, scale), camera.pixel(prop.at))
    for figure, sheet, colour in standing:
        sprite = figure_sprite(sheet.look, colour, figure.facing, figure.radius, scale)
        stamp(surface, _dimmed(sprite) if sheet.acted else sprite, camera.pixel(figure.at))
    if scale > 3.5:
        for actor in standing:
            _draw_tokens(surface, camera, actor)


def _draw_tokens(surface: Surface, camera: Camera, actor: Actor) -> None:
    (x, y), sheet = camera.pixel(actor.figure.at), actor.sheet
    radius, size = actor.figure.radius * camera.scale, round(min(24, 7 + camera.scale * 0.9))
    if sheet.wounds:
        stamp(surface, _pips(sheet.lives, sheet.wounds, size // 2), (x, y + radius + size * 0.45))
    for row, token in enumerate(sheet.tokens):
        stamp(surface, _token(token, size, theme.BLOOD), (x + radius, y - radius + row * size))
    if sheet.acted:
        stamp(surface, _token("done", size, theme.DARK), (x - radius, y - radius))


@lru_cache(maxsize=128)
def _dimmed(sprite: Surface) -> Surface:
    dimmed = sprite.copy()
    dimmed.fill((165, 160, 155), special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


@lru_cache(maxsize=64)
def _pips(lives: int, wounds: int, size: int) -> Surface:
    pips = Surface((lives * (size + 1) + 3, size + 4), pygame.SRCALPHA)
    pygame.draw.rect(pips, theme.DARK, pips.get_rect(), border_radius=size)
    for life in range(lives):
        colour = theme.BLOOD if life < wounds else theme.PARCHMENT
        pygame.draw.aacircle(pips, colour, (2 + size / 2 + life * (size + 1), 2 + size / 2), size / 2)
    return pips


@lru_cache(maxsize=64)
def _token(name: str, size: int, fill: theme.Colour) -> Surface:
    token = Surface((size + 2, size + 2), pygame.SRCALPHA)
    pygame.draw.aacircle(token, fill, token.get_rect().center, size / 2)
    stamp(token, icon(name, round(size * 0.72), theme.WHITE), token.get_rect().center)
    return token
