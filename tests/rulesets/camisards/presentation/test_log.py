"""How the log words the Camisards' events and outcomes."""

import pytest

from game.presentation import log
from game.presentation.log import reason_of
from game.rules.objectives.kinds import Kills, Rout
from game.rulesets.camisards import CAMISARDS
from game.rulesets.camisards.rules.escorting import Haul
from game.rulesets.camisards.rules.movement import Move
from game.rulesets.camisards.rules.set_up.scenery import Laying
from game.rulesets.camisards.rules.shooting import Fire
from game.rulesets.camisards.rules.state import Convoy
from game.rulesets.camisards.rules.victory import WardDecided
from tests.rulesets.camisards.builders import (
    CATHOLICS_WIN,
    FAIL,
    PASS,
    THEM,
    US,
    WAGON,
    WARD,
    Game,
    at,
    foe,
    game,
    man,
    stages,
)


def notes(game):
    return [note for event in game.events if (note := log.note(event, game.state))]


def test_close_combat_gives_margins_and_says_who_suffered():
    charge = game(man(10, rank="leader"), man(10, 40), foe(14), foe(14, 40)).charge(2).charge(3, who=1)
    (note,) = (note for note in notes(charge.end(*FAIL, *PASS, *PASS, *FAIL)) if note.parts)
    assert [part.score for part in note.parts] == ["lost by 9", "won by 11"]
    assert note.parts[0].detail == "Fights Man 2: rolls 2+1 against 12"
    assert [part.result for part in note.parts] == ["Man 0 falls", "Man 3 falls"]
    assert note.result == "Both sides suffer"
    assert "Man 2 kills Man 0, and Man 1 kills Man 3. Us have lost their leader." in note.detail
    (note,) = (note for note in notes(charge.end(*FAIL, *PASS, *FAIL, *PASS)) if note.parts)
    assert note.result == "Us: 2 killed"


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ((*PASS, *FAIL, *PASS), "Man 3 is wounded"),
        ((3, 3, 3, 3, *FAIL, *PASS), "Man 3 runs"),
        ((3, 3, 3, 3, *PASS), "No harm"),
    ],
)
def test_each_pair_of_a_melee_says_what_became_of_its_loser(faces, result):
    charge = game(man(10), man(10, 40), foe(14), foe(14, 40, lives=2)).charge(2).charge(3, who=1)
    (note,) = (note for note in notes(charge.end(3, 3, 3, 4, *faces)) if note.parts)
    assert [part.result for part in note.parts if not part.aside] == ["No harm", result]


def test_a_report_keeps_the_dead_and_the_wounded_in_sentences_of_their_own():
    charge = game(man(10), man(10, 40), foe(14), foe(14, 40, lives=2)).charge(2).charge(3, who=1)
    fought = charge.end(*FAIL, *PASS, *PASS, *FAIL, *PASS)
    told = [log.sentence(event, fought.state) for event in fought.events]
    assert "In close combat, Man 2 kills Man 0. Man 3 is wounded." in told


def test_a_lone_fight_says_whose_dice_are_whose():
    fought = game(man(10), foe(14)).charge(1).end(*FAIL, *PASS)
    (note,) = (note for note in notes(fought) if note.dice)
    assert note.detail == "Fight hand to hand. Man 0 fights Man 1: rolls 2+1 against 12. Man 1 kills Man 0."


def test_a_volley_keeps_nerve_tests_apart_from_its_shots():
    fired = game(man(10), man(10, 26), foe(15)).end().do(Fire(((0, 2), (1, 2))), 1, 1, 3, 4, *FAIL)
    (note,) = notes(fired)
    assert [part.aside for part in note.parts] == [False, False, True]
    assert (note.detail, note.result) == ("Fire 2 shots. 1 Nerve test, failed.", "1 demoralised")


def test_a_chip_is_the_total_with_its_modifiers():
    far = game(man(10), man(10, 26), foe(25), foe(25, 26)).end()
    (note,) = notes(far.do(Fire(((0, 2), (1, 3))), 4, 5, *PASS, 5, 5))
    shot, nerve, kill = note.parts
    assert [(part.score, part.result) for part in (shot, kill)] == [("8", "Close call"), ("9", "Wound")]
    assert int(nerve.score) == sum(PASS) + far.state.figures[2].nerve


@pytest.mark.parametrize(("x", "words"), [(45, "Goes 2.0 paces"), (46.8, "Leaves the table")])
def test_the_convoys_move_is_logged(x, words):
    hauled = game(man(41), convoy=Convoy(US, at(43), WAGON)).do(Haul((at(43), at(x))))
    assert notes(hauled)[0][:3] == (US, "The convoy", words)


def test_moves_are_counted_in_men():
    start = game(man(10), man(10, 26), man(10, 28))
    routes = (start.to(x, who=who).routes[0] for who, x in enumerate((12, 19, 19)))
    assert notes(start.do(Move(tuple(routes))))[0][1:3] == ("2 men", "Run, 1 walks")


def test_a_rout_gives_its_roll_and_each_sides_score():
    start = game(man(10), foe(15), foe(40), rules=[Kills(), Rout(vp=5)], alone=True)
    end = start.fire(1, *PASS).end(*FAIL)
    assert reason_of(end.state) == (
        "Them are routed, having rolled 2 when they needed 7. Us have 6 VP, and Them 0."
    )
    assert CAMISARDS.score_text(end.state, US) == "6 VP: 1 kill, 1 rout."
    assert CAMISARDS.score_text(end.state, THEM) == "0 VP."


def stage(kind, name, *faces):
    return next(each for each in stages(name, *faces) if isinstance(each.now, kind))


def test_the_set_up_explains_its_dice_and_the_free_men():
    laying = stage(Laying, "burning", 2, *CATHOLICS_WIN).state
    civilians, free = notes(Game(laying).but(steps=laying.steps[1:]).do(None, 2))
    assert (civilians.title, civilians.detail) == ("4 civilians", "Half a D6, rounded up, is 1; add 3")
    assert free.title == "4 more men for the royal army"
    rolling = Game(laying).but(steps=(*laying.steps[4:6], laying.steps[0]))
    assert notes(rolling.do(None, *CATHOLICS_WIN))[0].detail == "They go first"


def test_a_volley_says_who_held_back():
    fired = game(man(10), man(10, 26), foe(15)).end().do(Fire(((0, 2), (1, 2))), *PASS)
    assert "(1 held back: the target had fallen or fled)" in notes(fired)[0].detail


def test_a_routed_side_that_wins_is_told_why():
    start = game(man(10), foe(15), foe(40), rules=[Kills()], alone=True).fire(1, *PASS)
    dead = [man(0, 0, status="down")] * 2
    lost = start.but(figures=(*start.state.figures, *dead)).end(*FAIL)
    assert reason_of(lost.state).endswith("but they win on points, 2 VP to 1.")


@pytest.mark.parametrize(("escaped", "words"), [(True, "Man 0 has got away."), (False, "Man 0 is dead.")])
def test_the_end_names_the_ward_whose_fate_decided_it(escaped, words):
    assert reason_of(game(man(10, **WARD)).but(outcome=WardDecided(US, 0, escaped)).state) == words
