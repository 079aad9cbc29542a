"""Truces between teams. They are house rules: all see them, they bind nobody, and a breach is remembered."""

from collections.abc import Iterable

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.events import Announced
from game.rules.state import Decision
from game.rulesets.gold.rules.activation import turn_of
from game.rulesets.gold.rules.state import BAND, Gold, GoldPlay, Truce


@record("gold.answering")
class Answering(Decision):
    """A team must accept or refuse a truce."""

    offered_by: str


@record("gold.truce-offered")
class TruceOffered(Announced):
    """A team has offered another a truce."""

    to: str


@record("gold.truce-answered")
class TruceAnswered(Announced):
    """A team has accepted or refused a truce."""

    offered_by: str
    accepted: bool

    def tallies(self) -> tuple[str, ...]:
        return ("truces",) * self.accepted


@record("gold.truce-broken")
class TruceBroken(Announced):
    """A team has attacked another with which it had a truce, or has set the band on it."""

    victim: str

    def tallies(self) -> tuple[str, ...]:
        return ("broken_truces",)


@record("gold.truce-ended")
class TruceEnded(Announced):
    """Two teams at truce have nobody else left to fight."""

    other: str


def partners(truces: Iterable[Truce], team: str) -> list[str]:
    """The teams with which a team has a truce."""
    return [truce.other(team) for truce in truces if team in truce.teams and not truce.broken_by]


def betrayers(truces: Iterable[Truce], team: str) -> list[str]:
    """The teams that have broken a truce with a team."""
    return [truce.broken_by for truce in truces if team in truce.teams and truce.broken_by not in ("", team)]


def has_a_third_side(state: Gold) -> bool:
    return len(state.roster.sides_in_game) > 2


@record("gold.offer-truce")
class OfferTruce(Command):
    """Offers another team a truce, which it answers at once. It costs no action."""

    to: str

    def check(self, state: Gold) -> None:
        turn = turn_of(state)
        if turn.seat not in state.surviving or self.to not in state.surviving or self.to == turn.seat:
            raise Refusal("The band makes no truces." if self.to == BAND else "A truce takes two teams.")
        if not has_a_third_side(state):
            raise Refusal("There is nobody else left to fight.")
        if self.to in partners(state.truces, turn.seat):
            raise Refusal(f"You have a truce with {state.side(self.to).spoken} already.")
        if self.to in turn.offered:
            raise Refusal(f"You have asked {state.side(self.to).spoken} in this turn.")

    def resolve(self, play: GoldPlay) -> None:
        turn = turn_of(play.state)
        play.revise(offered=(*turn.offered, self.to))
        play.push(Answering(self.to, turn.seat))
        play.tell(TruceOffered(turn.seat, self.to))


@record("gold.answer-truce")
class AnswerTruce(Command):
    """Accepts or refuses the truce that has been offered."""

    accept: bool

    def check(self, state: Gold) -> None:
        if not isinstance(state.decision, Answering):
            raise Refusal("Nobody has offered a truce.")

    def resolve(self, play: GoldPlay) -> None:
        offer = play.state.decision
        assert isinstance(offer, Answering)
        play.pop()
        if self.accept:
            play.set(truces=(*play.state.truces, Truce((offer.offered_by, offer.seat))))
        play.tell(TruceAnswered(offer.seat, offer.offered_by, self.accept))


def betrayed(state: Gold, victims: Iterable[int]) -> list[str]:
    """The deciding team's partners whom an attack on some figures would betray."""
    sides = {state.figures[victim].side for victim in victims}
    return [team for team in partners(state.truces, turn_of(state).seat) if team in sides]


def break_truces(play: GoldPlay, victims: Iterable[int]) -> None:
    """Breaks the deciding team's truce with the team of each figure whom it has had attacked."""
    for victim in betrayed(play.state, victims) if play.state.truces else ():
        seat = turn_of(play.state).seat
        others = (truce for truce in play.state.truces if truce.broken_by or {*truce.teams} != {seat, victim})
        play.set(truces=(*others, Truce((seat, victim), broken_by=seat)))
        play.tell(TruceBroken(seat, victim))


def end_spent_truces(play: GoldPlay) -> None:
    """Ends each truce in which a team has fallen, or which has no third side to face."""
    in_game = play.state.roster.sides_in_game
    for truce in play.state.truces:
        both_stand = in_game.issuperset(truce.teams)
        if not (truce.broken_by or (both_stand and len(in_game) > 2)):
            play.set(truces=tuple(each for each in play.state.truces if each != truce))
            if both_stand:
                play.tell(TruceEnded(*truce.teams))
