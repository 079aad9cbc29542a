"""Places each call-out near its man, where it and its pointer keep off other men and other call-outs."""

import math
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.table.geometry import Point, nearest_on
from game.ui.board.insignia import Insignia
from game.ui.board.tags.free_space import FreeSpace
from game.ui.board.tokens import Wearer

WAYS = np.radians(np.arange(-90, 270, 12))
GAPS = np.array([12, 20, 30, 42, 56, 74, 96, 124, 160])
"""The directions in which a call-out is tried, and its distances from its man in points."""
POINTER_CLEAR, CLEAR = 5, 14
"""The points by which a pointer, and the call-out itself, would best keep off other men."""
TRIES = 3
"""How many orders of placing are compared."""


class _Request(NamedTuple):
    """A man's box, the size of his call-out, and the middles of its places, each with how unclear it is."""

    man: FRect
    size: Point
    ranked: list[list[float]]


def place_by_men(
    wanted: Sequence[tuple[Wearer, Point]], insignia: Insignia, space: FreeSpace, scale: float
) -> list[FRect | None]:
    """Takes room for call-outs, given each one's man and size. One that finds no room has None."""
    requests = [_request(man, size, insignia, scale) for man, size in wanted]
    order, tries = list(range(len(requests))), []
    # The first to be placed may take the only clear place of another, so the worst off goes first next time.
    for _ in range(min(TRIES, len(order))):
        trial = FreeSpace(space.area, space.taken)
        costs, rects = zip(*_place_in_turn([requests[index] for index in order], trial), strict=True)
        tries.append((sum(costs), [rects[order.index(index)] for index in range(len(order))], trial.taken))
        order.insert(0, order.pop(costs.index(max(costs))))
    if not tries:
        return []
    _, places, space.taken[:] = min(tries, key=itemgetter(0))
    return places


def foot_of_pointer(callout: FRect, man: Point) -> Point:
    """Where within a call-out the pointer to its man begins."""
    middle = callout.inflate(-callout.height, -callout.height)
    return nearest_on(middle.midleft, middle.midright, man)


def _request(man: Wearer, size: Point, insignia: Insignia, scale: float) -> _Request:
    """Ranks a call-out's places. The best are near its man, with other men off both it and its pointer."""
    others = [(*other.at, other.radius) for other in insignia.men if other is not man]
    others += ((*token.rect.center, token.rect.height / 3) for token in insignia.tokens)
    others += ((*prop.center, prop.height / 3) for prop in insignia.props)
    # The axes are the direction, the gap and the other piece. Lengths are in points from the man.
    x, y, radius = (np.array(others).reshape(-1, 3) - (*man.at, 0)).T / scale
    across, down, (width, height) = np.cos(WAYS)[:, None, None], np.sin(WAYS)[:, None, None], size
    length = GAPS[:, None] + man.radius / scale + height / 2
    along = np.clip(x * across + y * down, man.radius / scale, length)
    from_pointer = np.hypot(x - along * across, y - along * down) - radius
    # A call-out to one side of its man lies on outwards from its pointer.
    half = (width - height) / 2
    middle = length * across + half * np.clip(3 * across, -1, 1), length * down
    from_callout = np.hypot(np.maximum(abs(x - middle[0]) - half, 0), y - middle[1]) - radius - height / 2
    crowding = 2 * np.maximum(POINTER_CLEAR - from_pointer, 0) ** 2 + 3 * np.maximum(CLEAR - from_callout, 0)
    costs = (crowding.sum(axis=2) + GAPS).ravel()
    box = FRect(man.at[0] / scale, man.at[1] / scale, 0, 0).inflate(*[2 * man.radius / scale] * 2)
    places = np.column_stack((middle[0].ravel() + box.centerx, middle[1].ravel() + box.centery, costs))
    return _Request(box, size, places[costs.argsort(kind="stable")].tolist())


def _place_in_turn(requests: Sequence[_Request], space: FreeSpace) -> Iterator[tuple[float, FRect | None]]:
    """Gives each its best free place whose pointer crosses no earlier one, and how unclear that is."""
    earlier = len(space.taken)
    for man, size, ranked in requests:
        # The pointers of two men who touch must end close together.
        others = [other.inflate(4, 4) for other in space.taken[earlier:] if not other.colliderect(man)]
        for x, y, cost in ranked:
            if not space.is_free(rect := FRect(x, y, 0, 0).inflate(size)):
                continue
            pointer = man.center, foot_of_pointer(rect, man.center)
            if not any(other.clipline(*pointer) for other in others):
                space.taken.append(rect)
                space.take_line(*pointer)
                yield cost, rect
                break
        else:
            yield math.inf, None
