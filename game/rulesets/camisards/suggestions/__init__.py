"""Turns a wish for a man or a group into orders. Players and bots share these."""
