"""`bandolero odds` gives the exact chances of a roll."""

import json
from argparse import Namespace

from game.cli.flags import once_each
from game.errors import BadInput, Refusal, unknown
from game.rulesets import rule_set
from game.storage import catalogue


def run(args: Namespace) -> int:
    rules = rule_set(args.rules)
    tests, rulebook = rules.odds, rules.scenario.printed
    if args.scenario:
        scenario = catalogue.load(args.scenario)
        if scenario.rules != rules.id:
            raise BadInput(f"{args.scenario} is a scenario for {scenario.rules}, not for {rules.id}")
        rulebook = scenario.rulebook
    if args.test not in tests:
        raise BadInput(unknown("test", args.test, tests))
    try:
        odds = tests[args.test](rulebook, once_each(args.keys))
    except Refusal as refusal:
        print(json.dumps({"legal": False, "reason": refusal.reason}) if args.json else refusal.reason)
        return 0
    dice = [f"D{sides}" for sides in odds.dice]
    if args.json:
        chances = {key: str(chance) for key, chance in odds.chances.items()}
        modifiers = [modifier._asdict() for modifier in odds.modifiers]
        print(json.dumps({"legal": True, "chances": chances, "dice": dice, "modifiers": modifiers}))
        return 0
    rows = [*odds.modifiers, ("Roll", ", ".join(dice))]
    width = max(30, *(len(reason) for reason, _ in rows))
    for reason, effect in rows:
        print(f"{reason:<{width}}  {effect}")
    print()
    for key, chance in odds.chances.items():
        print(f"{key.replace('_', ' '):<12}{float(chance):>7.1%}  {chance}")
    return 0
