"""Every kind of objective, in every rule set: when it is met, what it scores, and how bots play for it."""

import json
import re
from dataclasses import replace
from itertools import product

import pytest

from game.cli import main
from game.rules.engine import Play, why_not
from game.rules.match import Match
from game.rules.objectives.scoring import kinds_achieved, vp
from game.rulesets.bots import let_bot_play
from game.rulesets.camisards.rules.turn import EndPhase
from game.rulesets.gold.rules.turn import EndTurn
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.deployment import LieInWait
from game.rulesets.jungle.rules.standing_orders import NEVER, Hold
from game.storage import save_file, scenario_file
from game.table.geometry import gap
from tests.builders import ScriptedDice, report_on, rules_of
from tests.rulesets.small_scenarios import RULES, THEM, US, begun, played, small, written

PASS = {"gold": EndTurn(), "jungle": EndCard(), "camisards": EndPhase()}
OURS = {"gold": "Ann", "jungle": "Ann", "camisards": "Captain de Lorme"}
THEIRS = {"gold": "Zed", "jungle": "Zed", "camisards": "Chief Rampon"}
ZONE = "zone: {outline: [[45, 5], [70, 5], [70, 25], [45, 25]]}"
HOUSE = "terrain: [{kind: house, outline: [[45, 15], [60, 15], [60, 30], [45, 30]], doors: [[52, 30]]}]"
CONVOY = """set_up: [{kind: convoy, side: train, zone: {depth: 30 ps}},
    {kind: deploy, side: train, zone: {depth: 30 ps}}, {kind: deploy, side: ambush, zone: {depth: 6 ps}},
    {kind: start, side: train}]"""
KEYS = {
    "hold": ZONE,
    "kill": "figure: THEIRS",
    "get-away": "men: 2, edge: north",
    "convoy": "edge: east",
    "kills": "",
    "rout": "",
    "hold-out": "",
    "demoralised": "",
    "burn": "",
    "evacuate": "civilians: [[40, 25]]",
    "escape": "figure: OURS",
    "kill-ward": "",
}
EVERY = [(rules, kind) for rules in RULES for kind in KEYS]


def sections(rules, kind, worth="wins: true", turns=12):
    """The sections that give our side one objective."""
    keys = ", ".join(filter(None, [f"kind: {kind}, side: {US}", worth, KEYS[kind]]))
    ward = f", {{kind: escape, side: {THEM}, figure: THEIRS}}" * (kind == "kill-ward")
    more = {"burn": HOUSE, "convoy": CONVOY * (rules == "camisards")}.get(kind, "")
    turns = min(turns, {"hold": 4, "hold-out": 2}.get(kind, turns))
    text = f"turns: {turns}, objectives: [{{{keys}}}{ward}], {more}"
    return text.replace("THEIRS", THEIRS[rules]).replace("OURS", OURS[rules])


def unopposed(scenario, bot, seed=1, enemy=THEM):
    """A game in which the enemy, once deployed, passes whenever he may. With no bot, our side does too.

    Idle ambushers have the standing order never to spring.
    """
    match = Match(scenario, {}, seed)
    while match.deciding:
        is_idle = match.deciding == enemy or not bot
        if is_idle and scenario.rules == "jungle" and not why_not(match.state, LieInWait()):
            for unit in (unit for unit in match.state.units if unit.hidden):
                match.submit(THEM, Hold(unit.id, NEVER))
            match.submit(THEM, LieInWait())
        elif is_idle and match.state.round and not why_not(match.state, PASS[scenario.rules]):
            match.submit(match.deciding, PASS[scenario.rules])
        else:
            let_bot_play(match, bot or "scripted")
    return match


def achieved(match):
    return kinds_achieved([entry.state for entry in match.entries])


def settled(match, names, **changes):
    """The state once some figures have been changed by fiat."""
    play = Play(match.state, ScriptedDice())
    play.change_each((man.id for man in match.state.figures if man.name in names), **changes)
    match.scenario.settle(play)
    return play.state


@pytest.mark.parametrize("bot", ["scripted", "tactician"])
@pytest.mark.parametrize(("rules", "kind"), EVERY)
def test_a_bot_meets_an_objective_and_the_game_ends_at_that_moment(rules, kind, bot):
    # The enemy may flee before the objective is met, so the bot has a few games.
    games = (unopposed(small(rules, sections(rules, kind)), bot, seed) for seed in range(1, 7))
    match = next((each for each in games if kind in achieved(each)), None)
    assert match
    objective = match.state.goal.objectives[0]
    assert objective.is_met(match.state, US)
    assert match.state.outcome.winner == US
    assert not any(objective.is_met(entry.state, US) for entry in match.entries[:-1] if entry.state.round)


