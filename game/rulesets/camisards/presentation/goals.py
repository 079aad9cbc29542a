"""What each side is after: its goal in a line, the signs on the table, and its score at the end."""

from collections import defaultdict
from collections.abc import Iterator

from game.presentation.objective_marks import objective_signs
from game.presentation.objective_text import GoalWords, goal_lines, goal_words, score_line, score_so_far
from game.presentation.sheets import Sign
from game.rules.goal import Objective
from game.rules.objectives.arson import houses
from game.rules.objectives.kinds import (
    Arson,
    ConvoyLeaves,
    Demoralised,
    Escape,
    Evacuation,
    HoldOut,
    Kills,
    Murder,
    Rout,
)
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.charts import PACE
from game.rulesets.camisards.rules.escorting import convoy_edges
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.set_up import scenery
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.state import IN_PACES, Camisards, Man
from game.rulesets.camisards.rules.terrain import guards, opponents, the_house
from game.rulesets.camisards.rules.victory import last_turn
from game.table.edges import on_edge, opposite
from game.table.geometry import Disc, centre_of
from game.words import capital, counted, either

GUARDED, EXPOSED = "guarded by friends", "exposed"
DEEDS: dict[type[Objective], str] = {
    Kills: "kill",
    Demoralised: "demoralise",
    ConvoyLeaves: "get the convoy off",
    Evacuation: "lead civilians off",
    Arson: "burn houses",
    Rout: "rout the enemy",
}
"""The shortest words for what scores in the source's scenarios."""


@goal_words.register
def _words(state: Camisards) -> GoalWords:
    return GoalWords(IN_PACES)


def _is_like_the_source(objective: Objective) -> bool:
    """Whether an objective is of a sort that the source's scenarios have, whose goals fit in a sentence."""
    if isinstance(objective, Escape | Murder | HoldOut):
        return objective.is_decisive and not objective.points and not getattr(objective, "figure", None)
    return type(objective) in DEEDS and (isinstance(objective, Rout) or not objective.is_decisive)


def status(state: Camisards, side: str | None) -> str:
    """A side's goal in a line. An onlooker is told that of a side which has a goal of its own."""
    if not all(map(_is_like_the_source, state.goal.objectives)):
        return goal_lines(state, side)
    if side:
        return _goal(state, side, is_own=True)
    sided = [
        side
        for clause in (*state.terms.clauses, *state.goal.objectives)
        if (side := getattr(clause, "side", ""))
    ]
    return f"{state.side(sided[-1]).short_name}: {_goal(state, sided[-1])}" if sided else _goal(state, "")


def _goal(state: Camisards, side: str, *, is_own: bool = False) -> str:
    """A side's goal. With `is_own`, the reader plays that side, and is told how its score stands."""
    rescue, last = state.terms.find(clause_kinds.Rescue), last_turn(state)
    is_quiet = state.alarm is None and state.terms.find(clause_kinds.Sentinels)
    quiet = " No alarm yet: only sentinels move." if is_quiet else ""
    if rescue and state.entered is None:
        if side == rescue.side:
            return f"To win, first reach {ward_name(state, side)} in the house by round {last}.{quiet}"
        return f"To win, keep the enemy out of the house until round {last} is over, or rout them.{quiet}"
    if state.goal.is_scored:
        wins = _wins(state, side, last)
        return _scoring(state, side, last, is_own=is_own) + (f" Or {either(wins)}." if wins else "") + quiet
    dead = (ward_name(state, each.id) for each in state.sides if _has_lost_its_ward(state, each.id))
    lost = (f"{capital(ward)} is dead. " for ward in dead)
    goal = f"{''.join(lost)}To win, {', or '.join(_wins(state, side, last)) or 'rout the enemy'}."
    if not state.goal.find(HoldOut) and (last or state.round > state.numbers.last_round - 3):
        goal += f" After round {last or state.numbers.last_round}, the smaller loss wins."
    elif not quiet and not last:
        goal += f" A side tests for rout once it has lost {rout_share(state)}."
    return goal + quiet


