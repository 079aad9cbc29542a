"""Dice are fair, and a seed always gives the same faces."""

from collections import Counter
from fractions import Fraction
from hashlib import blake2b

import pytest
from scipy.stats import chisquare

from game.rules.dice import Dice
from game.rules.rolls import Roll


def rolls(dice, count, sides=6, stream="open"):
    return [dice.roll(sides, stream) for _ in range(count)]


def test_a_seed_gives_the_same_faces_for_ever():
    assert rolls(Dice(1), 10) == [6, 1, 1, 2, 4, 5, 3, 4, 2, 6]
    assert rolls(Dice(2021), 5, 20, "set-up") == [15, 4, 13, 3, 10]


def test_a_face_is_the_hash_of_seed_stream_and_count():
    digest = blake2b(b"7/open/3", digest_size=16).hexdigest()
    assert rolls(Dice(7), 3, 360)[-1] == int(digest, 16) % 360 + 1


def test_one_stream_does_not_shift_another():
    dice = Dice(5)
    mixed = [(dice.roll(6), dice.roll(6, "secret")) for _ in range(20)]
    assert [face for face, _ in mixed] == rolls(Dice(5), 20)


def test_dice_resume_from_their_counts_and_leave_the_record_alone():
    counts = {"open": 4}
    assert rolls(Dice(5, counts), 6) == rolls(Dice(5), 10)[4:]
    assert counts == {"open": 4}


@pytest.mark.parametrize("sides", [3, 4, 6, 8, 10, 12, 20])
def test_every_face_is_as_likely_as_any_other(sides):
    seen = Counter(rolls(Dice(sides), 6000, sides))
    assert sorted(seen) == list(range(1, sides + 1))
    assert chisquare(list(seen.values())).pvalue > 0.001


@pytest.mark.parametrize(("seed", "stream", "skip"), [(1, "secret", 0), (2, "open", 0), (1, "open", 1)])
def test_a_roll_says_nothing_of_another_stream_another_seed_or_the_next_roll(seed, stream, skip):
    pairs = Counter(
        zip(rolls(Dice(1), 7200), rolls(Dice(seed, {stream: skip}), 7200, 6, stream), strict=True)
    )
    assert len(pairs) == 36
    assert chisquare(list(pairs.values())).pvalue > 0.001


def test_a_draw_is_fair_never_repeats_and_stops_when_none_is_left():
    orders = Counter("".join(Dice(seed).draw("abc", 5)) for seed in range(1200))
    assert sorted(orders) == ["abc", "acb", "bac", "bca", "cab", "cba"]
    assert chisquare(list(orders.values())).pvalue > 0.001


def test_a_roll_counts_all_its_faces():
    assert Roll((6, 6), sum).mean(lambda total: total == 7) == Fraction(1, 6)
    assert Roll((4, 8), sum).mean(int) == 7
