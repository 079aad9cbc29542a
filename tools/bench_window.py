"""Times the window at 1920 x 1080: the title screen, each table, and frames while hovering moves.

It needs a display.
"""

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from typing import Any

from footprint import peak_memory

from game.records import reduce_garbage_collection

SIZE = (1920, 1080)
RUNS = 3
FRAMES = 1200
SCENARIOS = ("gold-fort", "gold-village", "gold-solo", "jungle-bungle", "jungle-patrol", "camisards-chayla")
HOVERED = ("gold-fort", "jungle-bungle", "camisards-sete")


def title() -> None:
    """Starts as the command does, and stops at the first frame."""
    from game.cli import main
    from game.ui.app import App

    draw = App.frame

    def first_frame(self: App, seconds: float) -> None:
        draw(self, seconds)
        print("shown", flush=True)
        self.quit()

    App.frame = first_frame  # type: ignore[method-assign]
    main([])


def table(name: str) -> None:
    """Times a start as by `bandolero play`, with nothing painted beforehand, until a person can act."""
    from game.host import Host
    from game.rules.match import Match
    from game.rules.occupants import usual_seats
    from game.storage import catalogue
    from game.ui.app import App
    from game.ui.play.screen import GameScreen

    began = time.perf_counter()
    scenario, app = catalogue.load(name), App(SIZE)
    app.show(screen := GameScreen(Host(Match(scenario, {}, 1, usual_seats(scenario.sides_in_play({}))))))
    while not (screen.session.user_input or screen.session.muster_input):
        screen.session.uncover()
        screen.session.recap.clear()
        app.frame(1 / 60)
    print(time.perf_counter() - began, flush=True)


def hover(name: str) -> None:
    """Times a first turn with every figure in sight, while the mouse circles each man or the first group."""
    import pygame

    from game.host import Host
    from game.rules.match import Match
    from game.rules.occupants import usual_seats
    from game.rulesets.bots import let_bot_play
    from game.storage import catalogue
    from game.ui.app import App
    from game.ui.play.input.order_input import OrderInput
    from game.ui.play.screen import GameScreen

    match = Match(catalogue.load(name), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    state = match.state
    if units := getattr(state, "units", ()):
        figures = tuple(replace(figure, hidden=False) for figure in state.figures)
        units = tuple(replace(unit, hidden=False) for unit in units)
        in_sight: dict[str, Any] = {"figures": figures, "units": units}
        match.entries[-1] = replace(match.entries[-1], state=replace(state, **in_sight))
    match.seats.update(usual_seats(match.state.sides))
    app = App(SIZE)
    app.show(screen := GameScreen(Host(match)))

    def settle() -> None:
        app.frame(1 / 60)
        while screen.board.painter.busy:
            time.sleep(1 / 60)
            app.frame(1 / 60)

    settle()
    user_input, times, shown = screen.session.user_input, [], []
    assert isinstance(user_input, OrderInput)
    for frame in range(FRAMES):
        began = time.perf_counter()
        if frame % (FRAMES // 4) == 0 and frame and not user_input.group:
            user_input.select_next()
        assert user_input.figure is not None
        (x, y), far = user_input.view.figures[user_input.figure].at, 3 + frame % (FRAMES // 4) / 12
        spot = x + far * math.cos(frame / 9), y + far * math.sin(frame / 9)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=screen.board.camera.pixel(spot)))
        app.frame(1 / 60)
        times.append(1000 * (time.perf_counter() - began))
        shown.append(screen._hover._preview)
    moves = sum(bool(getattr(preview, "commands", ())) for preview in shown)
    cuts = statistics.quantiles(times, n=100)
    print(f"{name}: 95% of frames under {cuts[94]:.1f} ms (target 12)")
    print(f"  Median {cuts[49]:.1f} ms, worst {max(times):.0f}")
    print(f"  {len(match.state.standing)} figures; {moves} of {FRAMES} frames previewed a legal move")
    picks = []
    for figure in user_input.orders.figures:
        began = time.perf_counter()
        user_input.select((figure,))
        picks.append(1000 * (time.perf_counter() - began))
    print(f"  Picking each of {len(picks)} figures took at most {max(picks):.0f} ms (target 30)")

    screen.board.camera.zoom_by(4)
    settle()
    print(f"  Peak memory, zoomed in: {peak_memory()} (target 550)")


def launch(*part: str) -> tuple[float, str]:
    """Runs one part in a fresh process. Returns the seconds to its first line, and that line."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, __file__, *part], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        line = child.stdout.readline()
        return time.perf_counter() - began, line


def report() -> None:
    print(f"Title screen: {max(launch('title')[0] for _ in range(RUNS)):.2f} s at worst (target 1)")
    for name in SCENARIOS:
        runs = [launch("table", name) for _ in range(RUNS)]
        chosen, launched = max(float(line) for _, line in runs), max(seconds for seconds, _ in runs)
        print(f"{name}: playable in {chosen:.2f} s at worst (target 1); {launched:.2f} s from launch")
    for name in HOVERED:
        subprocess.run([sys.executable, __file__, "hover", name], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BANDOLERO_HOME"] = home
        reduce_garbage_collection()
        match sys.argv[1:]:
            case ["title"]:
                title()
            case ["table", scenario]:
                table(scenario)
            case ["hover", scenario]:
                hover(scenario)
            case _:
                report()
