"""Paints twenty generated tables on one picture, so that they can be looked at side by side.

Run it with the Python of `.venv`, as `make_contact_sheet.py RULES FILE.png [FIRST_SEED]`.
"""

import sys

import pygame

from game.playtest.balance.version import Version
from game.rules.dice import Dice
from game.rulesets import rule_set
from game.ui.art.terrain.painter import paint_table
from game.ui.board.still_picture import picture

COLUMNS, ROWS, WIDTH, CAPTION, GAP = 5, 4, 390, 22, 8


def sheet(name: str, first_seed: int) -> pygame.Surface:
    rules, font = rule_set(name), pygame.Font(None, 20)
    height = round(WIDTH * max(depth / width for width, depth in rules.generator.sizes))
    surface = pygame.Surface((COLUMNS * (WIDTH + GAP), ROWS * (height + CAPTION)))
    for index in range(COLUMNS * ROWS):
        made = rules.generator.generate(first_seed + index)
        state = Version(made.data).scenario.start({}, Dice(1))
        painting = paint_table(state.table.layout, WIDTH / state.table.layout.width)
        left, top = index % COLUMNS * (WIDTH + GAP), index // COLUMNS * (height + CAPTION)
        caption = f"{first_seed + index}. {made.data['title']} ({made.mission.id})"
        surface.blit(font.render(caption, True, "white"), (left, top + 5))
        surface.blit(picture(rules, state, painting, (WIDTH, height)), (left, top + CAPTION))
    return surface


if __name__ == "__main__":
    pygame.font.init()
    pygame.image.save(sheet(sys.argv[1], int(sys.argv[3]) if sys.argv[3:] else 1), sys.argv[2])
