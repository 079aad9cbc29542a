"""Draws a scene: gates, roofs, props, figures, and the tokens that tell their state."""

import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Surface

from game.presentation.looks import Prop
from game.table.geometry import Disc, between
from game.ui.art.emblems import emblem
from game.ui.art.figures import symbols
from game.ui.art.figures.bases import broken_ring
from game.ui.art.figures.props import gate_sprite, prop_sprite
from game.ui.art.figures.sprites import fallen_sprite, figure_sprite
from game.ui.art.terrain.painter import Painting
from game.ui.board.camera import Camera
from game.ui.board.pen import stamp
from game.ui.board.scene import Actor, Scene
from game.ui.board.terrain_layer import TerrainLayer
from game.ui.board.tokens import draw_tokens


def draw_pieces(
    surface: Surface,
    camera: Camera,
    scene: Scene,
    terrain: TerrainLayer,
    painting: Painting,
    lifted: Iterable[int] = (),
) -> None:
    """Draws all that stands on the ground. A roof comes off an occupied house, and off those `lifted`."""
    scale, are_symbols = camera.scale, shows_symbols(camera, scene)
    near = camera.view.inflate(16 * scale, 16 * scale)
    actors = [actor for actor in scene.actors.values() if near.collidepoint(camera.pixel(actor.figure.at))]
    standing = [actor for actor in actors if actor.figure.status == "standing"]
    props = [prop for prop in scene.props if near.collidepoint(camera.pixel(prop.at))]
    bases = [actor.figure.base for actor in actors] + [Disc(prop.at, prop.radius) for prop in props]
    terrain.thin_canopy(surface, camera, bases)
    for figure, sheet, colour, _, toppled in actors:
        if figure.status == "down" or toppled:
            sprite = fallen_sprite(sheet.look, colour, figure.facing, scale)
            stamp(surface, sprite, camera.pixel(figure.at), toppled or 1)
    for index, gate in scene.table.layout.gates.items():
        sprite = gate_sprite(gate, index in scene.table.shut, scale)
        stamp(surface, sprite, camera.pixel(between(*gate.line, 0.5)))
    occupied = terrain.houses_at([actor.figure.at for actor in standing])
    terrain.draw_roofs(surface, camera, painting, scene.table, occupied.union(lifted))
    for prop in props:
        sprite = prop_sprite(prop.kind, prop.facing, prop.radius, scale, prop.colour, _variant(prop))
        stamp(surface, sprite, camera.pixel(prop.at))
    for actor in standing:
        stamp(surface, _sprite(actor, scale, are_symbols), camera.pixel(actor.shown_at), 1 - actor.toppled)
    draw_tokens(surface, camera, [actor for actor in standing if not actor.toppled])
    if are_symbols:
        draw_emblems(surface, camera, standing)


def shows_symbols(camera: Camera, scene: Scene) -> bool:
    """Whether figures are too small to be drawn as miniatures."""
    return bool(scene.rulebook.numbers.radius() * camera.scale <= symbols.LARGEST)


def draw_emblems(surface: Surface, camera: Camera, actors: Iterable[Actor]) -> None:
    """Draws the middle of each symbol again, over whatever a neighbour has put on it."""
    for actor in (each for each in actors if not each.toppled):
        picture = emblem(actor.colour, 2 * round(_symbol_radius(actor, camera.scale)) + 1)
        stamp(surface, _dimmed(picture) if actor.sheet.acted else picture, camera.pixel(actor.shown_at))


def _symbol_radius(actor: Actor, scale: float) -> float:
    radius = actor.figure.radius * scale * (0.6 if actor.figure.mounted else 1)
    return round(2 * max(radius, min(symbols.SMALLEST, 1.5 * radius))) / 2


def _sprite(actor: Actor, scale: float, is_a_symbol: bool) -> Surface:
    figure, look = actor.figure, actor.sheet.look
    if is_a_symbol:
        # Few pictures serve a whole army if men differ only in what a symbol shows.
        plain, facing = replace(look, variant=0), round(figure.facing / 15) * 15
        radius, wounded = _symbol_radius(actor, scale), actor.sheet.wounds > 0
        sprite = symbols.symbol(plain, actor.colour, facing, radius, wounded=wounded)
    else:
        sprite = figure_sprite(look, actor.colour, figure.facing, figure.radius, scale)
    if actor.sheet.acted:
        sprite = _dimmed(sprite)
    return _hidden(sprite, figure.radius * scale) if figure.hidden else sprite


def _variant(prop: Prop) -> int:
    """A number that makes one villager look unlike the next."""
    return zlib.crc32(f"{prop.name}{prop.facing}".encode()) % 6 if prop.kind == "civilian" else 0


@lru_cache(maxsize=256)
def _dimmed(sprite: Surface) -> Surface:
    dimmed = sprite.copy()
    dimmed.fill((208, 204, 200), special_flags=pygame.BLEND_RGB_MULT)
    return dimmed


@lru_cache(maxsize=256)
def _hidden(sprite: Surface, radius: float) -> Surface:
    """The sprite of a hidden man: a little transparent, within a broken ring."""
    faded = sprite.copy()
    faded.fill((255, 255, 255, 215), special_flags=pygame.BLEND_RGBA_MULT)
    faded.blit(broken_ring(radius, sprite.width), (0, 0))
    return faded
