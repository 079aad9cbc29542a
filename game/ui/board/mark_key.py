"""The key along the foot of the table, which names each mark that is on the table now."""

from collections import Counter
from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect, Surface

from game.presentation.traces import Trace, TraceKind
from game.table.geometry import Disc
from game.table.layout import Layout
from game.ui.art.colours import rgb
from game.ui.art.figures import symbols
from game.ui.board.camera import Camera
from game.ui.board.deeds import Deed
from game.ui.board.insignia import Insignia
from game.ui.board.pen import Pen, stamp
from game.ui.board.scene import Scene
from game.ui.board.tokens import MEANINGS, token_picture, uncommon_tokens
from game.ui.board.traces import draw_fallen, draw_trace
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui

HEIGHT = 22
RADIUS = 6.0
"""The radius of a sample man, in points."""
TRACES: Mapping[TraceKind, str] = {"hit": "Hit", "miss": "Missed", "move": "Moved"}
FALLEN = "Just fell"
CHANCE, FIGHT = "Your chance", "Your odds v his"
TAGS = {CHANCE: ("40%", theme.DARK), FIGHT: ("40% v 20%", theme.GOLD)}
"""The kinds of tag that give odds, each with a sample's text and colour."""
_PAPER, _SAMPLE = rgb(0xCDB78E), rgb(0x8C7C68)


def key_entries(scene: Scene, side: str | None, insignia: Insignia, deeds: Sequence[Deed]) -> list[str]:
    """The names of the marks in a scene, with the most telling first. `side` is the player's."""
    men = [actor for actor in scene.actors.values() if actor.figure.status == "standing"]
    worn = {token.name for token in insignia.tokens}
    worn.update(name for man in insignia.crowded for name in uncommon_tokens(man.sheet))
    signs = Counter(symbols.weapon_sign(man.sheet.look.weapon) for man in men if insignia.are_symbols)
    return [
        *["Yours", "Picked", "Can act"] * any(man.figure.side == side for man in men),
        *(words for name, words in MEANINGS.items() if name in worn),
        *(words for kind, words in TRACES.items() if any(deed.trace.kind == kind for deed in deeds)),
        *[FALLEN] * any(deed.fallen for deed in deeds),
        *(sign for sign, _ in signs.most_common() if sign),
    ]


def draw_key(gui: Gui, strip: FRect, entries: Sequence[str], colour: int, layout: Layout) -> None:
    """Draws as many entries as fit. `colour` is that of the player's side."""
    gui.hotspot("key", strip)
    gui.box(strip, _PAPER, radius=0)
    x = strip.left + 8
    for words in entries:
        sample = None if words in TAGS else _sample(gui, words, colour, layout)
        width = sample.width / gui.scale if sample else widgets.tag_size(gui, TAGS[words][0])[0]
        if x + width + 3 + gui.width_of(words, theme.TAG) > strip.right - 4:
            return
        if sample:
            gui.image(sample, (x, strip.centery), "midleft")
        else:
            widgets.tag(gui, TAGS[words][0], (x + width / 2, strip.centery), TAGS[words][1])
        x = gui.text(words, (x + width + 3, strip.centery), theme.TAG, theme.DARK).right + 10


def _sample(gui: Gui, words: str, colour: int, layout: Layout) -> Surface:
    """A picture of a mark, drawn by the code that draws it on the table."""
    radius, tokens = gui.px(RADIUS), {words: name for name, words in MEANINGS.items()}
    traces = {words: kind for kind, words in TRACES.items()}
    sample, camera = Surface((gui.px(60), gui.px(HEIGHT)), pygame.SRCALPHA), Camera(layout)
    camera.frame(sample.get_rect(), 0)
    pen, (x, y) = Pen(sample, camera, gui.scale), sample.get_rect().center
    if words in tokens:
        stamp(sample, token_picture(tokens[words], gui.px(14)), (x, y))
    elif words in traces:
        ends = camera.point((x - gui.px(14), y)), camera.point((x + gui.px(18), y))
        draw_trace(pen, Trace(traces[words], ends))
    elif words == FALLEN:
        draw_fallen(pen, [camera.centre])
    elif words == "Yours":
        stamp(sample, symbols.centre(colour, gui.px(8)), (x, y))
    elif words == "Picked":
        pen.brackets(Disc(camera.centre, 0), theme.GOLD, 2, gap=8)
    elif words == "Can act":
        pen.ring(Disc(camera.centre, 0), theme.WHITE, 1.5, gap=8)
    else:
        stamp(sample, symbols.outfitting(words, 0, radius), (x, y))
        pygame.draw.aacircle(sample, theme.DARK, (x, y), radius - 1)
        pygame.draw.aacircle(sample, _SAMPLE, (x, y), radius - 2)
    used = sample.get_bounding_rect(32)
    return sample.subsurface(used.left, 0, used.width, sample.height)
