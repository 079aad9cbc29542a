"""The four army lists, and the limits on a force. They are house rules: the source prints none."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

LEADER, HERO, HENCHMAN, WARD = "leader", "hero", "henchman", "ward"
HILLFOLK, DRILLED, PREACHER, MOUNTED, RARE = "Hillfolk", "Drilled", "Preacher", "Mounted", "Rare"
READY_MADE = (200, 300, 500, 1000)


class Profile(NamedTuple):
    """One type of man in an army list."""

    name: str
    rank: str
    points: int
    aim: int
    fight: int
    nerve: int
    arms: str
    """His weapons, separated by spaces. His gun comes first, if he has one."""
    ready_made: tuple[int, int, int, int]
    look: str
    traits: str = ""


LISTS = {
    "camisards": (
        Profile("Chief", LEADER, 36, 1, 3, 4, "pistol sword", (1, 1, 1, 1), "camisard", HILLFOLK),
        Profile("Brigadier", HERO, 26, 1, 2, 3, "pistol sword", (0, 1, 2, 4), "camisard", HILLFOLK),
        Profile("Prophet", HERO, 20, 0, 0, 4, "", (1, 1, 1, 2), "prophet", f"{HILLFOLK} {PREACHER}"),
        Profile("Camisard", HENCHMAN, 16, 1, 0, 3, "musket", (4, 6, 13, 28), "camisard", HILLFOLK),
        Profile("Peasant", HENCHMAN, 11, 0, 1, 3, "scythe", (5, 7, 11, 22), "camisard", HILLFOLK),
        Profile(
            "Hunter", HENCHMAN, 21, 2, 0, 3, "fowling-piece", (1, 2, 3, 6), "camisard", f"{HILLFOLK} {RARE}"
        ),
    ),
    "militia": (
        Profile("Captain", LEADER, 28, 1, 2, 3, "pistol sword", (1, 1, 1, 1), "militia"),
        Profile("Sergeant", HERO, 20, 0, 2, 3, "halberd", (1, 1, 3, 6), "militia"),
        Profile("Priest", HERO, 18, 0, 0, 3, "", (0, 1, 1, 2), "priest", PREACHER),
        Profile("Militiaman", HENCHMAN, 12, 0, 0, 2, "musket", (8, 12, 20, 42), "militia"),
        Profile("Watchman", HENCHMAN, 9, 0, 1, 2, "half-pike", (1, 3, 5, 11), "militia"),
        Profile("Cadet of the Cross", HENCHMAN, 15, 0, 1, 2, "musket", (3, 4, 7, 14), "militia", HILLFOLK),
    ),
    "royal": (
        Profile("Captain", LEADER, 35, 1, 3, 4, "pistol sword", (1, 1, 1, 1), "royal"),
        Profile("Sergeant", HERO, 22, 0, 2, 4, "halberd", (1, 1, 3, 5), "royal"),
        Profile("Fusilier", HENCHMAN, 17, 1, 1, 2, "musket bayonet", (7, 9, 16, 30), "royal", DRILLED),
        Profile(
            "Grenadier", HENCHMAN, 22, 1, 2, 3, "musket sabre", (1, 2, 2, 5), "grenadier", f"{DRILLED} {RARE}"
        ),
        Profile(
            "Dragoon", HENCHMAN, 23, 1, 1, 3, "musket sabre", (0, 1, 2, 5), "dragoon", f"{MOUNTED} {RARE}"
        ),
        Profile(
            "Miquelet", HENCHMAN, 18, 1, 0, 2, "fowling-piece", (0, 1, 2, 6), "miquelet", f"{HILLFOLK} {RARE}"
        ),
    ),
    "english": (
        Profile("Captain", LEADER, 35, 1, 3, 4, "pistol sword", (1, 1, 1, 1), "marine"),
        Profile("Boatswain", HERO, 26, 1, 2, 3, "blunderbuss cutlass", (1, 1, 2, 5), "sailor"),
        Profile("Marine", HENCHMAN, 18, 1, 1, 3, "musket bayonet", (3, 6, 11, 22), "marine", DRILLED),
        Profile("Boarder", HENCHMAN, 11, 0, 1, 3, "pistol cutlass", (4, 7, 12, 23), "sailor"),
        Profile("Seaman", HENCHMAN, 12, 0, 0, 3, "musket", (3, 4, 6, 15), "sailor"),
    ),
}
PROFILES = {f"{army}/{p.name.lower().split()[0]}": p for army, profiles in LISTS.items() for p in profiles}
"""Every type of man, by an id such as `royal/fusilier`."""

Counts = Mapping[str, int]


def on_offer(armies: Sequence[str]) -> list[str]:
    return [key for army in armies for key in PROFILES if key.startswith(f"{army}/")]


def cost(counts: Counts) -> int:
    return sum(PROFILES[key].points * count for key, count in counts.items())


def broken_limits(counts: Counts, points: int) -> Iterator[str]:
    """The reason for refusing a force, for each limit that it breaks."""
    figures = sum(counts.values())

    def of_rank(*ranks: str) -> int:
        return sum(count for key, count in counts.items() if PROFILES[key].rank in ranks)

    if cost(counts) > points:
        yield f"The force costs {cost(counts)} points, and the limit is {points}."
    if of_rank(LEADER) != 1:
        yield f"A force has exactly one leader; this has {of_rank(LEADER)}."
    if 4 * of_rank(LEADER, HERO) > figures:
        yield f"Heroes are at most a quarter of a force, not {of_rank(LEADER, HERO)} of {figures}."
    for key, count in counts.items():
        if RARE in PROFILES[key].traits and 5 * count > figures:
            yield f"{PROFILES[key].name}s are at most a fifth of a force, not {count} of {figures}."


def ready_made(army: str, points: int) -> dict[str, int]:
    """The listed force for these points. Between the listed ones, common henchmen make up the difference."""
    column = max(index for index, listed in enumerate(READY_MADE) if listed <= points)
    counts = {key: PROFILES[key].ready_made[column] for key in on_offer([army])}
    common = [key for key in counts if PROFILES[key].rank == HENCHMAN and RARE not in PROFILES[key].traits]
    for key in cycle(common * (points not in READY_MADE)):
        if cost(counts) + PROFILES[key].points > points:
            break
        counts[key] += 1
    return counts
