"""The player's best results in solo games and campaigns, which are kept in one file."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from filelock import FileLock

from game.records import record
from game.storage.codec import decode, encode
from game.storage.envelope import Envelope, compact, damage_reported
from game.storage.files import home, make_folder, write_bytes

ENVELOPE = Envelope("bandolero-results", "file of results", "results", (1,))
KEPT = 10
"""How many results are kept in each table."""
LOCK_WAIT = 2.0


@record("result")
class Result:
    """One finished game or campaign."""

    table: str
    """What was played, and at which difficulty. Only results of one table are compared."""
    game: str
    """A name for this one playing, so that it is counted once however often its end is seen."""
    score: int
    has_won: bool
    name: str
    day: str = ""


def best(table: str) -> list[Result]:
    """The results of a table, best first. Raises BadInput if the file is damaged."""
    return [result for result in _read(_path()) if result.table == table]


def add(result: Result) -> list[Result]:
    """Enters a result, and returns its table. Raises BadInput, and leaves a damaged file alone."""
    lock = FileLock(make_folder(home() / "locks") / "results.lock")
    # Two windows seldom finish at once, and a folder that takes no lock must not lose the result.
    with suppress(OSError):
        lock.acquire(timeout=LOCK_WAIT)
    try:
        every = _read(_path())
        table = [each for each in every if each.table == result.table]
        if all(each.game != result.game for each in table):
            dated = replace(result, day=date.today().isoformat())
            table = sorted([*table, dated], key=lambda each: -each.score)[:KEPT]
            others = (each for each in every if each.table != result.table)
            write_bytes(_path(), ENVELOPE.sealed(compact({"list": encode((*others, *table))})))
        return table
    finally:
        lock.release()


def _path() -> Path:
    return home() / "results.json"


def _read(path: Path) -> tuple[Result, ...]:
    if not os.path.lexists(path):
        return ()
    contents, _ = ENVELOPE.opened(ENVELOPE.read(path), path)
    with damage_reported(path):
        results: tuple[Result, ...] = decode(tuple[Result, ...], contents["list"])
        return results
