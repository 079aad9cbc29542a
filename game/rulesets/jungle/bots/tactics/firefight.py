"""The exchange of fire that would follow, if the drawn unit's men stood at some posts."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rulesets.jungle.bots.situation import Unit
from game.rulesets.jungle.bots.tactics.shot_odds import Mark, Post, as_firer, as_mark, odds, promise
from game.rulesets.jungle.bots.tactics.volley_value import Hope, damage, draws_first, steadiness, strength
from game.rulesets.jungle.bots.tactics.weights import TEMPERS
from game.rulesets.jungle.rules.fire_table import FIRER
from game.rulesets.jungle.rules.morale import nerve_of
from game.rulesets.jungle.rules.state import INCH, STAND, Man
from game.rulesets.jungle.rules.terrain import FOLIAGE
from game.table.geometry import Point

REACH = 24
"""Inches beyond which a shot is not worth counting."""
STRIDE = 5
"""Inches that a man can count on walking, to get a sight."""
GROWTH = tuple((kind, 1 / reach) for kind, reach in FOLIAGE.depth)
FEW = 8


class Line(NamedTuple):
    """To a man who is in sight, or would be after a stride."""

    inches: int
    target: int
    in_sight: bool


class Threat(NamedTuple):
    """An enemy unit's volley: before our next card, and after one on which we move or stand."""

    turns: int
    """That it needs in order to fire."""
    soon: float
    moving: float
    still: float


class Verdict(NamedTuple):
    worth: float
    fires: bool


def sample(men: Sequence[Man]) -> Sequence[Man]:
    """Of a large unit, every second or third man stands for his neighbours."""
    return men[:: math.ceil(len(men) / FEW)]


