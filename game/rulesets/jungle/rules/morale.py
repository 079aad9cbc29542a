"""Morale: the test, and what a unit does when it fails."""

import math
from functools import cache
from typing import NamedTuple

from game.records import added, record
from game.rules.dice import Purpose
from game.rules.events import Announced, Die, Together
from game.rules.rolls import Faces, Roll, signed
from game.rulesets.jungle.rules.charts import INCH, JungleNumbers, JungleRulebook
from game.rulesets.jungle.rules.forced_moves import away_from, run_away, threat_to
from game.rulesets.jungle.rules.hiding import reveal_on_contact
from game.rulesets.jungle.rules.state import IN_INCHES, Card, Jungle, JunglePlay, Man, change_unit
from game.rulesets.jungle.rules.terrain import in_jungle, most, opponents
from game.table.geometry import step

RESULTS = ("pass", "halt", "retire", "flee")
REASONS = {
    "no_leader": "No leader near",
    "killed": "{} killed",
    "defending": "Defending a wall",
    "in_jungle": "In jungle",
    "charging": "Charging",
}
FORCED_PACES = {"retire": "fast", "flee": "run"}


class MoraleTest(NamedTuple):
    """All that decides a unit's morale test."""

    rulebook: JungleRulebook
    troop: str
    figures: int
    killed: int = 0
    no_leader: bool = False
    in_jungle: bool = False
    defending: bool = False
    charging: bool = False

    def modifiers(self) -> tuple[tuple[str, int], ...]:
        """What is added to the dice, each under the name of the field that causes it."""
        troop = self.rulebook.rank[self.troop]
        rows = (
            ("no_leader", self.rulebook.numbers.no_leader * self.no_leader),
            ("killed", self.killed),
            ("defending", troop.defending * self.defending),
            ("in_jungle", troop.in_jungle * self.in_jungle),
            ("charging", troop.charging * self.charging),
        )
        return tuple(row for row in rows if row[1])

    def terms(self) -> list[tuple[str, int]]:
        return [(REASONS[cause].format(number), number) for cause, number in self.modifiers()]

    @property
    def needs(self) -> int:
        """The most that the dice may show."""
        return self.figures - sum(number for _, number in self.modifiers())


def results(numbers: JungleNumbers) -> tuple[str, ...]:
    """The result of a test, indexed by how much it is failed. The last holds for any more."""
    failures = range(1, numbers.flees_by)
    return "pass", *("halt" if by < numbers.retires_by else "retire" for by in failures), "flee"


@cache
def morale_roll(test: MoraleTest) -> Roll[str]:
    needs, by_failure, troop = test.needs, results(test.rulebook.numbers), test.rulebook.rank[test.troop]

    def read(faces: Faces) -> str:
        return by_failure[min(len(by_failure) - 1, max(0, sum(faces) - needs))]

    keys = ["morale_die", "retires_by", "flees_by", *dict(test.modifiers())]
    return Roll((troop.morale_die,) * 2, read, (*signed(test.terms()), *test.rulebook.notes(keys, troop)))


def morale_test(state: Jungle, unit: int, charging: bool = False) -> MoraleTest:
    men, tested, layout = state.men_of(unit), state.units[unit], state.table.layout
    # A captain leads any unit of his side; another leader, only his own.
    captains = (man for man in state.standing if man.side == tested.side and man.mounted and not man.hidden)
    leaders = [*(man for man in men if man.leader), *captains]

    def defends(man: Man) -> bool:
        return layout.map.room_at(man.at) is not None or layout.map.is_by_a_wall(man.at, man.radius + INCH)

    def is_leaderless(man: Man) -> bool:
        reach = state.numbers.leader_range_in_jungle if in_jungle(state, man) else state.numbers.leader_range
        return not IN_INCHES.within(man.base, leaders, reach)

    return MoraleTest(
        state.rulebook,
        tested.troop,
        len(men),
        tested.killed,
        most(men, is_leaderless),
        most(men, lambda man: in_jungle(state, man)),
        bool(state.troop_of(unit).defending) and most(men, defends),
        charging,
    )


@record("jungle.tested")
class Tested(Announced):
    """A unit has tested its morale."""

    unit: int = added(0)
    morale: str = added("")
    """One of `RESULTS`, or `surrender`."""
    figures: int = added(0)
    modifiers: tuple[tuple[str, int], ...] = added(())
    was: str = added("")
    """The unit's morale before the test."""

    def tallies(self) -> tuple[str, ...]:
        return ("morale_tests",) + ("morale_failures",) * (self.morale != "pass")


@record("jungle.charge-failed")
class ChargeFailed(Announced):
    """A unit has failed the morale test for a charge."""

    unit: int


@record("jungle.fell-back")
class FellBack(Together):
    """A unit has retired or fled."""

    unit: int
    fleeing: bool


def try_morale(play: JunglePlay, unit: int, *, charging: bool = False) -> bool:
    """Tests a unit's morale, and returns whether it passes. A failure takes effect at once."""
    state, men = play.state, play.state.men_of(unit)
    test = morale_test(state, unit, charging)
    roll = morale_roll(test)
    purpose = Purpose("morale", state.units[unit].side, (), (test.needs,), state.units[unit].name)
    faces, result = roll.throw(play.dice, purpose)
    if result != "pass" and most(men, lambda man: opponents(state, man)):
        result = "surrender" if result == "flee" else "flee"
    dice = tuple(Die(roll.dice[0], face, "good" if result == "pass" else "bad") for face in faces)
    side, was = state.units[unit].side, state.units[unit].morale
    play.tell(Tested(side, unit, result, test.figures, test.modifiers(), was, dice=dice))
    if charging and result != "pass":
        play.tell(ChargeFailed(side, unit))
    change_unit(play, unit, morale=result)
    if result == "surrender":
        play.change_each((man.id for man in men), status="gone")
    elif result in FORCED_PACES:
        _fall_back(play, unit, result)
    return result == "pass"


def _fall_back(play: JunglePlay, unit: int, result: str) -> None:
    men, pace = play.state.men_of(unit), FORCED_PACES[result]
    heading = away_from(threat_to(play.state, men), men)
    ahead = step(men[0].at, heading, 1000)
    with play.gathering() as events:
        for man in sorted(men, key=lambda man: math.dist(man.at, ahead)):
            run_away(play, man, heading, pace, leaves=result == "flee")
    play.tell(FellBack(men[0].side, tuple(events), unit, fleeing=result == "flee"))
    reveal_on_contact(play)
    if isinstance(card := play.state.decision, Card) and card.unit == unit:
        # On the unit's own card, falling back is its move.
        play.revise(pace=pace)
        play.change_each((man.id for man in men), target=None)
