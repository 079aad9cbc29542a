"""`bandolero replay` shows, verifies or retells a saved game."""

import sys
from argparse import Namespace
from pathlib import Path

from game.presentation.battle_report import battle_report
from game.rules.match import Match
from game.rules.seat import Seat
from game.rulesets import rule_set
from game.storage import save_file


def run(args: Namespace) -> int:
    match = save_file.load(Path(args.save))
    if args.text:
        print(battle_report(Seat(match), rule_set(match.scenario.rules).score_text))
    if args.verify:
        return _verify(match, args.save)
    return 0 if args.text else _watch(match)


def _verify(match: Match, name: str) -> int:
    if match.revision != match.scenario.revision:
        revisions = f"revision {match.revision} then, {match.scenario.revision} now"
        print(f"{name}: the rules have been revised since this game began ({revisions})", file=sys.stderr)
        return 3
    if difference := match.first_difference():
        print(f"{name}: {difference}", file=sys.stderr)
        return 1
    print(f"{name}: all {len(match.entries) - 1} commands give the same game")
    return 0


def _watch(match: Match) -> int:
    from game.host import Host
    from game.ui.app import App
    from game.ui.play.replay import ReplayScreen

    return App().run(ReplayScreen(Host(match)))
