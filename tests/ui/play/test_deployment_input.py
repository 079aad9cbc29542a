"""Whoever places a man is shown the danger while he can still act on it."""

from game.host import Host
from game.rules.match import Match
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.terrain import sight
from game.storage import catalogue
from game.ui.play.input.deployment_input import DeploymentInput
from tests.builders import give


def placing(**options):
    match = Match(catalogue.load("gold-village"), options, 3)
    return match, DeploymentInput(match.state, GOLD.orders(match.state), lambda commands: None)


def suggest(placer, match):
    placer.suggest(Host(match).deployment_drafts(placer.orders.figures))


def test_the_prompt_warns_of_the_opening_by_hand_and_in_a_draft():
    match, placer = placing()
    assert placer.prompt.startswith("The band strikes first")
    suggest(placer, match)
    assert placer.prompt.startswith("The band strikes first")
    assert "Accept" in placer.prompt


def test_a_ghost_and_a_drafted_man_show_who_would_see_him_once_placed():
    match, drafter = placing()
    suggest(drafter, match)
    figure, at = next(iter(drafter.draft.items()))
    placer = placing()[1]
    placer.select(figure)
    plans = placer.preview(at), drafter.preview(at)
    give(match, *plans[0].commands)
    man = match.state.figures[figure]
    seers = {enemy.id for enemy in match.state.enemies(man.side) if sight(match.state, enemy, man).visible}
    assert seers
    for plan in plans:
        assert {line.figure for line in plan.sightlines() if line} == seers


def test_the_draft_is_the_least_exposed_of_several(monkeypatch):
    match, drafter = placing()
    suggest(drafter, match)
    chosen = drafter.clear_shots(drafter.draft)
    monkeypatch.setattr("game.host.DRAFTS", 1)
    suggest(drafter, match)
    assert chosen < drafter.clear_shots(drafter.draft)
