"""A scenario's set-up steps, special rules and objectives, in words."""

from collections.abc import Iterator

from game.presentation.objective_text import objective_rule
from game.presentation.print_content import passing_faces
from game.rules.goal import Clause, Objective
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
from game.rules.rolls import at_least
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.set_up import step_kinds
from game.rulesets.camisards.rules.set_up.scenery import Allowance
from game.rulesets.camisards.rules.set_up.scenery_pieces import PASSAGE
from game.rulesets.camisards.rules.set_up.zones import in_words
from game.rulesets.camisards.rules.state import Camisards

ROLES = {
    "winner": "The roll-off's winners",
    "loser": "The roll-off's losers",
    "first": "Those named first",
    "second": "Those named second",
}


def _who(state: Camisards, word: str) -> str:
    return next((side.name for side in state.sides if side.id == word), ROLES.get(word, word))


def where(zone: clause_kinds.Zone, slack: int = 0) -> str:
    return in_words(zone, slack).replace("your", "their").replace("the lit zone", "the zone on the plan")


def set_up(state: Camisards) -> Iterator[str]:
    """Each step of the set-up in words, for a game that has not begun."""
    own = (
        f" {side.name} have {state.points_for(side.id)}."
        for side in state.sides
        if state.group(side.id).handicap
    )
    yield f"Each side musters {state.terms.points} points ([house] from our army lists).{''.join(own)}"
    if state.table.layout.pieces:
        yield "Lay the terrain out from the plan."
    if edges := [f"{_who(state, g.side)} have the {g.edge} edge." for g in state.groups if g.edge]:
        yield " ".join(edges)
    yield from (_step(state, step) for step in state.steps if isinstance(step, step_kinds.SetUpStep))


def _step(state: Camisards, step: step_kinds.SetUpStep) -> str:
    who = _who(state, getattr(step, "side", ""))
    match step:
        case step_kinds.PlaceScenery():
            how = "begin, and the players take turns to place" if step.in_turn else "place"
            return (
                f"{who} {how} the scenery. [house] Use {'; '.join(map(_allowance, step.allow))}; keep "
                f"houses and walls {PASSAGE:g} cm from each other and the edges."
            )
        case step_kinds.PickEdge():
            return f"{who} pick an edge{', and the enemy have the opposite one' * step.opposite}."
        case step_kinds.PickOrder():
            return f"{who} name one side as first, and the other as second."
        case step_kinds.DeployMen():
            role = {"sentinel": " as sentinels", "ward": " as their ward"}.get(step.role or "", "")
            return f"{who} deploy {_men(step)}{role}, {where(step.zone)}."
        case step_kinds.DeployConvoy():
            return f"{who} place their convoy {where(step.zone)}."
        case step_kinds.DeployCivilians():
            free = (
                step.free
                and f" The enemy get as many men free ([house] {state.rulebook.rank[step.free].title}s)."
            )
            return f"{who} place D3+3 civilians {where(step.zone)}.{free or ''}"
        case step_kinds.FirstGo():
            return f"{who} have the first go of every round."
    return "Roll off with a D6 each ([house] again if tied)."


def _allowance(allowed: Allowance) -> str:
    least, most = allowed.least, allowed.most
    number = str(most) if least == most else f"{least} to {most}" if least else f"up to {most}"
    place = f" {where(allowed.zone)}" * (allowed.zone != clause_kinds.ANYWHERE)
    return f"{' or '.join(allowed.pieces)} ({number}){place}"


def _men(step: step_kinds.DeployMen) -> str:
    if step.only == "ward":
        return "their ward"
    kind, number = "henchmen" if step.only == "henchmen" else "men", step.exactly or step.at_most
    if not number:
        return f"all their remaining {kind}"
    if number not in step_kinds.SHARES:
        return f"{'up to ' * (not step.exactly)}{number} of their {kind}"
    share = f"{'up to ' * (not step.exactly)}{'a ' * (number == 'quarter')}{number}"
    only = ", all henchmen" * (kind == "henchmen" and step.share_of == "group")
    return f"{share} of their {step.share_of} (rounded down{only})"


def special(state: Camisards) -> Iterator[str]:
    zones = (getattr(each, "zone", clause_kinds.ANYWHERE) for each in (*state.steps, *state.terms.clauses))
    if any(zone.is_by_house for zone in zones):
        yield "[house] The house is the one nearest the table's centre."
    for clause in (*state.terms.clauses, *state.goal.objectives):
        if isinstance(clause, clause_kinds.Sided | Objective) and (rule := _special(state, clause)):
            yield f"{_who(state, clause.side)}: {rule}"


