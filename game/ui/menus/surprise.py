"""The Surprise me screen, which offers new tables that have passed a quick playtest."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.playtest.report import hours_of, mean_rounds
from game.playtest.table_search import GAMES, LOPSIDED, STALLED, Candidate, TableSearch, Wish
from game.rules.dice import random_seed
from game.rules.scenario.model import Scenario
from game.rulesets import RULE_SETS, rule_set
from game.rulesets.bots import sample
from game.storage import scenario_writer
from game.ui.art.emblems import chart_colour, emblem
from game.ui.shared.page import Snapshot, draw_page
from game.ui.shared.scenario_list import rules_title
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell
from game.words import capital, counted, listed

SEEDS = 1_000_000
"""Seeds are drawn below this, so that one is short enough to pass on."""
PICTURE_HEIGHT = 450
PLAYERS = {None: "Any", 1: "Solo", 2: "Two sides"}
FAULTS = {STALLED: "that stalled", LOPSIDED: "that one side won too often"}


@dataclass
class Offer:
    """The table that is on show."""

    table: Candidate
    snapshot: Snapshot
    kept: Path | None = None
    """Its file among the user's scenarios, once it has one."""

    @property
    def scenario(self) -> Scenario:
        return self.table.version.scenario


class Surprise(Screen):
    """Asks what sort of table is wanted, and offers one. The next is playtested while that one is on show."""

    def __init__(self, rules: str, leave: Callable[[Scenario | None, Path | None], None]):
        """`leave` is told the table that is to be played, if any, and its file if it has been kept."""
        self.search = TableSearch(Wish(rules), random_seed() % SEEDS)
        self.offer: Offer | None = None
        self._leave = leave

    def update(self, app: Shell, seconds: float) -> None:
        self.search.poll()
        if not self.offer and self.search.ready:
            table = self.search.ready.popleft()
            scenario = table.version.scenario
            self.offer = Offer(table, Snapshot(rule_set(scenario.rules), sample(scenario, {}).view))

    def close(self) -> None:
        self.search.stop()

    def draw(self, app: Shell, gui: Gui) -> None:
        room = draw_page(app, gui, "Surprise me", partial(self._leave, None, None))
        self._draw_wish(gui, FRect(room.left, room.top, 244, room.height))
        middle = FRect(room.left + 268, room.top, 760, room.height)
        right = FRect(middle.right + 24, room.top, room.right - middle.right - 24, room.height)
        if self.offer:
            _draw_table(gui, middle, self.offer)
            _draw_playtest(gui, right, self.offer.table)
        else:
            self._draw_search(gui, FRect(middle.topleft, (middle.width, PICTURE_HEIGHT)))
        self._draw_buttons(app, gui, right)

    def _draw_wish(self, gui: Gui, column: FRect) -> None:
        wish, row = self.search.candidate.wish, FRect(column.topleft, (column.width, 40))
        generator = rule_set(wish.rules).generator

        def heading(words: str) -> None:
            gui.text(words, (row.left, row.top + 12), theme.HEADING, theme.GOLD)
            row.top += 32

        heading("Rules")
        for rules in RULE_SETS:
            want = partial(self._want, Wish(rules))
            widgets.button(gui, f"rules-{rules}", row, rules_title(rules), want, lit=rules == wish.rules)
            row = row.move(0, 46)
        row.top += 14
        heading("Goal")
        kinds, label = [None, *generator.kinds(wish.players)], capital(wish.kind or "any").replace("-", " ")
        widgets.stepper(
            gui, "goal", row, kinds, wish.kind, lambda k: self._want(wish._replace(kind=k)), label
        )
        row = row.move(0, 60)
        if generator.kinds(players=1):
            heading("Players")
            widgets.stepper(
                gui, "players", row, list(PLAYERS), wish.players, self._for, PLAYERS[wish.players]
            )

    def _draw_search(self, gui: Gui, frame: FRect) -> None:
        gui.box(frame, theme.CARD, theme.LINE)
        table, bar = self.search.candidate, FRect(0, 0, 480, 34)
        bar.center = frame.center
        above, below = (frame.centerx, bar.top - 30), (frame.centerx, bar.bottom + 26)
        if self.search.failure:
            gui.text(self.search.failure, frame.center, theme.PROSE, theme.DANGER, "center")
            return
        doing = f"Trying “{table.data['title']}”" if table.data else "Laying out a table"
        gui.text(doing, above, theme.HEADING, anchor="center", width=frame.width - 40)
        games = table.totals.games
        widgets.progress(gui, bar, games / GAMES, f"Bots have played {games} of {GAMES} games")
        gui.text(_passed_over(table.passed_over), below, theme.BODY, theme.MUTED, "center")

    def _draw_buttons(self, app: Shell, gui: Gui, column: FRect) -> None:
        offer, wait = self.offer, None if self.offer else "Wait for a table."
        button = partial(widgets.button, gui)
        rows = [FRect(column.left, column.bottom - 212 + 50 * n, column.width, 44) for n in range(3)]
        button(
            "again",
            rows[0],
            "Another",
            self._another,
            icon="redo",
            why_not=None if self.search.failure else wait,
        )
        kept = f"It is kept as {offer.kept}." if offer and offer.kept else None
        label = "Kept" if kept else "Keep among my scenarios"
        button("save", rows[1], label, partial(self._keep, app), icon="save", why_not=wait or kept)
        button("edit", rows[2], "Open in the editor", partial(self._edit, app), icon="house", why_not=wait)
        foot = FRect(column.left, column.bottom - 54, column.width, 54)
        button(
            "finish",
            foot,
            "Play this table",
            self._play,
            icon="play",
            lit=True,
            why_not=wait,
            style=theme.HEADING,
        )

    def _want(self, wish: Wish) -> None:
        if wish != self.search.candidate.wish:
            self.search.want(wish)
            self.offer = None

    def _for(self, players: int | None) -> None:
        """Asks for so many players, and for any goal if they cannot have the chosen one."""
        rules, kind, _ = self.search.candidate.wish
        self._want(Wish(rules, kind if kind in rule_set(rules).generator.kinds(players) else None, players))

    def _another(self) -> None:
        self.offer, self.search.failure = None, ""

    def _keep(self, app: Shell) -> None:
        assert self.offer
        self.offer.kept = scenario_writer.save_new(self.offer.table.data, self.offer.scenario.title).path
        app.say(f"Kept among your scenarios, as user:{self.offer.kept.stem}.", trouble=False)

    def _edit(self, app: Shell) -> None:
        assert self.offer
        app.to_editor(self.offer.kept or self.offer.table.data)

    def _play(self) -> None:
        assert self.offer
        self._leave(self.offer.scenario, self.offer.kept)


