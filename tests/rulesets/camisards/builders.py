"""Small Camisards games, laid out in paces, and the shipped ones at each stage of their set-up."""

from dataclasses import replace
from functools import cache
from random import Random

from game.presentation.objective_text import announced_vp
from game.rules.engine import Play, advance, why_not
from game.rules.events import ungrouped
from game.rules.goal import Goal, Objective
from game.rules.objectives.kinds import Arson, Kills
from game.rules.state import Side
from game.rulesets.bot import Memory
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.bots import BOTS
from game.rulesets.camisards.rules.charts import PRINTED
from game.rulesets.camisards.rules.clause_kinds import Terms
from game.rulesets.camisards.rules.movement import Move, Route
from game.rulesets.camisards.rules.set_up.deployment import Deploy, PutDown, eligible
from game.rulesets.camisards.rules.set_up.scenery import Allowance, Lay, Laying
from game.rulesets.camisards.rules.set_up.scenery_pieces import SceneryPiece
from game.rulesets.camisards.rules.set_up.step_kinds import TakeEdge
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.state import Camisards, Group, Man, Moving
from game.rulesets.camisards.rules.turn import EndPhase, NewTurn
from game.rulesets.camisards.rules.victory import settle
from game.storage import catalogue
from game.table.geometry import gap, snap, towards
from tests import builders
from tests.builders import ScriptedDice

PS = 2.5
"""Also the width of a base on foot: men whose centres are 4 ps apart are at a range of 3."""
FOOT, HORSE, WAGON = 1.25, 2.0, 3.0
US, THEM = "us", "them"
CAMISARD, CATHOLIC = "camisards", "catholics"
PASS, FAIL = (6, 6), (1, 1)


def at(x, y=24):
    return snap((x * PS, y * PS))


def belt(kind, left=0, right=48):
    return builders.area(kind, builders.box(*at(left, 0), *at(right, 48)))


def low_wall(x):
    return builders.low_wall(at(x, 0), at(x, 48))


def house(left=20, right=28, top=20, bottom=28):
    """Its door is in the middle of its west wall, and its window in the middle of its north wall."""
    door, window = at(left, (top + bottom) / 2), at((left + right) / 2, top)
    return builders.house(builders.box(*at(left, top), *at(right, bottom)), [door], [window])


def man(x, y=24, gun="musket", *, side=US, mounted=False, **more):
    """Aim 0, Fight 0 and Nerve 3, unless told."""
    more = {"status": "standing", "nerve": 3, "points": 10, **more}
    return Man(
        0, side, "", HORSE if mounted else FOOT, at(x, y), arms=(gun,) if gun else (), mounted=mounted, **more
    )


def foe(x, y=24, gun=None, **more):
    return man(x, y, gun, side=THEM, **more)


HERO = {"rank": "hero", "lives": 2}
WARD = {"rank": "ward", "lives": 2, "gun": None}


class Game:
    """A Camisards game, played through the same check and resolution as a real one."""

    def __init__(self, state, events=()):
        self.state, self.events = state, events

    def __getitem__(self, figure):
        return self.state.figures[figure]

    @property
    def now(self):
        return self.state.decision

    @property
    def winner(self):
        return self.state.outcome.winner

    def x(self, figure):
        return round(self[figure].at[0] / PS, 1)

    def apart(self, one, other):
        return round(gap(self[one].base, self[other].base) / PS, 1)

    def vp(self, side):
        return announced_vp(self.state, side)

    def told(self, kind):
        return [event for event in ungrouped(self.events) if isinstance(event, kind)]

    def refusal(self, command):
        """Why a command is illegal; empty if it is legal."""
        refusal = why_not(self.state, command)
        return refusal.reason if refusal else ""

    def play(self, next_command, *faces, otherwise=None):
        """A new game, once `next_command` has no more to give. Every face given must be rolled."""
        play = Play(self.state, ScriptedDice(*faces, otherwise=otherwise))
        advance(play, settle)
        while command := next_command(play.state):
            if refusal := why_not(play.state, command):
                raise refusal
            command.resolve(play)
            advance(play, settle)
        assert not play.dice.faces, f"faces {play.dice.faces} were never rolled"
        return Game(play.state, play.events)

    def do(self, command, *faces, **dice):
        """With None, it just runs on."""
        commands = [command]
        return self.play(lambda _: commands and commands.pop(), *faces, **dice)

    def end(self, *faces, **dice):
        return self.do(EndPhase(), *faces, **dice)

    def until(self, turn, side=None, *faces, **dice):
        """Everybody passes until a side, or the first, has something to decide in that turn."""

        def passing(state):
            there = state.outcome or (state.round >= turn and side in (None, state.decision.seat))
            return None if there else EndPhase()

        return self.play(passing, *faces, **dice)

    def their_go(self, *faces):
        return self.until(self.state.round, THEM, *faces)

    def next_turn(self, *faces):
        return self.until(self.state.round + 1, None, *faces)

    def to(self, x, y=None, *, who=0, **more):
        """The order to go straight to a spot, which is level with him unless `y` is given."""
        start = self[who].at
        return Move((Route(who, (start, at(x, start[1] / PS if y is None else y)), **more),))

    def move(self, x, y=None, **more):
        return self.do(self.to(x, y, **more))

    def onto(self, target, who=0):
        """The order to charge straight."""
        start, mark = self[who], self[target]
        end = snap(towards(mark.at, start.at, mark.radius + start.radius + 0.1))
        return Move((Route(who, (start.at, end), target),))

    def charge(self, target, who=0):
        return self.do(self.onto(target, who))

    def fire(self, target, *faces, who=0):
        """From the movement phase, or from the shooting phase."""
        return (self.end() if isinstance(self.now, Moving) else self).do(Fire(((who, target),)), *faces)

    def but(self, **changes):
        return Game(replace(self.state, **changes))

    def with_men(self, men, **changes):
        """Figures are changed by fiat, and the rules take no notice until the game runs on."""
        play = Play(self.state, None)
        play.change_each((getattr(man, "id", man) for man in men), **changes)
        return Game(play.state)

    def can_place(self, x, y=24):
        """Whether the next man on foot, or the next prop, may be deployed at a spot."""
        if self.now.of_props:
            return not self.refusal(PutDown(at(x, y)))
        man = next(m for m in eligible(self.state, self.now.seat, self.now.only) if not m.mounted)
        return not self.refusal(Deploy(((man.id, at(x, y)),)))


