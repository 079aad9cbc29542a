"""A card for each man of a gang, and for each who is for hire."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.campaign.road import Road
from game.campaign.state import CampaignState
from game.presentation.sheets import Sheet
from game.rules.dice import Dice
from game.rules.gangs import Gang, Gunman
from game.rulesets import rule_set
from game.ui.art.figures.sprites import portrait
from game.ui.art.tokens import drops
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.words import counted

FACE, LINE = 46, 17


def sheets_of(road: Road, men: tuple[Gunman, ...]) -> list[Sheet]:
    """Each man's sheet, as he would have it in a fight."""
    if not men:
        return []
    place = road.spec.places[0].model_copy(update={"on_foot": False})
    scenario = road.unchecked_scenario(CampaignState((), gang=Gang("The gang", men)), place)
    state, rules = scenario.start({}, Dice(0)), rule_set(scenario.rules)
    return [
        rules.sheet(state, man.id) for man in state.roster.having("side", place.seat(road.spec.sides[0].id))
    ]


def draw_card(
    gui: Gui,
    name: str,
    rect: FRect,
    road: Road,
    man: Gunman,
    sheet: Sheet,
    click: Callable[[], object] | None,
) -> None:
    """Draws a man's face, wounds, arms and traits."""
    traits = [road.spec.traits[trait] for trait in man.traits]
    tip = " ".join(
        (
            *(f"{trait.name}: {trait.about}" for trait in traits),
            f"{counted(man.kills, 'kill')} so far." * bool(man.kills),
        )
    )
    hovered = gui.hotspot(name, rect, click, tip=tip.strip()) and click is not None
    gui.box(rect, widgets.fill_for(False, hovered, theme.CARD), theme.LINE)
    room = rect.inflate(-16, -12)
    gui.text(man.name, (room.left, room.top + 9), theme.LABEL, width=room.width)
    gui.image(
        portrait(replace(sheet.look, mounted=False), 0, gui.px(FACE)), (room.left, room.top + 22), "topleft"
    )
    left = room.left + FACE + 8
    gui.text(man.rank.capitalize(), (left, room.top + 34), theme.SMALL, theme.MUTED, width=room.right - left)
    gui.image(drops(sheet.wounds, sheet.lives, gui.px(18)), (left, room.top + 55), "midleft")
    if man.horse:
        gui.icon("mount", (room.right - 10, room.top + 55), 20)
    arms = [item for item in sheet.items if item.icon != "move"]
    lines = [(trait.name, theme.GOLD) for trait in traits]
    words = ", ".join(f"{item.name} {item.status}" if item.icon == "dynamite" else item.name for item in arms)
    lines += ((line, theme.PARCHMENT) for line in gui.wrap(words, theme.SMALL, room.width))
    for row, (line, colour) in enumerate(lines):
        gui.text(line, (room.left, room.top + 82 + LINE * row), theme.SMALL, colour, width=room.width)
