"""Measures what each cache saves: its hits, times the mean time of its misses.

The load is a few games of every scenario with both thinking bots, and a stretch of the monkey. A cache is
worth its place if it saves a thousandth of the time, or if another cache needs the identity of its results.
"""

import functools
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

GAMES, STEPS = 2, 1500

calls, misses = Counter[str](), Counter[str]()
spent = defaultdict[str, float](float)


def watched(cache: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A caching decorator that also counts the calls and times the misses of the game's functions."""

    def decorate(function: Any) -> Any:
        if not getattr(function, "__module__", "").startswith("game."):
            return cache(function)
        name = f"{function.__module__}.{function.__qualname__}"
        calls[name] += 0

        @functools.wraps(function)
        def miss(*args: Any, **kwargs: Any) -> Any:
            began = time.perf_counter()
            try:
                return function(*args, **kwargs)
            finally:
                misses[name] += 1
                spent[name] += time.perf_counter() - began

        cached = cache(miss)

        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            calls[name] += 1
            return cached(*args, **kwargs)

        call.cache_clear = getattr(cached, "cache_clear", None)  # type: ignore[attr-defined]
        return call

    return decorate


def watch_every_cache() -> None:
    """It must run before the game is imported."""
    from game import caching

    lru_cache = functools.lru_cache

    def watched_lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
        return watched(lru_cache())(maxsize) if callable(maxsize) else watched(lru_cache(maxsize, typed))

    vars(functools).update(lru_cache=watched_lru_cache, cache=watched(lru_cache(None)))
    vars(caching).update(
        cache_by_identity=watched(caching.cache_by_identity), cache_last_call=watched(caching.cache_last_call)
    )


def main() -> None:
    watch_every_cache()
    import monkey

    from game.playtest.batch import Batch
    from game.storage import catalogue

    began = time.perf_counter()
    for name in catalogue.paths():
        scenario = catalogue.load(name)
        for bot in "scripted", "tactician":
            bots = {side.id: bot for side in scenario.sides_in_play({})}
            list(Batch(scenario, scenario.chosen({}), bots, 2026).results(GAMES, 1))
    sys.argv[1:] = [f"--steps={STEPS}"]
    monkey.main()
    print(f"{len(calls)} caches, over {time.perf_counter() - began:.0f} s")
    saved = {name: (calls[name] - misses[name]) * spent[name] / (misses[name] or 1) for name in calls}
    for name in sorted(saved, key=saved.__getitem__):
        hits = calls[name] - misses[name]
        print(f"{1000 * saved[name]:9.0f} ms saved, {hits:7} hits, {misses[name]:6} misses: {name}")


if __name__ == "__main__":
    main()
