"""The sequence of play: Command Ratings, the deck, a unit's card, and what follows it."""

from typing import ClassVar

from game.errors import Refusal
from game.records import changed, record
from game.rules.dice import DECK, Purpose
from game.rules.engine import Command, Procedure, able
from game.rules.events import Die, Event, RoundBegan
from game.rules.objectives.arson import burn_houses
from game.rules.objectives.civilians import walk_civilians
from game.rules.rolls import Roll
from game.rulesets.jungle.rules.charts import INCH, JungleNumbers
from game.rulesets.jungle.rules.hiding import reveal, reveal_on_contact, spot
from game.rulesets.jungle.rules.loads import capture
from game.rulesets.jungle.rules.melee import fight
from game.rulesets.jungle.rules.morale import try_morale
from game.rulesets.jungle.rules.shooting import Fire, Reload, check_can_load, declared
from game.rulesets.jungle.rules.standing_orders import springs
from game.rulesets.jungle.rules.state import AMBUSH, STAND, Card, Jungle, JunglePlay, change_unit
from game.rulesets.jungle.rules.victory import end_of_round


def rating_roll(numbers: JungleNumbers, veteran: bool) -> Roll[int]:
    return Roll((6,), lambda faces: min(numbers.most_cards, numbers.ratings[faces[0] - 1] + veteran))


@record("jungle.rated")
class Rated(Event):
    """A unit has rolled its Command Rating."""

    unit: int
    die: Die


@record("jungle.roll-ratings")
class RollRatings(Procedure):
    """Rolls every unit's Command Rating, before the game."""

    def run(self, play: JunglePlay) -> None:
        for unit in play.state.units:
            purpose = Purpose("rating", unit.side, name=unit.name)
            (face,), rating = rating_roll(play.state.numbers, unit.veteran).throw(play.dice, purpose)
            change_unit(play, unit.id, rating=rating)
            play.tell(Rated(unit.id, Die(6, face)))


@record("jungle.new-round")
class NewRound(Procedure):
    """Begins a round with a full deck."""

    def run(self, play: JunglePlay) -> None:
        state = play.state
        deck = tuple(unit.id for unit in state.units for _ in range(unit.rating))
        loads = tuple(changed(load, moves=0) for load in state.loads)
        play.set(round=state.round + 1, deck=deck, loads=loads)
        play.tell(RoundBegan(play.state.round))
        play.push(Draw())


@record("jungle.drawn")
class CardDrawn(Event):
    """A unit's card has been drawn."""

    unit: int
    given_up: bool
    """Whether the unit gives the card up, for having sprung."""


@record("jungle.passed")
class Passed(Event):
    """A hidden unit does nothing on its card. Only its own side is told why."""

    unit: int
    holding: bool

    def known_to(self, seat: str | None) -> bool:
        return seat == AMBUSH


@record("jungle.draw")
class Draw(Procedure):
    """Draws the next card, or ends the round if the deck is empty."""

    def run(self, play: JunglePlay) -> None:
        state = play.state
        left = {man.unit for man in state.standing}
        deck = [unit for unit in state.deck if unit in left]
        if not deck:
            play.push(NewRound())
            numbers = state.numbers
            burn_houses(play)
            reach, move = numbers.escort_range * INCH, numbers.civilian_move * INCH
            walk_civilians(play, numbers.walking, reach, move, [load.base for load in play.state.on_table])
            end_of_round(play)
            return
        cards = Purpose("card", None, choices=tuple([state.units[each].name for each in deck]))
        unit = state.units[deck.pop(play.dice.throw((len(deck),), cards, DECK)[0] - 1)]
        play.set(deck=tuple(deck), drawn=unit.id)
        play.tell(CardDrawn(unit.id, bool(unit.owes)))
        play.push(Draw())
        if unit.owes:
            change_unit(play, unit.id, owes=unit.owes - 1)
        else:
            # A hidden unit's card is a decision whatever its order, so that the train can tell nothing by it.
            _begin(play, unit.id)


@record("jungle.spring")
class Spring(Procedure):
    """A hidden unit shows itself, takes a turn at once, and gives up its next card."""

    unit: int

    def run(self, play: JunglePlay) -> None:
        unit = play.state.units[self.unit]
        if unit.hidden:
            reveal(play, unit.id, "sprang")
            change_unit(play, unit.id, owes=unit.owes + 1)
            _begin(play, unit.id, sprung=True)


def _begin(play: JunglePlay, unit: int, sprung: bool = False) -> None:
    state = play.state
    play.change_each((man.id for man in state.men_of(unit) if man.pace != STAND), pace=STAND)
    play.push(Card(state.units[unit].side, unit, sprung), Aftermath(unit))
    if state.units[unit].morale != "pass":
        try_morale(play, unit)


@record("jungle.end-card")
class EndCard(Command):
    """Ends a unit's card. Declared targets are fired on, and men who have done nothing load."""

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


@record("jungle.keep-holding")
class KeepHolding(Command):
    """Lets a hidden unit's card pass, as its standing order has it do."""

    is_automatic: ClassVar[bool] = True

    def check(self, state: Jungle) -> None:
        if not state.units[state.card.unit].watch:
            raise Refusal("They have no standing order.")

    def resolve(self, play: JunglePlay) -> None:
        play.tell(Passed(play.state.card.unit, holding=True))
        play.pop()


@record("jungle.aftermath")
class Aftermath(Procedure):
    """The end of a card: spotting, hand-to-hand, morale, captures, and any ambush that springs."""

    unit: int

    def run(self, play: JunglePlay) -> None:
        side = play.state.units[self.unit].side
        # Time spent loading must not slow those who now have to run.
        busy = (man.id for man in play.state.figures if man.busy or man.target is not None)
        play.change_each(busy, busy="", target=None)
        spot(play, self.unit)
        if play.state.units[self.unit].morale != "flee":
            fight(play, self.unit)
            reveal_on_contact(play)
        for unit in play.state.units:
            if unit.hits and play.state.men_of(unit.id):
                try_morale(play, unit.id)
        capture(play)
        state = play.state
        for unit in state.units:
            if unit.hits or unit.sought:
                change_unit(play, unit.id, hits=0, killed=0, sought=False)
        play.push(*(Spring(unit.id) for unit in state.units if springs(state, unit, side)))
