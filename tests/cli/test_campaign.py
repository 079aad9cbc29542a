"""The command `campaign`, and campaigns given to other commands."""

import pytest

from game.ui.app import App
from game.ui.campaign.screen import RoadScreen
from game.ui.campaign.start import CampaignStart
from tests.campaign.builders import FEUD, begun


@pytest.fixture
def screens(monkeypatch):
    """The screens that reach the window, which closes at once."""
    shown = []
    monkeypatch.setattr(App, "__init__", lambda app: None)
    monkeypatch.setattr(App, "show", lambda app, screen: setattr(app, "screen", screen))
    monkeypatch.setattr(App, "run", lambda app, screen: shown.append(screen) or screen.close() or 0)
    monkeypatch.setattr("game.ui.campaign.road_map.painter_for", lambda layout: None)
    return shown


def test_it_starts_a_campaign_or_resumes_the_last_of_that_title(bandolero, screens):
    assert bandolero(f"campaign {FEUD}").status == 0
    (campaign := begun()).file.close()
    assert bandolero(f"campaign {FEUD}").status == bandolero(f"campaign {campaign.file.path}").status == 0
    assert [type(screen) for screen in screens] == [CampaignStart, RoadScreen, RoadScreen]
    assert screens[1].campaign.id == screens[2].campaign.id == campaign.id


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("campaign road-nort", "road-north"),
        ("campaign well.yaml", "is not a campaign"),
        ("campaign game.json", "not a Bandolero saved campaign"),
        (f"play {FEUD}", "bandolero campaign"),
    ],
)
@pytest.mark.usefixtures("saved", "screens")
def test_bad_input_names_its_cause(bandolero, line, cause):
    status, _, error = bandolero(line)
    assert (status, cause in error) == (2, True)


def test_check_takes_a_campaign(bandolero):
    assert bandolero(f"check {FEUD}") == (0, f"{FEUD}: 'The Feud' is playable\n", "")
