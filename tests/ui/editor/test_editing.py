"""Building and changing a scenario with the editor's tools and panels."""

import math
import random

import pygame
import pytest

from game.rules.match import Match
from game.rules.values import data_tree
from game.rulesets import RULE_SETS
from game.rulesets.bots import let_bot_play
from game.storage import catalogue, scenario_file
from game.ui.editor.document.document import Document
from game.ui.editor.editor_state import EditorState
from game.ui.editor.panels import field_rows
from game.ui.editor.screen import EditorScreen
from game.ui.play.screen import GameScreen


def house(window, start=(40, 20), end=(60, 34)):
    window.click("house")
    window.drag(start, end)
    return window.data["terrain"][-1]


def test_a_scenario_is_built_from_blank_saved_reloaded_and_played(edit):
    window = edit()
    window.click("blank-gold")
    window.type("/title", "Ma table: été")
    window.type("/table/width", "4 ft")
    window.type("/briefing", "Hold the #1 house.")
    house(window)
    window.click("doors")
    window.click_table((50, 34.6))
    window.click("windows")
    window.click_table((40, 27))
    window.click("draw-sides.1.deploy")
    window.drag((80, 10), (100, 50))
    window.clicks_on("to-scenario", "/sides", "/sides/1", "/sides/1/figures", "add")
    window.type("/sides/1/figures/2/name", "No")
    window.clicks_on("/sides/1/figures/2/weapons", "/sides/1/figures/2/weapons/0", "pick-shotgun", "save")
    assert "user:ma-table-ete" in window.app.notice

    scenario = catalogue.load("user:ma-table-ete")
    assert (scenario.title, scenario.briefing) == ("Ma table: été", "Hold the #1 house.")
    assert scenario.table.width == 121.92
    assert scenario.terrain[0].outline == ((40, 20), (60, 20), (60, 34), (40, 34))
    assert math.dist(scenario.terrain[0].doors[0].at, (50, 34)) < 0.2
    assert len(scenario.terrain[0].windows) == 1
    assert scenario.sides[1].deploy.outline[0] == (80, 10)
    assert (scenario.sides[1].figures[2].name, scenario.sides[1].figures[2].weapons) == (
        "No",
        ("shotgun", "knife"),
    )
    match = Match(scenario, {}, seed=1)
    while not match.state.outcome:
        let_bot_play(match, "scripted")

    window.click("play-it")
    assert isinstance(window.screen, GameScreen)
    assert window.match.scenario == scenario


def test_every_shipped_scenario_survives_open_and_save():
    for name, path in catalogue.paths().items():
        before, document = path.read_bytes(), Document.open(path)
        document.save()
        assert scenario_file.load(document.path) == scenario_file.load(path), name
        assert document.path != path
        assert path.read_bytes() == before


def test_everything_in_a_shipped_scenario_has_a_row_or_a_shape():
    def visit(state, where, value):
        state.select(where)
        rows = {row.name: row for row in field_rows.rows(state, state.selected)}
        assert not any("unreadable" in row.text for row in rows.values())
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            place = (*where, key)
            if any(shape.points_where == place for shape in state.document.shapes):
                continue
            if isinstance(inner, dict | list):
                visit(state, place, inner)
            elif key not in ("format", "rules", "kind", "radius"):
                assert "/" + "/".join(map(str, place)) in rows

    for path in catalogue.paths().values():
        state = EditorState(Document.open(path))
        visit(state, (), state.data)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_blank_table_is_playable(rules):
    assert scenario_file.validate(Document.blank(rules).data)[1] == []


def test_every_kind_of_terrain_and_every_ready_piece_can_be_laid(edit):
    window = edit(rules="gold")
    kinds = list(window.state.document.schema.parts["terrain"].item.parts)
    for kind in kinds:
        window.click(kind)
        window.drag((30, 10), (44, 20))
    assert [piece["kind"] for piece in window.data["terrain"]] == kinds
    for name in [spot.id for spot in window.app.gui.hotspots if spot.id.startswith("ready-")]:
        window.click(name)
        window.click_table((60, 89))
    assert {"Chapel", "west gate", "Well"} < {piece.get("name") for piece in window.data["terrain"]}
    assert scenario_file.validate(window.data)[1] == []


