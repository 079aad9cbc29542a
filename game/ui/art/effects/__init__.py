"""Pictures of dice, flashes, smoke and fire."""
