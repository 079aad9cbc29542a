"""The game master's corrections, by which a game is kept true to a real table. All are house rules."""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal, NamedTuple

from game.errors import Refusal
from game.records import changed, record
from game.rules.engine import Command, Play
from game.rules.events import Event
from game.rules.state import Figure, Ruling, State
from game.table.geometry import Disc, Point, snap
from game.table.map.clearance import Gait
from game.table.paths.walking import Walker

REFEREE = "the referee"
"""The game master's seat. No side's id has a space."""
MOST_FIGURES, LONGEST_RANGE = 1000, 1000.0


class Condition(NamedTuple):
    """Something about a man that the game master can set, such as his wounds."""

    key: str
    label: str
    values: tuple[str, ...]
    now: int
    """The index of his present value."""


def wounds_of(wounds: int, lives: int) -> Condition:
    """The condition of a man who is down at a number of wounds."""
    return Condition("wounds", "Wounds", (*map(str, range(lives)), "down"), wounds)


class FigureRules:
    """What a rule set must say for its figures to be corrected. Each has one, under the type of its state."""

    of: ClassVar[dict[type, "FigureRules"]] = {}
    covers: tuple[str, ...] = ()
    """The kinds of cover that a target can have."""

    def gait(self, state: Any, man: Any) -> Gait:
        raise NotImplementedError

    def props(self, state: Any) -> Iterable[Disc]:
        """The bases on the table that are nobody's men, other than civilians."""
        raise NotImplementedError

    def walker(self, state: State[Any], man: Figure) -> Walker:
        """A walker that finds where a man has room to stand."""
        men = (each.base for each in state.standing if each.id != man.id)
        return Walker(
            state.table, self.gait(state, man), others=[*men, *state.civilian_bases, *self.props(state)]
        )

    def conditions(self, state: Any, man: Any) -> list[Condition]:
        raise NotImplementedError

    def set(self, play: Play[Any], man: Any, key: str, value: int) -> None:
        raise NotImplementedError

    def fresh(self, state: Any, man: Any) -> Figure:
        """A man as he would be with no wound and nothing done. Raises a Refusal if he may not come on."""
        raise NotImplementedError

    def copy(self, state: Any, man: Any) -> Figure:
        """A new man who is like another. Raises a Refusal if there can be only one such."""
        return self.fresh(state, man)

    def after_placing(self, play: Play[Any]) -> None:
        """Does whatever follows from a figure's standing on a new spot."""


def rules_for(state: State[Any]) -> FigureRules:
    return FigureRules.of[type(state)]


@record("corrected")
class Corrected(Event):
    """The game master has made a correction."""

    side: str
    """The side whose figure it concerns, or else the one that was to decide."""


@record("figure-corrected")
class FigureCorrected(Corrected):
    """The game master has moved, added, revived or removed a figure."""

    figure: int
    how: Literal["moved", "added", "revived", "removed"]


@record("condition-corrected")
class ConditionCorrected(Corrected):
    """The game master has set one of a man's conditions."""

    figure: int
    label: str
    value: str


@record("gate-corrected")
class GateCorrected(Corrected):
    """The game master has opened or shut a gate."""

    gate: int
    shut: bool


@record("ruled")
class Ruled(Corrected):
    """The game master has overruled the table for one shot."""

    ruling: Ruling


@record("taken-back")
class TakenBack(Corrected):
    """The game master has taken back the last roll, and all that followed it."""


@record("correction")
class Correction(Command):
    """A command that only the game master can give."""

    def giver(self, deciding: str | None) -> str:
        return REFEREE


@record("placing-correction")
class PlacingCorrection(Correction):
    """Stands a figure on a spot."""

    figure: int
    at: Point
    how: ClassVar[Literal["moved", "added", "revived"]]

    def man(self, state: State[Any]) -> Figure:
        """The figure as he is to stand. Raises a Refusal if there is none such."""
        raise NotImplementedError

    def check(self, state: State[Any]) -> None:
        rules_for(state).walker(state, self.man(state)).check_room(snap(self.at))

    def resolve(self, play: Play[Any]) -> None:
        state, rules = play.state, rules_for(play.state)
        man, at = self.man(state), snap(self.at)
        # The check knew nothing of hidden men, and one may be standing there.
        walker = rules.walker(state, man)
        man = changed(man, at=at if walker.has_room(at) else walker.room_near(at) or at, status="standing")
        play.set(figures=(*state.figures[: man.id], man, *state.figures[man.id + 1 :]))
        play.tell(FigureCorrected(man.side, man.id, self.how))
        rules.after_placing(play)


@record("reposition")
class Reposition(PlacingCorrection):
    """Puts a figure on another spot. It is no move of his."""

    how: ClassVar[Literal["moved"]] = "moved"

    def man(self, state: State[Any]) -> Figure:
        return _standing(state, self.figure)


