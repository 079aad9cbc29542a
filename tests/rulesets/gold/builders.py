"""Small games of gold, laid out in centimetres, with scripted dice."""

from dataclasses import replace

from game.rules.engine import Play, advance, why_not
from game.rules.goal import Goal
from game.rules.objectives.civilians import civilians_of
from game.rules.objectives.kinds import Rout
from game.rules.state import Side
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.activation import ready
from game.rulesets.gold.rules.charts import PRINTED
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import BAND, Cart, Fort, Gold, Horse, Terms
from game.rulesets.gold.rules.turn import EndTurn, NewRound
from game.rulesets.gold.rules.victory import settle
from game.rulesets.gold.scenario.forces import enlist
from tests.builders import ScriptedDice, box, gate, table, wall

FOOT, HORSE, CART = 1.5, 2.5, 3.0
FORT = Fort(box(100, 70, 160, 130), entrances=((100, 100), (160, 100)))
FORT_PIECES = (
    gate((100, 94), (100, 106)),
    gate((160, 94), (160, 106)),
    wall((100, 94), (100, 70), (160, 70), (160, 94)),
    wall((100, 106), (100, 130), (160, 130), (160, 106)),
)
WEST_GATE, EAST_GATE = 0, 1


def man(side, role, at, *weapons, mounted=False, rulebook=PRINTED, **more):
    enlisted = enlist(rulebook, 0, side, role, role, mounted, weapons)
    return replace(enlisted, at=at, **{"status": "standing", **more})


def hero(side, at, *weapons, **more):
    return man(side, "hero", at, *weapons, **more)


def sidekick(side, at, *weapons, **more):
    return man(side, "sidekick", at, *weapons, **more)


def bandolero(at, *weapons, role="bandolero", **more):
    return man(BAND, role, at, *weapons, **more)


def fallen(at, **more):
    return bandolero(at, status="down", wounds=1, **more)


class Game:
    """A game of gold, played through the same check and resolution as a real one."""

    def __init__(self, state):
        self.state, self.events, self.rolled = state, [], []

    def __getitem__(self, figure):
        return self.state.figures[figure]

    @property
    def turn(self):
        return self.state.decision

    @property
    def ready(self):
        return [man.id for man in ready(self.state)]

    def do(self, command, *faces, otherwise=None):
        """Carries out a command, or with None just runs on. `rolled` then lists the dice that it took."""
        play = Play(self.state, ScriptedDice(*faces, otherwise=otherwise))
        if command:
            if refusal := why_not(self.state, command):
                raise refusal
            command.resolve(play)
        advance(play, settle)
        assert not play.dice.faces, f"faces {play.dice.faces} were never rolled"
        self.state, self.events, self.rolled = play.state, play.events, play.dice.sides
        return self

    def refusal(self, command):
        """Why a command is illegal; empty if it is legal."""
        refusal = why_not(self.state, command)
        return refusal.reason if refusal else ""

    def walk(self, figure, *spots):
        return Move(figure, (self[figure].at, *spots))

    def move(self, figure, *spots):
        return self.do(self.walk(figure, *spots))

    def end_turn(self, *faces):
        return self.do(EndTurn(), *faces)

    def end_round(self, times=1):
        """Everybody passes until the round is over, and every die shows 1."""
        until = self.state.round + times
        while self.state.round < until and not self.state.outcome:
            self.do(EndTurn(), otherwise=1)
        return self

    def but(self, **changes):
        return Game(replace(self.state, **changes))


def game(*men, on=None, cart=None, horses=(), rulebook=PRINTED, goals=(), turns=None, **terms):
    """Round 1, at the first team's turn. Figures are numbered, and teams play, in the order given."""
    sides = list(dict.fromkeys(man.side for man in men))
    state = Gold(
        on or table(),
        tuple(Side(side, side.title(), -1 if side == BAND else n) for n, side in enumerate(sides)),
        tuple(replace(man, id=n, name=f"{man.name.title()} {n}") for n, man in enumerate(men)),
        steps=(NewRound(),),
        terms=Terms(**terms),
        order=tuple(side for side in sides if side != BAND),
        horses=tuple(Horse(at, HORSE) for at in horses),
        cart=cart and Cart(cart, CART),
        rulebook=rulebook,
        goal=(goal := Goal(tuple(goals) or (Rout(),), turns)),
        civilians=civilians_of(goal, FOOT),
    )
    return Game(state).do(None)


def siege(*men, shut=False, more=(), **terms):
    """A game round a square fort, with a gate in the middle of its west and east walls."""
    return game(*men, on=table(*FORT_PIECES, *more, size=(260, 200), shut=shut), fort=FORT, **terms)


def odds(query, rulebook=PRINTED):
    test, *words = query.split()
    return GOLD.odds[test](rulebook, dict(word.split("=") for word in words))
