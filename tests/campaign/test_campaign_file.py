"""Campaign files: the shipped ones, and users' as they are typed."""

import re
from dataclasses import replace

import pytest

from game.campaign import campaign_file
from game.campaign.state import Fight
from game.data import ASSETS
from game.errors import BadInput
from tests.campaign.builders import FEUD, FOLDER, beginning, begun, road_of


@pytest.fixture
def written(tmp_path):
    """Writes the feud with one piece of its text replaced, and loads it."""
    (tmp_path / "ranch.yaml").write_bytes((FOLDER / "ranch.yaml").read_bytes())

    def load(old="", new="", encoding="utf-8", newline="\n"):
        assert old in FEUD.read_text()
        (tmp_path / "mine.yaml").write_text(FEUD.read_text().replace(old, new, 1), encoding, newline=newline)
        return campaign_file.load(tmp_path / "mine.yaml")

    return load


def every_road(road, state):
    """Each state that some choices and results lead to, with its choices."""
    yield state, (choices := road.choices(state))
    for place in choices:
        for side, outcome in place.outcomes.items():
            fights = *state.fights, Fight(place.id, None if side == "draw" else side, (), (0, 0))
            leader = "dead" if outcome.leader_dies else state.leader
            yield from every_road(road, replace(state, fights=fights, leader=leader))


def test_every_road_north_ends_at_the_river_and_most_stops_offer_a_choice():
    road = road_of("road-north")
    stops = list(every_road(road, beginning(road)))
    ends = [state.fights for state, choices in stops if not choices]
    assert {fights[-1].place for fights in ends} == {"ford"}
    assert (min(map(len, ends)), max(map(len, ends))) == (4, 8)
    assert max(len(choices) for _, choices in stops) == 3
    assert all(len(choices) > 1 for state, choices in stops if len(state.fights) in (1, 2))


def test_the_cevennes_are_played_through_in_order():
    campaign = begun("cevennes")
    while campaign.choices:
        campaign.ride_to(campaign.choices[0])
        campaign.let_bots_fight()
        campaign.end_the_fight()
    assert [fight.place for fight in campaign.state.fights] == ["montvert", "cauvy", "villages", "sete"]
    assert {fight.winner for fight in campaign.state.fights} <= {"camisards", "catholics", None}


def test_the_manuals_example_loads(tmp_path):
    manual = (ASSETS.parent / "docs" / "campaigns.md").read_text(encoding="utf-8")
    (tmp_path / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    assert [place.id for place in campaign_file.load(tmp_path / "example.yaml").spec.places] == [
        "dig",
        "ford",
    ]


@pytest.mark.parametrize(
    "how",
    [
        {"encoding": "utf-8-sig", "newline": "\r\n"},
        {"encoding": "utf-16"},
        {"old": "most_men:", "new": "Most Men:"},
        {"old": "next: [barn, house]", "new": "next: [Barn, HOUSE]"},
        {"old": "start: [creek]", "new": "start: [Creek]"},
        {"old": "      band: {wins: true}", "new": "      Band: {wins: yes}"},
        {"old": "weapons: [shotgun]", "new": "weapons: [Shotgun]"},
        {"old": "winchester: 60", "new": "Winchester: 60"},
        {"old": "rank: hero", "new": "rank: Hero"},
        {"old": "weapons: {winchester:", "new": "weapons: {Winchester:"},
        {"old": "adds: {wounds: 1}", "new": "adds: {Wounds: 1}"},
    ],
)
def test_a_file_as_people_save_it_is_the_same_campaign(written, how):
    assert written(**how).spec == road_of().spec


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("next: [barn, house]", "next: [barn, hose]", r"mine.yaml:15: .*'hose'.*house"),
        ("scenario: ranch.yaml", "scenario: gone.yaml", r"mine.yaml:13: .*gone.yaml"),
        ("scenario: ranch.yaml", "scenario: jungle-patrol", "side in this scenario"),
        ("      band: {wins: true}", "      draw: {wins: true}", "'band' is missing"),
        ("next: [barn, house]", "next: [house]", "no road leads here"),
        ("id: barn", "id: creek", "'creek' is taken"),
        ("at: [20, 40]", "at: [200, 40]", "off the map"),
        ("weapons: [shotgun]", "weapons: [shotgin]", "shotgin"),
        ("adds: {move: 8}", "adds: {speed: 8}", "speed"),
        ("horse: 40", "mule: 40", "mule"),
        ("more_men: 2", "options: {night: true}", "night"),
        ("format: 1", "format: 2", "reads format 1"),
        ("campaign: The Feud", "title: The Feud", "campaign"),
    ],
)
def test_each_fault_is_named(written, old, new, message):
    with pytest.raises(BadInput, match=message):
        written(old, new)


def test_a_users_campaign_is_listed(bandolero_home):
    (bandolero_home / "campaigns").mkdir()
    (bandolero_home / "campaigns" / "feud.yaml").write_text("")
    assert list(campaign_file.paths()) == ["road-north", "cevennes", "user:feud"]
