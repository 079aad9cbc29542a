"""Puts a campaign into words: what is at stake at a place, the story so far, and the score."""

from collections.abc import Iterator
from dataclasses import replace

from game.campaign.model import OutcomeSpec, Place
from game.campaign.road import Road
from game.campaign.state import CampaignState, Fight
from game.presentation.solo_score import Score, ScoreLine
from game.rules.gangs import Gunman
from game.rules.occupants import HUMAN
from game.words import capital, counted, either, in_a_sentence, listed, lowered

FOR_A_MAN = 50
"""The score for each of a gang who lives to the end."""


def side_name(road: Road, state: CampaignState, side: str) -> str:
    if state.gang and side == road.spec.sides[0].id:
        return state.gang.name
    return next(each.name for each in road.spec.sides if each.id == side)


def lone_player(road: Road, state: CampaignState) -> str | None:
    """The side of the one person in a campaign, if there is just one."""
    people = [
        side.id for side, seat in zip(road.spec.sides, state.seats, strict=True) if seat.player == HUMAN
    ]
    return people[0] if len(people) == 1 else None


def stakes(road: Road, state: CampaignState, place: Place) -> Iterator[tuple[str, str]]:
    """For each side's win at a place, a heading and what would follow. A lone player's own comes first."""
    player = lone_player(road, state)
    for side in sorted(road.spec.sides, key=lambda side: side.id != player):
        yours = "If you win" if side.id == player else "If you lose"
        heading = yours if player else f"If {in_a_sentence(side.name)} win"
        outcome, fight = place.outcomes[side.id], Fight(place.id, side.id)
        after = replace(
            state, fights=(*state.fights, fight), leader="dead" if outcome.leader_dies else state.leader
        )
        yield heading, " ".join((*_gains(road, state, place, outcome), _way_on(road, after)))


def _gains(road: Road, state: CampaignState, place: Place, outcome: OutcomeSpec) -> Iterator[str]:
    if outcome.gold and state.gang:
        yield f"You {'gain' if outcome.gold > 0 else 'lose up to'} {abs(outcome.gold)} gold."
    if outcome.points and not state.gang:
        yield f"The winners get {counted(outcome.points, 'point')}."
    if outcome.joins and state.gang:
        yield f"{outcome.joins.name} joins you."
    if outcome.leader_dies and state.gang:
        yield f"{road.gang_rules.leader} is dead for good."


def _way_on(road: Road, after: CampaignState) -> str:
    if places := road.choices(after):
        return f"The road leads to {either([in_a_sentence(place.name) for place in places])}."
    if not ((last := road.last_outcome(after)) and last.wins):
        return "The campaign ends, and points decide it."
    if player := lone_player(road, after):
        return f"You {'win' if road.winner(after) == player else 'lose'} the campaign."
    return "They win the campaign."


def result(road: Road, state: CampaignState, fight: Fight) -> str:
    """A heading for a fight that is over, such as "Won at the Diggings"."""
    player, place = lone_player(road, state), in_a_sentence(road.spec.place[fight.place].name)
    if fight.winner is None:
        return f"Drawn at {place}"
    if player:
        return f"{'Won' if fight.winner == player else 'Lost'} at {place}"
    return f"{side_name(road, state, fight.winner)} win at {place}"


def told(road: Road, fight: Fight) -> list[str]:
    """The sentences on a fight's outcome, and on what it changed."""
    return [*filter(None, (road.spec.outcome(fight.place, fight.winner).text, *fight.news))]


def chronicle(road: Road, state: CampaignState) -> list[str]:
    """A paragraph on each fight so far. A gang's tells who joined and who died, and keeps no accounts."""
    paragraphs = []
    for fight in state.fights:
        outcome, sentences = road.spec.outcome(fight.place, fight.winner), told(road, fight)
        if gang := state.gang:
            dead = [man.name for man in gang.dead if man.scars[-1:] == (road.spec.place[fight.place].name,)]
            joined = [outcome.joins.name] if outcome.joins and outcome.joins.name in state.hired else []
            sentences = [outcome.text, *(f"{name} joins the gang." for name in joined)]
            sentences += [f"You bury {listed(dead)}."] if dead else []
        paragraphs.append(" ".join(filter(None, (f"{result(road, state, fight)}.", *sentences))))
    return paragraphs


def enemy_news(road: Road, state: CampaignState) -> str:
    """What a gang's fights so far have done to its enemy, if anything."""
    fewer = state.enemy_losses // road.spec.thins_by
    losses = f"The enemy has lost {state.enemy_losses} men, and fields {fewer} fewer. " * bool(fewer)
    return f"{losses}{f'{road.gang_rules.leader} is {state.leader}.' * (state.leader != 'well')}".strip()


def verdict(road: Road, state: CampaignState) -> str:
    winner, player = road.winner(state), lone_player(road, state)
    if winner is None:
        return "The campaign is drawn"
    if player:
        return f"You have {'won' if winner == player else 'lost'} the campaign"
    return f"{side_name(road, state, winner)} win the campaign"


def epitaph(road: Road, man: Gunman, *, is_dead: bool) -> str:
    """What one of a gang did, and what became of him."""
    traits = listed([lowered(road.spec.traits[trait].name) for trait in man.traits]) if man.traits else ""
    scars = [in_a_sentence(place) for place in man.scars]
    deeds = [f"took down {counted(man.kills, 'man', 'men')}" if man.kills else "took down nobody"]
    if lived := scars[: len(scars) - is_dead]:
        deeds.append(f"was left for dead at {listed(lived)}")
    deeds.append(f"died at {scars[-1]}" if is_dead and scars else "lived")
    return capital(
        f"{man.name}{f' ({traits})' * bool(traits)} {', and '.join((', '.join(deeds[:-1]), deeds[-1]))}."
    )


def score(road: Road, state: CampaignState, side: str) -> Score:
    won = sum(fight.winner == side for fight in state.fights)
    lines = [ScoreLine(f"{counted(won, 'fight')} won", road.points(state, side))]
    if gang := state.gang:
        lines.append(ScoreLine(f"{counted(len(gang.men), 'man', 'men')} alive", FOR_A_MAN * len(gang.men)))
        lines.append(ScoreLine("Gold in hand", gang.gold))
    return Score(tuple(lines))


def level(road: Road, state: CampaignState, side: str) -> str:
    """The name of the table of results in which a lone player's score belongs."""
    if state.gang:
        return state.difficulty.capitalize()
    bot = next(seat.player for seat in state.seats if seat.player != HUMAN)
    return f"{side_name(road, state, side)}, against the {bot} bot"
