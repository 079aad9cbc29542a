"""What is kept of a finished game: a few counts, read off its events and states."""

from collections import Counter
from typing import Any, NamedTuple

from game.playtest.course import Course, Route, course_of, routes_of
from game.presentation.log import reason_of
from game.rules.events import Attacked, Exploded, Moved, Wounded, ungrouped
from game.rules.match import Match
from game.rules.objectives.scoring import kinds_achieved
from game.rules.state import Outcome, State
from game.rulesets import rule_set
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Point

SQUARE = 2.0
"""The side of a heat map's square, in cm."""
Square = tuple[int, int]
GAMES_WITH_ROUTES = 20
"""How many of a batch's games keep their routes. More would only blot the map."""


class WeaponUse(NamedTuple):
    """A weapon as a playtest counts it: its shots apart from its blows."""

    name: str
    ranged: bool


class GameResult(NamedTuple):
    """The counts of one finished game."""

    number: int
    """The game's number in its batch, from 1."""
    outcome: Outcome
    reason: str
    """Why the game ended, in words."""
    rounds: int
    first: str | None
    """The side that had the first turn, where sides take turns."""
    moves: int
    tallies: Counter[str]
    fates: Counter[tuple[str, str]]
    """The number of figures at the end, by side and status."""
    weapons: Counter[tuple[WeaponUse, str]]
    """Each weapon's `attacks`, `hits`, `expected` hits in thousandths, and men `downed`."""
    falls: Counter[Square]
    fire: Counter[Square]
    stuck: Counter[tuple[str, Square]]
    """Where each side's men stood when a limit stopped the game."""
    achieved: set[str]
    """The kinds of objective that some side achieved."""
    first_attack: str | None
    """The side whose man made the game's first attack."""
    downed_by: Counter[tuple[str, str]]
    """The number of men who were put down, by their own side and their attacker's."""
    shots_at: Counter[tuple[str, str]]
    """The `attacks` at range on each side's men, and their `expected` hits in thousandths."""
    course: Course
    routes: tuple[Route, ...]


def square_of(at: Point) -> Square:
    return int(at[0] // SQUARE), int(at[1] // SQUARE)


def result_of(number: int, match: Match) -> GameResult:
    end = match.state
    assert end.outcome
    events = [event for entry in match.entries for event in entry.events]
    opening = next((entry.state for entry in match.entries if entry.state.round), end)
    attackers = (end.figures[event.figure].side for event in ungrouped(events) if isinstance(event, Attacked))
    result = GameResult(
        number,
        end.outcome,
        reason_of(end),
        end.round,
        first=next(iter(rule_set(match.scenario.rules).turn_order(opening)), None),
        moves=sum(isinstance(event, Moved) for event in ungrouped(events)),
        tallies=Counter(tally for event in events for tally in event.tallies()),
        fates=Counter((figure.side, figure.status) for figure in end.figures),
        weapons=Counter(),
        falls=Counter(),
        fire=Counter(),
        stuck=Counter((man.side, square_of(man.at)) for man in end.standing if end.outcome.hit_limit),
        achieved=kinds_achieved([entry.state for entry in match.entries]),
        first_attack=next(attackers, None),
        downed_by=Counter(),
        shots_at=Counter(),
        course=course_of(match.entries),
        routes=routes_of(match.entries) if number <= GAMES_WITH_ROUTES else (),
    )
    _count_the_fighting(match, result)
    return result


def _count_the_fighting(match: Match, result: GameResult) -> None:
    for entry in match.entries:
        aimed_at: dict[int, tuple[WeaponUse, str]] = {}
        for event in ungrouped(entry.events):
            if isinstance(event, Attacked):
                weapon = _weapon(rule_set(match.scenario.rules), entry.state, event)
                aimed_at |= dict.fromkeys(event.targets, (weapon, entry.state.figures[event.figure].side))
                result.weapons[weapon, "attacks"] += 1
                result.weapons[weapon, "hits"] += event.hits
                result.weapons[weapon, "expected"] += round(1000 * event.expected)
                if event.ranged:
                    result.fire[square_of(entry.state.figures[event.figure].at)] += 1
                    for side in {entry.state.figures[target].side for target in event.targets}:
                        result.shots_at[side, "attacks"] += 1
                        result.shots_at[side, "expected"] += round(1000 * event.expected)
            elif isinstance(event, Wounded) and event.down:
                result.falls[square_of(entry.state.figures[event.figure].at)] += 1
                if event.figure in aimed_at:
                    weapon, attacker = aimed_at[event.figure]
                    result.weapons[weapon, "downed"] += 1
                    result.downed_by[entry.state.figures[event.figure].side, attacker] += 1


def _weapon(rules: RuleSet, state: State[Any], attack: Attacked) -> WeaponUse:
    if name := getattr(attack, "weapon", None):
        return WeaponUse(name, attack.ranged)
    if isinstance(attack, Exploded):
        # What the figure threw is no longer on his sheet.
        return WeaponUse(next(iter(attack.tallies()), "blast"), attack.ranged)
    items = rules.sheet(state, attack.figure).items
    ids = {weapon.title: weapon.id for weapon in state.rulebook.weapons}
    fitting = (ids.get(item.name, item.icon) for item in items if bool(item.ranges) == attack.ranged)
    return WeaponUse(next(fitting, "no weapon"), attack.ranged)
