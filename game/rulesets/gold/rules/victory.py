"""How a game ends: an objective, the last team standing, the band, or the limits."""

import math
from itertools import combinations

from game.errors import Refusal
from game.records import record
from game.rules import conceding
from game.rules.objectives.scoring import (
    announce_scores,
    by_failure,
    objective_met,
    when_left_alone,
    when_time_is_up,
)
from game.rules.state import Outcome
from game.rulesets.gold.rules.band import BandLeft, band_remains, is_broken, leave
from game.rulesets.gold.rules.deployment import Deploying, waiting
from game.rulesets.gold.rules.sentries import listen
from game.rulesets.gold.rules.state import BAND, IN_CM, Gold, GoldPlay, Turn
from game.rulesets.gold.rules.truces import Answering, end_spent_truces
from game.table.geometry import tenths


@record("gold.last-standing")
class LastStanding(Outcome):
    """At most one side is left in the game."""


@record("gold.band-outlasted")
class BandOutlasted(Outcome):
    """The band is still there when a limit stops the game."""


@record("gold.on-wounds")
class OnWoundsToSpare(Outcome):
    """A limit has stopped the game, and the wounds that each team has to spare decide it."""

    quiet_rounds: int
    """The rounds without a wound that stopped it; 0 if the rounds ran out."""


def settle(play: GoldPlay) -> None:
    if play.state.outcome:
        return
    if not play.state.band_left and is_broken(play.state):
        leave(play, BandLeft(BAND, "broken"))
    if play.state.round:
        listen(play)
    if play.state.truces:
        end_spent_truces(play)
    announce_scores(play)
    if outcome := objective_met(play.state) or _won(play):
        play.end(outcome)
    elif _is_moot(play.state):
        play.pop()


def check_limits(play: GoldPlay) -> None:
    """Applies the limits on quiet rounds and on the game's length, as a round ends."""
    _notice_closing(play)
    state = play.state
    # A scenario with a limit of its own is played to that limit.
    is_stalemate = state.goal.turns is None and state.quiet_rounds >= state.numbers.quiet_rounds
    if is_stalemate or state.round >= state.last_round:
        announce_scores(play)
        play.end(when_time_is_up(play) or by_failure(play.state) or _undecided(play.state))


def _notice_closing(play: GoldPlay) -> None:
    state = play.state
    if state.last_blood == state.round:
        if state.closest is not None:
            play.set(closest=None)
        return
    pairs = (pair for pair in combinations(state.standing, 2) if pair[0].side != pair[1].side)
    apart = tenths(min((math.dist(one.at, other.at) for one, other in pairs), default=0.0))
    if state.closest is None:
        play.set(closest=apart)
    elif apart <= state.closest - 1:
        play.set(closest=apart, last_closed=state.round)


def wounds_to_spare(state: Gold, team: str) -> int:
    men = state.men(team)
    if state.cart:
        men = [man for man in men if IN_CM.between(man.base, state.cart.base) <= state.numbers.by_the_cart]
    return sum(man.lives for man in men)


def _won(play: GoldPlay) -> Outcome | None:
    state = play.state
    if len(state.roster.sides_in_game) > 2:
        return None
    if not state.surviving:
        band = BAND if state.band else None
        return when_left_alone(play, band if band_remains(state) else None) or LastStanding(band)
    if len(state.surviving) == 1 and not band_remains(state):
        return when_left_alone(play, state.surviving[0]) or LastStanding(state.surviving[0])
    return None


def _undecided(state: Gold) -> Outcome:
    """The outcome of a game that a limit has stopped, and that no objective decides."""
    is_time_up, hit_limit = state.round >= state.last_round, state.goal.turns is None
    if (state.terms.band_wins_at_limit or not is_time_up) and band_remains(state):
        return BandOutlasted(BAND, hit_limit=hit_limit)
    scores = {team: wounds_to_spare(state, team) for team in state.surviving}
    best, *tied = (team for team, score in scores.items() if score == max(scores.values()))
    quiet = 0 if is_time_up else state.numbers.quiet_rounds
    return OnWoundsToSpare(None if tied else best, quiet, hit_limit=hit_limit)


def _is_moot(state: Gold) -> bool:
    """Whether the seat that must decide has nobody left to give orders to."""
    match state.decision:
        case Deploying(seat=seat):
            return not waiting(state, seat)
        case Answering(seat=seat, offered_by=other):
            return not (state.has_men(seat) and state.has_men(other))
        case Turn(seat=seat, quota=quota):
            return not state.has_men(seat if quota is None else BAND)
    return False


@record("gold.concede")
class Concede(conceding.Concede):
    """Takes a side's figures off the table. The other sides play on."""

    def check(self, state: Gold) -> None:
        if not (band_remains(state) if self.side == BAND else self.side in state.surviving):
            raise Refusal("That side has no figures left.")

    def resolve(self, play: GoldPlay) -> None:
        if self.side == BAND:
            leave(play, BandLeft(BAND, "conceded"))
            return
        for man in play.state.figures:
            if man.side == self.side and man.status != "down":
                play.change(man.id, status="gone")
        play.tell(conceding.Conceded(self.side, game_goes_on=True))
