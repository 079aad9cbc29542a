"""A person's hands on the game: the figure and tool that he has picked, and what a click would do."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.errors import Refusal
from game.rules.core.engine import Command
from game.rules.core.orders import Acting, Plan, Pointer, Shading, Tool
from game.rules.core.state import State
from game.table.geometry import Point


class Commander:
    """Lasts for one decision of the Acting shape."""

    def __init__(self, view: State[Any], orders: Acting, submit: Callable[[tuple[Command, ...]], None]):
        self.view, self.orders, self._submit = view, orders, submit
        self.figure: int | None = None
        self.tools: tuple[Tool, ...] = ()
        self.tool: Tool | None = None
        self.weapon: int | None = None
        self.first: int | None = None
        self.shadings: tuple[Shading, ...] = ()
        self.tags: dict[int, str] = {}
        self.asked_to_finish = False
        self._hovered: tuple[Pointer, Plan | Refusal] | None = None
        if orders.figures:
            self.select(orders.figures[0])

    @property
    def prompt(self) -> str:
        if self.asked_to_finish:
            return "Not everyone has acted. Click Sure? to go on without them, or give another order."
        if self.first is not None:
            return "Click the target of the second shot: the same man, or another."
        if self.tool is None:
            return self.orders.prompt
        return f"{self.orders.prompt if self.orders.figures else ''} {self.tool.prompt}".strip()

    def select(self, figure: int) -> None:
        self.tools = self.orders.tools(figure)
        self.figure, self.weapon = figure, None
        self.pick(self.tools[0])

    def select_next(self) -> None:
        if figures := self.orders.figures:
            after = figures.index(self.figure) + 1 if self.figure in figures else 0
            self.select(figures[after % len(figures)])

    def pick(self, tool: Tool) -> None:
        if tool.instant and self.figure is not None:
            self._submit(tool.plan(Pointer(self.view.figures[self.figure].at)).commands)
        else:
            self.tool, self.first, self._hovered, self.asked_to_finish = tool, None, None, False
            self.shadings, self.tags = tool.shading(), tool.tags()

    def insist_on(self, weapon: int) -> None:
        self.weapon = None if weapon == self.weapon else weapon

    def cancel(self) -> bool:
        """Goes back to the first tool. Returns whether there was anything to cancel."""
        if not self.tools or (self.tool is self.tools[0] and self.first is None):
            return False
        self.pick(self.tools[0])
        return True

    def can_select(self, figure: int | None) -> bool:
        if figure is not None and figure != self.figure:
            with suppress(Refusal):
                return figure in self.orders.figures or bool(self.orders.tools(figure))
        return False

    def preview(self, at: Point, figure: int | None) -> Plan | Refusal:
        if figure is not None:
            at = self.view.figures[figure].at
        pointer = Pointer(at, figure, self.first, self.weapon)
        if self._hovered is None or self._hovered[0] != pointer:
            try:
                self._hovered = pointer, self._plan(pointer)
            except Refusal as refusal:
                self._hovered = pointer, refusal
        return self._hovered[1]

    def click(self, at: Point, figure: int | None) -> None:
        """Raises a Refusal that says why nothing happened."""
        plan = self.preview(at, figure)
        if isinstance(plan, Refusal):
            raise plan
        if plan.wants_second:
            self.first = figure
        elif plan.commands:
            self._submit(plan.commands)
        elif figure is not None:
            self.select(figure)

    def finish(self) -> None:
        """Ending a turn cannot be undone, so it asks twice while anyone has yet to act."""
        if self.orders.figures and not self.asked_to_finish:
            self.asked_to_finish = True
        else:
            self._submit((self.orders.finish,))

    def _plan(self, pointer: Pointer) -> Plan:
        """A plan with no commands selects the man pointed at."""
        if self.can_select(pointer.figure):
            return Plan((), "give him orders")
        pointed = None if pointer.figure is None else self.view.figures[pointer.figure]
        if (
            pointed
            and pointed.id != self.figure
            and (self.figure is None or pointed.side == self.view.figures[self.figure].side)
        ):
            # He is one of ours but cannot be picked, and the rules say why.
            self.orders.tools(pointed.id)
        if self.tool is None:
            raise Refusal(self.orders.prompt)
        if pointer.figure == self.figure:
            raise Refusal("He has the orders now. Point at the ground or an enemy.")
        return self.tool.plan(pointer)
