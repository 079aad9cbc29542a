"""The panels and dialogs round the table in a game."""
