"""Paints assets/title.jpg from a game of gold-fort, so that the title screen need not."""

import pygame

from game.data import ASSETS
from game.rules.match import Match
from game.rulesets import rule_set
from game.rulesets.bots import let_bot_play
from game.storage import catalogue
from game.ui.art.terrain.painter import paint_table
from game.ui.board.still_picture import picture

SCALE = 16

if __name__ == "__main__":
    match = Match(catalogue.load("gold-fort"), {}, seed=3)
    while match.state.round < 2:
        let_bot_play(match, "scripted")
    painting = paint_table(match.state.table.layout, SCALE)
    whole = picture(rule_set(match.scenario.rules), match.state, painting, (180 * SCALE, 120 * SCALE))
    pygame.image.save(whole.subsurface(8 * SCALE, 20 * SCALE, 128 * SCALE, 72 * SCALE), ASSETS / "title.jpg")
