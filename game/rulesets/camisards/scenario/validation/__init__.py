"""Finds what makes a well-formed Camisards scenario unplayable, or spoils its game."""
