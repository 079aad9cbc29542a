"""The rule page tells what is printed from what is a reading or a house rule."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[3] / "docs/rules/camisards.md").read_text(encoding="utf-8")
PARAGRAPHS = [" ".join(part.split()) for part in re.split(r"\n\n|\n- ", PAGE)]


def mark_of(words):
    """The mark that covers some words where they first appear. One in brackets ends with them."""
    paragraph = next(each for each in PARAGRAPHS if words in each)
    before = re.sub(r"\([^()]*\)", "", paragraph[: paragraph.index(words)])
    return ["printed", *re.findall(r"\*\*\[(reading|house)\]\*\*", before)][-1]


@pytest.mark.parametrize(
    ("words", "mark"),
    [
        ("120 cm square", "printed"),
        ("offered in all", "house"),
        ("other three", "reading"),
        ("no nearer than 8 ps to any defender", "printed"),
        ("the side that fails it can still win", "reading"),
        ("in the same zone", "house"),
        ("The captive's death does not end", "reading"),
        ("within 4 ps of it", "house"),
        ("the others may still fire", "reading"),
        ("besides their points", "reading"),
        ("on both at once", "reading"),
        ("he starts himself", "reading"),
        ("the Catholic first", "house"),
        ("anywhere in that third", "reading"),
        ("A kill is worth 1 VP", "printed"),
        ("the English first", "house"),
        ("Once a third of a group", "house"),
    ],
)
def test_a_ruling_carries_its_mark(words, mark):
    assert mark_of(words) == mark
