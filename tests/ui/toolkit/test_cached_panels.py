"""A cached panel is drawn again only when it changes."""

from pygame import FRect, Surface

from game.ui.toolkit.gui import Gui

PANEL = FRect(0, 0, 100, 100)


def show(reds):
    """Which frames drew the panel afresh. It is scribbled over after each."""
    gui, drawn = Gui(Surface((1280, 720))), []
    for frame, red in enumerate(reds):

        def draw(frame=frame, red=red):
            drawn.append(frame)
            gui.box(PANEL, (red, 0, 0), radius=0)

        gui.begin(gui.surface)
        gui.cached("panel", PANEL, red, draw)
        assert gui.surface.get_at((5, 5)).r == red
        gui.surface.fill("white")
        gui.mark_dirty(PANEL)
    return drawn


def test_a_panel_that_changes_now_and_then_is_drawn_once_for_each_change():
    assert show([1, 1, 1, 2, 2, 2, 3, 3]) == [0, 3, 6]


def test_a_panel_that_changes_with_every_frame_is_kept_again_when_it_settles():
    assert show([1, 2, 3, 4, 4, 4, 4, 5, 5]) == [0, 1, 2, 3, 4, 7]
