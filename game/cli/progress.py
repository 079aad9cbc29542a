"""A terminal's progress bar, and Ctrl-C, while bots play."""

import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from tqdm import tqdm

from game.playtest.balance.balancing import Balancing
from game.playtest.balance.runner import Runner
from game.playtest.balance.trial import Plan

INTERRUPTED = 130


def progress_bar(label: str, games: int) -> "tqdm[NoReturn]":
    # Left to itself, tqdm draws nothing on a terminal that does not give its size.
    columns, rows = shutil.get_terminal_size()
    silent = not sys.stderr.isatty()
    return tqdm(
        desc=label, total=games, unit="game", leave=False, disable=silent, ncols=columns - 1, nrows=rows
    )


@contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, so that no game is half counted."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def follow(balancing: Balancing, plan: Plan, jobs: int) -> None:
    """Plays one of the balancer's plans to its end, under a progress bar."""
    runner = Runner(plan, jobs)
    try:
        with progress_bar(balancing.stage, balancing.most_games) as bar:
            while runner.running:
                with ctrl_c_deferred():
                    # Windows hears no Ctrl-C during a wait.
                    runner.poll(timeout=0.2)
                bar.set_description(balancing.stage, refresh=False)
                bar.total = max(balancing.most_games, balancing.games)
                bar.update(balancing.games - bar.n)
    finally:
        runner.stop()
