"""Enters the score of a solo game that is played alone among the player's results."""

from game.errors import BadInput
from game.host import Host
from game.rules.conceding import Concede
from game.rules.dice import derive
from game.rules.seat import Seat
from game.storage import results

FAIR_BOTS = ("scripted", "tactician")
OWN_CHOICES = ("team", "kit")
"""The options that are the player's to choose, and that make a mission no easier."""


def enter(host: Host, side: str, score: int) -> str:
    """Keeps a finished game's score if it counts, and says how it compares with the best."""
    seat = host.seat()
    has_given_up = any(
        isinstance(each.command, Concede) and each.command.side != side for each in seat.history
    )
    is_fair = all(each.player in FAIR_BOTS for other, each in host.occupants.items() if other != side)
    if side not in host.people or has_given_up or not is_fair:
        return "Only a person's game against a fair bot counts"
    if host.is_on_trust:
        return "Real dice and corrections do not count"
    view, game = seat.view, f"{derive(seat.seed, score):x}"
    has_won = bool(view.outcome and view.outcome.winner == side)
    try:
        best, *_ = results.add(results.Result(_table(seat), game, score, has_won, view.side(side).name))
    except BadInput as error:
        return f"It is not kept: {error}"
    level = f" on {str(seat.options['difficulty']).capitalize()}" if "difficulty" in seat.options else ""
    return f"Your best{level} so far" if best.game == game else f"Your best{level} is {best.score:,}"


def _table(seat: Seat) -> str:
    """The name of a mission's results. A changed file, or one played with other options, has its own."""
    options = sorted(pair for pair in seat.options.items() if pair[0] not in OWN_CHOICES)
    # Defaults are left out, so that a key which a later release adds does not change the name.
    digest = derive(seat.scenario.model_dump_json(exclude_defaults=True), options)
    return f"mission/{seat.scenario.title}/{digest:x}"
