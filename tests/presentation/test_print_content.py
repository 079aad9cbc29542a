"""The rules sheets say what play does."""

from itertools import product

import pytest

from game.errors import Refusal
from game.presentation.print_content import Boxes, Chart
from game.rulesets.bots import sample
from game.rulesets.gold.rules.charts import PRINTED as GOLD_RULEBOOK
from game.rulesets.gold.rules.fire_table import Mode, ShotTarget, shooting_roll, wounds
from game.rulesets.jungle.presentation.print_charts import range_floor
from game.rulesets.jungle.rules import fire_table
from game.rulesets.jungle.rules.charts import PRINTED as JUNGLE_RULEBOOK
from game.storage import catalogue
from tests.builders import rules_of


def content_of(name, **settings):
    seat = sample(catalogue.load(name), settings)
    return rules_of(seat).print_content(seat.scenario, seat.options, [entry.view for entry in seat.history])


def rows_of(topic):
    return {row[0]: row[1:] for part in topic.parts if isinstance(part, Chart) for row in part.rows}


@pytest.mark.parametrize("weapon", ["blunderbuss", "musket", "bow"])
def test_a_player_who_reads_the_range_floor_table_rolls_what_the_game_rolls(weapon):
    chart, gun = range_floor(JUNGLE_RULEBOOK), JUNGLE_RULEBOOK.weapon[weapon]
    limits = dict(
        zip(range(2, 14), next(row[1:] for row in chart.rows if row[0].lower() == weapon), strict=True)
    )
    assert list(chart.head[1:]) == [*range(2, 13), "13+"]
    cases = product(
        range(1, gun.short_range + 1), fire_table.FIRER, fire_table.TARGET, fire_table.COVER, (False, True)
    )
    for inches, firer, target, cover, first in cases:
        keys = (
            fire_table.FIRER[firer],
            fire_table.TARGET[target],
            fire_table.COVER[cover],
            first and fire_table.FLAGS["first_shot"],
        )
        rows = [getattr(JUNGLE_RULEBOOK.numbers, key) for key in keys if key]
        short, long = (sum(row[column] for row in rows) for column in (0, 1))
        limit = limits.get(min(13, inches - short), "-")
        by_table = limit != "-" and gun.short_range + 1 - long <= limit
        shot = fire_table.Shot(JUNGLE_RULEBOOK, weapon, inches, firer, target, cover, first)
        try:
            dice = len(fire_table.shooting_roll(shot).dice)
        except Refusal:
            dice = gun.dice[0]
        assert dice == gun.dice[by_table], (inches, firer, target, cover, first)


def test_the_range_floor_is_left_off_the_sheet_when_it_is_not_in_force():
    for floor in True, False:
        titles = [topic.title for topic in content_of("jungle-patrol", range_floor=floor).rules]
        assert ("The range floor [house]" in titles) == floor


def test_the_fire_table_gives_the_die_and_the_score_that_wound_in_play():
    rows = rows_of(next(topic for topic in content_of("gold-fort").rules if topic.title == "Shooting"))
    for rank, (column, reach) in product(("hero", "sidekick", "bandolero"), enumerate(rows["Revolver"])):
        roll = shooting_roll(GOLD_RULEBOOK, "revolver", rank, Mode.SINGLE, (ShotTarget(float(reach)),))
        least = min(face for face in range(1, roll.dice[0] + 1) if wounds(roll.read((face,))))
        assert rows[f"{rank.capitalize()} wounds on"][column] == f"{least}+"
    assert rows["The target is in cover"] == (2,)


def roster_of(name, side):
    parts = content_of(name).hand_outs[side].roster
    return {row[1]: row[2:] for part in parts if isinstance(part, Chart) for row in part.rows}


def test_rosters_have_a_box_for_each_wound():
    daltons = roster_of("gold-fort", 0)
    assert (daltons["Bob Dalton"][-3], daltons["Grat Dalton"][-3]) == (Boxes(4), Boxes(2))
    assert roster_of("camisards-chayla", 1)["The abbé"][-1] == Boxes(1)


def test_a_variant_brings_its_own_steps_and_rules():
    plain, preamble = (content_of("camisards-escape", points=200, preamble=on) for on in (False, True))
    step = "The militia deploy up to a quarter of their henchmen (rounded down) as sentinels"
    for content, expected in (plain, False), (preamble, True):
        assert any(step in words for words in content.set_up) == expected
        assert any("until the alarm" in words for words in content.special) == expected
