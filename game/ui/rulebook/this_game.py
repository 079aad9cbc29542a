"""Makes a page of rules from the rulebook of the game that is being played."""

from collections.abc import Iterable

from game.presentation.print_content import Chart, Topic
from game.ui.shared.rule_pages import MARK, Block, Heading, Page, Paragraph, TextTable, marked

THIS_GAME = "this-game"


def page_of(topics: Iterable[Topic]) -> Page:
    """The page of a game's rules sheet. It is built as blocks, so that no name is read as Markdown."""
    blocks: list[Block] = [Heading(1, "This game", THIS_GAME)]
    for number, topic in enumerate(topics):
        blocks.append(Heading(2, MARK.sub("", topic.title).strip(), f"topic-{number}"))
        for part in topic.parts:
            if isinstance(part, Chart):
                rows = (tuple(marked(str(cell)) for cell in row) for row in (part.head, *part.rows))
                blocks.append(TextTable(tuple(rows)))
            else:
                blocks.append(Paragraph(marked(part)))
    return Page(THIS_GAME, tuple(blocks), ())
