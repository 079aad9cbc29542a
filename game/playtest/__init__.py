"""Playtesting: batches of games played by bots, and their statistics in numbers and in words."""
