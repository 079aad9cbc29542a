"""Plays bots' games through a faulty proxy on the loopback, and kills their hosts and guests at random.

Every host and guest is the real command, in a process of its own. A game passes if it finishes and verifies,
if every guest has saved the same game, and if each remote order is the one that the guest's bot would give
there, which an order lost or carried out twice would upset. It needs a system that can fork.
"""

import argparse
import asyncio
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random

from faulty_proxy import LOOPBACK, Faults, FaultyProxy

from game.cli import main as bandolero
from game.network.addresses import Address
from game.network.keys import Keys
from game.rules.dice import derive
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rulesets.bots import decide
from game.storage import save_file

SEED = 2026
SCENARIOS = ("gold-village", "jungle-patrol", "camisards-quarrel", "gold-bank") * 2 + (
    "gold-fort",
    "camisards-chayla",
)
FAULTS = Faults(jitter=0.01, cut=0.01, stall=0.004, silence=0.0003)
MOST_KILLS, MEAN_LIFE = 4, 4.0
"""How many processes of one game are killed at most, and the mean seconds between kills."""
MOST_STARTS, LONGEST_GAME = 40, 300.0
FORKS = multiprocessing.get_context("forkserver")


def command(home: Path, words: list[str]) -> None:
    os.environ["BANDOLERO_HOME"] = str(home)
    home.mkdir(exist_ok=True)
    sys.stdout = sys.stderr = (home / "output").open("a", buffering=1)
    sys.exit(bandolero(words))


def launch(home: Path, *words: str) -> BaseProcess:
    (process := FORKS.Process(target=command, args=(home, list(words)), daemon=True)).start()
    return process


def saves_in(home: Path) -> list[Path]:
    return [path for path in home.glob("saves/*.json") if path.stat().st_size]


async def play(number: int, folder: Path, counts: Counter[str]) -> None:
    """Plays one game to its end, and raises an AssertionError if it does not pass."""
    chance, host_home = Random(derive(SEED, number)), folder / "host"
    async with FaultyProxy(FAULTS, derive(SEED, number, "proxy")) as proxy, asyncio.timeout(LONGEST_GAME):
        where = "--listen", f"{LOOPBACK}:0", "--address", f"{LOOPBACK}:{proxy.port}"
        scenario = SCENARIOS[number % len(SCENARIOS)]
        running = {"host": launch(host_home, "host", scenario, "--no-window", "--seed", str(number), *where)}
        while not (kept := list(host_home.glob("hosting/*.json"))):
            await asyncio.sleep(0.05)
        keys, autosave = Keys.model_validate_json(kept[0].read_bytes()), host_home / "saves" / kept[0].name
        proxy.target = Address.parse(keys.listen).port
        again: dict[str, tuple[str, ...]] = {
            side: ("join", str(each), "--bot", "scripted") for side, each in keys.invitations().items()
        }
        running |= {side: launch(folder / side, *words) for side, words in again.items()}
        again["host"] = "host", str(autosave), "--no-window", f"--listen={keys.listen}"
        kills, starts = 0, Counter[str]()
        while running:
            await asyncio.sleep(0.1)
            if kills < MOST_KILLS and chance.random() < 0.1 / MEAN_LIFE:
                running[victim := chance.choice(sorted(running))].kill()
                counts["hosts killed" if victim == "host" else "guests killed"] += 1
                kills += 1
            for who, process in list(running.items()):
                if process.exitcode is not None:
                    assert process.exitcode in (0, 2, -9), (folder / who / "output").read_text()
                    is_done = not kept[0].exists() if who == "host" else saves_in(folder / who)
                    del running[who]
                    if not is_done:
                        starts[who] += 1
                        assert starts[who] < MOST_STARTS, f"{who} cannot get back in"
                        running[who] = launch(folder / who, *again[who])
        counts.update(proxy.done)
    check(autosave, keys, folder)


def check(autosave: Path, keys: Keys, folder: Path) -> None:
    match = save_file.load(autosave)
    assert match.state.outcome, "it is unfinished"
    assert not (difference := match.first_difference()), difference
    for side, secret in keys.seats.items():
        assert save_file.load(saves_in(folder / side)[0]).entries == match.entries, f"{side} has another game"
        for at, entry in enumerate(match.entries):
            if entry.seat == side:
                seen = Match(
                    match.scenario,
                    match.options,
                    derive(secret, "bot"),
                    {side: Occupant("scripted")},
                    match.entries[:at],
                )
                assert decide(seen, "scripted") == entry.command, f"command {at} is not the bot's"


async def play_all(games: range, at_once: int) -> None:
    counts, room, began = Counter[str](), asyncio.Semaphore(at_once), time.monotonic()

    async def one(number: int) -> None:
        async with room:
            with tempfile.TemporaryDirectory() as folder:
                try:
                    await play(number, Path(folder), counts)
                    counts["passed"] += 1
                except (AssertionError, TimeoutError) as fault:
                    outputs = (
                        f"{path.parent.name}: {path.read_text()[-400:]}"
                        for path in Path(folder).glob("*/output")
                    )
                    print(f"Game {number} failed: {fault!r}", *outputs, sep="\n", flush=True)

    await asyncio.gather(*map(one, games))
    print(
        f"{counts.pop('passed', 0)} of {len(games)} games passed, in {time.monotonic() - began:.0f} s:",
        dict(counts),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--at-once", type=int, default=6)
    args = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    FORKS.set_forkserver_preload(["__main__", "game.cli.host", "game.cli.join"])
    asyncio.run(play_all(range(args.first, args.first + args.games), args.at_once))


if __name__ == "__main__":
    main()
