"""Puts objectives into words: what each asks, how it stands, and how it has scored."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from typing import Any, NamedTuple

from game.presentation.log import reason_of
from game.rules.distance import LengthUnit
from game.rules.goal import Objective
from game.rules.objectives.kinds import (
    Arson,
    ConvoyLeaves,
    Counted,
    Demoralised,
    Escape,
    Evacuation,
    GetAway,
    HoldOut,
    HoldZone,
    Kill,
    Kills,
    Murder,
    Rout,
    Seize,
    ward_of,
)
from game.rules.objectives.scoring import vp
from game.rules.state import State
from game.table.edges import EDGES
from game.table.geometry import centre_of
from game.table.layout import Layout
from game.table.outline import Outline as Ground
from game.table.pieces import Building
from game.words import capital, counted, either, in_a_sentence

COUNTED: dict[type[Objective], tuple[str, str]] = {
    Kills: ("kill", "kills"),
    Demoralised: ("enemy demoralised", "enemies demoralised"),
    Evacuation: ("civilian", "civilians"),
    Arson: ("house", "houses"),
    Rout: ("rout", "routs"),
}


class GoalWords(NamedTuple):
    """A rule set's own words and unit for objectives."""

    unit: LengthUnit
    convoy: str = "the convoy"
    demoralise: str = "demoralise"


@singledispatch
def goal_words(state: State[Any]) -> GoalWords:
    """The words of a state's rule set. Each rule set registers its own."""
    raise NotImplementedError


def edges_named(edges: Sequence[str]) -> str:
    return "any edge" if len(edges) == len(EDGES) else f"the {either(edges)} edge"


def zone_name(layout: Layout, hold: HoldZone) -> str:
    """A zone's own name, or that of the building in which it lies."""
    if hold.name:
        return in_a_sentence(hold.name)
    middle, buildings = centre_of(hold.zone.outline), (p for p in layout.pieces if isinstance(p, Building))
    return next((each.name for each in buildings if middle in Ground(each.outline)), "the marked zone")


def _ward_name(state: State[Any], sides: Iterable[str]) -> str:
    return next((in_a_sentence(ward.name) for side in sides if (ward := ward_of(state, side))), "the ward")


def deed(state: State[Any], objective: Objective) -> str:
    """What an objective asks of a side, such as "hold the Saloon"."""
    match objective:
        case HoldZone():
            return f"hold {zone_name(state.table.layout, objective)}"
        case Kill():
            return f"kill {in_a_sentence(objective.figure)}"
        case Murder():
            return f"kill {_ward_name(state, state.rivals(objective.side))}"
        case Escape():
            return f"get {_ward_name(state, [objective.side])} off any edge"
        case GetAway():
            return f"get {counted(objective.men, 'man', 'men')} off {edges_named(objective.edges)}"
        case ConvoyLeaves():
            return f"get {goal_words(state).convoy} off {edges_named(state.convoy_of(objective.side).edges)}"
        case Seize():
            return "seize the gold"
        case HoldOut():
            return "hold out to the end"
        case Evacuation(name=str(name)) if len(state.civilians) == 1:
            return f"lead {in_a_sentence(name)} off the table"
        case Counted():
            verb, one, many = {
                Kills: ("kill", "enemy", "enemies"),
                Demoralised: (goal_words(state).demoralise, "enemy", "enemies"),
                Evacuation: ("lead off", "civilian", "civilians"),
                Arson: ("burn", "house", "houses"),
            }[type(objective)]
            return f"{verb} {counted(objective.at_least, one, many) if objective.is_decisive else many}"
    return "rout the enemy"


def reward(objective: Objective) -> str:
    """What an objective gives, such as "2 VP" or "wins"."""
    each = " each" * isinstance(objective, Counted)
    return "wins" if objective.is_decisive else f"{objective.points} VP{each}"


def standing(state: State[Any], objective: Objective, side: str) -> str:
    """How near a side is to an objective, in a few words. It is empty where there is nothing to say."""
    (done, needed, is_lost), to_go = objective.progress(state, side), objective.to_go(state, side)
    unit = goal_words(state).unit
    far = f"{math.ceil(to_go / unit.centimetres)} {unit.name} to go" if to_go else ""
    if isinstance(objective, HoldZone):
        return f"{counted(done, 'man', 'men')} to {needed - 1}" if done or needed > 1 else far
    if is_lost:
        return "too late"
    if isinstance(objective, Counted):
        return f"{done} so far" if done else far * (len(state.civilians) == 1)
    if done >= needed and not objective.is_judged_last:
        return "done"
    return ", ".join(filter(None, (f"{done} of {needed}" * (needed > 1 and done > 0), far)))


