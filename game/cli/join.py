"""`bandolero join` takes a seat at a game that another computer hosts."""

from argparse import Namespace
from contextlib import closing

from game.errors import BadInput, unknown
from game.network.bot_guest import BotGuest
from game.network.client import Client
from game.network.guest import Guest
from game.network.invitation import Invitation
from game.network.link import NetworkLink
from game.network.messages import plain
from game.presentation.log import verdict_and_reason
from game.rules.dice import derive
from game.rulesets.bots import BOTS

PATIENCE = 600.0
"""The seconds for which a bot waits for a host that has gone."""


def run(args: Namespace) -> int:
    invitation = Invitation.parse(" ".join(args.invitation))
    if args.bot and args.bot not in BOTS:
        raise BadInput("--bot: " + unknown("bot", args.bot, BOTS))
    if args.bot:
        return _let_bot_play(invitation, args.bot)
    # A bot needs no display, and so no pygame.
    from game.ui.app import App
    from game.ui.play.network.screen import NetworkScreen

    with closing(NetworkLink(invitation)) as link:
        guest = Guest(Client(link))
        return App().run(NetworkScreen(guest))


def _let_bot_play(invitation: Invitation, bot: str) -> int:
    with closing(NetworkLink(invitation, PATIENCE)) as link:
        # The same seed each time, so that a bot which is started again keeps to its plan.
        guest = Guest(Client(link), derive(invitation.secret, "bot"))
        BotGuest(guest, bot).play()
    print(plain(f"{verdict_and_reason(guest.known.state)} The game is saved in {guest.saved_as}"))
    return 0
