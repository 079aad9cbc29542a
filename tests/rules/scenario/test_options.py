"""An option that is shown is the one that is played, and none that is given is ignored in silence."""

import pytest

from game.errors import BadInput
from game.rules.match import Match
from game.rules.scenario import model as core
from game.storage import catalogue, save_file
from tests.rules.scenario.builders import shipped, shown


def teams_of(size):
    return lambda sides: [side | {"figures": side["figures"][:size]} for side in sides]


def armed_with(weapon):
    def arm(sides):
        return [side | {"units": [u | {"weapons": {weapon: 1}} for u in side["units"]]} for side in sides]

    return arm


def optional_warriors(sides):
    def optional(unit):
        return unit | {"men": {"least": 0, "most": 15, "usual": 15}} if unit["id"] == "warriors" else unit

    return [side | {"units": list(map(optional, side["units"]))} for side in sides]


NO_BAND = {"band": lambda band: band | {"peasants": 0, "jefe": "none"}}
ONLY_EL_JEFE = {"band": lambda band: band | {"peasants": 0}}
IGNORED = [
    ("camisards-escape", {}, {}, {"alarm": "exposed"}, "no sentinels unless preamble is on"),
    ("camisards-escape", {}, {}, {"alarm": "half"}, "no sentinels unless preamble is on"),
    ("camisards-quarrel", {"variants": {"fog": "Unused."}}, {}, {"fog": True}, "turns no step"),
    ("gold-solo", {}, {}, {"band": "shared"}, "lone team"),
    ("gold-fort", {}, {"teams": 1}, {"band": "shared"}, "lone team"),
    ("gold-solo", {}, {"band_size": 9, "band_dice": 2}, {"difficulty": "hard"}, "band_size and band_dice"),
    ("gold-solo", {}, {"band_size": 0}, {"difficulty": "easy"}, "band_size and band_dice"),
    ("gold-fort", {"sides": teams_of(3)}, {}, {"team_size": 4}, "more than 3"),
    ("gold-fort", ONLY_EL_JEFE, {"band_size": 0}, {"rising": False}, "no men who could rise"),
    ("gold-fort", NO_BAND, {"band_size": 0}, {"band_dice": 1}, "has no men"),
    ("gold-fort", NO_BAND, {"band_size": 0}, {"band": "seat"}, "has no men"),
    ("jungle-bungle", {}, {"scouts": 0}, {"veterans": "scouts"}, "scouts has no men"),
    ("jungle-bungle", {"sides": optional_warriors}, {"warriors": 0}, {"mamelucos": True}, "warriors has no"),
    ("jungle-bungle", {"sides": armed_with("musket")}, {}, {"quick_bows": True}, "nobody has a bow"),
    ("jungle-bungle", {"sides": armed_with("pistol")}, {}, {"range_floor": False}, "long range"),
]


@pytest.mark.parametrize(("name", "changes", "others", "ignored", "why"), IGNORED)
def test_an_option_with_no_effect_is_refused_as_a_setting_and_warned_of_in_a_file(
    name, changes, others, ignored, why
):
    (key,), scenario = ignored, shipped(name, **changes)
    with pytest.raises(BadInput, match=f"option {key} has no effect here: .*{why}"):
        core.check_settings((scenario, others | ignored))

    written = shipped(name, **changes, options=scenario.options | others | ignored)
    assert why in dict(written.warnings())["options", key]


def test_a_save_that_holds_an_option_with_no_effect_opens_and_verifies(tmp_path):
    save_file.save(Match(shipped("camisards-escape"), {"alarm": "exposed"}, 1), tmp_path / "escape.json")
    opened = save_file.load(tmp_path / "escape.json")
    assert (opened.options["alarm"], opened.first_difference()) == ("exposed", None)


def test_the_alarm_is_offered_only_with_the_sentinels():
    escape = shipped("camisards-escape")
    assert shown(escape, "alarm").values == ("half",)
    assert shown(escape, "alarm", preamble=True).values == ("half", "exposed")


def test_a_setting_needs_an_effect_in_only_one_of_the_games_that_are_compared():
    escape = shipped("camisards-escape")
    core.check_settings(*((escape, {"alarm": "exposed", "preamble": on}) for on in ("false", "true")))
    with pytest.raises(BadInput, match="option band has no effect"):
        core.check_settings(*((shipped("gold-solo"), {"band": how}) for how in ("seat", "shared")))


def test_an_option_that_is_spelt_in_two_ways_cannot_have_two_values():
    both = {"Night": "true", "night": "false"}
    with pytest.raises(BadInput, match="given twice, as 'Night' and 'night'"):
        core.check_settings((shipped("camisards-quarrel"), both))


@pytest.mark.parametrize("name", [name for name in catalogue.paths() if not name.startswith("user:")])
def test_every_choice_on_offer_in_a_shipped_scenario_has_an_effect(name):
    scenario = catalogue.load(name)
    assert [where for where, _ in scenario.warnings() if where[0] == "options"] == []
    for option in scenario.choices({}):
        for value in option.values if len(option.values) > 1 else ():
            core.check_settings((scenario, {option.key: value}))
