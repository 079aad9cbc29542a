"""Lays the tokens that tell a figure's state against his base, where they could be no other man's."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.presentation.sheets import Sheet
from game.rules.state import Figure
from game.table.geometry import Point, step
from game.ui.art import tokens
from game.ui.art.figures.outfits import leads
from game.ui.board.pen import token
from game.ui.toolkit import theme

MEANINGS = {
    "leader": "Hero or leader",
    "done": "Has acted",
    "wound": "Hurt",
    "dynamite": "Dynamite",
    "jam": "Jammed",
    "empty": "Unloaded",
    "shaken": "Demoralised",
    "bad-leg": "Bad leg",
    "charge": "In melee",
    "sentinel": "Sentinel",
}
SMALLEST_RADIUS, SMALLEST_COMMON_RADIUS = 4.0, 6.5
"""The radii of a man, in pixels, below which all tokens, and the common ones, would hide the men."""
COMMON = ("done", "empty", "sentinel", "charge")
"""Tokens that half an army may have at once. They are laid last, in this order, and only if there is room."""
CHIEF = {"leader": -90, "wound": 90, "dynamite": 180}
"""The tokens that matter most, each with its home: the direction from a man in which it lies."""
CLEAR, HOME_CLEAR, LESSER_CLEAR = 9, 4, 2
"""The pixels by which a token keeps off other men: a chief one, a crown or drop at home, and any other."""
_ALARMS = frozenset({"shaken", "bad-leg"})
_MOST_TURN = {"leader": 30, "wound": 90}
"""How far from home a crown and a drop may lie. Any farther, they are taken for a neighbour's."""
_TURNS = (0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180)


class Wearer(NamedTuple):
    """A figure with his sheet and colour, and with his place, his radius and his emblem in pixels."""

    figure: Figure
    sheet: Sheet
    colour: int
    at: Point
    radius: float
    emblem: Rect


class PlacedToken(NamedTuple):
    """A token's name, picture and pixels, and the man whose it is."""

    name: str
    picture: Surface
    rect: Rect
    man: Wearer


def token_names(sheet: Sheet) -> tuple[str, ...]:
    has_dynamite = any(item.icon == "dynamite" for item in sheet.items)
    worn: Mapping[str, object] = {
        "leader": leads(sheet.look),
        "wound": sheet.wounds,
        "dynamite": has_dynamite,
        "done": sheet.acted,
    }
    return *(name for name, applies in worn.items() if applies), *sheet.tokens


def uncommon_tokens(sheet: Sheet) -> tuple[str, ...]:
    """The names of a man's tokens that are shown even in a crowd."""
    return tuple(name for name in token_names(sheet) if name not in COMMON)


def token_picture(name: str, size: int, wounds: int = 1, lives: int = 0) -> Surface:
    match name:
        case "wound":
            return tokens.drops(wounds, lives, round(size * 1.3))
        case "dynamite":
            return tokens.dynamite(round(size * 1.5))
        case "leader":
            return tokens.crown(round(size * 1.3))
        case "done":
            return tokens.tick(round(size * 0.9))
    return token(name, round(size * 0.9), theme.BLOOD if name in _ALARMS else theme.DARK, theme.WHITE)


class TokenLayout:
    """The tokens that lie by their men, and the men who have no room for theirs."""

    def __init__(
        self, men: Sequence[Wearer], props: Sequence[Rect], *, are_symbols: bool, magnification: float
    ):
        """`props` are the pixels of the things, such as carts, on which a token would be lost."""
        self.tokens: list[PlacedToken] = []
        self.crowded: list[Wearer] = []
        """The men whose uncommon tokens need a call-out, since by the man they could be a neighbour's."""
        self._men, self._are_symbols, self._magnification = men, are_symbols, magnification
        self._surrounds = [
            Rect(man.at, (0, 0)).inflate(*[2 * (man.radius + CLEAR * magnification)] * 2) for man in men
        ]
        # A miniature's emblem lies off his base.
        self._taken = [*props, *(man.emblem.scale_by(0.8) for man in men if not are_symbols)]
        for man in men:
            if man.radius >= SMALLEST_RADIUS and (names := uncommon_tokens(man.sheet)):
                # In a melee, a crown that was taken for the next man's would be given to the wrong side.
                is_a_leader_in_melee = are_symbols and "leader" in names and self._is_by_an_enemy(man)
                if is_a_leader_in_melee or not self._lay(man, names):
                    self.crowded.append(man)
        worn = [(man, token_names(man.sheet)) for man in men if man.radius >= SMALLEST_COMMON_RADIUS]
        for name in COMMON:
            for man in (man for man, names in worn if name in names):
                self._lay(man, (name,))

    def _lay(self, man: Wearer, names: Sequence[str]) -> bool:
        """Lays all of some tokens by a man, or else none of them. Returns whether there was room."""
        radius = man.radius / self._magnification
        size = round(self._magnification * min(22, max(10, 4 + radius * (1 if self._are_symbols else 0.6))))
        laid, taken = [], [*self._taken]
        for name in names:
            # A symbol has room only for the wounds that he has, and not for those to come.
            picture = token_picture(name, size, man.sheet.wounds, 0 if self._are_symbols else man.sheet.lives)
            for rect, clear in _places(man, name, picture):
                # Corners are left out, since no token fills its own.
                if (core := rect.scale_by(0.8)).collidelist(taken) < 0 and self._is_his(core, man, clear):
                    laid.append(PlacedToken(name, picture, rect, man))
                    taken.append(core)
                    break
            else:
                return False
        self.tokens += laid
        self._taken = taken
        return True

    def _is_by_an_enemy(self, man: Wearer) -> bool:
        enemies = (other for other in self._men if other.colour != man.colour)
        return any(math.dist(man.at, other.at) < man.radius + other.radius + 2 for other in enemies)

    def _is_his(self, place: Rect, man: Wearer, clear: float) -> bool:
        near = (self._men[index] for index in place.collidelistall(self._surrounds))
        return all(other is man or _apart(place, other) >= clear * self._magnification for other in near)


def _apart(place: Rect, man: Wearer) -> float:
    """The pixels between a place and the edge of a man."""
    x, y = man.at
    across, down = max(place.left - x, 0, x - place.right), max(place.top - y, 0, y - place.bottom)
    return math.hypot(across, down) - man.radius


def _places(man: Wearer, name: str, picture: Surface) -> Iterator[tuple[Rect, int]]:
    """The places in which a token touches a man, best first, each with how far it must keep off other men."""
    for turn in _TURNS:
        is_upright = name in _MOST_TURN
        if is_upright and abs(turn) > _MOST_TURN[name]:
            return
        way = CHIEF.get(name, -135 if name == "done" else -45) + turn
        across, down = step((0, 0), way, 1)
        half = math.hypot(across * picture.width, down * picture.height) / 2
        if name == "dynamite":
            # The stick lies aslant in its picture, and is thin.
            along, aside = step((0, 0), way - tokens.STICK_SLANT, half)
            half = math.hypot(along, aside * 0.6)
        x, y = step(man.at, way, man.radius + half - 1.5)
        clear = HOME_CLEAR if is_upright and not turn else CLEAR if name in CHIEF else LESSER_CLEAR
        yield picture.get_rect(center=(round(x - 0.5), round(y - 0.5))), clear
