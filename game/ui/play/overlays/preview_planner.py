"""Plans the order under the mouse, a few men a frame, so that a large group never makes it drag."""

import time
from collections.abc import Callable
from functools import partial

from game.background_call import BackgroundCall
from game.errors import Refusal
from game.presentation.orders import Plan
from game.table.geometry import Point

BUDGET = 0.004
"""Seconds a frame."""

Preview = Plan | Refusal | None


class Planner:
    def __init__(self, ask: Callable[[Point], Preview]):
        self._ask = ask
        self._at: Point | None = None
        self._latest: Preview = None
        self._errand: BackgroundCall | None = None

    def at_once(self, at: Point | None) -> Preview:
        """Drops whatever was half planned."""
        self._at, self._errand = at, None
        self._latest = self._ask(at) if at else None
        return self._latest

    def follow(self, at: Point, began: float) -> Preview:
        """While the mouse moves the answer can be a few frames old. At rest it is what a click would do."""
        if self._at in (None, at):
            return self.at_once(at)
        self._at, self._errand = at, self._errand or BackgroundCall(partial(self._ask, at))
        answer = self._errand.switch()
        while not self._errand.dead and time.perf_counter() < began + BUDGET:
            answer = self._errand.switch()
        if self._errand.dead:
            self._latest = answer
        return self._latest