@pytest.mark.parametrize("bot", ["scripted", "tactician"])
@pytest.mark.parametrize("kind", ["hold", "kill", "get-away", "burn", "evacuate", "escape"])
def test_hidden_ambushers_come_out_for_an_objective(kind, bot):
    swapped = {US: THEM, "Ann": "Zed", "Zed": "Ann"}
    more = re.sub("|".join(swapped), lambda word: swapped[word[0]], sections("jungle", kind))
    games = (unopposed(small("jungle", more), bot, seed, enemy=US) for seed in range(1, 7))
    assert any(kind in achieved(match) for match in games)


@pytest.mark.parametrize("rules", RULES)
def test_no_man_stands_on_a_civilian_and_no_civilian_on_a_man(rules):
    scenario = small(rules, sections(rules, "evacuate"))
    for seed, bot in product(range(4), ("scripted", "tactician")):
        for state in (entry.state for entry in unopposed(scenario, bot, seed).entries):
            assert all(gap(man.base, base) > -0.02 for man in state.standing for base in state.civilian_bases)


@pytest.mark.parametrize(("rules", "kind"), EVERY)
def test_nothing_but_holding_out_is_met_by_doing_nothing(rules, kind):
    match = unopposed(small(rules, sections(rules, kind, "vp: 3", turns=2)), None)
    is_met = kind == "hold-out"
    assert (match.state.round, vp(match.state, US), kind in achieved(match)) == (2, 3 * is_met, is_met)
    assert match.state.outcome.winner == (US if is_met else None)
    assert not match.state.outcome.hit_limit


@pytest.mark.parametrize(("rules", "kind"), EVERY)
def test_a_random_game_for_an_objective_can_be_shown_and_saved(rules, kind, tmp_path):
    match = played(small(rules, sections(rules, kind, "vp: 2", turns=2)), "random")
    assert match.state.round <= 2
    for state in match.entries[0].state, match.state:
        assert all(rules_of(match).goal_line(state.view(side), side) for side in (US, THEM, None))
    assert report_on(match)
    assert save_file.load(save_file.save(match, tmp_path / "game.json")).state == match.state


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    ("worth", "points", "wins"), [("", 0, True), ("vp: 4", 4, False), ("wins: false", 1, False)]
)
def test_a_kill_wins_at_once_unless_it_is_given_vp(rules, worth, points, wins):
    match = begun(small(rules, sections(rules, "kill", worth)))
    state = settled(match, [THEIRS[rules]], status="down")
    assert (vp(state, US), vp(state, THEM)) == (points, 0)
    assert (state.outcome and state.outcome.winner) == (US if wins else None)


@pytest.mark.parametrize("rules", RULES)
def test_getting_away_takes_the_whole_number_of_men(rules):
    match = begun(small(rules, sections(rules, "get-away")))
    names = [man.name for man in match.state.men(US)]
    assert not settled(match, names[:1], status="gone", got_away=True).outcome
    assert not settled(match, names[:2], status="gone").outcome
    assert settled(match, names[:2], status="gone", got_away=True).outcome.winner == US


@pytest.mark.parametrize("rules", RULES)
def test_a_zone_is_held_by_the_most_men_and_only_at_the_end(rules):
    state = begun(small(rules, f"turns: 3, objectives: [{{kind: hold, vp: 3, {ZONE}}}]")).state

    def scores(ours, theirs, is_final=True):
        men = *state.men(US)[:ours], *state.men(THEM)[:theirs]
        moved = state.with_figures(replace(man, at=(48 + 4 * n, 15)) for n, man in enumerate(men))
        return tuple(vp(moved.but(is_final=is_final), side) for side in (US, THEM))

    assert [scores(2, 1), scores(1, 2), scores(1, 1), scores(0, 0)] == [(3, 0), (0, 3), (0, 0), (0, 0)]
    assert scores(2, 0, is_final=False) == (0, 0)


@pytest.mark.parametrize("rules", RULES)
def test_vp_decide_when_the_turns_run_out(rules):
    away = "{kind: get-away, side: train, men: 1, edge: west, vp: 2}"
    scenario = small(rules, f"turns: 2, objectives: [{away}, {{kind: hold-out, side: ambush, vp: 3}}]")
    state = unopposed(scenario, "scripted").state
    assert (vp(state, US), vp(state, THEM), state.outcome.winner) == (2, 3, THEM)


@pytest.mark.parametrize("rules", RULES)
def test_simulate_counts_the_games_in_which_each_kind_is_met(rules, tmp_path, capsys):
    more = "turns: 1, objectives: [{kind: hold-out, side: train, vp: 1}, {kind: rout}]"
    # An enemy who hides is not routed in one round.
    flags = f"--seat={THEM}=hider", "--games=2", "--jobs=1", "--json"
    assert main(["simulate", str(written(tmp_path, rules, more)), *flags]) == 0
    assert json.loads(capsys.readouterr().out)["objectives_met"] == {"hold-out": 2, "rout": 0}


@pytest.mark.parametrize("bot", ["scripted", "random"])
def test_no_game_at_dry_fork_passes_round_8(well, bot):
    scenario = scenario_file.load(well.with_name("dry-fork.yaml"))
    assert max(played(scenario, bot, seed).state.round for seed in (1, 2)) <= 8
