"""A scenario's options: what `--set` and the set-up screen can change."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.errors import BadInput, unknown
from game.rules.values.spelling import folded

OptionValue = str | int | bool

HANDICAP = "handicap_"
"""The start of the key of a side's handicap."""
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class BadOption(BadInput):
    """An option is unknown, has a bad value, or would have no effect."""

    def __init__(self, reason: str, key: str = ""):
        super().__init__(reason)
        self.key = key
        """The option's key, spelt as the user wrote it."""


class Option(NamedTuple):
    """One option of a scenario, with the values that it may take."""

    key: str
    label: str
    values: Sequence[OptionValue]
    value: OptionValue
    """The value in force."""
    about: str
    no_effect: str = ""
    """Why this value changes nothing, with this scenario and the other options; empty if it counts."""
    side: str = ""
    """The side whose handicap this is, if it is one."""


def handicap_key(side: str) -> str:
    return HANDICAP + side


def flag(key: str, written: object) -> bool:
    if (word := str(written).strip().lower()) not in FLAGS:
        raise BadInput(f"{key} must be yes or no, not {written!r}")
    return FLAGS[word]


def value_text(value: OptionValue) -> str:
    """An option's value as `--set` takes it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


class OptionChooser:
    """Reads a scenario's options one by one, as the choices for one may depend on those before it."""

    def __init__(self, written: Mapping[str, object]):
        self._written = {folded(key): (key, value) for key, value in written.items()}
        self.options: list[Option] = []

    def choose(
        self, key: str, label: str, values: Sequence[OptionValue], default: OptionValue, about: str
    ) -> None:
        value = default
        if folded(key) in self._written:
            as_written, given = self._written[folded(key)]
            try:
                value = _parse(key, given, values)
            except BadInput as error:
                raise BadOption(str(error), as_written) from None
        self.options.append(Option(key, label, values, value, about))

    def choose_handicap(self, side: str, name: str, values: range, about: str) -> None:
        """Adds the option by which one side is made stronger or weaker."""
        self.choose(handicap_key(side), f"Handicap: {name}", values, 0, about)
        self.amend(handicap_key(side), side=side)

    def is_written(self, key: str) -> bool:
        return folded(key) in self._written

    def amend(self, key: str, **changes: Any) -> None:
        self.options = [each._replace(**changes) if each.key == key else each for each in self.options]

    def rule_out(self, key: str, why: str) -> None:
        """Offers no choice for an option that changes nothing. It keeps its value, which saves store."""
        self.amend(key, values=(self[key],), about=f"No effect here: {why}.", no_effect=why)

    def __getitem__(self, key: str) -> OptionValue:
        return next(option.value for option in self.options if option.key == key)

    def done(self) -> tuple[Option, ...]:
        keys = [option.key for option in self.options]
        for key, _ in self._written.values():
            if folded(key) not in map(folded, keys):
                raise BadOption(unknown("option", key, keys), key)
        return tuple(self.options)


def ineffective(written: Mapping[str, object], options: Sequence[Option]) -> Iterator[tuple[str, str]]:
    """Each written key that would be ignored, with a message. `options` were read from those keys."""
    last = {folded(key): key for key in written}
    by_key = {folded(option.key): option for option in options}
    for key, value in written.items():
        option, later = by_key[folded(key)], last[folded(key)]
        if folded(str(value)) != folded(str(written[later])):
            yield key, f"option {option.key} is given twice, as {key!r} and {later!r}; leave one out"
        elif option.no_effect:
            yield key, f"option {option.key} has no effect here: {option.no_effect}; leave it out"


def _parse(key: str, written: object, values: Sequence[OptionValue]) -> OptionValue:
    if isinstance(values[0], bool):
        return flag(f"option {key}", written)
    for value in values:
        if folded(str(value)) == folded(str(written).strip().removeprefix("+")):
            return value
    is_a_run = isinstance(values, range) and values.step == 1
    choices = f"{values[0]} to {values[-1]}" if is_a_run else ", ".join(map(str, values))
    raise BadInput(f"option {key} cannot be {written!r} here; choose from {choices}")
