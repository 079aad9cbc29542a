"""The host of a game on this computer. It alone holds the match, and it gives screens their seats."""

from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from typing import Self

from game.presentation.orders import Placing
from game.rules.conceding import Concede
from game.rules.corrections import REFEREE
from game.rules.dice import Faces, random_seed
from game.rules.engine import Command
from game.rules.events import Placed
from game.rules.match import Match
from game.rules.occupants import HUMAN, Occupant, usual_seats
from game.rules.real_dice import WantedRoll
from game.rules.scenario.model import Scenario
from game.rules.seat import Seat
from game.rulesets import rule_set
from game.rulesets.bots import decide, intent, let_bot_play
from game.storage import save_file, saves
from game.table.geometry import Point

DRAFTS = 8
"""How many deployments the scripted bot suggests for a person to choose from."""


class Host:
    """Keeps a match and its dice, lets the bots think, and saves the game."""

    is_elsewhere = False
    """Whether another process holds the match, and this only stands for it."""

    def __init__(self, match: Match, loaded_from: Path | None = None, autosave: saves.KeptFile | None = None):
        """Hosts a match. One that was loaded from its autosave goes on being saved there."""
        self._match = match
        self.rules = rule_set(match.scenario.rules)
        self.occupants: Mapping[str, Occupant] = match.seats
        self.autosave = autosave or saves.Autosave(match, loaded_from)
        self.fixed_sides: set[str] = set()
        """The sides whose bots cannot be replaced, or be made to concede."""
        self.may_be_at_a_real_table = True
        self.has_referee = False
        """Whether the game master's corrections are on."""
        self.has_checklist = any(seat.has_real_dice for seat in match.seats.values())
        """Whether what the bots do is listed for people to carry out on a real table."""
        self._reseated: set[str] = set()
        """The sides that have conceded, and have been given a player since."""
        self._bot_thread = ThreadPoolExecutor(1, "bot")
        self._bot_command: Future[tuple[Command, str]] | None = None
        self.intent = ""
        """What the bot that answered last says that it is up to."""

    @classmethod
    def start(
        cls,
        scenario: Scenario,
        settings: Mapping[str, object],
        occupants: Mapping[str, Occupant] | None = None,
        seed: int | None = None,
    ) -> Self:
        """Hosts a new game. By default people play every player's side, and the dice are fresh."""
        occupants = occupants or usual_seats(scenario.sides_in_play(settings))
        return cls(Match(scenario, settings, random_seed() if seed is None else seed, occupants))

    @classmethod
    def resume(cls, path: Path) -> Self:
        return cls(save_file.load(path), path)

    def seat(self, side: str | None = None) -> Seat:
        """A side's seat, or with no side, an onlooker's."""
        return Seat(self._match, side)

    def referee(self) -> Seat:
        """The game master's seat, which only a game at a real table has."""
        assert self.has_referee or self.has_checklist
        return Seat(self._match, REFEREE)

    @property
    def is_on_trust(self) -> bool:
        """Whether any roll has been typed in, or anything corrected, so that the game cannot be scored."""
        return any(entry.typed or entry.giver == REFEREE for entry in self._match.entries)

    @property
    def pending(self) -> Command | None:
        """The command that waits for real dice, if one does."""
        return self._match.pending.command if self._match.pending else None

    def rolls_wanted(self) -> list[WantedRoll]:
        return self._match.rolls_wanted()

    def answer(self, faces: Mapping[str, Faces]) -> None:
        self._match.answer(faces)
        self.autosave.update()

    def go_on(self) -> None:
        self._match.go_on()

    def call_off(self) -> None:
        """Drops the pending command."""
        self._match.pending = None

    def why_no_retyping(self) -> str | None:
        return self._match.why_no_retyping()

    def retype(self) -> None:
        self._match.retype()

    @property
    def deciding(self) -> str | None:
        return self._match.deciding

    @property
    def is_deciding_in_secret(self) -> bool:
        """Whether the present decision is about hidden men, so that nobody else may watch it being taken."""
        state = self._match.state
        return state.view(None).decision != state.decision

    @property
    def people(self) -> list[str]:
        """The sides that people play."""
        return [side for side, occupant in self.occupants.items() if occupant.player == HUMAN]

    def player(self, side: str) -> str:
        """Who decides for a side: `human`, or a bot's name. A bot stands in for a side that has conceded."""
        conceded = self._conceded - self._reseated
        return "scripted" if side in conceded else self.occupants[side].player

    @property
    def _conceded(self) -> set[str]:
        return {entry.command.side for entry in self._match.entries if isinstance(entry.command, Concede)}

    def reseat(self, side: str, occupant: Occupant) -> None:
        if occupant.player != self.occupants[side].player:
            self._reseated |= self._conceded & {side}
        self._match.seats[side] = occupant
        self.autosave.update()

    def is_game_of(self, scenario: Scenario, seed: int) -> bool:
        """Whether this is the one game that a scenario and a seed give."""
        return self._match.seed == seed and self._match.scenario == scenario

    def rematch(self) -> "Host":
        host = Host.start(self._match.scenario, self._match.options, self.occupants)
        host.has_referee, host.has_checklist = self.has_referee, self.has_checklist
        return host

    def take_over(self, entry: int) -> "Host":
        """A separate game that starts from an entry of an onlooker's history, with a person in some seat."""
        branch = self._match.up_to(self.seat().history.places[entry])
        if branch.deciding and not self.people:
            branch.seats[branch.deciding] = replace(branch.seats[branch.deciding], player=HUMAN)
        return Host(branch)

    @property
    def has_asked_a_bot(self) -> bool:
        return self._bot_command is not None

    @property
    def is_thinking(self) -> bool:
        """Whether a bot is at work. No other thread may query the table's geometry meanwhile."""
        return self._bot_command is not None and not self._bot_command.done()

    def ask_bot(self, bot: str) -> None:
        """Has a bot think about the present decision, on another thread."""
        self._bot_command = self._bot_thread.submit(
            lambda: (decide(self._match, bot), intent(self._match, bot))
        )

    def bot_answer(self) -> Command | None:
        """The bot's command, which is given only once. It is None until the bot has finished."""
        if self._bot_command is None or self.is_thinking:
            return None
        future, self._bot_command = self._bot_command, None
        command, self.intent = future.result()
        return command

    def dismiss_bot(self) -> None:
        """Waits for the bot to finish, and drops its answer."""
        if self._bot_command:
            wait([self._bot_command])
        self._bot_command = None

    def deployment_drafts(self, figures: tuple[int, ...]) -> Iterator[dict[int, Point]]:
        """Several ways in which the scripted bot might place the figures of a `Placing` decision."""
        match = self._match
        for seed in range(match.seed, match.seed + DRAFTS):
            trial = Match(match.scenario, match.options, seed, entries=[*match.entries])
            draft: dict[int, Point] = {}
            while len(draft) < len(figures) and isinstance(self.rules.orders(trial.state), Placing):
                placed = (event for event in let_bot_play(trial, "scripted") if isinstance(event, Placed))
                draft |= {event.figure: event.at for event in placed if event.figure in figures}
            yield draft

    def save_copy(self, label: str = "") -> Path:
        return saves.save_copy(self._match, label)

    def close(self) -> None:
        self._bot_thread.shutdown()
        self.autosave.close()
