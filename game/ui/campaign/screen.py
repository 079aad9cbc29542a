"""The road between fights: the map, the next fight's stakes, and the gang."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.campaign import store, story
from game.campaign.campaign import Campaign
from game.campaign.model import Place
from game.campaign.state import CampaignState
from game.presentation.sheets import Sheet
from game.rules.gangs import Gang
from game.ui.campaign import dialogs
from game.ui.campaign.ending import Ending
from game.ui.campaign.gang_cards import draw_card, sheets_of
from game.ui.campaign.place_panel import PlacePanel
from game.ui.campaign.road_map import RoadMap
from game.ui.shared.page import draw_page
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.words import counted, in_a_sentence

MAP = 740, 444
CARDS, FIGHTS_TOLD = 8, 3


class RoadScreen(Screen):
    """A campaign between fights, or at its end. It opens on the news of a fight that is just over."""

    def __init__(self, campaign: Campaign):
        self.campaign, self._has_news = campaign, campaign.end_the_fight()
        self._map, self._buyer = RoadMap(campaign.road), -1
        self._sheets: tuple[CampaignState | None, list[Sheet]] = None, []
        self.ending = None if campaign.choices else Ending(campaign)
        self._panel: PlacePanel | None = None
        self._is_briefing = False
        if campaign.choices:
            self._show(campaign.choices[0])

    def draw(self, app: Shell, gui: Gui) -> None:
        campaign, state = self.campaign, self.campaign.state
        room = draw_page(app, gui, campaign.road.spec.campaign)
        if self.ending:
            self.ending.draw(app, gui, room, self._map)
        elif self._panel:
            self._draw_road(gui, room, self._panel)
        if warning := self._trouble:
            widgets.bubble(gui, warning, FRect(room.centerx, room.top - 4, 0, 0), theme.DANGER, 800)
        if self._has_news:
            dialogs.draw_news(gui, campaign, partial(setattr, self, "_has_news", False))
        elif state.award:
            dialogs.draw_award(gui, campaign, self._sheets_now())
        elif self._is_briefing and self._panel:
            ride, close = (
                partial(self._ride, app, self._panel.place),
                partial(setattr, self, "_is_briefing", False),
            )
            dialogs.draw_briefing(gui, self._panel.scenario, ride, close)
        elif self._buyer >= 0 and state.gang and self._buyer < len(state.gang.men):
            close = partial(setattr, self, "_buyer", -1)
            dialogs.draw_store(gui, campaign, self._buyer, self._sheets_now()[self._buyer], close)

    def close(self) -> None:
        self.campaign.file.close()

    def rescue(self) -> Path | None:
        self.close()
        return self.campaign.file.path

    @property
    def _trouble(self) -> str:
        file = self.campaign.file
        if file.trouble:
            return f"This campaign is not being saved: {file.trouble}. Earlier saves are untouched."
        return "This campaign is open in another window too, so this one is saved as a copy." * file.is_copy

    def _draw_road(self, gui: Gui, room: FRect, panel: PlacePanel) -> None:
        campaign, place = self.campaign, panel.place
        area = FRect(room.topleft, MAP)
        self._map.draw(gui, area, campaign.state, place, self._show)
        right = FRect(area.right + 24, room.top, room.right - area.right - 24, area.height)
        panel.draw(gui, FRect(right.topleft, (right.width, right.height - 52)))
        why_not = None if place in campaign.choices else "The road does not lead there now."
        brief, label = partial(setattr, self, "_is_briefing", True), f"Fight at {in_a_sentence(place.name)}"
        button = FRect(right.left, right.bottom - 46, right.width, 46)
        widgets.button(gui, "finish", button, label, brief, icon="play", why_not=why_not, lit=True, once=True)
        foot = FRect(room.left, area.bottom + 10, room.width, room.bottom - area.bottom - 10)
        if gang := campaign.state.gang:
            self._draw_purse(gui, FRect(foot.topleft, (foot.width, 38)), gang)
            self._draw_men(gui, FRect(foot.left, foot.top + 44, foot.width, min(190, foot.height - 44)), gang)
        else:
            self._draw_points(gui, foot)

    def _draw_purse(self, gui: Gui, row: FRect, gang: Gang) -> None:
        campaign, heading = self.campaign, f"{gang.name}: {gang.gold} gold"
        left = gui.text(heading, row.midleft, theme.HEADING, theme.GOLD, width=380).right + 20
        words = story.enemy_news(campaign.road, campaign.state) or "Click a man to buy for him."
        gui.text(words, (left, row.centery), theme.BODY, theme.MUTED, width=row.right - left - 380)
        undo, auto = widgets.columns(FRect(row.right - 364, row.top + 2, 364, 34), 2)
        dialogs.draw_undo(gui, undo, campaign)
        why_not = None if campaign.suggestion else "Nothing more is needed that you can afford."
        tip = "Pays the doctor, hires men and buys rifles"
        widgets.button(gui, "auto", auto, "Do it for me", self._spend, icon="auto", why_not=why_not, tip=tip)

    def _draw_men(self, gui: Gui, row: FRect, gang: Gang) -> None:
        campaign, road = self.campaign, self.campaign.road
        cells, sheets = widgets.columns(row, CARDS), self._sheets_now()
        for index, man in enumerate(gang.men):
            shop = partial(setattr, self, "_buyer", index)
            draw_card(gui, f"man-{index}", cells[index], road, man, sheets[index], shop)
        for index, hireling in enumerate(campaign.for_hire):
            cell, sheet = cells[CARDS - store.FOR_HIRE + index], sheets[len(gang.men) + index]
            draw_card(gui, f"hireling-{index}", cell, road, hireling.gunman(), sheet, None)
            offer = store.hiring(road, campaign.state, hireling)
            button = FRect(cell.left + 6, cell.bottom - 40, cell.width - 12, 34)
            label, hire = f"Hire for {offer.price}", partial(campaign.buy, offer)
            name = f"hire-{index}"
            widgets.button(gui, name, button, label, hire, why_not=offer.why_not, tip=offer.about, once=True)

    def _draw_points(self, gui: Gui, room: FRect) -> None:
        road, state = self.campaign.road, self.campaign.state
        points = (
            f"{side.name}: {counted(road.points(state, side.id), 'point')}." for side in road.spec.sides
        )
        gui.text(" ".join(points), (room.left, room.top + 19), theme.HEADING, theme.GOLD, width=room.width)
        top = room.top + 44
        for words in story.chronicle(road, state)[-FIGHTS_TOLD:] or [road.spec.briefing]:
            top = gui.paragraph(words, FRect(room.left, top, room.width, room.bottom - top), theme.PROSE) + 6

    def _sheets_now(self) -> list[Sheet]:
        """The sheets of the gang, and then of the men for hire."""
        campaign, gang = self.campaign, self.campaign.state.gang
        if gang and self._sheets[0] is not campaign.state:
            men = *gang.men, *(hireling.gunman() for hireling in campaign.for_hire)
            self._sheets = campaign.state, sheets_of(campaign.road, men)
        return self._sheets[1]

    def _show(self, place: Place) -> None:
        self._panel = PlacePanel(self.campaign.road, self.campaign.state, place)

    def _spend(self) -> None:
        while offer := self.campaign.suggestion:
            self.campaign.buy(offer)

    def _ride(self, app: Shell, place: Place) -> None:
        self.campaign.ride_to(place)
        app.to_campaign(self.campaign)

    def update(self, app: Shell, seconds: float) -> None:
        if self._panel and self._panel.state is not self.campaign.state and self._buyer < 0:
            app.attempt(partial(self._show, self._panel.place))
