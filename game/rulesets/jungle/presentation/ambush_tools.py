"""The tools for a hidden unit, which say where it lies and what it waits for."""

from collections.abc import Sequence

from game.errors import Refusal
from game.presentation.orders import Dial, DialSetting, MovePreview, Plan, Pointer, Shading, Tool, offer
from game.rules.engine import Command
from game.rulesets.jungle.presentation.selection_text import name_of
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.deployment import zone
from game.rulesets.jungle.rules.hiding import USUAL_WATCH, Hold
from game.rulesets.jungle.rules.state import IN_INCHES, Card, Jungle, Man, Watch
from game.rulesets.jungle.rules.terrain import nearest
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.rulesets.tool_parts import instant_tool
from game.table.geometry import Disc, Point
from game.table.lanes import lane
from game.table.regions import Region
from game.table.sight import sees_through

EARLY = Watch(18)
"""The watch of a unit that a player places. It is a walk beyond spotting range, as spotting comes first."""
ANYONE = "They spring when any enemy is in sight that near"
WAITS_FOR = Dial(
    (
        DialSetting("unit", "Anyone", ("spring on any", "man or load"), ANYONE),
        DialSetting(
            "escort", "Loads", ("let the men", "go by"), "They spring when a load is in sight that near"
        ),
        DialSetting("hidden", "Never", ("hold until", "spotted"), "They lie still until they are spotted"),
    ),
    "unit",
)


def ready_prompt(state: Jungle) -> str:
    if late := [unit for unit in state.units if unit.watch == USUAL_WATCH]:
        who = late[0].name if len(late) == 1 else f"{len(late)} units"
        return (
            f"{who} hold until {USUAL_WATCH.inches} in, but can be spotted at "
            f"{state.numbers.spotting_range}. "
            "Click Ready, or a unit and Hold."
        )
    return "Click Ready; or click a unit first, to move it or say what it waits for."


class AmbushTools:
    """Builds the tools for some men of a hidden unit."""

    def __init__(self, state: Jungle, men: list[Man]):
        self.state, self.men, self.unit = state, men, state.units[men[0].unit]

    def deploy(self) -> Tool:
        who = name_of(self.state, self.men)
        prompt = f"{who}: click in the lit brush or jungle to hide them. They hold until the enemy is near."
        shading = (Shading(zone(self.state), ""),)
        return offer("deploy", "Place", prompt, self._deploy, shading=lambda: shading)

    def hold(self) -> Tool:
        prompt = f"Click the ground to set how near the enemy may come before {self.unit.name} spring."
        return offer("hold", "Hold", prompt, self._hold, self._placed, dial=WAITS_FOR)

    def wake(self) -> Tool:
        refusal = None if self.unit.watch else Refusal("They are not holding.")
        prompt = f"{self.unit.name} stop holding, and take their cards."
        return instant_tool("wake", "Stop holding", prompt, Hold(self.unit.id, None), "stop holding", refusal)

    def _placed(self) -> list[Man]:
        if not (men := self.state.men_of(self.unit.id)):
            raise Refusal("Place them first.")
        return men

    def _deploy(self, pointer: Pointer) -> Plan:
        deploy = line_the_track(self.state, self.men, pointer.at)
        spots = [at for _, at in deploy.places]
        route = lane(self.state.terms.route)
        mark = route.point(route.place(pointer.at).along)
        seeing = sum(
            sees_through(self.state.table.layout, spots, [mark] * len(spots), self.state.numbers.foliage)
        )
        apart = min(
            IN_INCHES.between(Disc(at, self.state.numbers.radius()), Disc(mark, self.state.numbers.radius()))
            for at in spots
        )
        label = f"{apart} in from the track; {seeing} of {len(spots)} see it"
        marches = tuple(MovePreview((), Disc(at, self.state.numbers.radius())) for at in spots)
        commands: tuple[Command, ...] = (deploy,)
        watch = self.unit.watch
        if watch == USUAL_WATCH and not self.state.men_of(self.unit.id):
            # The hold comes first, so that one undo lifts the men.
            commands, watch = (Hold(self.unit.id, EARLY), deploy), EARLY
        far = watch.inches if watch else 0
        label += f"\n{_risk(self.state, far)}" * bool(watch)
        return Plan(
            commands, "hide them here", label=label, marches=marches, area=_rings(self.state, spots, far)
        )

    def _hold(self, pointer: Pointer) -> Plan:
        men = self._placed()
        far = round(IN_INCHES.between(nearest(pointer.at, men).base, Disc(pointer.at, 0)))
        far = 0 if pointer.setting == "hidden" else min(self.state.numbers.farthest_watch, max(1, far))
        commands: tuple[Command, ...] = (Hold(self.unit.id, Watch(far, pointer.setting == "escort")),)
        if isinstance(card := self.state.decision, Card) and card.unit == self.unit.id:
            commands += (EndCard(),)
        return Plan(
            commands,
            "hold",
            label=_risk(self.state, far),
            area=_rings(self.state, [man.at for man in men], far),
        )


def _risk(state: Jungle, far: int) -> str:
    if not far:
        return f"Hold until spotted, within {state.numbers.spotting_range} in"
    if far <= state.numbers.spotting_range:
        return f"Spring at {far} in, but can be spotted first, from {state.numbers.spotting_range}"
    return f"Spring at {far} in; can be spotted within {state.numbers.spotting_range}"


def _rings(state: Jungle, spots: Sequence[Point], far: int) -> Region:
    """The ground between the distance at which men spring and that at which they can be spotted."""
    inner, outer = sorted((far, state.numbers.spotting_range))
    return (
        _within(state, spots, outer) - _within(state, spots, inner)
        if 0 < inner < outer
        else _within(state, spots, outer)
    )


def _within(state: Jungle, spots: Sequence[Point], far: int) -> Region:
    return Region.union(Region.round(Disc(at, state.numbers.radius() + far * INCH)) for at in spots)
