"""Turns a person's clicks into commands. There is one class for each shape of decision."""
