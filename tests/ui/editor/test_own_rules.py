"""A scenario's own weapons, ranks, numbers and objectives, made in the editor with no YAML."""

from pathlib import Path

import pygame
import pytest

from game.rules.objectives.kinds import GetAway
from game.storage import scenario_file
from game.ui.editor.screen import EditorScreen
from game.ui.play.screen import GameScreen

DRY_FORK = Path(__file__).parents[2] / "data" / "dry-fork.yaml"
SALOON = (63, 34), (88, 52)


def fill(window, field, *texts):
    """Clicks a field, and types in it and in those after it. None leaves one as it is."""
    window.click(field)
    for text in texts:
        if text is not None:
            window.key(pygame.K_a, pygame.KMOD_CTRL)
            window.post(pygame.TEXTINPUT, text=text)
        window.key(pygame.K_TAB)
    window.key(pygame.K_ESCAPE) if window.state.text_fields.name else None


def new_row(window, chart, like, name):
    window.click(f"copy:/{chart}/{like}")
    window.post(pygame.TEXTINPUT, text=name)
    window.key(pygame.K_RETURN)


def trace(window, tool, *points):
    window.click(tool)
    for point in points:
        window.click_table(point)
    window.key(pygame.K_RETURN)


def lay_dry_fork(window):
    fill(window, "/title", "The bank at Dry Fork", "6 ft", "4 ft")
    window.click("road")
    window.drag((0, 61), (182.88, 61))
    trace(window, "river", (140, 0), (135, 31), (140, 61), (147, 92), (142, 121.92))
    window.click("bridge")
    window.drag((131, 61), (149, 61))
    window.type("/terrain/2/width", "12")
    houses = {"Jail": ((39, 39), (55, 51)), "Saloon": SALOON, "Bank": ((97, 40), (113, 52))}
    for number, (name, corners) in enumerate((houses | {"Store": ((74, 70), (86, 86))}).items(), 3):
        window.click("house")
        window.drag(*corners)
        window.type(f"/terrain/{number}/name", name)
    for tool, spots in (
        ("doors", [(44, 51), (75, 52), (63, 40), (102, 52), (74, 75)]),
        ("windows", [(55, 45), (88, 44), (113, 46), (86, 78)]),
    ):
        window.click(tool)
        for spot in spots:
            window.click_table(spot)
    trace(window, "fence", (107, 80), (95, 80), (95, 105), (126, 105), (126, 80), (116, 80))
    window.type("/terrain/7/name", "Corral")
    window.click("brush")
    window.drag((150, 25), (170, 45))
    for tool, spots in ("draw-cart", [(105, 60)]), ("draw-horses", [(105, 95), (116, 95)]):
        window.click(tool)
        for spot in spots:
            window.click_table(spot)
    for side, corners in enumerate((((0, 30), (20, 90)), ((95, 54), (120, 76)))):
        window.click(f"draw-sides.{side}.deploy")
        window.drag(*corners)


def write_its_rules(window):
    window.clicks_on("charts", "tab-house_rules")
    for key, value in ("base", "25 mm"), ("foot_move", "15"), ("cover_shift", "1"):
        window.type(f"/house_rules/{key}", value)
    window.click("tab-weapons")
    for like, name, key, value in (
        ("winchester", "Sharps rifle", "sharps-rifle/ranges", "30 60 90 120 150 180"),
        ("revolver", "derringer", "derringer/ranges", "5, 10"),
        ("musket", "Gatling gun", "gatling-gun/dice", "4"),
        ("musket", "bow", "bow/ranges", "15, 30, 45"),
        ("knife", "tomahawk", "tomahawk/brawl", "10"),
    ):
        new_row(window, "weapons", like, name)
        window.type(f"/weapons/{key}", value)
    window.clicks_on("/weapons/bow/jams", "tab-ranks")
    new_row(window, "ranks", "hero", "sheriff")
    fill(window, "/ranks/sheriff/wounds", "3", "2")
    new_row(window, "ranks", "sidekick", "scout")
    window.type("/ranks/scout/move", "25")


def arm_its_men(window):
    window.clicks_on("tab-sides", *["plus:/sides/0", "plus:/sides/1"] * 2)
    posse = "The sheriff", "winchester, derringer", None, None
    posse += "The buffalo hunter", "Sharps rifle, knife", None, None
    posse += "The gunner", "gatling gun", None, None, "The tracker", "bow, tomahawk", None, None
    gang = "Ike Clanton", None, None, None, "Billy Clanton", None, None, None
    gang += "Johnny Ringo", "winchester", "0", None, "Curly Bill", "shotgun, revolver", "0"
    fill(window, "/sides/0/name", "The posse", None, *posse, "The Clantons", None, *gang)
    window.clicks_on(
        "/sides/0/figures/0/rank", "pick-sheriff", "/sides/0/figures/3/rank", "pick-scout", "back"
    )


