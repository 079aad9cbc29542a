"""The objectives that all rule sets share: their kinds, how they are met, and how they end a game."""
