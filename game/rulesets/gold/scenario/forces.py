"""Makes the figures of the teams and the band, and sets the band out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from game.rulesets.gold.rules.band import SET_UP, ride_in, stand_up
from game.rulesets.gold.rules.state import BAND, CART, FOOT, HORSE, GoldPlay, Man
from game.rulesets.gold.scenario import sections
from game.table.geometry import snap, step


def teams(playing: Sequence[sections.Team], size: int, kit: Sequence[sections.KitSpec]) -> list[Man]:
    """The figures of the teams. A kit replaces the weapons of as many men as it lists."""
    men: list[Man] = []
    for team in playing:
        for place, member in enumerate(team.figures[:size]):
            arms = kit[place] if place < len(kit) else member
            base = HORSE if member.mounted else FOOT
            man = Man(len(men), team.id, member.name, base, role=member.rank)
            men.append(replace(man, weapons=arms.weapons, dynamite=arms.dynamite))
    return men


def band(written: sections.Band, level: sections.Difficulty, size: int, first_id: int) -> list[Man]:
    """The figures of the band: El Jefe, the peasants, and `size` bandoleros, of whom a third ride."""
    riders, footmen = cycle(level.riders or written.riders), cycle(level.footmen or written.footmen)
    roster: list[tuple[str, float, str, tuple[str, ...]]] = []
    if written.jefe != "none":
        roster.append(("El Jefe", HORSE, "jefe", ("revolver", "sword")))
    roster += [(f"Peasant {n + 1}", FOOT, "peasant", ("shovel",)) for n in range(written.peasants)]
    for n in range(size):
        base, weapons = (HORSE, next(riders)) if n < size // 3 else (FOOT, next(footmen))
        roster.append((f"Bandolero {n + 1}", base, "bandolero", weapons))
    return [
        Man(first_id + index, BAND, name, base, role=role, weapons=weapons)
        for index, (name, base, role, weapons) in enumerate(roster)
    ]


def set_out(play: GoldPlay, late_jefe: bool) -> None:
    """Places the band. The peasants stand round the dig or the cart; the rest share the approaches."""
    state = play.state
    work = state.terms.dig or next(iter(state.carts), None)
    approaches = cycle(state.terms.approaches)
    for man in state.band:
        if man.role == "peasant" and work:
            degrees = play.dice.roll(360, SET_UP)
            stand_up(play, man, snap(step(work.at, degrees, max(work.radius, CART) + FOOT + 0.1)))
        elif not (man.role == "jefe" and late_jefe):
            ride_in(play, man, next(approaches))
