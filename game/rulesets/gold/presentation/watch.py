"""Shows and words a sleeping band's watch, and a scenario's events."""

from collections.abc import Iterator
from itertools import chain

from game.caching import cache_by_identity
from game.presentation import objective_marks
from game.presentation.log import Caption, caption, headline, sentence
from game.presentation.objective_marks import MarkedGround
from game.presentation.print_content import Chart, Topic
from game.rulesets.gold.rules.charts import GoldNumbers
from game.rulesets.gold.rules.sentries import GLANCE, AlarmRaised, SentriesTurned, sentries, watcher_of
from game.rulesets.gold.rules.state import Gold, Man, TimedEvent
from game.rulesets.gold.rules.timed_events import EventCame
from game.table.edges import on_table
from game.table.geometry import Point, step
from game.table.layout import Table
from game.table.regions import Region
from game.table.sight import field_of_view
from game.words import capital, counted, listed

RAYS = 240
CAUSES = {
    "shot": "The noise wakes the band",
    "fight": "The struggle wakes the band",
    "fire": "The fire wakes the band",
    "time": "The band wakes",
}


def marked_ground(state: Gold) -> tuple[MarkedGround, ...]:
    """The objectives' ground, and what each sentry watches."""
    watched = (_watched(state.table, state.numbers, man) for man in sentries(state) if not state.outcome)
    return *objective_marks.marked_ground(state), *chain.from_iterable(watched)


@cache_by_identity
def _watched(table: Table, numbers: GoldNumbers, sentry: Man) -> list[MarkedGround]:
    """The half circle in front of a sentry, less what walls and rocks hide from him."""
    assert sentry.post
    far = sentry.post.sees + sentry.radius + numbers.radius()
    rim = (step(sentry.at, sentry.facing + turn, far) for turn in range(-90, 91, 10))
    front = Region.inside([on_table(table.layout, spot, 0) for spot in (sentry.at, *rim)])
    seen = front & field_of_view(table, sentry.stance, rays=RAYS)
    return [MarkedGround(outline, None, is_watched=True) for outline, *_ in seen.simplified(0.2).parts()]


def about_the_watch(state: Gold) -> list[str]:
    """The goal line's sentence on a sleeping band."""
    if state.alarm is not None:
        return []
    rounds = [each.round for each in state.terms.events if each.alarm and not each.after_alarm]
    latest = f" It wakes in round {min(rounds)} anyway." if rounds else ""
    return [f"The band sleeps until you fire, or end a turn on the red ground that a sentry sees.{latest}"]


def risk_of_notice(state: Gold, man: Man, at: Point) -> list[str]:
    """A line for a move's label, on whether a sleeping band would notice a man there."""
    if state.alarm is not None:
        return []
    watcher = watcher_of(state, man, at)
    return [f"{watcher.name} would raise the alarm" if watcher else "Unnoticed here"]


def topics(state: Gold) -> Iterator[Topic]:
    """The rules sheet's topics on sentries and events, where a game has any."""
    if ranges := sorted({man.post.sees for man in state.band if man.post}):
        near, far = state.numbers.brawl_range, listed([f"{each:g}" for each in ranges], "or")
        rules = [
            "The band sleeps, and does nothing, until the alarm. A shot, dynamite, a fire, or a brawl that "
            "one of it survives raises the alarm at once.",
            f"So does a team figure who is noticed as the band's turn comes: by any man who sees him within "
            f"{near:g} cm, or by a sentry who sees him in his front half within {far} cm, or half "
            "that in cover.",
            f"As a round ends, roll a D3 for each sentry. He faces {GLANCE} degrees to the left of his first "
            "facing on a 1, that way on a 2, and as far to the right on a 3.",
        ]
        yield Topic("Sentries [house]", rules)
    if state.terms.events:
        rows = [(n, _when(each), _what(state, each)) for n, each in enumerate(state.terms.events, 1)]
        yield Topic("Events [house]", [Chart(("Event", "As this round begins", "What happens"), rows)])


def _when(event: TimedEvent) -> str:
    return f"{event.round} after the alarm" if event.after_alarm else str(event.round)


def _what(state: Gold, event: TimedEvent) -> str:
    riders = sum(state.figures[man].mounted for man in event.men)
    kinds = (riders, "rider", "riders"), (len(event.men) - riders, "footman", "footmen")
    said = [event.text]
    if event.men:
        men = listed([counted(*kind) for kind in kinds if kind[0]])
        said.append(f"The band gains {men}{'' if event.zone else ', in one of its zones drawn by lot'}.")
    if event.gate is not None:
        said.append(f"{capital(state.table.layout.pieces[event.gate].name)} opens.")
    return " ".join(said + ["The band wakes."] * event.alarm)


@caption.register
def _alarm(event: AlarmRaised, state: Gold) -> Caption:
    why = CAUSES[event.cause] if event.by is None else f"{state.figures[event.by].name} wakes the band"
    return Caption("The alarm is raised", why)


@headline.register
@sentence.register
def _alarm_sentence(event: AlarmRaised, state: Gold) -> str:
    return f"The alarm is raised. {caption(event, state).detail}."


@caption.register
def _sentries_turned(event: SentriesTurned, state: Gold) -> Caption:
    return Caption("The sentries", "Look left on a 1, ahead on a 2, and right on a 3")


@sentence.register
def _not_worth_telling(event: SentriesTurned, state: Gold) -> str:
    return ""


@caption.register
def _event_came(event: EventCame, state: Gold) -> Caption:
    come = f"{counted(event.men, 'man comes', 'men come')} on" * bool(event.men)
    return Caption(f"Round {state.round}", state.terms.events[event.index].text, come)


@headline.register
@sentence.register
def _event_sentence(event: EventCame, state: Gold) -> str:
    return state.terms.events[event.index].text
