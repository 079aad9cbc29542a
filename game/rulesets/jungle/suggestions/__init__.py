"""Turns one wish for a unit into each man's order. Players and bots share these; they need only a view."""
