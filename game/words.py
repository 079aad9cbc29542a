"""Small pieces of English that logs, reports and messages share."""

from collections.abc import Sequence


def counted(count: float, one: str, many: str = "") -> str:
    """A number with its noun, such as "1 man" or "3 men". The plural adds an s unless it is given."""
    return f"{count:g} {one if count == 1 else many or one + 's'}"


def listed(things: Sequence[str], last: str = "and") -> str:
    """Things as a sentence lists them, such as "a, b and c"."""
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def either(things: Sequence[str]) -> str:
    """Things as alternatives, such as "a, b or c"."""
    return listed(things, "or")


def capital(words: str) -> str:
    """The words with their first letter in upper case, and the rest as they are."""
    return words[:1].upper() + words[1:]


def lowered(words: str) -> str:
    """The words with their first letter in lower case, and the rest as they are."""
    return words[:1].lower() + words[1:]


def times(count: int) -> str:
    """How often, such as "once" or "3 times"."""
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def in_a_sentence(name: str) -> str:
    """A name as it stands inside a sentence, such as "the sheriff"."""
    return "t" + name[1:] if name.startswith("The ") else name


def plural(noun: str) -> str:
    """A noun's plural by the usual rules, such as "blunderbusses", "Watchmen" or "Cadets of the Cross"."""
    head, of, rest = noun.partition(" of ")
    if of:
        return plural(head) + of + rest
    if noun.endswith("man"):
        return noun[:-2] + "en"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")
