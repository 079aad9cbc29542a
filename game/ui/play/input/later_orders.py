"""The orders that a person has asked for ahead of time, and that are given for him when they fall due."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from game.errors import Refusal
from game.presentation.orders import Acting, LaterOrder
from game.rules.engine import Command, why_not
from game.rules.state import State


class LaterOrders:
    """What is left of the players' plans. Each part is kept with the view in which it was asked for.

    To be shown that view again means that the order was undone, so the rest of it is dropped.
    """

    def __init__(self) -> None:
        self._orders: list[tuple[State[Any], LaterOrder]] = []
        self._finished: dict[str | None, State[Any]] = {}
        """Where each seat last finished a decision that is taken in turns."""

    @property
    def are_waiting(self) -> bool:
        return bool(self._orders)

    def add(self, view: State[Any], orders: Iterable[LaterOrder]) -> None:
        self._orders += ((view, order) for order in orders)

    def keep_finishing(self, view: State[Any]) -> None:
        """Has the deciding seat finish each of its remaining turns at this decision."""
        self._finished[view.deciding] = view

    def take_due(self, view: State[Any], orders: Acting) -> tuple[Command, ...]:
        """The commands of the first order that can be given now, if any."""
        was = self._finished.pop(view.deciding, None)
        is_his_turn_again = orders.in_turns and was and was != view and was.steps[1:] == view.steps[1:]
        if is_his_turn_again and orders.finish and not why_not(view, orders.finish):
            self.keep_finishing(view)
            return (orders.finish,)
        self._orders = [
            (was, order) for was, order in self._orders if was.round == view.round and was != view
        ]
        for each in self._orders:
            if commands := _commands(each[1], orders):
                self._orders.remove(each)
                return commands
        return ()


def _commands(order: LaterOrder, orders: Acting) -> tuple[Command, ...]:
    """An order's commands, if it is on offer. One that comes with a warning is left to the player."""
    with suppress(Refusal):
        for tool in orders.tools((order.figure,)) if order.figure in orders.figures else ():
            if tool.id == order.tool and not tool.refusal and not (plan := tool.plan(order.pointer)).warning:
                return plan.commands
    return ()
