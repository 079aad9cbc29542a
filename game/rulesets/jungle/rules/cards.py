"""The sequence of play: Command Ratings, the deck, a unit's card, and what follows it."""

from dataclasses import replace
from functools import cache

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command, Procedure, able
from game.rules.events import Die, Event, RoundBegan
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.hiding import spot, springs, stumble
from game.rulesets.jungle.rules.loads import capture
from game.rulesets.jungle.rules.melee import fight
from game.rulesets.jungle.rules.morale import try_morale
from game.rulesets.jungle.rules.shooting import Fire, Reload, check_can_load, declared
from game.rulesets.jungle.rules.state import AMBUSH, STAND, Card, Jungle, JunglePlay, change_unit
from game.rulesets.jungle.rules.victory import end_of_round

RATINGS = (2, 2, 2, 3, 3, 4)
MOST_CARDS = 4
DECK = "deck"
"""The stream that shuffles."""


@cache
def rating_roll(veteran: bool) -> Roll[int]:
    return Roll((6,), lambda faces: min(MOST_CARDS, RATINGS[faces[0] - 1] + veteran))


@record("jungle.rated")
class Rated(Event):
    unit: int
    die: Die


@record("jungle.roll-ratings")
class RollRatings(Procedure):
    def run(self, play: JunglePlay) -> None:
        for unit in play.state.units:
            (face,), rating = rating_roll(unit.veteran).throw(play.dice)
            change_unit(play, unit.id, rating=rating)
            play.tell(Rated(unit.id, Die(6, face)))


@record("jungle.new-round")
class NewRound(Procedure):
    def run(self, play: JunglePlay) -> None:
        state = play.state
        deck = tuple(unit.id for unit in state.units for _ in range(unit.rating))
        play.set(
            round=state.round + 1, deck=deck, loads=tuple(replace(load, moves=0) for load in state.loads)
        )
        play.tell(RoundBegan(play.state.round))
        play.push(Draw())


@record("jungle.drawn")
class Drawn(Event):
    unit: int
    given_up: bool
    """Only said of a unit that is revealed."""


@record("jungle.passed")
class Passed(Event):
    """Why a hidden unit does nothing on its card, which only its own side may know."""

    unit: int
    holding: bool

    def known_to(self, seat: str | None) -> bool:
        return seat == AMBUSH


@record("jungle.draw")
class Draw(Procedure):
    def run(self, play: JunglePlay) -> None:
        state = play.state
        left = {man.unit for man in state.standing}
        deck = [unit for unit in state.deck if unit in left]
        if not deck:
            play.push(NewRound())
            end_of_round(play)
            return
        unit = state.units[deck.pop(play.dice.roll(len(deck), DECK) - 1)]
        play.set(deck=tuple(deck), drawn=unit.id)
        play.tell(Drawn(unit.id, bool(unit.owes) and not unit.hidden))
        if unit.hidden and (unit.owes or unit.watch):
            play.tell(Passed(unit.id, not unit.owes))
        play.push(Draw())
        if unit.owes:
            change_unit(play, unit.id, owes=unit.owes - 1)
        elif unit.watch:
            play.change_each((man.id for man in state.men_of(unit.id) if man.pace != STAND), pace=STAND)
        else:
            _begin(play, unit.id)


@record("jungle.spring")
class Spring(Procedure):
    """The unit takes a turn at once, and gives up its next card."""

    unit: int

    def run(self, play: JunglePlay) -> None:
        if play.state.men_of(self.unit):
            change_unit(play, self.unit, watch=None, owes=play.state.units[self.unit].owes + 1)
            _begin(play, self.unit, sprung=True)


def _begin(play: JunglePlay, unit: int, sprung: bool = False) -> None:
    state = play.state
    play.change_each((man.id for man in state.men_of(unit) if man.pace != STAND), pace=STAND)
    play.push(Card(state.units[unit].side, unit, sprung), Aftermath(unit))
    if state.units[unit].morale != "pass":
        try_morale(play, unit)


@record("jungle.end-card")
class EndCard(Command):
    """Targets that were declared are fired on, and men who have done nothing load."""

    def check(self, state: Jungle) -> None:
        if not isinstance(state.decision, Card):
            raise Refusal("No card has been drawn yet.")

    def resolve(self, play: JunglePlay) -> None:
        if aims := declared(play.state):
            Fire(aims).resolve(play)
        empty = (man for man in play.state.men_of(play.state.card.unit) if not man.loaded)
        if idle := able(play.state, empty, check_can_load):
            Reload(tuple(man.id for man in idle)).resolve(play)
        play.pop()


@record("jungle.aftermath")
class Aftermath(Procedure):
    """The end of a card: spotting, hand-to-hand, morale, captures, and any ambush that springs."""

    unit: int

    def run(self, play: JunglePlay) -> None:
        side = play.state.units[self.unit].side
        # Time spent loading must not slow those who now have to run.
        play.change_each(
            (m.id for m in play.state.figures if m.busy or m.target is not None), busy="", target=None
        )
        spot(play, self.unit)
        if play.state.units[self.unit].morale != "flee":
            fight(play, self.unit)
            stumble(play)
        for unit in play.state.units:
            if unit.hits and play.state.men_of(unit.id):
                try_morale(play, unit.id)
        capture(play)
        state = play.state
        play.set(
            units=tuple(
                replace(u, hits=0, killed=0, sought=False) if u.hits or u.sought else u for u in state.units
            )
        )
        play.push(*(Spring(unit.id) for unit in state.units if unit.side != side and springs(state, unit)))
