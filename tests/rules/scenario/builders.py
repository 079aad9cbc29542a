"""Shipped scenarios with changes, and their options."""

from game.storage import catalogue, scenario_file


def shipped(name, **changes):
    """A shipped scenario, with some sections replaced, or changed by a function."""
    data = catalogue.load(name).model_dump(mode="json", exclude_none=True)
    data |= {key: change(data[key]) if callable(change) else change for key, change in changes.items()}
    scenario, problems = scenario_file.validate(data)
    assert problems == []
    return scenario


def shown(scenario, key, **settings):
    return next(option for option in scenario.choices(settings) if option.key == key)
