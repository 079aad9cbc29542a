"""The game master's corrections."""

from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from game.errors import Refusal
from game.presentation.highlights import resolved_attacks
from game.presentation.log import notes
from game.rules.corrections import (
    REFEREE,
    AddFigure,
    Overrule,
    RemoveFigure,
    Reposition,
    Revive,
    SetCondition,
    SetGate,
    TakeBack,
)
from game.rules.engine import why_not
from game.rules.events import Attacked, ungrouped
from game.rules.match import Match
from game.rules.seat import Seat
from game.rules.state import Ruling
from game.rulesets.bots import decide, let_bot_play
from game.storage import catalogue, save_file
from game.table.geometry import gap
from tests.builders import report_on, rules_of

SCENARIOS = "gold-village", "gold-fort", "gold-jail", "jungle-patrol", "camisards-chayla", "camisards-burning"
ONE_OF_EACH = "gold-village", "jungle-patrol", "camisards-quarrel"


def any_correction(match, rng):
    view = match.state.view(REFEREE)
    layout, rules = view.table.layout, rules_of(match).figure_rules
    one, other = (rng.randrange(-1, len(view.figures) + 1) for _ in range(2))
    at = rng.uniform(-2, layout.width + 2), rng.uniform(-2, layout.depth + 2)
    if view.standing and rng.random() < 0.7:
        man = rng.choice(view.standing)
        at = man.at[0] + rng.uniform(-5, 5), man.at[1] + rng.uniform(-5, 5)
        condition = rng.choice(rules.conditions(view, man))
        if rng.random() < 0.3:
            return SetCondition(man.id, condition.key, rng.randrange(len(condition.values) + 1))
    fallen = [man.id for man in view.figures if not man.is_in_game] or [one]
    ruling = Ruling(
        one,
        other,
        rng.choice([None, True, False]),
        rng.choice([None, *rules.covers]),
        rng.choice([None, 0, 7.5, 300]),
    )
    gate = SetGate(rng.choice([*layout.gates, 0]), rng.random() < 0.5)
    placings = Reposition(one, at), Reposition(other, at), AddFigure(one, at), Revive(rng.choice(fallen), at)
    return rng.choice([*placings, RemoveFigure(one), gate, Overrule(ruling), TakeBack()])


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_corrections_the_game_has_a_legal_way_on_and_saves_and_verifies(name, seed, tmp_path):
    match, rng, made = Match(catalogue.load(name), {}, seed), Random(seed), set()
    while match.deciding and len(match.entries) < 220:
        with suppress(Refusal):
            match.submit(REFEREE, correction := any_correction(match, rng))
            made.add(type(correction))
        if match.deciding:
            rules_of(match).orders(match.state.view(match.deciding))
            let_bot_play(match, rng.choice(["scripted", "scripted", "random"]))
    assert len(made) > 3
    assert all(gap(one.base, other.base) > -0.05 for one, other in combinations(match.state.standing, 2))
    assert list(notes(Seat(match).history))
    assert report_on(match)
    loaded = save_file.load(save_file.save(match, tmp_path / "game.json"))
    assert (loaded.entries, loaded.first_difference()) == (match.entries, None)


def before_a_shot(name):
    """A game in which the bot's next command is a shot, that command, and its first attack."""
    match = Match(catalogue.load(name), {}, 1)
    while True:
        trial, command = match.up_to(len(match.entries) - 1), decide(match, "scripted")
        shots = [
            each for each in ungrouped(trial.submit(trial.deciding, command)) if isinstance(each, Attacked)
        ]
        if (
            match.state.round
            and type(command).__name__ in ("Shoot", "Fire")
            and not match.state.figures[shots[0].figure].hidden
        ):
            return match, command, shots[0]
        match = trial


@pytest.mark.parametrize(("name", "near", "far"), [*zip(ONE_OF_EACH, (10, 2, 5), (23, 6, 19), strict=True)])
def test_a_ruling_holds_for_one_shot(name, near, far):
    match, command, shot = before_a_shot(name)
    pair, covers = (shot.figure, shot.targets[0]), rules_of(match).figure_rules.covers

    def chance(**ruling):
        trial = match.up_to(len(match.entries) - 1)
        trial.submit(REFEREE, Overrule(Ruling(*pair, **ruling)))
        events = trial.submit(trial.deciding, command)
        assert trial.state.rulings == ()
        return next(each for each in ungrouped(events) if isinstance(each, Attacked)).expected

    assert chance() == shot.expected
    assert chance(cover="none", range=near) > chance(cover=covers[1], range=near)
    assert chance(cover="none", range=near) > chance(cover="none", range=far)
    with pytest.raises(Refusal, match="the game master says so"):
        chance(sight=False)


