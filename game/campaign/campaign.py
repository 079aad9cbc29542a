"""A campaign in progress, which keeps itself saved."""

from dataclasses import replace
from pathlib import Path
from typing import Self

from game.campaign import saved_campaigns, store
from game.campaign.aftermath import after_the_fight
from game.campaign.model import HirelingSpec, Place
from game.campaign.road import Road
from game.campaign.saved_campaigns import SavedCampaign
from game.campaign.state import CampaignState
from game.errors import BadInput
from game.host import Host
from game.rules.dice import Dice, derive, random_seed
from game.rules.match import Match
from game.rules.occupants import HUMAN
from game.rules.seat import Seat
from game.rules.state import Outcome
from game.rulesets.bots import let_bot_play
from game.storage.files import campaign_saves_folder
from game.storage.save_file import SaveWriter
from game.storage.saves import KeptFile


class Campaign:
    """The road, how things stand on it, and any fight under way. Every roll follows from one seed."""

    def __init__(self, saved: SavedCampaign, loaded_from: Path | None = None):
        self.road, self._seed, self.state, self._match = saved
        self._fight_writer = SaveWriter(self._match) if self._match else None
        self.file = CampaignFile(self, loaded_from)
        self._before_buying: list[CampaignState] = []

    @classmethod
    def begin(cls, road: Road, state: CampaignState, seed: int | None = None) -> Self:
        campaign = cls(SavedCampaign(road, random_seed() if seed is None else seed, state, None))
        campaign.file.update()
        return campaign

    @classmethod
    def resume(cls, path: Path) -> Self:
        return cls(saved_campaigns.load(path), path)

    @property
    def id(self) -> str:
        """A name for this one playing of the campaign, from which its dice cannot be worked out."""
        return f"{derive(self._seed, 'id'):032x}"[:16]

    @property
    def choices(self) -> list[Place]:
        return self.road.choices(self.state)

    @property
    def is_in_a_fight(self) -> bool:
        return self._match is not None and self._match.deciding is not None

    def ride_to(self, place: Place) -> None:
        """Begins the fight at a place. Raises BadInput if that cannot be done now."""
        if self._match or self.state.award or place not in self.choices:
            raise BadInput(f"The road does not lead to {place.name} now.")
        sides = (place.seat(side.id) for side in self.road.spec.sides)
        seats = dict(zip(sides, self.state.seats, strict=True))
        seed = derive(self._seed, "fight", len(self.state.fights))
        self._match = Match(self.road.scenario(self.state, place), {}, seed, seats)
        self._fight_writer = SaveWriter(self._match)
        self._become(replace(self.state, at=place.id))

    def host(self) -> "FightHost":
        """A host for the fight that is under way."""
        assert self._match
        return FightHost(self._match, self)

    def let_bots_fight(self) -> Outcome | None:
        """Plays out the fight that is under way, if bots have both seats."""
        assert self._match
        while side := self._match.deciding:
            let_bot_play(self._match, self._match.seats[side].player)
        return self._match.state.outcome

    def end_the_fight(self) -> bool:
        """Counts the cost of a fight that is over. Returns whether there was one."""
        if not self._match or self.is_in_a_fight:
            return False
        dice = Dice(derive(self._seed, "aftermath", len(self.state.fights)))
        after = after_the_fight(self.road, self.state, Seat(self._match).history, dice)
        self._match = self._fight_writer = None
        self._become(after)
        return True

    def choose_trait(self, trait: str) -> None:
        award, gang = self.state.award, self.state.gang
        if not (award and gang and trait in award.traits):
            raise BadInput("That trait is not on offer.")
        man = gang.men[award.man]
        gang = gang.with_man(award.man, replace(man, traits=(*man.traits, trait)))
        self._become(replace(self.state, award=None, gang=gang), can_undo=True)

    @property
    def for_hire(self) -> list[HirelingSpec]:
        return store.for_hire(self.road, self.state, self._seed)

    @property
    def suggestion(self) -> store.Offer | None:
        return store.suggestion(self.road, self.state, self._seed)

    def buy(self, offer: store.Offer) -> None:
        if offer.why_not or self._match:
            raise BadInput(offer.why_not or "Nothing can be bought during a fight.")
        self._become(offer.after, can_undo=True)

    @property
    def can_undo(self) -> bool:
        return bool(self._before_buying)

    def undo(self) -> None:
        """Takes back the last purchase or trait since a fight."""
        self.state = self._before_buying.pop()
        self.file.update()

    def snapshot(self) -> tuple[SavedCampaign, SaveWriter | None]:
        """All that is saved, as a copy that another thread may read, and the writer of its fight."""
        match = self._match and self._match.up_to(len(self._match.entries) - 1)
        return SavedCampaign(self.road, self._seed, self.state, match), self._fight_writer

    def _become(self, state: CampaignState, *, can_undo: bool = False) -> None:
        self._before_buying = [*self._before_buying, self.state] if can_undo else []
        self.state = state
        self.file.update()


class CampaignFile(KeptFile):
    """Keeps one file in step with a campaign and its fight."""

    def __init__(self, campaign: Campaign, loaded_from: Path | None):
        folder = campaign_saves_folder()
        own = loaded_from if loaded_from and loaded_from.resolve().parent == folder.resolve() else None
        super().__init__(folder, campaign.road.spec.campaign, own)
        self._campaign = campaign

    def update(self) -> None:
        saved, fight_writer = self._campaign.snapshot()
        self.keep(lambda: saved_campaigns.text(saved, fight_writer))


class FightHost(Host):
    """The host of a campaign's fight. It is saved with the campaign, and its bots keep their seats."""

    def __init__(self, match: Match, campaign: Campaign):
        super().__init__(match, autosave=campaign.file)
        self.campaign = campaign
        place, seats = campaign.road.spec.place[campaign.state.at], campaign.state.seats
        people = (
            place.seat(s.id)
            for s, seat in zip(campaign.road.spec.sides, seats, strict=True)
            if seat.player == HUMAN
        )
        self.fixed_sides, self.may_be_at_a_real_table = set(match.seats) - set(people), False
