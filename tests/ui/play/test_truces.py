"""Truces, and what a bot says, in the window."""

from game.rules.occupants import Occupant
from game.rulesets.gold.rules.state import Truce
from game.rulesets.gold.rules.turn import EndTurn
from game.ui.play.prompt import prompt

MEN = {"Bob Dalton": (90, 60), "Lieutenant Silver": (105, 60), "Bandolero 9": (10, 60)}


def offer(window):
    window.click("truce")
    window.click_table(MEN["Lieutenant Silver"])
    window.wait()


def test_one_person_offers_another_a_truce_and_is_warned_before_he_breaks_it(staged):
    window = staged(MEN)
    assert window.user_input.tags
    offer(window)
    assert "The Daltons offer you a truce" in prompt(window.screen.session)
    window.click("truce")
    window.wait()
    assert window.match.state.truces == (Truce(("daltons", "silver")),)
    assert not window.user_input.tags

    window.click_table(MEN["Lieutenant Silver"])
    assert "breaks your truce" in window.user_input.warning
    assert not window.match.state.truces[0].broken_by
    window.frame(1)
    window.click("shoot")
    for _ in range(2):
        window.point((0, 0))
        window.user_input.click(MEN["Lieutenant Silver"], window.man("Lieutenant Silver").id)
    assert window.match.state.truces[0].broken_by == "daltons"


def test_a_bot_answers_an_offer_and_says_what_it_is_up_to(staged):
    window = staged(MEN)
    window.screen.session.reseat("silver", Occupant("scripted"))
    window.wait()
    offer(window)
    assert window.match.state.truces == (Truce(("daltons", "silver")),)
    session, said = window.screen.session, set()
    session.submit((EndTurn(),))
    while window.match.deciding == "silver":
        window.frame(0.1)
        said.add(prompt(session).partition(".")[0])
    assert "Silver's men stand off the band" in said
