"""The dialogs between fights: the news of the last, a choice of trait, the store, and the next briefing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign import store, story
from game.campaign.campaign import Campaign
from game.presentation.sheets import Sheet
from game.rules.scenario.model import Scenario
from game.ui.campaign.gang_cards import draw_card
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import LEADING, Gui

CARD = 190, 186
MOST_LINES = 20
ICONS = {"doctor": "wound", "horse": "mount"}


def draw_news(gui: Gui, campaign: Campaign, close: Callable[[], None]) -> None:
    road, state = campaign.road, campaign.state
    fight = state.fights[-1]
    button = _draw_sentences(gui, story.result(road, state, fight), story.told(road, fight))
    widgets.button(gui, "finish", button.inflate(-220, 0), "OK", close, lit=True, once=True)
    gui.key("back", close)


def draw_briefing(gui: Gui, scenario: Scenario, begin: Callable[[], None], close: Callable[[], None]) -> None:
    back, on = widgets.columns(_draw_sentences(gui, scenario.title, [scenario.briefing]), 2)
    widgets.button(gui, "back", back, "Not yet", close)
    widgets.button(gui, "finish", on, "To the table", begin, icon="play", lit=True, once=True)


def _draw_sentences(gui: Gui, title: str, sentences: list[str]) -> FRect:
    """Draws a dialog in which each sentence begins a line, and returns the room for its buttons."""
    lines = [line for each in sentences for line in gui.wrap(each, theme.PROSE, 840)][:MOST_LINES]
    pitch = theme.PROSE.size * LEADING + 4
    room = widgets.dialog(gui, title, 900, 176 + pitch * len(lines))
    for row, line in enumerate(lines):
        gui.text(line, (room.left, room.top + pitch * (row + 0.5)), theme.PROSE)
    return FRect(room.centerx - 220, room.bottom - 46, 440, 46)


def draw_award(gui: Gui, campaign: Campaign, sheets: list[Sheet]) -> None:
    award, gang = campaign.state.award, campaign.state.gang
    assert award
    assert gang
    man = gang.men[award.man]
    room = widgets.dialog(gui, f"{man.name} has earned a trait", 900, 340)
    about = "Of those who stayed on their feet and can still learn, he did the most. Choose one."
    gui.text(about, (room.centerx, room.top + 4), theme.PROSE, anchor="center")
    card = FRect((room.left, room.top + 34), CARD)
    draw_card(gui, "awarded", card, campaign.road, man, sheets[award.man], None)
    for row, key in enumerate(award.traits):
        rect = FRect(card.right + 20, card.top + 64 * row, room.right - card.right - 20, 58)
        trait = campaign.road.spec.traits[key]
        colour = widgets.button_box(gui, f"trait-{row}", rect, partial(campaign.choose_trait, key))
        gui.text(trait.name, (rect.left + 14, rect.top + 18), theme.HEADING, theme.GOLD)
        gui.text(trait.about, (rect.left + 14, rect.top + 42), theme.BODY, colour, width=rect.width - 28)


def draw_store(gui: Gui, campaign: Campaign, index: int, sheet: Sheet, close: Callable[[], None]) -> None:
    gang = campaign.state.gang
    assert gang
    offers = list(store.offers_for(campaign.road, campaign.state, index))
    rows = max(4, (len(offers) + 1) // 2)
    room = widgets.dialog(gui, f"The store: {gang.gold} gold to spend", 860, 170 + 48 * rows)
    card = FRect(room.topleft, CARD)
    draw_card(gui, "buyer", card, campaign.road, gang.men[index], sheet, None)
    cells = widgets.columns(FRect(card.right + 20, room.top, room.right - card.right - 20, 42), 2)
    for place, offer in enumerate(offers):
        cell, buy = cells[place % 2].move(0, 48 * (place // 2)), partial(campaign.buy, offer)
        name, label, icon = f"buy-{offer.id}", f"{offer.label}: {offer.price}", ICONS.get(offer.id, offer.id)
        widgets.button(gui, name, cell, label, buy, icon=icon, why_not=offer.why_not, tip=offer.about)
    undo, done = widgets.columns(FRect(room.centerx - 220, room.bottom - 44, 440, 44), 2)
    draw_undo(gui, undo, campaign)
    widgets.button(gui, "finish", done, "Done", close, lit=True, once=True)
    gui.key("back", close)


def draw_undo(gui: Gui, rect: FRect, campaign: Campaign) -> None:
    why_not = None if campaign.can_undo else "There is nothing to take back."
    widgets.button(gui, "undo", rect, "Take back", campaign.undo, icon="undo", why_not=why_not)
