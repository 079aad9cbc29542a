"""Clicks, types and resizes at random, from the title on. It fails on a crash, or where there is no way out.

    python tools/monkey.py [--steps 20000] [--seed 1]

It needs no display, and works in a temporary home. The seed fixes its choices and the games' dice. The
editor and the preview work in the background, so two runs can part ways there.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import Collection
from random import Random
from typing import Any
from unittest.mock import patch

import pygame
from footprint import peak_memory

from game.data import SCENARIOS
from game.errors import BadInput
from game.rulesets import RULE_SETS
from game.ui.app import App
from game.ui.editor.screen import EditorScreen
from game.ui.menus.title import Title
from game.ui.play.screen import GameScreen
from game.ui.toolkit import keys
from game.ui.toolkit.gui import Hotspot

SIZES = ((1280, 720), (1366, 768), (1280, 1024), (1920, 1080), (2560, 1080))
TYPING = ("backspace", "left", "right", "up", "down")
TEXTS = ("1", "0", "-5", "99999", "3.5", "a", "é", " ", ": [", "no")
WAYS_OUT = ("title", "pick-discard", "uncover", "back", "menu", "close-editor", "finish")
ONWARDS = ("new", "auto", "finish", "skip", "uncover")
"""Buttons that are worth pressing again and again, since they take a game further."""
LONGEST_OUTING = 200
MOVE_ON = 0.15
"""The chance, at each step away from a table, of moving on. Menus would otherwise take most steps."""
TO_A_TABLE = 0.4
"""The share of outings that begin with a game of any rule set. The rest mostly take the first."""


class Stuck(Exception):
    """Raised when no button leads back to the title, or a bot never answers."""


class Monkey:
    """A random user of the window."""

    def __init__(self, app: App, seed: int, shuns: Collection[str] = ()):
        self.app, self._chance, self._shuns = app, Random(seed), {"quit", *shuns}
        self.visits: Counter[str] = Counter()
        """The steps taken in each place."""
        self.trail: deque[str] = deque(maxlen=25)
        self.ways_out = 0
        self._pressed: Counter[tuple[str, str]] = Counter()

    @property
    def place(self) -> str:
        screen = self.app.screen
        words = [type(screen).__name__]
        if isinstance(screen, GameScreen):
            session = screen.session
            words += session.rules.id, screen.dialog or ("hand-over" if session.covered_for else "")
        return " ".join(words).strip()

    def run(self, steps: int) -> None:
        """Goes on outings from the title, and ends each by finding the way back."""
        # Random text could be anybody's address.
        offline = BadInput("The monkey stays off the network.")
        with (
            patch("secrets.randbits", Random(self._chance.random()).getrandbits),
            patch("game.network.hosting.listen_at", side_effect=offline),
            patch("game.ui.menus.join_game.NetworkLink", side_effect=offline),
        ):
            self.app.show(Title())
            self._frame()
            while left := steps - self.visits.total():
                if self._chance.random() < TO_A_TABLE:
                    self._start_a_game()
                for _ in range(min(left, self._chance.randint(10, LONGEST_OUTING))):
                    self._step()
                self.go_home()

    def go_home(self) -> None:
        """Returns to the title screen by the buttons that can be seen, and nothing else."""
        for _ in range(12):
            if isinstance(self.app.screen, Title):
                self.ways_out += 1
                return
            self.trail.append(f"{self.place}: {self._press_first(WAYS_OUT)}")
            self._frame()
        raise Stuck(f"no button leads from {self.place} to the title. {self.app.notice or ''}")

    def _start_a_game(self) -> None:
        rules = self._chance.choice(sorted(RULE_SETS))
        scenario = self._chance.choice(sorted(path.stem for path in (SCENARIOS / rules).glob("*.yaml")))
        for button in "new", f"scenario-{scenario}", "finish":
            self.trail.append(f"{self.place}: {self._press_first((button,))}")
            self._frame()

    def _step(self) -> None:
        place = self.place
        self.visits[place] += 1
        deeds = self._press_button, self._click_anywhere, self._drag, self._key, self._type, self._wheel
        (deed,) = self._chance.choices((*deeds, self._resize), (45, 25, 6, 15, 4, 4, 1))
        screen = self.app.screen
        at_a_table = isinstance(screen, GameScreen | EditorScreen) and not getattr(screen, "dialog", None)
        if not at_a_table and self._chance.random() < MOVE_ON:
            deed = self._move_on
        self.trail.append(f"{place}: {deed()}")
        self._frame()

    def _frame(self) -> None:
        self.app.frame(self._chance.choice((1 / 60, 0.1, 2.0)))
        deadline = time.monotonic() + 120
        while isinstance(screen := self.app.screen, GameScreen) and screen.session.host.is_thinking:
            if time.monotonic() > deadline:
                raise Stuck("a bot has thought for two minutes")
            time.sleep(0.001)

    def _buttons(self) -> list[Hotspot]:
        """The buttons that are enabled, in the window, and under no other."""
        spots, window = self.app.gui.hotspots, self.app.gui.surface.get_rect()
        return [
            spot
            for index, spot in enumerate(spots)
            if spot.action and spot.rect and not spot.why_not and window.collidepoint(spot.rect.center)
            if not any(later.rect.collidepoint(spot.rect.center) for later in spots[index + 1 :])
        ]

    def _press_first(self, names: tuple[str, ...]) -> str:
        usable = {spot.id: spot for spot in self._buttons()}
        if name := next((name for name in names if name in usable), None):
            self._click(usable[name].rect.center)
        return f"press {name or 'nothing'}"

    def _move_on(self) -> str:
        return self._press_first((*ONWARDS, "back"))

    def _press_button(self) -> str:
        """Presses a button, preferring those seldom tried and avoiding those that leave."""
        place, spots = self.place, [spot for spot in self._buttons() if spot.id not in self._shuns]
        if not spots:
            return self._click_anywhere()
        weights = [self._appeal(place, spot.id) for spot in spots]
        (spot,) = self._chance.choices(spots, weights)
        self._pressed[place, spot.id] += 1
        self._click(spot.rect.center)
        return f"press {spot.id}"

    def _appeal(self, place: str, name: str) -> float:
        if name in ONWARDS:
            return 1
        return (0.2 if name in WAYS_OUT else 1) / (1 + self._pressed[place, name])

    def _click_anywhere(self) -> str:
        at, button = self._pixel(), self._chance.choice((1, 1, 1, 1, 2, 3))
        self._click(at, button)
        return f"button {button} at {at}"

    def _drag(self) -> str:
        start, end, button = self._pixel(), self._pixel(), self._chance.choice((1, 1, 3))
        pygame.key.set_mods(mod := self._chance.choice((0, 0, pygame.KMOD_SHIFT)))
        _post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        _post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(button == 1, False, button == 3))
        self._frame()
        _post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self._frame()
        pygame.key.set_mods(0)
        return f"drag {button} from {start} to {end}, modifiers {mod}"

    def _key(self) -> str:
        shunned = {keys.code(spot.id) for spot in self.app.gui.hotspots if spot.id in self._shuns}
        codes = {*map(keys.code, keys.KEYS), *map(pygame.key.key_code, TYPING)} - shunned
        key = self._chance.choice(sorted(filter(None, codes)))
        mod = self._chance.choice((0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
        _post(pygame.KEYDOWN, key=key, mod=mod)
        _post(pygame.KEYUP, key=key, mod=mod)
        return f"key {pygame.key.name(key)}, modifiers {mod}"

    def _type(self) -> str:
        _post(pygame.TEXTINPUT, text=(text := self._chance.choice(TEXTS)))
        return f"type {text!r}"

    def _wheel(self) -> str:
        across, up = self._chance.choice(((0, -3), (0, -1), (0, 1), (0, 3), (1.5, -0.4)))
        _post(pygame.MOUSEWHEEL, x=int(across), y=int(up), precise_x=across, precise_y=up)
        return f"wheel {across}, {up}"

    def _resize(self) -> str:
        self.app._window.size = size = self._chance.choice((*SIZES, *SIZES[:1] * 4))
        return f"resize to {size}"

    def _pixel(self) -> tuple[int, int]:
        """A pixel anywhere but on a shunned button. In a game it is often on a figure."""
        gui, screen = self.app.gui, self.app.screen
        while True:
            x = self._chance.uniform(0, gui.surface.width - 1)
            y = self._chance.uniform(0, gui.surface.height - 1)
            if isinstance(screen, GameScreen):
                men = screen.board.timeline.view.standing
                if men and self._chance.random() < 0.4:
                    x, y = screen.board.camera.pixel(self._chance.choice(men).at)
            shunned = any(spot.id in self._shuns and spot.rect.collidepoint(x, y) for spot in gui.hotspots)
            if gui.surface.get_rect().collidepoint(x, y) and not shunned:
                return int(x), int(y)

    def _click(self, at: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        _post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
        _post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        _post(pygame.MOUSEBUTTONUP, pos=at, button=button)


def _post(kind: int, **details: Any) -> None:
    pygame.event.post(pygame.Event(kind, **details))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BANDOLERO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        monkey = Monkey(App(SIZES[0]), chosen.seed)
        try:
            monkey.run(chosen.steps)
        except Exception:
            print("The last steps:", *monkey.trail, sep="\n  ", file=sys.stderr)
            raise
        finally:
            monkey.app.screen.close()
            for place, steps in sorted(monkey.visits.items()):
                print(f"{steps:6}  {place}")
            print(f"{monkey.visits.total():6}  steps, and {monkey.ways_out} returns to the title")
            print(f"Peak memory: {peak_memory()}")


if __name__ == "__main__":
    main()
