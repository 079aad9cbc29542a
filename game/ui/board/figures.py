"""Draws a scene: gates, roofs, props, figures, and the tokens that tell their state."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.presentation.looks import Prop
from game.table.geometry import Disc, between
from game.ui.art.figures import symbols
from game.ui.art.figures.bases import broken_ring
from game.ui.art.figures.outfits import leads
from game.ui.art.figures.props import gate_sprite, prop_sprite
from game.ui.art.figures.sprites import fallen_sprite, figure_sprite
from game.ui.art.terrain.painter import Painting
from game.ui.board.camera import Camera
from game.ui.board.insignia import Insignia, dimmed, symbol_radius
from game.ui.board.pen import stamp
from game.ui.board.scene import Actor, Scene
from game.ui.board.terrain_layer import TerrainLayer


def draw_pieces(
    surface: Surface,
    camera: Camera,
    scene: Scene,
    terrain: TerrainLayer,
    painting: Painting,
    lifted: Iterable[int] = (),
    *,
    magnification: float = 1,
) -> Insignia:
    """Draws all that stands on the ground. A roof comes off an occupied house, and off those `lifted`.

    On a fine screen, symbols and tokens take `magnification` times as many pixels across.
    """
    scale = camera.scale
    are_symbols = bool(scene.rulebook.numbers.radius() * scale <= symbols.LARGEST * magnification)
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
    if are_symbols:
        _draw_symbols(surface, camera, standing)
    for actor in () if are_symbols else standing:
        stamp(surface, _miniature(actor, scale), camera.pixel(actor.shown_at), 1 - actor.toppled)
    insignia = Insignia(
        camera,
        [actor for actor in standing if not actor.toppled],
        props,
        are_symbols=are_symbols,
        magnification=magnification,
    )
    insignia.draw(surface)
    return insignia


def _draw_symbols(surface: Surface, camera: Camera, actors: Sequence[Actor]) -> None:
    """Draws all of each symbol but its emblem. Rims go over every neighbour's weapon."""
    placed = [(actor, camera.pixel(actor.shown_at), symbol_radius(actor, camera.scale)) for actor in actors]
    for (figure, sheet, _, _, toppled), at, radius in placed:
        # Few pictures serve a whole army if facings are rounded.
        sign, facing = symbols.weapon_sign(sheet.look.weapon), round(figure.facing / 15) * 15
        sprite = symbols.outfitting(sign, facing, radius, mounted=sheet.look.mounted)
        stamp(surface, _hidden(sprite, radius + 1) if figure.hidden else sprite, at, 1 - toppled)
    for (_, sheet, _, _, toppled), at, radius in placed:
        if (leader := leads(sheet.look)) or sheet.wounds:
            stamp(surface, symbols.rims(radius, leader=leader, wounded=sheet.wounds > 0), at, 1 - toppled)


def _miniature(actor: Actor, scale: float) -> Surface:
    figure = actor.figure
    sprite = figure_sprite(actor.sheet.look, actor.colour, figure.facing, figure.radius, scale)
    if actor.sheet.acted:
        sprite = dimmed(sprite)
    return _hidden(sprite, figure.radius * scale) if figure.hidden else sprite


def _variant(prop: Prop) -> int:
    """A number that makes one villager look unlike the next."""
    return zlib.crc32(f"{prop.name}{prop.facing}".encode()) % 6 if prop.kind == "civilian" else 0


@lru_cache(maxsize=256)
def _hidden(sprite: Surface, radius: float) -> Surface:
    """The sprite of a hidden man: a little transparent, within a broken ring."""
    faded = sprite.copy()
    faded.fill((255, 255, 255, 215), special_flags=pygame.BLEND_RGBA_MULT)
    faded.blit(broken_ring(radius, sprite.width), (0, 0))
    return faded
