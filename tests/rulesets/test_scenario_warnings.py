"""A table that spoils its game still opens, but `check` does not call it playable."""

import pytest
import yaml

from game.cli import main
from game.storage import catalogue, scenario_file
from game.ui.editor import background_jobs


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def house(left, top, **more):
    return {"kind": "house", "outline": box(left, top, left + 20, top + 20), **more}


def gold(*terrain, **more):
    man = {"name": "Sam", "rank": "hero"}
    sides = [
        {"id": side, "name": side, "deploy": {"outline": box(x, 0, x + 15, 120)}, "figures": [man]}
        for side, x in (("law", 0), ("gang", 105))
    ]
    return {"rules": "gold", "terrain": list(terrain), "sides": sides} | more


def jungle(*terrain, **more):
    sides = [
        {
            "id": side,
            "name": side,
            "units": [{"id": unit, "name": unit, "troop": "european", "men": 4, "weapons": {"musket": 1}}],
        }
        for side, unit in (("train", "guards"), ("ambush", "robbers"))
    ]
    ground = [
        {"kind": "brush", "outline": box(0, 0, 120, 120)},
        {"kind": "road", "line": [[0, 110], [120, 110]]},
    ]
    return {"rules": "jungle", "terrain": [*terrain, *ground], "sides": sides, "column": {"carts": 1}} | more


def camisards(*terrain, steps=(), goal=None, **more):
    return {
        "rules": "camisards",
        "terrain": list(terrain),
        "sides": [
            {"id": "rebels", "name": "Rebels", "lists": ["camisards"], "edge": "south"},
            {"id": "king", "name": "King", "lists": ["militia"], "edge": "north"},
        ],
        "set_up": [
            *steps,
            *({"kind": "deploy", "side": side, "zone": {"depth": 20}} for side in ("rebels", "king")),
            {"kind": "start", "side": "king"},
        ],
        "objectives": [goal or {"kind": "rout"}],
    } | more


@pytest.fixture
def check(tmp_path, capsys):
    def warnings_of(data):
        """Each warning, with the line of the file that it blames."""
        path, whole = (
            tmp_path / "mine.yaml",
            {"format": 1, "title": "T", "table": {"width": 120, "depth": 120}},
        )
        path.write_text(text := yaml.safe_dump(whole | data, default_flow_style=None, sort_keys=False))
        scenario_file.load(path)
        status, said = main(["check", str(path)]), capsys.readouterr()
        assert (status, "playable" in said.out) == ((2, False) if said.err else (0, True))
        found = (line.partition("mine.yaml:")[2].split(": ", 1) for line in said.err.splitlines())
        return [(text.splitlines()[int(number) - 1], reason) for number, reason in found]

    return warnings_of


@pytest.mark.parametrize("name", list(catalogue.paths()))
def test_a_shipped_scenario_has_no_warning(name):
    assert scenario_file.warnings(catalogue.load(name), catalogue.find(name)) == []


@pytest.mark.parametrize("rules", [gold, jungle, camisards])
def test_houses_may_share_a_wall_but_no_floor(check, rules):
    assert check(rules(house(40, 40), house(60, 40))) == []
    [(line, reason)] = check(rules(house(40, 40, name="Inn"), house(55, 40)))
    assert line == "- kind: house"
    assert "overlaps the Inn at [40, 40]" in reason


@pytest.mark.parametrize(("rules", "base"), [(gold, 3), (jungle, 2.5), (camisards, 2.5)])
def test_a_door_or_gate_must_fit_a_base(check, rules, base):
    def table(width):
        walls = ({"kind": "wall", "line": [[x, 80], [x + 10, 80]]} for x in (40, 50 + width))
        gate = {"kind": "gate", "line": [[50, 80], [50 + width, 80]]}
        return rules(house(40, 40, doors=[{"at": [50, 40], "width": width}]), gate, *walls)

    assert check(table(base)) == []
    (_, door), (line, gate) = check(table(base - 0.2))
    assert f"the door at [50, 40]: it is {base - 0.2:g} cm wide, and a man's base is {base:g} cm" in door
    assert (line, "no base fits this gate" in gate) == ("- kind: gate", True)


def test_two_narrow_gates_side_by_side_are_one_wide_one(check):
    walls = ({"kind": "wall", "line": [[x, 80], [x + 10, 80]]} for x in (40, 54))
    assert check(gold(*walls, *({"kind": "gate", "line": [[x, 80], [x + 2, 80]]} for x in (50, 52)))) == []


def test_a_door_onto_a_blank_wall_is_blocked(check):
    [(_, reason)] = check(gold(house(40, 40, doors=[[60, 50]]), house(60, 40)))
    assert "the door at [60, 50]: other terrain" in reason


@pytest.mark.parametrize(
    ("left", "more", "what"),
    [
        (5, {}, "the deployment zone of 'law'"),
        (40, {"dig": {"at": [42, 50]}}, "the dig"),
        (40, {"band": {"start": [{"outline": box(30, 30, 70, 70)}]}}, "a start zone of the band"),
        (40, {"fort": {"outline": box(40, 40, 60, 60), "entrances": [[50, 40]]}}, "the fort"),
    ],
)
def test_a_house_that_matters_in_gold_needs_a_way_in(check, left, more, what):
    assert check(gold(house(left, 40, doors=[[left + 10, 40]]), **more)) == []
    [(_, reason)] = check(gold(house(left, 40), **more))
    assert f"the house has no way in, but {what} lies in it" in reason


