"""What a user has told the balancer to leave alone."""

from collections.abc import Iterable

from game.errors import BadInput, unknown
from game.rules.scenario.model import Scenario
from game.rules.scenario.variations import KINDS, Change
from game.rules.values.spelling import folded, spelt


class Locks:
    """Kinds of change, sides, and the names of figures and pieces, none of which a change may touch."""

    def __init__(self, scenario: Scenario, words: Iterable[str] = ()):
        """Raises BadInput for a word that names nothing in the scenario."""
        figures = scenario.figure_names()
        pieces = (piece.name for piece in scenario.terrain if piece.name)
        known = [*KINDS, *figures, *pieces, *(name for names in figures.values() for name in names)]
        self._words = set()
        for word in words:
            if spelt(word, known) not in known:
                raise BadInput(f"--lock: {unknown('kind of change, side, figure or piece', word, known)}")
            self._words.add(folded(word))

    def allow(self, change: Change) -> bool:
        return self._words.isdisjoint(map(folded, (change.kind, *change.touches)))
