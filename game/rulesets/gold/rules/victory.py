"""How a game ends: the last team standing, the band, or the limits."""

from game.errors import Refusal
from game.records import changed, record
from game.rules import conceding
from game.rules.state import Outcome
from game.rulesets.gold.rules.band import BandLeft, band_remains, is_broken, leave
from game.rulesets.gold.rules.deployment import Deploying, waiting
from game.rulesets.gold.rules.state import BAND, IN_CM, Gold, GoldPlay, Turn

QUIET_ROUNDS = 5
"""The rounds with no wound after which the band gives up. After as many again, the game is scored."""
LAST_ROUND = 30
BY_THE_CART = 20.0


@record("gold.last-standing")
class LastStanding(Outcome):
    """At most one side is left in the game."""


@record("gold.band-outlasted")
class BandOutlasted(Outcome):
    """The band is still there when the rounds run out."""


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
    if outcome := _won(play.state):
        play.end(outcome)
    elif _is_moot(play.state):
        play.pop()


def check_limits(play: GoldPlay) -> None:
    """Applies the limits on quiet rounds and on the game's length, as a round ends."""
    quiet = play.state.round - play.state.last_blood
    if quiet >= QUIET_ROUNDS and band_remains(play.state):
        leave(play, BandLeft(BAND, "quiet", QUIET_ROUNDS))
        if outcome := _won(play.state):
            play.end(changed(outcome, hit_limit=True))
            return
    state = play.state
    if state.round >= LAST_ROUND and state.terms.band_wins_at_limit and band_remains(state):
        play.end(BandOutlasted(BAND, hit_limit=True))
    elif state.round >= LAST_ROUND or quiet >= 2 * QUIET_ROUNDS:
        play.end(_on_points(state))


def wounds_to_spare(state: Gold, team: str) -> int:
    men = state.men(team)
    if state.cart:
        men = [man for man in men if IN_CM.between(man.base, state.cart.base) <= BY_THE_CART]
    return sum(man.lives for man in men)


def _won(state: Gold) -> Outcome | None:
    if not state.surviving:
        return LastStanding(BAND if state.band else None)
    if len(state.surviving) == 1 and not band_remains(state):
        return LastStanding(state.surviving[0])
    return None


def _on_points(state: Gold) -> Outcome:
    scores = {team: wounds_to_spare(state, team) for team in state.surviving}
    best, *tied = (team for team, score in scores.items() if score == max(scores.values()))
    quiet = 0 if state.round >= LAST_ROUND else 2 * QUIET_ROUNDS
    return OnWoundsToSpare(None if tied else best, quiet, hit_limit=True)


def _is_moot(state: Gold) -> bool:
    """Whether the seat that must decide has nobody left to give orders to."""
    match state.decision:
        case Deploying(seat=seat):
            return not waiting(state, seat)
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
