"""Plays whole campaigns, with a bot as the player.

Run it with the Python of `.venv`. The bot takes its gang, roads and traits by lot, and buys what is
suggested. The script prints how many are won, how long they are, and any branch that none took.
"""

import argparse
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import groupby
from random import Random
from statistics import fmean

from game.campaign import campaign_file
from game.campaign.campaign import Campaign
from game.campaign.state import CampaignState
from game.playtest.batch import cores
from game.playtest.statistics import interval
from game.records import reduce_garbage_collection
from game.rules.occupants import Occupant

load = cache(lambda name: campaign_file.load(campaign_file.find(name)))


def play(name: str, bot: str, difficulty: str, seed: int) -> tuple[CampaignState, int]:
    """The end of one campaign, and how many of its fights a house limit stopped."""
    reduce_garbage_collection()
    road, lots, stalls = load(name), Random(seed), 0
    gang = lots.choice(road.spec.gangs).gang() if road.spec.gangs else None
    campaign = Campaign.begin(
        road, CampaignState((Occupant(bot), Occupant("scripted")), difficulty, gang), seed
    )
    while campaign.choices:
        if award := campaign.state.award:
            campaign.choose_trait(lots.choice(award.traits))
        while offer := campaign.suggestion:
            campaign.buy(offer)
        campaign.ride_to(lots.choice(campaign.choices))
        outcome = campaign.let_bots_fight()
        stalls += not outcome or outcome.hit_limit
        campaign.end_the_fight()
    campaign.file.close()
    return campaign.state, stalls


def _gang_name(end: CampaignState) -> str:
    return end.gang.name if end.gang else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", nargs="?", default=campaign_file.USUAL)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--bot", default="tactician")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    seeds = range(args.seed * 10_000, args.seed * 10_000 + args.games)
    with (
        tempfile.TemporaryDirectory() as os.environ["BANDOLERO_HOME"],
        ProcessPoolExecutor(args.jobs) as pool,
    ):
        ends, stalls = zip(
            *pool.map(partial(play, args.campaign, args.bot, args.difficulty), seeds), strict=True
        )
    road = load(args.campaign)
    player, other = (side.id for side in road.spec.sides)
    wins, lengths = sum(road.winner(end) == player for end in ends), [len(end.fights) for end in ends]
    low, high = interval(wins, len(ends))
    print(
        f"Won {wins / len(ends):.1%} ({low:.0%} to {high:.0%}) of {len(ends)}; {sum(stalls)} fights stalled."
    )
    print(f"Fights: {fmean(lengths):.1f} on average, from {min(lengths)} to {max(lengths)}.")
    if gangs := [end.gang for end in ends if end.gang]:
        wiped_out = sum(not gang.men for gang in gangs)
        print(f"Mean deaths: {fmean(len(gang.dead) for gang in gangs):.1f}. Wiped out: {wiped_out}.")
        for name, own in groupby(sorted(ends, key=_gang_name), _gang_name):
            won = [road.winner(end) == player for end in own]
            print(f"  {name}: won {sum(won)} of {len(won)}")
    fought = Counter((fight.place, fight.winner == player) for end in ends for fight in end.fights)
    for place in road.spec.place:
        print(f"  {place}: won {fought[place, True]} of {fought[place, True] + fought[place, False]}")
    taken = {
        (a.place, a.winner or other, b.place)
        for end in ends
        for a, b in zip(end.fights, end.fights[1:], strict=False)
    }
    every = [
        (p.id, side, to) for p in road.spec.places for side in (player, other) for to in p.outcomes[side].next
    ]
    print(f"Branches not taken, of {len(every)}: {[each for each in every if each not in taken] or 'none'}")


if __name__ == "__main__":
    main()
