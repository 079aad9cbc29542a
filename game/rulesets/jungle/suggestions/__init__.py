"""Turns one order for a unit into each man's. Players and bots share these, which need only a view."""
