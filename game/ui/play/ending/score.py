"""The score of a solo game, beside the player's best at its difficulty."""

from pygame import FRect

from game.errors import BadInput
from game.host import Host
from game.presentation.solo_score import solo_score
from game.rules.conceding import Concede
from game.rules.dice import derive
from game.storage import results
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.words import capital

HEIGHT = 92
FAIR_BOTS = ("scripted", "tactician")
OWN_CHOICES = ("team", "kit")
"""The options that are the player's to choose, and that make a mission no easier."""


class ScorePanel:
    """A solo game's score. Making it enters that among the results, if a person played a fair bot."""

    def __init__(self, host: Host, side: str):
        seat = host.seat()
        view, options = seat.view, seat.options
        self.score = solo_score(view, side)
        others = [each for each in host.occupants if each != side]
        conceded = {entry.command.side for entry in seat.history if isinstance(entry.command, Concede)}
        if (
            side not in host.people
            or conceded - {side}
            or any(host.occupants[s].player not in FAIR_BOTS for s in others)
        ):
            self.best = "It counts only for a person against a bot that plays its best"
            return
        played = {
            key: value
            for key, value in options.items()
            if not key.startswith(OWN_CHOICES) or key == "team_size"
        }
        # A file that has been changed, or is played with other options, is another mission.
        digest = derive(seat.scenario.model_dump_json(), sorted(played.items()))
        table = f"mission/{seat.scenario.title}/{digest:x}"
        game, has_won = (
            f"{derive(seat.seed, self.score.total):x}",
            bool(view.outcome and view.outcome.winner == side),
        )
        level = f" on {str(options['difficulty']).capitalize()}" if "difficulty" in options else ""
        try:
            best = results.add(results.Result(table, game, self.score.total, has_won, view.side(side).name))[
                0
            ]
        except BadInput as error:
            self.best = f"It is not kept: {error}"
        else:
            self.best = f"Your best{level}" + (" so far" if best.game == game else f" is {best.score:,}")

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.box(rect, theme.CARD, theme.GOLD, 8)
        room = rect.inflate(-32, -16)
        right = gui.text(
            f"Score: {self.score.total:,}", (room.left, room.top + 18), theme.Style("title", 26), theme.GOLD
        ).right
        gui.hotspot("best", rect, tip=self.best)
        gui.text(
            self.best,
            (room.right, room.top + 20),
            theme.LABEL,
            anchor="midright",
            width=room.right - right - 12,
        )
        parts = ", ".join(f"{line.words} {line.points:,}" for line in self.score.lines)
        gui.paragraph(
            capital(f"{parts}."), FRect(room.left, room.top + 40, room.width, 40), colour=theme.MUTED
        )
