"""The editor's tables of forces, weapons, ranks and house rules."""
