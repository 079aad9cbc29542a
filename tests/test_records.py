"""Copying frozen records, and comparing a saved record with a replayed one."""

from dataclasses import dataclass, field, replace

import pytest

from game.records import agrees, changed
from game.rules.events import Announced, Die
from game.rules.state import Outcome
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Fired
from game.rulesets.gold.rules.turn import BandRolled
from game.rulesets.gold.rules.victory import BandOutlasted, LastStanding
from tests.rulesets.gold.builders import game, hero


def test_a_changed_record_forgets_what_the_old_one_had_worked_out():
    man = hero("earps", (10, 10))
    assert man.base.at == (10, 10)
    moved = changed(man, at=(20, 20))
    assert (moved, moved.base.at) == (replace(man, at=(20, 20)), (20, 20))


def test_a_changed_record_keeps_its_keyword_only_fields():
    @dataclass(frozen=True)
    class Gun:
        name: str
        jammed: bool = field(default=False, kw_only=True)

    assert changed(Gun("Colt", jammed=True), name="Remington") == Gun("Remington", jammed=True)
    assert changed(Gun("Colt"), jammed=True).jammed


def test_changing_a_field_that_does_not_exist_is_an_error():
    with pytest.raises(TypeError, match="wuonds"):
        changed(hero("earps", (10, 10)), wuonds=1)


SHOT = Fired(
    0, (1,), True, 1, 0.5, "revolver", Mode.SINGLE, 15.0, False, (Die(6, 5),), False, False, needs=(4,)
)
ROLL = BandRolled("earps", standing=9, opening=False, dice=(Die(6, 2),))
OLD_ROLL = Announced("earps", dice=(Die(6, 2),), headline="The Earps", detail="Roll to activate the band")


def test_a_saved_record_may_lack_a_field_that_was_added_since():
    assert agrees(replace(SHOT, needs=()), SHOT)
    assert not agrees(SHOT, replace(SHOT, needs=()))


def test_a_saved_record_may_be_of_a_broader_kind_and_hold_wording():
    assert agrees(OLD_ROLL, ROLL)
    assert agrees(Outcome("earps", reason="No rival is left standing."), LastStanding("earps"))


def test_a_saved_record_of_a_narrower_or_another_kind_does_not_agree():
    assert not agrees(ROLL, OLD_ROLL)
    assert not agrees(BandOutlasted("band"), LastStanding("band"))


@pytest.mark.parametrize(
    ("saved", "replayed"), [(SHOT, SHOT), (replace(SHOT, needs=()), SHOT), (OLD_ROLL, ROLL)]
)
def test_a_changed_die_never_agrees(saved, replayed):
    assert agrees((saved,), (replayed,))
    assert not agrees((saved,), (replace(replayed, dice=(Die(6, 6),)),))
    assert not agrees((saved,), (replace(replayed, dice=replayed.dice * 2),))


def test_a_changed_value_in_an_added_field_does_not_agree():
    assert not agrees(SHOT, replace(SHOT, needs=(5,)))


def test_a_changed_state_does_not_agree_even_where_its_outcome_is_of_a_broader_kind():
    state = game(hero("earps", (10, 10)), hero("daltons", (50, 10))).state
    saved, replayed = (replace(state, outcome=kind("earps")) for kind in (Outcome, LastStanding))
    wounded = (replace(state.figures[0], wounds=1), state.figures[1])
    assert agrees(saved, replayed)
    for change in {"figures": wounded}, {"round": 2}, {"outcome": LastStanding("daltons")}, {"outcome": None}:
        assert not agrees(saved, replace(replayed, **change)), change
