"""Words a roll that a person is asked to make with real dice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.rules.dice import Purpose
from game.rules.state import State
from game.words import capital, listed


class RollWords(NamedTuple):
    """What a roll is for, and what it needs.

    In a rule set's table they may hold `{man}`, `{foes}`, `{side}` and `{name}`, and for the purpose's
    numbers `{number}`, `{bonus}` with its sign, or `{needs}` as in "6+ and 8+".
    """

    title: str
    needs: str


SHARED = {"burn": RollWords("{man} tries to burn a house", "It burns on {needs}")}


def roll_words(table: Mapping[str, RollWords], purpose: Purpose, view: State[Any]) -> RollWords:
    men = [view.figures[figure].spoken for figure in dict.fromkeys(purpose.figures)]
    first = next(iter(purpose.numbers), 0)
    facts = {
        "man": men[0] if men else "",
        "foes": listed(men[1:]) if men[1:] else "",
        "side": view.side(purpose.side).spoken if purpose.side else "",
        "name": purpose.name,
        "number": first,
        "bonus": f"{first:+}",
        "needs": listed([f"{number}+" for number in purpose.numbers]) if purpose.numbers else "",
    }
    words = table.get(purpose.kind) or SHARED[purpose.kind]
    return RollWords(capital(words.title.format_map(facts)), words.needs.format_map(facts))


def dice_text(dice: Iterable[int]) -> str:
    """Some dice in the usual notation, such as "2D6 and a D8"."""
    return listed(
        [f"{count}D{sides}" if count > 1 else f"a D{sides}" for sides, count in Counter(dice).items()]
    )
