"""What each man of a force is called."""

from collections.abc import Sequence
from pathlib import Path

from game.rules.names import nth_name, read_names
from game.rulesets.camisards.rules.charts import HENCHMAN, Profile

NAMES = read_names(Path(__file__).parents[2] / "names.yaml")
FORMS_OF_ADDRESS = {"Priest": "Father"}


def man_name(profile: Profile, index: int, earlier_lists: Sequence[str]) -> str:
    """The name of a side's man of some type, by his index from 0. Henchmen are only numbered.

    A side that shares an army list with an earlier side takes that army's names from the other end.
    """
    if profile.role == HENCHMAN:
        return f"{profile.title} {index + 1}"
    names = NAMES.get(profile.id) or NAMES[profile.army]
    title = FORMS_OF_ADDRESS.get(profile.title, profile.title)
    return nth_name(title, names[::-1] if profile.army in earlier_lists else names, index)
