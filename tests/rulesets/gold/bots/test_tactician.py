"""What the tactician is seen to do in a gunfight."""

from random import Random

import pytest

from game.rulesets.bot import Memory
from game.rulesets.gold.bots import BOTS
from game.rulesets.gold.bots.position_value import turns_to_face
from game.rulesets.gold.bots.weapon_value import shot_tables
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.charts import PRINTED
from game.rulesets.gold.rules.fire_table import ShotTarget
from game.rulesets.gold.rules.shooting import Shoot, Unjam
from game.rulesets.gold.rules.state import IN_CM
from game.rulesets.gold.rules.terrain import sight
from game.rulesets.gold.suggestions.attacks import shot_worth
from tests.builders import box, rock, table
from tests.rulesets.gold.builders import bandolero, game, hero, sidekick


def activate(played):
    """Man 0's orders, with every die showing 2."""
    orders, played.state = [], played.state.but(round=2, last_blood=2)
    while played.turn.seat == played[0].side and (0 in played.ready or played.turn.active.actions):
        orders.append(BOTS["tactician"].order(played.state, Random(1), Memory()))
        played.do(orders[-1], otherwise=2)
    return orders


def test_before_two_enemy_turns_he_fires_and_then_gets_out_of_sight():
    foes = (hero("daltons", (100, y), "winchester") for y in (48, 52))
    played = game(sidekick("earps", (50, 50), "winchester"), *foes, on=table(rock(box(44, 55, 50, 85))))
    assert isinstance(activate(played)[0], Shoot)
    assert not any(sight(played.state, played[foe], played[0]).visible for foe in (1, 2))


def test_with_two_turns_running_he_closes_in():
    played = game(hero("earps", (50, 50), "revolver", "revolver"), hero("daltons", (100, 50), "revolver"))
    played = played.but(order=("daltons", "earps"))
    activate(played)
    assert IN_CM.between(played[0].base, played[1].base) < 30


@pytest.mark.parametrize(("teams", "turns"), [(2, [2, 0]), (3, [2, 0.5, 0.5])])
def test_he_knows_that_the_first_player_becomes_the_last(teams, turns):
    state = game(*(hero(f"team-{n}", (20 + 20 * n, 50)) for n in range(teams))).state
    assert [turns_to_face(state, man) for man in state.figures] == turns


def test_of_two_equal_attacks_he_takes_the_one_that_finishes_a_man():
    fresh, hurt = (
        sidekick("daltons", (50, 57), "revolver"),
        sidekick("daltons", (50, 43), "revolver", wounds=1),
    )
    orders = activate(game(sidekick("earps", (50, 50), "knife"), fresh, hurt))
    assert [order.target for order in orders if isinstance(order, Brawl)] == [2]


def test_he_splits_two_shots_between_men_who_each_fall_to_one():
    foes = bandolero((58, 50), "revolver"), bandolero((50, 58), "revolver")
    orders = activate(game(hero("earps", (50, 50), "revolver", "revolver"), *foes))
    assert [set(order.targets) for order in orders if isinstance(order, Shoot)] == [{1, 2}]


def test_he_clears_his_only_gun():
    played = game(sidekick("earps", (50, 50), "winchester", jammed=(0,)), sidekick("daltons", (100, 50)))
    assert [type(order) for order in activate(played)] == [Unjam, Shoot]


@pytest.mark.parametrize("weapon", [weapon.id for weapon in PRINTED.weapons if weapon.ranges])
@pytest.mark.parametrize("cover", [False, True])
def test_a_band_of_range_is_worth_what_the_fire_table_gives_at_both_its_ends(weapon, cover):
    tables = shot_tables(PRINTED)
    shots = tables.shots(hero("earps", (0, 0), weapon), 2, aiming=True)
    for apart in (0, 9.9, 10.1, 20, 20.1, 30, 30.1, 60, 60.1, 120, 120.1, 500):
        worth, mode, _ = shots[tables.band_of(apart)][cover]
        assert worth == (shot_worth(PRINTED, weapon, "hero", mode, ShotTarget(apart, cover), 2) or 0)
