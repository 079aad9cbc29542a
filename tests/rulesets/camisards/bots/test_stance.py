"""How careful a side is, and how it besieges an enemy who keeps to dense cover."""

from random import Random

from game.rules.objectives.kinds import Escape
from game.rulesets.bot import Memory
from game.rulesets.camisards.bots import BOTS
from game.rulesets.camisards.bots.tactics.stance import can_wait, is_dug_in
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.turn import EndPhase
from tests.rulesets.camisards.builders import THEM, US, WARD, at, belt, foe, game, man

WAITS, STORMS = "Us wait for the enemy to come out", "Us storm the enemy's position"


def siege(*men, **more):
    """A game in round 2 against four muskets who have stayed in a wood, and the memory of its start."""
    foes = (foe(30, y, "musket") for y in (21, 23, 25, 27))
    began = game(*men, *foes, on=[belt("wood", 28, 32)], alone=True, **more)
    return began.but(round=2), Memory(0, lambda _: began.state)


def says(now, memory, bot="scripted"):
    return BOTS[bot].intent(now.state, memory)


def test_a_side_is_dug_in_if_it_keeps_to_dense_cover():
    now, memory = siege(man(5))
    assert is_dug_in(now.state, THEM, memory)
    assert not is_dug_in(now.with_men([1], at=at(20)).state, THEM, memory)
    assert not is_dug_in(now.state, US, memory)


def test_a_besieger_waits_and_then_storms_and_the_tactician_waits_longer():
    now, memory = siege(man(5))
    assert [says(now.but(round=n), memory) for n in (3, 4)] == [WAITS, STORMS]
    assert [says(now.but(round=n), memory, "tactician") for n in (8, 9)] == [WAITS, STORMS]


def test_a_besieger_leaves_himself_time_to_storm():
    now, memory = siege(man(5), turns=5)
    assert says(now.but(round=3), memory, "tactician") == STORMS


def test_a_besieger_with_the_longer_gun_fires_from_beyond_the_enemys_range():
    now, memory = siege(man(8, gun="fowling-piece", aim=2))
    now = now.but(round=6)
    after = now.do(BOTS["scripted"].order(now.state, Random(1), memory)).end()
    assert after.apart(0, 2) > 20
    assert isinstance(BOTS["scripted"].order(after.state, Random(1), memory), Fire)
    assert BOTS["scripted"].order(after.state, Random(1), Memory()) == EndPhase()


def test_a_side_that_is_ahead_does_not_storm():
    now, memory = siege(man(5))
    assert says(now.with_men([1], status="gone").but(round=12), memory) == WAITS


def test_no_side_can_wait_while_there_is_a_ward_to_fight_for():
    now, _ = siege(man(5), man(5, 26, **WARD), rules=[Escape(US)])
    assert not can_wait(now.with_men([2], status="gone").state, US)
