"""How a game ends: by the loads that get through."""

from typing import NamedTuple

from game.errors import Refusal
from game.records import record
from game.rules.engine import Command
from game.rules.events import Announced
from game.rules.state import Outcome
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Card, Jungle, JunglePlay

LAST_ROUND = 15


class Score(NamedTuple):
    total: int
    delivered: int
    captured: int


def score(state: Jungle) -> Score:
    return Score(
        sum(load.worth for load in state.loads),
        sum(load.worth for load in state.loads if load.delivered),
        sum(load.worth for load in state.on_table if load.side == AMBUSH),
    )


def has_men(state: Jungle, side: str) -> bool:
    return any(man.side == side and man.status in ("standing", "waiting") for man in state.figures)


def settle(play: JunglePlay) -> None:
    state = play.state
    if state.outcome:
        return
    total, delivered, _ = score(state)
    if 2 * delivered > total:
        play.end(_scored(state, delivered, "More than half is through"))
    elif not has_men(state, TRAIN):
        play.end(_scored(state, delivered, "Nobody is left to bring the loads"))
    elif not has_men(state, AMBUSH):
        play.end(_scored(state, total, "No ambusher is left to stop the loads"))
    elif isinstance(card := state.decision, Card) and (
        not state.men(card.unit) or state.units[card.unit].morale == "flee"
    ):
        play.pop()


def end_of_round(play: JunglePlay) -> None:
    state = play.state
    total, delivered, captured = score(state)
    if 2 * captured > total:
        play.end(Outcome(AMBUSH, f"The ambushers hold loads worth {captured} of {total}."))
    elif delivered + captured == total:
        play.end(_scored(state, delivered, "The ambushers hold all that is left"))
    elif state.round >= LAST_ROUND:
        play.end(_scored(state, delivered, f"Round {LAST_ROUND} is over", hit_limit=True))


def _scored(state: Jungle, points: int, why: str, hit_limit: bool = False) -> Outcome:
    total = score(state).total
    winner = TRAIN if 2 * points > total else AMBUSH if 2 * points < total else None
    return Outcome(winner, f"{why}: the train scores {points} of {total}.", hit_limit)


@record("jungle.concede")
class Concede(Command):
    side: str

    def check(self, state: Jungle) -> None:
        if not has_men(state, self.side):
            raise Refusal("That side has no figures left.")

    def resolve(self, play: JunglePlay) -> None:
        state = play.state
        play.tell(Announced(self.side, state.side(self.side).name, "Concede"))
        play.end(Outcome(TRAIN if self.side == AMBUSH else AMBUSH, f"The {self.side} concedes."))
