"""The window: screens, widgets and the painted table. It shows events and knows no rule."""

import os

# These two are read when pygame is first imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# Without this, Windows hides the list from which an input method's user picks a word.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
