"""Two games that differ only in unspotted ambushers are one game to the train."""

from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest

from game.errors import Refusal
from game.presentation.log import notes
from game.presentation.orders import Pointer
from game.rules.dice import OPEN, Dice
from game.rules.engine import Play, why_not
from game.rules.match import Match
from game.rules.seat import Seat
from game.rules.state import NOWHERE
from game.rulesets.bots import BOTS, decide
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.bots.random_orders import guesses
from game.rulesets.jungle.rules.cards import DECK, EndCard
from game.rulesets.jungle.rules.deployment import LieInWait
from game.rulesets.jungle.rules.hiding import Hold
from game.rulesets.jungle.rules.hiding import spot as look_about
from game.rulesets.jungle.rules.movement import Move, Route
from game.rulesets.jungle.rules.shooting import Declare
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Watch
from game.rulesets.jungle.suggestions.ambush_lines import line_the_track
from game.storage import catalogue, save_file
from game.table.geometry import snap, step
from game.ui.board.still_picture import png
from tests.builders import concede, give, report_on
from tests.jungle_builders import ambush, at, belt, game, lurking, man, mule, rank, train


def known(events, seat=TRAIN):
    return [event for event in events if event.known_to(seat)]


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
        "events": [event for entry in match.entries for event in known(entry.events)],
        "log": list(notes(Seat(match, TRAIN).history)),
        "dice": (rolled.get(OPEN), rolled.get(DECK)),
        "undo": match.why_no_undo(),
        "refusals": [str(why_not(view, guess)) for guess in islice(guesses(view, Random(1)), 5)],
        "bots": [decide(match, bot) for bot in BOTS],
        "previews": previews(view, spots),
        "table": (JUNGLE.banners(view), JUNGLE.props(view), JUNGLE.deal(view), JUNGLE.status(view, None)),
    }


def laid(seed, spots, watches):
    match = Match(catalogue.load("jungle-patrol"), {}, seed)
    for unit, spot, watch in zip((2, 3), spots, watches, strict=True):
        give(match, line_the_track(match.state, match.state.remaining(unit), spot))
        give(match, Hold(unit, watch))
    give(match, LieInWait())
    return match


def lie_low(match):
    """Unit 3 crawls about on its cards, unless it is holding."""
    while match.deciding == AMBUSH and match.state.card.unit == 3:
        men = match.state.men(3)[:3]
        crawl = Move("crawl", tuple(Route(m.id, (m.at, snap(step(m.at, 270, 1)))) for m in men))
        if not why_not(match.state, crawl):
            give(match, crawl)
        give(match, EndCard())


BY_THE_TRACK = 98, 26
NEAR, FAR = (108, 70), (146, 82)


@pytest.fixture(scope="module")
def twins():
    """Two games at each of the train's decisions. Unit 2 is alike in both, and unit 3 is unspotted."""
    pairs = []
    for seed in range(4):
        near = laid(seed, (BY_THE_TRACK, NEAR), (Watch(8), None))
        far = laid(seed, (BY_THE_TRACK, FAR), (Watch(8), Watch(2, loads_only=True)))
        for _ in range(16):
            lie_low(near), lie_low(far)
            if not all(match.deciding and match.state.units[3].hidden for match in (near, far)):
                break
            if near.deciding == TRAIN:
                pairs.append([match.up_to(len(match.entries)) for match in (near, far)])
            # Unit 2 is ordered from the game in which there is no holding unit for it to wake.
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
        events = [event for entry in loaded.entries for event in known(entry.events, None)]
        log = list(notes(Seat(loaded).history))
        shown.append((report_on(loaded), log, events, png(JUNGLE, loaded.state, 200)))
    assert shown[0] == shown[1]


def test_the_ambushers_know_their_own_and_a_finished_game_has_no_secrets(twins):
    match = twins[0][0].up_to(len(twins[0][0].entries))
    assert match.state.view(AMBUSH) == match.state != match.state.view(TRAIN)
    concede(match, TRAIN)
    assert match.state.view(TRAIN) == match.state


def alike_or_revealed(play, spots):
    """Wherever a man hides, things go as if he were far away, or else he is revealed."""
    alone, fates = play(man(95, 55)), set()
    for spot in spots:
        after = play(man(*spot))
        fates.add(hidden := any(unit.hidden for unit in after.state.units))
        if hidden:
            assert after.state.view(TRAIN) == alone.state.view(TRAIN), spot
            assert (known(after.events), after.rolled) == (known(alone.events), alone.rolled), spot
    assert fates == {True, False}


AHEAD = list(product((33 + x / 2 for x in range(30)), (30, 31.5, 32.01, 32.3)))


@pytest.mark.parametrize("faces", [(2, 2, 2), (3, 3, 3), (4, 4, 4)])
def test_a_hidden_man_alters_no_move_unless_he_is_revealed(faces):
    def run(hider):
        start = game(train(man(30), man(30.9, 29.2)), lurking(hider), on=[belt("jungle")])
        return start.move("run", 60, *faces)

    alike_or_revealed(run, AHEAD)


def test_men_who_flee_do_not_steer_round_a_hidden_man():
    def flee(hider):
        return game(train(man(30), morale="flee"), ambush(man(20)), lurking(hider), faces=(6, 6, 1, 1, 1))

    alike_or_revealed(flee, AHEAD)


def test_a_load_that_cannot_be_retaken_gives_nobody_away():
    def retake(hider):
        return game(train(man(38.7)), lurking(hider), loads=[mule(40, side=AMBUSH), mule(5), mule(10)]).end()

    alike_or_revealed(retake, [(42, 30), (43, 30)])


def test_failing_to_spot_one_unit_does_not_alter_the_roll_for_another():
    def found(x, seed):
        play = Play(game(train(man(30), troop="indio"), lurking(man(x)), lurking(man(40))).state, Dice(seed))
        look_about(play, 0)
        return play.state.view(TRAIN), known(play.events)

    unseen = [seed for seed in range(20) if found(20, seed)[0].units[1].hidden]
    assert unseen
    assert all(found(20, seed) == found(90, seed) for seed in unseen)


def test_an_ambush_that_is_about_to_spring_is_not_in_the_view():
    def first_has_moved(watch):
        start = game(train(man(35)), lurking(man(40), watch=Watch(8)), lurking(man(30), watch=watch))
        return start.end().move("walk", 45, 1, 1, who=1)

    about_to, never = first_has_moved(Watch(8)), first_has_moved(Watch(0))
    assert about_to.state.steps != never.state.steps
    assert about_to.state.view(TRAIN) == never.state.view(TRAIN)


def test_what_a_hidden_unit_does_on_its_card_does_not_show():
    start = game(lurking(*rank(2, 40)), train(man(30)))
    busy = start.move("crawl", 50).do(Declare(((1, 2),))).do(Hold(0, Watch(3)))
    assert busy[0].at != at(40)
    assert busy.state.view(TRAIN) == start.state.view(TRAIN)


def test_a_card_given_up_in_hiding_looks_like_any_other():
    def drawn(**more):
        return known(game(train(man(10)), lurking(man(90), **more)).end().events)

    assert drawn(owes=1) == drawn(watch=Watch(8))
