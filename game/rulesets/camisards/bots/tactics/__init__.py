"""Counts what each shot, charge and spot is worth, in men."""
