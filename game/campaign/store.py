"""What a gang can buy between fights: men, arms, horses and the doctor."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.campaign.model import EXTRAS, HirelingSpec
from game.campaign.road import Road
from game.campaign.state import CampaignState
from game.rules.dice import Dice, derive
from game.rules.gangs import Gang, Gunman
from game.rulesets import rule_set

FOR_HIRE, MOST_DYNAMITE = 2, 3


class Offer(NamedTuple):
    """Something for sale, and the campaign as it would be after buying it."""

    id: str
    label: str
    price: int
    after: CampaignState
    why_not: str | None


def for_hire(road: Road, state: CampaignState, seed: int) -> list[HirelingSpec]:
    """The men who offer their guns before the next fight. Each is offered at one stop at most."""
    every = Dice(derive(seed, "hirelings")).draw(road.spec.hirelings, len(road.spec.hirelings))
    here = every[FOR_HIRE * len(state.fights) :][:FOR_HIRE]
    return [each for each in here if each.name not in state.hired]


def hiring(road: Road, state: CampaignState, hireling: HirelingSpec) -> Offer:
    gang = state.gang
    assert gang
    is_full = len(gang.men) >= road.spec.most_men
    after = replace(gang, men=(*gang.men, hireling.gunman()))
    state = replace(state, hired=(*state.hired, hireling.name))
    why_not = f"A gang has {road.spec.most_men} men at most." if is_full else None
    return _priced(state, "hire", hireling.name, hireling.price, after, why_not)


def offers_for(road: Road, state: CampaignState, index: int) -> Iterator[Offer]:
    """All that is for sale to one man."""
    gang = state.gang
    assert gang
    for item, price in road.spec.prices.items():
        label, man, why_not = _with(road, gang.men[index], item)
        after = replace(gang, men=(*gang.men[:index], man, *gang.men[index + 1 :]))
        yield _priced(state, item, label, price, after, why_not or None)


def _with(road: Road, man: Gunman, item: str) -> tuple[str, Gunman, str]:
    """An item's name, a man once he has it, and why he cannot have it, if he cannot."""
    if item == "doctor":
        return "The doctor", replace(man, wounds=0), "He has no wound." * (not man.wounds)
    if item == "horse":
        return "A horse", replace(man, horse=True), "He has a horse." * man.horse
    if item == "dynamite":
        why_not = "He can carry no more." * (man.dynamite >= MOST_DYNAMITE)
        return "Dynamite", replace(man, dynamite=man.dynamite + 1), why_not
    place = road.spec.places[0]
    weapon = rule_set(road.scenarios[place.id]["rules"]).scenario.printed.weapon[item]
    if man.weapons.count(item) >= 1 + getattr(weapon, "paired", False):
        why_not = "Another would be of no use to him."
    else:
        why_not = "He can carry no more." * (len(man.weapons) >= road.gang_rules(place).most_weapons)
    return weapon.title, replace(man, weapons=(*man.weapons, item)), why_not


def _priced(
    state: CampaignState, name: str, label: str, price: int, gang: Gang, why_not: str | None
) -> Offer:
    if not why_not and price > gang.gold:
        why_not = f"That costs {price} gold, and the gang has {gang.gold}."
    return Offer(name, label, price, replace(state, gang=replace(gang, gold=gang.gold - price)), why_not)


def suggestion(road: Road, state: CampaignState, seed: int) -> Offer | None:
    """The next thing that a careful player would buy: the doctor, then a man, then the dearest weapon."""
    men = range(len(state.gang.men if state.gang else ()))
    arms = sorted(
        (offer for index in men for offer in offers_for(road, state, index)), key=lambda o: -o.price
    )
    dearest = max((price for item, price in road.spec.prices.items() if item not in EXTRAS), default=0)
    hirelings = sorted(for_hire(road, state, seed), key=lambda each: -each.price) if men else ()
    wanted = (
        *(offer for offer in arms if offer.id == "doctor"),
        *(hiring(road, state, hireling) for hireling in hirelings),
        *(offer for offer in arms if offer.id not in EXTRAS and offer.price == dearest),
    )
    return next((offer for offer in wanted if not offer.why_not), None)