def _draw_table(gui: Gui, column: FRect, offer: Offer) -> None:
    offer.snapshot.draw(gui, FRect(column.topleft, (column.width, PICTURE_HEIGHT)))
    top = column.top + PICTURE_HEIGHT
    gui.text(offer.scenario.title, (column.left, top + 34), theme.Style("title", 26), width=column.width)
    gui.paragraph(offer.scenario.briefing, FRect(column.left, top + 58, column.width, 140), theme.PROSE)
    (rules, kind, players), seed = offer.table.wish, offer.table.seed
    flags = f" --mission {kind}" * bool(kind) + f" --players {players}" * bool(players)
    again = f"The same table again: bandolero generate {rules} --seed {seed}{flags} --out table.yaml"
    gui.text(again, (column.left, column.bottom - 8), theme.SMALL, theme.MUTED, width=column.width)


def _draw_playtest(gui: Gui, column: FRect, table: Candidate) -> None:
    scenario, totals, top = table.version.scenario, table.totals, column.top + 34
    gui.text("Playtest", (column.left, column.top + 12), theme.HEADING, theme.GOLD)
    points = scenario.force_points({})
    for side in scenario.sides_in_play({}):
        wins, bar = totals.winners[side.id], FRect(column.left, top + 46, column.width, 10)
        gui.image(emblem(side.colour, gui.px(24)), (column.left + 12, top + 20))
        gui.text(side.name, (column.left + 34, top + 12), theme.NAME, width=column.width - 34)
        about = f"Won {wins} of {totals.games} games, with {points[side.id]} points"
        gui.text(about, (column.left + 34, top + 32), theme.BODY, theme.MUTED)
        gui.box(bar, theme.DARK, theme.LINE, 0)
        fill = chart_colour(side.colour)
        gui.box(FRect(bar.topleft, (bar.width * wins / totals.games, bar.height)), fill, radius=0)
        top += 72
    draws, hours = totals.winners[None], hours_of(totals)["mean"]
    notes = (
        f"There {'was' if draws == 1 else 'were'} {counted(draws, 'draw')}." * bool(draws),
        f"A game lasts about {mean_rounds(totals):.0f} rounds, or {hours:.1f} hours at a real table.",
        "Scripted bots played both sides. It is a quick check that either can win, and no more.",
        _passed_over(table.passed_over),
    )
    for note in filter(None, notes):
        top = gui.paragraph(note, FRect(column.left, top, column.width, 64), colour=theme.MUTED) + 8


def _passed_over(faults: Counter[str]) -> str:
    tables = [
        f"{counted(faults[fault], 'table')} {words}" for fault, words in FAULTS.items() if faults[fault]
    ]
    return f"Passed over {listed(tables)}." if tables else ""
