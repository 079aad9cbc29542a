"""What the tests of every rule set share: small tables, scripted dice, and ways to play a match."""

from dataclasses import replace

from game.playtest.balance.version import Version
from game.presentation.battle_report import battle_report
from game.rules.dice import OPEN, Dice
from game.rules.seat import Seat
from game.rulesets import rule_set
from game.storage import catalogue, scenario_file, scenario_writer
from game.table import pieces as terrain
from game.table.layout import Layout, Table
from game.table.pieces import HIGH, HOUSE, LOW, Opening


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
    return battle_report(Seat(match), rules_of(match).score_text)


def version_of(name, settings=None, **changes):
    """A scenario as the balancer holds it, with some of its file's sections replaced."""
    data = scenario_writer.read(catalogue.find(str(name))) | changes
    scenario, problems = scenario_file.validate(data)
    assert scenario, problems
    return Version.of(data, scenario, settings or {})
