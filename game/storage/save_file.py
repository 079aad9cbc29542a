"""The save format: one self-contained, versioned JSON file. Reading it plays no command again."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import BadInput, Refusal
from game.rules.dice import TypedFace
from game.rules.engine import Command, why_not
from game.rules.events import Event
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rules.real_dice import Pending
from game.rules.record import Entry
from game.rules.rulebook import Rulebook, beyond_limits
from game.rules.state import State
from game.rulesets import RULE_SETS
from game.storage import migrations
from game.storage.codec import Mismatch, decode, encode
from game.storage.envelope import Envelope, compact, damage_reported, joined
from game.storage.files import write_new

ENVELOPE = Envelope("bandolero-save", "save", "game", (*migrations.STEPS, migrations.FORMAT))


class SaveSummary(NamedTuple):
    """What a list of saves shows of each."""

    path: Path
    title: str
    rules: str
    saved: datetime
    state: State[Any]


class SaveWriter:
    """Turns a match into a save. It remembers each entry's text, so saving after every command is cheap."""

    def __init__(self, match: Match):
        self._match = match
        self._scenario = match.scenario.model_dump(mode="json", exclude_none=True)
        self._written: list[tuple[Entry, str]] = []

    def text(self, match: Match | None = None) -> bytes:
        """The save of the match, or of a copy of it that another thread will not change."""
        match = match or self._match
        entries = match.entries
        kept = min(len(self._written), len(entries))
        while kept and self._written[kept - 1][0] is not entries[kept - 1]:
            kept -= 1
        self._written[kept:] = [(entries[i], compact(_entry(entries, i))) for i in range(kept, len(entries))]
        head = {
            "saved": datetime.now(UTC).isoformat(timespec="seconds"),
            "rules": match.scenario.rules,
            "revision": match.revision,
            "scenario": self._scenario,
            "options": match.options,
            "seats": {side: encode(seat) for side, seat in match.seats.items()},
        }
        parts = {key: compact(value) for key, value in head.items()} | {
            "seed": compact(match.seed),
            "now": compact(encode(entries[-1].state, entries[0].state)),
            "record": f"[{','.join(text for _, text in self._written)}]",
            "pending": compact(encode(match.pending)),
        }
        return ENVELOPE.sealed(joined(parts, _secret_keys(match)))


def save(match: Match, path: Path) -> Path:
    """Writes a save that replaces no file, and returns its path."""
    return write_new(path, SaveWriter(match).text())


def load(path: Path) -> Match:
    return match_in(ENVELOPE.read(path), path)


def match_in(data: Any, path: Path) -> Match:
    """The match in a save's JSON, which was read from a file."""
    game = _open(data, path)
    with damage_reported(path):
        entries: list[Entry] = []
        for data in game["record"]:
            state = decode(State, data["state"], entries[-1].state if entries else None)
            command = decode(Command | None, data["command"])
            events = decode(tuple[Event, ...], data["events"])
            rolled = {stream: decode(int, count) for stream, count in data["rolled"].items()}
            typed = decode(tuple[TypedFace, ...], data.get("typed", []))
            entries.append(Entry(decode(str | None, data["seat"]), command, events, state, rolled, typed))
        for rulebook in {entry.state.rulebook for entry in entries}:
            check_limits(rulebook, game["rules"])
        if entries[-1].state != decode(State, game["now"], entries[0].state):
            raise Mismatch("its record does not lead to its last position")
        scenario = RULE_SETS[game["rules"]].scenario.model_validate(game["scenario"])
        seats = {side: decode(Occupant, seat) for side, seat in game["seats"].items()}
        try:
            match = Match(scenario, game["options"], decode(int, game["seed"]), seats, entries)
        except BadInput as error:
            raise Mismatch(error) from None
        match.revision = decode(int, game["revision"])
        if pending := decode(Pending | None, game.get("pending")):
            _resume(match, pending)
        return match


def summarise(path: Path) -> SaveSummary:
    game = _open(ENVELOPE.read(path), path)
    with damage_reported(path):
        state = decode(State, game["now"], decode(State, game["record"][0]["state"]))
        check_limits(state.rulebook, game["rules"])
        saved = datetime.fromisoformat(game["saved"])
        return SaveSummary(path, decode(str, game["scenario"]["title"]), game["rules"], saved, state)


def looks_like_a_save(name: str) -> bool:
    """Tells a save from a scenario where a command takes either."""
    return Path(name).suffix.lower() == ".json" or is_a_save(Path(name))


def is_a_save(path: Path) -> bool:
    return ENVELOPE.fits(path)


def _resume(match: Match, pending: Pending) -> None:
    """Gives a match the command that was waiting for real dice, unless today's rules would refuse it."""
    if not why_not(match.state, pending.command):
        match.pending = pending
        try:
            match.rolls_wanted()
        except Refusal as refusal:
            raise Mismatch(refusal.reason) from None


def check_limits(rulebook: Rulebook[Any, Any, Any], rules: str) -> None:
    if fault := beyond_limits(rulebook, RULE_SETS[rules].scenario.printed):
        raise Mismatch(f"no scenario could give its rulebook: {fault}")


def _entry(entries: list[Entry], index: int) -> dict[str, Any]:
    entry = entries[index]
    return {
        "seat": entry.seat,
        "command": encode(entry.command),
        "events": [encode(event) for event in entry.events],
        "state": encode(entry.state, entries[index - 1].state if index else None),
        "rolled": dict(entry.rolled),
    } | ({"typed": encode(entry.typed)} if entry.typed else {})


def _secret_keys(match: Match) -> tuple[str, ...]:
    """The parts of a save that its players must not read yet: the dice to come, and any hidden moves."""
    if match.state.outcome:
        return ()
    was_hidden = any(entry.state.has_secrets for entry in match.entries)
    return ("seed", "now", "record", "pending") if was_hidden else ("seed",)


def _open(data: Any, path: Path) -> dict[str, Any]:
    """The game inside a save's JSON, checked and in today's format."""
    game, written = ENVELOPE.opened(data, path)
    with damage_reported(path):
        migrations.migrate(game, written)
        if game["rules"] not in RULE_SETS:
            raise BadInput(
                f"{path} needs the rule set {game['rules']!r}, which this version of Bandolero lacks"
            )
    return game
