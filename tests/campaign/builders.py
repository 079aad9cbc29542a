"""A small campaign, and fights of it that end as a test wants."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.campaign import campaign_file
from game.campaign.aftermath import after_the_fight
from game.campaign.campaign import Campaign
from game.campaign.state import CampaignState
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rules.record import Entry
from game.rules.seat import Seat
from game.rules.state import Outcome
from tests.builders import ScriptedDice

FOLDER = Path(__file__).parents[1] / "data" / "campaigns"
FEUD = FOLDER / "feud.yaml"


@cache
def road_of(name=FEUD):
    return campaign_file.load(campaign_file.find(str(name)))


def beginning(road=None, player="human"):
    gangs = (road or road_of()).spec.gangs
    return CampaignState((Occupant(player), Occupant("scripted")), gang=gangs[0].gang() if gangs else None)


def begun(name=FEUD, player="scripted", seed=1):
    return Campaign.begin(road_of(name), beginning(road_of(name), player), seed)


def start_of(state, place, road=None):
    """The first state of the fight at a place."""
    road = road or road_of()
    return Match(road.scenario(state, road.spec.place[place]), {}, 1).state


def after(state, place, winner, *faces, road=None, men=None, **changes):
    """The campaign after a fight that ends with `men` changed, by name. The fallen roll `faces`."""
    road = road or road_of()
    scenario = road.scenario(state, road.spec.place[place])
    start = Match(scenario, {}, 1).state
    figures = tuple(
        replace(man, **{"status": "standing"} | (men or {}).get(man.name, {})) for man in start.figures
    )
    end = replace(start, figures=figures, steps=(), outcome=Outcome(winner), **changes)
    history = Seat(Match(scenario, {}, 1, entries=[Entry(None, None, (), end, {})])).history
    dice = ScriptedDice(*faces)
    dice.draw = lambda things, count: list(things)[:count]
    result = after_the_fight(road, replace(state, at=place), history, dice)
    assert not dice.faces
    return result
