"""Taking wounds."""

from collections.abc import Mapping
from typing import Any

from game.rules.events import Wounded
from game.rules.state import State
from game.rulesets.gold.rules.state import FOOT, Gold, GoldPlay, Horse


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


def felled(state: Gold, hits: Mapping[int, int]) -> tuple[int, ...]:
    """Those who will not stand so many wounds."""
    return tuple(figure for figure, wounds in hits.items() if wounds >= state.figures[figure].lives)


def toll(hits: int, targets: tuple[int, ...], fallen: tuple[int, ...]) -> str:
    """Empty if nobody was hurt. Where there are several targets, each takes one wound at most."""
    if fallen and len(set(targets)) == 1:
        return "Target down"
    wounds = hits - len(fallen)
    counts = (len(fallen), "down"), (wounds, "wound" if wounds == 1 else "wounds")
    return ", ".join(f"{count} {fate}" for count, fate in counts if count)


def who_fell(state: State[Any], targets: tuple[int, ...], fallen: tuple[int, ...]) -> str:
    """A clause for the log, where the toll leaves it in doubt."""
    if not 0 < len(fallen) < len(set(targets)):
        return ""
    names = " and ".join(state.figures[figure].name for figure in fallen)
    return f"; {names} {'falls' if len(fallen) == 1 else 'fall'}"
