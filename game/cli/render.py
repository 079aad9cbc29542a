"""`bandolero render`."""

from argparse import Namespace
from pathlib import Path

from game.errors import BadInput
from game.rulesets.bots import sample
from game.storage import catalogue, save_file
from game.storage.files import write_bytes
from game.ui.board.still_picture import png

LONGER_SIDE = 1800


def run(args: Namespace) -> int:
    if Path(args.out).suffix.lower() != ".png":
        raise BadInput(f"--out must name a .png file, not {args.out!r}")
    if save_file.looks_like_a_save(args.scenario):
        match = save_file.load(Path(args.scenario))
    else:
        match = sample(catalogue.load(args.scenario), {})
    write_bytes(Path(args.out), png(match.rules, match.state, LONGER_SIDE))
    return 0
