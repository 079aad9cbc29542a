"""Whole games in numbers and in words: batches played by bots, their statistics, and battle reports."""
