"""Small jungle games, laid out in inches, with scripted dice and a stacked deck."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

from game.rules.dice import DECK, OPEN
from game.rules.engine import Play, advance, why_not
from game.rules.events import ungrouped
from game.rules.goal import Goal
from game.rules.match import Match
from game.rules.objectives.civilians import civilians_of
from game.rules.occupants import HUMAN, Occupant
from game.rules.state import Side
from game.rulesets.bots import decide
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules.cards import EndCard, KeepHolding, NewRound
from game.rulesets.jungle.rules.charts import PRINTED
from game.rulesets.jungle.rules.deployment import LieInWait
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.standing_orders import NEVER, Hold
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Jungle, Load, Man, Terms, Unit, Watch
from game.rulesets.jungle.rules.victory import settle
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.storage import catalogue
from game.table import pieces
from game.table.geometry import snap
from tests.builders import ScriptedDice, area, give, table

INCH = 2.54
FOOT, HORSE, MULE, CART = 1.25, 2.0, 2.0, 3.0
BASE = 2.5 / INCH
"""Two men on foot whose centres are `BASE + 3` apart are at a range of 3."""
WIDTH, DEPTH, TRACK_Y = 100, 60, 30


def at(x, y=TRACK_Y):
    return snap((x * INCH, y * INCH))


def belt(kind, left=0, right=WIDTH, top=0, bottom=DEPTH):
    """Ground of a kind, from one side of the table to the other unless told."""
    return area(kind, (at(left, top), at(right, top), at(right, bottom), at(left, bottom)))


def strip(kind, *line, width=4):
    return pieces.Strip(f"the {kind}", kind, line, width * INCH)


ROAD = strip("road", at(0), at(WIDTH))


def man(x, y=TRACK_Y, weapon="musket", *, mounted=False, **more):
    more = {"status": "standing", "leader": mounted, **more}
    return Man(0, "", "", HORSE if mounted else FOOT, at(x, y), weapon=weapon, mounted=mounted, **more)


def rank(count, x, y=TRACK_Y, **more):
    """Men an inch apart, southwards from their leader."""
    return [man(x, y + place, leader=not place, **more) for place in range(count)]


def train(*men, troop="european", side=TRAIN, **more):
    return Unit(0, side, "", troop, **{"rating": 1, **more}), men


def ambush(*men, **more):
    return train(*men, side=AMBUSH, **more)


def lurking(*men, **more):
    return ambush(*men, hidden=True, **more)


def cart(x, y=TRACK_Y, **more):
    return Load(0, "cart", CART, 2, at(x, y), **more)


def mule(x, y=TRACK_Y, **more):
    return Load(0, "mule", MULE, 1, at(x, y), **more)


class StackedDice(ScriptedDice):
    """The deck gives its cards in the order of the units. Spotting fails, and crawls go 3, unless told."""

    def __init__(self, *faces, otherwise=None, spotting=(), secret=()):
        super().__init__(*faces, otherwise=otherwise)
        self.hidden = {DECK: ([], 1), "spotting": (list(spotting), 6), "secret": (list(secret), 3)}
        self.streams = []

    def roll(self, sides, stream=OPEN):
        stream = stream.partition("/")[0]
        self.streams.append(stream)
        if stream == OPEN:
            return super().roll(sides)
        script, usual = self.hidden[stream]
        return script.pop(0) if script else usual


class Game:
    """A jungle game, played through the same check and resolution as a real one."""

    def __init__(self, state):
        self.state, self.events, self.rolled, self.streams = state, [], [], []

    def __getitem__(self, figure):
        return self.state.figures[figure]

    @property
    def view(self):
        return self.state.view(self.state.decision.seat) if self.state.decision else self.state

    @property
    def up(self):
        """The unit whose card it is."""
        return self.state.card.unit

    def unit(self, unit):
        return self.state.units[unit]

    def x(self, figure):
        return round(self[figure].at[0] / INCH, 1)

    def load_x(self, load=0):
        return round(self.state.loads[load].at[0] / INCH, 1)

    def told(self, kind):
        return [event for event in ungrouped(self.events) if isinstance(event, kind)]

    def do(self, command, *faces, **dice):
        """A new game, after a command or, with None, after running on. Every face given must be rolled."""
        play = Play(self.state, StackedDice(*faces, **dice))
        if command:
            if refusal := why_not(self.view, command):
                raise refusal
            command.resolve(play)
        advance(play, settle)
        assert not play.dice.faces, f"faces {play.dice.faces} were never rolled"
        assert not any(script for script, _ in play.dice.hidden.values()), "a secret die was never rolled"
        after = Game(play.state)
        after.events, after.rolled, after.streams = play.events, play.dice.sides, play.dice.streams
        return after

    def refusal(self, command):
        """Why a command is illegal; empty if it is legal."""
        refusal = why_not(self.view, command)
        return refusal.reason if refusal else ""

    def order(self, pace, x, y=None, *, who=0, load=False, charge=False):
        """To go straight to a spot, which is level with the mover unless `y` is given."""
        start = (self.state.loads if load else self.state.figures)[who].at
        return Move(pace, (Route(who, (start, at(x, start[1] / INCH if y is None else y)), load),), charge)

    def move(self, pace, x, *faces, who=0, load=False, charge=False, **dice):
        return self.do(self.order(pace, x, who=who, load=load, charge=charge), *faces, **dice)

    def haul(self, pace, x, *faces, who=0):
        return self.move(pace, x, *faces, who=who, load=True)

    def fire(self, figure, target, *faces):
        return self.do(Fire(((figure, target),)), *faces)

    def end(self, *faces, **dice):
        return self.do(EndCard(), *faces, **dice)

    def held(self):
        """After any hidden units have let their cards pass."""
        return self if self.refusal(KeepHolding()) else self.do(KeepHolding()).held()

    def but(self, **changes):
        return Game(replace(self.state, **changes))


def laid_out(*units, on=(), loads=None, rulebook=PRINTED, goals=(), turns=None, **terms):
    """Before round 1. Units, men and loads are numbered in the order given.

    Unless told, a side with no unit gets a man in a far corner, and the train a mule in another.
    """
    sides = {unit.side for unit, _ in units}
    units += (train(man(1, 58)),) * (TRAIN not in sides) + (ambush(man(98, 1)),) * (AMBUSH not in sides)
    men = [
        replace(man, unit=number, side=unit.side, hidden=unit.hidden)
        for number, (unit, members) in enumerate(units)
        for man in members
    ]
    return Jungle(
        table(*on, size=at(WIDTH, DEPTH)),
        (Side(TRAIN, "The train", 0), Side(AMBUSH, "The ambush", 1)),
        tuple(replace(man, id=number, name=f"Man {number}") for number, man in enumerate(men)),
        steps=(NewRound(),),
        terms=Terms(ROAD.line, **terms),
        units=tuple(replace(unit, id=n, name=f"Unit {n}") for n, (unit, _) in enumerate(units)),
        loads=tuple(replace(load, id=number) for number, load in enumerate(loads or [mule(1, 1)])),
        rulebook=rulebook,
        goal=(goal := Goal(tuple(goals) or JUNGLE.scenario.usual_objectives, turns)),
        civilians=civilians_of(goal, FOOT),
    )


def game(*units, faces=(), **more):
    """Round 1, at the first unit's card."""
    return Game(laid_out(*units, **more)).do(None, *faces)


