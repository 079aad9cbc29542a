"""The battle report, told from made-up events so that no seed is pinned."""

import html
from dataclasses import dataclass, replace

import pytest
from markdown_it import MarkdownIt

from game.presentation.casualties import harm_clauses
from game.presentation.log import notes
from game.presentation.side_results import results_by_side
from game.rules.events import Announced, Attacked, Die, Moved, RoundBegan, Wounded
from game.rules.match import Match
from game.rules.occupants import Occupant
from game.rules.record import Entry
from game.rules.seat import Seat
from game.rulesets.bots import let_bot_play
from game.rulesets.gold.rules.brawl import Brawled
from game.rulesets.gold.rules.dynamite import Dynamited
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.horses import Pulled
from game.rulesets.gold.rules.shooting import Fired, Unjammed
from game.rulesets.gold.rules.turn import BandRolled
from game.storage import catalogue, scenario_file
from tests.builders import concede, report_on

WYATT, VIRGIL, BOB, GRAT, EMMETT, BILL = 0, 1, 4, 5, 6, 7


@dataclass(frozen=True)
class Secret(Announced):
    def known_to(self, seat):
        return seat == self.side


@pytest.fixture
def match(well):
    seats = {"earps": Occupant("human", "Ana"), "daltons": Occupant("human")}
    match = Match(scenario_file.load(well), {}, 7, seats)
    standing = tuple(replace(figure, status="standing") for figure in match.state.figures)
    match.entries[0] = replace(match.entries[0], state=replace(match.state, figures=standing, round=1))
    happen(match, RoundBegan(1))
    return match


def happen(match, *events):
    down = {event.figure for event in events if isinstance(event, Wounded) and event.down}
    figures = tuple(replace(f, status="down") if f.id in down else f for f in match.state.figures)
    match.entries.append(Entry("earps", None, events, replace(match.state, figures=figures), {}))


def shot(target, hits, expected=0.3):
    details = {"weapon": "revolver", "mode": Mode.AIMED, "range": 12.5, "cover": True, "dice": (Die(10, 9),)}
    return Fired(WYATT, (target,), True, hits, expected, **details, jam=False, horse=False)


def test_a_round_reads_as_prose(match):
    happen(match, Moved(WYATT, ((0, 0), (5, 5))), Unjammed(VIRGIL, "revolver"))
    happen(match, BandRolled("earps", standing=9, opening=False, dice=(Die(6, 2),)))
    happen(match, shot(GRAT, 1), Wounded(GRAT, 2, down=True))
    happen(match, shot(BOB, 0))
    happen(match, shot(BOB, 1, expected=0.1), Wounded(BOB, 1, down=False))
    how = "with an aimed shot from his revolver at 12 cm, despite the cover"
    assert (
        "Round 1\n-------\n\n"
        f"Wyatt Earp shoots down Grat Dalton {how}. "
        f"Against long odds, Wyatt Earp wounds Bob Dalton {how}.\n\n"
        "Another attack does no harm. Still standing: the Earps 4, the Daltons 3.\n\n"
        "Result\n------\n\nUnfinished, in round 1.\n\n"
        "- The Earps: 4 standing, 0 down. Their 3 attacks scored 2 hits, where the odds promised 0.7.\n"
        "- The Daltons: 3 standing, 1 down.\n"
    ) in report_on(match)


def test_dynamite_a_brawl_and_the_last_of_a_gang(match):
    blast = Dynamited(
        VIRGIL,
        (BOB, GRAT, EMMETT, BILL),
        True,
        4,
        2.0,
        ((0, 0), (5, 5)),
        5.0,
        (Die(6, 90), Die(6, 3)),
        (Die(6, 6, "good"),) * 4,
    )
    happen(match, blast, *(Wounded(man, 1, down=man != BOB) for man in blast.targets))
    happen(match, Brawled(WYATT, (BOB,), False, 1, 0.5, "knife", False, ()), Wounded(BOB, 4, down=True))
    report = report_on(match)
    assert (
        "strays 3 cm; it fells Grat Dalton, Emmett Dalton and Bill Dalton, and wounds Bob Dalton." in report
    )
    assert "strikes down Bob Dalton with his knife. That is the last of the Daltons." in report
    assert report.count("the last of") == 1


def test_news_that_has_not_changed_is_told_once(match):
    for man in WYATT, WYATT, BOB:
        happen(match, Pulled(man, ((0, 0), (5, 5)), ((0, 0), (5, 5))))
    assert "\nWyatt Earp pulls the cart along. Bob Dalton pulls the cart along.\n" in report_on(match)


