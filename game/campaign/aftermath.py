"""What a fight changes in a campaign: wounds, deaths, horses, gold, the enemy's strength, and a trait."""

from collections.abc import Iterator
from dataclasses import replace

from game.campaign.road import Road
from game.campaign.state import Award, CampaignState, Fight
from game.presentation.highlights import kill_lists, resolved_attacks
from game.rules.dice import Dice
from game.rules.gangs import Gang, Gunman
from game.rules.seat import History
from game.words import counted

MOST_TRAITS, TRAITS_OFFERED = 2, 3


def after_the_fight(road: Road, state: CampaignState, history: History, dice: Dice) -> CampaignState:
    """The campaign once the fight that was under way is over, given the whole record of that fight."""
    place, end = road.spec.place[state.at], history[-1].view
    assert end.outcome
    winner = next((side.id for side in road.spec.sides if place.seat(side.id) == end.outcome.winner), None)
    sides = (end.roster.having("side", place.seat(side.id)) for side in road.spec.sides)
    lost = (sum(man.status == "down" or man.trapped for man in men) / max(1, len(men)) for men in sides)
    fight = Fight(place.id, winner, (), tuple(round(share, 4) for share in lost))
    if state.gang:
        return Aftermath(road, state, state.gang, fight, history, dice).state
    after = replace(state, at="", fights=(*state.fights, fight))
    return replace(after, fights=(*state.fights, replace(fight, news=tuple(_weakened(road, after)))))


def _weakened(road: Road, state: CampaignState) -> Iterator[str]:
    for side, lost in zip(road.spec.sides, state.fights[-1].shares_lost, strict=True):
        if road.steps_weaker(state)[side.id] and road.choices(state):
            yield f"{side.name} lost {lost:.0%} of their men, and will be weaker in the next fight."


class Aftermath:
    """Works out the `state` of a campaign with a gang, and the news of it."""

    def __init__(
        self, road: Road, state: CampaignState, gang: Gang, fight: Fight, history: History, dice: Dice
    ):
        self._spec, self._place, self._dice = road.spec, road.spec.place[fight.place], dice
        self._rules, self._end = road.gang_rules, history[-1].view
        self._side, self._news = self._place.seat(road.spec.sides[0].id), list[str]()
        self._has_won = fight.winner == road.spec.sides[0].id
        self._outcome = road.spec.outcome(fight.place, fight.winner)
        self._kills = {
            victor.id: len(downed) for victor, downed in kill_lists(history, resolved_attacks(history))
        }
        self._merit: dict[Gunman, int] = {}
        """The men who were still on their feet at the end, each with his kills in this fight."""
        fallen = sum(man.side != self._side and man.status == "down" for man in self._end.figures)
        gang = self._paid(self._with_a_recruit(self._survivors(gang)), fallen)
        state = replace(state, at="", gang=gang, enemy_losses=state.enemy_losses + fallen)
        if (recruit := self._outcome.joins) and recruit.gunman() in gang.men:
            state = replace(state, hired=(*state.hired, recruit.name))
        state = self._with_the_leaders_fate(state)
        self.state = replace(state, fights=(*state.fights, replace(fight, news=tuple(self._news))))
        if road.choices(self.state):
            self.state = replace(self.state, award=self._award(gang))

    def _survivors(self, gang: Gang) -> Gang:
        figures = self._end.roster.having("side", self._side)
        conditions = self._rules.conditions(self._end, self._side)
        spare_horses = self._rules.loose_horses(self._end) * self._has_won
        fatal = self._spec.fatal_if_won if self._has_won else self._spec.fatal_if_lost
        living, dead = list[Gunman](), list(gang.dead)
        for was, figure, now in zip(gang.men, figures, conditions, strict=True):
            kills = self._kills.get(figure.id, 0)
            man = replace(was, wounds=max(0, now.wounds - 1), dynamite=now.dynamite, kills=was.kills + kills)
            if figure.status == "down" or figure.trapped:
                man = replace(man, scars=(*man.scars, self._place.name))
                face = 0 if figure.trapped else self._dice.roll(6)
                self._news.append(_fate(man, face, fatal))
                if face <= fatal:
                    dead.append(man)
                    continue
            has_a_horse = now.is_mounted or (was.horse and (self._place.on_foot or spare_horses > 0))
            spare_horses -= has_a_horse and not now.is_mounted
            if has_a_horse != was.horse:
                self._news.append(
                    f"{man.name} {'keeps the horse that he took' if has_a_horse else 'has lost his horse'}."
                )
            living.append(replace(man, horse=has_a_horse))
            if figure.status != "down":
                self._merit[living[-1]] = kills
        if any(
            figure.status != "down" and now.wounds for figure, now in zip(figures, conditions, strict=True)
        ):
            self._news.append("Each wounded man gets over one wound on the road.")
        return replace(gang, men=tuple(living), dead=tuple(dead))

    def _with_a_recruit(self, gang: Gang) -> Gang:
        if not ((recruit := self._outcome.joins) and gang.men):
            return gang
        if len(gang.men) >= self._spec.most_men:
            self._news.append(f"{recruit.name} would join, but the gang has no room for him.")
            return gang
        self._news.append(f"{recruit.name} joins the gang.")
        return replace(gang, men=(*gang.men, recruit.gunman()))

    def _paid(self, gang: Gang, fallen: int) -> Gang:
        stake, bounty = max(-gang.gold, self._outcome.gold), self._spec.bounty * fallen * self._has_won
        if stake and gang.men:
            self._news.append(f"The gang {'gains' if stake > 0 else 'loses'} {abs(stake)} gold.")
        if bounty and gang.men:
            self._news.append(
                f"The pockets of {counted(fallen, 'fallen enemy', 'fallen enemies')} give {bounty} gold."
            )
        return replace(gang, gold=gang.gold + stake + bounty if gang.men else 0)

    def _with_the_leaders_fate(self, state: CampaignState) -> CampaignState:
        name = self._rules.leader
        is_down = any(
            man.side != self._side and man.status == "down" for man in self._end.roster.having("name", name)
        )
        if state.leader == "dead":
            return state
        if self._outcome.leader_dies:
            self._news.append(f"{name} is dead, and his men have lost heart for good.")
            return replace(state, leader="dead")
        if is_down and self._outcome.next:
            self._news.append(f"{name} was carried off wounded, and will miss the next fight.")
        return replace(state, leader="wounded" if is_down else "well")

    def _award(self, gang: Gang) -> Award | None:
        """A choice of traits for the deadliest man who stayed on his feet, and who can still learn."""
        most = min(MOST_TRAITS, len(self._spec.traits))
        able = (man for man in self._merit if len(man.traits) < most)
        if (best := max(able, key=self._merit.__getitem__, default=None)) is None:
            return None
        of_use = [
            key
            for key, trait in self._spec.traits.items()
            if key not in best.traits and (trait.adds or not set(best.weapons).isdisjoint(trait.weapons))
        ]
        traits = tuple(self._dice.draw(of_use, TRAITS_OFFERED))
        return Award(gang.men.index(best), traits) if traits else None


def _fate(man: Gunman, face: int, fatal: int) -> str:
    if not face:
        return f"{man.name} has died in the fire."
    fate = "dies of his wounds" if face <= fatal else "lives with a scar"
    return f"{man.name} was down: he needs {fatal + 1} on a D6, rolls {face}, and {fate}."
