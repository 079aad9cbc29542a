"""Makes the figures of the teams and the band, and sets the band out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from game.rulesets.gold.rules.band import SET_UP, ride_in, stand_up
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.state import BAND, JEFE, PEASANT, GoldPlay, Man
from game.rulesets.gold.scenario import sections
from game.table.geometry import snap, step


def enlist(
    rulebook: GoldRulebook,
    number: int,
    side: str,
    name: str,
    rank: str,
    mounted: bool,
    weapons: tuple[str, ...],
) -> Man:
    """A figure with the base and the wounds that the rulebook gives him."""
    radius, out_at = rulebook.numbers.radius(mounted), rulebook.rank[rank].wounds
    return Man(number, side, name, radius, mounted=mounted, rank=rank, out_at=out_at, weapons=weapons)


def team(
    rulebook: GoldRulebook, written: sections.Team, size: int, kit: Sequence[sections.KitSpec], first_id: int
) -> Iterator[Man]:
    """So many figures of a team, with its last man repeated if need be. A kit arms as many as it lists."""
    last = len(written.figures) - 1
    for place in range(size):
        member = written.figures[min(place, last)]
        arms = kit[min(place, last)] if min(place, last) < len(kit) else member
        name = member.name if place <= last else f"{member.name} ({place - last + 1})"
        man = enlist(rulebook, first_id + place, written.id, name, member.rank, member.mounted, arms.weapons)
        yield replace(man, dynamite=arms.dynamite)


def band(
    rulebook: GoldRulebook, written: sections.Band, level: sections.Difficulty, size: int, first_id: int
) -> list[Man]:
    """The figures of the band: El Jefe, the peasants, and `size` bandoleros, of whom a third ride."""
    riders, footmen = cycle(level.riders or written.riders), cycle(level.footmen or written.footmen)
    roster: list[tuple[str, str, bool, tuple[str, ...]]] = []
    if written.jefe != "none":
        roster.append(("El Jefe", JEFE, True, ("revolver", "sword")))
    roster += [(f"Peasant {n + 1}", PEASANT, False, ("shovel",)) for n in range(written.peasants)]
    for n in range(size):
        rides = n < size // 3
        roster.append((f"Bandolero {n + 1}", "bandolero", rides, next(riders if rides else footmen)))
    return [enlist(rulebook, first_id + index, BAND, *man) for index, man in enumerate(roster)]


def set_out(play: GoldPlay, late_jefe: bool) -> None:
    """Places the band. The peasants stand round the dig or the cart; the rest share the approaches."""
    state = play.state
    work = state.terms.dig or next(iter(state.carts), None)
    approaches = cycle(state.terms.approaches)
    for man in state.band:
        if man.rank == PEASANT and work:
            degrees = play.dice.roll(360, SET_UP)
            apart = max(work.radius, state.numbers.hauling.radius) + man.radius + 0.1
            stand_up(play, man, snap(step(work.at, degrees, apart)))
        elif not (man.rank == JEFE and late_jefe):
            ride_in(play, man, next(approaches))
