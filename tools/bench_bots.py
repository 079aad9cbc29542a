"""Measures the bots: who beats whom, whether tricks win, what happens in a game, and how long they think.

Run it with the Python of `.venv`. With no line-up it plays all of `LINE_UPS`, or those that hold the word
after `--only`. A line-up is a scenario, then any `SIDE=BOT` and `OPTION=VALUE`, such as
"gold-solo earps=camper difficulty=hard". Other sides are scripted, unless `all=BOT` is given.
"""

import argparse
import math
import os
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast

from game.playtest.batch import MOST_COMMANDS, Batch, cores
from game.playtest.result import GameResult, result_of
from game.playtest.statistics import interval, quantile
from game.playtest.totals import Totals
from game.playtest.worker_pool import WorkerPool
from game.records import reduce_garbage_collection
from game.rules.events import Moved, ungrouped
from game.rules.match import Match
from game.rulesets.bot import SAME_PLACE
from game.rulesets.bots import TRICKS, decide
from game.rulesets.camisards.rules.state import Camisards
from game.rulesets.camisards.rules.victory import WardDecided
from game.rulesets.jungle.rules.movement import UnitMoved
from game.storage import catalogue

SEED = 2026
"""No bot or scenario was tuned on this batch's games."""
WELL = str(Path(__file__).parent.parent / "tests" / "data" / "well.yaml")
MISSIONS = "dig", "canyon", "jail", "hacienda", "camp", "mission", "ford"
LINE_UPS = (
    # Gold.
    *(f"gold-solo difficulty={level}" for level in ("easy", "normal", "hard")),
    "gold-solo earps=tactician",
    *(
        f"gold-solo earps={trick} band={bot}"
        for trick in ("hider", "camper")
        for bot in ("scripted", "tactician")
    ),
    "gold-fort",
    "gold-bank",
    *(f"{WELL} {side}=tactician" for side in ("earps", "daltons")),
    # The solo missions.
    *(f"gold-{name} gang={bot}" for name in MISSIONS for bot in ("scripted", "tactician", *TRICKS)),
    # The jungle.
    "jungle-patrol",
    "jungle-bungle",
    *(
        f"jungle-patrol all={bot} {side}={trick}"
        for trick in TRICKS
        for side in ("train", "ambush")
        for bot in ("scripted", "tactician")
    ),
    "jungle-patrol train=tactician",
    "jungle-patrol ambush=tactician",
    # The Camisards.
    *(f"camisards-{name}" for name in ("quarrel", "ambush", "escape", "worship", "chayla", "christmas")),
    "camisards-burning",
    "camisards-sete",
    "camisards-ambush convoy=true",
    "camisards-chayla catholics=rusher",
    "camisards-chayla catholics=rusher camisards=tactician",
    "camisards-escape camisards=rusher",
    "camisards-escape camisards=rusher catholics=tactician",
    "camisards-quarrel camisards=tactician",
    "camisards-quarrel catholics=tactician",
)


def has_a_charge(match: Match) -> bool:
    return any(
        isinstance(each, UnitMoved) and each.charge for entry in match.entries for each in entry.events
    )


STORIES: dict[str, Callable[[Match], bool]] = {
    "jungle-patrol: a unit charges": has_a_charge,
    "jungle-bungle: a unit charges": has_a_charge,
    "camisards-chayla: the abbé decides it": lambda match: isinstance(match.state.outcome, WardDecided),
    "camisards-worship: the alarm comes after round 1": lambda match: cast(Camisards, match.state).alarm != 1,
}
"""What else is counted, by a line-up's scenario and a description, such as "gold-fort: a gate is forced"."""


class Game(NamedTuple):
    """What is kept of one game."""

    result: GameResult
    returns: int
    thinking: Counter[int]
    """The number of decisions, by their milliseconds of processor time."""
    stories: list[str]


