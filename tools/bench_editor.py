"""Times the editor at 1920 x 1080, on ten times the terrain and figures of gold-fort.

Set SDL_VIDEODRIVER=dummy to run it without a display.
"""

import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from bench_loading import tenfold

from game.storage import scenario_file, scenario_writer
from game.ui.app import App
from game.ui.editor.document.document import Document
from game.ui.editor.screen import EditorScreen

SIZE = (1920, 1080)
FRAMES = 300


def frames(app: App, what: str, act: Callable[[int], None]) -> None:
    times, clock, worked = [], pygame.Clock(), time.thread_time()
    for frame in range(FRAMES):
        seconds, began = clock.tick(60) / 1000, time.perf_counter()
        act(frame)
        app.frame(seconds)
        times.append(1000 * (time.perf_counter() - began))
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{what}: mean {statistics.mean(times):.1f} ms, 95% {slow:.1f} ms, worst {max(times):.0f} ms")
    print(f"  of which the window's own work: {1000 * (time.thread_time() - worked) / FRAMES:.1f} ms")


def measure(path: Path) -> None:
    scenario_writer.save(tenfold(), path)
    began = time.perf_counter()
    pieces = len(scenario_file.load(path).terrain)
    print(f"Loading and checking {pieces} pieces: {time.perf_counter() - began:.2f} s")
    app, began = App(SIZE), time.perf_counter()
    app.show(editor := EditorScreen(Document.open(path)))
    app.frame(0)
    print(f"To the editor's first frame: {time.perf_counter() - began:.2f} s")
    camera = editor.state.camera

    def post(kind: int, frame: int, **more: Any) -> None:
        at = 82 + 30 * math.sin(frame / 20), 77 + frame / 10
        pygame.event.post(pygame.Event(kind, pos=camera.pixel(at), **more))

    def nudge(frame: int) -> None:
        if frame % 30 == 0:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))

    frames(app, "Pointing, while it is first painted", lambda frame: post(pygame.MOUSEMOTION, frame))
    post(pygame.MOUSEBUTTONDOWN, 0, button=pygame.BUTTON_LEFT)
    frames(app, "Dragging a house", lambda frame: post(pygame.MOUSEMOTION, frame))
    post(pygame.MOUSEBUTTONUP, FRAMES, button=pygame.BUTTON_LEFT)
    frames(app, "Two changes a second, checked and painted", nudge)
    assert len(editor.state.document.past) > 5, "the changes must have been made"
    camera.zoom_by(2)
    frames(app, "Sliding the table", lambda frame: camera.pan(6 * math.sin(frame / 30), 0))
    editor.close()


if __name__ == "__main__":
    # As App.run does.
    sys.setswitchinterval(0.001)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANDOLERO_HOME"] = folder
        measure(Path(folder) / "tenfold.yaml")
