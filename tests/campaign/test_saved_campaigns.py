"""A campaign's save: it is always up to date, rolls nothing again, and is refused whole if damaged."""

import hashlib
import json

import pytest

from game.campaign import saved_campaigns, story
from game.campaign.campaign import Campaign
from game.errors import BadInput
from game.rulesets.bots import decide
from game.storage import results
from game.storage.envelope import compact
from tests.builders import match_of
from tests.campaign.builders import FOLDER, begun


def resumed(campaign):
    campaign.file.close()
    return Campaign.resume(campaign.file.path)


def step(campaign):
    """Takes the next decision of a campaign, however small."""
    if campaign.is_in_a_fight:
        host = campaign.host()
        side = match_of(host).deciding
        host.seat(side).submit(decide(match_of(host), "scripted"))
        host.autosave.update()
    elif campaign.end_the_fight():
        return
    elif award := campaign.state.award:
        campaign.choose_trait(award.traits[-1])
    elif offer := campaign.suggestion:
        campaign.buy(offer)
    else:
        campaign.ride_to(campaign.choices[0])


def test_quitting_after_any_step_loses_nothing_and_changes_no_roll():
    straight, broken, steps = begun(seed=5), begun(seed=5), 0
    while straight.choices:
        step(straight)
        step(broken)
        steps += 1
        if steps % 7 == 0 or not broken.is_in_a_fight:
            broken = resumed(broken)
        assert broken.state == straight.state
    assert len(straight.state.fights) > 1
    assert not broken.choices


def test_a_saved_campaign_needs_none_of_its_files(tmp_path):
    for name in "feud.yaml", "ranch.yaml":
        (tmp_path / name).write_bytes((FOLDER / name).read_bytes())
    campaign = begun(tmp_path / "feud.yaml")
    for path in tmp_path.iterdir():
        path.unlink()
    campaign = resumed(campaign)
    campaign.ride_to(campaign.choices[0])
    assert campaign.let_bots_fight().winner in ("gang", "band")


def test_the_seed_is_not_legible_and_the_enemys_seat_is_fixed():
    campaign = begun(player="human", seed=123456789012)
    campaign.ride_to(campaign.choices[0])
    campaign.file.close()
    assert "123456789012" not in campaign.file.path.read_text()
    assert campaign.host().fixed_sides == {"band"}


def resealed(change):
    def damage(text):
        data = json.loads(text)
        change(data["campaign"])
        return compact(data | {"checksum": hashlib.sha256(compact(data["campaign"]).encode()).hexdigest()})

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:900], "cut short"),
        (lambda text: text.replace("Ada Holt", "Ida Holt"), "checksum"),
        (lambda text: text.replace('"format":1', '"format":9', 1), "newer Bandolero"),
        (lambda text: '{"is": "something"}', "not a Bandolero saved campaign"),
        (resealed(lambda data: data.pop("state")), "'state' is missing"),
        (resealed(lambda data: data["scenarios"].pop("barn")), "'barn' is missing"),
        (resealed(lambda data: data["state"].update(at="barn")), "its fight is not at a place"),
        (resealed(lambda data: data["state"].update(difficulty="odd")), "its difficulty is unknown"),
        (resealed(lambda data: data["file"].update(places=[])), "is damaged"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause_and_left_alone(damage, cause):
    campaign = begun()
    campaign.file.close()
    path = campaign.file.path
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(BadInput, match=cause):
        Campaign.resume(path)
    begun().file.close()
    assert path.read_text() == damaged


def test_the_kept_example_opens_whole_and_plays_on():
    """That file was saved in the middle of a second fight. Never change it, as every release must open it."""
    path = FOLDER / "road-north-format-1.json"
    before, campaign = path.read_bytes(), Campaign.resume(path)
    gang, fight = campaign.state.gang, match_of(campaign.host())
    assert [(man.name, man.traits, man.kills) for man in (*gang.men, *gang.dead)] == [
        ("Bob Dalton", ("knife-hand",), 2),
        ("Grat Dalton", (), 2),
        ("Bill Dalton", (), 0),
        ("Emmett Dalton", (), 4),
    ]
    assert (gang.gold, campaign.state.enemy_losses, campaign.state.at) == (30, 8, "hacienda")
    assert (len(fight.entries), fight.state.round, fight.state.alarm) == (8, 2, None)
    while campaign.state.at:
        step(campaign)
    assert len(story.chronicle(campaign.road, campaign.state)) == 2
    campaign.file.close()
    assert path.read_bytes() == before
    assert saved_campaigns.latest("The Road North") == campaign.file.path


def test_the_kept_results_open(bandolero_home):
    (bandolero_home / "results.json").write_bytes((FOLDER / "results-format-1.json").read_bytes())
    (best,) = results.best("campaign/The Road North/Normal")
    assert (best.name, best.score, best.has_won) == ("The Wild Bunch", 2918, True)
