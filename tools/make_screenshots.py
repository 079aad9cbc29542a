"""Makes screenshots of crowded fights for trying on a fresh reader, with the right answers beside them.

Run it with the Python of `.venv`, as `make_screenshots.py FOLDER SCENARIO:SEED...`. Each game gives one
picture of the whole table at 1280 x 720, and copies for three kinds of colour blindness and in grey.
"""

import math
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from game.host import Host
from game.presentation.orders import Acting
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rules.state import State
from game.rulesets import rule_set
from game.rulesets.bots import let_bot_play
from game.rulesets.ruleset import RuleSet
from game.storage import catalogue
from game.ui.app import App
from game.ui.board.tokens import token_names, uncommon_tokens
from game.ui.play.screen import GameScreen

SIZE = 1280, 720
# These act on linear RGB. The first three are from Machado, Oliveira and Fernandes (2009), at full severity.
FILTERS = {
    "plain": np.eye(3),
    "protan": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deutan": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritan": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
    "grey": [[0.2126, 0.7152, 0.0722]] * 3,
}
GAMMA = 2.2


def crowding(rules: RuleSet, view: State[Any]) -> int:
    """How hard a view is to read. It is 0 unless a man is hurt, and a player is part way through his turn."""
    orders, sheets = rules.orders(view), {man.id: rules.sheet(view, man.id) for man in view.standing}
    if not (isinstance(orders, Acting) and {view.figures[f].side for f in orders.figures} == {view.deciding}):
        return 0
    hurt = sum(bool(sheet.wounds) for sheet in sheets.values())
    if not (hurt and any(sheets[man.id].acted for man in view.standing if man.side == view.deciding)):
        return 0
    marked = [man for man in view.standing if uncommon_tokens(sheets[man.id])]
    return hurt + sum(
        math.dist(man.at, other.at) < 1.4 * (man.radius + other.radius)
        for man in marked
        for other in view.standing
        if other is not man
    )


def hardest_moment(name: str, seed: int) -> Match | None:
    """A game between bots, up to the moment at which it is hardest to read, with a person to play."""
    match, moments = Match(catalogue.load(name), {}, seed), []
    rules = rule_set(match.scenario.rules)
    while match.deciding:
        if match.state.round:
            moments.append((crowding(rules, match.state.view(match.deciding)), len(match.entries) - 1))
        let_bot_play(match, "scripted")
    score, entry = max(moments)
    if not score:
        return None
    match = match.up_to(entry)
    for side in match.seats:
        match.seats[side] = Occupant(HUMAN if side == match.deciding else "scripted")
    return match


def show(app: App, match: Match) -> GameScreen:
    """Draws a game at the whole table, with the mouse off it, once it is painted."""
    app.show(screen := GameScreen(Host(match)))
    screen.session.uncover()
    screen.session.recap.clear()
    for _ in range(12):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(SIZE[0] // 2, 2)))
        app.frame(0.5)
        screen.board.camera.zoom_by(0)
        while screen.board.painter.busy:
            time.sleep(0.02)
            app.frame(0)
    return screen


def answers(screen: GameScreen) -> Iterator[str]:
    """Whose turn it is, and each standing man's side, name, pixel and tokens."""
    board = screen.board
    yield f"To play: {board.player}"
    for figure, sheet, *_ in board.timeline.scene().actors.values():
        if figure.status == "standing":
            x, y = board.camera.pixel(figure.at)
            yield f"{figure.side}, {figure.name}, ({x:.0f}, {y:.0f}): {' '.join(token_names(sheet))}"


def main(folder: Path, games: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    app = App(SIZE)
    for name, seed in (game.split(":") for game in games):
        if not (match := hardest_moment(name, int(seed))):
            print(f"Seed {seed} of {name} has no moment to ask about. Try another.", file=sys.stderr)
            continue
        screen = show(app, match)
        (folder / f"{name}-{seed}.txt").write_text("\n".join(answers(screen)) + "\n", encoding="utf-8")
        light = (pygame.surfarray.array3d(app.gui.surface) / 255) ** GAMMA
        for kind, matrix in FILTERS.items():
            seen = np.clip(light @ np.array(matrix).T, 0, 1) ** (1 / GAMMA)
            picture = pygame.surfarray.make_surface(np.rint(255 * seen).astype(np.uint8))
            pygame.image.save(picture, folder / f"{name}-{seed}-{kind}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(BANDOLERO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main(Path(sys.argv[1]), sys.argv[2:])
