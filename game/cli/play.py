"""`bandolero play` starts or resumes a game in the window."""

from argparse import Namespace
from collections.abc import Mapping

from game.cli.flags import once_each, save_to_play, scenario_to_play, seat_choices
from game.host import Host
from game.records import changed
from game.rules.dice import random_seed
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant, usual_seats
from game.rules.scenario.model import check_settings
from game.rulesets.bots import BOTS
from game.storage import save_file
from game.ui.app import App
from game.ui.play.screen import GameScreen


def run(args: Namespace) -> int:
    if source := save_to_play(args):
        match = save_file.load(source)
        match.seats |= _seats(match.seats, args)
    else:
        scenario, settings = scenario_to_play(args.scenario), once_each(args.set)
        check_settings((scenario, settings))
        seed = random_seed() if args.seed is None else args.seed
        match = Match(scenario, settings, seed, _seats(usual_seats(scenario.sides_in_play(settings)), args))
    host = Host(match, source)
    host.has_referee = args.referee
    host.has_checklist |= args.referee
    return App().run(GameScreen(host))


def _seats(seats: Mapping[str, Occupant], args: Namespace) -> dict[str, Occupant]:
    """Some seats with the players and the dice that the flags ask for."""
    players = seat_choices(args.seat, seats, (HUMAN, *BOTS))
    dice = {"has_real_dice": args.dice == "real"} if args.dice else {}
    return {
        side: changed(seat, player=players.get(side, seat.player), **dice) for side, seat in seats.items()
    }
