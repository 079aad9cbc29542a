"""How a campaign stands between fights, as frozen plain data."""

from typing import Literal

from game.records import record
from game.rules.gangs import Gang
from game.rules.occupants import Occupant

DIFFICULTIES = ("easy", "normal", "hard")


@record("campaign.fight")
class Fight:
    """A fight that is over."""

    place: str
    winner: str | None
    """The side of the campaign that won it, or None for a draw."""
    news: tuple[str, ...] = ()
    """A sentence on each thing that it changed."""
    shares_lost: tuple[float, ...] = ()
    """The share of its men that each of the campaign's sides lost."""


@record("campaign.award")
class Award:
    """The traits from which one is to be chosen for a man."""

    man: int
    traits: tuple[str, ...]


@record("campaign.state")
class CampaignState:
    """All that a campaign has come to, but for a fight that is under way."""

    seats: tuple[Occupant, ...]
    """Who plays each of the campaign's sides."""
    difficulty: str = "normal"
    gang: Gang | None = None
    fights: tuple[Fight, ...] = ()
    at: str = ""
    """The place of the fight that is under way, if one is."""
    enemy_losses: int = 0
    leader: Literal["well", "wounded", "dead"] = "well"
    award: Award | None = None
    hired: tuple[str, ...] = ()
    """The names of the men who have joined since the start."""
