"""Buying a force, and raising its men."""

from game.errors import Refusal
from game.records import changed, record
from game.rules.engine import Command
from game.rules.events import Together
from game.rules.state import Decision
from game.rulesets.camisards.rules.army_lists import (
    HENCHMAN,
    LEADER,
    MOUNTED,
    PROFILES,
    RARE,
    WARD,
    broken_limits,
    cost,
    on_offer,
)
from game.rulesets.camisards.rules.clause_kinds import Ward
from game.rulesets.camisards.rules.state import FOOT, HORSE, Camisards, CamisardsPlay, Man


@record("camisards.mustering")
class Mustering(Decision):
    """A side must buy its force."""


def recruit(key: str, side: str, number: int = 0) -> Man:
    profile = PROFILES[key]
    traits = tuple(trait for trait in profile.traits.split() if trait != RARE)
    return Man(
        number,
        side,
        profile.name,
        HORSE if MOUNTED in traits else FOOT,
        profile=key,
        rank=profile.rank,
        points=profile.points,
        aim=profile.aim,
        fight=profile.fight,
        nerve=profile.nerve,
        arms=tuple(profile.arms.split()),
        traits=traits,
        look=profile.look,
        lives=1 if profile.rank == HENCHMAN else 2,
    )


def enlist(play: CamisardsPlay, side: str, key: str, count: int, *, free: bool = False) -> None:
    """Adds men of one type to a side. They are numbered, so that a name tells each apart."""
    figures, name = play.state.figures, PROFILES[key].name
    before = sum(man.side == side and PROFILES[man.profile].name == name for man in figures if man.profile)
    men = (recruit(key, side, len(figures) + place) for place in range(count))
    named = (
        changed(man, name=name if man.rank == LEADER else f"{name} {before + n}", free=free)
        for n, man in enumerate(men, 1)
    )
    play.set(figures=(*figures, *named))


def as_ward(man: Man, ward: Ward) -> Man:
    unarmed = changed(man, rank=WARD, arms=(), traits=(), aim=0, fight=0, radius=FOOT)
    return changed(unarmed, name=ward.name, lives=ward.lives, look=ward.look)


@record("camisards.mustered")
class Mustered(Together):
    """A side has bought its force."""

    men: int
    points: int


@record("camisards.muster")
class Muster(Command):
    """Buys a force from the side's army lists."""

    counts: tuple[tuple[str, int], ...]
    """How many men of each type to buy."""

    def check(self, state: Camisards) -> None:
        if not isinstance(state.decision, Mustering):
            raise Refusal("The forces are mustered.")
        offered, counts = on_offer(state.group(state.decision.seat).lists), dict(self.counts)
        is_invalid = any(key not in offered or count < 0 for key, count in self.counts)
        if is_invalid or len(counts) < len(self.counts):
            raise Refusal("Choose from your own lists.")
        if broken := list(broken_limits(counts, state.terms.points)):
            raise Refusal(" ".join(broken))

    def resolve(self, play: CamisardsPlay) -> None:
        now = play.state.decision
        assert now
        side, counts = play.state.side(now.seat), dict(self.counts)
        play.pop()
        for key in sorted(counts, key=lambda key: PROFILES[key].rank != LEADER):
            enlist(play, side.id, key, counts[key])
        if (ward := play.state.terms.find(Ward, side.id)) and ward.free:
            figures = play.state.figures
            play.set(figures=(*figures, as_ward(Man(len(figures), side.id, "", FOOT, free=True), ward)))
        play.tell(Mustered(side.id, (), sum(counts.values()), cost(counts)))
