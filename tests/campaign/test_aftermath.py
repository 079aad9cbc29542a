"""What a fight carries over."""

from dataclasses import replace

import pytest

from game.campaign import story
from game.campaign.state import Award, Fight
from game.rulesets.gold.rules.state import Horse
from tests.campaign.builders import after, beginning, road_of, start_of

DOWN = {"status": "down", "wounds": 2}
THREE_DOWN = {f"Bandolero {n}": {"status": "down"} for n in (1, 2, 3)}


def names(men):
    return [man.name for man in men]


def band_at(state, place):
    return names(start_of(state, place).roster.having("side", "band"))


@pytest.mark.parametrize(
    ("winner", "face", "lives"),
    [("gang", 1, False), ("gang", 2, True), ("band", 2, False), ("band", 3, True)],
)
def test_a_man_who_was_down_rolls_for_his_life(winner, face, lives):
    gang = after(beginning(), "creek", winner, face, men={"Ben Holt": DOWN}).gang
    ben = gang.men[1] if lives else gang.dead[0]
    assert (len(gang.men), ben.name, ben.scars, ben.wounds) == (1 + lives, "Ben Holt", ("The Creek",), 1)


def test_wounds_but_one_and_the_dynamite_that_is_left_go_to_the_next_fight():
    state = after(beginning(), "creek", "gang", men={"Ada Holt": {"wounds": 3}, "Ben Holt": {"dynamite": 1}})
    ada, ben = start_of(state, "house").roster.having("side", "gang")
    assert (ada.wounds, ada.lives, ben.wounds, ben.dynamite) == (2, 2, 0, 1)


@pytest.mark.parametrize(
    ("winner", "loose", "keeps"), [("gang", 1, True), ("gang", 0, False), ("band", 1, False)]
)
def test_a_horse_that_was_left_is_caught_again_only_by_the_winner(winner, loose, keeps):
    horses = (Horse((40, 30), 2.5),) * loose
    state = after(beginning(), "creek", winner, men={"Ada Holt": {"mounted": False}}, horses=horses)
    assert state.gang.men[0].horse == keeps


def test_a_horse_waits_outside_a_fight_on_foot_and_one_that_is_taken_is_kept():
    assert not any(man.mounted for man in start_of(beginning(), "barn").roster.having("side", "gang"))
    state = after(beginning(), "barn", "band", men={"Ben Holt": {"mounted": True}})
    assert [man.horse for man in state.gang.men] == [True, True]


def test_a_win_pays_its_stake_and_a_bounty_and_a_loss_takes_no_more_than_there_is():
    assert after(beginning(), "creek", "gang", men=THREE_DOWN).gang.gold == 100 + 50 + 3 * 2
    assert after(beginning(), "creek", "band", men=THREE_DOWN).gang.gold == 0


def test_the_band_is_thinned_by_its_losses_and_grows_with_the_place_and_the_gang():
    start = beginning()
    larger = replace(
        start, gang=replace(start.gang, men=(*start.gang.men, replace(start.gang.men[1], name="Cy")))
    )
    thinned = after(start, "creek", "band", men=THREE_DOWN)
    cases = (start, "house"), (thinned, "house"), (start, "barn"), (larger, "house")
    assert len(band_at(replace(start, enemy_losses=99, leader="dead"), "house")) == 1
    assert [len(band_at(*case)) for case in cases] == [5, 4, 7, 8]


def test_el_jefe_misses_one_fight_if_he_was_down_and_all_once_he_is_dead():
    wounded = after(beginning(), "creek", "band", men={"El Jefe": {"status": "down"}})
    assert "El Jefe" not in band_at(wounded, "barn")
    assert "El Jefe" in band_at(after(wounded, "barn", "band"), "house")
    dead = after(beginning(), "barn", "gang")
    assert "El Jefe" not in band_at(after(dead, "creek", "band"), "house")


def test_no_road_leads_to_a_hunt_for_a_dead_man():
    road = road_of("road-north")
    state = replace(beginning(road), fights=(Fight("mission", "gang"),))
    assert [place.id for place in road.choices(state)] == ["ford", "camp"]
    assert [place.id for place in road.choices(replace(state, leader="dead"))] == ["ford"]


def test_a_trait_is_offered_to_a_man_who_stayed_up_and_only_if_it_is_of_use_to_him():
    assert after(beginning(), "creek", "gang").award == Award(0, ("tough", "fleet"))
    ada_down = after(beginning(), "creek", "gang", 6, men={"Ada Holt": DOWN})
    assert ada_down.award == Award(1, ("tough", "fleet", "gunsmith"))
    assert after(beginning(), "house", "gang").award is None


def test_traits_are_ranks_and_weapons_of_that_man_alone():
    start = beginning()
    ada, ben = start.gang.men
    men = replace(ada, weapons=("winchester",)), replace(ben, traits=("tough", "fleet", "gunsmith"))
    state = start_of(replace(start, gang=replace(start.gang, men=men)), "creek")
    ada, ben = state.roster.having("side", "gang")
    assert (ben.out_at, state.rulebook.rank[ben.rank].move, state.weapons_of(ben)[0].jams) == (3, 28, False)
    assert (state.rulebook.rank["sidekick"].wounds, state.weapons_of(ada)[0].jams) == (2, True)


def test_a_lost_fight_changes_the_road_and_only_a_dead_gang_ends_it():
    road = road_of()
    assert names(road.choices(after(beginning(), "creek", "gang"))) == ["The Barn", "The House"]
    assert names(road.choices(after(beginning(), "creek", "band"))) == ["The House"]
    dead = after(beginning(), "creek", "band", 1, 1, men={"Ada Holt": DOWN, "Ben Holt": DOWN})
    assert (road.choices(dead), road.winner(dead), story.score(road, dead, "gang").total) == ([], "band", 0)


def test_the_story_tells_who_joined_and_who_died_and_the_score_adds_up():
    state = after(after(beginning(), "creek", "gang"), "barn", "gang", 1, men={"Ben Holt": DOWN})
    state = after(state, "house", "gang")
    assert story.chronicle(road_of(), state) == [
        "Won at the Creek. The herd drinks.",
        "Won at the Barn. Cruz joins the gang. You bury Ben Holt.",
        "Won at the House.",
    ]
    assert story.epitaph(road_of(), state.gang.dead[0], is_dead=True).endswith("and died at the Barn.")
    assert [line.points for line in story.score(road_of(), state, "gang").lines] == [110, 100, 150]


def test_with_no_gang_heavy_losses_weaken_a_side_in_the_next_fight():
    road = road_of("cevennes")
    start, sete = beginning(road), road.spec.place["sete"]
    beaten = replace(start, fights=(Fight("villages", "catholics", (), (0.4, 0.2)),))
    usual, weaker = (road.scenario(state, sete).chosen({}) for state in (start, beaten))
    assert weaker["handicap_english"] < usual["handicap_english"]
    assert weaker["handicap_french"] == usual["handicap_french"]
