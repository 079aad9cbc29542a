"""The core rules for the game pack's rules sheet. Their numbers come from those that play uses."""

from collections.abc import Iterator

from game.presentation.print_content import Cell, Chart, Topic
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.nerve import FALLS_BACK, HERO_RANGE, RUNS
from game.rulesets.camisards.rules.pathfinder import WALL
from game.rulesets.camisards.rules.rolls import PASSES_ON
from game.rulesets.camisards.rules.shooting import CLOSE_CALL, COVER, RANGES, Shot, shooting_roll
from game.rulesets.camisards.rules.state import FOOT, HORSE, PACE, Camisards, Man
from game.rulesets.camisards.rules.terrain import DENSE, FOLIAGE, LIGHT, NIGHT, NIGHT_IN_DENSE

COMBAT = Chart(
    ("Modifier", ""),
    [
        ("Each extra man, unless the lone enemy is in a house or doorway", "+1, up to +2"),
        ("Any of them charged in this go", "+1; rider +2"),
        ("Charged while in dense terrain, behind a wall or indoors", "+1"),
        ("Demoralised", "-2"),
    ],
)


def rules_sheet(state: Camisards) -> Iterator[Topic]:
    if state.table.night:
        dense = f"{NIGHT_IN_DENSE} ps in dense terrain ([reading] wherever the line touches any)"
        yield Topic("Night", [f"Sight is cut to {NIGHT} ps, or to {dense}."])
    about = (
        "The source's core rules are lost, so everything from here on is ours. A round is one go for each "
        "player, in four phases. A test is 2D6 plus Aim, Fight or Nerve and any modifiers, and passes on "
        f"{PASSES_ON} or more. A man is steady unless demoralised, and engaged while he touches an enemy: "
        "he then cannot move, fire or load. Measure from base edge to base edge, and deploy at least 1 ps "
        "from enemies. A zone that is too small grows a pace at a time."
    )
    yield Topic("The core [house]", [about])
    yield _nerve()
    yield _movement()
    yield _shooting()
    fights = (
        "The player whose go it is splits the men in contact into fights of one against one or more. Each "
        "side's best fighter rolls 2D6 plus Fight, and takes the result. Who loses by 2 or more is wounded."
    )
    yield Topic("4. Close combat [house]", [fights, COMBAT])
    shaken = (
        "A man tests his Nerve after a close call, a fight lost by 1, a wound that he survives, or the "
        f"death of a friendly hero within {HERO_RANGE} ps. Another steady hero within {HERO_RANGE} ps "
        "gives +1, or +2 if a Preacher; this also helps a rally. If he fails he falls back "
        f"{FALLS_BACK} ps, and takes no orders until he rallies."
    )
    yield Topic("Demoralisation [house]", [shaken])


def _nerve() -> Topic:
    rout = (
        "Once a third of a group is dead or gone, it takes a rout test as each of its goes begins: the "
        "best Nerve among its steady men on the table (a henchman's is 1 less), -1 for every rout test "
        "passed. With no such man it routs."
    )
    rally = (
        "Then come any reserves, and each demoralised man tests his Nerve. If he passes he may fire or "
        f"load, but not move. If he fails he runs {RUNS} ps for his own edge (or else the nearest), and is "
        "gone if he gets there."
    )
    return Topic("1. Nerve [house]", [rout, rally])


def _movement() -> Topic:
    men = [Man(0, "", "", base) for base in (FOOT, HORSE)]
    paces = [
        ("Stand", "", "", "Fire or load"),
        ("Walk", *(f"{walk(man)} ps" for man in men), "Fire; or load, if Drilled"),
        ("Run or charge", *(f"{run(man)} ps" for man in men), "Do neither"),
    ]
    through = f"{max(depth for _, depth in FOLIAGE.depth) / PACE:g} ps"
    ground: list[tuple[Cell, ...]] = [
        (f"Light: {', '.join(LIGHT)}", "Normal", COVER["light"]),
        (f"Dense: {', '.join(DENSE)}", f"Double, but for Hillfolk; sight {through}", COVER["dense"]),
        ("Low wall", f"{WALL / PACE:g} ps to cross", COVER["dense"]),
        ("River, swamp", "Double, except by a bridge", ""),
        ("House", "On foot, by a door", COVER["dense"]),
    ]
    about = (
        "A charge ends touching an enemy whom he saw before he moved; any other move keeps 1 ps from "
        "enemies. A steady man within 1 ps of a door bars it. A rider may dismount, for good. Nobody "
        "climbs. Houses are seen into by doors and windows."
    )
    charts = (
        Chart(("Pace", "On foot", "Mounted", "He may then"), paces),
        Chart(("Terrain", "Movement", "Cover"), ground),
    )
    return Topic("2. Movement [house]", [*charts, about])


def _shooting() -> Topic:
    def band(gun: str, reach: int) -> str:
        bonus = shooting_roll(Shot(gun, reach, 0)).bonus
        return f"{reach} ps" + f", at {bonus:+}" * bool(bonus)

    rows = [
        (gun.replace("-", " ").capitalize(), *(band(gun, reach) for reach in RANGES[gun])) for gun in RANGES
    ]
    walked = shooting_roll(Shot("musket", 1, 0, walked=True)).bonus
    about = (
        f"Test Aim against an enemy who is in sight and not engaged, with his best cover, and {walked:+} "
        f"for having walked. {PASSES_ON} or more wounds; {CLOSE_CALL} to {PASSES_ON - 1} is a close call. "
        "Guns start loaded, and loading takes a shooting phase."
    )
    return Topic("3. Shooting [house]", [Chart(("Gun", "Short range", "Long range"), rows), about])
