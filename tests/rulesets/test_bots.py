"""What a bot is given to decide with."""

from random import Random

import pytest

from game.rulesets.bots import LateRandom

DRAWS = [lambda rng: rng.uniform(0, 9), lambda rng: rng.sample(range(99), 5), lambda rng: rng.gauss(0, 1)]


@pytest.mark.parametrize("draw", DRAWS)
def test_a_late_generator_is_seeded_once_when_first_used_and_then_draws_as_any_other(draw):
    seeds = [7]
    late, usual = LateRandom(seeds.pop), Random(7)
    assert seeds
    assert [draw(late) for _ in range(3)] == [draw(usual) for _ in range(3)]
