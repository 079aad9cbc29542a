"""Counts the cover screens in jungle games between two people, whose orders the scripted bot gives.

Run it with the Python of `.venv`. Each game is played twice. The ambusher first leaves his hidden units to
their standing orders, and then also stops the game at each hidden card on which the bot would act.
"""

import os
import tempfile
from statistics import fmean

from game.host import Host
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant
from game.rulesets.bots import decide
from game.rulesets.jungle.rules.cards import EndCard
from game.storage import catalogue
from game.ui.play.session import Session
from game.ui.play.viewer import hiding_sides

GAMES = {"jungle-patrol": 20, "jungle-bungle": 10}


def covers(name: str, seed: int, *, steps_in: bool) -> int:
    match = Match(catalogue.load(name), {}, seed, dict.fromkeys(("train", "ambush"), Occupant(HUMAN)))
    session, count = Session(host := Host(match)), 0
    while hiding_sides(host):
        order = decide(match, "scripted")
        session.stops_for_hidden_men = steps_in and host.is_deciding_in_secret and order != EndCard()
        session.board.timeline.update(600)
        session.update()
        if session.covered_for:
            count += 1
            session.uncover()
        elif session.user_input:
            session.submit((order,))
    host.close()
    return count


def main() -> None:
    with tempfile.TemporaryDirectory() as os.environ["BANDOLERO_HOME"]:
        for name, games in GAMES.items():
            for steps_in, manner in (False, "by standing orders"), (True, "stepping in"):
                counts = [covers(name, seed, steps_in=steps_in) for seed in range(1, games + 1)]
                print(f"{name}, {manner}: {fmean(counts):.2f} covers in a game, and {max(counts)} at most")


if __name__ == "__main__":
    main()
