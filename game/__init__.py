"""Bandolero: miniatures rules, played as on a real table. These modules are not a public API."""
