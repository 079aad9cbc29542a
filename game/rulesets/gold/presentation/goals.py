"""The goal line, which says what each side must do to win, and the signs on the table."""

from collections.abc import Iterator

from game.presentation.log import reason_of
from game.presentation.objective_marks import objective_signs
from game.presentation.objective_text import GoalWords, goal_lines, goal_words
from game.presentation.sheets import Sign
from game.rules.objectives.kinds import Seize
from game.rulesets.gold.presentation.watch import about_the_watch
from game.rulesets.gold.rules.band import band_remains, jefe, short_of_half
from game.rulesets.gold.rules.state import BAND, IN_CM, Gold, Turn


@goal_words.register
def _words(state: Gold) -> GoalWords:
    return GoalWords(IN_CM, "the cart", "wound")


def status(state: Gold, side: str | None) -> str:
    if state.outcome:
        return reason_of(state)
    if isinstance(turn := state.decision, Turn) and turn.opening:
        return f"The band strikes first: up to {turn.quota} of it move and attack before any team has a turn."
    goal = _plain_goal(state, side) if state.goal.is_a_plain_fight else goal_lines(state, side)
    return "\n".join((*_about_the_gold(state, side), goal, *about_the_watch(state), *_truces(state)))


def _about_the_gold(state: Gold, side: str | None) -> list[str]:
    """The warning that the band holds the cart."""
    done, needed, is_lost = state.seizure
    if is_lost or not 0 < done < needed:
        return []
    when = "as this round ends" if needed - done == 1 else f"for {needed - done} more rounds"
    if side == BAND:
        return [f"You have the gold. Hold it {when}."]
    near = f"{state.numbers.seize_range:g} cm"
    return [
        f"The band has the gold, and must not hold it {when}. Get within {near} of the cart, or clear it."
    ]


def _truces(state: Gold) -> Iterator[str]:
    for truce in state.truces:
        one, other = map(state.side, truce.teams)
        if not truce.broken_by:
            yield f"Truce: {one.spoken} and {other.spoken}."
        elif one.id in state.surviving:
            yield f"{one.name} broke a truce with {other.spoken}."


def _plain_goal(state: Gold, side: str | None) -> str:
    quiet = 0 if state.goal.turns else state.quiet_rounds - 1
    if quiet >= 3 and not band_remains(state):
        return f"{quiet} rounds without a wound; at {state.numbers.quiet_rounds} the game is scored."
    is_out = side in state.order and side not in state.surviving
    if is_out and state.men(BAND) and not state.terms.band_has_turn:
        return "Your gang is out and cannot win, but you keep your turn to set the band on the rest."
    rivals = [team for team in state.surviving if team != side]
    if not band_remains(state):
        goal = "The band is gone. " * bool(state.band) + _against_teams(state, side, rivals)
    elif side == BAND:
        goal = _against_teams(state, side, rivals) + " Or seize the cart." * _is_for_the_gold(state)
    elif side in state.surviving and rivals:
        left = _men_left(state, rivals)
        goal = f"{_against_the_band(state)} Take down {_named(state, rivals)} too: {left} left."
    else:
        goal = _against_the_band(state) + " The last team standing wins." * (len(rivals) > 1)
    keep = " Keep the band from the cart." * (side in state.surviving and _is_for_the_gold(state))
    return goal + keep + _time_limit(state)


def _is_for_the_gold(state: Gold) -> bool:
    return band_remains(state) and state.goal.find(Seize) is not None


def signs(state: Gold) -> tuple[Sign, ...]:
    leader = jefe(state)
    found = tuple(objective_signs(state))
    if state.cart and _about_the_gold(state, None) and not state.outcome:
        found = Sign(state.cart.base, "The band has the gold"), *found
    elif state.cart and _is_for_the_gold(state) and all(sign.by != state.cart.base for sign in found):
        found = *found, Sign(state.cart.base, "The cart")
    if leader and leader.status == "standing" and all(sign.by != leader.base for sign in found):
        return Sign(leader.base, leader.name), *found
    return found


def _against_the_band(state: Gold) -> str:
    leader = jefe(state)
    if leader is None or leader.status == "gone":
        return f"Take down all the band: {len(state.men(BAND))} left."
    more = short_of_half(state)
    if leader.status == "down":
        return f"El Jefe is down. Take down {more} more of the band this round, or he gets up."
    if leader.status == "standing":
        # He counts towards the half himself.
        first = f"{more - 1} more of the band, then " * (more > 1)
        return f"Take down {first}El Jefe, and the band will run."
    if more > 0 and state.men(BAND):
        goal = f"Take down {more} more of the band to bring out its leader, El Jefe."
        return f"{goal} If he falls, the band runs."
    return "El Jefe rides in at the end of this round. If he falls, the band runs."


def _against_teams(state: Gold, side: str | None, rivals: list[str]) -> str:
    if side not in state.surviving and not (side == BAND and band_remains(state)):
        return "The last team standing wins."
    whom = "every team" if side == BAND and len(rivals) > 1 else _named(state, rivals)
    return f"Take down {whom} to win: {_men_left(state, rivals)} left."


def _men_left(state: Gold, teams: list[str]) -> int:
    return sum(man.side in teams and man.is_in_game for man in state.figures)


def _named(state: Gold, rivals: list[str]) -> str:
    return state.side(rivals[0]).spoken if len(rivals) == 1 else "your rivals"


def _time_limit(state: Gold) -> str:
    if state.terms.band_wins_at_limit and band_remains(state):
        return f" The band wins if it lasts {state.last_round} rounds."
    return f" The game ends after round {state.last_round}." * bool(
        state.goal.turns or state.round > state.last_round - 3
    )
