"""Bandolero: miniatures rules, played as on a real table. These modules are not a public API."""

__version__ = "0.2.0"
