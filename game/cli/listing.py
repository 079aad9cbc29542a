"""`bandolero list` lists the scenarios."""

import json
import sys
from argparse import Namespace

from game.storage import catalogue


def run(args: Namespace) -> int:
    scenarios, errors = catalogue.load_all()
    for error in errors:
        print(f"bandolero: left out: {error}", file=sys.stderr)
    sides = {name: [side.id for side in scenario.sides_in_play({})] for name, scenario in scenarios.items()}
    if args.json:
        rows = [
            {"id": name, "title": s.title, "rules": s.rules, "sides": sides[name]}
            for name, s in scenarios.items()
        ]
        print(json.dumps(rows, indent=2))
    else:
        for name, scenario in scenarios.items():
            print(f"{name:<16} {scenario.title:<28} {', '.join(sides[name])}")
    return 0
