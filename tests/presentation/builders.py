"""Games to tell the story of."""

from dataclasses import replace
from functools import cache

from game.rules.events import Wounded
from game.rules.match import Match
from game.rules.record import Entry
from game.rules.seat import Seat
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.rules.brawl import Brawled
from game.storage import catalogue


@cache
def finished(name):
    match = Match(catalogue.load(name), {}, 3)
    while match.deciding:
        let_bot_play(match, "scripted")
    return match


def told(*attacks):
    """A game of nothing but these: (attacker, target, odds, who falls or None), each a shot."""
    match = Match(catalogue.load("gold-solo"), {}, 1)
    for figure, target, odds, falls in attacks:
        attack = Brawled(figure, (target,), falls != figure, int(falls == target), odds, "knife", False, ())
        events = (attack,) if falls is None else (attack, Wounded(falls, 1, True))
        match.entries.append(Entry(None, None, events, replace(match.state, round=1), {}))
    return match


def history_of(match):
    return Seat(match).history
