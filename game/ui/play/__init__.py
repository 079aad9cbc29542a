"""A game in the window: playing it, and watching it again."""
