"""`bandolero check` reports every problem in scenario files."""

import sys
from argparse import Namespace

from game.errors import BadInput
from game.storage import catalogue, scenario_file


def run(args: Namespace) -> int:
    status = 0
    for name in args.files:
        try:
            path = catalogue.find(name)
            scenario = scenario_file.load(path)
            found = scenario_file.warnings(scenario, path)
        except BadInput as error:
            found = [str(error)]
        if found:
            print(*found, sep="\n", file=sys.stderr)
            status = 2
        else:
            print(f"{name}: {scenario.title!r} is playable")
    return status
