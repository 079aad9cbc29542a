"""Everything that stands or lies on the table at one moment."""

from typing import Any, NamedTuple

from game.presentation.looks import Prop
from game.presentation.sheets import Banner, Sheet, Sign
from game.rules.state import Figure, State
from game.rulesets.ruleset import RuleSet
from game.table.geometry import Point
from game.table.layout import Table


class Actor(NamedTuple):
    figure: Figure
    sheet: Sheet
    colour: int
    nudge: Point = (0.0, 0.0)
    """How far a stride, a lunge or a recoil has taken him off his spot."""
    toppled: float = 0.0
    """From 0 to 1, as he falls."""

    @property
    def shown_at(self) -> Point:
        return self.figure.at[0] + self.nudge[0], self.figure.at[1] + self.nudge[1]


class Cast(NamedTuple):
    table: Table
    actors: dict[int, Actor]
    props: tuple[Prop, ...]
    banners: tuple[Banner, ...] = ()
    signs: tuple[Sign, ...] = ()


def cast_of(rules: RuleSet, view: State[Any]) -> Cast:
    colours = {side.id: side.colour for side in view.sides}
    present = (figure for figure in view.figures if figure.status in ("standing", "down"))
    actors = {
        figure.id: Actor(figure, rules.sheet(view, figure.id), colours[figure.side]) for figure in present
    }
    return Cast(view.table, actors, rules.props(view), rules.banners(view), rules.signs(view))
