"""Weighs the attacks open to a man, for the screen's first suggestion and for the bots."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.caching import cache_last_call
from game.errors import Refusal
from game.rules.engine import Command
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.dynamite import Throw, caught
from game.rulesets.gold.rules.fire_table import Mode, ShotTarget, jams, shooting_roll, wounds
from game.rulesets.gold.rules.shooting import Shoot, guns_for, shot_target
from game.rulesets.gold.rules.state import IN_CM, Gold, Man

JAM_COST = 0.2
"""What a jam is reckoned to lose, in wounds."""


class Attack(NamedTuple):
    """An attack that a man could make, and what it is worth."""

    worth: float
    """The wounds to expect, less the risk of a jam."""
    command: Command


@lru_cache(maxsize=65536)
def shot_worth(
    rulebook: GoldRulebook, weapon: str, rank: str, mode: Mode, target: ShotTarget, lives: int
) -> float | None:
    """The wounds to expect from a shot, less the risk of a jam; None if the rules forbid it."""
    try:
        roll = shooting_roll(rulebook, weapon, rank, mode, (target,) * mode.shots)
    except Refusal:
        return None
    hurt = float(roll.mean(lambda volley: min(lives, wounds(volley))))
    return hurt * (1 - JAM_COST * float(roll.mean(jams)) / max(hurt, 2 * JAM_COST))


@cache_last_call
def ways_to_fire(state: Gold, man: Man) -> list[tuple[Mode, int]]:
    """Each mode and gun that a man could use now."""
    found = []
    for mode in Mode:
        with suppress(Refusal):
            found += [(mode, gun) for gun in guns_for(state, man.id, mode)]
    return found


def shots(state: Gold, man: Man, target: Man, ways: list[tuple[Mode, int]]) -> Iterator[Attack]:
    try:
        seen = shot_target(state, man, target)
    except Refusal:
        return
    for mode, gun in ways:
        if (
            worth := shot_worth(state.rulebook, man.weapons[gun], man.rank, mode, seen, target.lives)
        ) is not None:
            yield Attack(worth, Shoot(man.id, gun, mode, (target.id,) * mode.shots))


def brawls(state: Gold, man: Man, target: Man) -> Iterator[Attack]:
    if IN_CM.between(man.base, target.base) <= state.numbers.brawl_range:
        with suppress(Refusal):
            brawl = Brawl(man.id, target.id)
            yield Attack(float(brawl.roll(state).mean(int)), brawl)


def best(attacks: Iterable[Attack]) -> Attack | None:
    return max(attacks, key=lambda attack: attack.worth, default=None)


def at_stake(state: Gold, command: Command) -> Counter[int]:
    """The most wounds that a legal order could give each man whom it is aimed at."""
    wounds = Counter[int]()
    match command:
        case Shoot():
            for target, shot in zip(command.targets, command.roll(state).shots, strict=False):
                wounds[target] += shot.number
        case Brawl():
            wounds[command.target] = 1
        case Throw():
            wounds.update(man.id for man in caught(state, command.spot)[1])
    return wounds
