"""The format of a saved campaign: one self-contained, versioned JSON file, with any fight under way."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from game.campaign.road import Road
from game.campaign.state import DIFFICULTIES, CampaignState
from game.rules.match import Match
from game.rules.occupants import HUMAN
from game.rulesets import RULE_SETS
from game.rulesets.bots import BOTS
from game.storage import save_file
from game.storage.codec import Mismatch, decode, encode
from game.storage.envelope import Envelope, compact, damage_reported, joined
from game.storage.files import campaign_saves_folder, saves_newest_first, stem_for
from game.storage.save_file import SaveWriter

ENVELOPE = Envelope("bandolero-campaign", "saved campaign", "campaign", (1,))


class SavedCampaign(NamedTuple):
    """All that a campaign's file holds."""

    road: Road
    seed: int
    state: CampaignState
    fight: Match | None


def text(saved: SavedCampaign, fight_writer: SaveWriter | None) -> bytes:
    parts = {
        "saved": compact(datetime.now(UTC).isoformat(timespec="seconds")),
        "file": compact(saved.road.data),
        "scenarios": compact(saved.road.scenarios),
        "state": compact(encode(saved.state)),
        "fight": fight_writer.text(saved.fight).decode().strip() if fight_writer else "null",
        "seed": compact(saved.seed),
    }
    return ENVELOPE.sealed(joined(parts, secret=["seed"]))


def load(path: Path) -> SavedCampaign:
    """Reads a saved campaign, or raises BadInput with what is wrong with it."""
    contents, _ = ENVELOPE.opened(ENVELOPE.read(path), path)
    with damage_reported(path):
        road, state = Road(contents["file"], contents["scenarios"]), decode(CampaignState, contents["state"])
        fight = save_file.match_in(contents["fight"], path) if contents["fight"] else None
        saved = SavedCampaign(road, decode(int, contents["seed"]), state, fight)
        _check(saved)
        return saved


def _check(saved: SavedCampaign) -> None:
    (road, _, state, fight), spec = saved, saved.road.spec
    men = state.gang.men if state.gang else ()
    named = (*spec.start, *(each for p in spec.places for o in p.outcomes.values() for each in o.next))
    faults = {
        "it has a place that is not on its map": not {*named, *(f.place for f in state.fights)}
        <= {*spec.place},
        "a place has no scenario": any(
            road.scenarios[place]["rules"] not in RULE_SETS for place in spec.place
        ),
        "its fight is not at a place": state.at not in spec.place if fight else bool(state.at),
        "its seats are wrong": len(state.seats) != 2
        or any(s.player not in (HUMAN, *BOTS) for s in state.seats),
        "its difficulty is unknown": state.difficulty not in DIFFICULTIES,
        "a fight lacks its losses": any(len(each.shares_lost) != 2 for each in state.fights),
        "a man has an unknown trait": any(trait not in spec.traits for man in men for trait in man.traits),
        "its award is wrong": bool(state.award) and not _may_be_awarded(saved),
    }
    if fault := next((fault for fault, holds in faults.items() if holds), None):
        raise Mismatch(fault)


def _may_be_awarded(saved: SavedCampaign) -> bool:
    award, gang = saved.state.award, saved.state.gang
    return bool(
        award and gang and award.man in range(len(gang.men)) and {*award.traits} <= {*saved.road.spec.traits}
    )


def latest(title: str) -> Path | None:
    """The campaign of some title that was played last."""
    name = re.compile(rf"{re.escape(stem_for(title))}-\d{{8}}-\d{{6}}-auto(-\d+)?")
    return next(
        (path for path in saves_newest_first(campaign_saves_folder()) if name.fullmatch(path.stem)), None
    )
