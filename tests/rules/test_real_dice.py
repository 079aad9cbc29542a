"""Real dice: asked for, typed in, corrected, saved and verified."""

from collections import deque
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import Refusal
from game.presentation.roll_text import roll_words
from game.rules.dice import Dice, Purpose
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rules.real_dice import ASKED_FOR, Begin, Ready, RealDice
from game.rulesets.bots import decide
from game.storage import catalogue, save_file
from tests.builders import rules_of

SCENARIOS = (
    *("gold-village", "gold-fort", "gold-hacienda"),
    "jungle-patrol",
    *("camisards-quarrel", "camisards-burning", "camisards-worship"),
)
COMMANDS = 150


def with_real_dice(name, seed, only=None):
    scenario = catalogue.load(name)
    sides = (side.id for side in scenario.sides_in_play({}))
    return Match(scenario, {}, seed, {side: Occupant("scripted", "", only in (None, side)) for side in sides})


def open_rolls(match, patch):
    """Plays a game with the program's dice, and gives the faces of each command's open rolls, by purpose."""
    throw, rolls = Dice.throw, []

    def noted(dice, sides, purpose, stream="open"):
        faces = throw(dice, sides, purpose, stream)
        if stream in ASKED_FOR and dice.seed == match.seed:
            rolls[-1].setdefault(name_of(purpose), deque()).append(faces)
        return faces

    patch.setattr(Dice, "throw", noted)
    rolls.append({})
    match = Match(match.scenario, {}, match.seed)
    while match.deciding and len(match.entries) < COMMANDS:
        command = decide(match, "scripted")
        rolls.append({})
        match.submit(match.deciding, command)
    patch.undo()
    return match, rolls


def name_of(purpose):
    return purpose.kind, purpose.side, purpose.figures, purpose.name


def type_in(match, faces):
    """Answers the pending command's rolls in the order in which they are asked for."""
    while match.pending:
        roll = next(roll for roll in match.rolls_wanted() if not roll.is_known)
        assert all(roll_words(rules_of(match).roll_words, roll.purpose, match.state))
        # A volley may ask for a shot that is never taken, as its target turns out to have fled.
        own = faces.get(name_of(roll.purpose))
        match.answer({roll.key: own.popleft() if own else (1,) * len(roll.dice)})
        match.go_on()


def events_of(match):
    return [event for entry in match.entries for event in entry.events]


@pytest.mark.parametrize("name", SCENARIOS)
@settings(max_examples=2, deadline=None, derandomize=True)
@given(seed=st.integers(1, 2**32))
def test_a_game_played_again_with_its_own_faces_typed_in_has_the_same_events(name, seed):
    real = with_real_dice(name, seed)
    seeded, rolls = open_rolls(real, pytest.MonkeyPatch())
    if isinstance(real.state.decision, Ready):
        real.submit(real.deciding, Begin())
        type_in(real, rolls[0])
    for entry, faces in zip(seeded.entries[1:], rolls[1:], strict=True):
        real.submit(entry.seat, entry.command)
        type_in(real, faces)
        assert not any(faces.values()), "an open roll was never asked for"
    assert (events_of(real), real.state) == (events_of(seeded), seeded.state)
    assert any(entry.typed for entry in real.entries)


def until_asked(match, kind):
    """Plays on, with other rolls left to the program, until one of a kind is wanted. Returns those wanted."""
    while True:
        if not match.pending:
            command = Begin() if isinstance(match.state.decision, Ready) else decide(match, "scripted")
            match.submit(match.deciding, command)
        elif (wanted := [roll for roll in match.rolls_wanted() if not roll.is_known])[0].purpose.kind == kind:
            return wanted
        else:
            match.answer(dict.fromkeys((roll.key for roll in wanted), ()))
            match.go_on()


def highest(match):
    while match.pending:
        wanted = (roll for roll in match.rolls_wanted() if not roll.is_known)
        match.answer({roll.key: roll.dice for roll in wanted})
        match.go_on()


