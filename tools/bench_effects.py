"""Times frames at 1920 x 1080 while a fight between bots is shown, and the share of its effects.

The bots play first and their record is watched, so that every run draws the same frames. Times are the main
thread's CPU time. It needs a display, or SDL_VIDEODRIVER=dummy.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from game.host import Host
from game.records import reduce_garbage_collection
from game.rules.events import Attacked, Together, ungrouped
from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.storage import catalogue
from game.ui.app import App
from game.ui.board import board
from game.ui.board.animation.soundtrack import Soundtrack
from game.ui.board.animation.timeline import Timeline
from game.ui.play import replay

SIZE = (1920, 1080)
FRAMES = 1800
SCENARIOS = ("gold-fort", "jungle-bungle", "camisards-burning")
GUNS = 20
EFFECTS = (board, "draw_effects"), (board, "draw_smoke"), (Soundtrack, "update")


@contextmanager
def stopwatch() -> Iterator[list[float]]:
    """Collects the seconds of each call that draws or plays an effect."""
    laps: list[float] = []

    def timed(function: Callable[..., None]) -> Callable[..., None]:
        def call(*arguments: Any) -> None:
            began = time.thread_time()
            function(*arguments)
            laps.append(time.thread_time() - began)

        return call

    with ExitStack() as patches:
        for owner, name in EFFECTS:
            patches.enter_context(patch.object(owner, name, timed(getattr(owner, name))))
        yield laps


def watch(app: App, label: str, frames: int) -> None:
    whole, effects = [], []
    with stopwatch() as laps:
        for _ in range(frames):
            began = time.thread_time()
            app.frame(1 / 60)
            whole.append(1000 * (time.thread_time() - began))
            effects.append(1000 * sum(laps))
            laps.clear()
    print(label)
    for name, times in ("Frames (target 16)", whole), ("Of which effects", effects):
        cuts = statistics.quantiles(times, n=100)
        print(f"  {name}: 95% under {cuts[94]:.1f} ms; median {cuts[49]:.1f}, worst {max(times):.1f}")


def shots_in(match: Match, index: int) -> list[Attacked]:
    """The gunshots of one entry. Arrows are left out, since they make no flash or smoke."""
    attacks = (event for event in ungrouped(match.entries[index].events) if isinstance(event, Attacked))
    return [attack for attack in attacks if attack.ranged and getattr(attack, "weapon", "") != "bow"]


def show(app: App, match: Match, index: int, zoom: float) -> replay.ReplayScreen:
    """Shows a replay, paused before an entry, with the table painted as finely as it will be."""
    app.show(screen := replay.ReplayScreen(Host(match)))
    screen.playing = False
    screen.seek(index - 1)
    app.frame(0)
    screen.board.camera.zoom_by(zoom)
    app.frame(0)
    while screen.board.painter.busy:
        time.sleep(1 / 60)
        app.frame(0)
    return screen


def fire_together(timeline: Timeline, shots: list[Attacked]) -> None:
    """Queues the bots' largest volley, with its shots repeated to make up the number."""
    volley = tuple((shots * GUNS)[:GUNS])
    view = timeline.view
    timeline.add((Together(view.sides[0].id, volley, title="A volley", detail="Fire"),), view)


def report(app: App, name: str) -> None:
    match = Match(catalogue.load(name), {}, 1)
    while match.deciding:
        let_bot_play(match, "scripted")
    fights = [index for index in range(len(match.entries)) if shots_in(match, index)]
    show(app, match, fights[len(fights) // 4], 1.5).playing = True
    watch(app, f"{name}: {FRAMES // 60} seconds of the fight", FRAMES)
    largest = max(fights, key=lambda index: len(shots_in(match, index)))
    for zoom, words in (1, "the whole table"), (100, "the closest zoom"):
        fire_together(show(app, match, largest, zoom).board.timeline, shots_in(match, largest))
        watch(app, f"{name}: a volley of {GUNS}, at {words}", 180)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BANDOLERO_HOME"] = home
        reduce_garbage_collection()
        window = App(SIZE)
        for scenario in SCENARIOS:
            report(window, scenario)
