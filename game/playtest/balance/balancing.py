"""A whole run of the balancer. What it has found can be read at any moment, so it may be stopped at any."""

from game.playtest.balance.causes import PAIRS, Effect, Experiment, experiments_on
from game.playtest.balance.locks import Locks
from game.playtest.balance.search import Search
from game.playtest.balance.target import Target
from game.playtest.balance.trial import Plan, Trial, together, within
from game.playtest.balance.tricks import TrickTrial, trick_trials
from game.playtest.balance.version import Version
from game.rules.dice import Dice, derive

USUAL_GAMES = 2500
STEP = 25
MOST_TO_JUDGE = 1000
CONFIRMING, SECOND_OPINION = 300, 40
"""The games on fresh seeds that confirm a change, and those that the other bot plays."""
OTHER_BOT = "tactician"


class Balancing:
    """The trials of one scenario: as it is, without each cause, with tricks, and with changes."""

    def __init__(
        self, version: Version, target: Target, locks: Locks, seed: int, most_games: int = USUAL_GAMES
    ):
        self.target, self.most_games, self.original = target, most_games, Trial(version, seed)
        self.start = version.scenario.start({}, Dice(0))
        """The first state of a game, from which names are taken."""
        self.stage = "Playing it as it is"
        self.is_uneven: bool | None = None
        """The sequential test's verdict on the scenario as it is, or None while it has none."""
        self.experiments: list[Experiment] = []
        self.tricks: list[TrickTrial] = []
        self._search = Search(self.original, self.start, target, locks)
        self.confirmation: Trial | None = None
        self.second_opinion: Trial | None = None

    @property
    def games(self) -> int:
        trials = (self.original, *self._search.trials, self.confirmation, self.second_opinion)
        controls = (trial for experiment in self.experiments for trial in experiment.trials)
        return sum(
            trial.games for trial in (*trials, *controls, *(each.trial for each in self.tricks)) if trial
        )

    @property
    def offers(self) -> list[Trial]:
        """Up to three changed versions. The first is the one that is chosen."""
        return self._search.offers()

    @property
    def subject(self) -> str:
        """The side whose wins the causes are told of: a solo player, or the side furthest from its share."""
        excess = self.target.excess(self.original.totals)
        return self.target.solo_side or max(
            excess, key=lambda side: (round(abs(excess[side]), 9), excess[side])
        )

    @property
    def is_subject_favoured(self) -> bool:
        return self.target.excess(self.original.totals)[self.subject] > 0

    @property
    def causes(self) -> list[tuple[Experiment, Effect]]:
        """The causes that stand clear of noise, each with what it gives the favoured, largest first."""
        effects = ((each, each.effect(self.subject)) for each in self.experiments)
        clear = [(each, effect) for each, effect in effects if effect and effect.is_clear]
        signed = [(each, effect if self.is_subject_favoured else -effect) for each, effect in clear]
        return sorted(signed, key=lambda cause: -cause[1].size)

    def plan(self) -> Plan:
        """The whole run, within its limit on games."""
        yield from within(min(MOST_TO_JUDGE, (self.most_games + 1) // 2), self._judge())
        if self.is_uneven:
            yield from within(self._games_left // 3, self._explain())
        yield from within(self._games_left // (10 if self.is_uneven else 1), self._try_tricks())
        if self.is_uneven:
            kept = min(CONFIRMING + SECOND_OPINION, self._games_left // 3)
            self.stage = "Trying changes"
            causes = [each.cause for each, effect in self.causes if effect.size > 0]
            yield from within(self._games_left - kept, self._search.plan(causes))
            yield from within(self._games_left, self._confirm())

    def diagnosis(self, games: int) -> Plan:
        """A run that plays so many games, finds the causes and tries the tricks, but changes nothing."""
        yield {self.original: games}
        self.is_uneven = self.target.is_missed(self.original.totals)
        if self.is_uneven:
            yield from self._explain()
        yield from within(games, self._try_tricks())

    @property
    def _games_left(self) -> int:
        return self.most_games - self.games

    def _judge(self) -> Plan:
        while self.is_uneven is None:
            yield {self.original: self.original.games + STEP}
            self.is_uneven = self.target.is_missed(self.original.totals)
        yield {self.original: PAIRS}

    def _explain(self) -> Plan:
        self.stage, self.experiments = "Finding the causes", list(experiments_on(self.original))
        yield {trial: games for each in self.experiments for trial, games in each.order().items()}

    def _try_tricks(self) -> Plan:
        self.stage, self.tricks = "Trying cheap tricks", list(trick_trials(self.original, self.target))
        yield from together(each.plan() for each in self.tricks)

    def _confirm(self) -> Plan:
        if offers := self.offers:
            version, seed = offers[0].version, derive(self.original.seed, "confirmation") % 10**9
            self.stage, self.confirmation = "Confirming on fresh seeds", Trial(version, seed)
            self.second_opinion = Trial(version, seed, {side.id: OTHER_BOT for side in self.start.sides})
            yield {self.confirmation: CONFIRMING, self.second_opinion: SECOND_OPINION}
