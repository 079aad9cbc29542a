"""What the players do before the first turn: they muster, place scenery and deploy."""
