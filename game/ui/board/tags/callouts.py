"""The call-out of a man in a crowd: his emblem, tokens and name, outside the crowd, with a pointer to him."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.presentation.sheets import Sign
from game.table.geometry import bearing
from game.ui.art import emblems
from game.ui.board.insignia import Insignia
from game.ui.board.tags.callout_layout import foot_of_pointer, place_by_men
from game.ui.board.tags.free_space import FreeSpace
from game.ui.board.tokens import CHIEF, MEANINGS, Wearer, token_picture, uncommon_tokens
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

HEIGHT, EMBLEM, TOKEN, PAD = 18, 12, 11, 3
WIDEST_WORDS = 240
LAST = 3
"""How few men must be left to act before those in a crowd are pointed out."""
POINTER = 4, 0.8
"""Half the width of a pointer, at its foot and at its tip."""
TRANSPARENT = 0, 0, 0, 0
MIDDLE = 0.85
"""The share of the width of an emblem or a token that no pointer covers."""


class Callout(NamedTuple):
    """A call-out's man, the tokens and the words that it shows, and its rectangle once it is placed."""

    man: Wearer
    tokens: tuple[str, ...]
    words: str
    rect: FRect = FRect()


class Callouts:
    """The call-outs of men who have no room for their tokens, and of those whom a player seeks in a crowd."""

    def __init__(
        self, gui: Gui, insignia: Insignia, space: FreeSpace, able: Collection[int], signs: Sequence[Sign]
    ):
        """`able` are the figures who can still act. A man's sign gives its words to his call-out."""
        wanted = [
            each
            for each in _wanted(insignia, able, signs)
            if space.area.collidepoint(gui.points(each.man.at))
        ]
        sizes = [(each.man, (_width(gui, each), HEIGHT)) for each in wanted]
        rects = place_by_men(sizes, insignia, space, gui.scale)
        self.placed = [each._replace(rect=rect) for each, rect in zip(wanted, rects, strict=True) if rect]
        pieces = [*(token.rect for token in insignia.tokens), *(man.emblem for man in insignia.men)]
        self._pointers = [_pointer(gui, callout, pieces) for callout in self.placed]

    def draw(self, gui: Gui) -> None:
        gui.surface.fblits(self._pointers)
        for callout in self.placed:
            rect, x = callout.rect, callout.rect.left + PAD
            gui.box(rect, theme.DARK, theme.WHITE, 3)
            for picture in _pictures(gui, callout):
                x = gui.image(picture, (x, rect.centery), "midleft").right + PAD
            gui.text(callout.words, (x, rect.centery), theme.TAG, width=WIDEST_WORDS)


def _wanted(insignia: Insignia, able: Collection[int], signs: Sequence[Sign]) -> Iterator[Callout]:
    crowded, last = {man.figure.id for man in insignia.crowded}, able if len(able) <= LAST else ()
    signed = {sign.by: sign.words for sign in signs}
    for man in insignia.men:
        figure = man.figure
        tokens = uncommon_tokens(man.sheet) if figure.id in crowded else ()
        is_sought = figure.id in last or figure.base in signed
        if tokens or (is_sought and insignia.are_symbols and _is_hemmed_in(man, insignia.men)):
            # A lesser token is too small to say by itself why a man is called out.
            remarks = [] if {*tokens} & {*CHIEF} else [MEANINGS[token].lower() for token in tokens]
            remarks += ["can act"] * (figure.id in last)
            words = signed.get(figure.base, figure.name) + f" ({', '.join(remarks)})" * bool(remarks)
            yield Callout(man, tokens, words)


def _is_hemmed_in(man: Wearer, men: Sequence[Wearer]) -> bool:
    """Whether a man's neighbours, with their tokens, would hide the ring or the corners round him."""
    return sum(math.dist(man.at, other.at) < 4.5 * man.radius for other in men if other is not man) > 1


def _pictures(gui: Gui, callout: Callout) -> list[Surface]:
    tokens = (token_picture(name, gui.px(TOKEN), callout.man.sheet.wounds) for name in callout.tokens)
    return [emblems.emblem(callout.man.colour, gui.px(EMBLEM)), *tokens]


def _width(gui: Gui, callout: Callout) -> float:
    pictures = sum(picture.width / gui.scale + PAD for picture in _pictures(gui, callout))
    return pictures + min(WIDEST_WORDS, gui.width_of(callout.words, theme.TAG)) + 2 * PAD + 1


def _pointer(gui: Gui, callout: Callout, pieces: Sequence[Rect]) -> tuple[Surface, Rect]:
    """A call-out's pointer and its pixels. It lies over the edges of `pieces`, and not their middles."""
    man = callout.man
    x, y = foot_of_pointer(callout.rect, gui.points(man.at))
    foot = x * gui.scale, y * gui.scale
    way, reach = bearing(man.at, foot), man.radius + gui.px(7)
    rect = (
        Rect(foot, (0, 0))
        .inflate(gui.px(14), gui.px(14))
        .union(Rect(man.at, (0, 0)).inflate(2 * reach, 2 * reach))
    )
    start, at = Vector2(foot) - rect.topleft, Vector2(man.at) - rect.topleft
    tip, (broad, narrow) = at + Vector2(man.radius - 2, 0).rotate(way), (half * gui.scale for half in POINTER)
    ends = (start, broad), (tip, narrow), (tip, -narrow), (start, -broad)
    corners = [end + Vector2(0, far).rotate(way) for end, far in ends]
    picture = Surface(rect.size, pygame.SRCALPHA)
    pygame.draw.lines(picture, theme.DARK, True, corners, gui.px(3))
    # It may pass under other men, so it ends in a half ring. A whole ring means that a man can act.
    for colour, out, width in (theme.DARK, 4, 5), (theme.WHITE, 3, 3.5):
        pygame.draw.aacircle(picture, colour, at, man.radius + gui.px(out), gui.px(width))
    far_half = (0, reach), (-reach, reach), (-reach, -reach), (0, -reach)
    pygame.draw.polygon(picture, TRANSPARENT, [at + Vector2(corner).rotate(way) for corner in far_half])
    pygame.draw.polygon(picture, theme.WHITE, corners)
    pygame.draw.aalines(picture, theme.WHITE, True, corners)
    for index in rect.collidelistall(pieces):
        middle = pieces[index].move(-rect.left, -rect.top).scale_by(MIDDLE)
        pygame.draw.ellipse(picture, TRANSPARENT, middle)
    return picture, rect
