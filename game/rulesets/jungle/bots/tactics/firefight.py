"""Estimates the exchange of fire that would follow, if the drawn unit's men stood at some posts."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.tactics.load_value import importance
from game.rulesets.jungle.bots.tactics.shot_odds import (
    Post,
    ShotTarget,
    as_firer,
    as_target,
    later_odds,
    odds,
)
from game.rulesets.jungle.bots.tactics.volley_value import (
    ExpectedShots,
    damage,
    draws_first,
    steadiness,
    strength,
)
from game.rulesets.jungle.bots.tactics.weights import WEIGHTS
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.fire_table import FIRER
from game.rulesets.jungle.rules.morale import morale_test
from game.rulesets.jungle.rules.state import STAND, Man
from game.table.geometry import Point

REACH = 24
"""The inches beyond which a shot is not worth counting."""
STRIDE = 5
"""The inches that a man can count on walking, to get sight of a target."""
FEW = 8


class FireLine(NamedTuple):
    """A line of fire to a man who is in sight, or would be after a stride."""

    inches: int
    target: int
    in_sight: bool


class Threat(NamedTuple):
    """An enemy unit's volley: before our next card, and after one on which we move or stand."""

    turns: int
    """The turns that the enemy unit needs in order to fire."""
    soon: float
    moving: float
    still: float


def sample(men: Sequence[Man]) -> Sequence[Man]:
    """A few men to stand for a large unit: every second or third."""
    return men[:: math.ceil(len(men) / FEW)]


