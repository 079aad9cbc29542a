"""Shots, blasts, dice and banners over the table. They follow the stage's clock and touch no dice."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from game.rules.core.events import (
    Announced,
    Attacked,
    Die,
    Event,
    Exploded,
    FigureEvent,
    Note,
    RoundBegan,
    Together,
)
from game.table.geometry import Disc, Point, between, centre_of, length, shorten, step, towards
from game.ui import theme
from game.ui.gui import Gui
from game.ui.paint.dice import deviation_sprite, die_sprite
from game.ui.paint.sides import emblem
from game.ui.table.beats import Beat
from game.ui.table.ink import Ink
from game.ui.table.stage import LINGER, Stage

FLIGHT = 0.6
"""The share of a throw that passes before the blast."""


def die_picture(die: Die, size: int) -> Surface:
    if die.tone == "arrow":
        return deviation_sprite(die.face or None, size)
    return die_sprite(die.sides, die.face, die.tone, size)


def draw_effects(gui: Gui, ink: Ink, stage: Stage) -> None:
    beats = [beat for beat in stage.beats() if stage.now < beat.end + LINGER * stage.speed]
    actors = stage.cast().actors if beats else {}

    def base(figure: int) -> Disc:
        """Where he is shown, as he may have run since."""
        return (actors[figure].figure if figure in actors else stage.view.figures[figure]).base

    for beat in beats:
        if stage.now < beat.end and isinstance(beat.event, Exploded):
            _blast(gui, ink, beat.event, beat.progress(stage.now))
        elif stage.now < beat.end and isinstance(beat.event, Attacked):
            for target in beat.event.targets:
                _attack(
                    ink, base(beat.event.figure), base(target), beat.event.ranged, beat.progress(stage.now)
                )

    taken: list[FRect] = []
    for beat in reversed(beats):
        if beat.note and beat.progress(stage.now) > FLIGHT and (at := _scene_of(beat.event, beat.note, base)):
            _result(gui, beat.note, gui.points(ink.camera.pixel(at)), taken)
    if headlines := [beat for beat in beats if isinstance(beat.event, Announced | RoundBegan)]:
        _banner(gui, ink, stage, headlines[-1])


def _scene_of(event: Event, note: Note, base: Callable[[int], Disc]) -> Point | None:
    """Where its result is shown, if it has one to show."""
    match event:
        case Exploded():
            return event.path[-1]
        case Together() if attacks := [each for each in event.events if isinstance(each, Attacked)]:
            return centre_of([base(attack.targets[0]).at for attack in attacks])
        case FigureEvent() if note.dice:
            return base(event.targets[0] if isinstance(event, Attacked) else event.figure).at
    return None


def _attack(ink: Ink, start: Disc, target: Disc, ranged: bool, progress: float) -> None:
    muzzle = towards(start.at, target.at, start.radius + 0.6)
    if ranged:
        ink.line((muzzle, between(muzzle, target.at, min(1.0, progress * 2.2))), theme.GOLD, 1.5)
        if progress < 0.35:
            _star(ink, muzzle, 1.8 - 2 * progress, theme.WHITE)
    if progress > 0.4 or not ranged:
        _star(
            ink,
            towards(target.at, start.at, target.radius),
            0.6 + 1.6 * math.sin(progress * math.pi),
            theme.GOLD,
        )


def _star(ink: Ink, at: Point, size: float, colour: theme.Colour) -> None:
    spikes = [ink.camera.pixel(step(at, 25.7 * n, size * (0.4 if n % 2 else 1))) for n in range(14)]
    pygame.draw.polygon(ink.surface, colour, spikes)


def _blast(gui: Gui, ink: Ink, event: Exploded, progress: float) -> None:
    if progress < FLIGHT:
        flown = shorten(event.path, length(event.path) * progress / FLIGHT + 0.001)
        ink.line(flown, theme.PARCHMENT, 1.5, dashed=True)
        gui.icon("dynamite", gui.points(ink.camera.pixel(flown[-1])), 20, theme.BLOOD)
        return
    age = (progress - FLIGHT) / (1 - FLIGHT)
    radius = max(2, round(event.radius * ink.camera.scale * math.sqrt(age)))
    fire = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for share, colour in (1.0, (120, 60, 30)), (0.8, (240, 120, 30)), (0.55, theme.GOLD), (0.3, theme.WHITE):
        pygame.draw.circle(fire, (*colour, round(230 * (1 - age**2))), (radius, radius), radius * share)
    ink.surface.blit(fire, fire.get_rect(center=ink.camera.pixel(event.path[-1])))


def _result(gui: Gui, note: Note, at: Point, taken: list[FRect]) -> None:
    """The dice and what they did, over the spot. An older result gives way to a newer."""
    dice = note.dice[:10]
    rect = FRect(0, 0, 29 * len(dice) + gui.width_of(note.result, theme.LABEL) + 20, 34)
    rect.midbottom = at[0], at[1] - 18
    clip = gui.surface.get_clip()
    rect.clamp_ip(FRect(gui.points(clip.topleft), gui.points(clip.size)))
    if rect.collidelist(taken) < 0:
        taken.append(rect)
        scored = any(die.tone == "good" for die in dice)
        gui.box(rect, theme.DARK, theme.GOLD if scored else theme.LINE, 8)
        for index, die in enumerate(dice):
            gui.image(die_picture(die, gui.px(28)), (rect.left + 19 + 29 * index, rect.centery))
        gui.text(
            note.result,
            (rect.right - 8, rect.centery),
            theme.LABEL,
            theme.GOLD if scored else theme.PARCHMENT,
            "midright",
        )


def _banner(gui: Gui, ink: Ink, stage: Stage, beat: Beat) -> None:
    if (note := beat.note) is None:
        return
    detail, dice = ". ".join(filter(None, (note.detail, note.result))), note.dice[:10]
    words = min(620, max(gui.width_of(note.title, theme.HEADING), gui.width_of(detail, theme.BODY)))
    rect = FRect(0, 0, words + 40 + 40 * bool(note.side) + 42 * len(dice), 58 if detail else 44)
    x, y = gui.points(ink.camera.view.midtop)
    rect.midtop = x, y + 26
    gui.box(rect, theme.DARK, theme.GOLD, 10)
    left = rect.left + 20 + 40 * bool(note.side)
    if note.side:
        gui.image(emblem(stage.view.side(note.side).colour, gui.px(32)), (rect.left + 32, rect.centery))
    gui.text(note.title, (left, rect.top + 21), theme.HEADING, theme.GOLD, width=words + 2)
    gui.text(detail, (left, rect.top + 43), theme.BODY, width=words + 2)
    for index, die in enumerate(dice):
        gui.image(die_picture(die, gui.px(38)), (left + words + 30 + 42 * index, rect.centery))