def test_a_house_takes_its_door_along_and_every_step_is_undone(edit):
    window = edit(rules="gold")
    house(window)
    window.click("doors")
    window.click_table((45, 34))
    window.click("move-tool")
    drawn = window.data
    window.drag((50, 27), (60, 47))
    window.type("size-0", "40")
    window.type("angle", "90")
    piece = window.data["terrain"][0]
    assert piece["outline"] == [[67, 27], [67, 67], [53, 67], [53, 27]]
    assert math.dist(piece["doors"][0]["at"], (53, 37)) < 0.3
    window.drag((53, 67), (47, 70))
    assert window.data["terrain"][0]["outline"] == [[67, 27], [67, 70], [47, 70], [47, 27]]
    window.key(pygame.K_d)
    assert window.data["terrain"][1]["outline"][0] == [72, 32]
    assert [where for where, _ in window.problems()] == [("terrain", 1)], "the copy overlaps the house"
    window.press("remove")
    assert len(window.data["terrain"]) == 1
    last = window.data
    for _ in range(6):
        window.press("undo")
    assert window.data == drawn
    for _ in range(6):
        window.click("redo")
    assert window.data == last


def test_a_door_added_in_the_panel_is_in_a_wall(edit):
    window = edit(rules="gold")
    house(window)
    window.click("/terrain/0/doors")
    assert window.data["terrain"][0]["doors"] == [{"at": [60, 34]}]


def test_wall_ends_snap_together_even_with_snapping_off(edit):
    window = edit(rules="gold")
    window.clicks_on("snap", "wall")
    for at in (30.3, 20.4), (50.4, 20.4), (50.4, 40.3), (50.4, 40.3):
        window.click_table(at)
    window.drag((51, 40.8), (70.4, 60.4))
    first, second = (piece["line"] for piece in window.data["terrain"])
    assert len(first) == 3
    assert second[0] == first[-1] != [50, 40]


def test_a_bad_value_is_explained_and_changes_nothing(edit):
    window = edit(rules="jungle")
    before = window.data
    window.type("/table/width", "wide")
    assert "not a length" in window.app.notice
    assert window.data is before
    window.type("/table/width", "72")
    assert window.state.document.table.width == 182.88


def test_a_problem_leads_to_its_place_and_stops_play(edit):
    window = edit(rules="gold")
    window.click("draw-sides.1.deploy")
    window.drag((108, 78), (112, 82))
    window.click("rock")
    window.drag((100, 70), (120, 90))
    window.click("to-scenario")
    assert len(window.problems()) == 1
    assert [shape.where for shape in window.screen.problems.faulty] == [("sides", 1, "deploy")]
    window.click("problem-0")
    assert window.state.selected[:2] == ("sides", 1)
    window.click("play-it")
    assert isinstance(window.screen, EditorScreen)
    assert "no room" in window.app.notice


def test_the_rules_own_pieces_are_drawn_like_terrain(edit):
    window = edit(rules="gold")
    window.click("draw-fort")
    window.drag((40, 30), (80, 60))
    window.click("draw-fort.entrances")
    window.click_table((82, 45))
    for name, at in ("dig", (30, 70)), ("cart", (50, 75)), ("horses", (70, 75)):
        window.click(f"draw-{name}")
        window.click_table(at)
    window.click("draw-band")
    window.drag((30, 0), (90, 12))
    scenario, problems = scenario_file.validate(window.data)
    assert problems == []
    assert scenario.fort.entrances[-1] == (80, 45)
    assert (scenario.dig.at, scenario.cart.at, scenario.horses) == ((30, 70), (50, 75), ((70, 75),))
    assert scenario.band.start[0].outline[2] == (90, 12)


def test_steps_objectives_and_options_are_picked_from_what_the_rules_allow(edit):
    window = edit(rules="camisards")
    window.problems()
    window.clicks_on("rows-down", "/options", "pick-night", "/options/night", "pick-True", "to-scenario")
    window.clicks_on(
        "/objectives", "add", "pick-hold-out", "/objectives/1/side", "pick-catholics", "to-scenario"
    )
    window.type("/turns", "8")
    window.clicks_on("/set_up", "add", "pick-scenery")
    window.clicks_on("to-holder", *(f"up:/set_up/{index}" for index in (5, 4, 3, 2, 1)))
    scenario, problems = scenario_file.validate(window.data)
    assert problems == []
    assert (scenario.objectives[1].side, scenario.set_up[0].kind) == ("catholics", "scenery")
    assert scenario.chosen({})["night"] is True


def test_the_probe_names_what_is_in_the_way(edit):
    window = edit(rules="gold")
    house(window)
    window.click("eye")
    window.click_table((30, 27))
    window.point(window.pixel((70, 27)))
    probe = window.state.tool
    window.until(lambda: probe.line.result and probe.field.result)
    assert probe.line.result.verdict == "hidden by the house"
    assert (30, 60) in probe.field.result
    assert (70, 27) not in probe.field.result