def returns(match: Match) -> int:
    """How many moves ended where the man stood as that round, or the one before, began."""
    began = {entry.state.round: entry.state for entry in reversed(match.entries)}
    count = 0
    for before, entry in zip(match.entries, match.entries[1:], strict=False):
        rounds = (began[n] for n in (before.state.round, before.state.round - 1) if n > 0)
        earlier = [state.figures for state in rounds]
        for move in (event for event in ungrouped(entry.events) if isinstance(event, Moved)):
            start, end = move.path[0], move.path[-1]
            spots = (men[move.figure].at for men in earlier if move.figure < len(men))
            count += any(math.dist(end, was) < SAME_PLACE < math.dist(start, was) for was in spots)
    return count


def play(name: str, batch: Batch, number: int) -> Game:
    match, thinking = batch.seated(number), Counter[int]()
    while side := match.deciding:
        assert len(match.entries) < MOST_COMMANDS, f"seed {match.seed} has stalled"
        began = time.process_time()
        command = decide(match, batch.bots[side])
        thinking[math.ceil(1000 * (time.process_time() - began))] += 1
        match.submit(side, command)
    stories = [story for story, is_told in STORIES.items() if story.startswith(f"{name}:") and is_told(match)]
    return Game(result_of(number, match), returns(match), thinking, stories)


def games_of(line_up: str, count: int, seed: int, jobs: int) -> Iterator[Game]:
    name, *words = re.split(r" (?=\S+=)", line_up)
    scenario, given = catalogue.load(name), dict(word.split("=") for word in words)
    sides = {"all", "band", *(side.id for side in scenario.sides_in_play({}))}
    options = scenario.chosen({key: value for key, value in given.items() if key not in sides})
    usual = given.get("all", "scripted")
    bots = {side.id: given.get(side.id, usual) for side in scenario.sides_in_play(options)}
    play_one, numbers = partial(play, name, Batch(scenario, options, bots, seed)), range(1, count + 1)
    if jobs == 1:
        yield from map(play_one, numbers)
        return
    with closing(WorkerPool(play_one, numbers, jobs)) as pool:
        while not pool.done:
            yield from pool.collect(timeout=1)


def share(count: int, games: int) -> str:
    low, high = interval(count, games)
    return f"{count / games:.1%} ({100 * low:.0f} to {100 * high:.0f})"


def summary(games: list[Game]) -> Iterator[str]:
    totals, count = Totals(game.result for game in games), len(games)
    counts: dict[str, Mapping[Any, int]] = {
        "Wins": totals.winners,
        "Stopped by a limit": {"games": totals.hit_limit} if totals.hit_limit else {},
        "Attacked first": totals.first_attacks,
        "Achieved": totals.achieved,
        "Stories": Counter(story.partition(": ")[2] for game in games for story in game.stories),
    }
    for heading, found in counts.items():
        if shares := [f"{key or 'nobody'} {share(found[key], count)}" for key in sorted(found, key=str)]:
            yield f"{heading}: {', '.join(shares)}"
    if first := [game.result for game in games if game.result.first]:
        yield f"The first player wins {share(sum(r.first == r.outcome.winner for r in first), len(first))}"
    yield "In a game: " + ", ".join(f"{n / count:.2f} {name}" for name, n in sorted(totals.tallies.items()))
    thinking = sum((game.thinking for game in games), Counter[int]())
    yield (
        f"{sum(game.result.rounds for game in games) / count:.1f} rounds; "
        f"{sum(game.returns for game in games) / max(1, totals.moves):.1%} of moves are returns; "
        f"99% of decisions take at most {quantile(thinking, 0.99)} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("line_ups", nargs="*", default=LINE_UPS)
    parser.add_argument("--only", default="")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    reduce_garbage_collection()
    for line_up in (each for each in args.line_ups if args.only in each):
        games = list(games_of(line_up, args.games, args.seed, args.jobs))
        print(f"{line_up}, {len(games)} games", *summary(games), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
