"""How the log words gold's events and outcomes."""

from game.presentation import log
from game.presentation.log import reason_of
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.dynamite import Throw
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Shoot
from game.rulesets.gold.rules.victory import Concede
from tests.rulesets.gold.builders import bandolero, game, hero

SINGLE, AIMED = Shoot(0, 0, Mode.SINGLE, (1,)), Shoot(0, 0, Mode.AIMED, (1,))
RED, BLUE, GREEN = hero("red", (50, 50), "revolver"), hero("blue", (80, 50)), hero("green", (80, 90))


def note(g):
    return log.note(g.events[0], g.state)


def test_the_log_tells_a_fall_from_a_wound():
    near = bandolero((55, 50))
    assert note(game(RED, BLUE).do(SINGLE, 8)).result == "1 wound"
    assert note(game(RED, near, BLUE).do(SINGLE, 4)).result == "Target down"
    assert note(game(RED, near, BLUE).do(Brawl(0, 1), 4, 1)).result == "Target down"
    both = note(game(RED, near, BLUE).do(Shoot(0, 0, Mode.DOUBLE, (1, 2)), 6, 10))
    assert both.result == "1 down, 1 wound"
    assert both.detail.endswith("; Bandolero 1 falls")

    g = game(hero("red", (50, 50), dynamite=1), *(bandolero((75, y)) for y in (46, 50, 54)), GREEN)
    blast = note(g.do(Throw(0, (72, 50)), 1, 6, 1, 6))
    assert blast.result == "2 down"
    assert blast.detail.endswith(
        "catches 3; 4+ wounds: Bandolero 1 rolls 6 and falls, "
        "Bandolero 2 rolls 1, Bandolero 3 rolls 6 and falls"
    )
    g = game(hero("red", (50, 50), dynamite=1), bandolero((75, 46)), BLUE)
    assert note(g.do(Throw(0, (72, 50)), 1, 1, 6)).detail.endswith("1 rolls 1, Hero 2 rolls 6 and is wounded")


def test_the_log_gives_the_number_needed_and_the_dice_of_a_stray():
    assert note(game(RED, BLUE).do(SINGLE, 5)).detail.endswith("; needs 6+")
    assert note(game(RED, BLUE).do(AIMED, 5)).detail.endswith("; needs 5+")
    g = game(hero("red", (50, 50), "revolver", "revolver"), BLUE)
    assert note(g.do(Shoot(0, 0, Mode.TWO_GUNS, (1, 1)), 2, 2)).detail.endswith("; needs 6+ and 8+")
    g = game(hero("red", (50, 50), dynamite=1), GREEN).do(Throw(0, (72, 50)), 2, 360, 2, 5, 3)
    assert note(g).detail == "Dynamite strays 10 cm (2+5+3) and catches nobody"


def test_the_log_keeps_the_target_s_fate_apart_from_the_shooter_s():
    g = game(hero("red", (50, 50), "shotgun"), bandolero((58, 50), mounted=True), BLUE)
    both = note(g.do(SINGLE, 4, 1))
    assert both.result == "Target down; shooter jams"
    assert both.detail.endswith("; a horse is hit")
    assert note(game(RED, BLUE).do(SINGLE, 1)).result == "Miss; shooter jams"


def test_the_band_is_counted_up_to_those_who_can_act():
    g = game(RED, BLUE, bandolero((20, 90)), bandolero((30, 90))).end_turn(3, 2)
    assert note(g).result == "Up to 5; only 2 left"
    assert "(1 of 2)" in GOLD.orders(g.state).prompt


def test_the_outcome_says_who_conceded():
    assert reason_of(game(RED, bandolero((90, 90))).do(Concede("red")).state) == "Red conceded."
    assert reason_of(game(RED, BLUE).do(Concede("blue")).state).startswith("Blue conceded. No rival")
    g = game(hero("red", (50, 50), dynamite=1, wounds=3), BLUE, bandolero((150, 150))).do(Concede("blue"))
    assert reason_of(g.do(Throw(0, (54, 50)), 1, 6).state) == "Blue conceded. Every other team has fallen."


def test_a_lone_team_that_falls_is_named():
    g = game(hero("red", (50, 50), dynamite=1, wounds=3), bandolero((150, 150)))
    assert reason_of(g.do(Throw(0, (54, 50)), 1, 6).state) == "The last of Red has fallen."


def test_the_log_names_both_targets_of_two_shots():
    g = game(RED, BLUE, hero("blue", (50, 80))).do(Shoot(0, 0, Mode.DOUBLE, (1, 2)), 2, 2)
    assert "at Hero 1, 27.0 cm, and at Hero 2;" in note(g).detail
