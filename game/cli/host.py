"""`bandolero host` hosts a game for guests on other computers."""

import sys
from argparse import Namespace
from dataclasses import replace

from game.cli.flags import once_each, save_to_play, scenario_to_play, seat_choices
from game.errors import BadInput
from game.network.client import Client
from game.network.host_process import OwnLink
from game.network.hosting import Hosting, OpenGame
from game.network.messages import plain
from game.presentation.log import verdict_and_reason
from game.rules.occupants import HUMAN, REMOTE
from game.rules.scenario.model import check_settings
from game.rulesets.bots import BOTS


def run(args: Namespace) -> int:
    hosting = _hosting(args)
    _seat(hosting, args)
    if args.listen and args.listen != hosting.listen:
        hosting.listen, hosting.address = args.listen, ""
    hosting.address = args.address or hosting.address
    if args.no_window:
        return _referee(_open(hosting))
    # A referee needs no display, and so no pygame.
    from game.ui.app import App
    from game.ui.play.network.connecting import Connecting

    app = App()
    return app.run(Connecting(Client(OwnLink(_open(hosting)))))


def _hosting(args: Namespace) -> Hosting:
    if source := save_to_play(args):
        return Hosting.resume(source)
    scenario, settings = scenario_to_play(args.scenario), once_each(args.set)
    check_settings((scenario, settings))
    return Hosting.start(scenario, settings, args.seed)


def _seat(hosting: Hosting, args: Namespace) -> None:
    allowed = (REMOTE, *BOTS) if args.no_window else (HUMAN, REMOTE, *BOTS)
    chosen = seat_choices(args.seat, hosting.seats, allowed)
    if args.no_window and not hosting.is_over:
        hosting.invite_all_but(0)
    elif not (hosting.was_hosted or REMOTE in chosen.values()):
        hosting.invite_all_but(HUMAN not in chosen.values())
    for side, player in chosen.items():
        hosting.seats[side] = replace(hosting.seats[side], player=player)
    if not (args.no_window or hosting.was_hosted or hosting.sides_of(REMOTE)):
        raise BadInput("no seat is remote; add --seat SIDE=remote, or use 'bandolero play'")


def _open(hosting: Hosting) -> OpenGame:
    game = hosting.open()
    for side, invitation in game.keys.invitations().items():
        print(side, invitation, flush=True)
    _note(f"Listening at {game.keys.listen}. The game is saved in {game.autosave}")
    return game


def _referee(opened: OpenGame) -> int:
    game, server = opened.load()
    server.tell = _note
    server.run()
    if trouble := game.host.autosave.trouble:
        raise BadInput(f"the game is over, but was not saved: {trouble}")
    _note(f"{verdict_and_reason(game.match.state)} The game is saved in {game.host.autosave.path}")
    return 0


def _note(words: str) -> None:
    print(plain(words), file=sys.stderr, flush=True)
