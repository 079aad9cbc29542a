"""Reads and writes files: scenarios, saves, settings and the folders that hold them."""
