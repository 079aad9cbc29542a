"""The commands and their flags."""

import math
import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import Any, NoReturn

from game import __version__
from game.errors import BadInput

SCENARIO_HELP = "a shipped id (gold-fort), one of your own (user:my-table) or a file"


class StoreOnce(Action):
    """Stores a flag's value, and refuses a second one that would replace it."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, flag: str | None = None
    ) -> None:
        if vars(namespace).setdefault(f"first_{self.dest}", values) != values:
            parser.error(f"{flag} is given twice, with different values; it takes one")
        setattr(namespace, self.dest, values)


class Parser(ArgumentParser):
    """An argument parser that raises BadInput in place of exiting, and refuses a repeated flag."""

    def __init__(self, **settings: Any):
        super().__init__(**settings)
        self.register("action", None, StoreOnce)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")


def parse(words: Sequence[str]) -> Namespace:
    # argparse cannot take a flag in the middle of a list, such as the KEY=VALUE words of `odds`.
    words = sorted(words, key=lambda word: word == "--json")
    # It takes a point such as -5,3 for a flag, too, unless a space comes first.
    words = [f" {word}" if re.fullmatch(r"-[\d.]+,.*", word) else word for word in words]
    return _parser().parse_args(words)


def _parser() -> Parser:
    top = Parser(prog="bandolero", description="With no command, opens the title screen.", allow_abbrev=False)
    top.add_argument("--version", action="version", version=f"bandolero {__version__}")
    top.set_defaults(module="title")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, about: str, *, json: bool = False, module: str = "") -> Parser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(module=module or name)
        if json:
            sub.add_argument("--json", action="store_true", help="print one JSON value")
        return sub

    play = command("play", "start or resume a game in the window")
    play.add_argument("scenario", metavar="SCENARIO-OR-SAVE", help=SCENARIO_HELP)
    play.add_argument("--dice", choices=("real", "program"), help="who rolls; real dice are typed in")
    play.add_argument("--referee", action="store_true", help="turn the game master's corrections on")
    _game_flags(play, "human, scripted, tactician, random, camper, hider or rusher")

    host = command("host", "host a game for guests on other computers")
    host.add_argument("scenario", metavar="SCENARIO-OR-SAVE", help=SCENARIO_HELP)
    about = "this computer's address on its own network unless given; port 0 takes a free one"
    host.add_argument("--listen", metavar="ADDRESS:PORT", help=about)
    about = "the address for the invitations, if guests reach this computer by another"
    host.add_argument("--address", metavar="ADDRESS[:PORT]", help=about)
    host.add_argument(
        "--no-window", action="store_true", help="be the referee, with every seat remote or a bot"
    )
    _game_flags(host, "remote, human, or a bot such as scripted")

    join = command("join", "take a seat at a game that another computer hosts")
    join.add_argument("invitation", metavar="INVITATION", nargs="+")
    join.add_argument(
        "--bot", metavar="WHO", help="have a bot such as scripted play the seat, with no window"
    )

    command("list", "list the scenarios", json=True, module="listing")

    check = command("check", "report every problem in scenario files")
    check.add_argument("files", metavar="FILE", nargs="+")

    render = command("render", "draw the table to a picture")
    render.add_argument("scenario", metavar="SCENARIO-OR-SAVE", help=SCENARIO_HELP)
    render.add_argument("--out", metavar="FILE.png", required=True)

    measure = command("measure", "range, sight, cover and walk between two men on foot", json=True)
    measure.add_argument("scenario", metavar="SCENARIO", help=SCENARIO_HELP)
    measure.add_argument("--from", dest="start", metavar="X,Y", type=_point, required=True, help="in cm")
    measure.add_argument("--to", dest="end", metavar="X,Y", type=_point, required=True, help="in cm")

    odds = command("odds", "the exact chances of a roll", json=True)
    odds.add_argument("rules", metavar="RULES", help="such as gold")
    odds.add_argument("test", metavar="TEST", help="such as shot or brawl")
    odds.add_argument(
        "keys", metavar="KEY=VALUE", type=_pair, nargs="*", default=[], help="such as weapon=revolver"
    )
    odds.add_argument("--scenario", metavar="SCENARIO", help="use its weapons, ranks and house rules")

    simulate = command("simulate", "play whole games with bots", json=True)
    simulate.add_argument("scenario", metavar="SCENARIO", help=SCENARIO_HELP)
    simulate.add_argument("--games", metavar="N", type=_count, default=100, help="100 unless given")
    simulate.add_argument("--jobs", metavar="N", type=_count, help="processes; one per core unless given")
    simulate.add_argument("--keep", metavar="DIR", help="write each game's save into this folder")
    compare = simulate.add_mutually_exclusive_group()
    compare.add_argument("--vary", metavar="OPTION=A,B,C", type=_pair, help="compare an option's values")
    compare.add_argument("--versus", metavar="SCENARIO", help="compare with another scenario")
    _game_flags(simulate, "scripted, tactician, random, camper, hider or rusher")

    balance = command("balance", "say why a scenario is uneven, and write an even version", json=True)
    balance.add_argument("scenario", metavar="SCENARIO", help=SCENARIO_HELP)
    balance.add_argument("--out", metavar="FILE.yaml", help="a new file for the even version")
    balance.add_argument(
        "--games", metavar="N", type=_count, help="the most to play in all; 2500 unless given"
    )
    balance.add_argument(
        "--seed", metavar="N", type=_seed, default=1, help="the same seed gives the same answer"
    )
    balance.add_argument("--jobs", metavar="N", type=_count, help="processes; one per core unless given")
    about = "leave alone a side, a figure, a piece, or a kind of change such as terrain"
    balance.add_argument("--lock", metavar="WHAT", action="append", default=[], help=about)
    about = "how many games in 100 a solo player should win; 50 unless given"
    balance.add_argument("--win-rate", metavar="PERCENT", type=_win_rate, help=about)
    _set_flag(balance)

    preview = command("preview", "make the game pack for a real table")
    preview.add_argument("scenario", metavar="SCENARIO", help=SCENARIO_HELP)
    preview.add_argument("--out", metavar="FILE.pdf", required=True)
    preview.add_argument(
        "--games", metavar="N", type=_count, default=100, help="to playtest; 100 unless given"
    )
    preview.add_argument("--paper", choices=("a4", "letter"), default="a4")
    preview.add_argument("--units", choices=("cm", "in", "ps"), help="those of the file's table unless given")
    _set_flag(preview)

    generate = command("generate", "write a new scenario")
    generate.add_argument("rules", metavar="RULES", help="such as gold")
    generate.add_argument("--seed", metavar="N", type=_seed, required=True, help="one seed gives one file")
    generate.add_argument("--out", metavar="FILE.yaml", required=True)
    generate.add_argument("--mission", metavar="KIND", help="the kind of goal, such as hold or convoy")
    generate.add_argument("--players", metavar="N", type=_count, help="1 for a solo table, or 2")

    campaign = command("campaign", "start or resume a campaign in the window")
    about = "a campaign's name, its file, or a saved campaign; road-north unless given"
    campaign.add_argument("name", metavar="NAME", nargs="?", help=about)

    edit = command("edit", "open the scenario editor")
    edit.add_argument("scenario", metavar="SCENARIO", nargs="?", help=SCENARIO_HELP)

    replay = command("replay", "watch, verify or retell a saved game")
    replay.add_argument("save", metavar="SAVE")
    replay.add_argument(
        "--verify", action="store_true", help="play its commands again; exit 1 if anything differs"
    )
    replay.add_argument("--text", action="store_true", help="print it as a battle report")
    return top


def _game_flags(sub: Parser, who: str) -> None:
    sub.add_argument("--seed", metavar="N", type=_seed, help="the same seed gives the same dice")
    sub.add_argument(
        "--seat", metavar="SIDE=WHO", type=_pair, action="append", default=[], help=f"WHO is {who}"
    )
    _set_flag(sub)


def _set_flag(sub: Parser) -> None:
    sub.add_argument(
        "--set", metavar="OPTION=VALUE", type=_pair, action="append", default=[], help="such as teams=3"
    )


def _pair(word: str) -> tuple[str, str]:
    key, equals, value = word.partition("=")
    if not (key and equals and value):
        raise ArgumentTypeError(f"{word!r} needs a name, an equals sign and a value")
    return key, value


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise ArgumentTypeError(f"{word!r} is not a whole number of 1 or more")
    return int(word)


def _win_rate(word: str) -> int:
    digits = word.removesuffix("%")
    if not digits.isdecimal() or not 10 <= int(digits) <= 90:
        raise ArgumentTypeError(f"{word!r} is not a whole number from 10 to 90")
    return int(digits)


def _seed(word: str) -> int:
    if not word.removeprefix("-").isdecimal():
        raise ArgumentTypeError(f"{word!r} is not a whole number")
    return int(word)


def _point(word: str) -> tuple[float, float]:
    try:
        x, y = map(float, word.split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise ArgumentTypeError(f"{word!r} is not a point; write two numbers, such as 30,45.5")
    return x, y
