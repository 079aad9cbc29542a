"""Wood and leather textures, for the table top round the mat and for the panels."""

from functools import cache, lru_cache

import numpy as np
import pygame

from game.ui.art.colours import Colour, rgb

_TILE = 512
_BOARDS = 4


def wood(size: tuple[int, int]) -> pygame.Surface:
    return _tiled(_wood_tile(), size)


@lru_cache(maxsize=1)
def table_top(size: tuple[int, int]) -> pygame.Surface:
    """Wood that fills the window. The surface is cached, so callers must not draw on it."""
    return wood(size)


def leather(size: tuple[int, int]) -> pygame.Surface:
    return _tiled(_leather_tile(), size)


def _tiled(tile: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, depth=32)
    across, down = range(0, size[0], tile.width), range(0, size[1], tile.height)
    image.fblits([(tile, (x, y)) for x in across for y in down])
    return image


@cache
def _wood_tile() -> pygame.Surface:
    x = np.arange(_TILE)[:, None]
    board, inset = np.divmod(x, _TILE // _BOARDS)
    # Sliding each board along its grain breaks the pattern at the joints.
    pattern = _grain(1, 14, 90)[x, (x.T + 173 * board) % _TILE]
    tone = 1 + 0.04 * np.sin(pattern * 4 + x * 0.45) + 0.035 * pattern + 0.045 * _grain(2, 0.6, 22)
    tone += 0.05 * np.sin(board * 2.4) - 0.4 * (inset == 0) + 0.1 * (inset == 1)
    return _tinted(rgb(0x57371F), tone)


@cache
def _leather_tile() -> pygame.Surface:
    return _tinted(rgb(0x291D14), 1.04 - 0.05 * np.abs(_grain(3, 1.1, 1.1)) + 0.02 * _grain(4, 24, 24))


def _grain(seed: int, across: float, down: float) -> np.ndarray:
    """Noise that tiles, smoothed over `across` and `down` pixels."""
    white = np.random.default_rng(seed).random((_TILE, _TILE), np.float32) - 0.5
    waves = (np.fft.fftfreq(_TILE)[:, None] * across) ** 2 + (np.fft.rfftfreq(_TILE) * down) ** 2
    field = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-20 * waves, dtype=np.float32))
    return np.asarray((field - field.mean()) / field.std())


def _tinted(colour: Colour, tone: np.ndarray) -> pygame.Surface:
    tile = pygame.Surface((_TILE, _TILE), depth=32)
    pygame.surfarray.blit_array(tile, np.dstack([(tone * channel).astype(np.uint8) for channel in colour]))
    return tile
