"""Raises gangs and the band by points, and finds them zones and horses."""

from dataclasses import replace

from game.generating.shapes import whole
from game.generating.site import Place, Site
from game.rules.scenario.variations import Data
from game.rulesets.gold.rules.charts import PRINTED
from game.rulesets.gold.scenario import forces, sections
from game.rulesets.gold.suggestions.points import points
from game.table.geometry import Path, Point, centre_of, towards

HEROES: tuple[Data, ...] = (
    {"weapons": ["revolver", "revolver", "knife"]},
    {"weapons": ["winchester", "revolver"]},
    {"weapons": ["revolver", "shotgun", "knife"]},
    {"weapons": ["revolver", "sword"]},
)
SIDEKICKS: tuple[Data, ...] = (
    {"weapons": ["winchester", "revolver"]},
    {"weapons": ["winchester", "knife"]},
    {"weapons": ["shotgun", "revolver"]},
    {"weapons": ["revolver", "revolver"]},
    {"weapons": ["revolver", "knife"], "dynamite": 2},
    {"weapons": ["revolver", "machete"]},
    {"weapons": ["musket", "knife"]},
    {"weapons": ["musket", "revolver"], "dynamite": 1},
)
CANDIDATES = 80
"""How many gangs are drawn, of which the one nearest to its points is taken."""
LARGEST_BAND = 30
"""With more men than this, the hard band would be larger than a file allows."""


def gang(site: Site, role: str, budget: float, zone: Path) -> Data:
    """A hero and his sidekicks, worth about `budget`. The briefing knows them as `role`."""
    random, entry = site.random, site.words.draw("gangs")

    def drawn() -> list[Data]:
        # A gang with no Winchester loses to one that has, whatever their points.
        rifle, *others = random.choice(SIDEKICKS[:2]), *random.sample(SIDEKICKS[2:], random.randint(1, 5))
        return [
            {"rank": "hero", **random.choice(HEROES)},
            *({"rank": "sidekick", **k} for k in (rifle, *others)),
        ]

    leader, *men = min((drawn() for _ in range(CANDIDATES)), key=lambda each: abs(worth(each) - budget))
    figures = [{"name": entry["leader"], **leader}, *({"name": site.words.draw("men"), **man} for man in men)]
    site.words.note(**{role: entry["name"], f"{role}_leader": entry["leader"], f"{role}_men": len(figures)})
    return {"id": entry["id"], "name": entry["name"], "deploy": {"outline": zone}, "figures": figures}


def worth(figures: list[Data]) -> int:
    """The points of some figures, as a file writes them."""
    men = (
        replace(
            forces.enlist(PRINTED, 0, "", "", each["rank"], False, tuple(each["weapons"])),
            dynamite=each.get("dynamite", 0),
        )
        for each in figures
    )
    return sum(points(PRINTED, man) for man in men)


def band(site: Site, budget: float, zones: list[Path], jefe: str) -> Data:
    """A band that is worth about `budget`, with a smaller and a larger one for the other difficulties."""
    start = [{"outline": zone} for zone in zones]
    usual, level = sections.Band.model_validate({"start": start}), sections.Difficulty()

    def miss(size: int) -> float:
        return abs(sum(points(PRINTED, man) for man in forces.band(PRINTED, usual, level, size, 0)) - budget)

    size = min(range(3, LARGEST_BAND + 1), key=miss)
    levels = {"easy": {"per_team": round(size * 0.75)}, "hard": {"per_team": round(size * 1.3)}}
    return {"per_team": size, "jefe": jefe, "start": start, "difficulty": levels}


def end_zone(site: Site, place: Place, edge: str, deep: float = 14) -> Path:
    """The ground about the road at the west or the east edge."""
    x, y = place.road.point(0 if edge == "west" else place.road.length)
    return site.box(x - deep, y - 24, x + deep, y + 24)


def zone_round(site: Site, at: Point, reach: float = 20) -> Path:
    return site.box(at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach)


def on_the_road(place: Place, share: float) -> Point:
    """The point at some share of the road's length from the west."""
    return whole([place.road.point(share * place.road.length)])[0]


def horses(site: Site) -> Data:
    """The section that puts two horses in the corral, if the table has one."""
    corrals = [piece["line"][1:-1] for piece in site.pieces if piece["kind"] == "fence" and "name" in piece]
    spots = [towards(centre_of(posts), post, 5) for posts in corrals for post in posts[::2]]
    return {"horses": whole(spots)} if spots else {}
