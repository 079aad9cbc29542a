"""The panel with a solo game's score, and the player's best at its difficulty."""

from pygame import FRect

from game.campaign.mission_results import enter
from game.host import Host
from game.presentation.solo_score import solo_score
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import capital

HEIGHT = 92


class ScorePanel:
    """A solo game's score. Making it enters that among the results."""

    def __init__(self, host: Host, side: str):
        self.score = solo_score(host.seat().view, side)
        self.best = enter(host, side, self.score.total)

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.box(rect, theme.CARD, theme.GOLD, 8)
        room, heading = rect.inflate(-32, -16), f"Score: {self.score.total:,}"
        left = gui.text(heading, (room.left, room.top + 18), theme.Style("title", 26), theme.GOLD).right + 12
        gui.hotspot("best", rect, tip=self.best)
        gui.text(
            self.best, (room.right, room.top + 20), theme.LABEL, anchor="midright", width=room.right - left
        )
        parts = capital(", ".join(f"{line.words}: {line.points:,}" for line in self.score.lines))
        gui.paragraph(f"{parts}.", FRect(room.left, room.top + 40, room.width, 40), colour=theme.MUTED)
