"""The jungle's part of the scenario format, its validation, and the game that a scenario starts."""