def test_a_photo_is_scaled_by_a_known_length(edit, tmp_path):
    picture = pygame.Surface((240, 180))
    picture.fill("blue", (0, 0, 60, 180))
    pygame.image.save(picture, tmp_path / "plan.png")
    window = edit(rules="gold")
    window.click("photo")
    window.type("answer", str(tmp_path / "none.png"))
    assert "none.png" in window.app.notice
    window.post(pygame.DROPFILE, file=str(tmp_path / "plan.png"))
    window.frame()
    window.click("pick-scale")
    window.click_table((0, 45))
    window.click_table((30, 45))
    window.type("answer", "2 ft")
    colour_at = window.app.gui.surface.get_at
    assert colour_at(window.pixel((58, 30))).b > 200 > colour_at(window.pixel((64, 30))).b


def test_a_broken_file_opens_and_can_be_mended(edit, well, tmp_path):
    path = tmp_path / "broken.yaml"
    path.write_text(well.read_text().replace("title:", "Title :") + "colour: [red]\nhorses: 3\n")
    window = edit(path)
    assert len(window.problems()) == 2
    window.clicks_on("/colour", "/horses")
    assert scenario_file.validate(window.data)[0] == scenario_file.load(well)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULE_SETS)))
def test_a_monkey_breaks_nothing(edit, rules, seed):
    window, dice = edit(rules=rules), random.Random(seed)
    first, leaving = window.data, ("close-editor", "play-it", "playtest-it", "print-it")
    for _ in range(70):
        spots = [spot for spot in window.app.gui.hotspots if spot.rect and spot.id not in leaving]
        right = [spot for spot in spots if spot.rect.left > 960 and spot.rect.top > 50]
        here, there = ((dice.uniform(-3, 124), dice.uniform(-3, 93)) for _ in range(2))
        match dice.randrange(8):
            case 0:
                window.click_pixel(dice.choice(spots).rect.center)
            case 1 | 2 | 3:
                window.click_pixel(dice.choice(right or spots).rect.center)
            case 4:
                handles = window.screen.select_tool.handles.all()
                window.drag(dice.choice(handles).at if handles else here, there)
            case 5:
                window.click_pixel(window.pixel(here), dice.choice((1, 1, 3)))
            case 6:
                window.key(dice.choice((pygame.K_d, pygame.K_t, pygame.K_z, pygame.K_DELETE, pygame.K_LEFT)))
        if window.state.text_fields.name:
            window.post(pygame.TEXTINPUT, text=dice.choice(("30", "0", "3 ft", "nan", '"é: #', "-1", " ")))
            window.key(pygame.K_RETURN)
            window.key(pygame.K_ESCAPE)
    window.problems()
    window.until(
        lambda: getattr(window.screen.view.painting.result, "terrain", 0) == window.data.get("terrain")
    )
    document = window.state.document
    document.save()
    assert len(scenario_file.validate(Document.open(document.path).data)[1]) == len(window.problems())
    assert data_tree.get(document.past, (0,)) is first


def test_a_ready_fort_is_moved_resized_copied_and_deleted_as_one(edit):
    window = edit(rules="gold")
    house(window, (90, 70), (100, 80))
    window.click("ready-fort")
    window.click_table((50, 30))
    window.drag((50, 30), (52, 35))
    window.type("size-0", "60")
    assert window.data["terrain"][1]["line"] == [[22, 30], [22, 15], [82, 15], [82, 30]]
    window.press("back")
    window.drag((18, 5), (88, 60))
    window.click("copy-it")
    assert window.data["terrain"][9]["line"][0] == [27, 35]
    window.click("delete-it")
    assert len(window.data["terrain"]) == 9


@pytest.mark.parametrize(("rules", "width"), [("gold", "6 ft"), ("gold", "60"), ("jungle", "6 ft")])
def test_what_lies_on_an_edge_stays_there_when_the_table_is_resized(edit, rules, width):
    window = edit(rules=rules)
    window.type("/table/width", width)
    document = window.state.document
    assert max(x for x, _ in document.shapes[1].points) == document.table.width
    assert window.problems() == []


def test_a_refused_value_holds_the_mouse_for_one_click_only(edit):
    window = edit(rules="gold")
    width = window.data["table"]["width"]
    window.click("/table/width")
    window.post(pygame.TEXTINPUT, text="wide")
    window.click("house")
    assert "is not a length" in window.app.notice
    house(window)
    assert (window.data["table"]["width"], window.data["terrain"][-1]["kind"]) == (width, "house")
