"""Draws the cast: gates, props, figures, and the tokens that tell their state."""

import zlib
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Surface

from game.presentation.looks import Prop
from game.table.geometry import Disc, between
from game.ui.art.figures.bases import broken_ring
from game.ui.art.figures.props import gate_sprite, prop_sprite
from game.ui.art.figures.sprites import fallen_sprite, figure_sprite
from game.ui.art.terrain.painter import Painting
from game.ui.board.camera import Camera
from game.ui.board.pen import stamp
from game.ui.board.scene import Actor, Cast
from game.ui.board.scenery import Scenery
from game.ui.board.tokens import draw_tokens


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
    near = camera.view.inflate(16 * scale, 16 * scale)
    actors = [actor for actor in cast.actors.values() if near.collidepoint(camera.pixel(actor.figure.at))]
    standing = [actor for actor in actors if actor.figure.status == "standing"]
    props = [prop for prop in cast.props if near.collidepoint(camera.pixel(prop.at))]
    bases = [actor.figure.base for actor in actors] + [Disc(prop.at, prop.radius) for prop in props]
    scenery.thin_canopy(surface, camera, bases)
    for figure, sheet, colour, _, toppled in actors:
        if figure.status == "down" or toppled:
            sprite = fallen_sprite(sheet.look, colour, figure.facing, scale)
            stamp(surface, sprite, camera.pixel(figure.at), toppled or 1)
    for index, gate in cast.table.layout.gates.items():
        stamp(
            surface,
            gate_sprite(gate, index in cast.table.shut, scale),
            camera.pixel(between(*gate.line, 0.5)),
        )
    occupied = scenery.houses_at([actor.figure.at for actor in standing])
    scenery.draw_roofs(surface, camera, painting, cast.table, occupied.union(lifted))
    for prop in props:
        stamp(
            surface,
            prop_sprite(prop.kind, prop.facing, prop.radius, scale, prop.colour, _variant(prop)),
            camera.pixel(prop.at),
        )
    for actor in standing:
        stamp(surface, _sprite(actor, scale), camera.pixel(actor.shown_at), 1 - actor.toppled)
    draw_tokens(surface, camera, [actor for actor in standing if not actor.toppled])


def _sprite(actor: Actor, scale: float) -> Surface:
    figure = actor.figure
    sprite = figure_sprite(actor.sheet.look, actor.colour, figure.facing, figure.radius, scale)
    if actor.sheet.acted:
        sprite = _dimmed(sprite)
    return _veiled(sprite, figure.radius * scale) if figure.hidden else sprite


def _variant(prop: Prop) -> int:
    """Tells one villager from the next."""
    return zlib.crc32(f"{prop.name}{prop.facing}".encode()) % 6 if prop.kind == "civilian" else 0


@lru_cache(maxsize=256)
def _dimmed(sprite: Surface) -> Surface:
    dimmed = sprite.copy()
    dimmed.fill((208, 204, 200), special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


@lru_cache(maxsize=256)
def _veiled(sprite: Surface, radius: float) -> Surface:
    """A hidden man is a little ghostly, within a broken ring."""
    veiled = sprite.copy()
    veiled.fill((255, 255, 255, 215), special_flags=pygame.BLEND_RGBA_MULT)
    veiled.blit(broken_ring(radius, sprite.width), (0, 0))
    return veiled
