"""`bandolero generate` writes a new scenario."""

from argparse import Namespace

from game.cli.flags import writable
from game.rulesets import rule_set
from game.storage import scenario_writer
from game.storage.files import write_bytes
from game.words import counted


def run(args: Namespace) -> int:
    generator, out = rule_set(args.rules).generator, writable(args.out, ".yaml", ".yml")
    data, mission, *_ = generator.generate(args.seed, args.mission, args.players)
    write_bytes(out, scenario_writer.encoded(data))
    print(f"{out}: {data['title']!r}, a {mission.kind} mission for {counted(mission.players, 'player')}")
    return 0
