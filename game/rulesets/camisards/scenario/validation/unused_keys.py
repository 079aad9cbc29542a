"""Warnings of keys, steps and variants that a scenario gives, and that its game would ignore."""

from collections.abc import Collection, Iterator, Sequence

from game.rules.goal import Clause
from game.rules.values.fields import KeyPath, Problem
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.set_up import step_kinds


def unused(
    clauses: Sequence[tuple[KeyPath, Clause]], variants: Collection[str], last: int, has_terrain: bool
) -> Iterator[Problem]:
    every = [clause for _, clause in clauses]
    for name in variants:
        if not any(name in (clause.when, clause.unless) for clause in every):
            yield ("variants", name), f"this variant has no effect; give a step or rule 'when: {name}'"
    for where, clause in clauses:
        for keys, why in (*_in_the_set_up(clause, every, has_terrain), *_too_late(clause, every, last)):
            yield (*where, *keys), f"this has no effect, as {why}"


def _in_the_set_up(clause: Clause, every: list[Clause], has_terrain: bool) -> Iterator[Problem]:
    if clause.when and clause.when == clause.unless:
        yield (), "'when' and 'unless' name the same variant; remove one"
    zone = getattr(clause, "zone", None)
    if isinstance(zone, clause_kinds.Zone) and zone.indoors and zone.near_house is not None:
        yield ("zone", "near_house"), "'indoors: true' keeps them in the house; remove one of the two"
    match clause:
        case step_kinds.PlaceScenery() if has_terrain:
            yield (), "the file has its own terrain; remove this step, or the terrain"
        case step_kinds.PlaceScenery():
            for index, allowance in enumerate(clause.allow):
                if allowance.zone.from_enemies is not None:
                    yield ("allow", index, "zone", "from_enemies"), "nobody is deployed yet; remove it"
        case step_kinds.DeployMen():
            if clause.share_of != "group" and (clause.exactly or clause.at_most) not in step_kinds.SHARES:
                yield ("share_of",), "neither 'exactly' nor 'at_most' is half or quarter; remove it"
            has_sentinels = any(isinstance(each, clause_kinds.Sentinels) for each in every)
            if clause.role == "sentinel" and not has_sentinels:
                yield ("role",), "there is no special rule of kind sentinels; add one"


def _too_late(clause: Clause, every: list[Clause], last: int) -> Iterator[Problem]:
    # After a rescue the turns are counted from the entry, so the last is not known.
    if any(isinstance(each, clause_kinds.Rescue) for each in every):
        return
    if isinstance(clause, clause_kinds.Leaving) and clause.from_turn > last:
        yield (), f"the game ends after turn {last}; lower 'from_turn'"
    rolls = clause.rolls if isinstance(clause, clause_kinds.Reserves) else ()
    if rolls and min(rolls[: last - 1], default=7) > 6:
        hint = "lower 'rolls', or allow more turns"
        yield (), f"no D6 can bring the reserves on by turn {last}, the last; {hint}"
