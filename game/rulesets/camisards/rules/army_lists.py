"""The four army lists, and the limits on a force. They are house rules: the source prints none."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from game.rulesets.camisards.rules.charts import HENCHMAN, HERO, LEADER, PRINTED, CamisardsRulebook

LISTS = tuple(dict.fromkeys(profile.army for profile in PRINTED.ranks))
READY_MADE = (200, 300, 500, 1000)
Counts = Mapping[str, int]


def on_offer(rulebook: CamisardsRulebook, armies: Sequence[str]) -> list[str]:
    return [profile.id for army in armies for profile in rulebook.ranks if profile.army == army]


def cost(rulebook: CamisardsRulebook, counts: Counts) -> int:
    return sum(rulebook.rank[key].points * count for key, count in counts.items())


def broken_limits(rulebook: CamisardsRulebook, counts: Counts, points: int) -> Iterator[str]:
    """The reason for refusing a force, for each limit that it breaks."""
    figures, leaders = sum(counts.values()), _in_roles(rulebook, counts, LEADER)
    if cost(rulebook, counts) > points:
        yield f"The force costs {cost(rulebook, counts)} points, and the limit is {points}."
    if leaders != 1:
        yield f"A force has exactly one leader; this has {leaders}."
    if 4 * (heroes := _in_roles(rulebook, counts, LEADER, HERO)) > figures:
        yield f"Heroes are at most a quarter of a force, not {heroes} of {figures}."
    for key, count in counts.items():
        if rulebook.rank[key].rare and 5 * count > figures:
            yield f"{rulebook.rank[key].title}s are at most a fifth of a force, not {count} of {figures}."


def _in_roles(rulebook: CamisardsRulebook, counts: Counts, *roles: str) -> int:
    return sum(count for key, count in counts.items() if rulebook.rank[key].role in roles)


def ready_made(rulebook: CamisardsRulebook, army: str, points: int) -> dict[str, int]:
    """The listed force for these points. Between the listed ones, common henchmen make up the difference.

    A scenario's own ranks take the place of printed men, as far as the limits require.
    """
    column = max((index for index, listed in enumerate(READY_MADE) if listed <= points), default=0)
    profiles = [rulebook.rank[key] for key in on_offer(rulebook, [army])]
    counts = {profile.id: profile.ready_made[column] for profile in profiles}
    while any(broken_limits(rulebook, counts, points)) and (spare := _spare_man(rulebook, counts)):
        counts[spare] -= 1
    common = [profile for profile in profiles if profile.role == HENCHMAN and not profile.rare]
    is_listed = points in READY_MADE and all(profile in PRINTED.ranks for profile in profiles)
    for profile in cycle(common * (not is_listed)):
        if cost(rulebook, counts) + profile.points > points:
            break
        counts[profile.id] += 1
    return counts


def can_muster(rulebook: CamisardsRulebook, army: str, points: int) -> bool:
    """Whether the ready-made force keeps to the limits. A scenario's own ranks may be too dear for that."""
    return not any(broken_limits(rulebook, ready_made(rulebook, army, points), points))


def _spare_man(rulebook: CamisardsRulebook, counts: Counts) -> str | None:
    """The type of which a force that breaks a limit can best do with one fewer."""
    present, figures = [rulebook.rank[key] for key in counts if counts[key]], sum(counts.values())
    leaders = [each for each in present if each.role == LEADER]
    too_many = (
        leaders * (_in_roles(rulebook, counts, LEADER) > 1)
        or [each for each in present if each.role == HERO]
        * (4 * _in_roles(rulebook, counts, LEADER, HERO) > figures)
        or [each for each in present if each.rare and 5 * counts[each.id] > figures]
        or [each for each in present if each.role != LEADER]
    )
    spare = max(
        too_many, key=lambda each: (each.id in PRINTED.rank, counts[each.id], each.points), default=None
    )
    return spare.id if spare else None
