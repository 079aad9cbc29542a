"""Shows a game's events one after another, as movement, effects and sound."""
