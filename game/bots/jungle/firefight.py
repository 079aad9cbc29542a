"""The exchange of fire that would follow, if the drawn unit's men stood at some posts."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.bots.jungle.prospects import WORTH, Hope, by_unit, damage, draws_first, steadiness
from game.rules.jungle.fire import FIRER, TARGET, Chances, Shot, chances
from game.rules.jungle.ground import FOLIAGE, FOREST
from game.rules.jungle.morale import nerve_of
from game.rules.jungle.state import INCH, STAND, Jungle, Man
from game.table.country import depths, kind_at
from game.table.geometry import Point
from game.table.rays import first_high

REACH = 22
"""Inches beyond which a shot is not worth counting."""
STRIDE = 4
"""Inches that a man can count on walking before he fires."""
WORTH_A_SHOT = 0.08
POWDER = 0.06
"""What a man gives up by firing, besides the shot that he could have had next."""
NEXT = 0.7
"""What a volley to come is worth beside one now: its targets may be gone."""
OUTDRAWN = 0.4
"""What is left of a volley when the other side fires first."""
GROWTH = tuple((kind, 1 / reach) for kind, reach in FOLIAGE.depth)


class Post(NamedTuple):
    """A man, and where he is after going at some pace."""

    man: Man
    at: Point
    pace: str


class Bearing(NamedTuple):
    """All that a shot depends on, of the man at one end of it."""

    weapon: str
    pace: str
    ground: str | None
    european: bool
    first_shot: bool
    wounded: bool
    prone: bool


class Line(NamedTuple):
    """From a man to the nearest of an enemy unit whom he sees, or would see after a stride."""

    target: int
    inches: int
    choice: int
    clear: bool


class Verdict(NamedTuple):
    worth: float
    fires: bool


class Firefight:
    def __init__(self, state: Jungle):
        self._state, self._own = state, state.card.unit
        men = state.men(self._own)
        self._foes = [
            foe
            for foe in state.enemies(state.card.seat)
            if any(math.dist(foe.at, man.at) < 1.5 * REACH * INCH for man in men)
        ]
        self._theirs = [self._bearing(Post(foe, foe.at, foe.pace)) for foe in self._foes]
        self._units = sorted({foe.unit for foe in self._foes})
        self._nerves = {unit: nerve_of(state, unit) for unit in (self._own, *self._units)}
        self._seen: dict[Point, list[tuple[float, int, bool]]] = {}

    def weigh(self, posts: Sequence[Post]) -> Verdict:
        """Its volley now and its next, less the enemy's; and whether it does better to keep its loads."""
        self._look(posts)
        ours = [self._bearing(post) for post in posts]
        now, later = {}, []
        for index, (post, bearing) in enumerate(zip(posts, ours, strict=True)):
            lines = self._lines(post.at, ((far, foe, clear) for far, foe, clear in self._seen[post.at]))
            later.append(self._best(bearing, lines))
            if post.man.loaded and post.pace in FIRER and not post.man.busy:
                shots = (self._hope(bearing, line) for line in lines if line.clear)
                hope = max(shots, key=lambda hope: hope.odds.hit, default=None)
                if hope and hope.odds.hit >= WORTH_A_SHOT:
                    now[index] = hope
        threats = self._threats(posts, ours)
        return max(
            Verdict(self._outcome(posts, volley, later, threats), bool(volley))
            for volley in ({}, now)[: 1 + bool(now)]
        )

    def _outcome(
        self,
        posts: Sequence[Post],
        volley: dict[int, Hope],
        later: list[Hope | None],
        threats: dict[int, tuple[int, float, float]],
    ) -> float:
        state, own = self._state, self._own
        loaded = [
            index not in volley and (post.man.loaded or post.pace == STAND)
            for index, post in enumerate(posts)
        ]
        worth, shots = POWDER * sum(loaded), by_unit(volley.values())
        for unit, (turns, soon, late) in threats.items():
            nerve = self._nerves[unit]
            done = damage(nerve, shots.get(unit, []))
            left = 1 - done / (WORTH[nerve.troop] * nerve.figures)
            aimed = [
                (hope, ready) for hope, ready in zip(later, loaded, strict=True) if hope and hope.unit == unit
            ]
            first, second = (draws_first(state, own, needs, unit, turns) for needs in (1, 2))
            ready = damage(nerve, [hope for hope, ready in aimed if ready])
            rest = damage(nerve, [hope for hope, _ in aimed]) - ready
            ours = ready * (OUTDRAWN + (1 - OUTDRAWN) * first) + NEXT * rest * (
                OUTDRAWN + (1 - OUTDRAWN) * second
            )
            answer = ready / (WORTH[nerve.troop] * nerve.figures)
            theirs = (1 - first) * soon + first * NEXT * late * (1 - answer)
            worth += done + left * (NEXT * ours - theirs)
        return worth

    def _threats(self, posts: Sequence[Post], ours: list[Bearing]) -> dict[int, tuple[int, float, float]]:
        """For each enemy unit: the turns it needs to fire, and its volley before and after our next card."""
        sighted: list[list[tuple[float, int, bool]]] = [[] for _ in self._foes]
        for index, post in enumerate(posts):
            for far, foe, clear in self._seen[post.at]:
                sighted[foe].append((far, index, clear))
        threats = {}
        for unit in self._units:
            men = [index for index, foe in enumerate(self._foes) if foe.unit == unit]
            turns = 1 if 3 * sum(self._foes[index].loaded for index in men) >= len(men) else 2
            soon, late = [], []
            for index in men:
                if line := _line(sorted(sighted[index])):
                    firer, target = self._theirs[index], ours[line.target]
                    if (odds := self._promise(firer, target, line)).hit and (
                        turns > 1 or self._foes[index].loaded
                    ):
                        soon.append(Hope(self._own, odds, line.choice))
                    if (odds := self._promise(firer, target._replace(pace="walk"), line)).hit:
                        late.append(Hope(self._own, odds, line.choice))
            stays = 1.0 if self._state.units[unit].morale == "pass" else steadiness(self._nerves[unit])
            nerve = self._nerves[self._own]
            threats[unit] = turns, stays * damage(nerve, soon), stays * damage(nerve, late)
        return threats

    def _look(self, posts: Sequence[Post]) -> None:
        """Finds whom each new spot has in sight or nearly so, all at once."""
        pairs = []
        for post in posts:
            if post.at not in self._seen:
                self._seen[post.at] = []
                for index, foe in enumerate(self._foes):
                    if (far := (math.dist(post.at, foe.at) - post.man.radius - foe.radius) / INCH) < REACH:
                        pairs.append((max(far, 1.0), index, post.at))
        pairs.sort()
        ends = [self._foes[index].at for _, index, _ in pairs]
        used = depths(self._state.table.layout, [at for _, _, at in pairs], ends, GROWTH).tolist()
        for (far, index, at), end, share in zip(pairs, ends, used, strict=True):
            if share * (1 - STRIDE / far) <= 1 and not first_high(self._state.table, at, end):
                self._seen[at].append((far, index, share <= 1))

    def _lines(self, at: Point, seen: Iterable[tuple[float, int, bool]]) -> list[Line]:
        seen = list(seen)
        lines = (_line([each for each in seen if self._foes[each[1]].unit == unit]) for unit in self._units)
        return [line for line in lines if line]

    def _hope(self, firer: Bearing, line: Line) -> Hope:
        odds = _odds(firer, self._theirs[line.target], line.inches, self._state.terms.range_floor)
        return Hope(self._foes[line.target].unit, odds, line.choice)

    def _best(self, firer: Bearing, lines: list[Line]) -> Hope | None:
        hopes = (
            Hope(
                self._foes[line.target].unit,
                self._promise(firer, self._theirs[line.target], line),
                line.choice,
            )
            for line in lines
        )
        return max((hope for hope in hopes if hope.odds.hit), key=lambda hope: hope.odds.hit, default=None)

    def _promise(self, firer: Bearing, target: Bearing, line: Line) -> Chances:
        return _promise(firer, target, line.inches, line.clear, self._state.terms.range_floor)

    def _bearing(self, post: Post) -> Bearing:
        man, state = post.man, self._state
        return Bearing(
            man.weapon,
            post.pace,
            kind_at(state.table.layout, post.at),
            state.units[man.unit].troop == "european",
            man.first_shot,
            man.wounded,
            man.prone and post.at == man.at,
        )