def test_typed_faces_decide_the_roll_and_the_game_saves_and_verifies(tmp_path):
    match = with_real_dice("gold-village", 1)
    (shot,) = until_asked(match, "shot")
    highest(match)
    fired = match.entries[-1].events[0]
    assert (tuple(die.face for die in fired.dice), fired.hits) == (shot.dice, len(shot.dice))
    loaded = save_file.load(save_file.save(match, tmp_path / "game.json"))
    assert (loaded.entries, loaded.seats, loaded.first_difference()) == (match.entries, match.seats, None)
    loaded.entries[-1] = replace(
        last := loaded.entries[-1], typed=tuple(each._replace(face=1) for each in last.typed)
    )
    assert "another result" in loaded.first_difference()


@pytest.mark.parametrize("name", ["jungle-patrol", "camisards-quarrel"])
def test_a_volley_takes_its_faces_in_one_go(name):
    match = with_real_dice(name, 1)
    while len(wanted := until_asked(match, "shot")) < 3:
        highest(match)
    assert [roll.purpose.figures for roll in wanted] == list(match.pending.command.aims)


def test_the_ratings_and_the_cards_can_be_real():
    match = with_real_dice("jungle-patrol", 1)
    match.submit(match.deciding, Begin())
    highest(match)
    assert {unit.rating for unit in match.state.units} == {match.state.numbers.ratings[5]}
    (card,) = until_asked(match, "card")
    match.answer({card.key: (card.purpose.choices.index(match.state.units[1].name) + 1,)})
    match.go_on()
    assert match.state.drawn == 1
    assert match.first_difference() is None


def test_a_secret_roll_is_never_asked_for():
    dice, purpose = RealDice(1, {}, ["train"]), Purpose("spot", "train")
    assert dice.throw((6,), purpose, "spotting/2") == Dice(1).throw((6,), purpose, "spotting/2")
    assert dice.rolls == []


def test_only_a_seat_with_real_dice_is_asked():
    match, sides = with_real_dice("camisards-quarrel", 1, only="catholics"), set()
    while match.deciding and match.state.round < 4:
        match.submit(
            match.deciding, Begin() if isinstance(match.state.decision, Ready) else decide(match, "scripted")
        )
        sides |= {roll.purpose.side for roll in match.rolls_wanted()}
        highest(match)
    assert sides == {"catholics"}


def test_a_face_that_the_die_lacks_and_any_other_order_are_refused_meanwhile():
    match = with_real_dice("gold-village", 1)
    (roll,) = until_asked(match, "band")
    before = match.pending, len(match.entries)
    for faces, reason in (
        ((roll.dice[0] + 1,), "A D10 has no 11"),
        ((-1,), "has no -1"),
        ((1, 1), "1 dice, not 2"),
    ):
        with pytest.raises(Refusal, match=reason):
            match.answer({roll.key: faces})
    with pytest.raises(Refusal, match="yet to be rolled"):
        match.submit("band", rules_of(match).concede("band"))
    assert (match.pending, len(match.entries)) == before


def test_quitting_in_the_middle_of_a_volley_keeps_the_faces_so_far(tmp_path):
    match = with_real_dice("jungle-patrol", 1)
    first, *_ = until_asked(match, "shot")
    match.answer({first.key: (4, *[0] * (len(first.dice) - 1))})
    loaded = save_file.load(save_file.save(match, tmp_path / "game.json"))
    assert loaded.rolls_wanted() == match.rolls_wanted()
    assert next(roll for roll in loaded.rolls_wanted() if roll.key == first.key).faces[0] == 4


def test_a_slip_is_corrected_by_typing_the_roll_again():
    match = with_real_dice("gold-village", 1)
    (shot,) = until_asked(match, "shot")
    length = len(match.entries)
    highest(match)
    match.retype()
    assert (len(match.entries), [roll.faces for roll in match.rolls_wanted()]) == (length, [shot.dice])
    match.answer({shot.key: (2,) * len(shot.dice)})
    match.go_on()
    assert (match.entries[-1].events[0].hits, match.first_difference()) == (0, None)


def test_a_roll_of_the_programs_cannot_be_typed_again():
    match = with_real_dice("gold-village", 1)
    (shot,) = until_asked(match, "shot")
    match.answer({shot.key: ()})
    match.go_on()
    with pytest.raises(Refusal, match="not made with real dice"):
        match.retype()
