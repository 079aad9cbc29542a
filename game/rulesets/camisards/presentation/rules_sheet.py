"""The core rules for the game pack's rules sheet. Their numbers come from those that play uses."""

from collections.abc import Iterator

from game.presentation.house_rule_text import titled_row
from game.presentation.print_content import Cell, Chart, Topic
from game.rulesets.camisards.presentation.goals import rout_share
from game.rulesets.camisards.rules.charts import DENSE, LIGHT, CamisardsNumbers, CamisardsRulebook, Weapon
from game.rulesets.camisards.rules.movement import run, walk
from game.rulesets.camisards.rules.shooting import Shot, shooting_roll
from game.rulesets.camisards.rules.state import Camisards, Man


def _combat(numbers: CamisardsNumbers) -> Chart:
    rows = [
        (
            "Each extra man, unless the lone enemy is in a house or doorway",
            f"+1, up to +{numbers.most_extra_men}",
        ),
        ("Any of them charged in this go", f"{numbers.charging:+}; rider {numbers.charging_mounted:+}"),
        ("Charged while in dense terrain, behind a wall or indoors", f"{numbers.charged_in_cover:+}"),
        ("Demoralised", f"{numbers.demoralised:+}"),
    ]
    return Chart(("Modifier", ""), rows)


def rules_sheet(state: Camisards) -> Iterator[Topic]:
    if state.table.night:
        dense = (
            f"{state.numbers.night_sight_in_dense} ps in dense terrain ([reading] "
            "wherever the line touches any)"
        )
        yield Topic("Night", [f"Sight is cut to {state.numbers.night_sight} ps, or to {dense}."])
    about = (
        "The source's core rules are lost, so everything from here on is ours. A round is one go for each "
        "player, in four phases. A test is 2D6 plus Aim, Fight or Nerve and any modifiers, and passes on "
        f"{state.numbers.passes_on} or more. A man is steady unless demoralised, and engaged "
        "while he touches an enemy: "
        "he then cannot move, fire or reload. Measure from base edge to base edge, and deploy at least 1 ps "
        "from enemies. A zone that is too small grows a pace at a time."
    )
    yield Topic("The core [house]", [about])
    yield _nerve(state)
    yield _movement(state)
    yield shooting(state.rulebook)
    fights = (
        "The player whose go it is splits the men in contact into fights of one against one or more. Each "
        "side's best fighter rolls 2D6 plus Fight, and takes the result. Who loses by 2 or more is wounded."
    )
    yield Topic("4. Close combat [house]", [fights, _combat(state.numbers)])
    shaken = (
        "A man tests his Nerve after a close call, a fight lost by 1, a wound that he survives, or the "
        f"death of a friendly hero within {state.numbers.hero_range} ps. Another steady hero within "
        f"{state.numbers.hero_range} ps "
        f"gives {state.numbers.hero_near:+}, or {state.numbers.preacher_near:+} if a Preacher; "
        "this also helps a rally. If he fails he falls back "
        f"{state.numbers.falls_back} ps, and takes no orders until he rallies."
    )
    yield Topic("Demoralisation [house]", [shaken])


def _nerve(state: Camisards) -> Topic:
    rout = (
        f"Once a group has {rout_share(state)} dead or gone, it takes a rout test as "
        "each of its goes begins: the "
        "best Nerve among its steady men on the table (a henchman's is 1 less), -1 for every rout test "
        "passed. With no such man it routs."
    )
    rally = (
        "Then come any reserves, and each demoralised man tests his Nerve. If he passes he may fire or "
        f"reload, but not move. If he fails he runs {state.numbers.flees} ps for his own edge "
        "(or else the nearest), and is "
        "gone if he gets there."
    )
    return Topic("1. Nerve [house]", [rout, rally])


def _movement(state: Camisards) -> Topic:
    men = [Man(0, "", "", 0, mounted=mounted) for mounted in (False, True)]
    paces = [
        ("Stand", "", "", "Fire or reload"),
        ("Walk", *(f"{walk(state, man)} ps" for man in men), "Fire; or reload, if Drilled"),
        ("Run or charge", *(f"{run(state, man)} ps" for man in men), "Do neither"),
    ]
    through = f"{state.numbers.sight_in_dense} ps"
    ground: list[tuple[Cell, ...]] = [
        (f"Light: {', '.join(LIGHT)}", "Normal", state.numbers.light_cover),
        (
            f"Dense: {', '.join(DENSE)}",
            f"Double, but for Hillfolk; sight {through}",
            state.numbers.dense_cover,
        ),
        ("Low wall", f"{state.numbers.wall_cost} ps to cross", state.numbers.dense_cover),
        ("Fence", f"{state.numbers.wall_cost} ps to cross", ""),
        ("River, swamp", "Double, except by a ford or bridge", ""),
        ("House", "On foot, by a door", state.numbers.dense_cover),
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


def shooting(rulebook: CamisardsRulebook) -> Topic:
    def band(gun: Weapon, reach: int) -> str:
        bonus = shooting_roll(Shot(rulebook, gun.id, reach, 0)).bonus
        return f"{reach} ps" + f", at {bonus:+}" * bool(bonus)

    guns, numbers = (weapon for weapon in rulebook.weapons if weapon.ranges), rulebook.numbers
    rows = [(titled_row(rulebook, gun), *(band(gun, reach) for reach in gun.ranges)) for gun in guns]
    about = (
        "Test Aim against an enemy who is in sight and not engaged, with his best "
        f"cover, and {numbers.walked:+} "
        f"for having walked. {numbers.passes_on} or more wounds; {numbers.close_call} "
        f"to {numbers.passes_on - 1} "
        "is a close call. Guns start ready, and reloading takes a shooting phase."
    )
    return Topic("3. Shooting [house]", [Chart(("Gun", "Short range", "Long range"), rows), about])
