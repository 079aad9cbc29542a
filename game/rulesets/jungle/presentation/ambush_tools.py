"""The tools for a hidden unit, which say where it lies and what it waits for."""

from collections.abc import Sequence

from game.errors import Refusal
from game.presentation.orders import Dial, DialSetting, MovePreview, Plan, Pointer, Shading, Tool, offer
from game.rulesets.jungle.presentation.selection_text import name_of
from game.rulesets.jungle.rules.charts import INCH
from game.rulesets.jungle.rules.deployment import zone
from game.rulesets.jungle.rules.standing_orders import NEVER, ON_SIGNAL, Hold, usual_watch
from game.rulesets.jungle.rules.state import IN_INCHES, Jungle, Man, Watch
from game.rulesets.jungle.rules.terrain import most, nearest
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.rulesets.jungle.suggestions.watches import until_the_loads_are_level
from game.table.geometry import Disc, Point
from game.table.lanes import lane
from game.table.regions import Region
from game.table.sight import sees_through

ORDERS = (
    DialSetting("unit", "Anyone", ("spring on the", "first they see"), "They spring on any enemy in sight"),
    DialSetting(
        "escort", "Loads", ("let the scouts", "go by"), "They spring on a cart or mule, seen or only heard"
    ),
    DialSetting(
        "flag",
        "Signal",
        ("spring with", "another unit"),
        "They spring once another unit is revealed",
    ),
    DialSetting("hidden", "Never", ("lie still", "until spotted"), "They lie still until they are spotted"),
)
"""The standing orders, whose ids are those of their icons."""
WITHOUT_A_DISTANCE = {"flag": ON_SIGNAL, "hidden": NEVER}


def ready_prompt(state: Jungle) -> str:
    if all(unit.watch and not unit.watch.inches for unit in state.units if unit.hidden):
        return "No unit will spring by itself. Click a unit and Hold to change that, or click Ready."
    return "Click Ready; or click a unit first, to move it or change its standing order."


class AmbushTools:
    """Builds the tools for some men of a hidden unit."""

    def __init__(self, state: Jungle, men: list[Man]):
        self.state, self.men, self.unit = state, men, state.units[men[0].unit]
        self._dial = Dial(ORDERS, _setting_of(self.unit.watch or usual_watch(state.numbers)))

    def deploy(self) -> Tool:
        who = name_of(self.state, self.men)
        prompt = f"{who}: pick what they wait for, and click in the lit brush or jungle to hide them."
        shading = (Shading(zone(self.state), ""),)
        return offer("deploy", "Place", prompt, self._deploy, shading=lambda: shading, dial=self._dial)

    def hold(self) -> Tool:
        prompt = f"Pick what {self.unit.name} wait for, and click the ground to say how near it may come."
        return offer("hold", "Hold", prompt, self._hold, self._placed, dial=self._dial)

    def _placed(self) -> list[Man]:
        if not (men := self.state.men_of(self.unit.id)):
            raise Refusal("Place them first.")
        return men

    def _deploy(self, pointer: Pointer) -> Plan:
        state, radius = self.state, self.state.numbers.radius()
        deploy = line_the_track(state, self.men, pointer.at)
        spots = [at for _, at in deploy.places]
        route = lane(state.terms.route)
        mark = route.point(route.place(pointer.at).along)
        seeing = sum(sees_through(state.table.layout, spots, [mark] * len(spots), state.numbers.foliage))
        apart = min(IN_INCHES.between(Disc(at, radius), Disc(mark, radius)) for at in spots)
        everyone = [*spots, *(man.at for man in state.men_of(self.unit.id) if man not in self.men)]
        watch = self._watch_at(everyone, pointer.setting or self._dial.usual)
        label = f"{apart} in from the track; {seeing} of {len(spots)} see it\n{_order_text(state, watch)}"
        if watch.inches and not (watch.loads_only or seeing):
            label += "\nThe train may pass unseen: try Loads"
        elif not watch.loads_only and most(
            self.men, lambda man: state.weapon_of(man).short_range < watch.inches
        ):
            label += "\nThat is long range for them: Hold can shorten it"
        # The order comes first, so that one undo lifts the men.
        commands = (*[Hold(self.unit.id, watch)] * (watch != self.unit.watch), deploy)
        marches = tuple(MovePreview((), Disc(at, radius)) for at in spots)
        return Plan(
            commands, "hide them here", label=label, marches=marches, area=_reach(state, spots, watch)
        )

    def _watch_at(self, spots: Sequence[Point], setting: str) -> Watch:
        """The order for men who are being placed. A distance that was set for anyone is kept."""
        if setting == "escort":
            return until_the_loads_are_level(self.state, spots)
        kept = self.unit.watch if setting == self._dial.usual else None
        return WITHOUT_A_DISTANCE.get(setting) or kept or usual_watch(self.state.numbers)

    def _hold(self, pointer: Pointer) -> Plan:
        state, men = self.state, self._placed()
        far = round(IN_INCHES.between(nearest(pointer.at, men).base, Disc(pointer.at, 0)))
        far = min(state.numbers.farthest_watch, max(1, far))
        watch = WITHOUT_A_DISTANCE.get(pointer.setting) or Watch(far, pointer.setting == "escort")
        area = _reach(state, [man.at for man in men], watch)
        return Plan(
            (Hold(self.unit.id, watch),), "give the order", label=_order_text(state, watch), area=area
        )


def _setting_of(watch: Watch) -> str:
    if watch.inches:
        return "escort" if watch.loads_only else "unit"
    return "flag" if watch.on_signal else "hidden"


def _order_text(state: Jungle, watch: Watch) -> str:
    order = {
        "unit": f"Spring on anyone seen within {watch.inches} in",
        "escort": f"Spring on a load within {watch.inches} in",
        "flag": "Spring when another unit is revealed",
        "hidden": "Never spring",
    }[_setting_of(watch)]
    spotted_at = state.numbers.spotting_range
    is_late = watch.loads_only or watch.inches <= spotted_at
    return order + f"\nThey can be spotted first, from {spotted_at} in" * is_late


def _reach(state: Jungle, spots: Sequence[Point], watch: Watch) -> Region | None:
    """The ground on which an enemy makes men spring, if there is any."""
    if not watch.inches:
        return None
    return Region.union(Region.round(Disc(at, state.numbers.radius() + watch.inches * INCH)) for at in spots)
