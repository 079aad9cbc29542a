"""A campaign's places with their scenarios: where one may go next, what is fought there, and who has won."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.campaign.model import CampaignSpec, OutcomeSpec, Place
from game.campaign.state import CampaignState
from game.errors import BadInput
from game.rules.gangs import Gang, GangRules, Opposition
from game.rules.objectives.kinds import Kill
from game.rules.scenario.model import Scenario
from game.rules.scenario.options import OptionValue, handicap_key
from game.rules.scenario.variations import Data, with_options
from game.rules.values.fields import AS_TYPED
from game.rulesets import rule_set
from game.storage import scenario_file

LOSSES_OF_A_STEP, MOST_STEPS = 1 / 3, 2
"""With no gang, a side is a step of handicap weaker in the next fight for each such share of men lost."""
WITHOUT_A_LEADER = 2
"""The men that the enemy lacks while its leader is wounded or dead."""


@dataclass(frozen=True, eq=False)
class Road:
    """A campaign file and the scenario of each of its places, which a saved campaign keeps as plain data."""

    data: Data
    scenarios: Mapping[str, Data]
    spec: CampaignSpec = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "spec", CampaignSpec.model_validate(self.data, context=AS_TYPED))

    @property
    def gang_rules(self) -> GangRules:
        """How a gang is fielded. In a campaign that has one, every fight is by the same rules."""
        rules = rule_set(self.scenarios[self.spec.places[0].id]["rules"])
        if rules.gangs is None:
            raise BadInput(f"the rules {rules.id!r} have no gangs")
        return rules.gangs

    def last_outcome(self, state: CampaignState) -> OutcomeSpec | None:
        return self.spec.outcome(state.fights[-1].place, state.fights[-1].winner) if state.fights else None

    def choices(self, state: CampaignState) -> list[Place]:
        """The places at which the next fight may be. There are none once the campaign is over."""
        last = self.last_outcome(state)
        if (last and last.wins) or (state.gang and not state.gang.men):
            return []
        return self.open_among(state, last.next if last else self.spec.start)

    def open_among(self, state: CampaignState, places: tuple[str, ...]) -> list[Place]:
        """Those of some places that have not been fought over, and are not about a man who is dead."""
        visited = {fight.place for fight in state.fights}
        new = (self.spec.place[place] for place in places if place not in visited)
        return [place for place in new if not (state.leader == "dead" and self._needs_the_leader(place))]

    def points(self, state: CampaignState, side: str) -> int:
        won = (fight for fight in state.fights if fight.winner == side)
        return sum(self.spec.outcome(fight.place, side).points for fight in won)

    def winner(self, state: CampaignState) -> str | None:
        """The side that has won a campaign that is over, or None if it is drawn."""
        one, other = (side.id for side in self.spec.sides)
        if state.gang and not state.gang.men:
            return other
        if (last := self.last_outcome(state)) and last.wins:
            return state.fights[-1].winner or other
        lead = self.points(state, one) - self.points(state, other)
        return one if lead > 0 else other if lead < 0 else None

    def scenario(self, state: CampaignState, place: Place) -> Scenario:
        """The scenario of a fight at a place, with all that is carried over. Raises BadInput."""
        scenario, problems = scenario_file.validate(self.data_of(state, place))
        if scenario is None:
            raise BadInput(f"the fight at {place.name} cannot be played: {problems[0][1]}")
        return scenario

    def unchecked_scenario(self, state: CampaignState, place: Place) -> Scenario:
        """The same scenario, without the slow checks on its table."""
        return _read(self.data_of(state, place))

    def data_of(self, state: CampaignState, place: Place) -> Data:
        data = with_options(self.scenarios[place.id], place.options)
        levels = next((each.values for each in _read(data).choices({}) if each.key == "difficulty"), ())
        if state.difficulty in levels and "difficulty" not in place.options:
            data = with_options(data, {"difficulty": state.difficulty})
        if state.gang:
            return self._with_the_gang(state, state.gang, place, data)
        return with_options(data, self._handicaps(state, place, _read(data)))

    def steps_weaker(self, state: CampaignState) -> dict[str, int]:
        """The steps of handicap by which each side's losses in the last fight weaken it in the next."""
        lost = state.fights[-1].shares_lost if state.fights and not state.gang else (0.0, 0.0)
        steps = (min(MOST_STEPS, int(share / LOSSES_OF_A_STEP + 1e-9)) for share in lost)
        return {side.id: step for side, step in zip(self.spec.sides, steps, strict=True)}

    def _handicaps(self, state: CampaignState, place: Place, scenario: Scenario) -> dict[str, OptionValue]:
        options, found = {option.key: option for option in scenario.choices({})}, {}
        for side, steps in self.steps_weaker(state).items():
            if steps and (option := options.get(handicap_key(place.seat(side)))):
                found[option.key] = option.values[max(0, option.values.index(option.value) - steps)]
        return found

    def _with_the_gang(self, state: CampaignState, gang: Gang, place: Place, data: Data) -> Data:
        if place.on_foot:
            gang = replace(gang, men=tuple(replace(man, horse=False) for man in gang.men))
        is_led = state.leader == "well" or self._needs_the_leader(place)
        fewer = state.enemy_losses // self.spec.thins_by + WITHOUT_A_LEADER * (not is_led)
        side = place.seat(self.spec.sides[0].id)
        opposition = Opposition(place.more_men - fewer, self.spec.for_each_man, is_led)
        return self.gang_rules.fielded(_read(data), data, side, gang, self.spec.trait_rules, opposition)

    def _needs_the_leader(self, place: Place) -> bool:
        objectives = _read(self.scenarios[place.id]).written_objectives
        return any(isinstance(each, Kill) and each.figure == self.gang_rules.leader for each in objectives)


def _read(data: Data) -> Scenario:
    """A scenario that is known to be valid."""
    return rule_set(data["rules"]).scenario.model_validate(data, context=AS_TYPED)