def laid_out(*men, on=(), rules=(), night=False, alone=False, edges=("west", "east"), turns=None, **more):
    """Before turn 1, which is ours to start. Men are numbered in the order given.

    Unless `alone`, each side has an idler in a corner, and enough men off the table to stave off rout.
    """
    for side, corner in () if alone else ((US, (1, 47)), (THEM, (47, 1))):
        men += man(*corner, None, side=side), *[man(0, 0, side=side, status="waiting")] * 12
    state = Camisards(
        replace(builders.table(*on, size=at(48, 48)), night=night),
        (Side(US, "Us", 0), Side(THEM, "Them", 1)),
        tuple(replace(man, id=number, name=f"Man {number}") for number, man in enumerate(men)),
        steps=(NewTurn(),),
        terms=Terms(clauses=tuple(rule for rule in rules if not isinstance(rule, Objective))),
        rulebook=PRINTED,
        goal=Goal(tuple(rule for rule in rules if isinstance(rule, Objective)), turns),
        groups=tuple(Group(side, (), edge) for side, edge in zip((US, THEM), edges, strict=True)),
        order=(US, THEM),
    )
    return Game(replace(state, **more))


def game(*men, faces=(), **more):
    """At the first decision of turn 1."""
    return laid_out(*men, **more).do(None, *faces)


REBELS_WIN, CATHOLICS_WIN, TIE = (6, 1), (1, 6), (3, 3)
ROLL_OFFS = [(REBELS_WIN, CAMISARD, CATHOLIC), (CATHOLICS_WIN, CATHOLIC, CAMISARD)]
WEST = (TakeEdge("west"),)
JAIL = (house(),)


@cache
def shipped(name):
    return catalogue.load(f"camisards-{name}")


@cache
def stages(name, *faces, scenery=(), choices=(), **settings):
    """A shipped game as each decision after the musters begins; the last is the first of turn 1.

    The players place just the `scenery` given. They make any legal `choices`, and bots do the rest.
    """
    play, rng, found = Play(shipped(name).start(settings, None), ScriptedDice(*faces)), Random(1), []
    while not play.state.round:
        state = play.state
        if not getattr(state.decision, "placed", ()):
            found.append(Game(state))
        if isinstance(state.decision, Laying):
            play.set(table=replace(state.table, layout=replace(state.table.layout, pieces=scenery)))
            play.pop()
        else:
            legal = (choice for choice in choices if not why_not(state, choice))
            (next(legal, None) or BOTS["scripted"].order(state, rng, Memory())).resolve(play)
        advance(play, settle)
    assert not play.dice.faces, f"faces {play.dice.faces} were never rolled"
    return *found[2:], Game(play.state)


def sequence(games):
    """Who decides what, in order."""
    return [(game.now.seat, type(game.now).__name__) for game in games]


def places(game, *spots):
    return [game.can_place(*spot) for spot in spots]


def lays(game, kind, *spots):
    return [not game.refusal(Lay((SceneryPiece(kind, at(*spot)),))) for spot in spots]


def only(game, side, *spots):
    """With just some men of a side on the table, at those spots."""
    men = game.state.men(side)
    game = game.with_men(men, status="waiting")
    for man, spot in zip(men, spots, strict=False):
        game = game.with_men([man], status="standing", at=at(*spot), radius=PS / 2, mounted=False)
    return game


def at_a_house(*more):
    return game(man(19.3, 21), *more, on=[house()], rules=[Arson(US), Kills()]).end()


def tools(game, *chosen):
    orders = CAMISARDS.orders(game.state)
    return {tool.id: tool for tool in (orders.tools(chosen) if chosen else orders.general)}


ANYTHING = Allowance(("house", "wall", "wood", "road"), most=40)


def laying(*allowances, **more):
    start = laid_out()
    return start.but(steps=(Laying(US, allowances or (ANYTHING,), **more), *start.state.steps))


def lay(kind, x, y=24, turn=0):
    return Lay((SceneryPiece(kind, at(x, y), turn),))
