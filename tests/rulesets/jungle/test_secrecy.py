"""Two games that differ only in unspotted ambushers are one game to the train."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game.errors import Refusal
from game.presentation.log import notes
from game.presentation.orders import Pointer
from game.rules.dice import DECK, OPEN
from game.rules.engine import why_not
from game.rules.match import Match
from game.rules.seat import Seat
from game.rules.state import NOWHERE
from game.rulesets.bots import BOTS, decide
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.bots.random_orders import guesses
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.deployment import LieInWait
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.standing_orders import NEVER, Hold
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Watch
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.storage import catalogue, save_file
from game.table.geometry import snap, step
from game.ui.board.still_picture import png
from tests.builders import concede, give, report_on
from tests.rulesets.jungle.builders import keep_holding


def previews(view, spots):
    """All that the screen would offer the drawn unit, with the pointer at each spot and on an enemy."""
    orders = JUNGLE.orders(view)
    shown = [orders.prompt, orders.figures, orders.groups, orders.finish_label]
    pointers = [Pointer(spot) for spot in spots] + [
        Pointer(foe.at, foe.id) for foe in view.enemies(TRAIN)[:1]
    ]
    for tool in orders.tools(orders.groups[0].figures):
        shown += [tool.id, tool.prompt, str(tool.refusal), tool.dial, tool.tags()]
        for pointer in pointers * (not tool.refusal):
            try:
                plan = tool.plan(pointer._replace(setting=tool.dial.usual if tool.dial else ""))
                shown.append(plan.area and plan.area.parts())
                shown += [
                    replace(plan, sightlines=None, area=None),
                    plan.sightlines and list(plan.sightlines()),
                ]
            except Refusal as refusal:
                shown.append(vars(refusal))
    return shown


def to_the_train(match, spots):
    view, rolled = match.state.view(TRAIN), match.entries[-1].rolled
    return {
        "view": view,
        "history": list(Seat(match, TRAIN).history),
        "log": list(notes(Seat(match, TRAIN).history)),
        "dice": (rolled.get(OPEN), rolled.get(DECK)),
        "undo": match.why_no_undo(match.deciding),
        "refusals": [str(why_not(view, guess)) for guess in islice(guesses(view, Random(1)), 5)],
        "bots": [decide(match, bot) for bot in BOTS],
        "previews": previews(view, spots),
        "table": (
            JUNGLE.banners(view),
            JUNGLE.props(view),
            JUNGLE.face_up_card(view),
            JUNGLE.goal_line(view, None),
        ),
    }


def laid(seed, spots, watches):
    match = Match(catalogue.load("jungle-patrol"), {}, seed)
    for unit, spot, watch in zip((2, 3), spots, watches, strict=True):
        give(match, line_the_track(match.state, match.state.remaining(unit), spot))
        give(match, Hold(unit, watch))
    give(match, LieInWait())
    return match


def crawl_about(match):
    """Unit 3 crawls and is given a new order on each of its cards, and unit 2 holds."""
    while JUNGLE.standing_order(match.state):
        men = match.state.men_of(3)[:3]
        crawl = Move("crawl", tuple(Route(m.id, (m.at, snap(step(m.at, 270, 1)))) for m in men))
        if not why_not(match.state, crawl):
            give(match, crawl)
        give(match, Hold(3, Watch(len(match.entries) % 2)), EndCard())


BY_THE_TRACK = 98, 26
NEAR, FAR = (108, 70), (146, 82)


@pytest.fixture(scope="module")
def twins():
    """Two games at each of the train's decisions. Unit 2 is alike in both, and unit 3 is unspotted."""
    pairs = []
    for seed in range(9, 13):
        near = laid(seed, (BY_THE_TRACK, NEAR), (Watch(8), NEVER))
        far = laid(seed, (BY_THE_TRACK, FAR), (Watch(8), Watch(2, loads_only=True)))
        for _ in range(16):
            crawl_about(near), keep_holding(far)
            if not all(match.deciding and match.state.units[3].hidden for match in (near, far)):
                break
            if near.deciding == TRAIN:
                pairs.append([match.up_to(len(match.entries)) for match in (near, far)])
            command = decide(near, "scripted")
            give(near, command), give(far, command)
    return pairs


def test_the_train_cannot_tell_the_games_apart(twins):
    for near, far in twins:
        assert to_the_train(near, [NEAR, (90, 46)]) == to_the_train(far, [NEAR, (90, 46)])


def test_the_games_differ_in_failed_rolls_and_crawling_both_before_and_after_another_unit_is_revealed(twins):
    def rolls(match, stream):
        return match.entries[-1].rolled.get(stream, 0)

    for stream in "spotting/3", "secret/3":
        differing = [near for near, far in twins if rolls(near, stream) > rolls(far, stream)]
        assert {near.state.units[2].hidden for near in differing} == {True, False}


def test_reports_pictures_and_replays_of_an_unfinished_game_show_no_hidden_man(twins, tmp_path):
    shown = []
    for match in max(twins, key=lambda pair: len(pair[0].entries)):
        loaded = save_file.load(save_file.save(match, tmp_path / "game.json"))
        # A replay shows each entry as an onlooker knows it.
        for entry in loaded.entries:
            assert {man.at for man in entry.state.view(None).figures if man.unit == 3} == {NOWHERE}
        history = list(Seat(loaded).history)
        shown.append((report_on(loaded), history, list(notes(history)), png(JUNGLE, loaded.state, 200)))
    assert shown[0] == shown[1]


def test_the_ambushers_know_their_own_and_a_finished_game_has_no_secrets(twins):
    match = twins[0][0].up_to(len(twins[0][0].entries))
    assert match.state.view(AMBUSH) == match.state != match.state.view(TRAIN)
    concede(match, TRAIN)
    assert match.state.view(TRAIN) == match.state