class Firefight:
    """The drawn unit and the enemy units near it, between which volleys are weighed."""

    def __init__(self, unit: ActiveUnit):
        self._state = state = unit.state
        self._weights = WEIGHTS[unit.card.seat]
        self._own, self._morale = unit.record.id, morale_test(state, unit.record.id)
        near = sorted(unit.foes, key=lambda foe: math.dist(foe.at, unit.centre))
        near = [foe for foe in near if math.dist(foe.at, unit.centre) < 1.5 * REACH * INCH]
        self._morales = {each: morale_test(state, each) for each in sorted({foe.unit for foe in near})}
        self._importance = {each: importance(state, each) for each in self._morales}
        self._foes: list[Post] = []
        self._stands_for: dict[int, float] = {}
        for each in self._morales:
            men = [foe for foe in near if foe.unit == each]
            self._foes += (Post(foe, foe.at, foe.pace) for foe in sample(men))
            self._stands_for[each] = len(men) / len(sample(men))
        self._firers = [as_firer(state, foe) for foe in self._foes]
        self._targets = [as_target(state, foe) for foe in self._foes]
        self._lines: dict[Point, list[FireLine]] = {}

    def weigh(self, posts: Sequence[Post]) -> float:
        """Weighs the unit's volley now and its next against the enemy's, with and without firing now."""
        self._look(posts)
        now, later = self._shots(posts)
        targets = [as_target(self._state, post) for post in posts]
        threats = {unit: self._threat(unit, posts, targets) for unit in self._morales}
        found = []
        for volley in ({}, now) if now else ({},):
            keeping = (post for post in posts if post.man.id not in volley)
            loaded = {post.man.id for post in keeping if post.man.loaded or post.pace == STAND}
            ready = [shot for man, shot in later.items() if man in loaded]
            # Whoever is empty will have to stand to load, and the rest can keep moving.
            share = len(loaded) / len(posts)
            duels = []
            for unit, (turns, soon, moving, still) in threats.items():
                late = share * moving + (1 - share) * still
                duels.append(self._duel(unit, (volley.values(), ready, later.values()), turns, soon, late))
            shots_kept = sum(1 + post.man.first_shot for post in posts if post.man.id in loaded)
            powder = self._weights.powder * self._morale.figures / len(posts) * shots_kept
            found.append(powder + sum(duels))
        return max(found)

    def harm(self, posts: Sequence[Post]) -> float:
        """What a volley from some posts would cost the enemy, as a share of the unit's own strength."""
        self._look(posts)
        shots = self._shots(posts)[0].values()
        done = (damage(test, [s for s in shots if s.unit == unit]) for unit, test in self._morales.items())
        return sum(done) / strength(self._morale)

    def _duel(
        self, unit: int, volleys: Iterable[Iterable[ExpectedShots]], turns: int, soon: float, late: float
    ) -> float:
        """The worth of an exchange with one enemy unit. Each of our volleys lessens those that come back.

        `volleys` are our shots now, those of the men who stay loaded, and everyone's on a later card.
        """
        morale = self._morales[unit]
        done, then, in_all = (damage(morale, [s for s in shots if s.unit == unit]) for shots in volleys)
        first, second = (draws_first(self._state, self._own, needs, unit, turns) for needs in (1, 2))
        later, outdrawn = self._weights.later, self._weights.outdrawn
        in_time = [outdrawn + (1 - outdrawn) * chance for chance in (first, second)]
        ours = then * in_time[0] + later * (in_all - then) * in_time[1]
        theirs = (1 - first) * soon + first * later * late * (1 - then / strength(morale))
        left = 1 - done / strength(morale)
        return self._importance[unit] * (done + left * later * ours) - left * self._weights.dread * theirs

    def _shots(self, posts: Sequence[Post]) -> tuple[dict[int, ExpectedShots], dict[int, ExpectedShots]]:
        """Each man's best shot on this card, and on his next."""
        now, later, count = {}, {}, self._morale.figures / len(posts)
        for post in posts:
            firer, shots, next_shots = as_firer(self._state, post), [], []
            for unit, stands_for in self._stands_for.items():
                lines = [line for line in self._lines[post.at] if self._foes[line.target].man.unit == unit]
                line, choice = _typical(lines)
                if line and not self._state.table.first_high(post.at, self._foes[line.target].at):
                    target, choice = self._targets[line.target], choice * stands_for
                    next_shots.append(
                        ExpectedShots(
                            later_odds(firer, target, line.inches, line.in_sight), unit, count, choice
                        )
                    )
                    if line.in_sight and post.man.loaded and post.pace in FIRER and not post.man.busy:
                        chances = odds(firer, post.pace, target, line.inches)
                        shots.append(ExpectedShots(chances, unit, count, choice))
            if (shot := _likeliest(shots)) and shot.odds.hit >= self._weights.worth_a_shot:
                now[post.man.id] = shot
            if shot := _likeliest(next_shots):
                later[post.man.id] = shot
        return now, later

    def _threat(self, unit: int, posts: Sequence[Post], targets: list[ShotTarget]) -> Threat:
        seen: dict[int, list[FireLine]] = {n: [] for n, foe in enumerate(self._foes) if foe.man.unit == unit}
        for number, post in enumerate(posts):
            for inches, foe, in_sight in self._lines[post.at]:
                if foe in seen:
                    seen[foe].append(FireLine(inches, number, in_sight))
        turns = 1 if 3 * sum(self._foes[foe].man.loaded for foe in seen) >= len(seen) else 2
        volleys: dict[str | None, list[ExpectedShots]] = {None: [], "fast": [], STAND: []}
        count, size = self._stands_for[unit], self._morale.figures / len(posts)
        for foe, lines in seen.items():
            firer, enemy, aims = self._firers[foe], self._foes[foe], []
            # Men who stand are easier targets than men who move, so each kind is weighed apart.
            for still in (True, False):
                line, choice = _typical(
                    sorted(n for n in lines if (targets[n.target].pace == STAND) == still)
                )
                if line and not self._state.table.first_high(enemy.at, posts[line.target].at):
                    aims.append((line.inches, line.in_sight, targets[line.target], choice * size))
            for pace, volley in volleys.items():
                shots = []
                for inches, in_sight, target, choice in aims:
                    then = target._replace(pace=pace) if pace else target
                    chances = later_odds(firer, then, inches, in_sight)
                    shots.append(ExpectedShots(chances, self._own, count, choice))
                if (shot := _likeliest(shots)) and (pace or turns > 1 or enemy.man.loaded):
                    volley.append(shot)
        stays = 1.0 if self._state.units[unit].morale == "pass" else steadiness(self._morales[unit])
        return Threat(turns, *(stays * damage(self._morale, volley) for volley in volleys.values()))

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
            growth = tuple((kind, 1 / reach) for kind, reach in self._state.numbers.foliage.depth)
            depths = self._state.table.map.depths(*ends, growth).tolist()
            for (inches, foe, at), used in zip(pairs, depths, strict=True):
                if used * (1 - STRIDE / inches) <= 1:
                    self._lines[at].append(FireLine(inches, foe, used <= 1))


def _typical(lines: list[FireLine]) -> tuple[FireLine | None, float]:
    """One of the nearer lines, since a volley is shared out, and how many lines are like it."""
    like = [line for line in lines if line.in_sight] or lines
    return like[len(like) // 4] if like else None, len(like)


def _likeliest(shots: list[ExpectedShots]) -> ExpectedShots | None:
    return max((shot for shot in shots if shot.odds.hit), key=lambda shot: shot.odds.hit, default=None)
