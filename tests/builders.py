"""Small tables, small games and scripted dice, so that a test reads like the rule."""

from dataclasses import replace

from game.presentation.battle_report import battle_report
from game.rules.dice import OPEN, Dice
from game.rules.engine import Play, advance, why_not
from game.rules.seat import Seat
from game.rules.state import Side
from game.rulesets import rule_set
from game.rulesets.gold.rules.activation import ready
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.state import BAND, FOOT, HORSE, Cart, Fort, Gold, Horse, Man, Terms
from game.rulesets.gold.rules.turn import EndTurn, NewRound
from game.rulesets.gold.rules.victory import settle
from game.table import terrain
from game.table.terrain import HIGH, HOUSE, LOW, Layout, Opening, Table


def box(left, top, right, bottom):
    return (left, top), (right, top), (right, bottom), (left, bottom)


def wall(*line, top=HIGH, thickness=1.0):
    return terrain.Wall("the low wall" if top == LOW else "the wall", line, top, thickness)


def low_wall(*line):
    return wall(*line, top=LOW)


def gate(a, b):
    return terrain.Gate("the gate", (a, b))


def house(outline, doors=(), windows=()):
    doors, windows = tuple(Opening(at, 6) for at in doors), tuple(Opening(at, 4) for at in windows)
    return terrain.Building("the house", outline, True, HOUSE, doors, windows)


def ruin(outline, doors=(), windows=()):
    return replace(house(outline, doors, windows), name="the ruin", roofed=False, top=HIGH)


def rock(outline, top=HIGH):
    return terrain.Rock("the rock", outline, top)


def platform(outline):
    return terrain.Platform("the wall-walk", outline)


def stairs(outline):
    return terrain.Stairs("the stairs", outline)


def area(kind, outline):
    return terrain.Area(f"the {kind}", kind, outline)


def table(*pieces, size=(200, 200), shut=True):
    """Its gates are all shut, or all open."""
    layout = Layout(*size, pieces)
    return Table(layout, tuple(layout.gates) if shut else ())


FORT = Fort(box(100, 70, 160, 130), entrances=((100, 100), (160, 100)))
FORT_PIECES = (
    gate((100, 94), (100, 106)),
    gate((160, 94), (160, 106)),
    wall((100, 94), (100, 70), (160, 70), (160, 94)),
    wall((100, 106), (100, 130), (160, 130), (160, 106)),
)
WEST_GATE, EAST_GATE = 0, 1


def man(side, role, at, *weapons, mounted=False, **more):
    radius, more = HORSE if mounted else FOOT, {"status": "standing", **more}
    return Man(0, side, role, radius, at, role=role, weapons=weapons, **more)


def hero(side, at, *weapons, **more):
    return man(side, "hero", at, *weapons, **more)


def sidekick(side, at, *weapons, **more):
    return man(side, "sidekick", at, *weapons, **more)


def bandolero(at, *weapons, role="bandolero", **more):
    return man(BAND, role, at, *weapons, **more)


def fallen(at, **more):
    return bandolero(at, status="down", wounds=1, **more)


class ScriptedDice(Dice):
    """Open rolls show the faces given, and then `otherwise`; a roll beyond the script fails the test."""

    def __init__(self, *faces, otherwise=None):
        super().__init__(seed=0)
        self.faces, self.otherwise, self.sides = list(faces), otherwise, []

    def roll(self, sides, stream=OPEN):
        if stream != OPEN:
            return super().roll(sides, stream)
        assert self.faces or self.otherwise, f"an unscripted D{sides} was rolled"
        face = self.faces.pop(0) if self.faces else self.otherwise
        assert 1 <= face <= sides, f"a D{sides} cannot show {face}"
        self.sides.append(sides)
        return face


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


def game(*men, on=None, cart=None, horses=(), **terms):
    """Round 1, at the first team's turn. Figures are numbered, and teams play, in the order given."""
    sides = list(dict.fromkeys(man.side for man in men))
    state = Gold(
        on or table(),
        tuple(Side(side, side.title(), -1 if side == BAND else n) for n, side in enumerate(sides)),
        tuple(replace(man, id=n, name=f"{man.name.title()} {n}") for n, man in enumerate(men)),
        steps=(NewRound(),),
        terms=Terms(**terms),
        order=tuple(side for side in sides if side != BAND),
        horses=tuple(map(Horse, horses)),
        cart=cart and Cart(cart),
    )
    return Game(state).do(None)


def siege(*men, shut=False, more=(), **terms):
    """A game round a square fort, with a gate in the middle of its west and east walls."""
    return game(*men, on=table(*FORT_PIECES, *more, size=(260, 200), shut=shut), fort=FORT, **terms)


def rules_of(match):
    return rule_set(match.scenario.rules)


def match_of(host):
    """The match that a host keeps from the screens."""
    return host._match


def give(match, *commands):
    """Gives each command from the side that must then decide."""
    for command in commands:
        match.submit(match.deciding, command)


def concede(match, side):
    match.submit(side, rules_of(match).concede(side))


def report_on(match):
    """The battle report, as an onlooker is told it."""
    return battle_report(Seat(match), rules_of(match).reckoning)