def _special(state: Camisards, clause: Clause) -> str:
    near = f"{state.numbers.guard_range} ps"
    match clause:
        case clause_kinds.Sentinels():
            seen = "an enemy with no cover" if state.terms.alarm_if_exposed else "more than half of the enemy"
            return (
                "only their sentinels move until the alarm. Any shot raises it, and so does one of them "
                f"who lives through a close combat, or who ([reading] alone) sees {seen} as their go ends."
            )
        case clause_kinds.Reserves(rolls=rolls):
            needs = ", ".join(f"{roll}+ in round {turn}" for turn, roll in enumerate(rolls, 2))
            when = f"on a D6 of {needs} ([reading] and later; one roll for all)"
            when = when if rolls else "in the round after the alarm or a rescuer's entry"
            return f"men not deployed come on {when}, {where(clause.zone)}. [house] They may act at once."
        case clause_kinds.Leaving():
            edge = "any edge" if clause.edges == "any" else "the far edge"
            return f"[house] their men may leave by {edge} from round {clause.from_turn}, and count as gone."
        case clause_kinds.Refuge():
            return "their demoralised men run to the house, which is the one nearest the centre."
        case clause_kinds.Ward():
            return (
                f"{clause.name} is their ward. [house] He has {clause.lives} lives, no arms and Fight 0, "
                "only walks, and takes no part in Nerve or rout tests; he cannot be shot indoors or within "
                f"{near} of a steady friend, nor charged while such a friend is unengaged."
            )
        case clause_kinds.Rescue():
            return (
                "[house] their ward can neither act nor be attacked until a friend enters the house, and "
                f"they lose if none has by the end of round {clause.by_turn}; rounds count from the entry or "
                "the enemy's arrival, if later."
            )
        case ConvoyLeaves():
            return (
                f"[house] their convoy cannot be harmed, and moves {state.numbers.slow_move} "
                "ps if a steady, unengaged "
                f"friend is within {near} and no such enemy is; it pays for slow "
                "ground, crosses no wall, and "
                "gives cover like one."
            )
        case Evacuation():
            return (
                "[house] a steady, unengaged man who touches a civilian may spend his go leading him, "
                f"unless a steady enemy is within {near}; on a D6 of "
                f"{passing_faces(at_least(state.numbers.lead_on))} both go "
                f"{state.numbers.slow_move} "
                "ps; each civilian is tried once in a go, and cannot be attacked."
            )
        case Arson():
            return (
                "a man who touches a house ([reading] from outside) may try to burn it in place of a shot. "
                f"On a D6 of {passing_faces(at_least(state.numbers.burn_on))} it burns, "
                "and nobody goes in or out. "
                f"[house] A wooden one needs {state.numbers.burn_wood_on}. Men "
                "inside are lost, but worth no VP."
            )
    return ""


def objectives(state: Camisards) -> Iterator[str]:
    find = state.goal.find
    yield from (_objective(state, objective) for objective in state.goal.objectives)
    losses = "the side that has lost the smaller share of its points wins"
    scores = "the higher score wins ([house] a tie is a draw)"
    if turns := state.goal.turns:
        result = scores if state.goal.is_scored else f"[house] {losses}"
        ending = "" if find(HoldOut) else f", and then {result}"
        yield f"The game lasts {turns} rounds{ending}."
    else:
        yield f"[house] The game stops after round {state.numbers.last_round}, and {losses}."
    if not ((rout := find(Rout)) and rout.is_decisive):
        yield f"A failed rout test ends the game, and {scores if state.goal.is_scored else 'loses it'}."


def _objective(state: Camisards, objective: Objective) -> str:
    who, points = _who(state, objective.side), objective.points
    match objective:
        case Rout(is_decisive=True, side=""):
            return "Whoever fails a rout test loses."
        case Rout(side=""):
            return f"Routing the enemy scores {points} VP."
        case Kills(is_decisive=False, side=""):
            return f"Each enemy killed scores {points} VP."
        case Demoralised(is_decisive=False, side=""):
            return f"Each enemy who is demoralised and still on the table scores {points} VP."
        case ConvoyLeaves(is_decisive=False, edge=None):
            edge = "the far edge (any, if they have no edge of their own)"
            return f"{who} score {points} VP for getting their convoy off {edge}."
        case Escape(is_decisive=True, figure=None):
            return f"{who} win if their ward gets off any edge."
        case Murder(is_decisive=True):
            return f"{who} win if the enemy's ward dies."
    return objective_rule(state, objective)