def test_a_ruling_lets_a_man_shoot_through_a_wall(well_game):
    state = well_game.state
    shooter, target = decide(well_game, "scripted").figure, state.enemies(well_game.deciding)[0].id
    well_game.submit(REFEREE, Reposition(shooter, (42, 25)))
    well_game.submit(REFEREE, Reposition(target, (54, 25)))

    def tags():
        tools = rules_of(well_game).orders(well_game.state).tools((shooter,))
        return next(tool for tool in tools if tool.id == "shoot").tags()

    assert target not in tags()
    well_game.submit(REFEREE, Overrule(Ruling(shooter, target, sight=True)))
    assert target in tags()


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_roll_that_is_taken_back_stays_in_the_log_but_not_in_the_story(name):
    match, command, _ = before_a_shot(name)
    before, attacks = match.state, len(resolved_attacks(Seat(match).history))
    match.submit(match.deciding, command)
    rolled = match.entries[-1].rolled
    match.submit(REFEREE, TakeBack())
    assert (match.state, match.entries[-1].rolled) == (before, rolled)
    assert list(notes(Seat(match).history))[-1].detail == "Takes back the last roll"
    assert len(resolved_attacks(Seat(match).history)) == attacks
    assert not why_not(match.state, command)


def test_the_roll_that_ended_a_game_can_be_taken_back(well_game):
    while well_game.deciding:
        let_bot_play(well_game, "scripted")
    well_game.submit(REFEREE, TakeBack())
    assert well_game.deciding


def test_each_correction_does_what_it_says(well_game):
    man = well_game.state.standing[0]
    for correction, facts in (
        (Reposition(man.id, (60, 30)), {"at": (60, 30)}),
        (SetCondition(man.id, "wounds", 1), {"wounds": 1}),
        (SetCondition(man.id, "jam-0", 1), {"jammed": (0,)}),
        (RemoveFigure(man.id), {"status": "gone"}),
        (Revive(man.id, (60, 34)), {"status": "standing", "at": (60, 34), "wounds": 0, "jammed": ()}),
        (SetCondition(man.id, "wounds", man.out_at), {"status": "down"}),
    ):
        well_game.submit(REFEREE, correction)
        assert vars(well_game.state.figures[man.id]).items() >= facts.items()
    like = well_game.state.standing[-1]
    well_game.submit(REFEREE, AddFigure(like.id, (60, 38)))
    added = well_game.state.figures[-1]
    assert (added.name, added.side, added.weapons) == (f"{like.name} 2", like.side, like.weapons)


def test_no_player_can_give_or_undo_a_correction_and_the_game_master_gives_no_orders(well_game):
    side, correction = well_game.deciding, Reposition(well_game.state.standing[0].id, (60, 30))
    for seat, command in (
        (side, correction),
        (side, TakeBack()),
        (None, correction),
        (REFEREE, decide(well_game, "scripted")),
    ):
        with pytest.raises(Refusal, match="not yours"):
            well_game.submit(seat, command)
    well_game.submit(REFEREE, correction)
    assert (Seat(well_game, side).why_no_undo(), Seat(well_game, REFEREE).why_no_undo()) == (
        "The last order was not yours.",
        None,
    )


def test_a_correction_tells_nothing_of_hidden_men():
    match = Match(catalogue.load("jungle-patrol"), {}, 1)
    while not match.state.round:
        let_bot_play(match, "scripted")
    hidden = next(man for man in match.state.figures if man.hidden)
    with pytest.raises(Refusal, match="not standing on the table"):
        match.submit(REFEREE, RemoveFigure(hidden.id))
    # To put a man down on top of them finds them, as walking into them would.
    match.submit(REFEREE, Reposition(0, hidden.at))
    assert not match.state.figures[hidden.id].hidden
