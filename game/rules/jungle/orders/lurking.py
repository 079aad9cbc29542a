"""Plans for a hidden unit: where it lies, and what it waits for."""

from game.errors import Refusal
from game.rules.core.engine import Command
from game.rules.core.orders import Dial, March, Plan, Pointer, Setting, Shading, Tool, offer
from game.rules.jungle.cards import EndCard
from game.rules.jungle.deployment import zone
from game.rules.jungle.ground import FOLIAGE, inches, nearest
from game.rules.jungle.hiding import FARTHEST_WATCH, SPOTTING_RANGE, Hold
from game.rules.jungle.plans.ambushing import line_the_track
from game.rules.jungle.state import FOOT, INCH, Card, Jungle, Man, Watch
from game.table.geometry import Disc, Point
from game.table.lanes import lane
from game.table.regions import Region
from game.table.sight import sees_through

WAITS_FOR = Dial(
    (
        Setting(
            "unit",
            "Anyone",
            ("spring on any", "man or load"),
            "They spring when any enemy is in sight that near",
        ),
        Setting("escort", "Loads", ("let the men", "go by"), "They spring when a load is in sight that near"),
        Setting("hidden", "Never", ("hold until", "spotted"), "They lie still until they are spotted"),
    ),
    "unit",
)


class Lurking:
    def __init__(self, state: Jungle, men: list[Man]):
        self.state, self.men, self.unit = state, men, state.units[men[0].unit]

    def deploy(self) -> Tool:
        who = self.unit.name if len(self.men) > 1 else self.men[0].name
        prompt = f"Click in the lit brush or jungle to hide {who}. They hold until the enemy is near."
        shading = (Shading(zone(self.state), ""),)
        return offer("deploy", "Place", prompt, self._deploy, shading=lambda: shading)

    def hold(self) -> Tool:
        prompt = (
            f"Click at the distance at which {self.unit.name} should spring. Their cards pass until then."
        )
        return offer("hold", "Hold", prompt, self._hold, self._placed, dial=WAITS_FOR)

    def wake(self) -> Tool:
        def needs() -> None:
            if not self.unit.watch:
                raise Refusal("They are not holding.")

        plan = Plan((Hold(self.unit.id, None),), "stop holding")
        prompt = f"{self.unit.name} stop holding, and take their cards."
        return offer("wake", "Stop holding", prompt, lambda _: plan, needs, instant=True)

    def _placed(self) -> list[Man]:
        if not (men := self.state.men(self.unit.id)):
            raise Refusal("Place them first.")
        return men

    def _deploy(self, pointer: Pointer) -> Plan:
        deploy = line_the_track(self.state, self.men, pointer.at)
        spots = [at for _, at in deploy.places]
        route = lane(self.state.terms.route)
        mark = route.point(route.place(pointer.at).along)
        seeing = sum(sees_through(self.state.table.layout, spots, [mark] * len(spots), FOLIAGE))
        apart = min(inches(Disc(at, FOOT), Disc(mark, FOOT)) for at in spots)
        label = f"{apart} in from the track; {seeing} of {len(spots)} see it"
        marches = tuple(March((), Disc(at, FOOT)) for at in spots)
        return Plan((deploy,), "hide them here", label=label, marches=marches)

    def _hold(self, pointer: Pointer) -> Plan:
        men = self._placed()
        far = round(inches(nearest(pointer.at, men).base, Disc(pointer.at, 0)))
        far = 0 if pointer.setting == "hidden" else min(FARTHEST_WATCH, max(1, far))
        commands: tuple[Command, ...] = (Hold(self.unit.id, Watch(far, pointer.setting == "escort")),)
        if isinstance(card := self.state.decision, Card) and card.unit == self.unit.id:
            commands += (EndCard(),)
        label = (
            f"Spring at {far} in; they can be spotted at {SPOTTING_RANGE}" if far else "Hold until spotted"
        )
        return Plan(
            commands, "hold", label=label, area=_within(tuple(man.at for man in men), far) if far else None
        )


def _within(spots: tuple[Point, ...], far: int) -> Region:
    return Region.union(Region.round(Disc(at, FOOT + far * INCH)) for at in spots)
