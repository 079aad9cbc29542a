"""The tactician's volley."""

from collections.abc import Sequence
from itertools import islice

from game.bots.camisards.tactics.stakes import powder, shot_worth, stake
from game.rules.camisards.shooting import shooting_roll
from game.rules.camisards.state import Camisards, Man
from game.rules.camisards.targets import Sighting, sightings

CHOICES = 8
HOLD = 0.8


def best_shots(state: Camisards, men: Sequence[Man]) -> list[Sighting]:
    """Each man's best shot, if it is worth his powder. If another fells his target first, he keeps it."""
    prizes = {foe.id: stake(state, foe) for foe in state.enemies(men[0].side)} if men else {}

    def worth(sighting: Sighting) -> float:
        return float(shot_worth(shooting_roll(sighting.shot).bonus, prizes[sighting.aim[1]]))

    found = []
    for man in men:
        best = max(islice(sightings(state, man), CHOICES), key=worth, default=None)
        if best and worth(best) >= HOLD * powder(man):
            found.append(best)
    return found
