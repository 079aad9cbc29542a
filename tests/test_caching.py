"""Keeping results for the very same arguments."""

from game.caching import MOST_RESULTS, cache_by_identity, cache_last_call
from game.records import changed
from tests.rulesets.gold.builders import hero


def test_an_answer_is_kept_for_the_same_object_and_never_given_for_another():
    asked = []
    where = cache_by_identity(lambda man: asked.append(man.at) or man.at)
    man = hero("earps", (0, 0))
    assert (where(man), where(man), asked) == ((0, 0), (0, 0), [(0, 0)])
    assert all(where(changed(man, at=(x, x))) == (x, x) for x in range(3 * MOST_RESULTS))


def test_the_last_answer_is_kept_only_while_every_argument_is_the_same_object():
    asked = []
    together = cache_last_call(lambda first, second=None: asked.append(first) or (first, second))
    one, same, other = [1], [1], [2]
    calls = [(one,), (one,), (same,), (same, other), (same, other), (one,)]
    assert [together(*call) for call in calls] == [(*call, None)[:2] for call in calls]
    assert list(map(id, asked)) == list(map(id, [one, same, same, one]))
