"""The panel on one place of a campaign: its table, its goal, the enemy, and what is at stake."""

import math

from pygame import FRect, Surface

from game.campaign import story
from game.campaign.model import Place
from game.campaign.road import Road
from game.campaign.state import CampaignState
from game.presentation.objective_text import deed
from game.rulesets import rule_set
from game.rulesets.bots import sample
from game.ui.board.background_painter import COARSE, coarse_painting
from game.ui.board.still_picture import picture
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import capital, counted, in_a_sentence, listed

PICTURE = 250, 160
TITLE = theme.Style("title", 26)


class PlacePanel:
    """What a fight at a place would be, as the campaign stands."""

    def __init__(self, road: Road, state: CampaignState, place: Place):
        self.place, self.state = place, state
        self.scenario = road.scenario(state, place)
        self._view = sample(self.scenario, {}).view
        self._picture: tuple[tuple[int, int], Surface] | None = None
        fight = next((fight for fight in state.fights if fight.place == place.id), None)
        if fight:
            self._lines = [(story.result(road, state, fight), " ".join(story.told(road, fight)))]
        else:
            self._lines = [*self._goals(road), self._forces(road), *story.stakes(road, state, place)]

    def draw(self, gui: Gui, room: FRect) -> None:
        gui.text(self.place.name, (room.left, room.top + 16), TITLE, theme.GOLD, width=room.width)
        frame, layout = FRect((room.right - PICTURE[0], room.top + 40), PICTURE), self._view.table.layout
        if not self._picture or self._picture[0] != gui.pixels(frame).size:
            size, rules = gui.pixels(frame).size, rule_set(self.scenario.rules)
            painting = coarse_painting(layout, math.sqrt(COARSE / (layout.width * layout.depth)))
            self._picture = size, picture(rules, self._view, painting, size)
        gui.box(gui.image(self._picture[1], frame.topright, "topright").inflate(2, 2), None, theme.LINE, 0)
        beside = FRect(room.left, frame.top, frame.left - 16 - room.left, frame.height)
        gui.paragraph(self.place.text or self.scenario.briefing, beside, theme.PROSE)
        top = frame.bottom + 8
        for heading, words in self._lines:
            if len(self._lines) == 1:
                top = gui.paragraph(heading, FRect(room.left, top, room.width, 20), theme.LABEL, theme.GOLD)
                gui.paragraph(words, FRect(room.left, top, room.width, room.bottom - top))
                return
            gui.paragraph(heading, FRect(room.left, top, 150, 40), theme.LABEL, theme.GOLD)
            top = gui.paragraph(words, FRect(room.left + 156, top, room.width - 156, room.bottom - top)) + 5

    def _goals(self, road: Road) -> list[tuple[str, str]]:
        """The goal of a lone player, or else of each side."""
        view, player, found = self._view, story.lone_player(road, self.state), []
        for side in (side for side in road.spec.sides if player in (None, side.id)):
            seat = self.place.seat(side.id)
            own = [each for each in view.goal.objectives if each.is_for(view, seat)]
            last = "or" if all(each.is_decisive for each in own) else "and"
            deeds = listed([deed(view, each) for each in own], last) if own else "beat the enemy"
            rounds = f" Round {view.goal.turns} is the last." if view.goal.turns else ""
            words = capital(f"{deeds}.{rounds}")
            found.append(
                ("Your goal" if player else side.name, words + " Horses stay behind." * self._leaves_horses)
            )
        return found

    @property
    def _leaves_horses(self) -> bool:
        gang = self.state.gang
        return self.place.on_foot and gang is not None and any(man.horse for man in gang.men)

    def _forces(self, road: Road) -> tuple[str, str]:
        if not self.state.gang:
            points = self.scenario.force_points({})
            each = (f"{in_a_sentence(side.name)} {points[side.id]}" for side in self._view.sides)
            return "Points", capital(f"{listed(list(each))}.")
        enemy = self._view.roster.having("side", self.place.seat(road.spec.sides[1].id))
        here, leader = sum(man.status == "standing" for man in enemy), road.gang_rules.leader
        later = f", and {len(enemy) - here} to come" * (len(enemy) > here)
        is_led = any(man.name == leader for man in enemy)
        return "Against you", f"{counted(here, 'man', 'men')}{later}." + f" {leader} is one of them." * is_led
