"""What the balancer may vary in a gold scenario: the teams' men, arms and zones, and the band's size."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.rules.scenario.options import handicap_key
from game.rules.scenario.variations import Change, Control, Data, Series, Variations, with_options
from game.rules.values import data_tree
from game.rules.values.fields import KeyPath
from game.rulesets.gold.rules.state import BAND, Man
from game.rulesets.gold.scenario import forces
from game.rulesets.gold.scenario.model import GoldScenario
from game.rulesets.gold.scenario.sections import MOST_WEAPONS
from game.rulesets.gold.suggestions.points import points
from game.table.geometry import Path
from game.words import counted, listed

ON_OFFER = ("winchester", "revolver", "shotgun")
"""The weapons that a man may be given."""
BARE_GROUND = ("road", "river", "bridge")
Rearmed = tuple[Man, str]
"""A man with other arms, and the words for that."""


class GoldVariations(Variations[GoldScenario]):
    """The experiments and changes of a gold scenario."""

    def other_forces(self) -> Control | None:
        if len(self._places) == 1:
            worth = self.scenario.force_points({})
            sizes = map(int, self.options["band_size"].values)
            size = min(sizes, key=lambda n: abs(self._band_points(n) - worth[next(iter(self._places))]))
            data = with_options(self.data, {"band_size": size})
            return Control([data], "a band that is worth as many points as the team")
        armed = {
            tuple((m.rank, m.weapons, m.dynamite, m.mounted) for m in self._men(s)) for s in self._places
        }
        if len(armed) == 1 and len({self.options[handicap_key(side)].value for side in self._places}) == 1:
            return None
        versions = []
        for passed, data in self._passed_round("figures"):
            handicaps = {handicap_key(to): self.options[handicap_key(by)].value for to, by in passed.items()}
            versions.append(with_options(data, handicaps))
        return Control(versions)

    def other_ground(self) -> Control | None:
        if len(self._places) == 1:
            pieces = zip(self.data.get("terrain", ()), self.scenario.terrain, strict=True)
            bare = [written for written, piece in pieces if piece.kind in BARE_GROUND]
            return Control([self.data | {"terrain": bare}], "a bare table")
        if len({self.scenario.sides[place].deploy for place in self._places.values()}) == 1:
            return None
        return Control([data for _, data in self._passed_round("deploy")])

    def stronger(self, side: str) -> Iterator[Series]:
        if side == BAND:
            yield self._band_sizes(1)
            return
        yield self._more_men(side)
        yield self._rearmed(side, self._with_a_gun, "Give {}.")
        yield self._rearmed(side, _with_dynamite, "Give {}.")

    def weaker(self, side: str) -> Iterator[Series]:
        if side == BAND:
            yield self._band_sizes(-1)
            return
        yield self._fewer_men(side)
        yield self._rearmed(side, self._without_a_gun, "Take {}.")
        yield self._rearmed(side, _without_dynamite, "Take {}.")

    def zones(self, side: str) -> Iterator[tuple[KeyPath, Path]]:
        if side != BAND and (zone := self.scenario.sides[self._places[side]].deploy):
            yield ("sides", self._places[side], "deploy", "outline"), zone.outline

    @property
    def _places(self) -> dict[str, int]:
        """The index in the file of each team in play."""
        return {team.id: index for index, team in enumerate(self.scenario.sides) if team.id in self.sides}

    def _band_points(self, size: int) -> int:
        return self.scenario.force_points({"band_size": size})[BAND]

    def _passed_round(self, key: str) -> Iterator[tuple[dict[str, str], Data]]:
        """Each way of passing one of a team's keys on round the teams, with whose each team then has."""
        teams, places = list(self._places), self._places
        for shift in range(1, len(teams)):
            passed, data = dict(zip(teams, teams[shift:] + teams[:shift], strict=True)), self.data
            for to, by in passed.items():
                where, value = (
                    ("sides", places[to], key),
                    data_tree.get(self.data, ("sides", places[by], key)),
                )
                data = data_tree.drop(data, where) if value is None else data_tree.put(data, where, value)
            yield passed, data

    def _size(self, side: str, handicap: int) -> int:
        written = len(self.scenario.sides[self._places[side]].figures)
        return max(1, min(written, int(self.options["team_size"].value)) + handicap)

    def _men(self, side: str, handicap: int | None = None) -> list[Man]:
        """A team's men, with its present handicap or another."""
        handicap = int(self.options[handicap_key(side)].value) if handicap is None else handicap
        team = self.scenario.sides[self._places[side]]
        return list(forces.team(self.scenario.rulebook, team, self._size(side, handicap), (), 0))

    def _more_men(self, side: str) -> Series:
        series, key, now = [], handicap_key(side), len(self._men(side))
        for handicap in self.values_beyond(key, 1):
            added, written = self._men(side, handicap)[now:], self.scenario.sides[self._places[side]].figures
            if added:
                like = listed(list(dict.fromkeys(written[min(m.id, len(written) - 1)].name for m in added)))
                more = counted(len(added), "more man", "more men")
                words = f"Give {self.sides[side].spoken} {more} like {like}."
                data = with_options(self.data, {key: handicap or None})
                series.append(Change("figures", words, data, 2 * len(added), (side,)))
        return series

    def _fewer_men(self, side: str) -> Series:
        series, key = [], handicap_key(side)
        needed = {getattr(objective, "figure", None) for objective in self.scenario.written_objectives}
        for handicap in self.values_beyond(key, -1):
            gone = [man.name for man in self._men(side)[self._size(side, handicap) :]]
            if gone and needed.isdisjoint(gone):
                words = f"Take {listed(gone)} from {self.sides[side].spoken}."
                data = with_options(self.data, {key: handicap or None})
                series.append(Change("figures", words, data, 2 * len(gone), (side, *gone)))
        return series

    def _band_sizes(self, direction: int) -> Series:
        now, series = int(self.options["band_size"].value), []
        for size in self.values_beyond("band_size", direction)[: max(6, now // 2)]:
            words = f"Make the band {counted(size, 'bandolero')} strong, in place of {now}."
            data = with_options(self.data, {"band_size": size})
            series.append(Change("figures", words, data, abs(size - now), (BAND,)))
        return series

    def _rearmed(self, side: str, rearm: Callable[[Man], Sequence[Rearmed]], sentence: str) -> Series:
        """Changes the arms of one man after another, first of those to whom it matters most."""
        if "kit" in self.options and self.options["kit"].value != "standard":
            return []
        rulebook, place = self.scenario.rulebook, self._places[side]
        men = self._men(side)[: len(self.scenario.sides[place].figures)]

        def difference(rearmed: Rearmed) -> int:
            return abs(points(rulebook, rearmed[0]) - points(rulebook, men[rearmed[0].id]))

        best = [max(ways, key=difference) for man in men if (ways := rearm(man))]
        best = sorted(filter(difference, best), key=difference, reverse=True)[:6]
        series, data = [], self.data
        for count, (man, _) in enumerate(best, 1):
            where = "sides", place, "figures", man.id
            entry = data_tree.get(data, where) | {"weapons": list(man.weapons), "dynamite": man.dynamite}
            data = data_tree.put(data, where, entry if man.dynamite else data_tree.drop(entry, ("dynamite",)))
            words = sentence.format(listed([words for _, words in best[:count]]))
            series.append(Change("weapons", words, data, count, (side, *(m.name for m, _ in best[:count]))))
        return series

    def _with_a_gun(self, man: Man) -> list[Rearmed]:
        weapon = self.scenario.rulebook.weapon
        return [
            (replace(man, weapons=(*man.weapons, gun)), f"{man.spoken} a {weapon[gun].name}")
            for gun in ON_OFFER
            if len(man.weapons) < MOST_WEAPONS
        ]

    def _without_a_gun(self, man: Man) -> list[Rearmed]:
        """Each way of taking a gun from a man. One who would have none left gets a revolver."""
        weapon, ways = self.scenario.rulebook.weapon, []
        for index, gun in enumerate(man.weapons):
            left, words = (
                man.weapons[:index] + man.weapons[index + 1 :],
                f"the {weapon[gun].name} from {man.spoken}",
            )
            if not any(weapon[each].ranges for each in left):
                left, words = (*left, "revolver"), f"{words} (he gets a revolver)"
            if weapon[gun].ranges and sorted(left) != sorted(man.weapons):
                ways.append((replace(man, weapons=left), words))
        return ways


def _with_dynamite(man: Man) -> list[Rearmed]:
    return [] if man.dynamite else [(replace(man, dynamite=1), f"{man.spoken} a stick of dynamite")]


def _without_dynamite(man: Man) -> list[Rearmed]:
    return [(replace(man, dynamite=0), f"the dynamite from {man.spoken}")] if man.dynamite else []
