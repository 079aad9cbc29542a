"""The end of a game: who won, who fell to whom, and how the dice treated each side."""
