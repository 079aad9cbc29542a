"""`bandolero preview`."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile

from tqdm import tqdm

from game.cli.flags import once_each, scenario_to_play
from game.errors import BadInput
from game.playtest.batch import Batch, GameFailed, cores
from game.playtest.explanations import verdict
from game.playtest.report import report
from game.printing import pack
from game.rules.scenario.model import check_settings
from game.storage.files import write_bytes


def run(args: Namespace) -> int:
    out = _writable(args.out)
    scenario = scenario_to_play(args.scenario)
    settings = once_each(args.set)
    check_settings((scenario, settings))
    options = scenario.chosen(settings)
    batch = Batch(
        scenario, options, {side.id: "scripted" for side in scenario.sides_in_play(options)}, seed=1
    )
    try:
        with (
            closing(batch.results(args.games, cores())) as results,
            tqdm(
                results, "Playtesting", args.games, False, unit="game", disable=not sys.stderr.isatty()
            ) as bar,
        ):
            found = report(args.scenario, batch, bar)
    except GameFailed as failure:
        print(f"bandolero: {failure}", file=sys.stderr)
        return 1
    write_bytes(out, pack(scenario, options, found, args.paper))
    print(f"{verdict(found)}\nWrote {out}. Print it at 100%, on one side.")
    return 0


def _writable(name: str) -> Path:
    """Found out now, and not after minutes of games."""
    out = Path(name)
    if out.suffix.lower() != ".pdf":
        raise BadInput(f"--out must name a .pdf file, not {name!r}")
    try:
        if out.exists() and not out.is_file():
            raise BadInput(f"cannot write {out}: it is {'a folder' if out.is_dir() else 'not a plain file'}")
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise BadInput(f"cannot write {out}: {(error.strerror or str(error)).lower()}") from None
    return out
