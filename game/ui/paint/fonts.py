"""The typefaces."""

from functools import lru_cache

import pygame

from game.data import ASSETS

FILES = {
    "title": "Rye-Regular.ttf",
    "body": "AtkinsonHyperlegibleNext-Regular.ttf",
    "bold": "AtkinsonHyperlegibleNext-Bold.ttf",
}


def font(face: str, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _opened.cache_clear()
    return _opened(face, size)


@lru_cache(maxsize=96)
def _opened(face: str, size: int) -> pygame.font.Font:
    # A font dies when pygame quits, so it must not be handed out after a restart.
    pygame.register_quit(_opened.cache_clear)
    return pygame.font.Font(ASSETS / "fonts" / FILES[face], size)