BOTH = {"train": Occupant(HUMAN, "Ana"), "ambush": Occupant(HUMAN, "Rui")}


def keep_holding(match):
    while JUNGLE.standing_order(match.state):
        give(match, KeepHolding())


def unopposed(name, seed, bot):
    """A whole game in which the ambushers lie in a far corner, and never stir."""
    match = Match(catalogue.load(name), {}, seed)
    for unit in (unit for unit in match.state.units if unit.hidden):
        give(match, line_the_track(match.state, match.state.remaining(unit.id), (3, 3)))
        give(match, Hold(unit.id, NEVER))
    give(match, LieInWait())
    while match.deciding:
        give(match, JUNGLE.standing_order(match.state) or decide(match, bot))
    return match


def patrol(seed=1, sites=((112, 30), (112, 70)), watch=None, seats=None):
    """A match of the shipped patrol, with the ambush placed and the train to decide."""
    match = Match(catalogue.load("jungle-patrol"), {}, seed, seats or {"train": Occupant(HUMAN)})
    for unit, site in zip(match.state.units[2:], sites, strict=True):
        give(match, line_the_track(match.state, match.state.remaining(unit.id), site))
        give(match, Hold(unit.id, watch or Watch(8)))
    give(match, LieInWait())
    keep_holding(match)
    return match


def known(events, seat=TRAIN):
    return [event for event in events if event.known_to(seat)]


def odds(query, rulebook=PRINTED):
    test, *words = query.split()
    return JUNGLE.odds[test](rulebook, dict(word.split("=") for word in words)).chances


def over_all_faces(sides, count, fate):
    """The share of all throws that give each fate."""
    fates = Counter(fate(*faces) for faces in product(range(1, sides + 1), repeat=count))
    return Counter({each: Fraction(ways, sides**count) for each, ways in fates.items()})