def goal_lines(state: State[Any], side: str | None) -> str:
    """Each objective on a line of its own, with how it stands: a side's own first, and then its enemies'."""
    if state.outcome:
        return reason_of(state)
    lines = [" ".join(filter(None, (f"Round {state.last_round} is the last.", _score_line(state, side))))]
    for objective in sorted(state.goal.objectives, key=lambda each: not each.is_for(state, side or "")):
        is_own = side is not None and objective.is_for(state, side)
        whose = side if is_own else objective.side
        who = "" if is_own or not objective.side else f"{state.side(objective.side).short_name}: "
        how = standing(state, objective, whose) if whose and state.round else ""
        line = f"{who}{deed(state, objective)} ({reward(objective)}){f': {how}' * bool(how)}."
        lines.append(capital(line))
    return "\n".join(lines)


def _score_line(state: State[Any], side: str | None) -> str:
    if not state.goal.is_scored:
        return ""
    return f"Most VP wins: {score_so_far(state, side)}." if side else "Most VP wins."


def score_so_far(state: State[Any], side: str) -> str:
    """A side's VP against its best rival's, such as "you lead, with 3 to 1"."""
    own, best = announced_vp(state, side), max(announced_vp(state, rival) for rival in state.rivals(side))
    if own == best:
        return f"you are level at {own}"
    return f"you {'lead' if own > best else 'trail'}, with {own} to {best}"


def announced_vp(state: State[Any], side: str) -> int:
    return dict(zip((each.id for each in state.sides), state.vp, strict=False)).get(side, 0)


def vp_status(state: State[Any], side: str) -> tuple[str, ...]:
    """A side's VP, as a line for the roster."""
    return (f"{announced_vp(state, side)} VP",) if state.goal.is_scored and state.round else ()


def score_line(state: State[Any], side: str) -> str:
    """What a side has achieved, and its VP if the game is scored. It is empty if there is neither."""
    deeds, wins = [], []
    for objective in state.goal.objectives:
        if not (count := objective.times_done(state, side)):
            continue
        if type(objective) in COUNTED and objective.points:
            deeds.append(counted(count, *COUNTED[type(objective)]))
        elif objective.points:
            deeds.append(f"{achieved(state, objective)} ({objective.points * count})")
        elif objective.is_met(state, side) and not isinstance(objective, Rout):
            wins.append(achieved(state, objective))
    won = f"{capital(', '.join(wins))}." * bool(wins)
    points = f"{vp(state, side)} VP{': ' * bool(deeds)}{', '.join(deeds)}." * state.goal.is_scored
    return f"{won} {points}".strip()


def achieved(state: State[Any], objective: Objective) -> str:
    """An objective's `deed` in the past tense."""
    verb, _, rest = deed(state, objective).partition(" ")
    past = {"hold": "held", "get": "got", "lead": "led"}.get(verb, verb.removesuffix("e") + "ed")
    return f"{past} {rest}"


def objective_rule(state: State[Any], objective: Objective) -> str:
    """An objective as a sentence of the rules sheet."""
    who = state.side(objective.side).name if objective.side else "Any side"
    prize = "win" if objective.is_decisive else f"score {reward(objective)}"
    how = ", with most men in it as the game ends" * isinstance(objective, HoldZone)
    return f"{who} may {deed(state, objective)}{how}, and so {prize}."


def goal_rules(state: State[Any], escort: str, walk: str, tie_break: str) -> Iterator[str]:
    """A goal's rules for the rules sheet, given how civilians are escorted and what decides at the last."""
    goal, numbers = state.goal, state.rulebook.numbers
    yield from (objective_rule(state, objective) for objective in goal.objectives)
    if goal.find(GetAway) or goal.find(Escape):
        yield "[house] A man who is to get away leaves the table by ending a move at his edge."
    if goal.find(Arson):
        yield (
            "[house] As a round ends, each house that a man of theirs touches from outside burns on a D6 of "
            f"{numbers.burn_on} or more, or {numbers.burn_wood_on} if it is wooden, "
            "unless they have men in it. "
            "Whoever is inside is lost, and nobody may enter."
        )
    if goal.find(Evacuation):
        yield (
            f"[house] As a round ends, a civilian with an escort within {escort}, and no enemy as near, goes "
            f"{walk} towards the nearest edge. He takes no room, and cannot be attacked."
        )
    if goal.is_scored:
        yield f"After round {state.last_round}, the side with the most VP wins, and a tie is a draw."
        yield "[house] A side that is left alone wins if it could still win at once; otherwise VP decide."
    else:
        yield (
            f"[house] A side that is left alone wins. After round {state.last_round}, so does the only side "
            f"that has failed at no objective of its own, or else the side with {tie_break}."
        )
