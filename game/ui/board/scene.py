"""Everything that stands or lies on the table at one moment."""

from typing import Any, NamedTuple

from game.presentation.looks import Prop
from game.presentation.objective_marks import MarkedGround
from game.presentation.sheets import Banner, Sheet, Sign
from game.rules.rulebook import Rulebook
from game.rules.state import Figure, State
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Point
from game.table.layout import Table


class Actor(NamedTuple):
    """A figure as it is shown, with its sheet, its side's colour and its pose."""

    figure: Figure
    sheet: Sheet
    colour: int
    nudge: Point = (0.0, 0.0)
    """How far a stride, a lunge or a recoil has taken him off his spot."""
    toppled: float = 0.0
    """How far he has fallen, from 0 to 1."""

    @property
    def shown_at(self) -> Point:
        return self.figure.at[0] + self.nudge[0], self.figure.at[1] + self.nudge[1]


class Scene(NamedTuple):
    """What the board draws: the table, the actors by their figures' ids, and the props and labels."""

    table: Table
    rulebook: Rulebook[Any, Any, Any]
    actors: dict[int, Actor]
    props: tuple[Prop, ...]
    banners: tuple[Banner, ...] = ()
    signs: tuple[Sign, ...] = ()
    marks: tuple[MarkedGround, ...] = ()


def scene_of(rules: RuleSet, view: State[Any]) -> Scene:
    present = (man for man in view.figures if man.status in ("standing", "down"))
    actors = {man.id: Actor(man, rules.sheet(view, man.id), view.side(man.side).colour) for man in present}
    return Scene(
        view.table,
        view.rulebook,
        actors,
        rules.props(view),
        rules.banners(view),
        rules.signs(view),
        rules.marked_ground(view),
    )
