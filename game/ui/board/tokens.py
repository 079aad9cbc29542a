"""Lays the tokens that tell a figure's state round his base, where they hide no emblem and no other token."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from game.presentation.sheets import Sheet
from game.table.geometry import Point, step
from game.ui.art import tokens
from game.ui.art.figures.outfits import leads
from game.ui.board.pen import token
from game.ui.toolkit import theme

SMALLEST_RADIUS, SMALLEST_QUIET_RADIUS = 4.0, 6.5
"""The radii of a man, in pixels, below which all tokens, and the quiet ones, would hide the men."""
QUIET = frozenset({"empty", "sentinel", "charge"})
"""Tokens that half an army may have at once. In a crowd they give way to the others."""
_ALARMS = frozenset({"shaken", "bad-leg"})
_TURNS = (0, 45, -45, 90, -90, 135, -135, 180)
_HOMES = {"leader": -90, "wound": 90, "dynamite": 180, "done": -135}
"""The direction from a man in which a token lies if there is room. Any other lies to the upper right."""
_STEPS, _STEP = 5, 7
"""How many times a token that finds no room is tried farther out, and by how many pixels."""


class Wearer(NamedTuple):
    """A figure's sheet, with his place and radius in pixels, and the pixels of his emblem."""

    sheet: Sheet
    at: Point
    radius: float
    emblem: Rect


class PlacedToken(NamedTuple):
    """A token's name, picture and pixels. One that lies away from its man is `tied` to him by a line."""

    name: str
    picture: Surface
    rect: Rect
    tied: Point | None


def token_names(sheet: Sheet) -> tuple[str, ...]:
    has_dynamite = any(item.icon == "dynamite" for item in sheet.items)
    worn: Mapping[str, object] = {
        "leader": leads(sheet.look),
        "wound": sheet.wounds,
        "dynamite": has_dynamite,
        "done": sheet.acted,
    }
    return *(name for name, applies in worn.items() if applies), *sheet.tokens


def token_picture(name: str, size: int, wounds: int = 1, lives: int = 0) -> Surface:
    match name:
        case "wound":
            return tokens.drops(wounds, lives, round(size * 1.2))
        case "dynamite":
            return tokens.dynamite(round(size * 1.4))
        case "leader":
            return tokens.crown(round(size * 1.3))
        case "done":
            return tokens.tick(round(size * 0.9))
    return token(name, round(size * 0.9), theme.BLOOD if name in _ALARMS else theme.DARK, theme.WHITE)


def place_tokens(wearers: Sequence[Wearer], *, are_symbols: bool) -> Iterator[PlacedToken]:
    """Places every token. A symbol has room only for the wounds that he has, and not for those to come."""
    men = [Rect(man.at, (0, 0)).inflate(2 * man.radius, 2 * man.radius) for man in wearers]
    worn = [
        (name, man, own)
        for man, own in zip(wearers, men, strict=True)
        for name in token_names(man.sheet)
        if man.radius >= (SMALLEST_QUIET_RADIUS if name in QUIET else SMALLEST_RADIUS)
    ]
    # Corners are left out, since neither emblems nor tokens fill theirs.
    taken = [man.emblem.scale_by(0.8) for man in wearers]
    for name, man, own in sorted(worn, key=lambda each: (each[0] in QUIET, each[0] == "done")):
        size = round(min(22, max(10, 4 + man.radius * (1 if are_symbols else 0.6))))
        picture = token_picture(name, size, man.sheet.wounds, 0 if are_symbols else man.sheet.lives)
        places = partial(_places, man, picture, _HOMES.get(name, -45))
        steps, others = 1 if name in (*QUIET, "done") else _STEPS, [each for each in men if each is not own]
        plain = (each for each in places(steps) if _is_plainly_his(each[0], man.at, others))
        for rect, tied in chain(plain, places(steps)):
            if (core := rect.scale_by(0.8)).collidelist(taken) < 0:
                taken.append(core)
                yield PlacedToken(name, picture, rect, tied)
                break


def _is_plainly_his(place: Rect, at: Point, others: Sequence[Rect]) -> bool:
    """Whether a token touches no other man, and nor does the line from it to its own."""
    if place.inflate(3, 3).collidelist(others) >= 0:
        return False
    between = place.union(Rect(at, (1, 1))).collideobjectsall(others)
    return not any(man.scale_by(0.6).clipline(at, place.center) for man in between)


def _places(man: Wearer, picture: Surface, home: int, steps: int) -> Iterator[tuple[Rect, Point | None]]:
    for out in range(steps):
        for turn in _TURNS:
            across, down = step((0, 0), home + turn, 1)
            half = math.hypot(across * picture.width, down * picture.height) / 2
            x, y = step(man.at, home + turn, man.radius + half - 1 + out * _STEP)
            yield picture.get_rect(center=(round(x), round(y))), man.at if out else None
