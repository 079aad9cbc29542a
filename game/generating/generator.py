"""Makes a scenario from a seed, out of a rule set's places and missions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import NamedTuple

from game.errors import BadInput
from game.generating.site import NoRoom, Place, Site
from game.generating.turning import Turning
from game.generating.wording import Wording, word_lists
from game.rules.dice import derive
from game.rules.scenario.model import FORMAT, Scenario
from game.rules.scenario.variations import Data
from game.rules.values.fields import AS_TYPED
from game.rules.values.spelling import spelt
from game.words import capital, counted, either

DRAFTS_OF_A_PLACE = 8
"""After so many drafts a place is taken not to suit the mission, and the next is tried."""
MOST_DRAFTS = 60
"""More drafts than any seed needs. It stops a fault in a place or a mission from looping for ever."""


class Mission(NamedTuple):
    """One way of playing on any of a rule set's places."""

    kind: str
    """The kind of objective that it turns on."""
    write: Callable[[Site, Place, float], Data]
    """Gives the file's sections for forces and goals, from the odds, and notes the facts of its briefing."""
    odds: float = 1.0
    """The points of the second side for each point of the first, at which bots win about as often as not."""
    players: int = 2

    @property
    def id(self) -> str:
        """Its key in the file of words."""
        return f"solo-{self.kind}" if self.players == 1 else self.kind


class Generated(NamedTuple):
    """A new scenario's data, and what it was made from."""

    data: Data
    mission: Mission
    place: str
    drafts: int
    """How many drafts it took."""


@dataclass(frozen=True)
class Generator:
    """A rule set's places and missions."""

    rules: str
    model: type[Scenario]
    sizes: Sequence[tuple[int, int]]
    """The widths and depths that a table may have."""
    places: Mapping[str, Callable[[Site], Place]]
    missions: Sequence[Mission]

    def kinds(self, players: int | None = None) -> list[str]:
        """The kinds of goal on offer, for so many players or for any number."""
        return list(dict.fromkeys(each.kind for each in self.missions if players in (None, each.players)))

    def generate(self, seed: int, kind: str | None = None, players: int | None = None) -> Generated:
        """The scenario of a seed, with no problem or warning. Raises BadInput for what is not on offer."""
        mission = Random(derive(self.rules, seed)).choice(self._on_offer(kind, players))
        for number in range(1, MOST_DRAFTS + 1):
            random = Random(derive(self.rules, seed, mission.id, number))
            # Places come in rotation, so that the next seed always gives another sort of table.
            place = list(self.places)[(seed + (number - 1) // DRAFTS_OF_A_PLACE) % len(self.places)]
            try:
                data = self.draft(random, place, mission)
            except NoRoom:
                continue
            scenario = self.model.model_validate(data, context=AS_TYPED)
            if not any(chain(scenario.problems(), scenario.warnings())):
                return Generated(data, mission, place, number)
        raise RuntimeError(f"no draft of {self.rules}'s mission {mission.id} is playable, with seed {seed}")

    def draft(self, random: Random, place: str, mission: Mission) -> Data:
        """A scenario that has not been checked. Raises NoRoom."""
        words, (width, depth) = Wording(random, word_lists(self.rules)), random.choice(self.sizes)
        site, turning = Site(random, words, width, depth), Turning.drawn(random, width, depth)
        laid = self.places[place](site)
        words.note(place=words.tell("places", place, "names"), prize=laid.prize_name, **turning.edges)
        sections = mission.write(site, laid, mission.odds)
        told = (words.tell("missions", mission.id, key) for key in ("stories", "goals"))
        draft: Data = {
            "format": FORMAT,
            "title": capital(words.tell("missions", mission.id, "titles")),
            "rules": self.rules,
            "briefing": " ".join((words.tell("places", place, "scenes"), *told)),
            "table": {"width": width, "depth": depth},
            **{
                key: sections.pop(key)
                for key in ("turns", "points", "options", "house_rules")
                if key in sections
            },
            "terrain": site.pieces,
            **sections,
        }
        return dict(turning.applied(draft))

    def _on_offer(self, kind: str | None, players: int | None) -> list[Mission]:
        if not (kinds := self.kinds(players)):
            numbers = either([str(n) for n in sorted({each.players for each in self.missions})])
            raise BadInput(
                f"{self.rules} has no table for {counted(players or 0, 'player')}; choose {numbers}"
            )
        if kind is not None and spelt(kind, kinds) not in kinds:
            for_whom = f" for {counted(players, 'player')}" if players else ""
            raise BadInput(f"{self.rules} has no mission {kind!r}{for_whom}; choose from {', '.join(kinds)}")
        wanted = kinds if kind is None else [spelt(kind, kinds)]
        return [each for each in self.missions if each.kind in wanted and players in (None, each.players)]
