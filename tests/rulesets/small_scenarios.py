"""A small scenario of each rule set, in which the sides `train` and `ambush` start far apart."""

from functools import cache

import yaml

from game.rules.match import Match
from game.rulesets.bots import let_bot_play
from game.storage import scenario_file

US, THEM = "train", "ambush"
FILES = {
    "gold": """
        cart: {at: [30, 50]}
        sides:
          - id: train
            name: Us
            deploy: {outline: [[15, 35], [25, 35], [25, 65], [15, 65]]}
            figures:
              - {name: Ann, rank: hero, weapons: [winchester, knife]}
              - {name: Bob, rank: sidekick, weapons: [revolver, revolver]}
              - {name: Cal, rank: sidekick, weapons: [shotgun, musket]}
          - id: ambush
            name: Them
            deploy: {outline: [[100, 75], [115, 75], [115, 95], [100, 95]]}
            figures: [{name: Xan, rank: hero, weapons: [revolver]}, {name: Zed, rank: sidekick}]
        """,
    "jungle": """
        column: {mules: 1}
        terrain:
          - {kind: road, line: [[0, 50], [120, 50]]}
          - {kind: brush, outline: [[85, 65], [110, 65], [110, 85], [85, 85]]}
        sides:
          - id: train
            name: Us
            units:
              - {id: foot, name: Foot, troop: european, men: 6, leader: Ann,
                 weapons: {pistol: 1, blunderbuss: 1, musket: 4}}
          - id: ambush
            name: Them
            units: [{id: bows, name: Bows, troop: indio, men: 3, leader: Zed, weapons: {bow: 1}}]
        """,
    "camisards": """
        points: {usual: 200}
        sides:
          - {id: train, name: Us, lists: [royal], edge: west}
          - {id: ambush, name: Them, lists: [camisards], edge: east}
        set_up:
          - {kind: deploy, side: train, zone: {depth: 10 ps}}
          - {kind: deploy, side: ambush, zone: {depth: 6 ps}}
          - {kind: start, side: train}
        """,
}
RULES = tuple(FILES)


def data_of(rules, more=""):
    """The file's data, with more sections written in YAML. Terrain is added, and the others replace."""
    data = {"format": 1, "title": "Small", "rules": rules, "table": {"width": 120, "depth": 100}}
    data |= yaml.safe_load(FILES[rules])
    more = yaml.safe_load(f"{{{more}}}") if isinstance(more, str) else more
    return data | more | {"terrain": [*data.get("terrain", ()), *more.get("terrain", ())]}


@cache
def small(rules, more=""):
    scenario, problems = scenario_file.validate(data_of(rules, more))
    assert problems == []
    return scenario


def written(folder, rules, more=""):
    path = folder / "small.yaml"
    path.write_text(yaml.safe_dump(data_of(rules, more), sort_keys=False))
    return path


def played(scenario, bot="scripted", seed=1, until=lambda state: False, **settings):
    """A game with one bot in every seat, played to its end or `until` something is true."""
    match = Match(scenario, settings, seed)
    while match.deciding and not until(match.state):
        assert len(match.entries) < 5000, "the game does not end"
        let_bot_play(match, bot)
    return match


def begun(scenario, **settings):
    """A game at the first decision of round 1."""
    return played(scenario, until=lambda state: state.round, **settings)
