"""Copying frozen records."""

from dataclasses import dataclass, field, replace

import pytest

from game.records import changed
from tests.rulesets.gold.builders import hero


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
