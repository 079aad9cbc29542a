"""Makes the figures of the teams and the band, and sets the band out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from game.rules.deploying import put_down
from game.rulesets.gold.rules.band import SET_UP, ride_in, stand_up
from game.rulesets.gold.rules.charts import GoldRulebook
from game.rulesets.gold.rules.state import BAND, JEFE, PEASANT, GoldPlay, Man, Post, TimedEvent
from game.rulesets.gold.scenario import sections
from game.rulesets.gold.scenario.band_checks import gate_named
from game.table.geometry import Disc, snap, step
from game.table.layout import Table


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
        yield replace(man, dynamite=arms.dynamite, wounds=member.wounds if place <= last else 0)


def band(
    rulebook: GoldRulebook, written: sections.Band, level: sections.Difficulty, size: int, first_id: int
) -> list[Man]:
    """The band: El Jefe, the peasants, the sentries, `size` bandoleros, and then those of each event.

    A third of the `size` ride, unless they are asleep.
    """
    riders, footmen = cycle(level.riders or written.riders), cycle(level.footmen or written.footmen)
    men = list[Man]()

    def add(name: str, rank: str, mounted: bool, weapons: tuple[str, ...], **more: Any) -> None:
        men.append(replace(enlist(rulebook, first_id + len(men), BAND, name, rank, mounted, weapons), **more))

    if written.jefe != "none":
        add("El Jefe", JEFE, not written.jefe_at, ("revolver", "sword"))
    for number in range(1, written.peasants + 1):
        add(f"Peasant {number}", PEASANT, False, ("shovel",))
    for number, sentry in enumerate(written.sentries, 1):
        post = Post(45 * sections.COMPASS.index(sentry.facing), sentry.sees)
        add(f"Sentry {number}", "bandolero", False, sentry.weapons, at=sentry.at, post=post)
    ride = [n < size // 3 and not written.sentries for n in range(size)]
    ride += (n < event.riders for event in written.events for n in range(event.riders + event.footmen))
    for number, rides in enumerate(ride, 1):
        add(f"Bandolero {number}", "bandolero", rides, next(riders if rides else footmen))
    return men


def timed_events(written: sections.Band, table: Table, figures: int) -> Iterator[TimedEvent]:
    """The band's events, whose men are the last of so many figures."""
    first = figures - sum(event.riders + event.footmen for event in written.events)
    for event in written.events:
        men = tuple(range(first, first + event.riders + event.footmen))
        first += len(men)
        zone = event.zone.outline if event.zone else None
        gate = gate_named(table, event.opens) if event.opens else None
        when = event.round or event.after_alarm or 0
        yield TimedEvent(when, bool(event.after_alarm), event.text, men, zone, gate, event.alarm)


def set_out(play: GoldPlay, written: sections.Band, work: Disc | None) -> None:
    """Places the band. The peasants stand round their `work`, and men with no post share the approaches."""
    state = play.state
    approaches = cycle(state.terms.approaches)
    later = {man for event in state.terms.events for man in event.men}
    # Those with a place of their own go first, so that nobody takes it.
    for man in sorted(state.band, key=lambda man: not man.post):
        if man.post:
            put_down(play, man.id, man.at, man.post.facing)
        elif man.rank == JEFE and written.jefe_at:
            stand_up(play, man, written.jefe_at)
        elif man.rank == PEASANT and work:
            degrees = play.dice.roll(360, SET_UP)
            apart = max(work.radius, state.numbers.hauling.radius) + man.radius + 0.1
            stand_up(play, man, snap(step(work.at, degrees, apart)))
        elif not (man.id in later or (man.rank == JEFE and written.jefe == "late")):
            ride_in(play, man, next(approaches))
