"""The teams take their places, one figure at a time."""

from functools import lru_cache, partial

from game.caching import cache_last_call
from game.errors import Refusal
from game.records import record
from game.rules.deploying import check_places, nearest_threat, put_down
from game.rules.engine import Command, Procedure
from game.rules.state import Decision
from game.rulesets.gold.rules.charts import GoldNumbers
from game.rulesets.gold.rules.state import BAND, IN_CM, Gold, GoldPlay, Man, Terms
from game.rulesets.gold.rules.terrain import walker
from game.table.geometry import Disc, Point, bearing, snap
from game.table.regions import Region


@record("gold.deploying")
class Deploying(Decision):
    """A team must place one figure."""


@record("gold.next-to-deploy")
class NextToDeploy(Procedure):
    """Asks the next team that has a figure left to place one."""

    place: int = 0
    """The index, in the order of play, of the first team to ask."""

    def run(self, play: GoldPlay) -> None:
        order = play.state.order
        for place in range(self.place, self.place + len(order)):
            if waiting(play.state, team := order[place % len(order)]):
                play.push(Deploying(team), NextToDeploy(place + 1))
                return


def waiting(state: Gold, team: str) -> list[Man]:
    """The men whom a team has yet to place. The band has none, as the dice place it."""
    return [] if team == BAND else state.waiting(team)


def owes_the_dig(state: Gold, team: str) -> bool:
    """Whether a team has yet to put a man by the dig."""
    dig, near = state.terms.dig, state.numbers.by_the_dig
    return dig is not None and all(IN_CM.between(man.base, dig) > near for man in state.men(team))


@cache_last_call
def zone(state: Gold, man: Man) -> tuple[Region, str]:
    """Where a man's centre may be placed, and the words that refuse any other spot. A full zone widens."""
    terms, layout = state.terms, state.table.layout
    zones = [(home_zone(state.numbers, terms, man.side, state.carts), "inside the lit zone")]
    if terms.dig and len(waiting(state, man.side)) == 1 and owes_the_dig(state, man.side):
        where = f"within {state.numbers.by_the_dig:g} cm of the dig, as every team must guard it"
        zones.insert(0, (dig_zone(state.numbers, terms.dig), where))
    mover = walker(state, man)
    for region, where in zones:
        if mover.first_room(_samples(region)) or mover.room_in(region, man.at):
            return region, where
    corners = (0, 0), (layout.width, 0), (layout.width, layout.depth), (0, layout.depth)
    return Region.inside(corners), "anywhere"


@lru_cache(maxsize=16)
def dig_zone(numbers: GoldNumbers, dig: Disc) -> Region:
    return Region.round(Disc(dig.at, dig.radius + numbers.by_the_dig + numbers.radius()))


@lru_cache(maxsize=64)
def home_zone(numbers: GoldNumbers, terms: Terms, team: str, carts: tuple[Disc, ...]) -> Region:
    by_the_dig = [dig_zone(numbers, terms.dig)] if terms.dig else []
    if outline := dict(terms.zones).get(team):
        return Region.union([Region.inside(outline), *by_the_dig])
    fort = [Region.inside(terms.fort.outline)] if terms.fort else [Region.round(cart) for cart in carts]
    dig = [Region.round(terms.dig)] if terms.dig else []
    return Region.union(fort + dig).grown(numbers.near_the_fort + numbers.radius())


_samples = lru_cache(maxsize=64)(Region.samples)


@record("gold.deploy")
class Deploy(Command):
    """Places one figure, facing the nearest of the band."""

    figure: int
    at: Point

    def check(self, state: Gold) -> None:
        if not isinstance(state.decision, Deploying):
            raise Refusal("Deployment is over.")
        man = next((man for man in waiting(state, state.decision.seat) if man.id == self.figure), None)
        if man is None:
            raise Refusal("That figure is not yours to place now.")
        check_places([(man, self.at)], partial(walker, state), partial(_check_zone, state))

    def resolve(self, play: GoldPlay) -> None:
        at = snap(self.at)
        put_down(play, self.figure, at, bearing(at, nearest_threat(play.state, at, play.state.men(BAND))))
        play.pop()


def _check_zone(state: Gold, man: Man, at: Point) -> None:
    region, where = zone(state, man)
    if at not in region:
        raise Refusal(f"{man.name} must stand {where}.")
