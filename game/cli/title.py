"""`bandolero` with no command opens the title screen."""

from argparse import Namespace

from game.ui.app import App
from game.ui.menus.title import Title


def run(args: Namespace) -> int:
    return App().run(Title())
