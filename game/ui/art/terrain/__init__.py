"""Paints any layout as a colour map and a height map, which are lit once."""
