"""Finds out by experiment why a scenario is uneven, and searches for the smallest change that mends it."""
