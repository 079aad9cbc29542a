"""What a gang can buy between fights: men, arms, horses and the doctor."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.campaign.model import EXTRAS, HirelingSpec
from game.campaign.road import Road
from game.campaign.state import CampaignState
from game.rules.dice import Dice, derive
from game.rules.gangs import Gunman, Ware
from game.words import counted, in_a_sentence, listed

FOR_HIRE = 2
DOCTOR = Ware("The doctor", "He heals all of a man's wounds. A wounded man moves slowly.", 1)
DYNAMITE = Ware("Dynamite", "One stick, which may wound every man in its blast.", 3)
FULL = "He can carry no more."


class Offer(NamedTuple):
    """Something for sale, and the campaign as it would be after buying it."""

    id: str
    label: str
    price: int
    after: CampaignState
    why_not: str | None
    about: str = ""


def for_hire(road: Road, state: CampaignState, seed: int) -> list[HirelingSpec]:
    """The men who offer their guns before the next fight. Each is offered at one stop at most."""
    every = Dice(derive(seed, "hirelings")).draw(road.spec.hirelings, len(road.spec.hirelings))
    here = every[FOR_HIRE * len(state.fights) :][:FOR_HIRE]
    return [each for each in here if each.name not in state.hired]


def hiring(road: Road, state: CampaignState, hireling: HirelingSpec) -> Offer:
    gang = state.gang
    assert gang
    is_full, more = len(gang.men) >= road.spec.most_men, road.spec.for_each_man
    after = replace(gang, men=(*gang.men, hireling.gunman()))
    offer = Offer(
        "hire",
        hireling.name,
        hireling.price,
        replace(state, gang=after, hired=(*state.hired, hireling.name)),
        f"A gang has {road.spec.most_men} men at most." if is_full else None,
        f"The enemy will field {counted(more, 'man', 'men')} more to meet him." * bool(more),
    )
    return _paid(offer)


def offers_for(road: Road, state: CampaignState, index: int) -> Iterator[Offer]:
    """All that is for sale to one man."""
    gang = state.gang
    assert gang
    for item, price in road.spec.prices.items():
        ware, man, why_not = _with(road, gang.men[index], item)
        after = replace(state, gang=gang.with_man(index, man))
        yield _paid(Offer(item, ware.title, price, after, why_not or None, ware.about))


def _with(road: Road, man: Gunman, item: str) -> tuple[Ware, Gunman, str]:
    """An item, a man once he has it, and why he cannot have it, if he cannot."""
    if item == "doctor":
        return DOCTOR, replace(man, wounds=0), "He has no wound." * (not man.wounds)
    if item == "horse":
        ridden = listed([in_a_sentence(place.name) for place in road.spec.places if not place.on_foot])
        return (
            Ware("A horse", f"He rides it at {ridden}.", 1),
            replace(man, horse=True),
            "He has one." * man.horse,
        )
    if item == "dynamite":
        return DYNAMITE, replace(man, dynamite=man.dynamite + 1), FULL * (man.dynamite >= DYNAMITE.most)
    ware = road.gang_rules.wares()[item]
    if man.weapons.count(item) >= ware.most:
        why_not = "Another would be of no use to him."
    else:
        why_not = FULL * (len(man.weapons) >= road.gang_rules.most_weapons)
    return ware, replace(man, weapons=(*man.weapons, item)), why_not


def _paid(offer: Offer) -> Offer:
    """An offer with its price taken from the gang's gold, or refused for want of that."""
    gang = offer.after.gang
    assert gang
    if not offer.why_not and offer.price > gang.gold:
        return offer._replace(why_not=f"That costs {offer.price} gold, and the gang has {gang.gold}.")
    return offer._replace(after=replace(offer.after, gang=replace(gang, gold=gang.gold - offer.price)))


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