class Firefight:
    def __init__(self, unit: Unit):
        self._state = state = unit.state
        self._temper = TEMPERS[unit.card.seat]
        self._own, self._nerve = unit.record.id, nerve_of(state, unit.record.id)
        near = sorted(unit.foes, key=lambda foe: math.dist(foe.at, unit.centre))
        near = [foe for foe in near if math.dist(foe.at, unit.centre) < 1.5 * REACH * INCH]
        self._nerves = {each: nerve_of(state, each) for each in sorted({foe.unit for foe in near})}
        self._foes: list[Post] = []
        self._stands_for: dict[int, float] = {}
        for each in self._nerves:
            men = [foe for foe in near if foe.unit == each]
            self._foes += (Post(foe, foe.at, foe.pace) for foe in sample(men))
            self._stands_for[each] = len(men) / len(sample(men))
        self._firers = [as_firer(state, foe) for foe in self._foes]
        self._marks = [as_mark(state, foe) for foe in self._foes]
        self._lines: dict[Point, list[Line]] = {}

    def weigh(self, posts: Sequence[Post]) -> Verdict:
        """Its volley now and its next, less the enemy's; and whether it does better to keep its loads."""
        self._look(posts)
        now, later = self._shots(posts)
        marks = [as_mark(self._state, post) for post in posts]
        threats = {unit: self._threat(unit, posts, marks) for unit in self._nerves}
        verdicts = []
        for volley in ({}, now) if now else ({},):
            loaded = {
                post.man.id
                for post in posts
                if post.man.id not in volley and (post.man.loaded or post.pace == STAND)
            }
            ready = [hope for man, hope in later.items() if man in loaded]
            # Whoever is empty will have to stand to load, and the rest can keep moving.
            share = len(loaded) / len(posts)
            duels = (
                self._duel(
                    unit,
                    volley.values(),
                    ready,
                    later.values(),
                    turns,
                    soon,
                    share * moving + (1 - share) * still,
                )
                for unit, (turns, soon, moving, still) in threats.items()
            )
            powder = (
                self._temper.powder
                * self._nerve.figures
                / len(posts)
                * sum(1 + post.man.first_shot for post in posts if post.man.id in loaded)
            )
            verdicts.append(Verdict(powder + sum(duels), bool(volley)))
        return max(verdicts)

    def _duel(
        self,
        unit: int,
        volley: Iterable[Hope],
        ready: Iterable[Hope],
        everyone: Iterable[Hope],
        turns: int,
        soon: float,
        late: float,
    ) -> float:
        """With one enemy unit. Each volley lessens those that come back."""
        nerve = self._nerves[unit]
        done, then, in_all = (
            damage(nerve, [hope for hope in hopes if hope.unit == unit])
            for hopes in (volley, ready, everyone)
        )
        first, second = (draws_first(self._state, self._own, needs, unit, turns) for needs in (1, 2))
        later, outdrawn = self._temper.later, self._temper.outdrawn
        in_time = [outdrawn + (1 - outdrawn) * chance for chance in (first, second)]
        ours = then * in_time[0] + later * (in_all - then) * in_time[1]
        theirs = (1 - first) * soon + first * later * late * (1 - then / strength(nerve))
        return done + (1 - done / strength(nerve)) * (later * ours - self._temper.dread * theirs)

    def _shots(self, posts: Sequence[Post]) -> tuple[dict[int, Hope], dict[int, Hope]]:
        """Each man's best on this card, and on his next."""
        now, later, count = {}, {}, self._nerve.figures / len(posts)
        for post in posts:
            firer, shots, hopes = as_firer(self._state, post), [], []
            for unit, stands_for in self._stands_for.items():
                lines = [line for line in self._lines[post.at] if self._foes[line.target].man.unit == unit]
                line, choice = _typical(lines)
                if line and not self._state.table.first_high(post.at, self._foes[line.target].at):
                    mark, choice = self._marks[line.target], choice * stands_for
                    hopes.append(Hope(promise(firer, mark, line.inches, line.in_sight), unit, count, choice))
                    if line.in_sight and post.man.loaded and post.pace in FIRER and not post.man.busy:
                        shots.append(Hope(odds(firer, post.pace, mark, line.inches), unit, count, choice))
            if (shot := _likeliest(shots)) and shot.odds.hit >= self._temper.worth_a_shot:
                now[post.man.id] = shot
            if hope := _likeliest(hopes):
                later[post.man.id] = hope
        return now, later

    def _threat(self, unit: int, posts: Sequence[Post], marks: list[Mark]) -> Threat:
        seen: dict[int, list[Line]] = {n: [] for n, foe in enumerate(self._foes) if foe.man.unit == unit}
        for number, post in enumerate(posts):
            for inches, foe, in_sight in self._lines[post.at]:
                if foe in seen:
                    seen[foe].append(Line(inches, number, in_sight))
        turns = 1 if 3 * sum(self._foes[foe].man.loaded for foe in seen) >= len(seen) else 2
        volleys: dict[str | None, list[Hope]] = {None: [], "fast": [], STAND: []}
        count, size = self._stands_for[unit], self._nerve.figures / len(posts)
        for foe, lines in seen.items():
            firer, enemy, aims = self._firers[foe], self._foes[foe], []
            # Those who stand are another mark than those who move, and he will take the better.
            for still in (True, False):
                line, choice = _typical(sorted(n for n in lines if (marks[n.target].pace == STAND) == still))
                if line and not self._state.table.first_high(enemy.at, posts[line.target].at):
                    aims.append((line.inches, line.in_sight, marks[line.target], choice * size))
            for pace, volley in volleys.items():
                shots = [
                    Hope(
                        promise(firer, Mark(pace or was, cover, european), inches, in_sight),
                        self._own,
                        count,
                        choice,
                    )
                    for inches, in_sight, (was, cover, european), choice in aims
                ]
                if (shot := _likeliest(shots)) and (pace or turns > 1 or enemy.man.loaded):
                    volley.append(shot)
        stays = 1.0 if self._state.units[unit].morale == "pass" else steadiness(self._nerves[unit])
        return Threat(turns, *(stays * damage(self._nerve, volley) for volley in volleys.values()))

    def _look(self, posts: Sequence[Post]) -> None:
        """Finds the lines from every new spot at once, nearest first."""
        spots = {post.at: post.man.radius for post in posts if post.at not in self._lines}
        self._lines |= {at: [] for at in spots}
        ranges = (
            (max(1, math.ceil((math.dist(at, foe.at) - radius - foe.man.radius) / INCH)), number, at)
            for at, radius in spots.items()
            for number, foe in enumerate(self._foes)
        )
        if pairs := sorted(pair for pair in ranges if pair[0] <= REACH):
            ends = [at for _, _, at in pairs], [self._foes[foe].at for _, foe, _ in pairs]
            for (inches, foe, at), used in zip(
                pairs, self._state.table.map.depths(*ends, GROWTH).tolist(), strict=True
            ):
                if used * (1 - STRIDE / inches) <= 1:
                    self._lines[at].append(Line(inches, foe, used <= 1))


def _typical(lines: list[Line]) -> tuple[Line | None, float]:
    """One of the nearer, since a volley is shared out; and how many there are like it."""
    like = [line for line in lines if line.in_sight] or lines
    return like[len(like) // 4] if like else None, len(like)


def _likeliest(hopes: list[Hope]) -> Hope | None:
    return max((hope for hope in hopes if hope.odds.hit), key=lambda hope: hope.odds.hit, default=None)
