"""The sequence of play: the opening, each round's turns, and the round's end."""

from game.records import changed, record
from game.rules.dice import Purpose
from game.rules.engine import Command, Procedure
from game.rules.events import Announced, Die, RoundBegan
from game.rules.objectives.arson import burn_houses
from game.rules.objectives.civilians import walk_civilians
from game.rules.objectives.scoring import objective_met
from game.rulesets.gold.rules.activation import turn_of
from game.rulesets.gold.rules.band import drift, rally
from game.rulesets.gold.rules.seizing import count_the_hold
from game.rulesets.gold.rules.sentries import keep_watch, look_about
from game.rulesets.gold.rules.state import BAND, Gold, GoldPlay, Turn
from game.rulesets.gold.rules.timed_events import bring_on_events
from game.rulesets.gold.rules.victory import check_limits


@record("gold.band-rolled")
class BandRolled(Announced):
    """The dice have said how many of the band a side may activate."""

    standing: int
    """How many of the band are on the table."""
    opening: bool


@record("gold.opening")
class OpeningAttack(Procedure):
    """The game master activates D10 of the band, before the first round."""

    def run(self, play: GoldPlay) -> None:
        if play.state.men(BAND) and play.state.alarm is not None:
            _roll_for_the_band(play, BAND, [play.state.numbers.opening_die], opening=True)


@record("gold.new-round")
class NewRound(Procedure):
    """Begins a round, and puts each player's turn on the stack."""

    def run(self, play: GoldPlay) -> None:
        state = play.state
        used = (man.id for man in state.figures if man.activations or man.closed)
        play.change_each(used, activations=0, attacked=False, closed=0.0)
        play.set(round=state.round + 1, cart=state.cart and changed(state.cart, pulls=0))
        play.tell(RoundBegan(play.state.round))
        bring_on_events(play)
        play.push(*map(PlayersTurn, turn_order(state)), EndOfRound(), NewRound())


@record("gold.players-turn")
class PlayersTurn(Procedure):
    """Lets a player activate his own team, and then roll for the band."""

    seat: str

    def run(self, play: GoldPlay) -> None:
        if self.seat == BAND or not play.state.terms.band_has_turn:
            play.push(RollForTheBand(self.seat))
        if self.seat != BAND and play.state.men(self.seat):
            play.push(Turn(self.seat))


@record("gold.roll-for-the-band")
class RollForTheBand(Procedure):
    """Rolls for how many of the band a side may activate."""

    seat: str

    def run(self, play: GoldPlay) -> None:
        if play.state.alarm is None:
            keep_watch(play)
        state, seat = play.state, self.seat
        if not state.men(BAND) or state.alarm is None:
            return
        dice = state.terms.band_dice
        if seat == BAND:
            dice *= len(state.surviving)
        elif seat not in state.surviving:
            dice += 1
        elif len(state.surviving) == 1:
            # The last team has no rival to set the band on.
            seat = BAND
        _roll_for_the_band(play, seat, [6] * dice)


@record("gold.end-of-round")
class EndOfRound(Procedure):
    """The band drifts and rallies, houses burn, civilians walk, and the first player becomes the last."""

    def run(self, play: GoldPlay) -> None:
        count_the_hold(play)
        if objective_met(play.state):
            return
        if play.state.alarm is None:
            look_about(play)
        elif not play.state.band_left:
            drift(play)
            rally(play)
        numbers = play.state.numbers
        burn_houses(play)
        props = *(horse.base for horse in play.state.horses), *play.state.carts
        walk_civilians(play, numbers.walking, numbers.escort_range, numbers.civilian_move, props)
        first, *rest = play.state.order
        play.set(order=(*rest, first))
        check_limits(play)


@record("gold.end-turn")
class EndTurn(Command):
    """Ends the activation of a player's team, or of the band."""

    def check(self, state: Gold) -> None:
        turn_of(state)

    def resolve(self, play: GoldPlay) -> None:
        play.pop()


def turn_order(state: Gold) -> tuple[str, ...]:
    return (*state.order, BAND) if state.terms.band_has_turn and state.band else state.order


def _roll_for_the_band(play: GoldPlay, seat: str, dice: list[int], opening: bool = False) -> None:
    rolled = tuple(map(Die, dice, play.dice.throw(tuple(dice), Purpose("band", seat))))
    play.tell(BandRolled(seat, len(play.state.men(BAND)), opening, dice=rolled))
    play.push(Turn(seat, sum(die.face for die in rolled), opening))
