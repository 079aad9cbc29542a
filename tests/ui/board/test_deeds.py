"""What the table shows of the enemy's last deeds."""

from game.presentation.log import Moment, placed_note
from game.rulesets.jungle import JUNGLE
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.state import AMBUSH
from game.ui.board.deeds import recent_deeds
from tests.rulesets.jungle.builders import ambush, game, man, train


class Story:
    """A jungle game in which the train has just walked, and the ambush has the next two cards."""

    def __init__(self, **ambusher):
        self.played, self.log = game(train(man(20)), ambush(man(60, **ambusher), rating=2)), []
        self.do(self.played.order("walk", 24))
        self.do(EndCard())

    def do(self, command):
        before, self.played = self.played.state, self.played.do(command, otherwise=1)
        moment = Moment(before, tuple(self.played.events), self.played.state)
        self.log += filter(None, (placed_note(event, moment) for event in moment.events))

    @property
    def deeds(self):
        assert self.played.state.deciding == AMBUSH
        return [deed.words for deed in recent_deeds(self.log, self.played.state, AMBUSH, JUNGLE)]


def test_deeds_are_shown_for_one_card_and_not_for_the_next():
    story = Story()
    story.do(story.played.order("walk", 58, who=1))
    assert story.deeds == ["Unit 0 moved"]
    story.do(EndCard())
    assert story.deeds == []


def test_a_card_spent_reloading_counts_as_a_turn():
    story = Story(loaded=False)
    assert story.deeds == ["Unit 0 moved"]
    story.do(EndCard())
    assert story.deeds == []
