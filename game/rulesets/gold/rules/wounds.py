"""Taking wounds."""

from collections.abc import Mapping

from game.rules.events import Wounded
from game.rulesets.gold.rules.state import Gold, GoldPlay, Horse


def wound(play: GoldPlay, figure: int, wounds: int, by: str) -> None:
    """Gives a man wounds from a side. A fallen rider's horse stays on the table, loose."""
    man = play.state.figures[figure]
    wounds = min(wounds, man.lives)
    if not wounds:
        return
    down = wounds == man.lives
    play.change(figure, wounds=man.wounds + wounds)
    play.set(last_blood=play.state.round)
    play.tell(Wounded(figure, man.wounds + wounds, down))
    if down:
        play.change(figure, status="down", downed_by=by)
        if man.mounted:
            unhorse(play, figure)
            play.set(horses=(*play.state.horses, Horse(man.at, man.radius, man.facing)))


def unhorse(play: GoldPlay, figure: int) -> None:
    play.change(figure, mounted=False, radius=play.state.numbers.radius())


def felled(state: Gold, hits: Mapping[int, int]) -> tuple[int, ...]:
    """The figures who would fall, given the wounds that each is about to take."""
    return tuple(figure for figure, wounds in hits.items() if wounds >= state.figures[figure].lives)
