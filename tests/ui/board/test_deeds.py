"""What the table shows of the enemy's last deeds."""

from dataclasses import replace

from game.presentation.log import Moment, Note, placed_note
from game.presentation.traces import Trace
from game.rulesets.camisards import CAMISARDS
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.movement import Move
from game.rulesets.gold.rules.turn import EndTurn
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.state import AMBUSH
from game.ui.board.deeds import recent_deeds
from tests.rulesets.camisards import builders as camisards
from tests.rulesets.gold import builders as gold
from tests.rulesets.jungle.builders import ambush, game, man, train


class Story:
    """A jungle game in which the train has just walked, and the ambush has the next two cards."""

    def __init__(self):
        self.played, self.log = game(train(man(20)), ambush(man(60), rating=2)), []
        self.do(self.played.order("walk", 24))
        self.do(EndCard())

    def do(self, command):
        before, self.played = self.played.state, self.played.do(command, otherwise=1)
        moment = Moment(before, tuple(self.played.events), self.played.state)
        self.log += filter(None, (placed_note(event, moment) for event in moment.events))

    @property
    def deeds(self):
        assert self.played.state.deciding == AMBUSH
        return [deed.words for deed in recent_deeds(self.log, AMBUSH, JUNGLE.sheet)]


def test_deeds_are_still_shown_when_the_player_has_two_cards_running():
    story = Story()
    story.do(story.played.order("walk", 58, who=1))
    assert story.deeds == ["Unit 0 moved"]
    story.do(EndCard())
    assert story.deeds == ["Unit 0 moved"]


def gold_deeds(*moves):
    """Red's list after each figure, in turn, has gone 5 cm. None ends a turn, and every die shows 1."""
    played = gold.game(
        gold.hero("blue", (80, 50)), gold.hero("red", (20, 50)), *(gold.bandolero((x, 90)) for x in (40, 60))
    )
    log = []
    for figure in moves:
        before = played.state
        x, y = played[figure or 0].at
        played.do(EndTurn() if figure is None else Move(figure, ((x, y), (x + 5, y))), otherwise=1)
        moment = Moment(before, tuple(played.events), played.state)
        log += filter(None, (placed_note(event, moment) for event in moment.events))
    assert played.state.deciding == "red"
    return [deed.words for deed in recent_deeds(log, "red", GOLD.sheet)]


def test_what_the_band_does_is_a_deed_only_if_another_player_ordered_it():
    assert gold_deeds(0, None, 2, None, 1, None, 3) == ["Hero 0 moved", "Bandolero 2 moved"]


def test_a_deed_says_whose_men_fell_and_where():
    played = gold.game(
        gold.hero("blue", (80, 50)),
        *(gold.sidekick(side, (x, 50)) for side in ("red", "green") for x in (20, 30)),
    )
    before = played.state
    after = replace(
        before,
        figures=tuple(replace(man, status="down") if man.side == "red" else man for man in before.figures),
    )
    log = [
        Note(
            "blue",
            "Hero 0",
            traces=(Trace("hit", ((80, 50), (20, 50))),),
            moment=Moment(before, (), after),
        )
    ]
    (own,), (others,) = (recent_deeds(log, side, GOLD.sheet) for side in ("red", "green"))
    assert own.words == "Hero 0 took down 2 of your men"
    assert others.words == f"Hero 0 took down 2 of {before.side('red').spoken}"
    assert own.fallen == ((20, 50), (30, 50))


def test_a_man_lost_in_the_melee_that_ended_the_players_turn_is_the_enemys_deed():
    man, foe, log = camisards.man, camisards.foe, []

    def told(before, played):
        moment = Moment(before.state, tuple(played.events), played.state)
        log.extend(filter(None, (placed_note(event, moment) for event in moment.events)))
        return played

    charged = camisards.game(man(10), foe(14), *(man(2, y) for y in (4, 8, 12)), foe(45)).charge(1)
    lost = told(charged, charged.end(1, 1, 6, 6))
    back = told(lost, lost.move(15, who=1)).next_turn()
    assert [(deed.words, deed.fallen) for deed in recent_deeds(log, camisards.US, CAMISARDS.sheet)] == [
        ("Them took down Man 0", (back[0].at,)),
        ("Man 1 moved", ()),
    ]


def test_the_same_deed_is_not_listed_twice():
    assert gold_deeds(0, 0, None, None) == ["Hero 0 moved"]