def test_civilians_are_not_shut_in_but_a_solid_house_may_stand_by_an_edge(check):
    assert check(camisards(house(40, 5))) == []
    steps = [{"kind": "civilians", "side": "king", "zone": {"near_house": 5}}]
    [(_, reason)] = check(camisards(house(50, 50), steps=steps))
    assert "no way in, but a zone of 'king' lies in it" in reason


def convoy(turns, *terrain):
    steps = [{"kind": "convoy", "side": "king", "zone": {"depth": 15}}]
    return camisards(*terrain, steps=steps, goal={"kind": "convoy", "side": "king"}, turns=turns)


def test_a_convoy_needs_turns_enough(check):
    # Its centre goes from 12 cm to 116.7 cm, which is 41.9 paces.
    assert check(convoy(7)) == []
    [(line, reason)] = check(convoy(6))
    assert "kind: convoy" in line
    assert "in 6 turns: it is at least 41 paces, at 6 a turn. Allow at least 7 turns" in reason


@pytest.mark.parametrize(
    ("terrain", "enough"),
    [
        ([{"kind": "wall", "line": [[x, y], [x + 105, y]]} for x, y in ((0, 45), (15, 75))], 13),
        ([{"kind": "swamp", "outline": box(0, 30, 120, 90)}], 11),
    ],
    ids=["walls", "swamp"],
)
def test_a_convoy_is_slowed_by_terrain(check, terrain, enough):
    assert check(convoy(enough, *terrain)) == []
    assert len(check(convoy(enough - 2, *terrain))) == 1


WARD = {"kind": "ward", "side": "king", "free": True}
WARD_INDOORS = {"kind": "deploy", "side": "king", "only": "ward", "zone": {"indoors": True}}


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"goal": {"kind": "burn", "side": "king"}}, "nobody can reach a house to burn in 1 turn"),
        (
            {"goal": {"kind": "escape", "side": "king"}, "steps": [WARD_INDOORS], "special": [WARD]},
            "the ward cannot reach an edge in 1 turn",
        ),
        (
            {
                "goal": {"kind": "evacuate", "side": "king"},
                "steps": [{"kind": "civilians", "side": "king", "zone": {"indoors": True}}],
            },
            "no civilian can be led to an edge in 1 turn",
        ),
    ],
)
def test_other_goals_need_turns_enough(check, more, words):
    home = house(50, 55, doors=[[60, 55]])
    assert check(camisards(home, turns=4, **more)) == []
    [(_, reason)] = check(camisards(home, turns=1, **more))
    assert words in reason


def test_a_rescue_needs_turns_enough(check):
    def rescue(by_turn):
        special = [WARD, {"kind": "rescue", "side": "king", "by_turn": by_turn}]
        return camisards(house(50, 55, doors=[[60, 55]]), steps=[WARD_INDOORS], special=special)

    assert check(rescue(2)) == []
    [(_, reason)] = check(rescue(1))
    assert "the rescuers cannot reach the house in 1 turn" in reason


def test_carts_need_a_track_that_fifteen_rounds_can_cover(check):
    bends = [[0, 100], [900, 100], [900, 300], [100, 300], [100, 500], [1000, 500]]
    terrain = [
        {"kind": "road", "line": bends, "width": 20},
        {"kind": "brush", "at": [500, 200], "radius": 30},
    ]
    winding = jungle(table={"width": 1000, "depth": 600}) | {"terrain": terrain}
    assert check(winding | {"column": {"mules": 1}}) == []
    [(line, reason)] = check(winding)
    assert (line, "cannot get to the far end in 15 rounds" in reason) == ("- kind: road", True)


def deploy(**more):
    return [{"kind": "deploy", "side": "king", "at_most": 2, **more}]


SCENERY = {"kind": "scenery", "side": "king", "allow": [{"pieces": ["wood"], "zone": {"from_enemies": 5}}]}
INN = house(50, 50, doors=[[60, 50]])
IGNORED = {
    "approaches: ": gold(band={"start": [{"outline": box(50, 0, 70, 9)}], "approaches": 2}),
    "nobody carries this": gold(kits={"heavy": [{"dynamite": 1}, {"dynamite": 2}]}),
    "this variant has no effect": camisards(variants={"rain": "Wet powder."}),
    "name the same variant": camisards(variants={"rain": "Wet."}, steps=deploy(when="rain", unless="rain")),
    "has its own terrain": camisards(INN, steps=[SCENERY]),
    "from_enemies: ": camisards(steps=[SCENERY]),
    "near_house: ": camisards(INN, steps=deploy(zone={"indoors": True, "near_house": 5})),
    "share_of: ": camisards(steps=deploy(share_of="henchmen")),
    "role: ": camisards(steps=deploy(role="sentinel")),
    "ends after turn 4": camisards(turns=4, special=[{"kind": "leaving", "side": "king", "from_turn": 5}]),
    "by turn 3": camisards(turns=3, special=[{"kind": "reserves", "side": "king", "rolls": [7, 7, 4]}]),
}


@pytest.mark.parametrize("words", IGNORED)
def test_what_the_game_would_ignore_is_told_of(check, words):
    [(_, reason)] = check(IGNORED[words])
    assert words in reason


def test_the_editor_lists_a_warning_and_can_still_play():
    data = {"format": 1, "title": "T", "table": {"width": 120, "depth": 120}} | gold()
    del data["terrain"]
    verdict = background_jobs.check(data | {"Terrain": [house(40, 40), house(55, 40)]})
    assert verdict.scenario
    assert [where for where, _ in verdict.problems] == [("Terrain", 1)]
