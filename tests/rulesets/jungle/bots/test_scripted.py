"""The scripted train and ambush, and the plans that they share with players."""

import math
from collections import Counter
from random import Random
from statistics import median

import pytest

from game.rules.match import Match
from game.rulesets.bot import Memory
from game.rulesets.bots import TRICKS, intent, let_bot_play
from game.rulesets.jungle.bots import scripted
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.movement import Move
from game.rulesets.jungle.rules.shooting import Fire
from game.rulesets.jungle.rules.state import IN_INCHES, Deploying
from game.rulesets.jungle.rules.terrain import nearest
from game.storage import catalogue
from game.table.lanes import lane
from game.table.sight import seen_through
from tests.rulesets.jungle.builders import (
    INCH,
    ROAD,
    ambush,
    belt,
    cart,
    game,
    lurking,
    man,
    rank,
    train,
    unopposed,
)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["jungle-bungle", "jungle-patrol"])
def test_unopposed_the_train_crosses_the_ford_and_leaves_well_within_the_limit(name, seed):
    match = unopposed(name, seed, "scripted")
    assert (match.state.outcome.winner, match.state.outcome.cause) == ("train", "half_through")
    assert match.state.round <= 9


def test_the_escort_keeps_with_the_loads_and_the_natives_go_ahead():
    match = unopposed("jungle-bungle", 5, "scripted")
    route, gaps, leads = lane(match.state.terms.route), [], []
    for state in (entry.state for entry in match.entries[10:-10]):
        soldiers = [*state.men_of(1), *state.men_of(2)]
        gaps += [IN_INCHES.between(load.base, nearest(load.at, soldiers).base) for load in state.on_table]
        scouts = median(route.place(man.at).along for man in state.men_of(0))
        leads.append(scouts - median(route.place(load.at).along for load in state.on_table))
    assert sum(gap <= 2 for gap in gaps) > 0.8 * len(gaps)
    assert sum(lead > 0 for lead in leads) > 0.9 * len(leads)


def deployed(name, seed):
    match = Match(catalogue.load(name), {}, seed)
    while isinstance(match.state.decision, Deploying):
        let_bot_play(match, "scripted")
    return match


def choice(played):
    return scripted(played.view, Random(0), Memory())


@pytest.mark.parametrize("name", ["jungle-bungle", "jungle-patrol"])
def test_the_train_starts_with_the_middle_of_the_track_clear_for_its_loads(name):
    state = Match(catalogue.load(name), {}, 1).state
    route = lane(state.terms.route)
    for each in state.men("train"):
        assert abs(route.place(each.at).aside) >= state.numbers.cart_radius + each.radius


def test_the_ambush_picks_varied_ground_that_cannot_be_seen_from_the_track():
    states = [deployed("jungle-bungle", seed).state for seed in range(4)]
    assert len({state.men("ambush")[0].at for state in states}) > 1
    for state in states:
        places = [each.at for each in state.men("ambush")]
        seen = seen_through(state.table.layout, places, state.terms.route, state.numbers.foliage, 12 * INCH)
        assert not any(seen)


def test_the_ambush_lets_the_scouts_by_and_attacks_when_the_loads_are_level():
    def order(loads_at):
        units = lurking(*rank(10, 50, 43)), train(*rank(3, 50, 28)), train(man(loads_at, 32))
        played = game(*units, on=[belt("brush"), ROAD], loads=[cart(loads_at)])
        return choice(played.but(round=2))

    assert isinstance(order(30), EndCard)
    assert isinstance(order(50), Move)


def test_the_ambush_lets_the_train_have_the_first_card():
    played = game(lurking(*rank(10, 30)), train(*rank(10, 20)), loads=[cart(40)])
    assert isinstance(choice(played), EndCard)
    assert isinstance(choice(played.but(round=2)), Fire)


def test_ambushers_who_have_fired_charge():
    played = game(ambush(*rank(12, 26, loaded=False)), train(*rank(8, 20)), on=[ROAD], loads=[cart(18)])
    assert choice(played).charge


def test_the_escort_pushes_on_from_an_enemy_behind_and_fights_one_ahead():
    def hauls(enemy_at):
        order = choice(game(train(*rank(6, 40, 32)), ambush(*rank(8, enemy_at)), on=[ROAD], loads=[cart(40)]))
        return isinstance(order, Move) and any(route.load for route in order.routes)

    assert hauls(30)
    assert not hauls(50)


@pytest.mark.parametrize("bot", ["scripted", "tactician", *TRICKS])
def test_a_bot_says_what_it_is_up_to_at_every_decision(bot):
    match, said = Match(catalogue.load("jungle-patrol"), {}, 1), set()
    while match.deciding and match.state.round < 3:
        said.add(intent(match, bot))
        let_bot_play(match, bot)
    assert all(words and not words.endswith(".") for words in said)
    assert ("The train makes for the ford" in said) or bot != "scripted"


def test_a_volley_is_shared_among_its_targets():
    order = choice(game(ambush(*rank(12, 26)), train(*rank(12, 20))))
    assert len(order.aims) == 12
    assert max(Counter(target for _, target in order.aims).values()) <= math.ceil(len(order.aims) / 3)
