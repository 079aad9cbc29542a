"""A sleeping band, and a scenario's events."""

from dataclasses import replace

import pytest

from game.rulesets.gold.presentation.watch import marked_ground
from game.rulesets.gold.rules.brawl import Brawl
from game.rulesets.gold.rules.sentries import AlarmRaised
from game.rulesets.gold.rules.shooting import Mode, Shoot
from game.rulesets.gold.rules.state import BAND, Post, TimedEvent
from game.rulesets.gold.rules.turn import EndTurn
from game.table.regions import Region
from tests.builders import box, gate, low_wall, table, wall
from tests.rulesets.gold.builders import bandolero, game, hero

ZONE = box(180, 0, 200, 20)
END, SHOT = EndTurn(), Shoot(0, 0, Mode.SINGLE, (1,))


def camp(at, *pieces, more=(), **terms):
    """A hero, a sentry at (100, 100) who faces west, and a sleeper far off."""
    sentry = bandolero((100, 100), "musket", facing=180, post=Post(180, 30))
    men = hero("gang", at, "revolver", "knife"), sentry, bandolero((150, 150), "musket"), *more
    return game(*men, on=table(*pieces), band_has_turn=True, **terms).but(alarm=None)


def alarms(played):
    return [(each.cause, each.by) for each in played.events if isinstance(each, AlarmRaised)]


@pytest.mark.parametrize(
    ("at", "pieces", "by"),
    [
        ((67, 100), (), 1),
        ((66.8, 100), (), None),
        ((110, 100), (), None),
        ((107, 100), (), 1),
        ((80, 100), (wall((90, 80), (90, 120)),), None),
        ((80, 100), (low_wall((82.5, 80), (82.5, 120)),), None),
        ((83, 100), (low_wall((85.5, 80), (85.5, 120)),), 1),
        ((143, 150), (), 2),
    ],
)
def test_who_is_noticed_as_the_bands_turn_comes(at, pieces, by):
    played = camp(at, *pieces).do(END, otherwise=2)
    assert alarms(played) == ([("seen", by)] if by else [])
    assert played.turn.seat == (BAND if by else "gang")


def test_a_man_may_cross_a_sentrys_sight_within_his_turn():
    played = camp((95, 120)).move(0, (90, 110), (106, 120)).end_turn(2)
    assert played.state.alarm is None


def test_sleepers_stay_where_they_are_and_the_sentry_turns_by_a_d3():
    for face, facing in (1, 120), (2, 180), (3, 240):
        played = camp((10, 10)).end_turn(face)
        assert (played.rolled, played[1].facing, played[1].at, played[2].at) == (
            [3],
            facing,
            (100, 100),
            (150, 150),
        )


def test_a_shot_wakes_the_band_even_if_it_kills():
    played = camp((110, 100)).do(SHOT, 4)
    assert (played[1].status, alarms(played)) == ("down", [("shot", None)])


@pytest.mark.parametrize(("faces", "woken"), [((8, 1), []), ((1, 6), [("fight", None)])])
def test_a_knife_is_silent_only_if_it_kills(faces, woken):
    assert alarms(camp((105, 100)).do(Brawl(0, 1), *faces)) == woken


def test_the_shaded_ground_stops_at_a_wall():
    (mark,) = marked_ground(camp((10, 10), wall((90, 100), (90, 140))).state)
    watched = Region.inside(mark.outline)
    assert [at in watched for at in ((80, 90), (80, 110), (110, 100), (60, 90))] == [
        True,
        False,
        False,
        False,
    ]


def with_an_event(**event):
    late = replace(bandolero((0, 0), "revolver"), status="waiting")
    return camp((10, 10), gate((50, 180), (62, 180)), more=[late], events=(TimedEvent(text="", **event),))


def test_men_come_on_and_a_gate_opens_as_their_round_begins():
    played = with_an_event(round=3, after_alarm=False, men=(3,), zone=ZONE, gate=0, alarm=True).end_round()
    assert (played[3].status, played.state.table.shut, played.state.alarm) == ("waiting", (0,), None)
    played.end_round()
    assert (played[3].at in Region.inside(ZONE), played.state.table.shut, played.state.alarm) == (True, (), 3)


def test_an_event_after_the_alarm_waits_for_it():
    played = with_an_event(round=2, after_alarm=True, men=(3,), zone=ZONE).end_round(3)
    played = played.but(alarm=4).end_round()
    assert played[3].status == "waiting"
    assert played.end_round()[3].status == "standing"
