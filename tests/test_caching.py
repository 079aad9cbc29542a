"""Keeping results for the very same arguments."""

from game.caching import MOST_RESULTS, cache_by_identity
from game.records import changed
from tests.rulesets.gold.builders import hero


def test_an_answer_is_kept_for_the_same_object_and_never_given_for_another():
    asked = []
    where = cache_by_identity(lambda man: asked.append(man.at) or man.at)
    man = hero("earps", (0, 0))
    assert (where(man), where(man), asked) == ((0, 0), (0, 0), [(0, 0)])
    assert all(where(changed(man, at=(x, x))) == (x, x) for x in range(3 * MOST_RESULTS))
