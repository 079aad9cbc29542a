"""Turns one click for a man or a group into full orders. Players and bots share these."""
