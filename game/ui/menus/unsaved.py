"""The question that stands in the way of quitting while a game cannot be saved."""

from functools import partial

from pygame import FRect

from game.storage import background_writer
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen, Shell


class Unsaved(Screen):
    """Asks whether to quit without saving, and quits by itself as soon as the save has been written."""

    def update(self, app: Shell, seconds: float) -> None:
        if not background_writer.trouble():
            app.running = False

    def draw(self, app: Shell, gui: Gui) -> None:
        gui.surface.fill(theme.LEATHER)
        room = widgets.dialog(gui, "Your last orders are not saved", 860, 300)
        trouble = background_writer.trouble()
        words = f"Bandolero is still trying, and will quit when it has saved them: {trouble}."
        gui.paragraph(words, FRect(room.topleft, (room.width, 120)), theme.PROSE)
        leave, stay = widgets.columns(FRect(room.left, room.bottom - 46, room.width, 46), 2)
        stop = partial(setattr, app, "running", False)
        widgets.button(gui, "lose", leave, "Quit and lose them", stop, icon="close")
        widgets.button(gui, "back", stay, "Do not quit", app.come_back, icon="play", lit=True)