def _wins(state: Camisards, side: str, last: int | None) -> list[str]:
    """The ways to win outright."""
    find, found = state.goal.find, []
    if find(Escape, side) and not _has_lost_its_ward(state, side):
        found.append(f"get {ward_name(state, side)} off any edge" + f" by round {last}" * bool(last))
    if find(Murder, side):
        hurry = " before he gets away" if find(Escape, state.other(side)) else ""
        found.append(f"kill {ward_name(state, state.other(side))}{hurry}")
    if find(HoldOut, side):
        enemy = state.other(side)
        may_escape = find(Escape, enemy) and not _has_lost_its_ward(state, enemy)
        stop = f"keep {ward_name(state, enemy)} on the table" if may_escape else "hold out"
        found.append(f"{stop} until round {last} is over")
    return found + ["rout the enemy"] * bool((rout := find(Rout)) and rout.is_decisive)


def _has_lost_its_ward(state: Camisards, side: str) -> bool:
    return (ward := state.ward(side)) is not None and ward.status == "down"


def ward_name(state: Camisards, side: str) -> str:
    ward = state.terms.find(clause_kinds.Ward, side)
    return ward.name.replace("The ", "the ", 1) if ward else "the ward"


def _scoring(state: Camisards, side: str, last: int | None, *, is_own: bool) -> str:
    own, theirs = defaultdict[int, list[str]](list), list[str]()
    for objective in (each for each in state.goal.objectives if each.points):
        (own[objective.points] if objective.is_for(state, side) else theirs).append(DEEDS[type(objective)])
    when = f"Most VP after round {last} wins" if last else "A rout ends the game, and most VP wins"
    when += f": {score_so_far(state, side)}." if is_own and state.round else "."
    ways = (
        f"{capital(', '.join(deeds))}: {worth} VP{' each' * (len(deeds) > 1)}."
        for worth, deeds in own.items()
    )
    return " ".join((when, *ways, *([f"Don't let them {either(theirs)}."] if theirs else [])))


def signs(state: Camisards) -> tuple[Sign, ...]:
    return (
        ()
        if state.outcome
        else (*_places(state), *objective_signs(state, but=(ConvoyLeaves,)), *_wards(state), *_exits(state))
    )


def _places(state: Camisards) -> Iterator[Sign]:
    """Signs where the set-up wants something, if the lit ground is small or under a roof."""
    now, layout, house = state.decision, state.table.layout, the_house(state.table.layout)
    if isinstance(now, scenery.Laying):
        for first in (now.allowances[index] for index in scenery.owed(state)[:1]):
            if reach := first.zone.near_centre:
                yield Sign(Disc((layout.width / 2, layout.depth / 2), reach), "The centre")
    elif isinstance(now, Deploying) and now.zone.indoors and not now.placed and house is not None:
        yield Sign(Disc(centre_of(houses(layout)[house].outline), PACE), "The central house")


def safety(state: Camisards, ward: Man) -> str:
    if is_held(state, ward):
        return "held here"
    if guards(state, ward.base, ward.side):
        return GUARDED
    indoors = state.table.map.house_at(ward.at) is not None
    return "open to a charge" if indoors or guards(state, ward.base, ward.side, unengaged=False) else EXPOSED


def _wards(state: Camisards) -> Iterator[Sign]:
    for side in state.sides:
        if (ward := state.ward(side.id)) and ward.status == "standing":
            is_fighting = opponents(state, ward) and not is_held(state, ward)
            plight = "in melee" if is_fighting else safety(state, ward)
            yield Sign(ward.base, f"{ward.name}: {plight}" if state.round else ward.name)


def _exits(state: Camisards) -> Iterator[Sign]:
    layout, convoy, ways = state.table.layout, state.convoy, {}
    for group in state.groups:
        leaving = state.terms.find(clause_kinds.Leaving, group.side)
        if leaving and leaving.edges == "far" and group.edge:
            ways[opposite(group.edge)] = f"{state.side(group.side).name} may leave here"
    if convoy and not convoy.through:
        ways |= dict.fromkeys(convoy_edges(state, convoy), "The convoy leaves here")
    for edge, words in ways.items():
        yield Sign(
            Disc(
                on_edge(layout, (layout.width / 2, layout.depth / 2), edge, state.numbers.radius()),
                state.numbers.radius(),
            ),
            words,
        )


def score_text(state: Camisards, side: str) -> str:
    trapped = sum(man.trapped for man in state.figures if man.side == side)
    fire = f" {counted(trapped, 'man was', 'men were')} trapped by fire." if trapped else ""
    return score_line(state, side) + fire if state.goal.is_scored else fire


def rout_share(state: Camisards) -> str:
    """The share of its men that a side loses before it tests for rout."""
    one_in = state.numbers.rout_one_in
    return {1: "all", 2: "half", 3: "a third", 4: "a quarter"}.get(one_in, f"one man in {one_in}")