def set_its_goals(window):
    window.clicks_on("objective", "pick-convoy")
    window.click_table((180, 61))
    window.clicks_on("/objectives/0/side", "pick-outlaws", "/objectives/0/wins", "pick-True")
    window.clicks_on("objective", "pick-kill", "/objectives/1/side", "pick-outlaws")
    window.clicks_on("/objectives/1/figure", "pick-The sheriff")
    window.type("/objectives/1/vp", "2")
    window.clicks_on("objective", "pick-hold")
    window.drag(*SALOON)
    window.type("/objectives/2/vp", "3")
    window.clicks_on("objective", "pick-kills", "to-scenario")
    window.type("/turns", "8")


def test_the_dry_fork_table_is_built_in_under_150_clicks(edit):
    window, wanted = edit(rules="gold"), scenario_file.load(DRY_FORK)
    for step in lay_dry_fork, write_its_rules, arm_its_men, set_its_goals:
        step(window)
    assert window.problems() == []
    window.click("save")
    assert window.clicks < 150

    built = scenario_file.load(window.state.document.path)
    assert (built.goal({}), built.rulebook.numbers) == (wanted.goal({}), wanted.rulebook.numbers)
    assert built.starting_table.layout.pieces[:-1] == wanted.starting_table.layout.pieces[:-1]
    assert (built.cart, built.horses, built.force_points({})) == (
        wanted.cart,
        wanted.horses,
        wanted.force_points({}),
    )

    def forces(scenario):
        book = scenario.rulebook
        return [
            (
                side.name,
                side.deploy,
                man.name,
                book.rank[man.rank],
                man.dynamite,
                [book.weapon[w].name for w in man.weapons],
            )
            for side in scenario.sides
            for man in side.figures
        ]

    assert forces(built) == forces(wanted)


def test_a_gang_is_one_click_and_a_new_figure_is_armed_like_the_last(edit):
    window = edit(rules="gold")
    window.click("/sides")
    before = window.clicks
    window.clicks_on("add-gang", "add-gang", "add-gang")
    assert window.clicks - before == 3
    assert sum(len(side["figures"]) for side in window.data["sides"][2:]) == 12
    assert window.problems() == []

    window.clicks_on("/sides/1", "/sides/1/figures", "add")
    last, new = window.data["sides"][1]["figures"][-2:]
    assert new == last | {"name": "The drifter 2"}


@pytest.mark.parametrize(
    ("rules", "field", "typed", "changed"),
    [
        ("gold", "/weapons/musket/ranges", "10 in, 20 in", {"musket": {"ranges": [25.4, 50.8]}}),
        ("jungle", "/weapons/musket/short_range", "18", {"musket": {"short_range": 18}}),
        ("camisards", "/weapons/musket/ranges", "12 24", {"musket": {"ranges": [12, 24]}}),
    ],
)
def test_a_printed_weapon_is_changed_in_its_table_and_changed_back(edit, rules, field, typed, changed):
    window = edit(rules=rules)
    window.clicks_on("charts", "tab-weapons")
    window.type(field, typed)
    assert window.data["weapons"] == changed
    assert window.problems() == []
    window.click("close:/weapons/musket")
    assert "weapons" not in window.data


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("ranges", "30, 20", "out of order"),
        ("dice", "400", "less than or equal to 10"),
        ("ranges", "far", "not a length"),
    ],
)
def test_a_bad_number_is_refused_with_its_cause(edit, field, typed, message):
    window = edit(rules="gold")
    window.clicks_on("charts", "tab-weapons")
    window.type(f"/weapons/musket/{field}", typed)
    assert message in window.app.notice
    assert "weapons" not in window.data


def test_a_way_out_is_placed_by_a_click_on_its_edge(edit):
    window = edit(rules="gold")
    window.clicks_on("objective", "pick-get-away")
    window.click_table((60, 2))
    assert window.problems() == []
    assert window.screen.problems.scenario().objectives == (GetAway("law", 1, "north"),)
    assert [zone.label for zone in window.state.zones] == ["The way out"]


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("gold-fort", {"Teams with no zone", "One of each team"}),
        ("jungle-patrol", {"The column", "The ambush may hide here"}),
        ("camisards-chayla", {"The militia: deploy", "The Camisards: deploy", "The militia: reserves"}),
    ],
)
def test_zones_that_a_file_only_describes_are_drawn(edit, name, labels):
    window = edit(name)
    window.problems()
    assert {zone.label for zone in window.state.zones} == labels


def test_a_zone_of_a_set_up_step_is_drawn_on_the_table(edit):
    window = edit(rules="camisards")
    window.clicks_on("/set_up", "/set_up/2", "/set_up/2/zone", "/set_up/2/zone/outline")
    window.drag((10, 90), (60, 120))
    assert window.data["set_up"][2]["zone"]["outline"] == [[10, 90], [60, 90], [60, 120], [10, 120]]


def test_play_returns_to_the_editor_with_the_work_intact(edit):
    window = edit(rules="gold")
    window.type("/title", "Unsaved work")
    window.click("play-it")
    assert isinstance(window.screen, GameScreen)
    window.click("title")
    assert isinstance(window.screen, EditorScreen)
    assert window.data["title"] == "Unsaved work"
    window.click("undo")
    assert window.data["title"] == "My table"
