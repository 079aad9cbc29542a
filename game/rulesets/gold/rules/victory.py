"""How a game ends: the last team standing, the band, or the limits."""

from dataclasses import replace

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.events import Announced
from game.rules.state import Outcome
from game.rulesets.gold.rules.band import band_remains, is_broken, leave
from game.rulesets.gold.rules.deployment import Deploying, waiting
from game.rulesets.gold.rules.state import BAND, Gold, GoldPlay, Turn
from game.rulesets.gold.rules.terrain import range_between

QUIET_ROUNDS = 5
"""After this many with no wound the band gives up; after as many again, the game is scored."""
LAST_ROUND = 30
BY_THE_CART = 20.0


def settle(play: GoldPlay) -> None:
    if play.state.outcome:
        return
    if not play.state.band_left and is_broken(play.state):
        leave(play, "El Jefe is down, and half his men with him")
    if outcome := _won(play.state):
        play.end(outcome)
    elif _is_moot(play.state):
        play.pop()


def check_limits(play: GoldPlay) -> None:
    """At the end of a round."""
    quiet = play.state.round - play.state.last_blood
    if quiet >= QUIET_ROUNDS and band_remains(play.state):
        leave(play, f"{QUIET_ROUNDS} rounds without a wound: it gives up")
        if outcome := _won(play.state):
            play.end(replace(outcome, hit_limit=True))
            return
    state = play.state
    if state.round >= LAST_ROUND and state.terms.band_wins_at_limit and band_remains(state):
        play.end(Outcome(BAND, f"The band is still at the walls after round {LAST_ROUND}.", hit_limit=True))
    elif state.round >= LAST_ROUND or quiet >= 2 * QUIET_ROUNDS:
        play.end(_on_points(state))


def wounds_to_spare(state: Gold, team: str) -> int:
    near = (
        m for m in state.men(team) if not state.cart or range_between(m.base, state.cart.base) <= BY_THE_CART
    )
    return sum(man.lives for man in near)


def _won(state: Gold) -> Outcome | None:
    outcome = _last_left(state)
    # Only conceding takes a team's men off the table unhurt.
    gone = {man.side for man in state.figures if man.status == "gone"} - {BAND, *state.surviving}
    if not (outcome and gone):
        return outcome
    first, *others = (state.side(team) for team in state.order if team in gone)
    who = " and ".join((first.name, *(side.spoken for side in others)))
    rest = outcome.reason if state.surviving else "Every other team has fallen." * (gone != {*state.order})
    return replace(outcome, reason=f"{who} conceded. {rest}".strip())


def _last_left(state: Gold) -> Outcome | None:
    if not state.surviving:
        if state.band:
            who = "Every team" if state.order[1:] else f"The last of {state.side(state.order[0]).spoken}"
            return Outcome(BAND, f"{who} has fallen.")
        return Outcome(None, "Nobody is left standing.")
    if len(state.surviving) == 1 and not band_remains(state):
        rest = "The band is gone and no rival is left." if len(state.order) > 1 else "The band is gone."
        return Outcome(state.surviving[0], rest if state.band else "No rival is left standing.")
    return None


def _on_points(state: Gold) -> Outcome:
    scores = {team: wounds_to_spare(state, team) for team in state.surviving}
    best = [team for team, score in scores.items() if score == max(scores.values())]
    when = (
        f"Round {LAST_ROUND} is over"
        if state.round >= LAST_ROUND
        else "Ten rounds have passed without a wound"
    )
    count = "wounds to spare" + " by the cart" * (state.cart is not None)
    if len(best) > 1:
        return Outcome(None, f"{when}, with a tie on {count}.", hit_limit=True)
    return Outcome(best[0], f"{when}, and they have the most {count}.", hit_limit=True)


def _is_moot(state: Gold) -> bool:
    """Whether the seat that must decide has nobody left to give orders to."""
    match state.decision:
        case Deploying(seat=seat):
            return not waiting(state, seat)
        case Turn(seat=seat, quota=quota):
            return not state.men(seat if quota is None else BAND)
    return False


@record("gold.concede")
class Concede(Command):
    """Takes a side's figures off the table, at any decision."""

    side: str

    def check(self, state: Gold) -> None:
        if not (band_remains(state) if self.side == BAND else self.side in state.surviving):
            raise Refusal("That side has no figures left.")

    def resolve(self, play: GoldPlay) -> None:
        if self.side == BAND:
            leave(play, "Its player concedes")
            return
        for man in play.state.figures:
            if man.side == self.side and man.status != "down":
                play.change(man.id, status="gone")
        play.tell(Announced(self.side, play.state.side(self.side).name, "Concede and leave the table"))
