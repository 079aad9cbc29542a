"""Everything that the game shows, painted by code. Nothing here needs a display."""
