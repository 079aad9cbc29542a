"""Taking wounds."""

from game.rules.core.events import Wounded
from game.rules.gold.state import FOOT, GoldPlay, Horse


def wound(play: GoldPlay, figure: int, wounds: int) -> None:
    """A fallen rider's horse stays on the table, loose."""
    man = play.state.figures[figure]
    wounds = min(wounds, man.lives)
    if not wounds:
        return
    down = wounds == man.lives
    play.change(figure, wounds=man.wounds + wounds)
    play.set(last_blood=play.state.round)
    play.tell(Wounded(figure, man.wounds + wounds, down))
    if down:
        play.change(figure, status="down", radius=FOOT)
        if man.mounted:
            play.set(horses=(*play.state.horses, Horse(man.at, man.facing)))


def toll(hits: int) -> str:
    return {0: "Miss", 1: "1 wound"}.get(hits, f"{hits} wounds")
