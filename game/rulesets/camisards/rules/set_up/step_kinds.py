"""The steps of a scenario's set-up. A file lists them, and they go on the stack as they are.

The editor shows each step's docstring as its help, so a change to one is a change to the screen.
"""

import re
from itertools import takewhile
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.errors import Refusal
from game.records import record
from game.rules.dice import Purpose
from game.rules.engine import Command, Procedure
from game.rules.events import Announced, Die, Together
from game.rules.goal import Clause
from game.rules.state import Decision
from game.rules.values.fields import one_of
from game.rulesets.camisards.rules.charts import RankId
from game.rulesets.camisards.rules.clause_kinds import ANYWHERE, Zone
from game.rulesets.camisards.rules.rout import fighters
from game.rulesets.camisards.rules.set_up.deployment import call_to_deploy, eligible
from game.rulesets.camisards.rules.set_up.muster import enlist
from game.rulesets.camisards.rules.set_up.scenery import Allowance, Laying
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, change_group
from game.table.edges import EDGES, opposite

SHARES = {"half": 2, "quarter": 4}


def _number(written: object) -> str:
    if not re.fullmatch("half|quarter|[0-9]{1,3}", str(written)):
        raise ValueError(f"{written!r} is no number of men; write such as 4, half or quarter")
    return str(written)


Number = Annotated[str, BeforeValidator(_number)]


@record("camisards.stage")
class SetUpStep(Procedure, Clause):
    """A step of the set-up. Wherever it names a side, it may say `winner`, `loser`, `first` or `second`."""


def _assign_roles(play: CamisardsPlay, word: str, other_word: str, side: str) -> None:
    roles = dict(play.state.roles) | {word: side, other_word: play.state.other(side)}
    play.set(roles=tuple(roles.items()))


def _prize(state: Camisards) -> str:
    """What a roll-off is for: the kind of the first step that its winner takes, or empty."""
    ahead = takewhile(lambda step: not isinstance(step, RollOff), state.steps)
    choices = PlaceScenery | PickEdge | PickOrder | DeployMen | FirstGo
    return next((step.kind for step in ahead if isinstance(step, choices) and step.side == "winner"), "")


@record("camisards.rolled-off")
class RolledOff(Announced):
    """The side has won a roll-off, unless the dice are alike."""

    prize: str = ""


@record("camisards.edge-taken")
class EdgeTaken(Together):
    """A side has picked its edge."""

    edge: str


@record("camisards.order-chosen")
class OrderChosen(Together):
    """A side has chosen whether to deploy first or second."""

    first: bool


@record("camisards.civilians-counted")
class CiviliansCounted(Announced):
    """The dice have said how many civilians a side places."""

    count: int


@record("camisards.free-men-given")
class FreeMenGiven(Announced):
    """A side has been given a free soldier for each of the enemy's civilians."""

    count: int
    profile: str


@record("camisards.roll-off")
class RollOff(SetUpStep):
    kind: Literal["roll-off"] = "roll-off"

    def run(self, play: CamisardsPlay) -> None:
        one, other = play.state.sides
        faces = [play.dice.throw((6,), Purpose("roll-off", side.id))[0] for side in (one, other)]
        if faces[0] == faces[1]:
            play.tell(RolledOff(one.id, dice=(Die(6, faces[0]),) * 2))
            play.push(self)
            return
        winner = one if faces[0] > faces[1] else other
        dice = Die(6, max(faces), "good"), Die(6, min(faces))
        play.tell(RolledOff(winner.id, _prize(play.state), dice=dice))
        _assign_roles(play, "winner", "loser", winner.id)


@record("camisards.place-scenery")
class PlaceScenery(SetUpStep):
    side: str
    """The side that places, or that begins if the players place `in_turn`."""
    allow: Annotated[tuple[Allowance, ...], Field(min_length=1, max_length=12)]
    in_turn: bool = False
    kind: Literal["scenery"] = "scenery"

    def run(self, play: CamisardsPlay) -> None:
        play.push(Laying(play.state.who(self.side), self.allow, self.in_turn))


@record("camisards.choosing-edge")
class ChoosingEdge(Decision):
    """A side must pick its edge."""

    opposite: bool


@record("camisards.pick-edge")
class PickEdge(SetUpStep):
    side: str
    opposite: bool = False
    """Whether the enemy gets the opposite edge. Otherwise he has none."""
    kind: Literal["edge"] = "edge"

    def run(self, play: CamisardsPlay) -> None:
        play.push(ChoosingEdge(play.state.who(self.side), self.opposite))


