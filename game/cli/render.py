"""`bandolero render` draws the table to a picture."""

from argparse import Namespace
from pathlib import Path

from game.errors import BadInput
from game.rules.seat import Seat
from game.rulesets import rule_set
from game.rulesets.bots import sample
from game.storage import catalogue, save_file
from game.storage.files import write_bytes
from game.ui.board.still_picture import png

LONGER_SIDE = 1800


def run(args: Namespace) -> int:
    if Path(args.out).suffix.lower() != ".png":
        raise BadInput(f"--out must name a .png file, not {args.out!r}")
    if save_file.looks_like_a_save(args.scenario):
        seat = Seat(save_file.load(Path(args.scenario)))
    else:
        seat = sample(catalogue.load(args.scenario), {})
    write_bytes(Path(args.out), png(rule_set(seat.scenario.rules), seat.view, LONGER_SIDE))
    return 0
