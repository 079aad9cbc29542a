"""`bandolero check`."""

import sys
from argparse import Namespace

from game.errors import BadInput
from game.storage import catalogue


def run(args: Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            print(f"{name}: {catalogue.load(name).title!r} is playable")
        except BadInput as error:
            print(error, file=sys.stderr)
            status = 2
    return status