@record("camisards.take-edge")
class TakeEdge(Command):
    """Picks an edge of the table for the deciding side."""

    edge: str

    def check(self, state: Camisards) -> None:
        if not isinstance(state.decision, ChoosingEdge) or self.edge not in EDGES:
            raise Refusal("There is no such edge to choose now.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = play.state.decision
        assert isinstance(now, ChoosingEdge)
        play.pop()
        change_group(play, now.seat, edge=self.edge)
        if now.opposite:
            change_group(play, play.state.other(now.seat), edge=opposite(self.edge))
        play.tell(EdgeTaken(now.seat, (), self.edge))


@record("camisards.choosing-order")
class ChoosingOrder(Decision):
    """A side must choose whether to deploy first."""


@record("camisards.pick-order")
class PickOrder(SetUpStep):
    side: str
    kind: Literal["choose-order"] = "choose-order"

    def run(self, play: CamisardsPlay) -> None:
        play.push(ChoosingOrder(play.state.who(self.side)))


@record("camisards.take-order")
class TakeOrder(Command):
    """Says whether the deciding side deploys first."""

    first: bool

    def check(self, state: Camisards) -> None:
        if not isinstance(state.decision, ChoosingOrder):
            raise Refusal("There is no order to choose now.")

    def resolve(self, play: CamisardsPlay) -> None:
        now = play.state.decision
        assert now
        play.pop()
        words = ("first", "second") if self.first else ("second", "first")
        _assign_roles(play, *words, now.seat)
        play.tell(OrderChosen(now.seat, (), self.first))


@record("camisards.deploy-men")
class DeployMen(SetUpStep):
    """All who are left, unless a number is given: itself, or a `half` or `quarter` of the group."""

    side: str
    zone: Zone = ANYWHERE
    only: Annotated[str, one_of("kind of figure", ("any", "henchmen", "ward"))] = "any"
    exactly: Number | None = None
    at_most: Number | None = None
    share_of: Annotated[str, one_of("whole", ("group", "henchmen"))] = "group"
    role: Annotated[str, one_of("role", ("sentinel", "ward"))] | None = None
    kind: Literal["deploy"] = "deploy"

    def run(self, play: CamisardsPlay) -> None:
        state, counts = play.state, None
        side = state.who(self.side)
        if written := self.exactly or self.at_most:
            men = fighters(state, side) if self.share_of == "group" else eligible(state, side, "henchmen")
            number = len(men) // SHARES[written] if written in SHARES else int(written)
            counts = number * bool(self.exactly), number
        call_to_deploy(play, side, self.zone, counts, self.only, self.role or "")


@record("camisards.deploy-convoy")
class DeployConvoy(SetUpStep):
    side: str
    zone: Zone = ANYWHERE
    kind: Literal["convoy"] = "convoy"

    def run(self, play: CamisardsPlay) -> None:
        call_to_deploy(play, play.state.who(self.side), self.zone, (1, 1), "convoy")


@record("camisards.deploy-civilians")
class DeployCivilians(SetUpStep):
    """He places D3 + 3, and his enemy gets as many `free` soldiers."""

    side: str
    zone: Zone = ANYWHERE
    free: RankId | None = None
    kind: Literal["civilians"] = "civilians"

    def run(self, play: CamisardsPlay) -> None:
        side = play.state.who(self.side)
        (face,) = play.dice.throw((6,), Purpose("civilians", side))
        count = (face + 1) // 2 + 3
        play.tell(CiviliansCounted(side, count, dice=(Die(6, face),)))
        if self.free:
            enlist(play, enemy := play.state.other(side), self.free, count, free=True)
            play.tell(FreeMenGiven(enemy, count, self.free))
        call_to_deploy(play, side, self.zone, (count, count), "civilians")


@record("camisards.start")
class FirstGo(SetUpStep):
    side: str
    kind: Literal["start"] = "start"

    def run(self, play: CamisardsPlay) -> None:
        side = play.state.who(self.side)
        play.set(order=(side, play.state.other(side)))


AnyStep = Annotated[
    RollOff | PlaceScenery | PickEdge | PickOrder | DeployMen | DeployConvoy | DeployCivilians | FirstGo,
    Field(discriminator="kind"),
]