def test_a_name_that_begins_with_the_has_a_capital_only_at_the_start_of_a_sentence(match):
    names = {WYATT: "The sheriff", BOB: "The kid"}
    renamed = match.state.with_figures(replace(match.state.figures[n], name=names[n]) for n in names)
    match.entries[-1] = replace(match.entries[-1], state=renamed)
    happen(match, shot(BOB, 1), Wounded(BOB, 1, down=False))
    assert "The sheriff wounds the kid with" in report_on(match)
    assert " at the kid, " in list(notes(Seat(match).history))[-1].detail


def test_a_group_names_each_killer_even_if_he_did_not_start_the_fight(match):
    lost = Attacked(WYATT, (BOB,), False, 0, 0.5), Wounded(WYATT, 1, down=True)
    hit = shot(GRAT, 1), Wounded(GRAT, 1, down=False)
    assert harm_clauses((*lost, *hit), match.state) == [
        "Bob Dalton kills Wyatt Earp",
        "Grat Dalton is wounded",
    ]


def test_quiet_rounds_are_told_as_one(match):
    for number in 2, 3, 4:
        happen(match, shot(BOB, 0), RoundBegan(number))
    assert "Round 1 to round 3\n------------------\n\nNo harm comes of 3 attacks.\n\nResult" in report_on(
        match
    )


def test_a_blow_with_a_gun_is_not_told_as_a_shot(match):
    happen(match, Brawled(WYATT, (BOB,), False, 1, 0.5, "revolver", False, ()), Wounded(BOB, 1, down=False))
    assert "Wyatt Earp wounds Bob Dalton with the butt of his revolver." in report_on(match)


def test_a_changed_number_is_told_by_its_meaning():
    report = report_on(Match(catalogue.load("gold-bank"), {}, 1))
    assert "- How often the cart moves in a round: 1 (printed: 2)." in report


def test_a_side_goes_by_its_name_and_never_by_its_id(well, tmp_path):
    (path := tmp_path / "well.yaml").write_text(well.read_text().replace("daltons", "side-3"))
    match = Match(scenario_file.load(path), {}, 7)
    while match.deciding:
        let_bot_play(match, "scripted")
    assert "side-3" in match.seats
    assert "side-3" not in report_on(match)
    assert "The Daltons" in report_on(match)


def test_the_forces_are_a_list_that_names_the_players(match):
    report = report_on(match)
    assert "- The Earps, played by Ana: Wyatt Earp, Virgil Earp, Doc Holliday and Morgan Earp.\n" in report
    assert "- The Daltons: Bob Dalton," in report
    assert report.endswith("Played in Bandolero.")


def test_only_options_that_were_changed_are_told():
    match = Match(catalogue.load("camisards-quarrel"), {"night": True}, 7)
    assert report_on(match).endswith("Bandolero. Night: yes.")


def test_secrets_are_kept_until_the_game_is_over(match):
    happen(match, Secret("earps", headline="An ambush is laid", detail="Virgil Earp lies low"))
    assert "ambush" not in report_on(match)
    assert [len(list(notes(Seat(match, seat).history))) for seat in ("earps", "daltons")] == [2, 1]
    concede(match, "daltons")
    assert "An ambush is laid: Virgil Earp lies low." in report_on(match)
    assert "Victory to the Earps." in report_on(match)
    assert "0 standing, 0 down, 4 fled or left" in report_on(match)


def test_luck_sets_hits_beside_the_odds(match):
    happen(match, Attacked(WYATT, (BOB,), True, 2, 0.5), Attacked(VIRGIL, (BOB,), True, 0, 0.25))
    assert [result[1:5] for result in results_by_side(Seat(match).history)] == [(2, 1, 2, 0.75), (0, 0, 0, 0)]


@pytest.mark.parametrize(
    "text",
    ["<b>Noon</b> &amp; *after*", "# [a](b) `c` _d_", "1. First", "- or ~~not~~", "a\\*b", "> Tom & Jerry"],
)
def test_users_text_stays_text_in_markdown(well_game, text):
    well_game.scenario = well_game.scenario.model_copy(update={"title": text, "briefing": f"    {text}"})
    well_game.seats["earps"] = Occupant("human", text)
    page = MarkdownIt().enable("strikethrough").render(report_on(well_game))
    plain = html.escape(text, quote=False)
    assert page.startswith(f"<h1>{plain}</h1>\n<p>{plain}</p>")
    assert f"played by {plain}:" in page


def test_a_name_cannot_put_control_characters_in_the_report(well_game):
    well_game.seats["earps"] = Occupant("human", "A\0n\x1b\ud83da")
    assert "played by A n  a:" in report_on(well_game)
