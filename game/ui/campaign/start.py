"""Choosing a campaign, and resuming it or setting a new one up."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.campaign import campaign_file, saved_campaigns, story
from game.campaign.campaign import Campaign
from game.campaign.road import Road
from game.campaign.state import DIFFICULTIES, CampaignState
from game.errors import BadInput
from game.rules.gangs import Gang
from game.rules.occupants import HUMAN, LONGEST_NAME, Occupant
from game.rules.state import Side
from game.storage import results
from game.ui.campaign.ending import draw_best, table_of
from game.ui.campaign.gang_cards import sheets_of
from game.ui.campaign.road_map import RoadMap
from game.ui.shared.page import draw_page
from game.ui.shared.seat_rows import SeatRows
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.ui.toolkit.text_field import TextFields

MAP, ROW = (740, 444), 40


class CampaignStart(Screen):
    """The campaigns to choose from, with the chosen one's map, its best results and its set-up."""

    def __init__(self, path: Path | None = None):
        """With a `path`, it opens on that campaign file, which need not be in the list."""
        self._paths = list(dict.fromkeys((*campaign_file.paths().values(), *filter(None, [path]))))
        self._names = TextFields(LONGEST_NAME, live=True)
        self._seats: dict[str, Occupant] = {}
        self._seat_rows = SeatRows(self._seats, self._seat)
        self._path = path or self._paths[0]
        self._open(campaign_file.load(self._path))

    def intercept(self, event: pygame.Event) -> bool:
        return self._names.intercept(event) or self._seat_rows.intercept(event)

    def draw(self, app: Shell, gui: Gui) -> None:
        room, spec = draw_page(app, gui, "Campaign"), self._road.spec
        area = FRect(room.topleft, MAP)
        self._map.draw(gui, area, self.state)
        briefing = FRect(room.left, area.bottom + 14, area.width, room.bottom - area.bottom - 14)
        gui.paragraph(spec.briefing, briefing, theme.PROSE)
        right = FRect(area.right + 24, room.top, room.right - area.right - 24, room.height)
        chooser = FRect(right.topleft, (right.width, 44))
        widgets.stepper(gui, "campaign", chooser, self._paths, self._path, self._choose, spec.campaign)
        self._names.fields.clear()
        setting_up = right.move(0, 58)
        if self._broken:
            gui.paragraph(self._broken, FRect(setting_up.topleft, (right.width, 360)), colour=theme.DANGER)
            return
        if gang := self.state.gang:
            self._draw_gang(gui, setting_up, gang)
        else:
            sides = [Side(side.id, side.name, colour) for colour, side in enumerate(spec.sides)]
            self._seat_rows.draw(gui, setting_up, sides)
        self._draw_results(gui, FRect(right.left, area.bottom, right.width, 160))
        self._draw_buttons(app, gui, FRect(right.left, right.bottom - 54, right.width, 54))

    def _draw_gang(self, gui: Gui, room: FRect, gang: Gang) -> None:
        specs = self._road.spec.gangs
        picker, level = widgets.columns(FRect(room.topleft, (room.width, ROW - 4)), 2)
        widgets.stepper(
            gui, "gang", picker, [*range(len(specs))], self._gang, self._pick, specs[self._gang].name
        )
        difficulty, choose = self.state.difficulty, lambda value: self._set(difficulty=value)
        widgets.stepper(gui, "difficulty", level, DIFFICULTIES, difficulty, choose, difficulty.capitalize())
        about = f"{specs[self._gang].about} They have {gang.gold or 'no'} gold. Click any name to change it."
        gui.paragraph(about.strip(), FRect(room.left, room.top + 44, room.width, 40), colour=theme.MUTED)
        field = FRect(room.left, room.top + 88, picker.width, ROW - 6)
        self._names.draw(gui, "name-gang", field, gang.name, partial(self._rename, -1), "The gang's name")
        gui.text("The gang's name", (level.left, field.centery), theme.SMALL, theme.MUTED)
        for index, (man, sheet) in enumerate(zip(gang.men, self._sheets, strict=True)):
            field = field.move(0, ROW)
            self._names.draw(gui, f"name-{index}", field, man.name, partial(self._rename, index), "His name")
            words = f"{sheet.role}: {', '.join(item.name for item in sheet.items)}"
            gui.text(words, (level.left, field.centery), theme.SMALL, width=level.width)

    def _draw_results(self, gui: Gui, room: FRect) -> None:
        if self._trouble:
            gui.paragraph(self._trouble, room, colour=theme.DANGER)
        elif self._level:
            draw_best(gui, room, self._level, self._best)

    def _draw_buttons(self, app: Shell, gui: Gui, row: FRect) -> None:
        left, right = widgets.columns(row, 2)
        button = partial(widgets.button, gui, style=theme.HEADING, once=True)
        if self._saved:
            path, state = self._saved
            label = f"Resume at fight {len(state.fights) + 1}"
            button("continue", left, label, partial(app.to_save, path), icon="load", lit=True)
        label, begin = "Begin anew" if self._saved else "Begin", partial(self._begin, app)
        button("finish", right, label, begin, icon="play", why_not=self._why_not_begin(), lit=not self._saved)

    def _why_not_begin(self) -> str | None:
        if not (gang := self.state.gang):
            return None
        names = [man.name.strip() for man in gang.men]
        if not all((gang.name.strip(), *names)):
            return "Give the gang and every man a name."
        return None if len(set(names)) == len(names) else "Give each man a name of his own."

    def _choose(self, path: Path) -> None:
        self._path = path
        try:
            self._open(campaign_file.load(path))
        except BadInput as error:
            self._broken = f"This campaign cannot be played. {str(error).splitlines()[0]}"

    def _open(self, road: Road) -> None:
        self._road, self._map, self._broken = road, RoadMap(road), ""
        seats = Occupant(HUMAN), Occupant("scripted")
        self._seats.clear()
        self._seats.update(zip((side.id for side in road.spec.sides), seats, strict=True))
        self.state = CampaignState(seats)
        self._saved: tuple[Path, CampaignState] | None = None
        self._damage = ""
        if path := saved_campaigns.latest(road.spec.campaign):
            try:
                saved = saved_campaigns.load(path)
                self._saved = (path, saved.state) if saved.road.choices(saved.state) else None
            except BadInput as error:
                self._damage = f"Your last campaign cannot be resumed, and is left as it is: {error}."
        self._pick(0) if road.spec.gangs else self._set()

    def _pick(self, index: int) -> None:
        self._gang, gang = index, self._road.spec.gangs[index].gang()
        self._sheets = sheets_of(self._road, gang.men)
        self._set(gang=gang)

    def _rename(self, index: int, name: str) -> None:
        """Renames a man, or with an index of -1, the gang."""
        if gang := self.state.gang:
            man = replace(gang.men[index], name=name)
            self._set(gang=replace(gang, name=name) if index < 0 else gang.with_man(index, man))

    def _seat(self, side: str, occupant: Occupant) -> None:
        self._seats[side] = occupant
        self._set(seats=tuple(self._seats.values()))

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        player, self._trouble = story.lone_player(self._road, self.state), self._damage
        self._level = story.level(self._road, self.state, player) if player else ""
        try:
            self._best = results.best(table_of(self._road.spec.campaign, self._level))
        except BadInput as error:
            self._trouble = f"{self._damage} Your results cannot be read: {error}.".strip()

    def _begin(self, app: Shell) -> None:
        if gang := self.state.gang:
            men = tuple(replace(man, name=man.name.strip()) for man in gang.men)
            self._set(gang=replace(gang, name=gang.name.strip(), men=men))
        app.to_campaign(Campaign.begin(self._road, self.state))
