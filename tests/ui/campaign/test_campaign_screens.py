"""A campaign in the window, and the score of a solo game."""

from dataclasses import replace

import pytest

from game.campaign import saved_campaigns
from game.campaign.campaign import Campaign
from game.host import Host
from game.playtest.batch import play_out
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.storage import results, scenario_file
from game.ui.campaign.screen import RoadScreen
from game.ui.campaign.start import CampaignStart
from game.ui.menus.title import Title
from game.ui.play.ending.score import ScorePanel
from game.ui.play.screen import GameScreen
from tests.builders import concede
from tests.campaign.builders import FEUD, FOLDER, beginning, begun, road_of
from tests.ui.proof import proofs, words_on

pytestmark = pytest.mark.usefixtures("unpainted")


def fight(window):
    window.click("finish")
    window.click("finish")
    window.draft_and_accept()
    while not window.screen.dialog:
        window.click("finish" if window.button("auto").why_not else "auto")
        window.wait()
    window.click("ride-on")
    window.click("finish")


def test_a_campaign_from_its_start_to_the_table_of_results(drive, monkeypatch):
    monkeypatch.setattr("game.campaign.campaign.random_seed", lambda: 5)
    window = drive(CampaignStart(FEUD))
    for button in "finish", "man-0", "buy-revolver", "finish", "hire-0":
        window.click(button)
    campaign = window.screen.campaign
    assert (campaign.state.gang.gold, len(campaign.state.gang.men)) == (10, 3)
    while campaign.choices:
        if campaign.state.award:
            window.click("trait-0")
        fight(window)
    assert any(man.traits for man in (*campaign.state.gang.men, *campaign.state.gang.dead))
    (best,) = results.best("campaign/The Feud/Normal")
    assert {f"{best.score:,}", "Your score"} <= set(words_on(window))
    window.click("back")
    window.click("continue")
    assert window.screen.ending.best == [best]


def test_continue_on_the_title_returns_to_the_middle_of_a_fight(drive):
    campaign = begun(player="human")
    campaign.ride_to(campaign.choices[0])
    window = drive(GameScreen(campaign.host()))
    window.draft_and_accept()
    left = window.match.entries
    window.app.show(Title())
    window.app.show(Title())
    window.frame()
    window.click("continue")
    assert window.match.entries == left
    assert window.screen.session.host.campaign.state == campaign.state


def test_a_damaged_campaign_is_told_of_and_a_new_one_leaves_it_alone(drive):
    begun().file.close()
    path = saved_campaigns.latest("The Feud")
    path.write_text(damaged := path.read_text()[:500])
    window = drive(CampaignStart(FEUD))
    assert "cut short" in " ".join(words_on(window))
    window.click("finish")
    window.screen.close()
    assert path.read_text() == damaged


def test_the_text_fits_at_every_place_with_the_fullest_gang(drive):
    road = road_of("road-north")
    start = beginning(road)
    arms = ("winchester", "shotgun", "revolver", "machete")
    man = replace(
        start.gang.men[0],
        weapons=arms,
        dynamite=3,
        wounds=1,
        horse=True,
        traits=("far-sighted", "knife-hand"),
    )
    gang = replace(start.gang, men=tuple(replace(man, name=f"Lieutenant Silver {n}") for n in range(6)))
    campaign = Campaign.begin(road, replace(start, gang=gang, enemy_losses=100, leader="wounded"))
    with proofs() as proof:
        window = drive(RoadScreen(campaign))
        for button in *(f"place-{place}" for place in reversed(road.spec.place)), "man-0", "finish", "finish":
            window.click(button)
            window.frame()
            assert list(proof.faults(window)) == [], button
        window.click("finish")
        window.draft_and_accept()
        assert list(proof.faults(window)) == []
        window.app.to_campaigns()
        for button in "gang-right", "gang-right", "campaign-right", "finish", "place-sete":
            window.frame()
            window.click(button)
            assert list(proof.faults(window)) == [], button


def solo(seed, band="scripted", gives_up=None, **settings):
    match = Match(scenario_file.load(FOLDER / "ranch.yaml"), settings, seed)
    match.seats.update(gang=Occupant("scripted"), band=Occupant(band))
    if gives_up:
        concede(match, gives_up)
    play_out(match)
    match.seats["gang"] = Occupant("human")
    return ScorePanel(Host(match), "gang")


def test_a_solo_score_is_compared_only_with_those_of_the_same_mission():
    won, lost = solo(1, band_size=1), solo(2, gives_up="gang", band_size=1)
    assert (won.score.total > 1000, won.best) == (True, "Your best so far")
    assert (lost.score.total, lost.best) == (0, f"Your best is {won.score.total:,}")
    assert solo(2, gives_up="gang", band_size=6).best == "Your best so far"


@pytest.mark.parametrize("how", [{"band": "hider"}, {"gives_up": "band"}])
def test_a_win_that_was_handed_over_is_not_kept(bandolero_home, how):
    assert solo(1, **how).best == "Only a person's game against a fair bot counts"
    assert not (bandolero_home / "results.json").exists()
