"""Fixtures that make game packs and read them back."""

from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from game.printing import pack
from game.storage import catalogue


class Printed:
    """A pack, read back."""

    def __init__(self, data):
        self.reader = PdfReader(BytesIO(data))
        self.pages = [" ".join(page.extract_text().split()) for page in self.reader.pages]
        self.text = " ".join(self.pages)

    def only(self, words):
        """The number of the one page that has these words."""
        (number,) = (number for number, text in enumerate(self.pages) if words in text)
        return number

    def drawn(self, number, operator):
        """The operands of each use of a drawing operator on a page, in centimetres of paper."""
        found = []

        def visit(name, operands, matrix, _):
            if name == operator:
                found.append([float(each) * abs(matrix[0]) * 2.54 / 72 for each in operands])

        self.reader.pages[number].extract_text(visitor_operand_before=visit)
        return found


@pytest.fixture(scope="session")
def printed():
    return lambda scenario, paper="a4", report=None, units=None, **settings: Printed(
        pack(scenario, settings, report, paper, units=units)
    )


@pytest.fixture(scope="session")
def shipped(printed):
    @cache
    def made(name, paper):
        return printed(catalogue.load(name), paper)

    return made
