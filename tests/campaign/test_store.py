"""Hiring and buying between fights."""

from dataclasses import replace

import pytest

from game.campaign import store
from game.campaign.campaign import Campaign
from game.errors import BadInput
from tests.campaign.builders import beginning, begun, road_of


def offer(campaign, man, item):
    return next(each for each in store.offers_for(campaign.road, campaign.state, man) if each.id == item)


def test_a_purchase_is_paid_for_and_can_be_taken_back_until_the_fight():
    campaign = begun()
    before = campaign.state
    campaign.buy(offer(campaign, 0, "winchester"))
    campaign.buy(offer(campaign, 1, "horse"))
    ada, ben = campaign.state.gang.men
    assert (campaign.state.gang.gold, ada.weapons, ben.horse) == (0, ("revolver", "winchester"), True)
    campaign.undo()
    campaign.undo()
    assert (campaign.state, campaign.can_undo) == (before, False)
    campaign.buy(offer(campaign, 0, "dynamite"))
    campaign.ride_to(campaign.choices[0])
    assert not campaign.can_undo
    with pytest.raises(BadInput, match="during a fight"):
        campaign.buy(offer(campaign, 0, "dynamite"))


@pytest.mark.parametrize(
    ("first", "man", "item", "reason"),
    [
        (None, 0, "doctor", "He has no wound"),
        (None, 0, "horse", "He has one"),
        (None, 1, "winchester", "of no use"),
        ("revolver", 0, "revolver", "of no use"),
        ("dynamite", 1, "dynamite", "carry no more"),
        ("winchester", 0, "winchester", "of no use"),
    ],
)
def test_what_a_man_cannot_use_is_refused(first, man, item, reason):
    campaign = begun()
    if first:
        campaign.buy(offer(campaign, man, first))
    before = campaign.state
    with pytest.raises(BadInput, match=reason):
        campaign.buy(offer(campaign, man, item))
    assert campaign.state == before


def test_a_hireling_is_hired_once_and_only_with_the_gold():
    campaign = begun()
    (dade,) = campaign.for_hire
    campaign.buy(store.hiring(campaign.road, campaign.state, dade))
    assert (campaign.state.gang.men[-1].name, campaign.state.gang.gold, campaign.for_hire) == ("Dade", 30, [])
    assert offer(campaign, 0, "winchester").why_not == "That costs 60 gold, and the gang has 30."
    assert store.hiring(campaign.road, campaign.state, dade).why_not == "A gang has 3 men at most."


def test_the_suggestion_is_the_doctor_and_then_a_man():
    start = beginning()
    gang = start.gang.with_man(1, replace(start.gang.men[1], wounds=1))
    campaign, bought = Campaign.begin(road_of(), replace(start, gang=gang)), []
    while suggestion := campaign.suggestion:
        bought.append(suggestion.id)
        campaign.buy(suggestion)
    assert bought == ["doctor", "hire"]
