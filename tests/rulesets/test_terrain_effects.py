"""Terrain does what it looks like, in every rule set."""

from dataclasses import replace

import pytest

from game.errors import Refusal
from game.rules.engine import Play
from game.rules.objectives.arson import kindle
from game.rulesets.camisards.rules import terrain as camisards_terrain
from game.rulesets.camisards.rules.pathfinder import Pathfinder
from game.rulesets.camisards.rules.state import Convoy
from game.rulesets.gold.rules import shooting as gold_shooting
from game.rulesets.gold.rules import terrain as gold_terrain
from game.rulesets.jungle.rules import shooting as jungle_shooting
from game.rulesets.jungle.rules import terrain as jungle_terrain
from game.table.layout import Layout, Table
from game.table.pieces import Fence, Strip
from tests.builders import ScriptedDice, area, box, low_wall, platform
from tests.rulesets.camisards import builders as camisards
from tests.rulesets.gold import builders as gold
from tests.rulesets.jungle import builders as jungle
from tests.rulesets.small_scenarios import RULES, begun, small

HERE, THERE = (40, 50), (60, 50)
ACROSS = (50, 0), (50, 120)
RIVER = Strip("the river", "river", ACROSS, 10)
ROAD = Strip("the road", "road", ((0, 50), (120, 50)), 10)
BRIDGE = Strip("the bridge", "bridge", ((43, 50), (57, 50)), 10)
FENCE, LOW_WALL = Fence("the fence", ACROSS), low_wall(*ACROSS)


def laid_out(rules, *pieces, mounted=False, apart=(HERE, THERE)):
    """A game with a musketeer on each of two spots."""
    state = {
        "gold": lambda: gold.game(*(gold.hero(s, HERE, "musket", mounted=mounted) for s in "ab")).state,
        "jungle": lambda: jungle.laid_out(jungle.train(jungle.man(1, mounted=mounted))),
        "camisards": lambda: camisards.laid_out(camisards.man(1, mounted=mounted), camisards.foe(1)).state,
    }[rules]()
    men = (replace(man, at=at) for man, at in zip(state.figures, apart, strict=False))
    return state.with_figures(men).but(table=Table(Layout(120, 120, pieces)))


def cost(rules, *pieces, mover="man"):
    """The centimetres that it takes to go 20 across some pieces, or None if they bar the way."""
    state = laid_out(rules, *pieces, mounted=mover == "horse", apart=(HERE, (110, 110)))
    man = state.figures[0]
    try:
        if rules == "camisards":
            who = Convoy(man.side, HERE, 3.0) if mover == "cart" else man
            return Pathfinder(state, who).cost((HERE, THERE)) * camisards.PS
        if rules == "gold":
            walker = gold_terrain.walker(state, man, state.numbers.hauling if mover == "cart" else None)
        else:
            walker = jungle_terrain.walker(
                state, {"cart": jungle.cart(1), "mule": jungle.mule(1)}.get(mover, man)
            )
        return walker.measure((HERE, THERE)).cost(walker.gait)
    except Refusal:
        return None


def has_cover(rules, *pieces, at=THERE):
    state = laid_out(rules, *pieces, apart=((25, 50), at))
    man, target = state.figures[:2]
    if rules == "gold":
        return gold_shooting.shot_target(state, man, target).cover
    if rules == "jungle":
        return jungle_shooting.take_aim(state, man, 1).cover != "none"
    seen = camisards_terrain.sight(state, man, target)
    assert seen.visible
    return camisards_terrain.cover_of(state.table.layout, target, seen) != "none"


@pytest.mark.parametrize("mover", ["man", "horse", "cart"])
@pytest.mark.parametrize("rules", ["gold", "camisards"])
def test_a_river_costs_double_but_for_a_ford_or_a_bridge(rules, mover):
    assert cost(rules, RIVER, mover=mover) == pytest.approx(30, abs=0.3)
    for pieces in (RIVER, ROAD), (ROAD, RIVER), (RIVER, BRIDGE), (BRIDGE, RIVER):
        assert cost(rules, *pieces, mover=mover) == pytest.approx(20)


def test_in_the_jungle_only_a_bridge_makes_a_river_as_good_as_the_track():
    layouts = (Layout(120, 120, (RIVER, *more)) for more in ((), (ROAD,), (ROAD, BRIDGE)))
    grounds = [jungle_terrain.GROUNDS[jungle_terrain.ground_at(layout, (50, 50))] for layout in layouts]
    assert grounds == ["brush", "brush", "track"]


@pytest.mark.parametrize("rules", RULES)
def test_men_and_horses_cross_a_fence_as_men_do_a_low_wall_and_carts_do_not(rules):
    assert cost(rules, FENCE) == cost(rules, FENCE, mover="horse") == cost(rules, LOW_WALL) > cost(rules)
    assert cost(rules, FENCE, mover="cart") is None


def test_a_mule_crosses_a_fence_but_not_a_low_wall():
    assert cost("jungle", FENCE, mover="mule") == cost("jungle", FENCE)
    assert cost("jungle", LOW_WALL, mover="mule") is None


@pytest.mark.parametrize("rules", RULES)
def test_a_low_wall_gives_cover_and_a_fence_gives_none(rules):
    assert has_cover(rules, LOW_WALL, at=(52.2, 50))
    assert not has_cover(rules, FENCE, at=(52.2, 50))


@pytest.mark.parametrize("rules", RULES)
def test_a_parapet_gives_cover(rules):
    walk = platform(box(50, 30, 60, 70))
    assert has_cover(rules, walk, low_wall((50.5, 30), (50.5, 70)), at=(52.7, 50))
    assert not has_cover(rules, walk, at=(52.7, 50))


@pytest.mark.parametrize("rules", RULES)
def test_a_hill_gives_cover(rules):
    assert has_cover(rules, area("hill", box(55, 40, 70, 60)))
    assert not has_cover(rules)


@pytest.mark.parametrize(("wooden", "faces"), [("no", [4, 5, 6]), ("yes", [3, 4, 5, 6])])
@pytest.mark.parametrize("rules", RULES)
def test_a_wooden_house_burns_more_easily(rules, wooden, faces):
    house = f"{{kind: house, wooden: {wooden}, outline: [[45, 5], [60, 5], [60, 20], [45, 20]]}}"
    scenario = small(rules, f"terrain: [{house}]")
    state = begun(scenario).state

    def burns(face):
        play = Play(state, ScriptedDice(face))
        kindle(play, state.standing[0], len(scenario.terrain) - 1)
        return play.state.table.burning

    assert list(filter(burns, range(1, 7))) == faces
