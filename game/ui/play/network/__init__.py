"""The window at a game over a network, for a guest and for the host alike."""
