"""Finds what is wrong with the band's sentries and events."""

from collections.abc import Iterator

from game.errors import Refusal, unknown
from game.rules.values.fields import KeyPath, Problem, in_brackets
from game.rules.values.spelling import spelt
from game.rulesets.gold.scenario import sections
from game.table.geometry import Disc, Point
from game.table.layout import Table
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker


def gate_named(table: Table, name: str) -> int | None:
    gates = {gate.name.removeprefix("the "): index for index, gate in table.layout.gates.items()}
    return gates.get(spelt(name.removeprefix("the "), gates))


def problems(band: sections.Band, table: Table, walking: Gait) -> Iterator[Problem]:
    yield from _in_the_posts(band, table, walking)
    for index, event in enumerate(band.events):
        where = "band", "events", index
        if (event.round is None) == (event.after_alarm is None):
            yield where, "give this event either a 'round' or 'after_alarm'"
        for key in ("after_alarm", "alarm"):
            if getattr(event, key) and not band.sentries:
                yield (*where, key), "there is no alarm, as the band has no 'sentries'"
        if event.zone and not (event.footmen or event.riders):
            yield (*where, "zone"), "nobody comes on here; give this event 'footmen' or 'riders'"
        if event.opens and gate_named(table, event.opens) is None:
            gates = [gate.name.removeprefix("the ") for gate in table.layout.gates.values()]
            yield (*where, "opens"), unknown("gate", event.opens, gates) if gates else "the table has no gate"


def warnings(band: sections.Band, last_round: int) -> Iterator[Problem]:
    for index, event in enumerate(band.events):
        if (event.round or (event.after_alarm or 0) + 1) > last_round:
            yield ("band", "events", index), f"this never happens, as round {last_round} is the last"


def _in_the_posts(band: sections.Band, table: Table, walking: Gait) -> Iterator[Problem]:
    posts: list[tuple[KeyPath, Point]] = [(("sentries", n), each.at) for n, each in enumerate(band.sentries)]
    if band.jefe_at and band.jefe == "late":
        yield ("band", "jefe_at"), "El Jefe cannot both start here and come late; remove one of the two"
    elif band.jefe_at:
        posts.append((("jefe_at",), band.jefe_at))
    taken: tuple[Disc, ...] = ()
    for where, at in posts:
        try:
            Walker(table, walking, others=taken).check_room(at)
        except Refusal as refusal:
            yield ("band", *where), f"move him from {in_brackets(at)}. {refusal.reason}"
        taken += (Disc(at, walking.radius),)
