"""Aims the tactician's volley where it will do most to break the enemy: at leaders, and at every unit."""

from collections import Counter
from contextlib import suppress

from game.errors import Refusal
from game.rules.engine import able
from game.rulesets.jungle.bots.active_unit import ActiveUnit
from game.rulesets.jungle.bots.tactics.load_value import importance
from game.rulesets.jungle.bots.tactics.volley_value import loss
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.fire_table import Chances, chances
from game.rulesets.jungle.rules.morale import morale_test
from game.rulesets.jungle.rules.shooting import Fire, check_can_fire, take_aim
from game.rulesets.jungle.rules.state import Jungle, Man
from game.table.sight import seen_through

REACH = 24 * INCH
CHOICES = 4
"""A man weighs so many of the nearest enemies in each unit, and its leaders."""
LEAST = 0.1
"""The harm, in men, below which a man keeps his load."""
WOUND = 0.4
"""What a wound is worth beside a death."""
LASTING = 1.5
"""How many times the loss of its leaders counts against a unit, which must test again and again."""
FLEEING = 0.5
EMPTY = 0.7
"""What harm to a unit is worth if it flees, and if it has fired."""


class _Target:
    """An enemy unit, and what the shots that are aimed at it so far should do."""

    def __init__(self, state: Jungle, unit: int):
        self._morale, men = morale_test(state, unit), state.men_of(unit)
        self._leaders = {man.id for man in men if man.leader}
        self._alive, self._killed, self._untouched = dict.fromkeys((man.id for man in men), 1.0), 0.0, 1.0
        loaded = sum(man.loaded for man in men) / len(men)
        self._weight = FLEEING if state.units[unit].morale == "flee" else EMPTY + (1 - EMPTY) * loaded
        self._weight *= importance(state, unit)
        self._slopes = self._worths()

    def gain(self, foe: Man, odds: Chances) -> float:
        """What one more shot at a man of the unit is worth."""
        test, death, leaders = self._slopes
        if foe.leader:
            death += leaders / len(self._leaders)
        harm = odds.hit if foe.wounded else odds.kill + WOUND * odds.wound
        return self._weight * (self._untouched * odds.hit * test + self._alive[foe.id] * harm * death)

    def add(self, foe: Man, odds: Chances) -> None:
        dies = self._alive[foe.id] * (odds.hit if foe.wounded else odds.kill + odds.wound / 3)
        self._alive[foe.id] -= dies
        self._killed += dies
        self._untouched *= 1 - odds.hit
        self._slopes = self._worths()

    def _worths(self) -> tuple[float, float, float]:
        """The worth of making the unit test, of one more death, and of leaving it leaderless."""
        morale, dead = self._morale, min(round(self._killed), self._morale.figures - 1)
        leaderless = loss(morale._replace(no_leader=True), dead + 1) - loss(morale, dead + 1)
        return loss(morale, 0), loss(morale, dead + 1) - loss(morale, dead), LASTING * leaderless


def fire(unit: ActiveUnit) -> Fire:
    """The volley of those men whose shot is worth the loading. Raises a Refusal if there are none."""
    shots = _shots(unit)
    targets = {each: _Target(unit.state, each) for each in {foe.unit for _, his in shots for foe, _ in his}}
    volley = []
    for man, his in sorted(shots, key=lambda each: len(each[1])):
        foe, odds = max(his, key=lambda shot: targets[shot[0].unit].gain(*shot))
        if targets[foe.unit].gain(foe, odds) >= LEAST:
            targets[foe.unit].add(foe, odds)
            volley.append((man.id, foe.id))
    if not volley:
        raise Refusal("Nobody has a shot.")
    return Fire(tuple(sorted(volley)))


def _shots(unit: ActiveUnit) -> list[tuple[Man, list[tuple[Man, Chances]]]]:
    """Each man who can fire, with the shots that he should choose among."""
    state, found = unit.state, []
    men, places = able(state, unit.men, check_can_fire), [foe.at for foe in unit.foes]
    seen = seen_through(state.table.layout, [man.at for man in men], places, state.numbers.foliage, REACH)
    for man, glimpsed in zip(men, seen, strict=True):
        shots, counts = [], Counter[int]()
        for foe in (unit.foes[index] for index in glimpsed):
            if foe.leader or counts[foe.unit] < CHOICES:
                counts[foe.unit] += 1
                with suppress(Refusal):
                    shots.append((foe, chances(take_aim(state, man, foe.id))))
        if shots := [shot for shot in shots if shot[1].hit]:
            found.append((man, shots))
    return found
