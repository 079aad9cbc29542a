"""What each side is after: its goal in a line, the signs on the table, and its score at the end."""

from collections import defaultdict
from collections.abc import Iterator

from game.presentation.sheets import Sign
from game.rulesets.camisards.rules import clause_kinds
from game.rulesets.camisards.rules.escorting import convoy_edges
from game.rulesets.camisards.rules.rescue import is_held
from game.rulesets.camisards.rules.set_up import scenery
from game.rulesets.camisards.rules.set_up.deployment import Deploying
from game.rulesets.camisards.rules.state import FOOT, PACE, Camisards, Man
from game.rulesets.camisards.rules.terrain import guards, houses, on_edge, opposite, the_house
from game.rulesets.camisards.rules.victory import LAST_TURN, is_scored, last_turn, scores, vp
from game.table.geometry import Disc, centre_of
from game.words import capital, counted, either

GUARDED, EXPOSED = "guarded", "exposed"
DEEDS: dict[type[clause_kinds.Clause], str] = {
    clause_kinds.Kills: "kill",
    clause_kinds.Demoralised: "demoralise",
    clause_kinds.ConvoyLeaves: "get the convoy off",
    clause_kinds.Evacuation: "lead civilians off",
    clause_kinds.Arson: "burn houses",
    clause_kinds.Rout: "rout the enemy",
}
COUNTED: dict[type[clause_kinds.Clause], tuple[str, str]] = {
    clause_kinds.Kills: ("kill", "kills"),
    clause_kinds.Demoralised: ("enemy demoralised", "enemies demoralised"),
    clause_kinds.ConvoyLeaves: ("convoy", "convoys"),
    clause_kinds.Evacuation: ("civilian", "civilians"),
    clause_kinds.Arson: ("house", "houses"),
    clause_kinds.Rout: ("rout", "routs"),
}


def status(state: Camisards, side: str | None) -> str:
    """A side's goal in a line. An onlooker is told that of a side which has a goal of its own."""
    if side:
        return _goal(state, side)
    sided = [clause.side for clause in state.terms.clauses if isinstance(clause, clause_kinds.Sided)]
    return f"{state.side(sided[-1]).short_name}: {_goal(state, sided[-1])}" if sided else _goal(state, "")


def _goal(state: Camisards, side: str) -> str:
    rescue, last = state.terms.find(clause_kinds.Rescue), last_turn(state)
    is_quiet = state.alarm is None and state.terms.find(clause_kinds.Sentinels)
    quiet = " No alarm yet: only sentinels move." if is_quiet else ""
    if rescue and state.entered is None:
        if side == rescue.side:
            return f"To win, first reach {ward_of(state, side)} in the house by round {last}.{quiet}"
        return f"To win, keep the enemy out of the house until round {last} is over, or rout them.{quiet}"
    if is_scored(state):
        wins = _wins(state, side, last)
        return _scoring(state, side, last) + (f" Or {either(wins)}." if wins else "") + quiet
    dead = (ward_of(state, each.id) for each in state.sides if _has_lost_its_ward(state, each.id))
    lost = (f"{capital(ward)} is dead. " for ward in dead)
    goal = f"{''.join(lost)}To win, {', or '.join(_wins(state, side, last)) or 'rout the enemy'}."
    if not state.terms.find(clause_kinds.HoldOut) and (last or state.round > LAST_TURN - 3):
        goal += f" After round {last or LAST_TURN}, the smaller loss wins."
    elif not quiet and not last:
        goal += " A side tests for rout once it has lost a third."
    return goal + quiet


def _wins(state: Camisards, side: str, last: int | None) -> list[str]:
    """The ways to win outright."""
    find, found = state.terms.find, []
    if find(clause_kinds.Escape, side) and not _has_lost_its_ward(state, side):
        found.append(f"get {ward_of(state, side)} off any edge" + f" by round {last}" * bool(last))
    if find(clause_kinds.Murder, side):
        hurry = " before he gets away" if find(clause_kinds.Escape, state.other(side)) else ""
        found.append(f"kill {ward_of(state, state.other(side))}{hurry}")
    if find(clause_kinds.HoldOut, side):
        enemy = state.other(side)
        may_escape = find(clause_kinds.Escape, enemy) and not _has_lost_its_ward(state, enemy)
        stop = f"keep {ward_of(state, enemy)} on the table" if may_escape else "hold out"
        found.append(f"{stop} until round {last} is over")
    return found + ["rout the enemy"] * bool((rout := find(clause_kinds.Rout)) and rout.vp is None)


def _has_lost_its_ward(state: Camisards, side: str) -> bool:
    return (ward := state.ward(side)) is not None and ward.status == "down"


def ward_of(state: Camisards, side: str) -> str:
    ward = state.terms.find(clause_kinds.Ward, side)
    return ward.name.replace("The ", "the ", 1) if ward else "the ward"


def _scoring(state: Camisards, side: str, last: int | None) -> str:
    own, theirs = defaultdict[int, list[str]](list), list[str]()
    for clause in state.terms.clauses:
        if worth := getattr(clause, "vp", None):
            mine = getattr(clause, "side", side) == side
            (own[worth] if mine else theirs).append(DEEDS[type(clause)])
    when = f"Most VP after round {last} wins." if last else "A rout ends the game, and most VP wins."
    ways = (
        f"{capital(', '.join(deeds))}: {worth} VP{' each' * (len(deeds) > 1)}."
        for worth, deeds in own.items()
    )
    return " ".join((when, *ways, *([f"Don't let them {either(theirs)}."] if theirs else [])))


def signs(state: Camisards) -> tuple[Sign, ...]:
    return () if state.outcome else (*_places(state), *_prizes(state), *_exits(state))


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


def _prizes(state: Camisards) -> Iterator[Sign]:
    find = state.terms.find
    if arson := find(clause_kinds.Arson):
        for index, house in houses(state.table.layout).items():
            if index not in state.table.burning:
                yield Sign(Disc(centre_of(house.outline), PACE), f"{arson.vp} VP if burnt")
    civilian = next((each for each in state.civilians if not each.evacuated), None)
    if civilian and (evacuation := find(clause_kinds.Evacuation)):
        yield Sign(civilian.base, f"Civilians: {evacuation.vp} VP if led off")
    for side in state.sides:
        if (ward := state.ward(side.id)) and ward.status == "standing":
            yield Sign(ward.base, f"{ward.name}: {safety(state, ward)}" if state.round else ward.name)


def _exits(state: Camisards) -> Iterator[Sign]:
    layout, convoy, ways = state.table.layout, state.convoy, {}
    for group in state.groups:
        leaving = state.terms.find(clause_kinds.Leaving, group.side)
        if leaving and leaving.edges == "far" and group.edge:
            ways[opposite(group.edge)] = f"{state.side(group.side).name} may leave here"
    if convoy and not convoy.through:
        ways |= dict.fromkeys(convoy_edges(state, convoy), "The convoy leaves here")
    for edge, words in ways.items():
        yield Sign(Disc(on_edge(layout, (layout.width / 2, layout.depth / 2), edge, FOOT), FOOT), words)


def score_text(state: Camisards, side: str) -> str:
    deeds = [counted(count, *COUNTED[type(clause)]) for clause, count in scores(state, side) if count]
    score = f"{vp(state, side)} VP: {', '.join(deeds)}." if deeds else f"{vp(state, side)} VP."
    trapped = sum(man.trapped for man in state.figures if man.side == side)
    fire = f" {counted(trapped, 'man was', 'men were')} trapped by fire." if trapped else ""
    return score + fire if is_scored(state) else fire