def _line(seen: list[tuple[float, int, bool]]) -> Line | None:
    clear = [each for each in seen if each[2]]
    if not (best := clear or seen):
        return None
    far, target, _ = best[len(best) // 4]
    return Line(target, math.ceil(far), len(best), bool(clear))


@lru_cache(maxsize=16384)
def _promise(firer: Bearing, target: Bearing, inches: int, clear: bool, range_floor: bool) -> Chances:
    """His shot on a card to come: standing, or after a stride."""
    walking = _odds(firer._replace(pace="walk"), target, max(1, inches - STRIDE), range_floor)
    standing = _odds(firer._replace(pace=STAND), target, inches, range_floor)
    return standing if clear and standing.hit > walking.hit else walking


@lru_cache(maxsize=16384)
def _odds(firer: Bearing, target: Bearing, inches: int, range_floor: bool) -> Chances:
    covered = target.prone or target.ground == "brush"
    return chances(
        Shot(
            firer.weapon,
            inches,
            firer.pace,
            target.pace if target.pace in TARGET else "walk",
            "cover" if covered else "jungle" if target.ground in FOREST else "none",
            firer.first_shot,
            rest=firer.weapon == "musket" and firer.european and firer.pace == STAND,
            wounded=firer.wounded,
            in_jungle=firer.ground in FOREST,
            european=target.european,
            range_floor=range_floor,
        )
    )
