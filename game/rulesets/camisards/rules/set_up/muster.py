"""Buying a force, and raising its men."""

from game.errors import Refusal
from game.records import changed, record
from game.rules.engine import Command
from game.rules.events import Together
from game.rules.state import Decision
from game.rulesets.camisards.rules.army_lists import broken_limits, cost, on_offer
from game.rulesets.camisards.rules.charts import HENCHMAN, LEADER, RARE, WARD, CamisardsRulebook
from game.rulesets.camisards.rules.clause_kinds import Ward
from game.rulesets.camisards.rules.set_up.names import man_name
from game.rulesets.camisards.rules.state import Camisards, CamisardsPlay, Man


@record("camisards.mustering")
class Mustering(Decision):
    """A side must buy its force."""


def recruit(rulebook: CamisardsRulebook, key: str, side: str, number: int = 0) -> Man:
    profile = rulebook.rank[key]
    return Man(
        number,
        side,
        profile.title,
        rulebook.numbers.radius(profile.mounted),
        mounted=profile.mounted,
        profile=key,
        rank=profile.role,
        points=profile.points,
        aim=profile.aim,
        fight=profile.fight + max((rulebook.weapon[arm].fight for arm in profile.arms), default=0),
        nerve=profile.nerve,
        arms=profile.arms,
        traits=tuple(trait for trait in profile.traits if trait != RARE),
        look=profile.look,
        lives=profile.wounds,
    )


def enlist(play: CamisardsPlay, side: str, key: str, count: int, *, free: bool = False) -> None:
    """Adds men of one type to a side, each with a name that tells him apart."""
    figures, rulebook, first = play.state.figures, play.state.rulebook, play.state.groups[0]
    profile, earlier_lists = rulebook.rank[key], first.lists * (first.side != side)
    own = (rulebook.rank[man.profile] for man in figures if man.side == side and man.profile)
    # Henchmen of two types may share a title, and then only their numbers differ.
    before = sum(each == profile or (each.title == profile.title and each.role == HENCHMAN) for each in own)
    men = (recruit(rulebook, key, side, len(figures) + place) for place in range(count))
    named = (
        changed(man, name=man_name(profile, index, earlier_lists), free=free)
        for index, man in enumerate(men, before)
    )
    play.set(figures=(*figures, *named))


def as_ward(state: Camisards, man: Man, ward: Ward) -> Man:
    unarmed = changed(
        man, rank=WARD, arms=(), traits=(), aim=0, fight=0, radius=state.numbers.radius(), mounted=False
    )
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
        offered, counts = on_offer(state.rulebook, state.group(state.decision.seat).lists), dict(self.counts)
        is_invalid = any(key not in offered or count < 0 for key, count in self.counts)
        if is_invalid or len(counts) < len(self.counts):
            raise Refusal("Choose from your own lists.")
        if broken := list(broken_limits(state.rulebook, counts, state.points_for(state.decision.seat))):
            raise Refusal(" ".join(broken))

    def resolve(self, play: CamisardsPlay) -> None:
        now = play.state.decision
        assert now
        side, counts = play.state.side(now.seat), dict(self.counts)
        play.pop()
        for key in sorted(counts, key=lambda key: play.state.rulebook.rank[key].role != LEADER):
            enlist(play, side.id, key, counts[key])
        if (ward := play.state.terms.find(Ward, side.id)) and ward.free:
            figures = play.state.figures
            play.set(
                figures=(
                    *figures,
                    as_ward(
                        play.state,
                        Man(len(figures), side.id, "", play.state.numbers.radius(), free=True),
                        ward,
                    ),
                )
            )
        play.tell(Mustered(side.id, (), sum(counts.values()), cost(play.state.rulebook, counts)))