@record("add-figure")
class AddFigure(PlacingCorrection):
    """Adds a fresh figure who is like another."""

    how: ClassVar[Literal["added"]] = "added"

    def man(self, state: State[Any]) -> Figure:
        _check_has_begun(state)
        if len(state.figures) >= MOST_FIGURES:
            raise Refusal(f"A game has {MOST_FIGURES} figures at most.")
        copy = rules_for(state).copy(state, _standing(state, self.figure))
        return changed(copy, id=len(state.figures), name=_another(state, copy.name))


@record("revive")
class Revive(PlacingCorrection):
    """Brings back a figure who is down or gone, with no wound."""

    how: ClassVar[Literal["revived"]] = "revived"

    def man(self, state: State[Any]) -> Figure:
        _check_has_begun(state)
        if (man := _figure(state, self.figure)).is_in_game:
            raise Refusal(f"{man.name} is still in the game.")
        return changed(rules_for(state).fresh(state, man), got_away=False, trapped=False)


@record("remove-figure")
class RemoveFigure(Correction):
    """Takes a figure off the table. He is lost to his side, but is nobody's kill."""

    figure: int

    def check(self, state: State[Any]) -> None:
        _check_has_begun(state)
        _standing(state, self.figure)

    def resolve(self, play: Play[Any]) -> None:
        play.change(self.figure, status="gone")
        play.tell(FigureCorrected(play.state.figures[self.figure].side, self.figure, "removed"))


@record("set-condition")
class SetCondition(Correction):
    """Sets one of a man's conditions to one of its values."""

    figure: int
    key: str
    value: int

    def condition(self, state: State[Any]) -> Condition:
        every = rules_for(state).conditions(state, _standing(state, self.figure))
        found = next((each for each in every if each.key == self.key), None)
        if found is None or self.value not in range(len(found.values)):
            raise Refusal("He cannot be in that condition.")
        return found

    def check(self, state: State[Any]) -> None:
        if self.condition(state).values[self.value] == "down":
            _check_has_begun(state)

    def resolve(self, play: Play[Any]) -> None:
        man, condition = play.state.figures[self.figure], self.condition(play.state)
        play.tell(ConditionCorrected(man.side, man.id, condition.label, condition.values[self.value]))
        rules_for(play.state).set(play, man, self.key, self.value)


@record("set-gate")
class SetGate(Correction):
    """Opens or shuts a gate."""

    gate: int
    shut: bool

    def check(self, state: State[Any]) -> None:
        if self.gate not in state.table.layout.gates:
            raise Refusal("There is no such gate.")
        after = state.but(table=state.table.with_gate(self.gate, shut=self.shut))
        walker = rules_for(state).walker
        for man in state.standing if self.shut else ():
            if walker(state, man).has_room(man.at) and not walker(after, man).has_room(man.at):
                raise Refusal(f"{man.name} stands in the gateway; move him first.", self.gate, man.at)

    def resolve(self, play: Play[Any]) -> None:
        play.set(table=play.state.table.with_gate(self.gate, shut=self.shut))
        play.tell(GateCorrected(str(play.state.deciding), self.gate, self.shut))


@record("overrule")
class Overrule(Correction):
    """Overrules sight, cover or range for one man's next shot at another, in this round."""

    ruling: Ruling

    def check(self, state: State[Any]) -> None:
        ruling = self.ruling
        if _standing(state, ruling.shooter).side == _standing(state, ruling.target).side:
            raise Refusal("They are on the same side.")
        if ruling.cover not in (None, *rules_for(state).covers):
            raise Refusal("There is no such cover.")
        if not 0 <= (ruling.range or 0) <= LONGEST_RANGE:
            raise Refusal(f"A range is from 0 to {LONGEST_RANGE:g}.")

    def resolve(self, play: Play[Any]) -> None:
        new = self.ruling
        others = (
            each for each in play.state.rulings if (each.shooter, each.target) != (new.shooter, new.target)
        )
        play.set(rulings=(*others, new))
        play.tell(Ruled(play.state.figures[new.shooter].side, new))


@record("take-back")
class TakeBack(Correction):
    """Goes back to the position before the last roll. The match finds that, and the dice do not go back."""

    def check(self, state: State[Any]) -> None:
        """Any position will do, if something has been rolled."""

    def resolve(self, play: Play[Any]) -> None:
        play.tell(TakenBack(str(play.state.deciding)))


def _figure(state: State[Any], figure: int) -> Figure:
    if not 0 <= figure < len(state.figures):
        raise Refusal("There is no such figure.")
    man: Figure = state.figures[figure]
    return man


def _standing(state: State[Any], figure: int) -> Figure:
    if (man := _figure(state, figure)).status != "standing":
        raise Refusal(f"{man.name} is not standing on the table.")
    return man


def _check_has_begun(state: State[Any]) -> None:
    if not state.round:
        raise Refusal("The forces can be changed once round 1 has begun.")


def _another(state: State[Any], name: str) -> str:
    """A name like another, with a number that no figure's name has after those words."""
    stem = name.rstrip("0123456789").rstrip() or name
    numbers = (each.name.removeprefix(f"{stem} ") for each in state.figures)
    return (
        f"{stem} {1 + max((int(each) for each in numbers if each.isascii() and each.isdigit()), default=1)}"
    )
