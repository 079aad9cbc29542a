"""Choosing whom to attack."""

from collections.abc import Iterator, Sequence

from game.bots.gold.posts import nearest
from game.rules.core.engine import Command
from game.rules.gold import attacks
from game.rules.gold.attacks import Attack
from game.rules.gold.band import half_are_down
from game.rules.gold.shooting import Unjam, working_guns
from game.rules.gold.state import Gold, Man

CONSIDERED = 8
"""How many of the nearest enemies a man thinks about."""


def priority(state: Gold, target: Man) -> float:
    """El Jefe's fall ends the siege once half are down, and is wasted before. A last wound is worth more."""
    if target.role == "jefe":
        return 4.0 if half_are_down(state) else 0.5
    return 1.2 if target.lives == 1 else 1.0


def best_attack(state: Gold, man: Man, enemies: Sequence[Man]) -> Attack | None:
    ways = attacks.ways_to_fire(state, man)
    leaders = [enemy for enemy in enemies if enemy.role == "jefe"]
    return attacks.best(
        Attack(attack.worth * priority(state, target), attack.command)
        for target in nearest(enemies, man.at, CONSIDERED) + leaders
        for attack in (
            *attacks.brawls(state, man, target),
            *(attacks.shots(state, man, target, ways) if ways else ()),
        )
    )


def clear_jams(man: Man, *, only_if_unarmed: bool) -> Iterator[Command]:
    if not (only_if_unarmed and working_guns(man)):
        yield from (Unjam(man.id, gun) for gun in man.jammed)
