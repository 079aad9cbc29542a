"""The odds on a card are the odds that are rolled."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.presentation import log
from game.presentation.orders import Pointer
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.gates import WorkGate
from game.rulesets.gold.rules.odds import shot_chances
from game.rulesets.gold.rules.shooting import Shoot
from tests.builders import area, box, house, ruin, table
from tests.rulesets.gold.builders import WEST_GATE, Game, game, hero, man, odds, siege


def chances(start, command, dice, questions, first=()):
    """Plays a command once for every combination of faces, and counts the games that say yes."""
    yes = Counter()
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        played = Game(start.state).do(command, *first, *faces)
        assert played.rolled[len(first) :] == list(dice)
        yes.update(questions(played))
    return {key: Fraction(count, math.prod(dice)) for key, count in yes.items()}


def planned(start, tool, pointer):
    return next(t for t in GOLD.orders(start.state).tools((0,)) if t.id == tool).plan(pointer)


def on_card(plan):
    return [chance for _, chance in plan.card.chances]


@pytest.mark.parametrize("mounted", [False, True])
@pytest.mark.parametrize(
    ("rank", "gun", "apart", "cover", "tool", "mode"),
    [
        ("hero", "revolver", 8, False, "shoot", Mode.SINGLE),
        ("sidekick", "winchester", 9, True, "shoot", Mode.SINGLE),
        ("sidekick", "musket", 50, True, "aim", Mode.AIMED),
        ("hero", "revolver", 15, False, "twice", Mode.DOUBLE),
        ("bandolero", "shotgun", 25, False, "twice", Mode.DOUBLE),
        ("hero", "revolver", 8, False, "two-guns", Mode.TWO_GUNS),
        ("hero", "shotgun", 8, False, "shoot", Mode.SINGLE),
        ("sidekick", "shotgun", 15, True, "shoot", Mode.SINGLE),
    ],
)
def test_a_shots_preview_and_card_equal_its_resolution(rank, gun, apart, cover, tool, mode, mounted):
    target = hero("blue", (53 + mounted + apart, 50), mounted=mounted)
    on = table(area("brush", box(55, 0, 200, 200))) if cover else table()
    start = game(man("red", rank, (50, 50), gun, gun), target, on=on)
    shoot = Shoot(0, 0, mode, (1,) * mode.shots)
    roll = shoot.roll(start.state)
    real = chances(
        start,
        shoot,
        roll.dice,
        lambda g: {
            "wound": g[1].wounds >= 1,
            "two_wounds": g[1].wounds >= 2,
            "horse": g[1].mounted != mounted,
            "jam": bool(g[0].jammed),
        },
    )
    assert shot_chances(roll) == real
    query = f"shot weapon={gun} range={apart} rank={rank} mode={mode} cover={cover} mounted={mounted}"
    assert odds(query).chances == real
    plan = planned(start, tool, Pointer(target.at, 1))
    assert plan.commands == (shoot,)
    assert on_card(plan) == [float(chance) for chance in real.values() if chance]


def test_the_card_for_two_targets_gives_each_his_own_chance():
    start = game(
        hero("red", (50, 50), "revolver", "revolver"), hero("blue", (60, 50)), hero("blue", (50, 70))
    )
    plan = planned(start, "two-guns", Pointer((50, 70), 2, first=1))
    real = chances(
        start,
        *plan.commands,
        (4, 8),
        lambda g: {"first": g[1].wounds, "second": g[2].wounds},
    )
    assert on_card(plan)[0] == real["second"]
    assert plan.card.lines[0].effect == f"{float(real['first']):.0%} to wound"


@pytest.mark.parametrize("facing", [0, 180])
@pytest.mark.parametrize("x", [55, 70])
def test_a_brawls_preview_and_card_equal_its_resolution(x, facing):
    start = game(hero("red", (50, 50), "knife"), hero("blue", (x, 50), "musket", facing=facing))
    plan = planned(start, "brawl", Pointer((x, 50), 1))
    *rush, brawl = plan.commands
    assert (len(rush), brawl) == (x == 70, Brawl(0, 1))
    for move in rush:
        start.do(move)
    real = chances(start, brawl, (8, 6), lambda g: {"wound": g[1].wounds})["wound"]
    assert brawl.roll(start.state).mean(int) == real == Fraction(27 if facing else 38, 48)
    assert on_card(plan) == [float(real)]


def test_the_card_for_forcing_a_gate_equals_its_resolution():
    start = siege(hero("red", (97, 100)), hero("blue", (130, 100)), shut=True)
    real = chances(
        start, WorkGate(0, WEST_GATE), (6,), lambda g: {"open": WEST_GATE not in g.state.table.shut}
    )
    assert on_card(planned(start, "gate", Pointer((100, 100)))) == [float(real["open"])] == [1 / 3]


@pytest.mark.parametrize(("pieces", "expected"), [((), 1 / 2), ((ruin(box(60, 40, 90, 60)),), 2 / 3)])
def test_the_card_for_a_blast_equals_its_resolution(pieces, expected):
    start = game(hero("red", (50, 50), dynamite=1), hero("blue", (75, 50)), on=table(*pieces))
    real = chances(start, Throw(0, (72, 50)), (6,), lambda g: {"wound": g[1].wounds}, first=(1,))
    assert on_card(planned(start, "dynamite", Pointer((72, 50)))) == [float(real["wound"])] == [expected]


@pytest.mark.parametrize(("apart", "label", "die"), [(20.04, "20.0", 6), (20.05, "20.1", 8), (20, "20.0", 6)])
def test_the_range_label_and_the_die_come_from_one_rounded_number(apart, label, die):
    start = game(hero("red", (50, 50), "revolver"), hero("blue", (53 + apart, 50)))
    plan = planned(start, "shoot", Pointer(start[1].at, 1))
    assert plan.label == f"{label} cm"
    assert plan.card.lines[0] == (f"Revolver, {label} cm", f"D{die}")
    assert start.do(*plan.commands, 2).rolled == [die]
    assert f"{label} cm" in log.note(start.events[0], start.state).detail
    assert odds(f"shot weapon=revolver range={apart} rank=hero").dice == (die,)


@pytest.mark.parametrize(
    ("piece", "lit"),
    [
        (house(box(70, 40, 90, 60), windows=[(70, 50)]), (0,)),
        (area("brush", box(68, 40, 90, 60)), (0,)),
        (area("brush", box(68, 70, 90, 90)), ()),
    ],
)
def test_a_window_or_a_thicket_that_covers_the_target_is_lit_before_the_shot(piece, lit):
    start = game(hero("red", (50, 50), "revolver"), hero("blue", (73, 50)), on=table(piece))
    plan = GOLD.orders(start.state).tools((0,))[0].plan(Pointer((73, 50), 1))
    assert plan.pieces == lit
    assert any(line.reason.startswith("Cover") for line in plan.card.lines[:4]) == bool(lit)
