"""Turns clicks into a deployment: one figure at a time, or a draft for all that can be adjusted."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.errors import Refusal
from game.presentation.orders import Placing, Plan, Shading
from game.rules.engine import Command, why_not
from game.rules.state import State
from game.table.geometry import Disc, Point, gap, snap, spiral

Draft = dict[int, Point]


class DeploymentInput:
    """The figure being placed and the draft so far. It lasts for one decision of the Placing shape."""

    def __init__(self, view: State[Any], orders: Placing, submit: Callable[[tuple[Command, ...]], None]):
        self.view, self.orders, self._submit = view, orders, submit
        self.draft: Draft = {}
        self.select(orders.figures[0])

    @property
    def prompt(self) -> str:
        name = self.view.figures[self.figure].name
        adjust = f"Click Accept, or adjust the draft: click a man, then a new place for him (now {name})."
        if len(self.draft) == 1:
            adjust = f"Click Accept if you are ready, or another place for {name}."
        task = adjust if self.draft else self.orders.prompt.replace("{name}", name)
        return f"{self.orders.caution} {task}".lstrip()

    def select(self, figure: int) -> None:
        self.figure = figure
        self.shadings = (Shading(self.orders.zone(figure), ""),)

    def select_next(self) -> None:
        figures = self.orders.figures
        self.select(figures[(figures.index(self.figure) + 1) % len(figures)])

    def base(self, figure: int, at: Point) -> Disc:
        return Disc(at, self.view.figures[figure].radius)

    def preview(self, at: Point, figure: int | None = None) -> Plan | Refusal:
        """What a click would do. A plan with no commands picks up a man of the draft."""
        if (drafted := self._drafted_at(at)) is not None:
            return self._plan_at((), "pick him up", drafted, self.draft[drafted])
        others = [self.base(man, spot) for man, spot in self.draft.items() if man != self.figure]
        for spot in spiral(at, 1.5):
            command = self.orders.place(self.figure, spot)
            is_free = all(gap(self.base(self.figure, spot), other) >= 0 for other in others)
            if is_free and not why_not(self.view, command):
                return self._plan_at((command,), "place him", self.figure, spot)
        refusal = why_not(self.view, self.orders.place(self.figure, snap(at)))
        return refusal or Refusal("Another of the draft is there.")

    def click(self, at: Point, figure: int | None = None) -> None:
        plan = self.preview(at)
        if isinstance(plan, Refusal):
            raise plan
        if (picked := self._drafted_at(at)) is not None:
            self.select(picked)
        elif plan.ghost and (self.draft or len(self.orders.figures) == 1):
            # The last man waits for Accept, since the fight may begin as he goes down.
            self.draft[self.figure] = plan.ghost.at
        else:
            self._submit(plan.commands)

    def suggest(self, drafts: Iterable[Draft]) -> None:
        """Takes the least exposed of several drafts."""
        self.draft = min(drafts, key=self.clear_shots)

    def clear_shots(self, draft: Draft) -> int:
        """The number of clear shots that enemies would have at the men of a draft."""
        look = self.orders.sightlines
        return sum(line.exposed for place in draft.items() for line in (look(*place) if look else ()) if line)

    def follow(self, accepted: Draft) -> bool:
        """Places the next man of an accepted draft, beside his spot if a rival has taken it since."""
        figure = next((figure for figure in self.orders.figures if figure in accepted), None)
        if figure is not None:
            for spot in spiral(accepted.pop(figure), 7.5, 1.5):
                if not why_not(self.view, command := self.orders.place(figure, spot)):
                    self._submit((command,))
                    return True
        return False

    def _plan_at(self, commands: tuple[Command, ...], verb: str, figure: int, at: Point) -> Plan:
        look = partial(self.orders.sightlines, figure, at) if self.orders.sightlines else None
        return Plan(commands, verb, ghost=self.base(figure, at), sightlines=look)

    def _drafted_at(self, at: Point) -> int | None:
        bases = ((man, self.base(man, spot)) for man, spot in self.draft.items())
        return next((man for man, base in bases if math.dist(base.at, at) <= base.radius), None)
